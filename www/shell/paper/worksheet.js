// Worksheets and their answer key, as pages.

import { html, nothing } from "lit-html";
import { exercise, solutionOf, writeBoard } from "#wasm";
import { hasChoiceOfStart } from "../../engine/facts.js";
import { Run } from "../../engine/runs.js";
import { gameOf, games } from "../../games/game.js";
import { positionOf, symbolAt } from "../../model/boards.js";

/**
 * @import { Grid, Leg } from "#wasm"
 * @typedef {{ game: string, seed: number, boards: number, variants: number }} Plan
 * @typedef {ReturnType<typeof exercise> & { number: number }} Exercise
 */

/** So many fit on a page of A4 or of Letter. */
const BOARDS_A_PAGE = 4;

/** @type {Record<string, { task: string, step: string, rows: string[], blanks: string[], describe: (leg: Leg) => string }>} */
const WORDS = {
  ships: {
    task: "The second that crosses the edge counts. Launch the ringed ship, and write each flight in the table. Some columns may stay empty. Places are (row, column).",
    step: "Flight",
    rows: ["From", "To", "Seconds"],
    blanks: ["This game lasts ______ s.", "Extra: the longest game on this board lasts ______ s."],
    describe: (leg) =>
      `${leg.kind === "exit" ? "out" : `(${leg.toRow},${leg.toCol})`}\u00a0${leg.seconds}\u00a0s`,
  },
  marbles: {
    task: "A jump must land on an empty cell, and black marbles stay where they are. Write each move in the table. Some columns may stay empty.",
    step: "Move",
    rows: ["Step or jump", "To cell"],
    blanks: ["White stops in cell ______, because ________________________________________."],
    describe: (leg) => `${leg.kind}\u00a0${leg.toCol}`,
  },
};

/** @type {<Item>(count: number, make: (index: number) => Item) => Item[]} */
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

/** @type {(plan: Plan, variant: number) => Exercise[]} Both count from 1. */
const exercisesOf = ({ game, seed, boards }, variant) =>
  times(boards, (index) => ({ ...exercise(game, seed, variant, index + 1), number: index + 1 }));

/** @type {(exercise: Exercise, tiles: Record<string, string>) => unknown} */
function boardTable({ board, start }, tiles) {
  const { pieceNames } = gameOf(board);
  const isRinged = (/** @type {number} */ cell) => hasChoiceOfStart(board) && cell === start;
  /** @param {number} cell */
  const tile = (cell) => html`<td class=${isRinged(cell) ? "ringed" : nothing}
    ><img src=${tiles[symbolAt(board, cell)]} alt=${pieceNames[symbolAt(board, cell)]}></td>`;
  const rowLabel = (/** @type {number | ""} */ row) => (board.rows > 1 ? html`<th>${row}</th>` : nothing);
  return html`<table class="paper-board">
    <tr>${rowLabel("")}${times(board.cols, (col) => html`<th>${col}</th>`)}</tr>
    ${times(board.rows, (row) => html`<tr>${rowLabel(row)}${times(board.cols, (col) => tile(row * board.cols + col))}</tr>`)}
  </table>`;
}

/** @type {(exercise: Exercise, tiles: Record<string, string>) => unknown} */
function exerciseToSolve(exercise, tiles) {
  const { board, number, mostSteps } = exercise;
  const { step, rows, blanks } = WORDS[board.game];
  return html`<div class="exercise ${board.rows > 1 ? "" : "is-row"}">
    <b>${number}.</b>${boardTable(exercise, tiles)}
    <div>
      <table class="trace">
        <tr><th>${step}</th>${times(mostSteps, (index) => html`<th>${index + 1}</th>`)}</tr>
        ${rows.map((label) => html`<tr><th>${label}</th>${times(mostSteps, () => html`<td></td>`)}</tr>`)}
      </table>
      ${blanks.map((blank) => html`<p>${blank}</p>`)}
    </div>
  </div>`;
}

/** @type {(plan: Plan, tiles: Record<string, string>) => unknown[]} Each student's sheet begins a page. */
export function sheets(plan, tiles) {
  const { title, rule } = games[plan.game];
  return times(plan.variants, (index) => {
    const exercises = exercisesOf(plan, index + 1);
    return times(
      Math.ceil(plan.boards / BOARDS_A_PAGE),
      (page) => html`<div class="sheet">
        <div class="sheet-head">
          <b>${title}</b><span class="name-line">Name</span><small>Seed ${plan.seed}, variant ${index + 1}</small>
        </div>
        <p>${rule} ${WORDS[plan.game].task}</p>
        ${exercises.slice(page * BOARDS_A_PAGE, (page + 1) * BOARDS_A_PAGE).map((exercise) => exerciseToSolve(exercise, tiles))}
      </div>`,
    );
  });
}

/** @type {(board: Grid, run: Run) => [string, unknown]} The answers to an exercise's blanks. */
function answersOf(board, run) {
  const { answer, best } = solutionOf(board);
  if (!hasChoiceOfStart(board)) return [run.sentence(run.ends.length), html`<code>${answer}</code>`];
  const places = [...best].map((cell) => gameOf(board).nameCell(board, cell));
  return [`${run.length} s`, `Longest: ${answer} s from ${places.join(" or ")}`];
}

/** @param {Exercise} exercise */
function exerciseSolved({ board, start, number }) {
  const run = new Run(board, start);
  const { row, col } = positionOf(board, start);
  const steps = run.legs(0, run.ends.length).map(WORDS[board.game].describe);
  const [result, extra] = answersOf(board, run);
  return html`<tr>
    <th>${number}.</th>
    <td class="key-board" translate="no">${writeBoard(board, "rows")}</td>
    <td class="key-steps">${[hasChoiceOfStart(board) ? `(${row},${col})` : col, ...steps].join(" → ")}</td>
    <td class="key-result"><b>${result}</b><br><span>${extra}</span></td>
  </tr>`;
}

/** @param {Plan} plan */
export const answerKey = (plan) => html`<div class="sheet">
  <div class="sheet-head"><b>${games[plan.game].title}: answer key</b><small>Seed ${plan.seed}</small></div>
  ${times(
    plan.variants,
    (index) => html`<table class="key">
      <caption>Variant ${index + 1}</caption>
      ${exercisesOf(plan, index + 1).map(exerciseSolved)}
    </table>`,
  )}
</div>`;
