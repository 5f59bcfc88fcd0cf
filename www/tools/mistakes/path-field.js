// Takes the path that a student's program printed, which finds bugs that are on no list.

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { writeBoard } from "#wasm";
import { hasChoiceOfStart } from "../../engine/facts.js";
import { button } from "../../lib/controls.js";
import { afterChange, textOf } from "../../lib/dom.js";
import { counted } from "../../lib/numbers.js";
import { copy } from "../copy.js";
import { LONGEST_IN_A_FIELD, takePath } from "./actions.js";
import { partsFromRightGame } from "./scene.js";
import { caseOf } from "./state.js";

/** @import { State, Store } from "../../model/state.js" */
/** @import { Check, Panel } from "./state.js" */

/** @type {Panel} Copies the board as a literal of the student's language. */
export function copyBoardButton(store, { language }) {
  const form = language === "java" || language === "cpp" ? "topcoder" : "json";
  return button("Copy the board", () => copy(store, writeBoard(store.state.board, form), "Board"));
}

/** @param {State} state */
export function statusOf(state) {
  const { path } = caseOf(state);
  const isOfShips = hasChoiceOfStart(state.board);
  if (!path) return "";
  if (!path.found)
    return `No line for this board holds ${isOfShips ? "just a row and a column, or labels such as r=1 c=2" : "just a cell, or a row"}.`;
  const { isRight, rightGames } = path.found;
  if (!isOfShips) return isRight ? "Every move is right, so look at how the row is written." : "";
  if (!isRight) return rightGames ? `After ${counted(rightGames, "right game")}, this one goes wrong.` : "";
  if (partsFromRightGame(state, path.found)) {
    return "No position off the board is printed. Either your flight stops too soon, or your print misses its last second.";
  }
  const starts = state.solution.starts.length;
  if (rightGames < starts) return `That is right, for ${rightGames} of this board's ${starts} starts.`;
  return "Every flight is right, so look at how the seconds are counted and compared.";
}

/** @type {(store: Store, own: Check, isAdvised: boolean) => unknown} It opens by itself where nothing else helps. */
export function pathField(store, own, isAdvised) {
  const { state, dispatch } = store;
  const { path } = caseOf(state);
  const what = hasChoiceOfStart(state.board)
    ? html`the ship's <code translate="no">row col</code> at the start and after each second`
    : "white's cell at the start and after each move";
  /** A long text is read without being laid out. @param {ClipboardEvent} event */
  function paste(event) {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    if (text.length <= LONGEST_IN_A_FIELD && !path) return;
    event.preventDefault();
    dispatch(takePath, text);
  }
  const isNeeded = isAdvised || path !== null;
  const open = (/** @type {HTMLDetailsElement} */ details) => (details.open ||= isNeeded);
  return html`<details id="own-path" ${afterChange([isNeeded], open)}>
    <summary>Watch your program's own path</summary>
    <label>Make it print ${what}. Run it on this board, or run the harness again, and paste the output.
      <textarea id="path" rows="2" wrap="off" spellcheck="false" autocapitalize="off" translate="no"
        .value=${live(path?.text ?? "")} @paste=${paste}
        @input=${(/** @type {Event} */ event) => dispatch(takePath, textOf(event))}></textarea>
    </label>
    <p id="path-status" role="status" .textContent=${statusOf(state)}></p>
    ${path ? nothing : copyBoardButton(store, own)}
  </details>`;
}
