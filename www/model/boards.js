// Changing the board, and taking changes back.

import { generated, readBoard } from "#wasm";
import { factsOf } from "../engine/facts.js";
import { games } from "../games/game.js";
import { AT_REST, NO_BOARD, refuse, state, update } from "./state.js";

/** @import { Board, State } from "./state.js" */

/** The undo history keeps this many boards, and fewer large ones. */
const MOST_BOARDS = 500;
const MOST_CELLS = 50_000_000;

/** @type {object | undefined} */
let lastGesture;

/**
 * @param {Board} one
 * @param {Board} other
 */
export function isSameBoard(one, other) {
  if (one.game !== other.game || one.cols !== other.cols || one.rows !== other.rows) return false;
  for (let cell = 0; cell < one.cells.length; cell++) if (one.cells[cell] !== other.cells[cell]) return false;
  return true;
}

/**
 * @param {Board} board
 * @param {number} cell
 */
export const symbolAt = (board, cell) => String.fromCharCode(board.cells[cell]);

/**
 * @param {Board} board
 * @param {number} cell
 */
export const isEmpty = (board, cell) => symbolAt(board, cell) === factsOf(board.game).symbols[0];

/**
 * Shows a board, as a step that can be undone.
 * @param {Board} board
 * @param {Partial<State>} [view] What else changes with it.
 * @param {object} [gesture] Changes in a row with the same gesture are undone together.
 */
export function changeBoard(board, view, gesture) {
  if (isSameBoard(board, state.board)) return enter(state.board, view);
  const continues = gesture !== undefined && gesture === lastGesture;
  const past = continues || state.board === NO_BOARD ? state.past : [...state.past, state.board];
  let cells = 0;
  const tooOld = past.findLastIndex((kept) => {
    cells += kept.cells.length;
    return cells > MOST_CELLS;
  });
  enter(board, { past: past.slice(tooOld + 1).slice(-MOST_BOARDS), future: [], ...view });
  lastGesture = gesture;
}

/**
 * Like {@link changeBoard}, for a board that the engine may refuse to make.
 * @param {() => Board} make
 */
export function tryBoard(make) {
  try {
    changeBoard(make());
  } catch (error) {
    refuse(error);
  }
}

export function undo() {
  const { past, board, future } = state;
  const previous = past.at(-1);
  lastGesture = undefined;
  if (previous) enter(previous, { past: past.slice(0, -1), future: [...future, board] });
}

export function redo() {
  const { past, board, future } = state;
  const next = future.at(-1);
  lastGesture = undefined;
  if (next) enter(next, { past: [...past, board], future: future.slice(0, -1) });
}

/** @param {string} game */
export const example = (game, index = games[game].firstShown) => readBoard(games[game].examples[index]).board;

/** Goes back to the game's latest board, or to its first example. @param {string} game */
export function switchGame(game) {
  const latest = [...state.future, ...state.past, state.board].findLast((board) => board.game === game);
  if (latest !== state.board) changeBoard(latest ?? example(game));
}

/** A board of the same size without its pieces. @param {Board} board */
export const cleared = ({ game, rows, cols }) => generated(game, "random", rows, cols, 0, 0);

/**
 * @param {Board} board
 * @param {Partial<State>} [view]
 */
function enter(board, view) {
  const { game, rows, cols } = state.board;
  /** @type {Partial<State>} */
  const outdated = {
    ...((board.rows !== rows || board.cols !== cols) && { camera: null, cursor: null, follows: false }),
    ...(board.game !== game && { brush: "", question: "" }),
  };
  update({ ...AT_REST, ...outdated, board, ...view });
}
