// Where panes and cells lie on a canvas. Everything here is in device pixels, unless it says otherwise.

import { gameOf } from "../games/game.js";
import { DIGIT } from "../games/shapes.js";
import { clamp } from "../lib/numbers.js";
import { clockWidthOf, divide, fitInto, HEADROOM } from "./fitting.js";

/**
 * @import { Layout, Point } from "../games/game.js"
 * @import { Pane } from "../model/scene.js"
 * @import { Camera, Canvas } from "../model/state.js"
 */

/**
 * @typedef {{ x: number, y: number, width: number, height: number }} Box
 */

/**
 * @typedef {object} View
 * @property {Pane} pane
 * @property {number} index Of the pane.
 * @property {Box} box The part of the canvas for the board, under the pane's title.
 * @property {Point} corner The rulers hide the cells to the left of this point, and those above it.
 * @property {Point} anchor Where the camera's point is.
 * @property {Layout} layout
 * @property {number} scale The size of a cell.
 * @property {number} left Where the board's corner is.
 * @property {number} top
 * @property {number} swell How far a row of tiny cells is drawn above and below them, so that it can be seen.
 * @property {{ top: number, bottom: number, pitch: number, reach: number }} [history] `pitch` is the most that a line
 *   may take. `reach` is how far below the row's top a press still counts, so that a finger can hit a thin row.
 * @property {number} rulerSize Of their font.
 * @property {Camera} camera What is shown, in CSS pixels.
 * @property {number} fit The camera's scale at which the whole board shows.
 * @property {number} closest The camera's largest scale.
 */

/** In CSS pixels. */
const LARGEST_CELL = 240;
/** From this size up, a cell is a whole number of pixels, which keeps tiles crisp. */
const SNAPS_FROM = 4;
const STEADYING_TICKS = [-3, -2.25, -1.5, -0.75, 0, 0.75, 1.5, 2.25, 3];

/** The size of a cell on the canvas. @param {number} exact */
export const snapped = (exact) => (exact < SNAPS_FROM ? exact : Math.floor(exact));

/**
 * The width that a ruler needs for the numbers below `count`.
 * @param {number} count
 * @param {number} size
 */
export const numberWidthOf = (count, size) => (`${count - 1}`.length * DIGIT + 0.6) * size;

/** @type {(scale: number, em: number) => number} */
const historyPitchOf = (scale, em) => Math.max(0.95 * scale, 1.7 * em);

/**
 * A row stays near the top at every zoom, and its history takes the height under it.
 * Where it lies depends on no game, so it holds still when a ship is clicked, and gives no answer away.
 * @param {Box} box
 * @param {{ cells: number, fitted: number, scale: number, em: number }} sizes
 */
function placeRow(box, { cells, fitted, scale, em }) {
  const head = Math.max(1.5 * em, HEADROOM * fitted);
  const spare = box.height - head - 1.3 * fitted - Math.max(cells, 2) * historyPitchOf(fitted, em);
  const swell = Math.max(0, Math.round((em - scale) / 2));
  const top = Math.round(box.y + Math.max(0, spare / 2) + head + swell);
  const history = {
    top: top + scale + swell + clamp(0.12 * scale, 0.25 * em, em),
    bottom: box.y + box.height - Math.max(0, spare / 2) * (fitted / scale) - 0.4 * em,
    pitch: historyPitchOf(scale, em),
    reach: Math.max(scale, 2.5 * em),
  };
  return { top, swell, history };
}

/**
 * Where a following camera looks: at the piece's mean place over a few ticks, so that it glides round corners.
 * @param {Pane} pane
 * @param {Layout} layout
 * @param {number} slack How many cells from the piece it may be.
 */
function followedPoint({ board, run, time }, layout, slack) {
  if (!run) return undefined;
  const placeAt = (/** @type {number} */ shift) =>
    gameOf(board).locate(layout, run, Math.max(0, time + shift));
  const piece = placeAt(0);
  // A wrapped row's piece leaps from line to line, and has no mean place.
  if (layout.pitch > 1) return piece;
  const places = STEADYING_TICKS.map(placeAt);
  /** @param {"x" | "y"} axis */
  function steadied(axis) {
    const mean = places.reduce((sum, place) => sum + place[axis], 0) / places.length;
    return clamp(mean, piece[axis] - slack, piece[axis] + slack);
  }
  return { x: steadied("x"), y: steadied("y") };
}

/**
 * @param {Pane[]} panes
 * @param {Canvas} canvas
 * @param {Camera | null} wanted
 * @param {boolean} follows
 * @returns {View[]}
 */
export function arrange(panes, canvas, wanted, follows) {
  const { em, ratio } = canvas;
  return divide(panes, canvas).map((box, index) => {
    const pane = panes[index];
    const { layout, bounds, scale: fit } = fitInto(panes, box, canvas);
    const closest = Math.max(fit, Math.min(LARGEST_CELL * ratio, layout.history ? box.height / 3 : Infinity));
    const exact = clamp((wanted?.scale ?? 0) * ratio, fit, closest);
    const [scale, fitted] = [snapped(exact), snapped(fit)];
    const followed = follows && followedPoint(pane, layout, Math.min(box.width, box.height) / scale / 5);
    const target = exact > fit && (followed || wanted);
    const clock = clockWidthOf(layout, em);
    const anchor = { x: box.x + (box.width + clock) / 2, y: box.y + box.height / 2 };

    /**
     * The camera's place along one axis, where the board runs from `low` to `high` and the view is `room` long.
     * @type {(axis: "x" | "y", low: number, high: number, room: number) => number}
     */
    function aim(axis, low, high, room) {
      const [middle, half] = [(low + high) / 2, (high - low) / 2];
      // A fitted board starts on a whole pixel, and zooming must start from just there.
      if (!target) return (anchor[axis] - Math.round(anchor[axis] - middle * scale)) / scale;
      const toEdge = half + Math.max(layout.margin, (2.2 * em) / scale) - room / scale / 2;
      // Zooming about any cell leaves the board covering the place where it was fitted, so that much is allowed.
      const toFitted = followed ? 0 : half * (1 - fitted / scale) + 1 / fitted;
      const play = Math.max(0, toEdge, toFitted);
      return clamp(target[axis], middle - play, middle + play);
    }
    const x = aim("x", bounds.left, bounds.right, box.width - clock);
    const y = layout.history ? 0.5 : aim("y", bounds.top, bounds.bottom, box.height);
    const place = layout.history
      ? placeRow(box, { cells: layout.across, fitted, scale, em })
      : { top: Math.round(anchor.y - y * scale), swell: 0 };
    const rulerSize = clamp(0.22 * scale, 0.72 * em, 1.1 * em);
    const hasRulers = layout.pitch === 1 && !layout.history && exact > fit;
    const corner = {
      x: box.x + (hasRulers ? numberWidthOf(layout.lines, rulerSize) + 0.3 * rulerSize : 0),
      y: box.y + (hasRulers ? 1.6 * rulerSize : 0),
    };
    return {
      ...{ pane, index, box, corner, anchor, layout, scale, rulerSize, ...place },
      left: Math.round(anchor.x - x * scale),
      camera: { x, y, scale: exact / ratio },
      fit: fit / ratio,
      closest: closest / ratio,
    };
  });
}

/**
 * The columns and lines that can be seen; the ends are exclusive.
 * @param {View} view
 */
export function visibleRange({ box, layout, scale, left, top }) {
  const line = scale * layout.pitch;
  return {
    firstCol: clamp(Math.floor((box.x - left) / scale), 0, layout.across),
    endCol: clamp(Math.ceil((box.x + box.width - left) / scale), 0, layout.across),
    firstLine: clamp(Math.floor((box.y - top) / line), 0, layout.lines),
    endLine: clamp(Math.ceil((box.y + box.height - top) / line), 0, layout.lines),
  };
}

/**
 * A cell's centre, in cells.
 * @param {Pick<View, "layout">} view
 * @param {number} cell
 * @returns {Point}
 */
export const centreOf = ({ layout: { across, pitch } }, cell) => ({
  x: (cell % across) + 0.5,
  y: (Math.floor(cell / across) + 0.5) * pitch,
});

/**
 * From cells to the canvas.
 * @param {View} view
 * @param {Point} point
 * @returns {Point}
 */
export const onCanvas = ({ left, top, scale }, { x, y }) => ({ x: left + x * scale, y: top + y * scale });

/**
 * Whether a point of the canvas is in the pane, and not on a ruler.
 * @param {View} view
 * @param {Point} point
 */
export const isInView = ({ box, corner }, { x, y }) =>
  x >= corner.x && y >= corner.y && x < box.x + box.width && y < box.y + box.height;

/**
 * The cell that is seen at a point of the canvas.
 * @param {View} view
 * @param {Point} point
 */
export function cellAt(view, point) {
  const { layout, scale, left, top, swell, history, pane } = view;
  const col = Math.floor((point.x - left) / scale);
  const line = Math.floor((point.y - top + swell) / (history?.reach ?? scale * layout.pitch));
  const cell = line * layout.across + col;
  const isOnBoard = col >= 0 && col < layout.across && line >= 0 && cell < pane.board.cells.length;
  return isOnBoard && isInView(view, point) ? cell : undefined;
}
