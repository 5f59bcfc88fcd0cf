// The editor's text box, which changes the board as it is typed in.

import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { live } from "lit-html/directives/live.js";
import { writeBoard } from "#wasm";
import { button } from "../lib/controls.js";
import { afterChange, textOf } from "../lib/dom.js";
import { typeBoard } from "./reading.js";

/** @import { PageState, PageStore } from "./state.js" */

/** Laying out more text than this in the box would cost frames at every stroke. */
export const MOST_CELLS_AS_TEXT = 10_000;
const TOO_LARGE =
  "This board is too large to show as text. Share can copy it, and you can paste another here.";

/** On a phone the board is out of sight while one types. @param {PageState} state */
export const isRefusalAtTheBox = ({ isEditing, fault, refusal }) =>
  isEditing && fault !== "" && [fault, ""].includes(refusal);

/** Opens the editor, with the caret on the line that the refusal names. @param {PageStore} store */
function goToFault({ state: { fault }, dispatch }) {
  dispatch({ isEditing: true });
  const box = /** @type {HTMLTextAreaElement} */ (document.getElementById("board-text"));
  const lines = box.value.split("\n");
  const above = lines.slice(0, Number(/\bline (\d+)/i.exec(fault)?.[1] ?? 1) - 1);
  const caret = above.reduce((sum, line) => sum + line.length + 1, 0);
  box.setSelectionRange(caret, caret);
  box.focus();
  box.scrollTop = (box.scrollHeight * above.length) / lines.length - box.clientHeight / 2;
}

/** @param {PageStore} store */
export const mendButton = (store) =>
  store.state.fault && store.state.refusal === store.state.fault
    ? button("Mend the text", () => goToFault(store), { id: "mend-text" })
    : nothing;

/** @param {PageStore} store */
export function textBox({ state, dispatch }) {
  const { board, draft, fault } = state;
  const fits = board.cells.length <= MOST_CELLS_AS_TEXT;
  const isRefused = isRefusalAtTheBox(state);
  const type = (/** @type {Event} */ event) => dispatch(typeBoard, textOf(event), event.timeStamp);
  const reveal = afterChange([fault], (line) => line.scrollIntoView({ block: "nearest" }));
  const field = () => html`<label id="text-field">Type or paste a board
    <textarea id="board-text" wrap="off" spellcheck="false" autocapitalize="off" autocomplete="off" translate="no"
      aria-invalid=${isRefused} aria-describedby=${isRefused ? "refusal" : nothing}
      placeholder=${fits ? nothing : TOO_LARGE} .value=${live(draft ?? (fits ? writeBoard(board, "rows") : ""))}
      @input=${type}></textarea>
  </label>`;
  return html`${guard([board, draft, isRefused], field)}
    ${isRefused ? html`<p id="refusal" role="alert" ${reveal}>${fault}</p>` : nothing}`;
}
