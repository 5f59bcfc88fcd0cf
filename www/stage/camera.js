// Panning and zooming, as actions.

import { gameOf } from "../games/game.js";
import { memo } from "../lib/memo.js";
import { clamp, rounded } from "../lib/numbers.js";
import { AUTO_SECONDS, isPlaying, playBest, playFrom } from "../model/player.js";
import { sceneOf } from "../model/scene.js";
import { andThen } from "../model/store.js";
import { arrange, centreOf, onCanvas, snapped } from "./geometry.js";

/**
 * @import { Point } from "../games/game.js"
 * @import { Action, Camera, Change, State } from "../model/state.js"
 */

export const ZOOM_STEP = 1.5;
export const FITTED = { camera: null, follows: false };
/** In CSS pixels a cell: close enough to see headings. */
export const ROOMY_CELL = 30;
/** In CSS pixels a cell. On smaller ones no flight can be made out, and on small ones no quick flight. */
const TINY_CELL = 8;
const SMALL_CELL = 18;
/** In cells a second. */
const QUICK = 15;

/** Where a state's panes lie on its canvas. */
export const viewsOf = memo((/** @type {State} */ state) => {
  // Without motion, pieces go from cell to cell.
  const panes = sceneOf(state).panes.map((pane) =>
    state.reducesMotion ? { ...pane, time: Math.floor(pane.time) } : pane,
  );
  return arrange(panes, state.canvas, state.camera, state.follows);
});

/** @type {(state: State, point: Point) => import("./geometry.js").View} */
export function viewAt(state, { x, y }) {
  const views = viewsOf(state);
  return views.findLast(({ box }) => x >= box.x && y >= box.y) ?? views[0];
}

/** @param {Camera} camera */
const exactlyAsLinked = ({ x, y, scale }) => ({ x: rounded(x), y: rounded(y), scale: rounded(scale) });

/** @type {Action<[factor: number, fixed?: Point]>} The point `fixed` of the canvas stays where it is. */
export function zoom(state, factor, fixed) {
  const view = viewAt(state, fixed ?? { x: 0, y: 0 });
  const { anchor, camera, fit, closest, pane, layout } = view;
  const scale = rounded(clamp(camera.scale * factor, fit, closest));
  if (scale <= fit || (factor < 1 && scale < fit + 0.01)) return FITTED;
  if (!fixed) {
    // Without a pointer to aim by, zooming keeps to its centre, which is at first the moving piece.
    const aim = state.camera ?? (pane.run && gameOf(pane.board).locate(layout, pane.run, pane.time));
    return { camera: exactlyAsLinked({ ...camera, ...aim, scale }) };
  }
  const shift = 1 / view.scale - 1 / snapped(scale * state.canvas.ratio);
  const [x, y] = [camera.x + (fixed.x - anchor.x) * shift, camera.y + (fixed.y - anchor.y) * shift];
  // A piece in motion goes on being followed. Otherwise the pointer decides what is seen.
  return {
    camera: exactlyAsLinked({ x, y, scale }),
    follows: state.follows && (isPlaying(state) || !pane.run),
  };
}

/** @type {Action<[right: number, down: number]>} Moves the board by so many device pixels. */
export function pan(state, right, down) {
  if (!state.camera) return undefined;
  const [{ camera, scale }] = viewsOf(state);
  const moved = { ...camera, x: camera.x - right / scale, y: camera.y - down / scale };
  return { camera: exactlyAsLinked(moved), follows: false };
}

/** @type {Action} */
export function toggleFollow(state) {
  const [{ camera, fit }] = viewsOf(state);
  if (state.follows) return { follows: false, camera: exactlyAsLinked(camera) };
  const closer = exactlyAsLinked({ ...camera, scale: Math.max(ROOMY_CELL, ZOOM_STEP * fit) });
  return { follows: true, camera: state.camera ?? closer };
}

/** @type {Action} Pans just enough to bring the cursor well into view. */
export function revealCursor(state) {
  if (state.cursor === null) return undefined;
  const [view] = viewsOf(state);
  const { box, scale, history } = view;
  const { x, y } = onCanvas(view, centreOf(view, state.cursor));
  const edge = scale / 2 + 2.5 * state.canvas.em;
  const right = clamp(x, box.x + edge, box.x + box.width - edge) - x;
  const down = history ? 0 : clamp(y, box.y + edge, box.y + box.height - edge) - y;
  return right || down ? pan(state, right, down) : undefined;
}

/** Whether some cell may be hard to find: it is small, or out of view. @param {State} state */
export function isCramped(state) {
  if (state.camera || !state.palette) return state.camera !== null;
  const [{ fit, layout }] = viewsOf(state);
  return fit < (layout.history ? SMALL_CELL : ROOMY_CELL);
}

/** @type {(state: State, cell: number) => Change} Centres the view on a cell, close enough to see it. */
export function goToCell(state, cell) {
  const [view] = viewsOf(state);
  const scale = Math.max(view.camera.scale, ROOMY_CELL);
  return { camera: exactlyAsLinked({ ...centreOf(view, cell), scale }), follows: false };
}

/** @type {Action} Follows the game from close by, unless the whole board shows it well enough. */
function keepFlightInView(state) {
  const [{ pane, fit, layout }] = viewsOf(state);
  const { run } = pane;
  if (!run) return undefined;
  // A game that ranges over much of a row is seen best as its whole history.
  const fillsHistory = layout.history && run.ends.length > layout.across / 4;
  const isHardToSee = fit < (run.length > QUICK * AUTO_SECONDS ? SMALL_CELL : TINY_CELL) && !fillsHistory;
  return isHardToSee || state.camera ? { ...goToCell(state, run.start), follows: true } : undefined;
}

/** @type {Action} */
export function watchBest(state) {
  const change = playBest(state);
  return change && andThen(state, change, keepFlightInView);
}

/** @type {Action<[start: number]>} Plays a start that was picked away from the board. */
export const watchFrom = (state, start) => andThen(state, playFrom(state, start), keepFlightInView);
