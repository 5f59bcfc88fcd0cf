// The Explain tab: the program, what is left, and the log.

import { html, nothing } from "lit-html";
import { hasChoiceOfStart } from "../../engine/facts.js";
import { gameOf } from "../../games/game.js";
import { button, menu } from "../../lib/controls.js";
import { grouped } from "../../lib/numbers.js";
import { sceneOf } from "../../model/scene.js";
import { withOwn } from "../../model/tool.js";
import { sweepButton } from "../starts/activity.js";
import { listing } from "./code.js";
import { log } from "./log.js";
import { programOf, programsOf, standingOf } from "./program.js";

/**
 * @import { Run } from "../../engine/runs.js"
 * @import { State, Store } from "../../model/state.js"
 * @import { Explain } from "./index.js"
 */

/** @type {(store: Store, own: Explain) => unknown} */
function programBar(store, own) {
  const { state, dispatch } = store;
  const { board, hidesCode } = state;
  const programs = programsOf(board);
  /** @param {string} id */
  const choose = (id) => dispatch(withOwn, { language: id === programs[0].id ? "" : id });
  const languages = menu(
    { id: "language", name: "Language", chosen: programOf(state, own).id, choose },
    Object.fromEntries(programs.map(({ id, name }) => [id, name])),
  );
  const toggle = () => dispatch({ hidesCode: !hidesCode });
  return html`<div id="program-bar" class="row">
    ${hidesCode ? nothing : languages}
    ${hasChoiceOfStart(board) && (!hidesCode || own.sweeps) ? sweepButton(store, own.sweeps) : nothing}
    ${button(hidesCode ? "Show the program" : "Hide", toggle, { id: "toggle-code", name: `${hidesCode ? "Show" : "Hide"} the program` })}
  </div>`;
}

/** @type {(state: State, run: Run) => unknown} */
function remaining({ board, time }, run) {
  const { left, of } = run.trace(time);
  return html`<div id="remaining">
    <b id="remaining-text">${gameOf(board).remainingLabel}: ${grouped(left)} of ${grouped(of)}</b>
    <progress id="remaining-bar" aria-labelledby="remaining-text" value=${(left / (of || 1)).toFixed(3)}></progress>
    <small>Every step lowers this, so every game ends.</small>
  </div>`;
}

const hint = () => html`<p id="explain-hint" class="hint">
  Launch a ship to follow it step by step. Have a board of your own, or a failing test? Paste it anywhere on this page.
</p>`;

/** @type {(store: Store, own: Explain) => unknown} */
function steps(store, own) {
  const { panes, hidesAnswer } = sceneOf(store.state);
  const [{ run }] = panes;
  return run ? html`${remaining(store.state, run)}${hidesAnswer ? nothing : log(store, own, run)}` : hint();
}

/** @type {(store: Store, own: Explain) => unknown} */
export function explainPanel(store, own) {
  const { state } = store;
  const code = state.hidesCode
    ? nothing
    : listing(programOf(state, own), standingOf(state, own), state.canvas);
  return html`${programBar(store, own)}${code}${own.sweeps ? nothing : steps(store, own)}`;
}
