// The Predict tab.

import { html, nothing } from "lit-html";
import { freshQuestionBoard } from "#wasm";
import { gameOf } from "../../games/game.js";
import { button, choices } from "../../lib/controls.js";
import { randomSeed } from "../../lib/numbers.js";
import { openBoard } from "../../model/boards.js";
import { pick, sceneOf } from "../../model/scene.js";
import { askAgain, askedStep, NONE, QUESTIONS, questionOf } from "./scene.js";

/** @type {import("../../model/tool.js").Tool<import("./index.js").Predict>["render"]} */
export function predictPanel({ state, dispatch }, own) {
  const { verdict, reveal, retract } = sceneOf(state);
  const asked = questionOf(state, own);
  const step = asked === "next" ? askedStep(state, own) : undefined;
  const offered = gameOf(state.board).questions.map((value) => ({ value, label: QUESTIONS[value].label }));
  const ask = (/** @type {typeof asked} */ question) => dispatch(askAgain, { question });
  const goOn = () => dispatch(askAgain, { askedAt: step?.end });
  const another = () => dispatch(openBoard, freshQuestionBoard(state.board.game, randomSeed()));
  return html`${offered.length > 1 ? choices("Question", offered, asked, ask, "questions") : nothing}
    <p id="question">${QUESTIONS[asked].text}</p>
    <p id="verdict" class="verdict ${verdict?.isRight ? "good" : "wrong"}" .textContent=${verdict?.text ?? ""}></p>
    <div class="row">
      ${reveal && step && button("None: it leaves the board", () => dispatch(pick, NONE), { id: "guess-none" })}
      ${reveal && button("Show me", () => dispatch(reveal), { id: "show-me" })}
      ${retract && step && step.end < step.run.length ? button("And the next one?", goOn, { kind: "primary" }) : nothing}
      ${retract && button("Ask again", () => dispatch(retract), { id: "ask-again" })}
      ${button("Another board", another, { id: "another" })}
    </div>`;
}
