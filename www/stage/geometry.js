// Where panes and cells lie on a canvas. Everything here is in device pixels, unless it says otherwise.

import { gameOf } from "../games/game.js";
import { clamp } from "../lib/numbers.js";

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
 * @property {Layout} layout
 * @property {number} scale The size of a cell.
 * @property {number} left Where the board's corner is.
 * @property {number} top
 * @property {Camera} camera What is shown, in CSS pixels.
 * @property {number} fit The camera's scale at which the whole board shows.
 */

/** In cells: room for the ship that leaves. */
const MARGIN = 0.8;
/** In ems. */
const LARGEST_FITTED_CELL = 9;
const TITLE_HEIGHT = 2.1;
/** In CSS pixels. */
export const LARGEST_CELL = 240;
/** From this size up, a cell is a whole number of pixels, which keeps tiles crisp. */
const SNAPS_FROM = 4;

/**
 * @param {Pane} pane
 * @param {Box} box
 * @param {Canvas} canvas
 */
function fitInto({ board }, { width, height }, { em, ratio }) {
  const layout = gameOf(board).layOut(board, width / ratio, height / ratio);
  const tall = layout.lines * layout.pitch;
  const scale = Math.min(
    width / (layout.across + 2 * MARGIN),
    height / (tall + (layout.pitch > 1 ? 0.3 : 2 * MARGIN)),
    // Room for the numbers, where cells are too small to give it.
    (width - (1.6 + 0.9 * `${layout.pitch > 1 ? board.cols : board.rows - 1}`.length) * em) / layout.across,
    (height - 2.8 * em) / tall,
    LARGEST_FITTED_CELL * em,
  );
  return { layout, scale: Math.max(scale, 0.01) };
}

/**
 * Puts panes side by side or one above the other, whichever shows them larger.
 * @param {Pane[]} panes
 * @param {Canvas} canvas
 * @returns {Box[]}
 */
function divide(panes, canvas) {
  const title = panes[0].title ? Math.round(TITLE_HEIGHT * canvas.em) : 0;
  const [beside, above] = [
    [panes.length, 1],
    [1, panes.length],
  ].map(([across, down]) => {
    const [width, height] = [Math.floor(canvas.width / across), Math.floor(canvas.height / down)];
    return panes.map((_, index) => ({
      x: (index % across) * width,
      y: (index % down) * height + title,
      width,
      height: height - title,
    }));
  });
  const [wide, tall] = [beside, above].map(([box]) => fitInto(panes[0], box, canvas).scale);
  return wide > tall && panes[0].board.rows > 1 ? beside : above;
}

/**
 * @param {Pane[]} panes
 * @param {Canvas} canvas
 * @param {Camera | null} wanted
 * @param {boolean} follows
 * @returns {View[]}
 */
export function arrange(panes, canvas, wanted, follows) {
  return divide(panes, canvas).map((box, index) => {
    const pane = panes[index];
    const { layout, scale: fitted } = fitInto(pane, box, canvas);
    const [wide, tall] = [layout.across, layout.lines * layout.pitch];
    const exact = Math.max(fitted, Math.min(wanted?.scale ?? 0, LARGEST_CELL) * canvas.ratio);
    const scale = exact < SNAPS_FROM ? exact : Math.floor(exact);
    const target = (follows && pane.run && gameOf(pane.board).locate(layout, pane.run, pane.time)) || wanted;
    // The view may pass the board's edge by a margin, but never leave the board behind.
    const within = (
      /** @type {number} */ centre,
      /** @type {number} */ extent,
      /** @type {number} */ room,
    ) => {
      const play = Math.max(0, extent / 2 + Math.max(MARGIN, (2.2 * canvas.em) / exact) - room / exact / 2);
      return clamp(centre, extent / 2 - play, extent / 2 + play);
    };
    const isFitted = exact === fitted || !target;
    const x = isFitted ? wide / 2 : within(target.x, wide, box.width);
    const y = isFitted ? tall / 2 : within(target.y, tall, box.height);
    return {
      pane,
      index,
      box,
      layout,
      scale,
      left: Math.round(box.x + box.width / 2 - x * scale),
      top: Math.round(box.y + box.height / 2 - y * scale),
      camera: { x, y, scale: exact / canvas.ratio },
      fit: fitted / canvas.ratio,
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
 * @param {View} view
 * @param {number} cell
 * @returns {Point}
 */
export function centreOf({ layout, pane }, cell) {
  const y = Math.floor(cell / layout.across) * layout.pitch + gameOf(pane.board).cellCentre;
  return { x: (cell % layout.across) + 0.5, y };
}

/**
 * @param {View} view
 * @param {Point} point On the canvas.
 */
export function cellAt({ layout, scale, left, top, pane }, { x, y }) {
  const [col, line] = [Math.floor((x - left) / scale), Math.floor((y - top) / scale / layout.pitch)];
  const cell = line * layout.across + col;
  return col >= 0 && col < layout.across && line >= 0 && cell < pane.board.cells.length ? cell : undefined;
}
