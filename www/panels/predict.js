// The Predict tab.

import { freshQuestionBoard } from "#wasm";
import { gameOf } from "../games/game.js";
import { byId, element, onClick, set, setAttribute, setText } from "../lib/dom.js";
import { randomSeed } from "../lib/numbers.js";
import { changeBoard } from "../model/boards.js";
import { pick } from "../model/scene.js";
import { askedStep, NONE, QUESTIONS, questionOf, SHOW_ME, UNANSWERED } from "../model/scenes/predict.js";
import { state, update } from "../model/state.js";

export function mountPredict() {
  const [choices, question, verdict] = ["questions", "question", "verdict"].map(byId);
  const buttons = Object.entries(QUESTIONS).map(([value, { label }]) => {
    const onclick = () => update({ ...UNANSWERED, question: /** @type {keyof typeof QUESTIONS} */ (value) });
    return element("button", { value, onclick }, label);
  });
  choices.append(...buttons);
  const none = onClick("guess-none", () => pick(NONE));
  const showMe = onClick("show-me", () => pick(SHOW_ME));
  const again = onClick("ask-again", () => update(UNANSWERED));
  const onward = onClick("ask-onward", () => update({ ...UNANSWERED, askedAt: askedStep(state)?.end }));
  onClick("another", () => changeBoard(freshQuestionBoard(state.board.game, randomSeed())));

  return (/** @type {import("../model/scene.js").Scene} */ scene) => {
    const { questions } = gameOf(state.board);
    const asked = questionOf(state);
    const isOpen = state.guess === null;
    const step = asked === "next" ? askedStep(state) : undefined;
    set(choices, { hidden: questions.length < 2 });
    for (const button of buttons) {
      set(button, { hidden: !questions.some((known) => known === button.value) });
      setAttribute(button, "aria-pressed", button.value === asked);
    }
    setText(question, scene.question ?? "");
    setText(verdict, scene.verdict?.text ?? "");
    set(verdict, { className: scene.verdict?.isRight ? "verdict good" : "verdict wrong" });
    set(none, { hidden: !step || !isOpen });
    set(showMe, { hidden: !isOpen });
    set(again, { hidden: isOpen });
    set(onward, { hidden: isOpen || !step || step.end === step.run.length });
  };
}
