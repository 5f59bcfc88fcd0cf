// Checks a whole program that runs elsewhere: a harness goes out, and its output comes back.

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { harnessLanguages } from "#wasm";
import { gameOf } from "../../games/game.js";
import { button, menu } from "../../lib/controls.js";
import { afterChange, textOf } from "../../lib/dom.js";
import { withOwn } from "../../model/tool.js";
import { copy } from "../copy.js";
import { harnessFor, openFailure, takeForChecking } from "./actions.js";
import { pathField } from "./path-field.js";
import { advice, shortened } from "./rule-card.js";
import { isFailureOnView, showsSteps } from "./state.js";

/** @import { Store } from "../../model/state.js" */
/** @import { Check, Panel } from "./state.js" */

/** On a phone the panel lies below the fold, where a paste would seem to do nothing. @param {Element} element */
function reveal(element) {
  for (const part of [element.closest("#check"), element]) part?.scrollIntoView({ block: "nearest" });
}

/** @type {Panel} */
function steps(store, own) {
  const { state, dispatch } = store;
  const { game } = state.board;
  const { language, output, problem } = own;
  const languages = Object.fromEntries(harnessLanguages().map(({ id, name }) => [id, name]));
  const fitted = own.fitted?.game === game ? own.fitted : null;
  const { text, method, file, commands, caution } = fitted ?? harnessFor(language, game);
  const back = button("Back to the last verdict", () => dispatch(withOwn, { isAgain: false }), {
    kind: "link",
  });
  const choose = (/** @type {string} */ chosen) => dispatch(withOwn, { language: chosen, fitted: null });
  const lead = fitted
    ? `That is ${languages[language]} code. This page runs no code, so run it where you work:`
    : `Find the bug in your ${gameOf(state.board).title} program.`;
  return html`<p id="check-lead" role="status" ${afterChange([fitted], (line) => fitted && !problem && reveal(line))}>${lead}</p>
    <ol class="steps">
      <li>
        <div class="row">
          ${menu({ id: "check-language", name: "Your language", chosen: language, choose }, languages)}
          ${button("Copy the harness", () => copy(store, text, "Harness"), { id: "copy-harness", kind: "primary" })}
        </div>
        <details>
          <summary>It calls ${method ? html`your <code translate="no">${method}</code>` : "your code"} on test boards</summary>
          <pre id="harness" tabindex="0" translate="no">${text}</pre>
        </details>
      </li>
      <li>Put it below your code in <code id="harness-file" translate="no">${file}</code>, and run:
        <pre id="harness-commands" translate="no">${commands}</pre>
        <p id="harness-caution" class="hint" .textContent=${caution}></p>
      </li>
      <li>
        <label>Paste all that it prints.
          <textarea id="harness-output" rows="2" wrap="off" spellcheck="false" autocapitalize="off" translate="no"
            .value=${live(output)}
            @input=${(/** @type {Event} */ event) => dispatch(takeForChecking, textOf(event))}></textarea>
        </label>
        <p id="output-problem" class="wrong" role="status" .textContent=${problem}
          ${afterChange([output, problem], (line) => problem && reveal(line))}></p>
      </li>
    </ol>
    ${own.report ? back : nothing}`;
}

/** @type {(store: Store, own: Check, report: NonNullable<Check["report"]>) => unknown} */
function failingBoard(store, own, { failure, causes, verdict }) {
  if (!failure) return nothing;
  const { expected, got } = failure;
  if (!isFailureOnView(store.state)) {
    return button("Show the failing board", () => store.dispatch(openFailure), { id: "show-failure" });
  }
  const gave = html`${verdict === "crashes" ? "fails with" : "gives"}
    <code class="wrong" translate="no">${got || "an empty text"}</code>`;
  return html`<p id="failure">On this board the answer is <code class="good" translate="no">${shortened(expected)}</code>.
      Yours ${verdict === "hangs or crashes" ? "gives no answer" : gave}.</p>
    ${pathField(store, own, causes.length === 0)}`;
}

/** @type {(store: Store, own: Check, report: NonNullable<Check["report"]>) => unknown} */
function findings(store, own, report) {
  const cause = (/** @type {import("#wasm").Mistake} */ mistake) =>
    html`<section class="cause"><h3>Cause: ${mistake.name}</h3>${advice(mistake)}</section>`;
  const again = () => store.dispatch(withOwn, { isAgain: true, output: "", problem: "" });
  return html`${report.causes.map(cause)}
    ${report.notes.map((note) => html`<p class="note">${note}</p>`)}
    ${failingBoard(store, own, report)}
    <div class="row">${button("Check again", again, { id: "check-again" })}</div>`;
}

/** @type {Panel} The verdict's line is always there, so that a screen reader hears it change. */
export function programView(store, own) {
  const report = showsSteps(own) ? null : own.report;
  const isRight = report?.verdict === "right";
  const headline = report ? `${isRight ? "✓" : "✗"} ${report.headline}` : "";
  return html`<p id="report" class="verdict ${isRight ? "good" : "wrong"}" role="status" .textContent=${headline}
      ${afterChange([report], (line) => report && reveal(line))}></p>
    ${report ? findings(store, own, report) : steps(store, own)}`;
}
