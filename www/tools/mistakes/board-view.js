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

/** @import { Case, Panel } from "./state.js" */

const KINDS = { value: "a value", crash: "a crash", timeout: "a timeout" };

/** @type {Panel} */
function question({ state, dispatch }) {
  const { gave, printed } = caseOf(state);
  // What a check has concluded holds only for the result that it saw.
  const answer = (/** @type {Partial<Case>} */ change) => dispatch(withCase, { ...change, diagnosed: "" });
  const field = html`<input id="printed" type="text" aria-label="The value that your program gave" maxlength="5100"
    autocomplete="off" autocapitalize="off" spellcheck="false" .value=${live(printed)}
    @input=${(/** @type {Event} */ event) => answer({ printed: textOf(event) })}>`;
  return html`<div class="row"><span>Your program gave</span>
    ${menu({ id: "gave", name: "What your program gave", chosen: gave, choose: (kind) => answer({ gave: kind }) }, KINDS)}
    ${gave === "value" ? field : nothing}
  </div>`;
}

/** @type {Panel} */
export function boardView(store, own) {
  const { state, dispatch } = store;
  const known = caseOf(state);
  const { text, rules, others = [], isWrong } = diagnosisOf(state);
  const cards = (/** @type {string[]} */ ids) => html`<ol>${ids.map((id) => ruleCard(store, own, id))}</ol>`;
  const isUnlisted = known.rule && ![...rules, ...others].includes(known.rule);
  const answer = sceneOf(state).hidesAnswer ? "" : shortened(state.solution.answer);
  const isAsking = !printedOf(known).trim();
  const tell = button("Open a board that tells them apart", () => dispatch(tellApart, rules), {
    id: "tell-apart",
    kind: "primary",
  });
  return html`${question(store, own)}
    ${isWrong && answer ? html`<p>The right answer is <code class="good" translate="no">${answer}</code>.</p>` : nothing}
    <p id="diagnosis" role="status">${text}</p>
    ${rules.length ? html`<div id="possibilities">${cards(rules)}</div>` : nothing}
    ${rules.length > 1 && !isAsking ? tell : nothing}
    ${rules.length > 1 && isAsking ? copyBoardButton(store, own) : nothing}
    ${others.length ? html`<details><summary>So would ${counted(others.length, "other mistake")}</summary>${cards(others)}</details>` : nothing}
    ${isUnlisted ? html`<p class="hint">On the board:</p>${cards([known.rule])}` : nothing}
    ${isAsking && !text ? html`<p class="hint">Run your program on this board, and say what it gave.</p>` : nothing}
    ${pathField(store, own, isWrong === true && rules.length === 0)}
    ${isWrong && !known.diagnosed ? button("Check the whole program", () => dispatch(withOwn, { view: "program" })) : nothing}`;
}
