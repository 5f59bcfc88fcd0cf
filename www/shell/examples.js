// The menu of the statements' examples.

import { html } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { live } from "lit-html/directives/live.js";
import { writeBoard } from "#wasm";
import { games } from "../games/game.js";
import { textOf } from "../lib/dom.js";
import { example, openBoard } from "../model/boards.js";

const LONGEST_EXAMPLE_SHOWN = 16;
const LARGEST_EXAMPLE = 50 * 50;

/** @param {string} text */
function nameOf(text) {
  const rows = text.split("\n");
  if (rows.length > 1) return `${rows.length} × ${rows[0].length}`;
  return text.length <= LONGEST_EXAMPLE_SHOWN ? text : `${text.length} cells`;
}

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
      ([game, { title, examples }]) =>
        html`<optgroup label=${title}>${examples.map(
          (text, index) =>
            html`<option value="${game}-${index}" .selected=${live(text === rows)}>Example ${index}: ${nameOf(text)}</option>`,
        )}</optgroup>`,
    );
    const isExample = games[board.game].examples.includes(rows);
    return html`<select id="examples" aria-label="Examples" @change=${choose}>
      <option value="" disabled .selected=${live(!isExample)}>Examples</option>${groups}
    </select>`;
  });
}
