// A question to the class. Until the guess, the scene holds nothing that gives the answer away.

import { runOf } from "../../engine/runs.js";
import { gameOf } from "../../games/game.js";
import { counted, grouped } from "../../lib/numbers.js";
import { isEmpty } from "../../model/boards.js";
import { captionOf, chosenRun, clockOf, paneOf } from "../../model/plain-scene.js";
import { rankingOf } from "../../model/ranking.js";
import { FROM_THE_TOP } from "../../model/state.js";
import { ownOf, withOwn } from "../../model/tool.js";
import { askAgain, askedStep, NONE, QUESTIONS, questionOf, SHOW_ME } from "./questions.js";

/**
 * @import { Clock, Pane, Scene } from "../../model/scene.js"
 * @import { Action, State } from "../../model/state.js"
 * @import { Predict } from "./index.js"
 * @typedef {(state: State, own: Predict, unanswered: Scene) => Scene} Asking
 */

/** With more flights, a verdict does not add them up. */
const MOST_FLIGHTS_ADDED = 12;

/** @type {Action<[guess: number]>} */
export const guessing = (state, guess) => ({ ...withOwn(state, { guess }), ...FROM_THE_TOP });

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
      return canAsk && isChoice ? guessing(state, guess) : undefined;
    },
  };
  const scene = canAsk ? { longest, seconds, next, stop }[question](state, own, unanswered) : unanswered;
  const headline = canAsk ? QUESTIONS[question].headline : undefined;
  return own.guess === null
    ? { ...scene, headline, reveal: scene.pick(SHOW_ME, 0) }
    : { ...scene, headline, retract: askAgain(state) };
}

/** @type {Asking} */
function longest(state, own, unanswered) {
  const { board, solution } = state;
  if (own.guess === null) return unanswered;
  if (own.guess === SHOW_ME && !solution.isDone) {
    return {
      ...unanswered,
      caption: "The answer comes once every start has been tried.",
      pick: () => undefined,
    };
  }
  const guess = own.guess === SHOW_ME ? solution.best[0] : own.guess;
  const run = runOf(board, guess);
  const pane = paneOf(state, run);
  if (!solution.isDone) return revealed(state, pane, guess);
  const { best, starts } = solution;
  const { nameCell } = gameOf(board);
  const shortfall = solution.longest - run.length;
  const ties = best.length > 1 ? `, tied with ${counted(best.length - 1, "other start")}` : "";
  const standing = shortfall
    ? `${grouped(shortfall)} s less than ${nameCell(board, best[0])}. It ranks ${grouped(rankingOf(solution).placeOf(guess))} of ${grouped(starts.length)}`
    : `the longest game${ties}`;
  const text = `${nameCell(board, guess)} lasts ${grouped(run.length)} s, ${standing}.`;
  const scene = revealed(state, pane, guess, { isRight: shortfall === 0, text });
  // The verdict names the ship, and a ring or a tag would cover a flight's seconds.
  return scene.verdict ? { ...scene, panes: [pane] } : scene;
}

/** @type {Asking} */
function seconds(state, own, unanswered) {
  const run = askedStep(state, own)?.run;
  if (!run) return unanswered;
  const { guess } = own;
  if (guess === null) {
    const marks = [{ cell: run.start, label: "", colour: /** @type {const} */ ("preview") }];
    /** @type {Scene["pick"]} A click on another ship asks about that one. */
    const pick = (cell) =>
      cell < 0 ? guessing(state, cell) : isEmpty(state.board, cell) ? undefined : { start: cell };
    return { ...unanswered, panes: [{ ...unanswered.panes[0], marks }], pick };
  }
  const flights = run.legs(0, MOST_FLIGHTS_ADDED).map((leg) => grouped(leg.seconds));
  const sum = flights.length > 1 && flights.length === run.ends.length ? `${flights.join(" + ")} = ` : "";
  const isRight = guess === run.length || guess === SHOW_ME;
  const text = `The game lasts ${sum}${grouped(run.length)} s${isRight ? "" : `, not ${grouped(guess)}`}.`;
  const scene = revealed(state, { ...paneOf(state, run), best: [] }, NONE, { isRight, text });
  // The best start stays hidden, so that it can be asked next.
  return { ...scene, clock: { ...scene.clock, isSecret: !scene.verdict }, hidesAnswer: true };
}

/** @type {Asking} */
function next(state, own, unanswered) {
  const { board } = state;
  const asked = askedStep(state, own);
  if (!asked) return unanswered;
  const { run, step, begin, end } = asked;
  const [{ fromRow, fromCol, toRow, toCol, kind }] = run.legs(step, step + 1);
  const pane = { ...paneOf(state, run), best: [], hidesNext: state.time >= end };
  if (own.guess === null) {
    const cell = fromRow * board.cols + fromCol;
    return {
      ...unanswered,
      panes: [{ ...pane, time: begin, hidesNext: true, marks: [{ cell, label: "", colour: "preview" }] }],
      clock: { ...unanswered.clock, heldAt: begin },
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
