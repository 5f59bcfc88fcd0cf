// One result on the board that is on view, and the mistakes that could have given it.

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { button, menu } from "../../lib/controls.js";
import { textOf } from "../../lib/dom.js";
import { counted } from "../../lib/numbers.js";
import { sceneOf } from "../../model/scene.js";
import { withOwn } from "../../model/tool.js";
import { tellApart } from "./actions.js";
import { diagnosisOf } from "./diagnosis.js";
import { copyBoardButton, pathField } from "./path-field.js";
import { ruleCard, shortened } from "./rule-card.js";
import { caseOf, printedOf, withCase } from "./state.js";

/**
 * @import { Store } from "../../model/state.js"
 * @import { Diagnosis } from "./diagnosis.js"
 * @import { Case, Check, Panel } from "./state.js"
 */

const KINDS = { value: "a value", crash: "a crash", timeout: "a timeout" };

/** @type {Panel} */
function question({ state, dispatch }) {
  const { gave, printed } = caseOf(state);
  // What a check has concluded holds only for the result that it saw.
  const answer = (/** @type {Partial<Case>} */ change) => dispatch(withCase, { ...change, diagnosed: "" });
  const field = html`<input id="printed" type="text" aria-label="The value that your program gave" maxlength="5100"
    autocomplete="off" autocapitalize="off" spellcheck="false" .value=${live(printed)}
    @input=${(/** @type {Event} */ event) => answer({ printed: textOf(event) })}>`;
  return html`<div id="printed-field" class="row"><span>Your program gave</span>
    ${menu({ id: "gave", name: "What your program gave", chosen: gave, choose: (kind) => answer({ gave: kind }) }, KINDS)}
    ${gave === "value" ? field : nothing}
  </div>`;
}

/** @type {(store: Store, own: Check, diagnosis: Diagnosis) => unknown} */
function possibilities(store, own, { rules, others = [] }) {
  const known = caseOf(store.state);
  const all = [...rules, ...others];
  const cards = (/** @type {string[]} */ ids) => html`<ol>${ids.map((id) => ruleCard(store, own, id))}</ol>`;
  const tell = button("Open a board that tells them apart", () => store.dispatch(tellApart, all), {
    id: "tell-apart",
    kind: "primary",
  });
  const nextStep = printedOf(known).trim() ? tell : copyBoardButton(store, own);
  const more = html`<details id="other-possibilities">
    <summary>On this board it also fits ${counted(others.length, "other mistake")}</summary>${cards(others)}${tell}
  </details>`;
  return html`${rules.length ? html`<div id="possibilities">${cards(rules)}</div>` : nothing}
    ${rules.length > 1 ? nextStep : nothing}
    ${others.length ? more : nothing}
    ${known.rule && !all.includes(known.rule) ? html`<p class="hint">On view:</p>${cards([known.rule])}` : nothing}`;
}

/** @type {Panel} */
export function boardView(store, own) {
  const { state, dispatch } = store;
  const diagnosis = diagnosisOf(state);
  const { text, rules, isWrong = false } = diagnosis;
  const answer = isWrong && !sceneOf(state).hidesAnswer ? shortened(state.solution.answer) : "";
  const checkAll = () => dispatch(withOwn, { view: "program", isAgain: true });
  return html`${question(store, own)}
    ${text ? nothing : html`<p class="hint">Run your program on this board, and say what it gave.</p>`}
    ${answer ? html`<p>The right answer is <code class="good" translate="no">${answer}</code>.</p>` : nothing}
    <p id="diagnosis" role="status" .textContent=${text}></p>
    ${possibilities(store, own, diagnosis)}
    ${pathField(store, own, isWrong && rules.length === 0)}
    ${text && !caseOf(state).diagnosed ? button("Check the whole program", checkAll) : nothing}`;
}
