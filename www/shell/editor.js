// The editor's panel: brushes, size, the text box and the generators.

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { shapes } from "#wasm";
import { factsOf } from "../engine/facts.js";
import { gameOf } from "../games/game.js";
import { button, choices, menu } from "../lib/controls.js";
import { textOf } from "../lib/dom.js";
import { randomSeed } from "../lib/numbers.js";
import { toggleEditing } from "../model/editing.js";
import { hideAnswer, sceneOf } from "../model/scene.js";
import { offeredTools, openTool } from "../model/tool.js";
import { challengePanel } from "./challenge-panel.js";
import { chooseFile } from "./intake.js";
import { clear, generate, resize, typeRecipe } from "./recipe.js";
import { textBox } from "./text-box.js";

/** @import { PageAction, PageStore } from "./state.js" */

/** What can be shown while editing, by the tool that shows it. */
const VIEWS = { explain: "Show the answer", starts: "Show a heat map" };
const HIDDEN = "hidden";

/** @type {PageAction<[view: string]>} */
const chooseView = (state, view) =>
  view === HIDDEN ? hideAnswer(state) : { ...openTool(state, view), hidesAnswer: false };

/** @param {PageStore} store */
function brushes({ state: { board, brush }, dispatch }) {
  const { symbols, pieces } = factsOf(board);
  const { pieceNames } = gameOf(board);
  const ofPieces = [...pieces].map((value) => ({
    value,
    label: value,
    name: `${value} ${pieceNames[value]}`,
  }));
  const offered = [
    { value: "", label: "Draw", title: "Pieces follow your drag" },
    ...(pieces.length > 1 ? ofPieces : []),
    { value: symbols[0], label: "Erase", title: "Or drag with the right button" },
  ];
  return choices("Brush", offered, brush, (brush) => dispatch({ brush }), "brushes");
}

/** @type {(store: PageStore, side: "rows" | "cols", label: string) => unknown} */
function sizeField({ state: { board, recipe }, dispatch }, side, label) {
  const type = (/** @type {Event} */ event) => dispatch(typeRecipe, { [side]: textOf(event) });
  const commit = () => dispatch(resize, side);
  return html`<label>${label} <input id=${side} type="number" min="1" max="5000"
    .value=${live(recipe[side] ?? `${board[side]}`)} @input=${type} @change=${commit} @blur=${commit}></label>`;
}

/** @param {PageStore} store */
function generators({ state: { board, recipe }, dispatch }) {
  /** @type {(shape: string, otherSeed?: number) => void} */
  function make(shape, otherSeed) {
    const fields = [...document.querySelectorAll("#generators input")];
    const areValid = fields.every((field) => /** @type {HTMLInputElement} */ (field).reportValidity());
    if (areValid) dispatch(generate, shape, otherSeed);
  }
  /** @type {(name: "density" | "seed", label: string, max: number) => unknown} */
  const field = (
    name,
    label,
    max,
  ) => html`<label>${label} <input id=${name} type="number" min="0" max=${max} required
    .value=${live(recipe[name])} @input=${(/** @type {Event} */ event) => dispatch(typeRecipe, { [name]: textOf(event) })}
    @keydown=${(/** @type {KeyboardEvent} */ { key }) => key === "Enter" && make("random")}></label>`;
  return html`<div id="generators" class="tool">
    <div id="shapes" class="row" role="group" aria-label="Make a board">
      ${shapes(board.game).map((shape) => button(shape[0].toUpperCase() + shape.slice(1), () => make(shape, randomSeed())))}
    </div>
    <div class="row fields">${field("density", "Density %", 100)}${field("seed", "Seed", 2 ** 32 - 1)}</div>
  </div>`;
}

/** @param {PageStore} store */
export function editorPanel(store) {
  const { state, dispatch } = store;
  const { isOneRow } = factsOf(state.board);
  const views = Object.entries(VIEWS).filter(([id]) => offeredTools(state).some((tool) => tool.id === id));
  const choose = (/** @type {string} */ view) => dispatch(chooseView, view);
  const chosen = sceneOf(state).hidesAnswer ? HIDDEN : state.tool.id;
  function close() {
    dispatch(toggleEditing);
    document.getElementById("edit")?.focus();
  }
  return html`<section id="editor" class="tool" aria-labelledby="editor-title">
    <div class="row">
      <h2 id="editor-title">Edit</h2>
      ${menu({ id: "shown-while-editing", name: "What to show while editing", chosen, choose }, [...views, [HIDDEN, "Hide the answer"]])}
      ${button("Done", close, { id: "close-editor", kind: "primary" })}
    </div>
    ${brushes(store)}${challengePanel(store)}
    <div class="row fields">
      ${isOneRow ? nothing : sizeField(store, "rows", "Rows")}${sizeField(store, "cols", isOneRow ? "Cells" : "Columns")}
      ${button("Clear", () => dispatch(clear), { id: "clear" })}${button("Open…", chooseFile, { id: "open-board" })}
    </div>
    ${textBox(store)}${generators(store)}
  </section>`;
}
