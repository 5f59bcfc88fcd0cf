// The npm package: the engine's five public functions, with nothing for callers to free.

import * as wasm from "#wasm";
import { loadEngine } from "./engine/load.js";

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
  return iterate(wasm.flights(board, row, col));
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
  return iterate(wasm.moves(board));
}

function checkLoaded() {
  if (!isLoaded) throw new Error("ships-and-marbles is not started yet. Call `await init()` first.");
}

/** @param {wasm.Steps} steps */
function iterate(steps) {
  const generator = drain(steps);
  // Entering its `try` now lets `return()` free an iterator that was never read.
  generator.next();
  return generator;
}

/**
 * @param {wasm.Steps} steps
 * @returns {Generator<any, void, undefined>}
 */
function* drain(steps) {
  try {
    yield;
    for (let step = steps.advance(); step; step = steps.advance()) yield step;
  } finally {
    steps.free();
  }
}
