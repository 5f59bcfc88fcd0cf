// The Starts tab: the brute force and the race, above the ranking.

import { html } from "lit-html";
import { button } from "../../lib/controls.js";
import { FROM_THE_TOP } from "../../model/state.js";
import { andThen } from "../../model/store.js";
import { idle, withOwn } from "../../model/tool.js";
import { heatLegend, rankingList } from "./ranking.js";

/**
 * @import { Action, Store } from "../../model/state.js"
 * @import { Starts } from "./index.js"
 */

/** @type {Action<[own: Partial<Starts>]>} */
const begin = (state, own) =>
  andThen(state, idle(state), (next) => ({ ...withOwn(next, own), ...(own.sweeps && FROM_THE_TOP) }));

/** @type {(store: Store, own: Starts) => unknown} */
export function startsPanel(store, own) {
  const { state, dispatch } = store;
  const { answer, starts } = state.solution;
  const { sweeps, pins } = own;
  const sweep = { id: "sweep", isPressed: sweeps, isAvailable: answer !== "" };
  const race = { id: "race", isPressed: pins !== null, isAvailable: starts.length > 1 };
  return html`<div id="starts-body" class="tool">
    ${heatLegend(state)}
    <div class="row">
      ${button("Try every start", () => dispatch(begin, { sweeps: !sweeps }), sweep)}
      ${button("Race two starts", () => dispatch(begin, { pins: pins ? null : [] }), race)}
    </div>
    ${rankingList(store, own)}
  </div>`;
}
