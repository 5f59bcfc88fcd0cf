// A viewer's canvas: tells the state its size, its colours and whether it can be seen, and paints the state.

import { hasChoiceOfStart } from "../engine/facts.js";
import { runOf } from "../engine/runs.js";
import { isAlike } from "../lib/memo.js";
import { readPalette, wearPalette } from "../lib/palette.js";
import { isEmpty } from "../model/boards.js";
import { isCalm, isPlaying } from "../model/player.js";
import { sceneOf } from "../model/scene.js";
import { viewsOf } from "./camera.js";
import { createPainter } from "./frame.js";

/** @import { State, Store } from "../model/state.js" */

/** Older iOS draws nothing on a larger canvas. */
const MOST_PIXELS = 4096 * 4096;

/** @type {(canvas: HTMLCanvasElement) => State["canvas"]} */
function measure(canvas) {
  const { width, height } = canvas.getBoundingClientRect();
  const ratio = Math.min(devicePixelRatio, Math.sqrt(MOST_PIXELS / (width * height)));
  const em = ratio * Number.parseFloat(getComputedStyle(canvas).fontSize);
  return { width: Math.round(width * ratio) || 1, height: Math.round(height * ratio) || 1, ratio, em };
}

/** The game from the ship under the pointer or the cursor, if its chain should be drawn. @param {State} state */
function previewOf(state) {
  const { board, hover, cursor, start, isEditing } = state;
  const cell = hover ?? cursor;
  if (!sceneOf(state).isFreePlay || isEditing || isPlaying(state) || cell === null || cell === start)
    return undefined;
  return hasChoiceOfStart(board) && !isEmpty(board, cell) ? runOf(board, cell) : undefined;
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Store} store
 * @param {AbortSignal} [signal]
 * @returns {() => void} Paints the state, unless the canvas shows it already or cannot be seen.
 */
export function mountStage(canvas, store, signal) {
  const paint = createPainter(
    /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { alpha: false })),
  );
  /** @type {Parameters<typeof paint> | undefined} */
  let painted;

  function draw() {
    const { state } = store;
    const { palette, cursor, showsSymbols } = state;
    if (!palette || !state.isOnScreen) return;
    /** @type {Parameters<typeof paint>} */
    const frame = [
      state.canvas,
      viewsOf(state),
      { palette, cursor, showsSymbols, isCalm: isCalm(state), preview: previewOf(state) },
    ];
    if (isAlike(frame, painted)) return;
    const { width, height } = state.canvas;
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    paint(...frame);
    painted = frame;
  }

  function look() {
    if (!canvas.clientWidth) return;
    store.dispatch({ canvas: measure(canvas), palette: readPalette(canvas) });
    // Waiting for the next frame would show a stretched picture.
    draw();
  }

  // Moving the window to a denser screen changes the pixel ratio, and nothing else.
  function watchRatio() {
    const query = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    for (const listener of [look, watchRatio])
      query.addEventListener("change", listener, { signal, once: true });
  }

  wearPalette(canvas);
  canvas.addEventListener("transitionend", look, { signal });
  watchRatio();
  const observers = [
    new ResizeObserver(look),
    new IntersectionObserver((entries) => store.dispatch({ isOnScreen: entries.at(-1)?.isIntersecting })),
  ];
  for (const observer of observers) {
    observer.observe(canvas);
    signal?.addEventListener("abort", () => observer.disconnect());
  }
  return draw;
}
