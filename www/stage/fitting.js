// How large a board can be in its pane, and how panes share a canvas. All in device pixels.

import { gameOf } from "../games/game.js";
import { memo } from "../lib/memo.js";
import { clamp } from "../lib/numbers.js";

/**
 * @import { Run } from "../engine/runs.js"
 * @import { Bounds, Layout } from "../games/game.js"
 * @import { Pane } from "../model/scene.js"
 * @import { Canvas } from "../model/state.js"
 * @import { Box } from "./geometry.js"
 */

/** In cells: how far a piece reaches from its centre, and the room above a row for one that jumps or leaves. */
const PIECE_RADIUS = 0.4;
export const HEADROOM = 0.9;
/** A wrong game may stray outside the board. The view makes room for its last steps, up to so many cells out. */
const STEPS_KEPT_IN_VIEW = 64;
const FARTHEST_KEPT_IN_VIEW = 12;
/** In ems. */
const LARGEST_CELL = 9;
const LARGEST_CELL_OF_A_ROW = 6.5;
const READABLE_CELL = 1.7;
/** A history gets room for so many lines of this many cells before its row may grow. */
const HISTORY_ROOM = { lines: 8, pitch: 0.5 };

/** How far a run's pieces reach outside the board, on each side. @type {(run: Run) => Bounds} */
const strayOf = memo((run) => {
  const legs = run.legs(Math.max(0, run.ends.length - STEPS_KEPT_IN_VIEW), run.ends.length);
  const [rows, cols] = [
    legs.flatMap((leg) => [leg.fromRow, leg.toRow]),
    legs.flatMap((leg) => [leg.fromCol, leg.toCol]),
  ];
  const capped = (/** @type {number} */ cells) => clamp(cells + PIECE_RADIUS, 0, FARTHEST_KEPT_IN_VIEW);
  return {
    left: capped(-0.5 - Math.min(...cols)),
    top: capped(-0.5 - Math.min(...rows)),
    right: capped(Math.max(...cols) + 0.5 - run.board.cols),
    bottom: capped(Math.max(...rows) + 0.5 - run.board.rows),
  };
});

/**
 * What a fitted view shows, in cells and without margins. All panes show the same, so that they can be compared.
 * @param {Pane[]} panes
 * @param {Layout} layout
 * @returns {Bounds}
 */
function boundsOf(panes, { across, lines, pitch, margin, history }) {
  const isRow = history || pitch > 1;
  const strays = panes.flatMap(({ run }) => (run ? [strayOf(run)] : []));
  const most = (/** @type {keyof Bounds} */ side) =>
    Math.max(0, ...strays.map((stray) => stray[side] - margin));
  return {
    left: -most("left"),
    right: across + most("right"),
    top: isRow ? 0 : -most("top"),
    bottom: lines * pitch + (isRow ? 0 : most("bottom")),
  };
}

/**
 * The width of the clock beside a history.
 * @param {Layout} layout
 * @param {number} em
 */
export const clockWidthOf = ({ history }, em) => (history ? (0.6 + 0.5 * history.clockWidth) * em : 0);

/**
 * The largest cell that leaves its history room. In a low pane the history yields, so that the row stays readable.
 * @param {number} height
 * @param {number} cells
 * @param {number} em
 */
function rowHeightIn(height, cells, em) {
  const leaving = (/** @type {number} */ lines) => height / (1 + HEADROOM + lines * HISTORY_ROOM.pitch);
  return Math.max(leaving(Math.min(cells, HISTORY_ROOM.lines)), Math.min(leaving(3), READABLE_CELL * em));
}

/**
 * @param {Pane[]} panes
 * @param {Box} box
 * @param {Canvas} canvas
 */
export function fitInto(panes, { width, height }, { em, ratio }) {
  const [{ board }] = panes;
  const layout = gameOf(board).layOut(board, width / ratio, height / ratio);
  const bounds = boundsOf(panes, layout);
  const [wide, tall] = [bounds.right - bounds.left, bounds.bottom - bounds.top];
  const isWrapped = layout.pitch > 1;
  const limits = layout.history
    ? [
        (width - clockWidthOf(layout, em)) / (wide + 2 * layout.margin),
        (width - clockWidthOf(layout, em) - 1.6 * em) / wide,
        rowHeightIn(height - em, board.cols, em),
        LARGEST_CELL_OF_A_ROW * em,
      ]
    : [
        width / (wide + 2 * layout.margin),
        height / (tall + (isWrapped ? 0.3 : 2 * layout.margin)),
        // Room for the numbers, where cells are too small to give it.
        (width - (1.6 + 0.9 * `${isWrapped ? board.cols : board.rows - 1}`.length) * em) / wide,
        (height - (isWrapped ? 0.5 : 2.4) * em) / tall,
        LARGEST_CELL * em,
      ];
  return { layout, bounds, scale: Math.max(Math.min(...limits), 0.01) };
}

/** The font size of a pane's title. @param {Canvas} canvas */
export const titleSizeOf = ({ width, height, em }) =>
  clamp(Math.min(width / 36, height / 20), 0.8 * em, 1.6 * em);

/**
 * Puts panes side by side or one above the other, whichever shows them larger.
 * @param {Pane[]} panes
 * @param {Canvas} canvas
 * @returns {Box[]}
 */
export function divide(panes, canvas) {
  const title = panes[0].title ? Math.round(1.8 * titleSizeOf(canvas)) : 0;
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
  const [wide, tall] = [beside, above].map(([box]) => fitInto(panes, box, canvas));
  // A row that fits on one line is better than a larger one that wraps.
  const wrapsOnlyBeside = wide.layout.lines > tall.layout.lines;
  return wide.scale > tall.scale && !wrapsOnlyBeside ? beside : above;
}
