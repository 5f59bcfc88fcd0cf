// The pseudocode, with its current line and its variables. The element shows it too.

import { html } from "lit-html";
import { factsOf } from "../../engine/facts.js";
import { sceneOf } from "../../model/scene.js";

/** @param {import("../../model/state.js").State} state */
export function codeListing(state) {
  const [{ run, time }] = sceneOf(state).panes;
  const trace = run?.trace(time);
  const lines = factsOf(state.board).pseudocode.split("\n");
  return html`<ol id="pseudocode" aria-label="Pseudocode" translate="no">
      ${lines.map((line, index) => html`<li aria-current=${index === trace?.line}>${line}</li>`)}
    </ol>
    <p id="variables" translate="no">
      ${trace?.variables.map(({ name, value }) => html`<span>${name} = <b>${value}</b></span>`)}
    </p>`;
}
