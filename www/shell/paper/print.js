// What the browser prints: the worksheets while their dialog is open, and else the current view on one page.

import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { factsOf } from "../../engine/facts.js";
import { gameOf } from "../../games/game.js";
import { grouped } from "../../lib/numbers.js";
import { pause } from "../../model/player.js";
import { sceneOf } from "../../model/scene.js";
import { stillPainter } from "../../stage/still.js";
import { faultyFieldOf, worksheetPages } from "./dialog.js";
import { paletteOnPaper } from "./ink.js";

/** @import { PageState, PageStore } from "../state.js" */

/** In pixels: 300 to the inch across a page. */
const PICTURE_SIDE = 2200;
/** A longer row would push the picture off the page, and the picture shows where white stops. */
const LONGEST_ROW_PRINTED = 200;

/** @param {PageState} state */
function answerLine(state) {
  const { board, solution } = state;
  const { answer } = solution;
  if (!answer || answer.length > LONGEST_ROW_PRINTED || sceneOf(state).hidesAnswer) return nothing;
  const { answerLabel, unit } = gameOf(board);
  const result =
    factsOf(board).answerKind === "row" ? html`<code>${answer}</code>` : `${grouped(Number(answer))} ${unit}`;
  return html`<p>${answerLabel}: <b>${result}</b></p>`;
}

/** @param {PageState} state */
function viewPage(state) {
  const { question, rule } = gameOf(state.board);
  const paint = stillPainter({ ...state, palette: paletteOnPaper("light") }, PICTURE_SIDE);
  return html`<div class="sheet view">
    <div class="sheet-head"><b>${question}</b></div>
    <p>${rule}</p>
    ${paint(state.time, true).canvas}${answerLine(state)}
  </div>`;
}

/** It is made only while the browser prints. @param {PageState} state */
export function paper(state) {
  if (!state.isPrinting) return nothing;
  const isWorksheet = state.dialog === "worksheet" && !faultyFieldOf(state);
  return html`<div id="paper" class="paper">${guard([], () => (isWorksheet ? worksheetPages(state) : viewPage(state)))}</div>`;
}

/** @param {PageStore} store */
export function followPrinting({ dispatch }) {
  addEventListener("beforeprint", () => dispatch((state) => ({ ...pause(state), isPrinting: true })));
  addEventListener("afterprint", () => dispatch({ isPrinting: false }));
}
