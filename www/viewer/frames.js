// The frames in which viewers move their clocks and paint.

import { advance, LONGEST_FRAME_SECONDS } from "../model/player.js";

/**
 * @import { State, Store } from "../model/state.js"
 * @typedef {{ move: (now: number) => void, draw: () => void }} Turn
 * @typedef {(turn: Turn) => void} Frames Gives a viewer a turn in the next frame.
 */

/**
 * The viewers of a page share these. All move before any paints, because painting text makes the browser
 * lay out what has changed, and so it does that once a frame, not once for each viewer.
 * @returns {Frames}
 */
export function createFrames() {
  /** @type {Turn[]} */
  const waiting = [];
  /** @param {number} now */
  function frame(now) {
    const turns = waiting.splice(0);
    for (const { move } of turns) move(now);
    for (const { draw } of turns) draw();
  }
  return (turn) => void (waiting.push(turn) === 1 && requestAnimationFrame(frame));
}

/**
 * Draws a frame after each change of state, and moves the clock while it runs.
 * @type {(store: Store, draw: () => void, mounting: { frames: Frames, signal?: AbortSignal }) => void}
 */
export function runFrames(store, draw, { frames, signal }) {
  let isScheduled = false;
  /** @type {number | undefined} */
  let lastFrame;

  /** @param {number} now */
  function move(now) {
    if (signal?.aborted) return;
    store.dispatch(advance, (now - (lastFrame ?? now)) / 1000);
    lastFrame = store.state.motion ? now : undefined;
    isScheduled = false;
    if (store.state.motion) schedule(store.state);
  }

  /** @param {State} state */
  function schedule({ isOnScreen, motion }) {
    // Out of sight, a game goes on in coarse steps that draw nothing, but a loop waits.
    if (isScheduled || (!isOnScreen && (!motion || motion.rest !== undefined))) return;
    isScheduled = true;
    if (isOnScreen) frames({ move, draw });
    else setTimeout(() => move(performance.now()), 1000 * LONGEST_FRAME_SECONDS);
  }
  store.watch(schedule, signal);
}
