// Every known mistake with its result on this board, folded by the part of a program that it is in.

import { html } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { afterChange } from "../../lib/dom.js";
import { sceneOf } from "../../model/scene.js";
import { ruleCard } from "./rule-card.js";
import { caseOf, catalogueOf, findingOf, mistakesIn } from "./state.js";

/** @type {(state: import("../../model/state.js").State, ids: string[]) => string} */
function caughtOf(state, ids) {
  if (sceneOf(state).hidesAnswer || state.solution.starts.length === 0) return "";
  const findings = ids.map((id) => findingOf(state, id));
  if (findings.includes(undefined)) return "…";
  return `catches ${findings.filter((finding) => finding?.differs).length} of ${ids.length}`;
}

/** @type {import("./state.js").Panel} */
export function catalogueView(store, own) {
  const { state } = store;
  const { board } = state;
  const catalogue = catalogueOf(board);
  const topics = [...new Set(catalogue.map(({ topic }) => topic))];
  const chosen = mistakesIn(board, caseOf(state).rule)[0]?.topic;
  /** @param {string} topic */
  function group(topic) {
    const ids = catalogue.flatMap((mistake) => (mistake.topic === topic ? [mistake.id] : []));
    // Only opening is asked for, so a group stays open when its mistake is put away.
    const open = (/** @type {HTMLDetailsElement} */ details) => (details.open ||= topic === chosen);
    return html`<details name="topic" ${afterChange([topic === chosen], open)}>
      <summary>${topic}<small>${caughtOf(state, ids)}</small></summary>
      <ol>${ids.map((id) => ruleCard(store, own, id))}</ol>
    </details>`;
  }
  return html`<p class="hint">Pick a mistake to watch it beside the right rule. This board catches those that change its result.</p>
    <div id="mistake-list">${keyed(board.game, topics.map(group))}</div>`;
}
