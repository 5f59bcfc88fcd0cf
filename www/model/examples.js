// The statements' examples, and going from one game to the other.

import { readBoard } from "#wasm";
import examples from "../games/examples.json" with { type: "json" };
import { openBoard } from "./boards.js";

/** @import { Action } from "./state.js" */

/** @type {Record<string, string[]>} By game. */
export const EXAMPLES = examples;

/** @type {Record<string, number>} The example that shows each game's rule best. */
const FIRST_SHOWN = { ships: 0, marbles: 4 };

/** @param {string} game */
export const example = (game, index = FIRST_SHOWN[game]) => readBoard(EXAMPLES[game][index]).board;

/** @type {Action<[game: string]>} Goes back to the game's latest board, or to its first example. */
export function switchGame(state, game) {
  const latest = [...state.future, ...state.past, state].findLast(({ board }) => board.game === game)?.board;
  return latest === state.board ? undefined : openBoard(state, latest ?? example(game));
}
