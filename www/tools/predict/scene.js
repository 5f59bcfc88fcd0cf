// A question to the class. Until the guess, the scene holds nothing that gives the answer away.

import { trickyMoment } from "#wasm";
import { runOf } from "../../engine/runs.js";
import { gameOf } from "../../games/game.js";
import { memo } from "../../lib/memo.js";
import { counted, grouped } from "../../lib/numbers.js";
import { isEmpty } from "../../model/boards.js";
import { captionOf, chosenRun, clockOf, heatOf, paneOf } from "../../model/plain-scene.js";
import { rankingOf } from "../../model/ranking.js";
import { FROM_THE_TOP, REWOUND } from "../../model/state.js";
import { ownOf, withOwn } from "../../model/tool.js";

/**
 * @import { Clock, Pane, Scene } from "../../model/scene.js"
 * @import { Action, State } from "../../model/state.js"
 * @import { Predict } from "./index.js"
 * @typedef {"longest" | "next" | "stop"} Question
 * @typedef {(state: State, own: Predict, unanswered: Scene) => Scene} Asking
 */

/** The guess that no ship is hit. */
export const NONE = -1;
/** In place of a guess: the answer is simply shown. */
const SHOW_ME = -2;

/** @type {Record<Question, { label: string, text: string }>} */
export const QUESTIONS = {
  longest: { label: "Longest start", text: "Which start lasts longest? Click that ship." },
  next: { label: "Next hit", text: "Which ship does the ringed one hit next? Click it, or choose “None”." },
  stop: { label: "Last cell", text: "Where does the white marble stop? Click that cell." },
};

const trickyMomentOf = memo(trickyMoment);

/** @type {(state: State, own: Predict) => Question} */
export function questionOf({ board }, { question }) {
  const { questions } = gameOf(board);
  return question && questions.includes(question) ? question : questions[0];
}

/** @type {Action<[own?: Partial<Predict>]>} Takes the guess back. */
export const askAgain = (state, own) => ({ ...withOwn(state, { ...own, guess: null }), ...REWOUND });

/**
 * The game and the step that "which ship is next" is about.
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

/** @type {(state: State, own: Predict) => Scene} */
export function predictScene(state, own) {
  const { board, solution, isEditing } = state;
  const question = questionOf(state, own);
  const canAsk = solution.starts.length > 0 && !isEditing;
  /** @type {Scene} */
  const unanswered = {
    panes: [{ ...paneOf(state), best: [] }],
    clock: { ...clockOf(state), isSecret: true },
    caption: canAsk ? QUESTIONS[question].text : captionOf(state),
    hidesAnswer: true,
    pick(guess) {
      const isChoice = guess < 0 || question === "stop" || !isEmpty(board, guess);
      return canAsk && isChoice ? { ...withOwn(state, { guess }), ...FROM_THE_TOP } : undefined;
    },
  };
  const scene = canAsk ? { longest, next, stop }[question](state, own, unanswered) : unanswered;
  return own.guess === null
    ? { ...scene, reveal: scene.pick(SHOW_ME, 0) }
    : { ...scene, retract: askAgain(state) };
}

/** @type {Asking} */
function longest(state, own, unanswered) {
  const { board, solution } = state;
  const guess = own.guess === SHOW_ME ? solution.best[0] : own.guess;
  if (typeof guess !== "number") return unanswered;
  const run = runOf(board, guess);
  const pane = { ...paneOf(state, run), heat: state.time >= run.length ? heatOf(state) : undefined };
  if (!solution.isDone) return revealed(state, pane, guess);
  const { best, starts } = solution;
  const { nameCell } = gameOf(board);
  const shortfall = solution.longest - run.length;
  const ties = best.length > 1 ? `, tied with ${counted(best.length - 1, "other start")}` : "";
  const standing = shortfall
    ? `${grouped(shortfall)} s less than ${nameCell(board, best[0])}. It ranks ${grouped(rankingOf(solution).placeOf(guess))} of ${grouped(starts.length)}`
    : `the longest game${ties}`;
  const text = `${nameCell(board, guess)} lasts ${grouped(run.length)} s, ${standing}.`;
  return revealed(state, pane, guess, { isRight: shortfall === 0, text });
}

/** @type {Asking} */
function next(state, own, unanswered) {
  const { board } = state;
  const asked = askedStep(state, own);
  if (!asked) return unanswered;
  const { run, step, begin, end } = asked;
  const [{ fromRow, fromCol, toRow, toCol, kind }] = run.legs(step, step + 1);
  const pane = { ...paneOf(state, run), best: [] };
  if (own.guess === null) {
    const cell = fromRow * board.cols + fromCol;
    return {
      ...unanswered,
      panes: [{ ...pane, time: begin, hidesNext: true, marks: [{ cell, label: "", colour: "preview" }] }],
      pick: (guess) =>
        unanswered.pick(guess, 0) && {
          ...withOwn(state, { guess, askedAt: begin }),
          start: run.start,
          time: begin,
          motion: {},
        },
    };
  }
  const truth = kind === "exit" ? NONE : toRow * board.cols + toCol;
  const guess = own.guess === SHOW_ME ? truth : own.guess;
  const wasGone = guess !== NONE && run.departures[guess] <= begin;
  const gone = wasGone ? `The ship at ${gameOf(board).nameCell(board, guess)} has already left. ` : "";
  const verdict = { isRight: guess === truth, text: gone + run.sentence(step) };
  // The clock ends with this flight, and the best start stays hidden, so that more can be asked.
  const clock = clockOf(state, { length: end, ends: run.ends.subarray(0, step + 1) });
  return { ...revealed(state, pane, guess, verdict, clock), hidesAnswer: true };
}

/** @type {Asking} */
function stop(state, own, unanswered) {
  const run = chosenRun(state);
  if (own.guess === null || !run) return unanswered;
  const moves = run.ends.length;
  const truth = run.legs(moves - 1, moves)[0]?.toCol ?? run.start;
  const guess = own.guess === SHOW_ME ? truth : own.guess;
  const miss = guess - truth;
  const by = miss ? `That is ${counted(Math.abs(miss), "cell")} too ${miss > 0 ? "far" : "soon"}. ` : "";
  const verdict = { isRight: miss === 0, text: by + run.sentence(moves) };
  return revealed(state, paneOf(state, run), guess, verdict);
}

/**
 * @param {State} state
 * @param {Pane} pane
 * @param {number} guess
 * @param {Scene["verdict"]} [finding] Missing while the board is still being solved.
 * @param {Clock} clock
 * @returns {Scene}
 */
function revealed(state, pane, guess, finding, clock = clockOf(state, pane.run)) {
  const wasGuessed = ownOf(state).guess !== SHOW_ME;
  const praise = wasGuessed ? (finding?.isRight ? "Right! " : "Not quite. ") : "";
  // The class sees its guess played before it is told.
  const verdict =
    finding && state.time >= clock.length ? { ...finding, text: praise + finding.text } : undefined;
  const colour = verdict ? (verdict.isRight ? "good" : "wrong") : "preview";
  const label = wasGuessed ? "Your guess" : "Answer";
  return {
    panes: [
      {
        ...pane,
        best: verdict ? pane.best : [],
        marks: guess === NONE ? [] : [{ cell: guess, label, colour }],
      },
    ],
    hidesAnswer: !verdict,
    clock,
    caption: verdict?.text ?? captionOf(state, pane.run),
    verdict,
    pick: () => undefined,
  };
}
