// The starts of a solved board, longest first.

import { memo } from "../lib/memo.js";
import { countUpTo } from "../lib/numbers.js";

/** More than a board has cells, so that a duration and a cell pack into one sortable number. */
const CELL_RANGE = 2 ** 18;

export const rankingOf = memo((/** @type {import("#wasm").Solution} */ { starts, durations, longest }) => {
  const keyOf = (/** @type {number} */ cell) => (longest - durations[cell]) * CELL_RANGE + cell;
  const keys = new Float64Array(starts.length);
  for (let index = 0; index < keys.length; index++) keys[index] = keyOf(starts[index]);
  keys.sort();
  return {
    count: keys.length,
    cellAt: (/** @type {number} */ index) => keys[index] % CELL_RANGE,
    indexOf: (/** @type {number} */ cell) => countUpTo(keys, keyOf(cell) - 1),
    /** From 1. Starts that tie share a place. */
    placeOf: (/** @type {number} */ cell) => countUpTo(keys, keyOf(cell) - cell - 1) + 1,
  };
});
