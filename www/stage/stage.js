// The board's canvas on the page: its size, its colours, and what is on it now.

import { factsOf } from "../engine/facts.js";
import { runOf } from "../engine/runs.js";
import { byId, reducedMotion } from "../lib/dom.js";
import { changeDetector } from "../lib/memo.js";
import { readPalette } from "../lib/palette.js";
import { isEmpty } from "../model/boards.js";
import { isCalm, isPlaying } from "../model/player.js";
import { sceneOf } from "../model/scene.js";
import { state, update, viewOf } from "../model/state.js";
import { paintFrame } from "./frame.js";
import { arrange } from "./geometry.js";

/** @import { Scene } from "../model/scene.js" */

/** Older iOS draws nothing on a larger canvas. */
const MOST_PIXELS = 4096 * 4096;

export const canvas = /** @type {HTMLCanvasElement} */ (/** @type {HTMLElement} */ (byId("board")));

/** @type {import("./geometry.js").Canvas} */
export let size = { width: 1, height: 1, ratio: 1, em: 16 };

/** @type {import("../lib/palette.js").Palette | undefined} */
let knownPalette;

export function palette() {
  knownPalette ??= readPalette();
  return knownPalette;
}

/** Has the next frame read the colours and sizes again. */
export function restyle() {
  knownPalette = undefined;
  update({});
}

/** Where things are, for the current state. */
export const currentViews = (scene = sceneOf(state)) =>
  arrange(scene.panes, size, state.camera, state.follows);

/**
 * A pointer's place on the canvas.
 * @param {MouseEvent} event
 */
export function pointOf({ clientX, clientY }) {
  const { left, top, width, height } = canvas.getBoundingClientRect();
  return { x: ((clientX - left) * size.width) / width, y: ((clientY - top) * size.height) / height };
}

function measure() {
  const { width, height } = canvas.getBoundingClientRect();
  const ratio = Math.min(devicePixelRatio, Math.sqrt(MOST_PIXELS / (width * height)));
  const em = ratio * Number.parseFloat(getComputedStyle(canvas).fontSize);
  const measured = {
    width: Math.round(width * ratio) || 1,
    height: Math.round(height * ratio) || 1,
    ratio,
    em,
  };
  if (JSON.stringify(measured) !== JSON.stringify(size)) size = measured;
}

/** The ship under the pointer or the cursor, if its chain should show. @param {Scene} scene */
function previewOf({ previews, panes }) {
  const { board, hover, cursor, isEditing } = state;
  const cell = hover ?? cursor;
  if (!previews || isEditing || isPlaying() || cell === null || cell === panes[0].run?.start)
    return undefined;
  return factsOf(board.game).choosesStart && !isEmpty(board, cell) ? runOf(board, cell) : undefined;
}

export function mountStage() {
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { alpha: false }));
  const hasChanged = changeDetector();

  /** @param {Scene} scene */
  function draw(scene) {
    if (!knownPalette) measure();
    const preview = previewOf(scene);
    const style = { palette: palette(), isCalm: isCalm(scene.clock), preview, cursor: state.cursor };
    // A solve's progress shows on the board only as heat. Redrawing for the rest would slow the solve.
    const [{ heat }] = scene.panes;
    const solved = heat || state.solution?.isDone ? state.solution : null;
    if (!hasChanged(size, solved, state.guess, ...Object.values(style), ...viewOf(state))) return;
    if (canvas.width !== size.width || canvas.height !== size.height) {
      Object.assign(canvas, { width: size.width, height: size.height });
    }
    // Without motion, pieces go from cell to cell.
    const panes = scene.panes.map((pane) =>
      reducedMotion.matches ? { ...pane, time: Math.floor(pane.time) } : pane,
    );
    paintFrame(context, size, currentViews({ ...scene, panes }), style);
  }

  function resize() {
    measure();
    draw(sceneOf(state));
  }
  // Moving the window to a denser screen changes the pixel ratio, and nothing else.
  function watchRatio() {
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", watchRatio, {
      once: true,
    });
    restyle();
  }
  new ResizeObserver(resize).observe(canvas);
  watchRatio();
  return draw;
}
