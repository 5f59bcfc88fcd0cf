// The answer card.

import { html, nothing } from "lit-html";
import { factsOf } from "../engine/facts.js";
import { gameOf } from "../games/game.js";
import { button } from "../lib/controls.js";
import { counted, grouped } from "../lib/numbers.js";
import { sceneOf } from "../model/scene.js";
import { goToCell, isCramped, watchBest } from "../stage/camera.js";

/**
 * @import { State, Store } from "../model/state.js"
 */

/** A longer row scrolls, so the keyboard must be able to reach it. */
const LONGEST_UNSCROLLED = 24;

/** The styles draw the commas, so that the text is the bare number, to copy or to compare. @param {string} number */
const inThousands = (number) =>
  grouped(Number(number))
    .split(",")
    .map((digits) => html`<span>${digits}</span>`);

/** Where a start may be hard to find, its coordinates go there. @param {Store} store */
function bestStartsOf({ state, dispatch }) {
  const { board, best } = state.solution;
  const [first, second] = [best[0], best[1]].map((cell) => {
    const name = gameOf(board).nameCell(board, cell);
    const go = () => dispatch(goToCell, cell);
    return isCramped(state)
      ? button(name, go, { kind: "place", title: "Show this start on the board" })
      : name;
  });
  if (best.length < 2) return best.length ? html`from ${first}` : "";
  return html`from ${first} and ${best.length === 2 ? second : counted(best.length - 1, "other")}`;
}

/** How the chosen start compares. @param {State} state */
function comparisonOf(state) {
  const { board, longest, best } = state.solution;
  const run = sceneOf(state).chosen;
  if (!best.length) return "";
  if (!run) return `★ marks the best start${best.length > 1 ? "s" : ""}.`;
  const yours = `From ${gameOf(board).nameCell(board, run.start)}: ${grouped(run.length)} s`;
  return run.length === longest
    ? `${yours}, the best there is.`
    : `${yours}; the best is ${grouped(longest)} s.`;
}

/** @param {State} state */
const claimOf = ({ claim, solution }) =>
  claim === solution.answer
    ? html`<span class="good">✓ Agrees with the answer that your text expects.</span>`
    : html`<span class="wrong">✗ Your text expects ${claim}, which differs.</span>`;

/** @param {Store} store */
function progress(store) {
  const { state, dispatch } = store;
  const { solution, isSolvePaused } = state;
  const done = solution.settled / solution.starts.length;
  const soFar = solution.longest
    ? html` Provisional best: ${grouped(solution.longest)} s ${bestStartsOf(store)}.`
    : "";
  const toggle = () => dispatch({ isSolvePaused: !isSolvePaused });
  return html`<div id="solving">
    <progress id="solve-progress" aria-label="Solving" value=${done}></progress>
    ${button(isSolvePaused ? "Resume solving" : "Pause solving", toggle, { id: "stop-solve" })}
    <p id="provisional">${isSolvePaused ? "Paused at" : "Solving:"} ${Math.floor(100 * done)}%.${soFar}</p>
  </div>`;
}

/** @type {(store: Store, aside?: unknown) => unknown} */
export function answerPanel(store, aside) {
  const { state, dispatch } = store;
  const { board, solution } = state;
  const { hidesAnswer, headline } = sceneOf(state);
  const game = gameOf(board);
  const answer = hidesAnswer ? "" : solution.answer;
  const isSolving = !hidesAnswer && !solution.isDone;
  const isRow = factsOf(board).answerKind === "row";
  const isLong = isRow && answer.length > LONGEST_UNSCROLLED;
  const unit = hidesAnswer ? "?" : !solution.starts.length ? "–" : answer && !isRow ? game.unit : "";
  /** @type {import("../lib/controls.js").ButtonOptions} */
  const playIt = {
    id: "play-best",
    kind: "link",
    isAvailable: !!answer || solution.best.length > 0,
  };
  return html`<section id="answer-card" class="${isRow ? "is-row" : ""} ${isLong ? "is-long" : ""} ${isSolving ? "is-solving" : ""} ${headline ? "is-unasked" : ""}"
    aria-labelledby="answer-label">
    <h2 id="answer-label">${game.answerLabel}</h2>
    <p id="result">
      <span id="answer" translate="no" tabindex=${isLong ? 0 : nothing}
        >${isRow || !answer ? answer : inThousands(answer)}</span>
      <span id="answer-unit">${unit}</span>
      <span id="best-starts">${hidesAnswer ? "to be found out" : answer && bestStartsOf(store)}</span>
    </p>
    ${hidesAnswer ? nothing : button("Play it", () => dispatch(watchBest), playIt)}${aside}
    <p id="comparison">${answer && comparisonOf(state)}</p>
    <p id="claim" role="status">${answer && state.claim && claimOf(state)}</p>
    ${isSolving ? progress(store) : nothing}
  </section>`;
}
