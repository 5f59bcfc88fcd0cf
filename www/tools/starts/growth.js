// Both counts of work as the board grows, for the facing row and for random boards.

import { html, svg } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { growth } from "#wasm";
import { grouped } from "../../lib/numbers.js";

/** @import { Cost } from "#wasm" */

/** Of the square boards. Each has four times the cells of the one before. */
const SIDES = Uint32Array.of(2, 4, 8, 16, 32);
/** The plotted area inside the picture. The lines' names stand to its right. */
const AREA = { left: 34, right: 220, top: 8, under: 20 };
const WIDTH = 320;
const HEIGHTS = { panel: 112, slide: 230 };
/** Each is a thousand times the one before. */
const RULES = ["1", "10³", "10⁶", "10⁹"];
const SERIES = /** @type {const} */ (["scans", "hops"]);
/** The least distance between the two lines' names, which have two lines of text each. */
const NAME_HEIGHT = 28;

/** @param {number} index */
const xOf = (index) => AREA.left + ((AREA.right - AREA.left) * index) / (SIDES.length - 1);

/** @type {(count: number, height: number) => number} */
function yOf(count, height) {
  const bottom = height - AREA.under;
  return bottom - ((bottom - AREA.top) * Math.log10(Math.max(count, 1))) / (3 * (RULES.length - 1));
}

/** @type {(costs: Cost[], height: number) => unknown} */
const axes = (costs, height) => svg`<g class="axes">
  ${RULES.map((label, index) => {
    const y = yOf(1000 ** index, height);
    return svg`<path d="M${AREA.left} ${y}H${AREA.right}"/><text x=${AREA.left - 8} y=${y + 4} text-anchor="end">${label}</text>`;
  })}
  ${costs.map(({ cells }, index) => svg`<text x=${xOf(index)} y=${height - 4} text-anchor="middle">${grouped(cells)}</text>`)}
  <text x=${AREA.right + 22} y=${height - 4}>cells</text>
</g>`;

/** @type {(costs: Cost[], series: (typeof SERIES)[number], nameY: number, height: number) => unknown} */
function line(costs, series, nameY, height) {
  const points = costs.map((cost, index) => [xOf(index), yOf(cost[series], height)]);
  const tip = (/** @type {Cost} */ cost) =>
    `${grouped(cost.cells)} cells: ${grouped(cost[series])} ${series}`;
  const x = AREA.right + 9;
  return svg`<g class=${series}>
    <polyline points=${points.join(" ")}/>
    ${points.map(([x, y], index) => svg`<circle cx=${x} cy=${y} r="3"><title>${tip(costs[index])}</title></circle>`)}
    <text x=${x} y=${nameY} font-weight="600">${grouped(costs[costs.length - 1][series])}</text>
    <text x=${x} y=${nameY + 12}>${series}</text>
  </g>`;
}

/** @type {(id: string, title: string, costs: Cost[], height: number) => unknown} */
function plot(id, title, costs, height) {
  const last = costs[costs.length - 1];
  const [high, low] = SERIES.map((series) => yOf(last[series], height));
  const spread = Math.max(NAME_HEIGHT - (low - high), 0) / 2;
  const told = costs.map(
    ({ cells, scans, hops }) => `${grouped(cells)} cells: ${grouped(scans)} scans, ${grouped(hops)} hops`,
  );
  const ratio = Math.max(...costs.map(({ scans, hops }) => scans / hops));
  return html`<figure id=${id} class="plot">
    <figcaption><b>${title}</b> <span>up to ${ratio.toFixed(ratio < 10 ? 1 : 0)} scans a hop</span></figcaption>
    <svg viewBox="0 0 ${WIDTH} ${height}" role="img" aria-label=${told.join("; ")}>
      ${axes(costs, height)}${line(costs, "scans", high - spread, height)}${line(costs, "hops", low + spread, height)}
    </svg>
  </figure>`;
}

/** The engine is asked each time that the plots open, which takes a few milliseconds. @param {keyof typeof HEIGHTS} room */
export const growthPlots = (room = "panel") =>
  guard([], () => {
    const { facingRow, random, randomBoards, density } = growth(SIDES);
    return html`${plot("facing-plot", "Facing row", facingRow, HEIGHTS[room])}${plot("random-plot", "Random boards", random, HEIGHTS[room])}
      <p id="plot-hint" class="hint">
        The work of trying every start, on log scales. Each random point is the mean of ${randomBoards} square
        boards, ${density}% full.
      </p>`;
  });
