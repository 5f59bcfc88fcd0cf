// The Explain tab: the code, what is left, and the log.

import { html } from "lit-html";
import { gameOf } from "../../games/game.js";
import { grouped } from "../../lib/numbers.js";
import { pagedList } from "../../lib/paged-list.js";
import { isPlaying, rateOf, seek } from "../../model/player.js";
import { sceneOf } from "../../model/scene.js";
import { withOwn } from "../../model/tool.js";
import { codeListing } from "./code.js";

/**
 * @import { Run } from "../../engine/runs.js"
 * @import { State, Store } from "../../model/state.js"
 * @import { Explain } from "./index.js"
 */

/** While steps fly by, the log follows only this often. Nobody can read faster. */
const FOLLOWS_EVERY_SECONDS = 0.12;

/** @type {(state: State, run: Run) => unknown} */
function remaining({ board, time }, run) {
  const { left, of } = run.trace(time);
  return html`<div id="remaining">
    <b id="remaining-text">${gameOf(board).remainingLabel}: ${grouped(left)} of ${grouped(of)}</b>
    <progress id="remaining-bar" aria-labelledby="remaining-text" value=${(left / (of || 1)).toFixed(3)}></progress>
    <small>Every step lowers this, so every game ends.</small>
  </div>`;
}

/** @type {(store: Store, own: Explain, run: Run) => unknown} */
function log({ state, dispatch }, { turned }, run) {
  const stride = isPlaying(state) ? FOLLOWS_EVERY_SECONDS * rateOf(state) : 0;
  return pagedList({
    id: "log",
    name: "Steps",
    source: run,
    count: run.ends.length + 1,
    current: run.stepAt(stride > 1 ? state.time - (state.time % stride) : state.time),
    entryAt: (step) =>
      html`<b>${step < run.ends.length ? grouped(step + 1) : "End"}</b><span>${run.sentence(step)}</span>`,
    pick: (step) => dispatch(seek, run.ends[step] ?? Infinity),
    turned,
    turn: (turned) => dispatch(withOwn, { turned }),
  });
}

const hint = () => html`<p id="explain-hint" class="hint">
  Launch a ship to follow it through this code, with a sentence for each flight.<br><br>
  Have a board of your own, or a failing test? Paste it anywhere on this page.
</p>`;

/** @type {(store: Store, own: Explain) => unknown} */
export function explainPanel(store, own) {
  const { state } = store;
  const { panes, hidesAnswer } = sceneOf(state);
  const [{ run }] = panes;
  return html`${codeListing(state)}${run ? remaining(state, run) : hint()}${run && !hidesAnswer ? log(store, own, run) : ""}`;
}
