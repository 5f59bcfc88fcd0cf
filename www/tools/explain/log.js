// A sentence for each step of a game.

import { html, nothing } from "lit-html";
import { withWholeTimes } from "../../lib/dom.js";
import { grouped } from "../../lib/numbers.js";
import { pagedList } from "../../lib/paged-list.js";
import { isPlaying, rateOf, seek } from "../../model/player.js";
import { withOwn } from "../../model/tool.js";

/**
 * @import { Run } from "../../engine/runs.js"
 * @import { Store } from "../../model/state.js"
 */

/** While steps fly by, the log follows only this often. Nobody can read faster. */
const FOLLOWS_EVERY_SECONDS = 0.12;

/** @type {(run: Run, step: number) => unknown} The last step and the ending are one moment, so they share an entry. */
function entry(run, step) {
  const steps = run.ends.length;
  if (steps === 0) return html`<b>End</b><span>${run.sentence(0)}</span>`;
  const ending =
    step === steps - 1 ? html` <strong>${withWholeTimes(run.sentence(steps))}</strong>` : nothing;
  return html`<b>${grouped(step + 1)}</b><span>${withWholeTimes(run.sentence(step))}${ending}</span>`;
}

/** @type {(store: Store, own: import("./index.js").Explain, run: Run) => unknown} */
export function log({ state, dispatch }, { turned }, run) {
  const stride = isPlaying(state) ? FOLLOWS_EVERY_SECONDS * rateOf(state) : 0;
  const count = Math.max(run.ends.length, 1);
  return pagedList({
    id: "log",
    name: "Steps",
    source: run,
    count,
    current: Math.min(run.stepAt(stride > 1 ? state.time - (state.time % stride) : state.time), count - 1),
    entryAt: (step) => entry(run, step),
    pick: (step) => dispatch(seek, run.ends[step] ?? 0),
    turned,
    turn: (turned) => dispatch(withOwn, { turned }),
  });
}
