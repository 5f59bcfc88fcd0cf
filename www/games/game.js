// The one interface through which the page knows a game. Games hold looks and words, never rules.

import { marbles } from "./marbles.js";
import { ships } from "./ships.js";

/**
 * @typedef {import("#wasm").Grid} Grid
 * @typedef {import("../engine/runs.js").Run} Run
 * @typedef {{ x: number, y: number }} Point In cells, from the board's top left corner.
 */

/**
 * How cells are arranged: `across` to a line, with lines `pitch` cells apart.
 * @typedef {{ across: number, lines: number, pitch: number }} Layout
 */

/**
 * A canvas on which one unit is one cell.
 * @typedef {object} Surface
 * @property {CanvasRenderingContext2D} context
 * @property {import("../lib/palette.js").Palette} palette
 * @property {Layout} layout
 * @property {number} pixel The size of a CSS pixel.
 * @property {boolean} isCalm Whether to leave out what flickers.
 */

/**
 * @typedef {object} Tile
 * @property {string} symbol
 * @property {boolean} isGone
 * @property {boolean} isBest
 * @property {boolean} hasNumber Whether room is needed for a number under the piece.
 * @property {string} ground
 * @property {string} [ink] The piece's colour, where the ground carries the meaning.
 */

/**
 * @typedef {object} GameStyle
 * @property {string} title
 * @property {string} rule
 * @property {string} prompt What to do first.
 * @property {string} editHint
 * @property {string} answerLabel
 * @property {string} unit Of the clock.
 * @property {string} stepName
 * @property {string} remainingLabel What every step lowers.
 * @property {number} pace Ticks a second at which a short game is easy to follow.
 * @property {number} cellCentre How far below the top of its line a piece sits.
 * @property {Record<string, string>} pieceNames By symbol.
 * @property {string[]} examples
 * @property {number} firstShown The example that shows the rule best.
 * @property {("longest" | "next" | "stop")[]} questions
 * @property {(board: Grid, cell: number) => string} nameCell
 * @property {(board: Grid, width: number, height: number) => Layout} layOut For a pane of this many CSS pixels.
 * @property {(surface: Surface, tile: Tile) => void} paintTile With its top left corner at the origin.
 * @property {(surface: Surface, run: Run, time: number, hidesNext: boolean) => void} paintRun
 * @property {(surface: Surface, run: Run) => void} [paintPreview]
 * @property {(layout: Layout, run: Run, time: number) => Point} locate The moving piece.
 * @property {(across: number, down: number) => string} [pieceAlong] What a drag in this direction draws.
 */

/** @type {Record<string, GameStyle>} */
export const games = { ships, marbles };

/** @param {Grid} board */
export const gameOf = (board) => games[board.game];
