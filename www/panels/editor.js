// The editor's panel: brushes, size, the text box and the generators.

import { generated, resized, writeBoard } from "#wasm";
import { factsOf } from "../engine/facts.js";
import { gameOf } from "../games/game.js";
import { byId, element, onClick, set, setAttribute, setText } from "../lib/dom.js";
import { changeDetector } from "../lib/memo.js";
import { randomSeed } from "../lib/numbers.js";
import { changeBoard, cleared, tryBoard } from "../model/boards.js";
import { typeBoard } from "../model/opening.js";
import { openTool } from "../model/scene.js";
import { IDLE, state, update } from "../model/state.js";

/** Laying out more text than this in the box would cost frames at every stroke. */
const MOST_CELLS_AS_TEXT = 10_000;
/** A pause in typing ends a step of undo. */
const TYPING_PAUSE_MS = 1200;

export function toggleEditor() {
  update({ isEditing: !state.isEditing, ...(!state.isEditing && IDLE) });
}

function mountTextBox() {
  const box = byId("board-text");
  let [gesture, typedAt] = [{}, 0];
  box.oninput = ({ timeStamp }) => {
    if (timeStamp - typedAt > TYPING_PAUSE_MS) gesture = {};
    typedAt = timeStamp;
    typeBoard(box.value, gesture);
  };
  return () => {
    const { board, draft } = state;
    const fits = board.cells.length <= MOST_CELLS_AS_TEXT;
    set(box, {
      value: draft ?? (fits ? writeBoard(board, "rows") : ""),
      placeholder: fits
        ? ""
        : "This board is too large to show as text. Share can copy it, and you can paste another here.",
    });
  };
}

export function mountEditor() {
  const [panel, brushes, rows, cols, density, seed, shapes, shown] = [
    "editor",
    "brushes",
    "rows",
    "cols",
    "density",
    "seed",
    "shapes",
    "shown-while-editing",
  ].map(byId);
  const toggle = onClick("edit", toggleEditor);
  onClick("close-editor", () => {
    toggleEditor();
    toggle.focus();
  });
  onClick("clear", () => changeBoard(cleared(state.board)));
  shown.onchange = () => openTool(/** @type {typeof state.tool} */ (shown.value));
  for (const input of [rows, cols]) {
    input.onchange = () => tryBoard(() => resized(state.board, rows.valueAsNumber, cols.valueAsNumber));
  }

  /** @param {string} shape */
  function generate(shape) {
    if (!density.reportValidity() || !seed.reportValidity()) return;
    const [height, width, percent, number] = [rows, cols, density, seed].map((input) => input.valueAsNumber);
    tryBoard(() => generated(state.board.game, shape, height, width, percent, number));
  }
  /** Asked for the board that is already there, it tries another seed. @param {string} shape */
  function generateAnew(shape) {
    const { board } = state;
    generate(shape);
    if (state.board !== board || state.refusal) return;
    seed.value = `${randomSeed()}`;
    generate(shape);
  }

  for (const input of [density, seed])
    input.onkeydown = ({ key }) => void (key === "Enter" && generate("random"));

  function offerGame() {
    const { symbols, pieces, shapes: names, isOneRow } = factsOf(state.board.game);
    const { pieceNames } = gameOf(state.board);
    /** @type {(value: string, text: string, title: string) => HTMLElement} */
    const brush = (value, text, title) =>
      element("button", { value, title, onclick: () => update({ brush: value }) }, text);
    brushes.replaceChildren(
      brush("", "Draw", "Pieces follow your drag"),
      ...(pieces.length > 1 ? [...pieces] : []).map((piece) => {
        const button = brush(piece, piece, pieceNames[piece]);
        setAttribute(button, "aria-label", `${piece} ${pieceNames[piece]}`);
        return button;
      }),
      brush(symbols[0], "Erase", "Or drag with the right button"),
    );

    shapes.replaceChildren(
      ...names.map((name) =>
        element("button", { onclick: () => generateAnew(name) }, name[0].toUpperCase() + name.slice(1)),
      ),
    );
    set(byId("heat-option"), { hidden: !factsOf(state.board.game).choosesStart });
    set(byId("rows-field"), { hidden: isOneRow });
    setText(byId("cols-label"), isOneRow ? "Cells" : "Columns");
  }

  const showText = mountTextBox();
  const [isNewGame, isNewText, isNewHeight, isNewWidth] = Array.from({ length: 4 }, changeDetector);
  return () => {
    const { board, isEditing, tool } = state;
    set(panel, { hidden: !isEditing });
    setAttribute(toggle, "aria-pressed", isEditing);
    if (isNewText(board, state.draft, isEditing) && isEditing) showText();
    if (!isEditing) return;
    if (isNewGame(board.game)) offerGame();
    // One at a time, because the user may already be typing in the other.
    if (isNewHeight(board.rows)) rows.value = `${board.rows}`;
    if (isNewWidth(board.cols)) cols.value = `${board.cols}`;
    for (const button of brushes.querySelectorAll("button"))
      setAttribute(button, "aria-pressed", button.value === state.brush);
    set(shown, { value: tool === "mistakes" ? "explain" : tool });
  };
}
