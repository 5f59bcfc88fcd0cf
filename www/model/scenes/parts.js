// What a scene is, and the parts that the tools' scenes share.

import { factsOf } from "../../engine/facts.js";
import { runOf } from "../../engine/runs.js";
import { gameOf } from "../../games/game.js";
import { isEmpty } from "../boards.js";
import { FROM_THE_TOP, REWOUND } from "../state.js";

/**
 * @import { Run } from "../../engine/runs.js"
 * @import { Board, State } from "../state.js"
 */

/**
 * One picture of the board.
 * @typedef {object} Pane
 * @property {Board} board
 * @property {Run} [run]
 * @property {number} time
 * @property {string} [title]
 * @property {ArrayLike<number> & Iterable<number>} best
 * @property {{ durations: Uint32Array, longest: number, end: number }} [heat] For the cells before `end`.
 * @property {{ cell: number, label: string, colour: "good" | "wrong" | "preview" }[]} marks
 * @property {boolean} [hidesNext] Whether to leave out what hints at the next step, or distracts from it.
 */

/**
 * @typedef {object} Clock
 * @property {number} length
 * @property {Uint32Array} ends The time at which each step ends.
 * @property {number} [stop] Where playing pauses by itself.
 * @property {string} unit
 * @property {number} pace
 */

/**
 * All that the page shows of a state. It depends on nothing else, so every moment can be reached directly.
 * @typedef {object} Scene
 * @property {Pane[]} panes
 * @property {Clock} clock
 * @property {string} caption
 * @property {boolean} [hidesAnswer]
 * @property {boolean} [previews] Whether pointing at a ship shows its chain.
 * @property {(cell: number, pane: number) => Partial<State> | undefined} pick What a click on a cell changes.
 */

const NO_STEPS = new Uint32Array();

/** The game that the state has chosen, if any. @param {State} state */
export function chosenRun({ board, start }, mistake = "") {
  const cell = factsOf(board.game).choosesStart ? start : 0;
  return cell === null ? undefined : runOf(board, cell, mistake);
}

/**
 * @param {State} state
 * @param {Run} [run]
 * @returns {Pane}
 */
export function paneOf({ board, time, solution }, run) {
  return { board, run, time, best: solution?.isDone ? solution.best : [], marks: [] };
}

/**
 * @param {State} state
 * @returns {Pane["heat"]}
 */
export const heatOf = ({ solution }) =>
  solution?.longest ? { durations: solution.durations, longest: solution.longest, end: Infinity } : undefined;

/**
 * @param {State} state
 * @param {Pick<Run, "length" | "ends">} [run]
 * @returns {Clock}
 */
export function clockOf({ board }, run) {
  const { unit, pace } = gameOf(board);
  return { length: run?.length ?? 0, ends: run?.ends ?? NO_STEPS, unit, pace };
}

/**
 * The sentence on the current step. The last step's comes together with the ending.
 * @param {State} state
 * @param {Run} [run]
 */
export function captionOf({ board, time, solution, isEditing }, run) {
  const game = gameOf(board);
  if (solution?.starts.length === 0) {
    return isEditing
      ? "No ships yet. Click or drag on the board to add some."
      : "No ships yet. Press Edit to add some.";
  }
  const step = run?.stepAt(time) ?? -1;
  if (isEditing && time === 0) return game.editHint;
  if (!run || step < 0) {
    const isChosen = run && factsOf(board.game).choosesStart;
    return isChosen ? `The ship at ${game.nameCell(board, run.start)} is ready to launch.` : game.prompt;
  }
  const steps = step === run.ends.length && step > 0 ? [step - 1, step] : [step];
  return steps.map((index) => run.playback.sentence(index)).join(" ");
}

/**
 * A click launches a ship. Where the start is fixed, it makes the next move.
 * @param {State} state
 * @param {number} length
 * @returns {Scene["pick"]}
 */
export function launcher({ board, time, motion }, length) {
  return (cell) => {
    if (factsOf(board.game).choosesStart)
      return isEmpty(board, cell) ? undefined : { start: cell, ...FROM_THE_TOP };
    const reached = motion?.to ?? time;
    return reached < length ? { motion: { to: Math.floor(reached) + 1 } } : REWOUND;
  };
}

/**
 * One game on one board.
 * @param {State} state
 * @returns {Scene}
 */
export function plainScene(state) {
  const run = chosenRun(state);
  const clock = clockOf(state, run);
  const pick = launcher(state, clock.length);
  return { panes: [paneOf(state, run)], clock, caption: captionOf(state, run), previews: true, pick };
}
