// What clicks, drags and keys do to the board while it is being edited.

import { painted, turned } from "#wasm";
import { factsOf } from "../engine/facts.js";
import { gameOf } from "../games/game.js";
import { editBoard, isEmpty, symbolAt } from "./boards.js";
import { idle } from "./tool.js";

/**
 * @import { Action, Change, State } from "./state.js"
 * @typedef {{ game: string, brush: string }} Stroke One drag, which is undone as one.
 */

/** @param {State} state */
const emptySymbol = ({ board }) => factsOf(board).symbols[0];

/** @type {(state: State, cells: number[], symbol: string, stroke?: Stroke) => Change} */
const paint = (state, cells, symbol, stroke) =>
  editBoard(state, painted(state.board, Uint32Array.from(cells), symbol.charCodeAt(0)), stroke);

/** @type {Action} */
export const toggleEditing = (state) =>
  state.isEditing ? { isEditing: false } : { ...idle(state), isEditing: true };

/** @type {Action<[cell: number, erases?: boolean]>} Puts the brush's piece in a cell, or turns the piece that is there. */
export function clickCell(state, cell, erases = false) {
  const { board } = state;
  const brush = erases ? emptySymbol(state) : state.brush;
  const turns = !brush || (brush === symbolAt(board, cell) && !isEmpty(board, cell));
  return { ...(turns ? editBoard(state, turned(board, cell)) : paint(state, [cell], brush)), cursor: cell };
}

/** @type {(state: State, first: number | undefined, erases: boolean) => Stroke} A drag that began on the cell `first`. */
export function strokeFrom(state, first, erases) {
  const { board, brush } = state;
  // Where pieces have no heading, a drag from a piece removes them, as a click does.
  const toggles = !brush && first !== undefined && isEmpty(turned(board, first), first);
  return { game: board.game, brush: erases || toggles ? emptySymbol(state) : brush };
}

/** @type {Action<[stroke: Stroke, cells: number[], across: number, down: number]>} */
export function continueStroke(state, stroke, cells, across, down) {
  const { board } = state;
  if (board.game !== stroke.game || !cells.length) return undefined;
  const symbol = stroke.brush || (gameOf(board).pieceAlong?.(across, down) ?? factsOf(board).pieces[0]);
  return { ...paint(state, cells, symbol, stroke), cursor: cells.at(-1) };
}

/** @type {Action<[key: string]>} Types at the cursor, as in a line of text. A key that means nothing gives no change. */
export function typeAtCursor(state, key) {
  const { board, cursor } = state;
  if (cursor === null) return undefined;
  const empty = emptySymbol(state);
  const typed = [empty, ...factsOf(board).pieces].find(
    (symbol) => symbol.toLowerCase() === key.toLowerCase(),
  );
  if (typed)
    return { ...paint(state, [cursor], typed), cursor: Math.min(cursor + 1, board.cells.length - 1) };
  const erased = { Delete: cursor, Backspace: Math.max(cursor - 1, 0) }[key];
  return erased === undefined ? undefined : { ...paint(state, [erased], empty), cursor: erased };
}
