// The one interface through which the page knows a game. Games hold looks and words, never rules.

import { marbles } from "./marbles.js";
import { ships } from "./ships.js";

/**
 * @typedef {import("#wasm").Grid} Grid
 * @typedef {import("../engine/runs.js").Run} Run
 * @typedef {import("#wasm").Leg} Leg
 * @typedef {import("../lib/palette.js").Palette} Palette
 * @typedef {{ left: number, top: number, right: number, bottom: number }} Bounds
 * @typedef {{ x: number, y: number }} Point In cells, from the board's top left corner.
 */

/**
 * How cells are arranged: `across` to a line, each in the middle of a line that is `pitch` cells high.
 * `margin` is the room around it, in cells. A board on one line has a *history* under it, with a line for each step, and beside that a clock
 * of up to `clockWidth` characters.
 * @typedef {{ across: number, lines: number, pitch: number, margin: number, history?: { clockWidth: number } }} Layout
 */

/**
 * A step in a history: its height in cells, and how much of it is done, from 0 to 1.
 * @typedef {{ step: number, leg: Leg, y: number, part: number }} HistoryLine
 */

/**
 * How a run is shown.
 * @typedef {object} Showing
 * @property {number} time
 * @property {boolean} hidesNext
 * @property {boolean} hidesTrails
 * @property {boolean} isOverHeat
 * @property {boolean} hasNumbers Whether the cells show their seconds.
 * @property {boolean} isRacer
 */

/**
 * A canvas on which one unit is one cell.
 * @typedef {object} Surface
 * @property {CanvasRenderingContext2D} context
 * @property {Palette} palette
 * @property {Layout} layout
 * @property {number} pixel The size of a CSS pixel.
 * @property {Bounds} seen The part of the plane that is in view.
 * @property {boolean} isCalm Whether to leave out what flickers.
 * @property {boolean} showsSymbols Whether pieces are drawn as the characters of the board's text.
 */

/**
 * @typedef {object} Tile
 * @property {string} symbol
 * @property {boolean} isGone
 * @property {boolean} isBest
 * @property {boolean} hasNumber Whether room is needed for a number under the piece.
 * @property {string} ground
 * @property {number} weight How strongly the piece is drawn, from 0 to 1.
 * @property {string} [ink] The piece's colour, where the ground carries the meaning.
 */

/**
 * @typedef {object} GameStyle
 * @property {string} title
 * @property {string} rule
 * @property {string} question What the puzzle asks.
 * @property {string} prompt What to do first.
 * @property {string} editHint
 * @property {string} answerLabel
 * @property {string} unit Of the clock.
 * @property {string} stepName
 * @property {string} remainingLabel What every step lowers.
 * @property {number} pace Ticks a second at which a short game is easy to follow.
 * @property {Record<string, string>} pieceNames By symbol.
 * @property {string} symbolSample On the switch that shows the characters.
 * @property {("longest" | "seconds" | "next" | "stop")[]} questions
 * @property {(board: Grid, cell: number) => string} nameCell
 * @property {(board: Grid, width: number, height: number) => Layout} layOut For a pane of this many CSS pixels.
 * @property {(surface: Surface, tile: Tile) => void} paintTile With its top left corner at the origin.
 * @property {(surface: Surface, cells: number) => void} [paintTrack] What lies under and around the tiles.
 * @property {(surface: Surface, run: Run, showing: Showing) => void} paintRun
 * @property {(surface: Surface, lines: HistoryLine[], pitch: number, threads: number[], run: Run) => void} paintHistory
 * @property {(palette: Palette, symbol: string) => string | undefined} threadColour Of the line that a resting piece draws down through a history.
 * @property {(ticks: number) => string} clockLabel
 * @property {(surface: Surface, run: Run) => void} [paintPreview]
 * @property {(layout: Layout, run: Run, time: number) => Point} locate The moving piece.
 * @property {(across: number, down: number) => string} [pieceAlong] What a drag in this direction draws.
 */

/** @type {Record<string, GameStyle>} */
export const games = { ships, marbles };

/** @param {Grid} board */
export const gameOf = (board) => games[board.game];
