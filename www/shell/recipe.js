// Making a board from the editor's fields: its size, a density and a seed.

import { generated, resized } from "#wasm";
import { editBoard } from "../model/boards.js";
import { orRefusal } from "../model/state.js";

/** @import { PageAction, PageState } from "./state.js" */

/** @type {PageAction<[fields: Partial<PageState["recipe"]>]>} */
export const typeRecipe = ({ recipe }, fields) => ({ recipe: { ...recipe, ...fields } });

/** @type {PageAction<[side: "rows" | "cols"]>} The field then shows the board's size, also if the typed one is refused. */
export function resize(state, side) {
  const { board, recipe } = state;
  if (recipe[side] === null) return undefined;
  const size = { rows: board.rows, cols: board.cols, [side]: Number(recipe[side]) };
  return {
    ...orRefusal(() => editBoard(state, resized(board, size.rows, size.cols))),
    ...typeRecipe(state, { [side]: null }),
    ...(side === "rows" && { rowsBefore: 1 }),
  };
}

/** @type {PageAction} */
export function clear(state) {
  const { game, rows, cols } = state.board;
  return editBoard(state, generated(game, "random", rows, cols, 0, 0));
}

/** @type {PageAction<[shape: string, otherSeed?: number]>} Asked for the board that is already there, it takes the other seed. */
export function generate(state, shape, otherSeed) {
  const { board, recipe } = state;
  const rows = board.rows > 1 ? board.rows : state.rowsBefore;
  /** @param {number} seed */
  const make = (seed) =>
    editBoard(state, generated(board.game, shape, rows, board.cols, Number(recipe.density), seed));
  return orRefusal(() => {
    const change = make(Number(recipe.seed));
    if (change.board || otherSeed === undefined) return { ...change, rowsBefore: rows };
    return { ...make(otherSeed), ...typeRecipe(state, { seed: `${otherSeed}` }) };
  });
}
