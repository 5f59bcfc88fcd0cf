// Predict: a question to the class, which is answered on the board or with a number.

import { gameOf } from "../../games/game.js";
import { placeInLink } from "../../model/link.js";
import { answering, predictPanel } from "./panel.js";
import { askedStep, questionOf } from "./questions.js";
import { predictScene } from "./scene.js";

/**
 * @typedef {object} Predict
 * @property {import("./questions.js").Question | null} question The one that was last chosen, in either game.
 * @property {number} askedAt The time in the game at which "which ship is next" is asked.
 * @property {number | null} guess A cell, a number of seconds, or one of the special guesses in questions.js.
 * @property {string} typed The seconds, as far as they are typed.
 */

/** @type {import("../../model/tool.js").Tool<Predict>} */
export const predict = {
  id: "predict",
  title: "Predict",
  initial: { question: null, askedAt: 0, guess: null, typed: "" },
  isQuestion: true,
  atRest: ({ question }) => ({ ...predict.initial, question }),
  enter: ({ time }) => ({ askedAt: time }),
  scene: predictScene,
  render: predictPanel,
  renderInEmbed: answering,
  linkKeys: ["ask"],
  readLink({ board, time, oneOf }) {
    const question = oneOf("ask", gameOf(board).questions);
    return { own: { question, askedAt: time }, view: { time: 0 } };
  },
  // The guess is left out, so that a question opens unspoiled.
  writeLink(state, own) {
    const ask = questionOf(state, own);
    const asked = ask === "next" || ask === "seconds" ? askedStep(state, own) : undefined;
    return {
      start: asked && placeInLink(state.board, asked.run.start),
      t: ask === "next" && asked?.begin,
      ask,
    };
  },
  survivesReload: ["guess"],
};
