// What the browser prints: the worksheets while their dialog is open, and else the current view or slide on one page.

import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { factsOf } from "../../engine/facts.js";
import { gameOf } from "../../games/game.js";
import { grouped } from "../../lib/numbers.js";
import { pause } from "../../model/player.js";
import { sceneOf } from "../../model/scene.js";
import { ownOf } from "../../model/tool.js";
import { stillPainter } from "../../stage/still.js";
import { programLengthOf, showsCode } from "../../tools/explain/index.js";
import { programOf } from "../../tools/explain/program.js";
import { QUESTIONS, questionOf } from "../../tools/predict/questions.js";
import { growthPlots } from "../../tools/starts/growth.js";
import { showsPlot } from "../../tools/starts/index.js";
import { codeBlock, contentOf, titled } from "../lessons/content.js";
import { slideOf } from "../lessons/presenting.js";
import { faultyFieldOf, worksheetPages } from "./dialog.js";
import { paletteOnPaper } from "./ink.js";

/** @import { PageState, PageStore } from "../state.js" */

/** In pixels: 300 to the inch across a page. */
const PICTURE_SIDE = 2200;
/** A longer row would push the picture off the page, and the picture shows where white stops. */
const LONGEST_ROW_PRINTED = 200;
/** About this many letters of a slide fill a line. */
const LINE_LENGTH = 60;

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
function picture(state) {
  const paint = stillPainter({ ...state, palette: paletteOnPaper("light") }, PICTURE_SIDE);
  return paint(state.time, true).canvas;
}

/** The board, its answer and the program on view, or else the plots. @param {PageState} state */
function figures(state) {
  if (showsPlot(state) && !state.isEditing) return growthPlots();
  const lines = showsCode(state) && !state.isEditing ? programOf(state, ownOf(state)).lines : [];
  const program = html`<div class="program" data-program=${programLengthOf(state) ?? nothing}>${codeBlock(lines.map(({ text }) => text).join("\n"))}</div>`;
  return html`${picture(state)}${answerLine(state)}${lines.length ? program : nothing}`;
}

/** @param {PageState} state */
function viewPage(state) {
  const { question, rule } = gameOf(state.board);
  // What follows the question mark tells where to click.
  const asked = state.tool.isQuestion && QUESTIONS[questionOf(state, ownOf(state))].text.replace(/\?.*/, "?");
  return html`<div class="sheet view">
    <div class="sheet-head"><b>${asked || question}</b></div>
    <p>${rule}</p>
    ${figures(state)}
  </div>`;
}

/** @type {(state: PageState, slide: import("../state.js").Slide) => unknown} */
function slidePage(state, slide) {
  const { lead, body } = contentOf(slide);
  const lines = slide.caption
    .split("\n")
    .reduce((sum, { length }) => sum + 1 + Math.floor(length / LINE_LENGTH), 0);
  return html`<div class="sheet view">
    <div class="words" style="--lines:${lines}"><p>${titled(lead)}</p>${body}</div>
    ${slide.link && (body.length ? picture(state) : figures(state))}
  </div>`;
}

/** @param {PageState} state */
function pagesOf(state) {
  if (state.dialog === "worksheet" && !faultyFieldOf(state)) return worksheetPages(state);
  const slide = slideOf(state);
  return slide ? slidePage(state, slide) : viewPage(state);
}

/** It is made only while the browser prints. @param {PageState} state */
export function paper(state) {
  if (!state.isPrinting) return nothing;
  return html`<div id="paper" class="paper">${guard([], () => pagesOf(state))}</div>`;
}

/** @param {PageStore} store */
export function followPrinting({ dispatch }) {
  addEventListener("beforeprint", () => dispatch((state) => ({ ...pause(state), isPrinting: true })));
  addEventListener("afterprint", () => dispatch({ isPrinting: false }));
}
