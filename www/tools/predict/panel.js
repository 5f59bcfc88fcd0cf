// The Predict tab.

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { freshQuestionBoard } from "#wasm";
import { gameOf } from "../../games/game.js";
import { button, choices } from "../../lib/controls.js";
import { textOf } from "../../lib/dom.js";
import { randomSeed } from "../../lib/numbers.js";
import { openBoard } from "../../model/boards.js";
import { pick, sceneOf } from "../../model/scene.js";
import { withOwn } from "../../model/tool.js";
import { askAgain, askedStep, NONE, QUESTIONS, questionOf, secondsIn } from "./questions.js";
import { guessing } from "./scene.js";

/** @typedef {import("../../model/tool.js").Tool<import("./index.js").Predict>["render"]} Panel */

/** @type {Panel} */
function secondsField({ dispatch }, { typed }) {
  const seconds = secondsIn(typed);
  const answer = () => seconds !== undefined && dispatch(guessing, seconds);
  /** @param {KeyboardEvent} event */
  function answerOnEnter(event) {
    if (event.key !== "Enter") return;
    // Otherwise the key would also press the button that takes over the focus.
    event.preventDefault();
    answer();
  }
  return html`<input id="seconds" type="text" inputmode="numeric" maxlength="20" autocomplete="off" aria-label="Seconds"
      placeholder="Seconds" .value=${live(typed)} @input=${(/** @type {Event} */ event) => dispatch(withOwn, { typed: textOf(event) })}
      @keydown=${answerOnEnter}>
    ${button("Answer", answer, { id: "answer-seconds", kind: "primary", isAvailable: seconds !== undefined })}
    ${typed.trim() && seconds === undefined ? html`<small role="status">Type a whole number.</small>` : nothing}`;
}

/** @type {Panel} What answers a question, besides a click on the board. */
export function answering(store, own) {
  const { state, dispatch } = store;
  const { reveal, retract } = sceneOf(state);
  const asked = questionOf(state, own);
  const step = asked === "next" ? askedStep(state, own) : undefined;
  const goOn = () => dispatch(askAgain, { askedAt: step?.end });
  return html`${reveal && asked === "seconds" ? secondsField(store, own) : nothing}
    ${reveal && step && button("None: it leaves the board", () => dispatch(pick, NONE), { id: "guess-none" })}
    ${reveal && button("Show me", () => dispatch(reveal), { id: "show-me" })}
    ${retract && step && step.end < step.run.length ? button("And the next one?", goOn, { kind: "primary" }) : nothing}
    ${retract && button("Ask again", () => dispatch(retract), { id: "ask-again" })}`;
}

/** @type {Panel} */
export function predictPanel(store, own) {
  const { state, dispatch } = store;
  const { verdict } = sceneOf(state);
  const asked = questionOf(state, own);
  const offered = gameOf(state.board).questions.map((value) => ({ value, label: QUESTIONS[value].label }));
  const ask = (/** @type {typeof asked} */ question) => dispatch(askAgain, { question });
  const another = () => dispatch(openBoard, freshQuestionBoard(state.board.game, randomSeed()));
  return html`${offered.length > 1 ? choices("Question", offered, asked, ask, "questions") : nothing}
    <p id="verdict" class="verdict ${verdict?.isRight ? "good" : "wrong"}" .textContent=${verdict?.text ?? ""}></p>
    <div class="row">${answering(store, own)}${button("Another board", another, { id: "another", kind: "link" })}</div>`;
}
