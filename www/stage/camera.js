// Panning and zooming.

import { gameOf } from "../games/game.js";
import { clamp, rounded } from "../lib/numbers.js";
import { state, update } from "../model/state.js";
import { centreOf, LARGEST_CELL } from "./geometry.js";
import { currentViews, size } from "./stage.js";

/** @import { Point } from "../games/game.js" */

/** In CSS pixels a cell: close enough to see headings. */
const FOLLOWING_SCALE = 28;

/** @param {Point} point */
export function viewAt({ x, y }) {
  const views = currentViews();
  return views.findLast(({ box }) => x >= box.x && y >= box.y) ?? views[0];
}

/** @param {import("../model/state.js").Camera} camera */
const exactlyAsLinked = ({ x, y, scale }) => ({ x: rounded(x), y: rounded(y), scale: rounded(scale) });

export const fit = () => update({ camera: null, follows: false });

/**
 * @param {number} factor
 * @param {Point} [fixed] The point of the canvas that stays where it is.
 */
export function zoom(factor, fixed) {
  const { box, camera: shown, fit: fitted, pane, layout } = viewAt(fixed ?? { x: 0, y: 0 });
  // Without a pointer to aim by, zooming keeps to its centre, which is at first the moving piece.
  const aim = state.camera ?? (pane.run && gameOf(pane.board).locate(layout, pane.run, pane.time));
  const camera = fixed ? shown : { ...shown, ...aim, scale: shown.scale };
  const scale = clamp(camera.scale * factor, fitted, LARGEST_CELL);
  if (scale <= fitted * 1.001) return fit();
  const shift = (1 / camera.scale - 1 / scale) / size.ratio;
  const x = camera.x + (fixed ? fixed.x - box.x - box.width / 2 : 0) * shift;
  const y = camera.y + (fixed ? fixed.y - box.y - box.height / 2 : 0) * shift;
  update({ camera: exactlyAsLinked({ x, y, scale }) });
}

/**
 * Moves the board by so many device pixels.
 * @param {number} right
 * @param {number} down
 */
export function pan(right, down) {
  if (!state.camera) return;
  const [{ camera, scale }] = currentViews();
  update({
    camera: exactlyAsLinked({ ...camera, x: camera.x - right / scale, y: camera.y - down / scale }),
    follows: false,
  });
}

export function toggleFollow() {
  const [{ camera, fit: fitted }] = currentViews();
  const closer =
    state.camera ?? exactlyAsLinked({ ...camera, scale: Math.max(FOLLOWING_SCALE, 1.5 * fitted) });
  update(
    state.follows ? { follows: false, camera: exactlyAsLinked(camera) } : { follows: true, camera: closer },
  );
}

/** Pans just enough to bring a cell well into view. @param {number} cell */
export function reveal(cell) {
  const [view] = currentViews();
  const { box, scale, left, top } = view;
  const { x, y } = centreOf(view, cell);
  const edge = scale / 2 + 2.5 * size.em;
  const right = clamp(left + x * scale, box.x + edge, box.x + box.width - edge) - left - x * scale;
  const down = clamp(top + y * scale, box.y + edge, box.y + box.height - edge) - top - y * scale;
  if (right || down) pan(right, down);
}
