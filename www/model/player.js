// The clock. Playing only ever changes the state's time.

import { hasChoiceOfStart } from "../engine/facts.js";
import { clamp, countUpTo, rounded } from "../lib/numbers.js";
import { sceneOf } from "./scene.js";
import { FROM_THE_TOP } from "./state.js";
import { restTools } from "./tool.js";

/** @import { Action, Change, State } from "./state.js" */

/** @type {[string, string][]} Slowest first. A number is ticks a second. */
export const SPEEDS = [
  ["0.5", "½× speed"],
  ["1", "1× speed"],
  ["auto", "Auto speed"],
  ["10", "10× speed"],
  ["sprint", "All in 3 s"],
];

/** At the automatic speed, no game on a fitted board takes longer than this. */
export const AUTO_SECONDS = 30;
/** Zoomed in, the automatic speed slows to stay watchable: to so many cells a second at so many CSS pixels a cell. */
const CLOSE_UP = { rate: 8, scale: 30 };
const SPRINT_SECONDS = 3;
const STEP_SECONDS = 0.4;
/** A longer gap between frames is a stall or a hidden tab, and is not played through. */
export const LONGEST_FRAME_SECONDS = 0.1;
/** Bursts that come faster than this would flash. */
const MOST_BURSTS_A_SECOND = 3;
const REST_BETWEEN_LOOPS_SECONDS = 1.5;

/** Ticks a second. @param {State} state */
export function rateOf(state) {
  const { length, pace, isHectic } = sceneOf(state).clock;
  const watchable =
    state.camera && !isHectic ? CLOSE_UP.rate * (CLOSE_UP.scale / state.camera.scale) ** 2 : Infinity;
  if (state.speed === "auto") return Math.max(pace, Math.min(length / AUTO_SECONDS, watchable));
  return state.speed === "sprint" ? Math.max(2 * pace, length / SPRINT_SECONDS) : Number(state.speed);
}

/** @param {State} state */
export const isPlaying = ({ motion }) => motion !== null && motion.to === undefined;

/** Whether to leave out bursts and flames. @param {State} state */
export function isCalm(state) {
  const isFast = sceneOf(state).clock.isHectic || rateOf(state) > MOST_BURSTS_A_SECOND;
  return state.reducesMotion || (isPlaying(state) && isFast);
}

/** Where playing from here would pause. @param {State} state */
export function nextStop(state) {
  const { stop = 0, length } = sceneOf(state).clock;
  return state.time < stop ? stop : length;
}

/** @type {Action<[start: number]>} Plays the game from one start, whatever the open tool was showing. */
export const playFrom = (state, start) => ({
  ...restTools(state),
  tool: state.tool.isQuestion ? state.tools[0] : state.tool,
  start: hasChoiceOfStart(state.board) ? start : null,
  ...FROM_THE_TOP,
});

/** @type {Action} If the best start is the one on view and others tie with it, plays the next of them. */
export function playBest(state) {
  const { board, solution, start } = state;
  const best = hasChoiceOfStart(board) ? solution.best : solution.starts;
  if (!best.length || sceneOf(state).hidesAnswer) return undefined;
  return playFrom(state, best[(best.indexOf(start ?? -1) + 1) % best.length]);
}

/** @type {Action} With no game chosen, plays the best. */
export function play(state) {
  const { length } = sceneOf(state).clock;
  if (length > 0) return { motion: {}, time: state.time < length ? state.time : 0 };
  return sceneOf(state).isFreePlay && state.start === null ? playBest(state) : undefined;
}

/** @type {Action<[time: number]>} */
export const seek = (state, time) => ({
  time: rounded(clamp(time, 0, sceneOf(state).clock.length)),
  motion: null,
});

/** @type {Action} */
export const pause = (state) => seek(state, state.time);

/** @type {Action} */
export const togglePlay = (state) => (isPlaying(state) ? pause(state) : play(state));

/** @type {(state: State, to: number) => Change} */
export const glideTo = ({ time, reducesMotion }, to) =>
  reducesMotion ? { time: to, motion: null } : { motion: { to, rate: Math.abs(to - time) / STEP_SECONDS } };

/** @type {Action<[direction: number]>} Goes to the next crash or move, or to the one before. */
export function step(state, direction) {
  const { ends, length } = sceneOf(state).clock;
  const from = state.motion?.to ?? state.time;
  if (direction > 0) return glideTo(state, ends[countUpTo(ends, from)] ?? length);
  return glideTo(state, ends[countUpTo(ends, Math.ceil(from) - 1) - 1] ?? 0);
}

/** @type {Action<[direction: number]>} Goes to the next whole second, or to the one before. */
export function tick(state, direction) {
  const from = state.motion?.to ?? state.time;
  const to = direction > 0 ? Math.floor(from) + 1 : Math.ceil(from) - 1;
  return glideTo(state, clamp(to, 0, sceneOf(state).clock.length));
}

/** @type {Action<[direction: number]>} Picks the next slower or faster speed. */
export function changeSpeed({ speed }, direction) {
  const next = SPEEDS[SPEEDS.findIndex(([value]) => value === speed) + direction];
  return next && { speed: next[0] };
}

/** @type {Action<[seconds: number]>} Moves the clock on by one frame. */
export function advance(state, seconds) {
  const { motion, time } = state;
  if (!motion) return undefined;
  // A frame's time can be earlier than that of the timer which ran the game while it was out of sight.
  const passed = clamp(seconds, 0, LONGEST_FRAME_SECONDS);
  if (motion.rest !== undefined) {
    if (!state.loops) return { motion: null };
    return motion.rest > passed ? { motion: { rest: motion.rest - passed } } : FROM_THE_TOP;
  }
  const goal = motion.to ?? nextStop(state);
  const stride = (motion.rate ?? rateOf(state)) * passed;
  if (stride < Math.abs(goal - time)) return { time: time + Math.sign(goal - time) * stride };
  return {
    time: goal,
    motion: state.loops && isPlaying(state) ? { rest: REST_BETWEEN_LOOPS_SECONDS } : null,
  };
}

/** @type {Action} With no start chosen, playing means the best start, which may not be known yet. */
export function autoplay(state) {
  const isReady = state.isOnScreen && (state.start !== null || state.solution.isDone);
  if (!state.awaitsAutoplay || !isReady) return undefined;
  return { ...(!state.reducesMotion && play(state)), awaitsAutoplay: false };
}
