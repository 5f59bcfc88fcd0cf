// The work done so far, by two methods: one scan for each second, or one hop for each flight.

import { html } from "lit-html";
import { memo } from "../../lib/memo.js";
import { countUpTo, grouped } from "../../lib/numbers.js";
import { sweepMomentOf } from "./sweep.js";

/**
 * @import { Run } from "../../engine/runs.js"
 * @import { State } from "../../model/state.js"
 * @typedef {{ scans: number, hops: number }} Work
 */

/** The engine's counts for each start, summed over the first tries. */
const totalsOf = memo((/** @type {import("#wasm").Solution} */ { starts, durations, flights }) => {
  const [scans, hops] = [new Float64Array(starts.length + 1), new Float64Array(starts.length + 1)];
  starts.forEach((cell, index) => {
    scans[index + 1] = scans[index] + durations[cell];
    hops[index + 1] = hops[index] + flights[cell];
  });
  return { scans, hops };
});

/** @type {(run: Run | undefined, time: number) => Work} A flight's cells and its link count as it reaches them. */
export const workInGame = (run, time) => ({
  scans: Math.floor(Math.min(time, run?.length ?? 0)),
  hops: run ? countUpTo(run.ends, time) : 0,
});

/** @type {(state: State) => Work} */
export function workInSweep(state) {
  const { stage, tried, run, time } = sweepMomentOf(state);
  const totals = totalsOf(state.solution);
  const { scans, hops } = workInGame(stage === "fly" ? run : undefined, time);
  return { scans: totals.scans[tried] + scans, hops: totals.hops[tried] + hops };
}

/** @param {State} state */
export const scansInSweep = ({ solution }) => totalsOf(solution).scans[solution.starts.length];

/** @type {(work: Work, most: number) => unknown} Both bars have one scale, which ends at `most`. */
export function workBars({ scans, hops }, most) {
  /** @type {(id: string, label: string, meaning: string, count: number) => unknown} */
  const bar = (id, label, meaning, count) => html`<p class=${id}>
    <span>${label} <small>${meaning}</small></span> <b id=${id}>${grouped(count)}</b>
    <i .style=${`transform:scaleX(${(count / (most || 1)).toFixed(3)})`}></i>
  </p>`;
  return html`<div id="work">
    ${bar("scans", "Cells scanned", "one for each second", scans)}
    ${bar("hops", "Hops over links", "one for each flight", hops)}
  </div>`;
}
