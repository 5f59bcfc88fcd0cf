// The editor's text box, which changes the board as it is typed in.

import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { live } from "lit-html/directives/live.js";
import { writeBoard } from "#wasm";
import { textOf } from "../lib/dom.js";
import { typeBoard } from "./opening.js";

/** Laying out more text than this in the box would cost frames at every stroke. */
export const MOST_CELLS_AS_TEXT = 10_000;
const TOO_LARGE =
  "This board is too large to show as text. Share can copy it, and you can paste another here.";

/** @param {import("./state.js").PageStore} store */
export function textBox({ state: { board, draft }, dispatch }) {
  const fits = board.cells.length <= MOST_CELLS_AS_TEXT;
  const type = (/** @type {Event} */ event) => dispatch(typeBoard, textOf(event), event.timeStamp);
  return guard(
    [board, draft],
    () => html`<label id="text-field">Type or paste a board
      <textarea id="board-text" wrap="off" spellcheck="false" autocapitalize="off" autocomplete="off" translate="no"
        placeholder=${fits ? nothing : TOO_LARGE} .value=${live(draft ?? (fits ? writeBoard(board, "rows") : ""))}
        @input=${type}></textarea>
    </label>`,
  );
}
