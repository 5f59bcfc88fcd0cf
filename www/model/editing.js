// What clicks, drags and keys do to the board while the editor is open.

import { painted, turned } from "#wasm";
import { factsOf } from "../engine/facts.js";
import { gameOf } from "../games/game.js";
import { changeBoard, isEmpty, symbolAt } from "./boards.js";
import { state } from "./state.js";

const emptySymbol = () => factsOf(state.board.game).symbols[0];

/**
 * @param {number[]} cells
 * @param {string} symbol
 */
const withSymbol = (cells, symbol) => painted(state.board, Uint32Array.from(cells), symbol.charCodeAt(0));

/**
 * Puts the brush's piece in a cell, or turns the piece that is there.
 * @param {number} cell
 */
export function clickCell(cell, erases = false) {
  const { board } = state;
  const brush = erases ? emptySymbol() : state.brush;
  const turns = !brush || (brush === symbolAt(board, cell) && !isEmpty(board, cell));
  changeBoard(turns ? turned(board, cell) : withSymbol([cell], brush), { cursor: cell });
}

/**
 * Begins a drag, which is undone as one.
 * @param {number | undefined} first The cell that it began on.
 * @param {boolean} erases
 * @returns {(cells: number[], across: number, down: number) => void}
 */
export function beginStroke(first, erases) {
  const gesture = {};
  const { board } = state;
  const { pieceAlong } = gameOf(board);
  // Where pieces have no heading, a drag from a piece removes them, as a click does.
  const toggled = first !== undefined && symbolAt(turned(board, first), first) === emptySymbol();
  const brush = erases || (toggled && !state.brush) ? emptySymbol() : state.brush;
  return (cells, across, down) => {
    if (state.board.game !== board.game || !cells.length) return;
    const symbol = brush || (pieceAlong?.(across, down) ?? factsOf(board.game).pieces[0]);
    changeBoard(withSymbol(cells, symbol), { cursor: cells.at(-1) }, gesture);
  };
}

/**
 * Types at the cursor, as in a line of text.
 * @param {string} key
 * @returns {boolean} Whether the key meant something.
 */
export function typeAtCursor(key) {
  const { board, cursor } = state;
  if (cursor === null) return false;
  const typed = [emptySymbol(), ...factsOf(board.game).pieces].find(
    (symbol) => symbol.toLowerCase() === key.toLowerCase(),
  );
  const before = Math.max(cursor - 1, 0);
  if (typed)
    changeBoard(withSymbol([cursor], typed), { cursor: Math.min(cursor + 1, board.cells.length - 1) });
  else if (key === "Delete") changeBoard(withSymbol([cursor], emptySymbol()));
  else if (key === "Backspace") changeBoard(withSymbol([before], emptySymbol()), { cursor: before });
  else return false;
  return true;
}
