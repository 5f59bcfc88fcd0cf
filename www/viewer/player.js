// The player's controls.

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { button, iconButton, menu } from "../lib/controls.js";
import { textOf } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { memo } from "../lib/memo.js";
import { grouped } from "../lib/numbers.js";
import { isPlaying, play, SPEEDS, seek, step, tick, togglePlay } from "../model/player.js";
import { sceneOf } from "../model/scene.js";

/** @import { Store } from "../model/state.js" */

/** The scrubber's width in the units of its ticks' drawing. Ticks closer than one unit merge. */
const TICK_SCALE = 300;

/** A tick for each step, from 0 to the end of the last. */
const ticksOf = memo((/** @type {Uint32Array} */ ends) => {
  let [path, last] = ["", -1];
  for (const end of ends) {
    const x = (TICK_SCALE * end) / ends[ends.length - 1];
    if (x - last < 1) continue;
    path += `M${x.toFixed(2)} 0v1`;
    last = x;
  }
  return path;
});

/** @param {Store} store */
function transport({ state, dispatch }) {
  const { length, unit, stepName } = sceneOf(state).clock;
  const [back, on] = [{ isAvailable: state.time > 0 }, { isAvailable: state.time < length }];
  /** @type {(label: string, direction: number, options: import("../lib/controls.js").ButtonOptions) => unknown} */
  const second = (label, direction, options) =>
    unit === "s"
      ? button(label, () => dispatch(tick, direction), { kind: "icon second", ...options })
      : nothing;
  const toggle = { id: "play", kind: "icon primary", isAvailable: play(state) !== undefined };
  return html`<div id="transport">
    ${iconButton("first", "Restart", () => dispatch(seek, 0), { id: "restart", ...back })}
    ${iconButton("back", `Previous ${stepName}`, () => dispatch(step, -1), { id: "step-back", ...back })}
    ${second("−1 s", -1, { id: "tick-back", title: "One second back", ...back })}
    ${iconButton(isPlaying(state) ? "pause" : "play", isPlaying(state) ? "Pause" : "Play", () => dispatch(togglePlay), toggle)}
    ${second("+1 s", 1, { id: "tick-forward", title: "One second on", ...on })}
    ${iconButton("forward", `Next ${stepName}`, () => dispatch(step, 1), { id: "step-forward", ...on })}
    ${iconButton("last", "To the end", () => dispatch(seek, Infinity), { id: "to-end", ...on })}
  </div>`;
}

/** @param {Store} store */
const speedMenu = ({ state, dispatch }) =>
  html`<div id="speed-menu">
    ${menu({ id: "speed", name: "Speed", chosen: state.speed, choose: (speed) => dispatch({ speed }) }, SPEEDS)}${icon("gauge")}
  </div>`;

/** @param {Store} store */
export function playerPanel(store) {
  const { state, dispatch } = store;
  const { length, ends, unit, stepName, isSecret, heldAt } = sceneOf(state).clock;
  const time = Math.min(state.time, length);
  const passed = grouped(heldAt ?? Math.floor(time));
  const total = `${isSecret ? "?" : grouped(length)} ${length === 1 && !isSecret && unit !== "s" ? stepName : unit}`;
  const longest = `${grouped(length)} / ${grouped(length)} ${unit}`.replace(/\d/g, "0");
  const ticksWidth = (TICK_SCALE * length) / (ends.at(-1) ?? 1) || TICK_SCALE;
  const scrub = (/** @type {Event} */ event) => dispatch(seek, Number(textOf(event)));
  // A screen reader would read out every change of a slider that has the focus.
  const spoken = isPlaying(state) ? "playing" : `${passed} of ${total}`;
  return html`<section id="player" class=${length ? nothing : "is-idle"} aria-label="Player">
    ${transport(store)}
    <div id="timeline">
      <svg viewBox="0 0 ${ticksWidth} 1" preserveAspectRatio="none" aria-hidden="true">
        <path id="ticks" d=${isSecret ? "" : ticksOf(ends)}></path>
      </svg>
      <input id="scrubber" type="range" min="0" max=${length} step="any" .value=${live(`${time}`)} @input=${scrub}
        ?disabled=${length === 0} .style=${`--done:${length && time / length}`} aria-label="Time" aria-valuetext=${spoken}>
    </div>
    <span id="clock" data-longest=${longest}>${passed} / ${total}</span>
    ${speedMenu(store)}
  </section>`;
}
