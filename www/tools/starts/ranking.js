// The heat map's legend, and the starts as a list, longest first.

import { html } from "lit-html";
import { gameOf } from "../../games/game.js";
import { button } from "../../lib/controls.js";
import { grouped } from "../../lib/numbers.js";
import { pagedList } from "../../lib/paged-list.js";
import { HEAT, heatStep } from "../../lib/palette.js";
import { rankingOf } from "../../model/ranking.js";
import { sceneOf } from "../../model/scene.js";
import { REWOUND } from "../../model/state.js";
import { withOwn } from "../../model/tool.js";
import { watchFrom } from "../../stage/camera.js";
import { togglePin } from "./race.js";

/** @import { Store } from "../../model/state.js" */

const swatches = HEAT.map(
  (colour, step) => html`<i .style=${`background:${colour}`}>${step === HEAT.length - 1 ? "★" : ""}</i>`,
);

/** @param {Store} store */
export const heatLegend = ({ state, dispatch }) => html`<p class="hint">${
  sceneOf(state).panes[0].heat
    ? "Each ship shows its seconds."
    : button("Back to the heat map", () => dispatch(REWOUND), { kind: "place" })
}</p>
  <p class="row legend">
    1 s <span id="legend" aria-hidden="true">${swatches}</span>
    ${sceneOf(state).hidesAnswer ? "longest" : `${grouped(state.solution.longest)} s`}
  </p>`;

/** @type {(store: Store, own: import("./index.js").Starts) => unknown} */
export function rankingList({ state, dispatch }, { pins, turned }) {
  const { board, solution, start } = state;
  if (!solution.isDone || sceneOf(state).hidesAnswer) {
    return html`<p id="starts-waiting" class="hint">The ranking comes when every start has been tried.</p>`;
  }
  const ranking = rankingOf(solution);
  // Each column is as wide as its longest entry can be, so that the bars line up.
  const [rankRoom, startRoom, secondsRoom] = [
    `#${grouped(ranking.count)}`,
    `${gameOf(board).nameCell(board, board.cells.length - 1)}★`,
    `${grouped(solution.longest)} s`,
  ].map((longest) => `min-width:${longest.length}ch`);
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
      const bar = `width:${(100 * seconds) / solution.longest}%;background:${HEAT[heatStep(seconds, solution.longest)]}`;
      return html`<span class="rank" .style=${rankRoom}>#${grouped(ranking.placeOf(cell))}</span>
        <span .style=${startRoom}>${name}${star}</span>
        <span class="bar"><i .style=${bar}></i></span>
        <span class="seconds" .style=${secondsRoom}>${grouped(seconds)} s</span>`;
    },
    pick: (index) => dispatch(pins ? togglePin : watchFrom, ranking.cellAt(index)),
    turned,
    turn: (turned) => dispatch(withOwn, { turned }),
  });
}
