// The quiet line above the tabs, about the text that the board came from.

import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { menu } from "../lib/controls.js";
import { grouped } from "../lib/numbers.js";
import { sceneOf } from "../model/scene.js";
import { listedIndexOf, openListed } from "./reading.js";

/** A longer row of marbles would not fit the menu. */
const LONGEST_CLAIM = 50;

/** @type {(reading: import("#wasm").Reading, index: number, hidesAnswer: boolean) => string} */
function nameOf({ board, claim }, index, hidesAnswer) {
  const name = `Board ${index + 1} · ${board.rows}×${board.cols}`;
  if (!claim || hidesAnswer) return name;
  return `${name} · expects ${claim.length > LONGEST_CLAIM ? `${claim.slice(0, LONGEST_CLAIM)}…` : claim}`;
}

/** It shows for as long as one of the text's boards is on view. @param {import("./state.js").PageStore} store */
function listedBoards({ state, dispatch }) {
  const { listed, board } = state;
  const { hidesAnswer = false } = sceneOf(state);
  return guard([listed, board, hidesAnswer], () => {
    const chosen = listedIndexOf(state);
    if (chosen < 0) return nothing;
    const name = `Your text has ${grouped(listed.length)} boards`;
    const choose = (/** @type {string} */ index) => dispatch(openListed, Number(index));
    const options = listed.map(
      (one, index) => /** @type {[string, string]} */ ([`${index}`, nameOf(one, index, hidesAnswer)]),
    );
    return html`<label id="listed"><span>${name}</span>
      ${menu({ id: "listed-boards", name, chosen: `${chosen}`, choose }, options)}</label>`;
  });
}

/** @param {import("./state.js").PageStore} store */
export function sourceLine(store) {
  const { account, fault } = store.state;
  if (fault) return html`<p id="account">This is the board from before the refused text.</p>`;
  return html`${listedBoards(store)}${account ? html`<p id="account">${account}</p>` : nothing}`;
}
