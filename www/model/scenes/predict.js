// A question to the class. Until the guess, the scene holds nothing that gives the answer away.

import { trickyMoment } from "#wasm";
import { rankingOf } from "../../engine/ranking.js";
import { runOf } from "../../engine/runs.js";
import { gameOf } from "../../games/game.js";
import { memo } from "../../lib/memo.js";
import { counted, grouped } from "../../lib/numbers.js";
import { isEmpty } from "../boards.js";
import { FROM_THE_TOP, REWOUND } from "../state.js";
import { captionOf, chosenRun, clockOf, heatOf, paneOf } from "./parts.js";

/**
 * @import { State } from "../state.js"
 * @import { Clock, Pane, Scene } from "./parts.js"
 * @typedef {"longest" | "next" | "stop"} Question
 * @typedef {{ isRight: boolean, text: string }} Verdict
 * @typedef {Scene & { question?: string, verdict?: Verdict }} PredictScene
 */

/** The guess that no ship is hit. */
export const NONE = -1;
/** In place of a guess: the answer is simply shown. */
export const SHOW_ME = -2;

/** Takes the guess back. */
export const UNANSWERED = { ...REWOUND, guess: null };

/** @type {Record<Question, { label: string, text: string }>} */
export const QUESTIONS = {
  longest: { label: "Longest start", text: "Which start lasts longest? Click that ship." },
  next: { label: "Next hit", text: "Which ship does the ringed one hit next? Click it, or choose “None”." },
  stop: { label: "Last cell", text: "Where does the white marble stop? Click that cell." },
};

const trickyMomentOf = memo(trickyMoment);

/** @param {State} state */
export const questionOf = ({ board, question }) => question || gameOf(board).questions[0];

/**
 * The game and the step that "which ship is next" is about.
 * @param {State} state
 */
export function askedStep({ board, start, askedAt }) {
  const [cell, time] = start === null ? trickyMomentOf(board) : [start, askedAt];
  if (cell === undefined) return undefined;
  const run = runOf(board, cell);
  // At the instant of a crash, the flight that ends is still the current one.
  const step = run.momentAt(Math.floor(time) + 0.5)?.step ?? 0;
  return { run, step, begin: run.ends[step - 1] ?? 0, end: run.ends[step] };
}

/** @type {(state: State) => PredictScene} */
export function predictScene(state) {
  const { board, solution, isEditing } = state;
  const question = questionOf(state);
  const canAsk = solution?.starts.length !== 0 && !isEditing;
  /** @type {Scene} */
  const unanswered = {
    panes: [{ ...paneOf(state), best: [] }],
    clock: clockOf(state),
    caption: canAsk ? QUESTIONS[question].text : captionOf(state),
    hidesAnswer: true,
    pick(guess) {
      const isChoice = guess < 0 || question === "stop" || !isEmpty(board, guess);
      return canAsk && isChoice ? { guess, ...FROM_THE_TOP } : undefined;
    },
  };
  const scene = isEditing ? unanswered : { longest, next, stop }[question](state, unanswered);
  return { ...scene, question: QUESTIONS[question].text };
}

/** @type {(state: State, unanswered: Scene) => PredictScene} */
function longest(state, unanswered) {
  const { board, solution } = state;
  const guess = state.guess === SHOW_ME ? solution?.best[0] : state.guess;
  if (typeof guess !== "number") return unanswered;
  const run = runOf(board, guess);
  const pane = { ...paneOf(state, run), heat: state.time >= run.length ? heatOf(state) : undefined };
  if (!solution?.isDone) return revealed(state, pane, guess);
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

/** @type {(state: State, unanswered: Scene) => PredictScene} */
function next(state, unanswered) {
  const { board } = state;
  const asked = askedStep(state);
  if (!asked) return unanswered;
  const { run, step, begin, end } = asked;
  const [{ fromRow, fromCol, toRow, toCol }] = run.legs(step, step + 1);
  const pane = { ...paneOf(state, run), best: [] };
  if (state.guess === null) {
    const cell = fromRow * board.cols + fromCol;
    return {
      ...unanswered,
      panes: [{ ...pane, time: begin, hidesNext: true, marks: [{ cell, label: "", colour: "preview" }] }],
      pick(guess) {
        const change = unanswered.pick(guess, 0);
        return change && { ...change, start: run.start, askedAt: begin, time: begin };
      },
    };
  }
  const truth = step === run.ends.length - 1 ? NONE : toRow * board.cols + toCol;
  const guess = state.guess === SHOW_ME ? truth : state.guess;
  const wasGone = guess !== NONE && run.departures[guess] <= begin;
  const gone = wasGone ? `The ship at ${gameOf(board).nameCell(board, guess)} has already left. ` : "";
  const verdict = { isRight: guess === truth, text: gone + run.playback.sentence(step) };
  // The clock ends with this flight, and the best start stays hidden, so that more can be asked.
  const clock = clockOf(state, { length: end, ends: run.ends.subarray(0, step + 1) });
  return { ...revealed(state, pane, guess, verdict, clock), hidesAnswer: true };
}

/** @type {(state: State, unanswered: Scene) => PredictScene} */
function stop(state, unanswered) {
  const run = chosenRun(state);
  if (state.guess === null || !run) return unanswered;
  const moves = run.ends.length;
  const truth = run.legs(moves - 1, moves)[0]?.toCol ?? run.start;
  const guess = state.guess === SHOW_ME ? truth : state.guess;
  const miss = guess - truth;
  const by = miss ? `That is ${counted(Math.abs(miss), "cell")} too ${miss > 0 ? "far" : "soon"}. ` : "";
  const verdict = { isRight: miss === 0, text: by + run.playback.sentence(moves) };
  return revealed(state, paneOf(state, run), guess, verdict);
}

/**
 * @param {State} state
 * @param {Pane} pane
 * @param {number} guess
 * @param {Verdict} [finding] Missing while the board is still being solved.
 * @param {Clock} clock
 * @returns {PredictScene}
 */
function revealed(state, pane, guess, finding, clock = clockOf(state, pane.run)) {
  const wasGuessed = state.guess !== SHOW_ME;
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
