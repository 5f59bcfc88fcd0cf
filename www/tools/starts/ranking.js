// The heat map's legend, and the starts as a list, longest first.

import { html } from "lit-html";
import { gameOf } from "../../games/game.js";
import { grouped } from "../../lib/numbers.js";
import { pagedList } from "../../lib/paged-list.js";
import { HEAT } from "../../lib/palette.js";
import { playFrom } from "../../model/player.js";
import { rankingOf } from "../../model/ranking.js";
import { sceneOf } from "../../model/scene.js";
import { withOwn } from "../../model/tool.js";
import { togglePin } from "./race.js";

/** @import { State, Store } from "../../model/state.js" */

/** @param {State} state */
export const heatLegend = (state) => html`<p class="hint">Each ship shows how long its game lasts.</p>
  <p class="row legend">
    1 s <span id="legend">${HEAT.map((colour) => html`<i .style=${`background:${colour}`}></i>`)}</span>
    ${sceneOf(state).hidesAnswer ? "longest" : `${grouped(state.solution.longest)} s`}
  </p>`;

/** @type {(store: Store, own: import("./index.js").Starts) => unknown} */
export function rankingList({ state, dispatch }, { pins, turned }) {
  const { board, solution, start } = state;
  if (!solution.isDone || sceneOf(state).hidesAnswer) {
    return html`<p id="starts-waiting" class="hint">The ranking comes when every start has been tried.</p>`;
  }
  const ranking = rankingOf(solution);
  return pagedList({
    id: "ranking",
    name: "Starts, longest first",
    source: solution,
    count: ranking.count,
    current: start !== null && !pins ? ranking.indexOf(start) : -1,
    entryAt(index) {
      const cell = ranking.cellAt(index);
      const seconds = solution.durations[cell];
      const star = seconds === solution.longest ? " ★" : "";
      const name = gameOf(board).nameCell(board, cell);
      return html`<b>${grouped(ranking.placeOf(cell))}</b><span>${grouped(seconds)} s from ${name}${star}</span>`;
    },
    pick: (index) => dispatch(pins ? togglePin : playFrom, ranking.cellAt(index)),
    turned,
    turn: (turned) => dispatch(withOwn, { turned }),
  });
}
