// The questions that can be asked, and which of them a state is asking.

import { trickyMoment } from "#wasm";
import { runOf } from "../../engine/runs.js";
import { gameOf } from "../../games/game.js";
import { memo } from "../../lib/memo.js";
import { REWOUND } from "../../model/state.js";
import { withOwn } from "../../model/tool.js";

/**
 * @import { Action, State } from "../../model/state.js"
 * @import { Predict } from "./index.js"
 * @typedef {import("../../games/game.js").GameStyle["questions"][number]} Question
 */

/** The guess that no ship is hit. */
export const NONE = -1;
/** In place of a guess: the answer is simply shown. */
export const SHOW_ME = -2;

/** @type {Record<Question, { label: string, text: string, headline?: string }>} */
export const QUESTIONS = {
  longest: { label: "Longest start", text: "Which start lasts longest? Click that ship." },
  seconds: {
    label: "How many seconds?",
    text: "The ringed ship launches. How many seconds does the game last?",
    headline: "How long is this game?",
  },
  next: {
    label: "Next hit",
    text: "Which ship does the ringed one hit next? Click it, or choose “None”.",
    headline: "Which ship is hit next?",
  },
  stop: { label: "Last cell", text: "Where does the white marble stop? Click that cell." },
};

const trickyMomentOf = memo(trickyMoment);

/** @type {(state: State, own: Predict) => Question} */
export function questionOf({ board }, { question }) {
  const { questions } = gameOf(board);
  return question && questions.includes(question) ? question : questions[0];
}

/** @type {Action<[own?: Partial<Predict>]>} Takes the guess back. */
export const askAgain = (state, own) => ({
  ...withOwn(state, { ...own, guess: null, typed: "" }),
  ...REWOUND,
});

/**
 * The game that a question about one start is about, and the step that is next in it.
 * @param {State} state
 * @param {Predict} own
 */
export function askedStep({ board, start }, { askedAt }) {
  const [cell, time] = start === null ? trickyMomentOf(board) : [start, askedAt];
  if (cell === undefined) return undefined;
  const run = runOf(board, cell);
  // At the instant of a crash, the flight that ends is still the current one.
  const step = run.momentAt(Math.floor(time) + 0.5)?.step ?? 0;
  return { run, step, begin: run.ends[step - 1] ?? 0, end: run.ends[step] };
}

/** @type {(typed: string) => number | undefined} A whole number, with or without its unit. */
export function secondsIn(typed) {
  const digits = /^(\d{1,3}(?:,\d{3})+|\d+)\s*(?:s|secs?|seconds?)?\.?$/i.exec(
    typed.normalize("NFKC").trim(),
  )?.[1];
  return digits === undefined ? undefined : Number(digits.replaceAll(",", ""));
}
