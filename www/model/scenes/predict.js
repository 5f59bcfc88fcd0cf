// A question to the class. Until the guess, the scene holds nothing that gives the answer away.

import { trickyMoment } from "#wasm";
import { rankingOf } from "../../engine/ranking.js";
import { runOf } from "../../engine/runs.js";
import { gameOf } from "../../games/game.js";
import { memo } from "../../lib/memo.js";
import { counted, grouped } from "../../lib/numbers.js";
import { isEmpty } from "../boards.js";
import { FROM_THE_TOP } from "../state.js";
import { captionOf, chosenRun, clockOf, heatOf, paneOf } from "./parts.js";

/**
 * @import { Board, State } from "../state.js"
 * @import { Pane, Scene } from "./parts.js"
 * @typedef {"longest" | "next" | "stop"} Question
 * @typedef {{ isRight: boolean, text: string }} Verdict
 * @typedef {Scene & { verdict?: Verdict }} PredictScene
 */

/** The guess that no ship is hit. */
export const NONE = -1;

/** @type {Record<Question, { label: string, text: string }>} */
export const QUESTIONS = {
  longest: { label: "Longest start", text: "Which start lasts longest? Click that ship." },
  next: { label: "Next crash", text: "Which ship is hit next? Click it, or choose “None”." },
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
  const question = questionOf(state);
  /** @type {Scene} */
  const unanswered = {
    panes: [{ ...paneOf(state), best: [] }],
    clock: clockOf(state),
    caption:
      state.solution?.starts.length === 0 || state.isEditing ? captionOf(state) : QUESTIONS[question].text,
    hidesAnswer: true,
    pick: () => undefined,
  };
  return { longest, next, stop }[question](state, unanswered);
}

/** @type {(state: State, unanswered: Scene) => PredictScene} */
function longest(state, unanswered) {
  const { board, guess, solution } = state;
  if (guess === null) {
    return {
      ...unanswered,
      pick: (cell) => (isEmpty(board, cell) ? undefined : { guess: cell, ...FROM_THE_TOP }),
    };
  }
  const run = runOf(board, guess);
  const pane = { ...paneOf(state, run), heat: state.time >= run.length ? heatOf(state) : undefined };
  if (!solution?.isDone) return revealed(state, pane);
  const { best } = solution;
  const yours = `${name(board, guess)} lasts ${grouped(run.length)} s`;
  const isRight = run.length === solution.longest;
  const place = rankingOf(solution).placeOf(guess);
  const text = isRight
    ? `${yours}, the longest game${best.length > 1 ? `, tied with ${counted(best.length - 1, "other start")}` : ""}.`
    : `${yours}, ${grouped(solution.longest - run.length)} s short of ${name(board, best[0])}. ` +
      `It ranks ${grouped(place)} of ${grouped(solution.starts.length)}.`;
  return revealed(state, pane, { isRight, text });
}

/** @type {(state: State, unanswered: Scene) => PredictScene} */
function next(state, unanswered) {
  const { board, guess } = state;
  const asked = askedStep(state);
  if (!asked) return unanswered;
  const { run, step, begin, end } = asked;
  const [{ fromRow, fromCol, toRow, toCol }] = run.legs(step, step + 1);
  const pane = { ...paneOf(state, run), best: [] };
  if (guess === null) {
    return {
      ...unanswered,
      panes: [
        {
          ...pane,
          time: begin,
          marks: [{ cell: fromRow * board.cols + fromCol, label: "Flies next", colour: "preview" }],
        },
      ],
      pick(cell) {
        if (cell !== NONE && isEmpty(board, cell)) return undefined;
        return { guess: cell, start: run.start, askedAt: begin, time: begin, motion: {} };
      },
    };
  }
  const truth = step === run.ends.length - 1 ? NONE : toRow * board.cols + toCol;
  const isRight = guess === truth;
  const wasGone = !isRight && guess !== NONE && run.departures[guess] <= begin;
  const text = `${wasGone ? `The ship at ${name(board, guess)} has already left. ` : ""}${run.playback.sentence(step)}`;
  // The clock ends with this flight, and the best start stays hidden, so that more can be asked.
  const clock = clockOf(state, { length: end, ends: run.ends.subarray(0, step + 1) });
  return { ...revealed(state, pane, { isRight, text }, clock), hidesAnswer: true };
}

/** @type {(state: State, unanswered: Scene) => PredictScene} */
function stop(state, unanswered) {
  const { guess } = state;
  const run = chosenRun(state);
  if (guess === null || !run) return { ...unanswered, pick: (cell) => ({ guess: cell, ...FROM_THE_TOP }) };
  const moves = run.ends.length;
  const miss = guess - (run.legs(moves - 1, moves)[0]?.toCol ?? run.start);
  const by = miss
    ? `Your guess was ${counted(Math.abs(miss), "cell")} too ${miss > 0 ? "far" : "short"}. `
    : "";
  return revealed(state, paneOf(state, run), {
    isRight: miss === 0,
    text: by + run.playback.sentence(moves),
  });
}

/**
 * @param {State} state
 * @param {Pane} pane
 * @param {Verdict} [finding] Missing while the board is still being solved.
 * @returns {PredictScene}
 */
function revealed(state, pane, finding, clock = clockOf(state, pane.run)) {
  const verdict = finding && {
    ...finding,
    text: `${finding.isRight ? "Right!" : "Not quite."} ${finding.text}`,
  };
  const { guess } = state;
  if (guess !== null && guess !== NONE) {
    pane.marks = [
      { cell: guess, label: "Your guess", colour: verdict?.isRight === false ? "wrong" : "good" },
    ];
  }
  const caption = verdict && state.time >= clock.length ? verdict.text : captionOf(state, pane.run);
  return { panes: [pane], clock, caption, verdict, pick: () => undefined };
}

/**
 * @param {Board} board
 * @param {number} cell
 */
const name = (board, cell) => gameOf(board).nameCell(board, cell);
