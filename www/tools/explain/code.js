// A program with its lit line and its variables. The element shows it too, in pseudocode.

import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { factsOf } from "../../engine/facts.js";
import { afterChange, scrollByLines } from "../../lib/dom.js";
import { sceneOf } from "../../model/scene.js";

/**
 * @import { Line, Trace } from "#wasm"
 * @import { State } from "../../model/state.js"
 * @typedef {Pick<Trace, "stop" | "variables">} Standing Where a program stands.
 */

/** @type {(state: State) => Trace | undefined} Where the game on view stands. */
export function traceOf(state) {
  const [{ run, time }] = sceneOf(state).panes;
  return run?.trace(time);
}

/**
 * Scrolls the listing alone, and no more than it must, to show the first of these that fits:
 * every line that is ever lit, the lit line's function, the lines around it, or that line alone.
 * @type {(listing: HTMLElement, lines: Line[], lit: number) => void}
 */
function keepInView(listing, lines, lit) {
  if (lit < 0) return;
  const items = listing.querySelectorAll("li");
  const texts = [...lines.map(({ text }) => text), ""];
  const isMarked = (/** @type {Line} */ { stops }) => stops.length > 0;
  const spans = [
    [lines.findIndex(isMarked), lines.findLastIndex(isMarked)],
    [texts.lastIndexOf("", lit) + 1, texts.indexOf("", lit) - 1],
    [Math.max(lit - 1, 0), Math.min(lit + 1, lines.length - 1)],
    [lit, lit],
  ];
  for (const [first, last] of spans) {
    const highest = items[first].offsetTop;
    const lowest = items[last].offsetTop + items[last].offsetHeight - listing.clientHeight;
    if (lowest > highest) continue;
    scrollByLines(listing, lowest, highest);
    return;
  }
}

/** @type {(program: { name: string, lines: Line[] }, standing?: Standing, room?: unknown) => unknown} A new `room` means that its size may have changed. */
export function listing({ name, lines }, standing, room) {
  const lit = lines.findIndex(({ stops }) => stops.includes(standing?.stop ?? ""));
  const columns = Math.max(...lines.map(({ text }) => text.length));
  const code =
    () => html`<ol id="pseudocode" class=${lit < 0 ? "hint" : nothing} aria-label=${name} tabindex="0"
    .style=${`--columns:${columns}`}
    ${afterChange([name, lit, room], (element) => keepInView(element, lines, lit))}>
    ${lines.map(({ text }, index) => html`<li aria-current=${index === lit}>${text}</li>`)}
  </ol>`;
  return html`<div id="listing" translate="no">
    ${guard([lines, lit, room], code)}
    <p id="variables">${standing?.variables.map(({ name, value }) => html`<span>${name} = <b>${value}</b></span> `)}</p>
  </div>`;
}

/** @param {State} state */
export const codeListing = (state) =>
  listing({ name: "Pseudocode", lines: factsOf(state.board).pseudocode }, traceOf(state), state.canvas);
