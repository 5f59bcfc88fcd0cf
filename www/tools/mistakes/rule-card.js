// One mistake in a list: its result here and, once it is chosen, its rule and what to look for.

import { html, nothing } from "lit-html";
import { writeBoard } from "#wasm";
import { factsOf } from "../../engine/facts.js";
import { button } from "../../lib/controls.js";
import { afterChange } from "../../lib/dom.js";
import { sceneOf } from "../../model/scene.js";
import { withOwn } from "../../model/tool.js";
import { copy } from "../copy.js";
import { toggleRule } from "./actions.js";
import { caseOf, findingOf, mistakesIn, nameOf } from "./state.js";

/** @import { State, Store } from "../../model/state.js" */

/** A longer row is cut. The panes show where it differs. */
const LONGEST_RESULT_SHOWN = 60;

/** @param {string} result */
export const shortened = (result) =>
  result.length > LONGEST_RESULT_SHOWN ? `${result.slice(0, LONGEST_RESULT_SHOWN)}…` : result;

/** @type {(mistake: import("#wasm").Mistake) => unknown} */
export const advice = ({ rule, hint }) =>
  html`<p>${rule}</p><p class="hint"><b>In your code:</b> ${hint}</p>`;

/** @type {(store: Store) => unknown} Copies the board with its answer, as the statement writes an example. */
function copyTestButton(store) {
  const { board, solution } = store.state;
  const quote = factsOf(board).answerKind === "row" ? '"' : "";
  const test = () => `${writeBoard(board, "topcoder")}\nReturns: ${quote}${solution.answer}${quote}`;
  const isAvailable = solution.answer !== "";
  return button("Copy as a test", () => copy(store, test(), "Test"), { id: "copy-test", isAvailable });
}

/** @type {(state: State, rule: string) => unknown} */
function resultOf(state, rule) {
  const finding = findingOf(state, rule);
  if (sceneOf(state).hidesAnswer || state.solution.starts.length === 0) return nothing;
  if (!finding) return html`<code>…</code>`;
  const { result, differs } = finding;
  return html`<code class=${differs ? "wrong" : "good"} translate="no">${shortened(result)} ${differs ? "✗" : "✓"}</code>`;
}

/** @type {(store: Store, own: import("./state.js").Check, rule: string) => unknown} */
export function ruleCard(store, { isShrinking }, rule) {
  const { state, dispatch } = store;
  const isChosen = rule === caseOf(state).rule;
  const label = html`<b>${nameOf(state.board, rule)}</b>${resultOf(state, rule)}`;
  const shrink = () => dispatch(withOwn, { isShrinking: !isShrinking });
  const isAvailable = findingOf(state, rule)?.differs ?? false;
  const more = () => html`${mistakesIn(state.board, rule).map(advice)}
    <div id="mistake-actions" class="row">
      ${button(isShrinking ? "Cancel shrinking" : "Shrink the board", shrink, { id: "shrink", isAvailable })}
      ${copyTestButton(store)}
    </div>`;
  return html`<li class="rule ${isChosen ? "is-chosen" : ""}" ${afterChange([isChosen], (card) => isChosen && reveal(card))}>
    ${button(label, () => dispatch(toggleRule, rule), { isPressed: isChosen, kind: "rule-name" })}
    ${isChosen ? more() : nothing}
  </li>`;
}

/** Scrolls the panel alone, since the page must stay on the board. @param {HTMLElement} card */
function reveal(card) {
  const panel = card.closest("#tool-panel");
  if (!panel) return;
  const [inner, outer] = [card, panel].map((element) => element.getBoundingClientRect());
  panel.scrollTop += Math.min(Math.max(inner.bottom - outer.bottom, 0), inner.top - outer.top);
}
