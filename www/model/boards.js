// Changing the board, and taking changes back.

import { solutionOf } from "#wasm";
import { factsOf } from "../engine/facts.js";
import { AT_REST, NO_BOARD } from "./state.js";
import { offeredTools, restTools } from "./tool.js";

/** @import { Action, Change, Grid, State, Step } from "./state.js" */

/** The undo history keeps this many steps, and fewer with large boards or texts. */
const MOST_BOARDS = 500;
const MOST_CELLS = 50_000_000;

/** @type {(one: Grid, other: Grid) => boolean} */
export function isSameBoard(one, other) {
  if (one.game !== other.game || one.cols !== other.cols || one.rows !== other.rows) return false;
  for (let cell = 0; cell < one.cells.length; cell++) if (one.cells[cell] !== other.cells[cell]) return false;
  return true;
}

/** @type {(board: Grid, cell: number) => string} */
export const symbolAt = (board, cell) => String.fromCharCode(board.cells[cell]);

/** @type {(board: Grid, cell: number) => boolean} */
export const isEmpty = (board, cell) => symbolAt(board, cell) === factsOf(board).symbols[0];

/** @type {(board: Grid, cell: number) => { row: number, col: number }} */
export const positionOf = ({ cols }, cell) => ({ row: Math.floor(cell / cols), col: cell % cols });

/** @type {(board: Grid, text: string) => number | undefined} The cell of `row,col` or `row.col`, if a game starts there. */
export function startNamed(board, text) {
  const [, row, col] = /^\s*\(?(\d+)\s*[.,]\s*(\d+)\)?\s*$/.exec(text)?.map(Number) ?? [];
  const cell = row * board.cols + col;
  const isOnBoard = row < board.rows && col < board.cols;
  return isOnBoard && !isEmpty(board, cell) && cell === (factsOf(board).fixedStart ?? cell)
    ? cell
    : undefined;
}

/** @type {(state: State, board: Grid) => Change} Puts a board on view, and drops all that belonged to the one before. */
function enter(state, board) {
  const { game, rows, cols } = state.board;
  const offered = offeredTools(state, board);
  return {
    ...AT_REST,
    ...restTools(state),
    ...(board !== state.board && { board, solution: solutionOf(board), isSolvePaused: false }),
    ...((board.rows !== rows || board.cols !== cols) && { camera: null, cursor: null, follows: false }),
    ...(board.game !== game && { brush: "" }),
    tool: offered.includes(state.tool) ? state.tool : offered[0],
  };
}

/** @type {(state: State) => Step} */
export const stepOf = ({ board, draft, fault }) =>
  fault && draft !== null ? { board, draft, fault } : { board };

/** @type {(state: State, step: Step) => Change} */
const returnTo = (state, { board, draft, fault = "" }) => ({
  ...enter(state, board),
  draft: draft ?? null,
  fault,
  refusal: fault,
  gesture: null,
});

/** @type {(state: State, gesture: unknown) => Step[]} The past, once a change has been made with this gesture. */
function pastAfter(state, gesture) {
  const continues = gesture !== null && gesture === state.gesture;
  if (continues || (state.board === NO_BOARD && !state.fault)) return state.past;
  const past = [...state.past, stepOf(state)];
  let cells = 0;
  const tooOld = past.findLastIndex(({ board, draft = "" }) => {
    cells += board.cells.length + draft.length;
    return cells > MOST_CELLS;
  });
  return past.slice(tooOld + 1).slice(-MOST_BOARDS);
}

/** @type {(state: State, board: Grid, gesture?: unknown) => Change} Changes the board, as a step that can be undone. */
export function editBoard(state, board, gesture = null) {
  const isSame = isSameBoard(board, state.board);
  if (isSame && !state.fault) return enter(state, state.board);
  return {
    ...enter(state, isSame ? state.board : board),
    past: pastAfter(state, gesture),
    future: [],
    gesture,
  };
}

/** @type {(state: State, draft: string, fault: string, gesture?: unknown) => Change} Keeps a refused text, as a step that can be undone. */
export function keepRefused(state, draft, fault, gesture = null) {
  const isRepeat = draft === state.draft && fault === state.fault;
  // A verdict on the text before would pass for one on this text.
  const refused = { draft, fault, refusal: fault, claim: "" };
  return isRepeat ? refused : { ...refused, past: pastAfter(state, gesture), gesture };
}

/** @type {typeof editBoard} Goes to another board, such as an example or a paste. The browser's Back returns from it. */
export function openBoard(state, board, gesture) {
  const change = editBoard(state, board, gesture);
  return change.board ? { ...change, boardsOpened: state.boardsOpened + 1 } : change;
}

/** @type {Action} */
export function undo(state) {
  const { past, future } = state;
  const step = past.at(-1);
  return step && { ...returnTo(state, step), past: past.slice(0, -1), future: [...future, stepOf(state)] };
}

/** @type {Action} */
export function redo(state) {
  const { past, future } = state;
  const step = future.at(-1);
  return step && { ...returnTo(state, step), past: [...past, stepOf(state)], future: future.slice(0, -1) };
}
