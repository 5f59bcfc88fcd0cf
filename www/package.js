// The npm package: the engine's five public functions, with nothing for callers to free.

import * as wasm from "#wasm";
import { loadEngine } from "./engine/load.js";
import { iterate } from "./engine/steps.js";

/**
 * An array of rows, or text in any accepted form.
 * @typedef {string | readonly string[]} BoardInput
 */

/**
 * A zero-based place on the board, or just outside it.
 * @typedef {{ row: number, col: number }} Position
 */

/**
 * @typedef {object} Flight
 * @property {Position} from
 * @property {Position} to The ship that is hit, or the first position outside the board.
 * @property {number} seconds
 * @property {"crash" | "exit"} outcome
 */

/**
 * @typedef {object} Move
 * @property {number} from
 * @property {number} to
 * @property {"step" | "jump"} kind
 */

/** In the order of the crate's enums. */
const OUTCOMES = /** @type {const} */ (["crash", "exit"]);
const MOVE_KINDS = /** @type {const} */ (["step", "jump"]);

let isLoaded = false;

/**
 * Starts the WebAssembly module. Await it once, before any other call.
 * @returns {Promise<void>}
 */
export default async function init() {
  await loadEngine();
  isLoaded = true;
}

/**
 * The longest game of ships over all starts, in seconds.
 * @param {BoardInput} board
 * @returns {number}
 */
export function getMax(board) {
  checkLoaded();
  return wasm.getMax(board);
}

/**
 * The seconds of the game from each cell, row by row, and 0 where there is no ship.
 * @param {BoardInput} board
 * @returns {Uint32Array}
 */
export function durations(board) {
  checkLoaded();
  return wasm.durations(board);
}

/**
 * The flights of the game that starts with the ship at `(row, col)`, lazily.
 * @param {BoardInput} board
 * @param {number} row
 * @param {number} col
 * @returns {Generator<Flight, void, undefined>}
 */
export function flights(board, row, col) {
  checkLoaded();
  return iterate(board, (kept) => wasm.flights(kept, row, col), flightAt);
}

/**
 * The row of marbles once white cannot move.
 * @param {BoardInput} board
 * @returns {string}
 */
export function play(board) {
  checkLoaded();
  return wasm.play(board);
}

/**
 * The moves of the white marble, lazily.
 * @param {BoardInput} board
 * @returns {Generator<Move, void, undefined>}
 */
export function moves(board) {
  checkLoaded();
  return iterate(board, wasm.moves, moveAt);
}

function checkLoaded() {
  if (!isLoaded) throw new Error("ships-and-marbles is not started yet. Call `await init()` first.");
}

/** @type {(batch: Int16Array, at: number) => Flight} */
const flightAt = (batch, at) => ({
  from: { row: batch[at], col: batch[at + 1] },
  to: { row: batch[at + 2], col: batch[at + 3] },
  seconds: batch[at + 4],
  outcome: OUTCOMES[batch[at + 5]],
});

/** @type {(batch: Int16Array, at: number) => Move} */
const moveAt = (batch, at) => ({ from: batch[at], to: batch[at + 1], kind: MOVE_KINDS[batch[at + 2]] });
