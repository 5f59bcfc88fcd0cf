// The Mistakes tab: what each wrong rule gives, which of them a student has made, and a small test for it.

import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { live } from "lit-html/directives/live.js";
import { isSameResult, mistakesOf, writeBoard } from "#wasm";
import { factsOf } from "../../engine/facts.js";
import { button } from "../../lib/controls.js";
import { textOf } from "../../lib/dom.js";
import { REWOUND } from "../../model/state.js";
import { restTools, withOwn } from "../../model/tool.js";
import { copy } from "../copy.js";
import { compare, findingsOf, printedOf } from "./scene.js";

/** @typedef {(store: import("../../model/state.js").Store, own: import("./index.js").Mistakes) => unknown} Panel */

/** A longer row is cut in the list. The panes show where it differs. */
const LONGEST_RESULT_SHOWN = 60;

/** @param {string} result */
const shortened = (result) =>
  result.length > LONGEST_RESULT_SHOWN ? `${result.slice(0, LONGEST_RESULT_SHOWN)}…` : result;

/** @type {Panel} */
function actions(store, own) {
  const { state, dispatch } = store;
  const { board, solution } = state;
  const quote = factsOf(board).answerKind === "row" ? '"' : "";
  const copyTest = () =>
    copy(store, `${writeBoard(board, "topcoder")}\nReturns: ${quote}${solution.answer}${quote}`, "Test");
  const isAvailable = findingsOf(state, own).some(({ id, differs }) => id === own.mistake && differs);
  const shrink = () => dispatch(withOwn, { isShrinking: !own.isShrinking });
  return html`<div id="mistake-actions" class="row">
    ${button(own.isShrinking ? "Cancel shrinking" : "Shrink the board", shrink, { id: "shrink", isAvailable })}
    ${button("Copy as a test", copyTest, { id: "copy-test", isAvailable: solution.isDone })}
  </div>`;
}

/** @type {Panel} */
function body(store, own) {
  const { state, dispatch } = store;
  const { board, solution } = state;
  const [findings, printed] = [findingsOf(state, own), printedOf(state, own)];
  const rows = mistakesOf(board.game).map((mistake) => {
    const finding = findings.find(({ id }) => id === mistake.id);
    return { ...mistake, finding, fits: !!finding && isSameResult(board, printed, finding.result) };
  });
  const names = rows.flatMap(({ name, fits }) => (fits ? [`“${name}”`] : [])).join(" or ");
  const isRight = isSameResult(board, printed, solution.answer);
  let diagnosis = names ? `That is what ${names} gives.` : "None of these mistakes gives that.";
  if (isRight) diagnosis = `That is the right answer.${names && ` This board would not catch ${names}.`}`;
  const stop = () => dispatch((state) => ({ ...restTools(state), ...REWOUND }));
  return html`<label id="printed-field" class="row">Your program gave
      <input id="printed" type="text" maxlength="5100" autocomplete="off" spellcheck="false" .value=${live(printed)}
        @input=${(/** @type {Event} */ event) => dispatch(withOwn, { printed: { board, text: textOf(event) } })}>
    </label>
    <p id="diagnosis" role="status">${printed.trim() && findings.length ? diagnosis : ""}</p>
    <p class="hint">The right answer is <code class="good">${shortened(solution.answer || "…")}</code>.</p>
    <div id="mistake-list">${rows.map(({ id, name, rule, finding, fits }) =>
      button(
        html`<b>${name}</b><code class=${finding?.differs ? "wrong" : ""}>${
          finding ? `${shortened(finding.result)} ${finding.differs ? "✗" : "✓"}` : "…"
        }</code><small>${rule}</small>`,
        () => (id === own.mistake ? stop() : dispatch(compare, id)),
        { isPressed: id === own.mistake, kind: fits && !isRight ? "is-suspect" : undefined },
      ),
    )}</div>
    ${own.mistake ? actions(store, own) : nothing}`;
}

/** @type {Panel} */
export const mistakesPanel = (store, own) => guard([store.state.solution, own], () => body(store, own));
