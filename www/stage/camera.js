// Panning and zooming, as actions.

import { gameOf } from "../games/game.js";
import { memo } from "../lib/memo.js";
import { clamp, rounded } from "../lib/numbers.js";
import { sceneOf } from "../model/scene.js";
import { arrange, centreOf, snapped } from "./geometry.js";

/**
 * @import { Point } from "../games/game.js"
 * @import { Action, Camera, State } from "../model/state.js"
 */

export const ZOOM_STEP = 1.5;
export const FITTED = { camera: null, follows: false };
/** In CSS pixels a cell: close enough to see headings. */
const FOLLOWING_SCALE = 28;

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
  if (scale <= fit * 1.001 + 0.001) return FITTED;
  if (!fixed) {
    // Without a pointer to aim by, zooming keeps to its centre, which is at first the moving piece.
    const aim = state.camera ?? (pane.run && gameOf(pane.board).locate(layout, pane.run, pane.time));
    return { camera: exactlyAsLinked({ ...camera, ...aim, scale }) };
  }
  const shift = 1 / view.scale - 1 / snapped(scale * state.canvas.ratio);
  const [x, y] = [camera.x + (fixed.x - anchor.x) * shift, camera.y + (fixed.y - anchor.y) * shift];
  return { camera: exactlyAsLinked({ x, y, scale }) };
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
  const closer = exactlyAsLinked({ ...camera, scale: Math.max(FOLLOWING_SCALE, ZOOM_STEP * fit) });
  return { follows: true, camera: state.camera ?? closer };
}

/** @type {Action} Pans just enough to bring the cursor well into view. */
export function revealCursor(state) {
  if (state.cursor === null) return undefined;
  const [view] = viewsOf(state);
  const { box, scale, left, top } = view;
  const { x, y } = centreOf(view, state.cursor);
  const edge = scale / 2 + 2.5 * state.canvas.em;
  const right = clamp(left + x * scale, box.x + edge, box.x + box.width - edge) - left - x * scale;
  const down = clamp(top + y * scale, box.y + edge, box.y + box.height - edge) - top - y * scale;
  return right || down ? pan(state, right, down) : undefined;
}
