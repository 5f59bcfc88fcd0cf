// What is fixed about a board's game.

import { facts } from "#wasm";
import { memo } from "../lib/memo.js";

export const factsOf = memo((/** @type {import("#wasm").Grid} */ board) => facts(board.game));

/** Whether the player picks the start, and so has starts to compare. @param {import("#wasm").Grid} board */
export const hasChoiceOfStart = (board) => factsOf(board).fixedStart === undefined;
