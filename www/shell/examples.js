// The menu of the statements' examples.

import { html } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { live } from "lit-html/directives/live.js";
import { writeBoard } from "#wasm";
import { games } from "../games/game.js";
import { textOf } from "../lib/dom.js";
import { openBoard } from "../model/boards.js";
import { EXAMPLES, example } from "../model/examples.js";

const LARGEST_EXAMPLE = 50 * 50;

/** @type {Record<string, string[]>} What each example shows, in the statements' order. */
const NAMES = {
  ships: ["Crossing chains", "Two fleets face to face", "No crash at all", "A crowded sky"],
  marbles: [
    "Only steps",
    "Only jumps",
    "Blocked by a pair",
    "White alone",
    "Steps and jumps",
    "Nowhere to land",
    "Jumps all the way",
    "A long run to a wall of three",
    "A long run to a pair",
    "A long run with a clear way",
    "A wall in mid-run",
    "A wall before the last marble",
    "A wall before open ground",
    "The first pair decides",
    "A single step",
    "Black in the last cell",
  ],
};

/** @param {import("./state.js").PageStore} store */
export function exampleMenu({ state: { board }, dispatch }) {
  /** @param {Event} event */
  function choose(event) {
    const [game, index] = textOf(event).split("-");
    if (game) dispatch(openBoard, example(game, Number(index)));
  }
  return guard([board], () => {
    const rows = board.cells.length <= LARGEST_EXAMPLE ? writeBoard(board, "rows") : "";
    const groups = Object.entries(games).map(
      ([game, { title }]) =>
        html`<optgroup label=${title}>${EXAMPLES[game].map(
          (text, index) =>
            html`<option value="${game}-${index}" .selected=${live(text === rows)}>${NAMES[game][index]} · Example ${index}</option>`,
        )}</optgroup>`,
    );
    const isExample = EXAMPLES[board.game].includes(rows);
    return html`<select id="examples" aria-label="Examples" @change=${choose}>
      <option value="" disabled .selected=${live(!isExample)}>Examples</option>${groups}
    </select>`;
  });
}
