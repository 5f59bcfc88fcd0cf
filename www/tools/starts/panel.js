// The Starts tab: four things to do, above the ranking or the cost.

import { html, nothing } from "lit-html";
import { button } from "../../lib/controls.js";
import { sceneOf } from "../../model/scene.js";
import { begin, sweepButton } from "./activity.js";
import { growthPlots } from "./growth.js";
import { heatLegend, rankingList } from "./ranking.js";
import { scansInSweep, workBars, workInGame, workInSweep } from "./work.js";

/**
 * @import { State, Store } from "../../model/state.js"
 * @import { Starts } from "./index.js"
 */

/** A larger board's cells may be too small for links. */
const WIDEST_WITHOUT_ZOOM = 20;

/** @type {(store: Store, own: Starts) => unknown} */
function activities(store, { sweeps, pins, cost }) {
  const { state, dispatch } = store;
  const race = { id: "race", isPressed: pins !== null, isAvailable: state.solution.starts.length > 1 };
  /** @type {(label: string, view: Starts["cost"]) => unknown} */
  const costButton = (label, view) =>
    button(label, () => dispatch(begin, { cost: cost === view ? "" : view }), {
      id: `show-${view}`,
      isPressed: cost === view,
    });
  return html`<div id="activities">
    ${sweepButton(store, sweeps)}
    ${button("Race two starts", () => dispatch(begin, { pins: pins ? null : [] }), race)}
    ${costButton("Neighbour links", "links")}${costButton("Plot the cost", "growth")}
  </div>`;
}

/** @param {State} state */
function linksPanel(state) {
  const [{ run, time }] = sceneOf(state).panes;
  const { rows, cols } = state.board;
  return html`${workBars(workInGame(run, time), run?.length ?? 0)}
    <p id="links-hint">
      Each ship is linked to the nearest ship each way, or else to the edge. When a ship launches, its
      neighbours link up over the vacated cell, so any flight is a single hop.
      ${Math.max(rows, cols) > WIDEST_WITHOUT_ZOOM ? "Zoom in if the links are too small to show." : nothing}
    </p>`;
}

/** @type {(store: Store, own: Starts) => unknown} */
function body(store, own) {
  const { state } = store;
  if (own.cost) return own.cost === "links" ? linksPanel(state) : growthPlots();
  const work =
    own.sweeps && state.solution.answer ? workBars(workInSweep(state), scansInSweep(state)) : nothing;
  const { panes, chosen, isFreePlay } = sceneOf(state);
  // The legend stays during a game, so that the ranking holds still under the pointer.
  return html`${work}${panes[0].heat || (chosen && isFreePlay) ? heatLegend(store) : nothing}${rankingList(store, own)}`;
}

/** @type {(store: Store, own: Starts) => unknown} */
export const startsPanel = (store, own) =>
  html`<div id="starts-body" class="tool">${activities(store, own)}${body(store, own)}</div>`;
