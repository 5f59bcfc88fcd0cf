// What is fixed about each game, fetched from the engine once.

import { facts } from "#wasm";

/** @type {Record<string, import("#wasm").Facts>} */
const known = {};

/** @param {string} game */
export function factsOf(game) {
  known[game] ??= facts(game);
  return known[game];
}
