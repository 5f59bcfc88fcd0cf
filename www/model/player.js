// The clock. Playing only ever changes the state's time.

import { reducedMotion } from "../lib/dom.js";
import { clamp, rounded } from "../lib/numbers.js";
import { playBest, sceneOf } from "./scene.js";
import { state, update } from "./state.js";

/** @import { Clock } from "./scenes/parts.js" */

/** At the automatic speed, no game takes longer than this. */
const AUTO_SECONDS = 30;
const SPRINT_SECONDS = 3;
const STEP_SECONDS = 0.4;
/** A longer gap between frames is a stall or a hidden tab, and is not played through. */
const LONGEST_FRAME_SECONDS = 0.1;
/** Bursts that come faster than this would flash. */
const MOST_BURSTS_A_SECOND = 3;
const PAUSE_BETWEEN_LOOPS_MS = 1500;

/** The pace of the step that is being shown. */
let stepRate = 0;
/** @type {object | null} */
let timedStep = null;

const clock = () => sceneOf(state).clock;

/** Ticks a second. @param {Clock} clock */
function rateOf({ length, pace }) {
  if (state.speed === "auto") return Math.max(pace, length / AUTO_SECONDS);
  return state.speed === "sprint" ? Math.max(2 * pace, length / SPRINT_SECONDS) : Number(state.speed);
}

export const isPlaying = () => state.motion !== null && state.motion.to === undefined;

/** Whether to leave out bursts and flames. @param {Clock} clock */
export function isCalm(clock) {
  // Where every start is tried, a whole game passes in each tick.
  const wouldFlash = isPlaying() && (state.sweeps || rateOf(clock) > MOST_BURSTS_A_SECOND);
  return wouldFlash || reducedMotion.matches;
}

export function play() {
  const { length } = clock();
  if (length === 0) return state.start === null && !state.pins ? playBest() : undefined;
  update({ motion: {}, time: state.time < length ? state.time : 0 });
}

export const pause = () => seek(state.time);

export const togglePlay = () => (isPlaying() ? pause() : play());

/** @param {number} time */
export function seek(time) {
  update({ time: rounded(clamp(time, 0, clock().length)), motion: null });
}

/** Where playing from here would pause. @param {Clock} clock */
export const nextStop = ({ stop = 0, length }) => (state.time < stop ? stop : length);

/**
 * Goes to the next crash or move, or to the one before.
 * @param {1 | -1} direction
 */
export function step(direction) {
  const { ends, length } = clock();
  const from = state.motion?.to ?? state.time;
  const to = direction > 0 ? (ends.find((end) => end > from) ?? length) : ends.findLast((end) => end < from);
  glide(to ?? 0);
}

/**
 * Goes to the next whole second, or to the one before.
 * @param {1 | -1} direction
 */
export function tick(direction) {
  const from = state.motion?.to ?? state.time;
  glide(direction > 0 ? Math.floor(from) + 1 : Math.ceil(from) - 1);
}

/** @param {number} time */
function glide(time) {
  update({ motion: { to: clamp(time, 0, clock().length) } });
}

/** Moves the clock on by one frame. @param {number} seconds */
export function advance(seconds) {
  const { motion, time, embed } = state;
  if (!motion) return;
  const shown = clock();
  const goal = motion.to ?? nextStop(shown);
  if (motion !== timedStep) [timedStep, stepRate] = [motion, Math.abs(goal - time) / STEP_SECONDS];
  const rate = motion.to === undefined ? rateOf(shown) : stepRate;
  const stride = rate * Math.min(seconds, LONGEST_FRAME_SECONDS);
  const jumps = motion.to !== undefined && reducedMotion.matches;
  const next = goal > time ? Math.min(time + stride, goal) : Math.max(time - stride, goal);
  if (!jumps && next !== goal) return update({ time: next });
  update({ time: goal, motion: null });
  if (embed?.loop && motion.to === undefined) {
    const { start } = state;
    setTimeout(
      () => state.time === goal && state.start === start && !state.motion && play(),
      PAUSE_BETWEEN_LOOPS_MS,
    );
  }
}
