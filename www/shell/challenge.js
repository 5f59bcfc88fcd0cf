// The editor's challenge: to draw the longest game of a size. Its target is the longest that is possible or,
// where that cannot be searched for, the user's own best.

import { mostCellsSearched, packLink, unpackLink } from "#wasm";
import { hasChoiceOfStart } from "../engine/facts.js";
import { editBoard } from "../model/boards.js";

/**
 * @import { Grid } from "#wasm"
 * @import { PageAction, PageState, PageStore } from "./state.js"
 * @typedef {{ board: Grid, seconds: number }} Longest
 * @typedef {{ size: string, seconds: number, link: string }} OwnBest The board is packed, so that it can be stored.
 */

/** A spinner can go through hundreds of sizes, each with a board of up to 250,000 cells. */
const MOST_RECORDS = 12;

/** @param {Grid} board */
export const sizeOf = ({ rows, cols }) => `${rows} × ${cols}`;

/** Marbles has none: its longest game is always the one on an empty row. @param {PageState} state */
export const hasChallenge = ({ isEditing, board }) => isEditing && hasChoiceOfStart(board);

/** @param {Grid} board */
export const isSearchable = (board) => board.cells.length <= mostCellsSearched();

/** @type {(state: PageState) => Longest | undefined} */
export const longestOf = ({ board, longestBoards }) => longestBoards[sizeOf(board)];

/** @param {PageState} state */
export const recordOf = ({ board, records }) => records.find(({ size }) => size === sizeOf(board));

/** @type {(state: PageState) => import("../model/work.js").Work[]} */
export function searchesOf(state) {
  const { board } = state;
  if (!hasChallenge(state) || !isSearchable(board) || longestOf(state)) return [];
  /** @type {(state: any, found: Longest, isDone: boolean) => object | undefined} */
  const report = ({ longestBoards }, found, isDone) =>
    isDone ? { longestBoards: { ...longestBoards, [sizeOf(board)]: found } } : undefined;
  return [{ job: "searchingLongest", args: [board.rows, board.cols], report }];
}

/** @type {PageAction} Keeps the board if it beats the user's best of its size. */
export function noteRecord(state) {
  const { board, solution, records } = state;
  if (!hasChallenge(state) || isSearchable(board) || !solution.isDone) return undefined;
  const old = recordOf(state);
  if (solution.longest <= (old?.seconds ?? 0)) return undefined;
  const record = { size: sizeOf(board), seconds: solution.longest, link: packLink(board, "") };
  return { records: [...records.filter((other) => other !== old), record].slice(-MOST_RECORDS) };
}

/** @param {PageStore} store */
export function keepRecords({ dispatch, watch }) {
  dispatch(noteRecord);
  watch(({ solution, isEditing }, before) => {
    if (solution !== before.solution || isEditing !== before.isEditing) dispatch(noteRecord);
  });
}

/** @type {PageAction} Puts the target's board in the editor, as a change that can be undone. */
export function showTarget(state) {
  const record = recordOf(state);
  const board = longestOf(state)?.board ?? (record && unpackLink(record.link).board);
  return board && editBoard(state, board);
}
