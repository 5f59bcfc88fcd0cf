// One game on one board, and the parts of it that the tools' scenes build on.

import { factsOf, hasChoiceOfStart } from "../engine/facts.js";
import { runOf } from "../engine/runs.js";
import { gameOf } from "../games/game.js";
import { isEmpty } from "./boards.js";
import { glideTo } from "./player.js";
import { FROM_THE_TOP, REWOUND } from "./state.js";

/**
 * @import { Run } from "../engine/runs.js"
 * @import { Clock, Pane, Scene } from "./scene.js"
 * @import { State } from "./state.js"
 */

const NO_STEPS = new Uint32Array();

/** @type {(state: State, mistake?: string) => Run | undefined} The game that the state has chosen, if any. */
export function chosenRun({ board, start }, mistake) {
  const cell = factsOf(board).fixedStart ?? start;
  return cell === null ? undefined : runOf(board, cell, mistake);
}

/** @type {(state: State, run?: Run) => Pane} */
export const paneOf = ({ board, time, solution }, run) => ({
  board,
  run,
  time,
  best: solution.isDone ? solution.best : [],
  marks: [],
});

/** @type {(state: State) => Pane["heat"]} */
export const heatOf = ({ solution: { durations, longest } }) =>
  longest ? { durations, longest, end: Infinity } : undefined;

/** @type {(state: State, run?: Pick<Run, "length" | "ends">) => Clock} */
export function clockOf({ board }, run) {
  const { unit, stepName, pace } = gameOf(board);
  return { length: run?.length ?? 0, ends: run?.ends ?? NO_STEPS, unit, stepName, pace };
}

/** @type {(state: State, run?: Run) => string} The sentence on the current step. The last one's comes with the ending. */
export function captionOf({ board, time, solution, isEditing }, run) {
  const game = gameOf(board);
  if (solution.starts.length === 0) {
    return `No ships yet. ${isEditing ? "Click or drag on the board" : "Press Edit"} to add some.`;
  }
  if (isEditing && time === 0) return game.editHint;
  const step = run?.stepAt(time) ?? -1;
  if (!run || step < 0) {
    const isChosen = run && hasChoiceOfStart(board);
    return isChosen ? `The ship at ${game.nameCell(board, run.start)} is ready to launch.` : game.prompt;
  }
  const steps = step === run.ends.length && step > 0 ? [step - 1, step] : [step];
  return steps.map((index) => run.sentence(index)).join(" ");
}

/** @type {(state: State, length: number) => Scene["pick"]} A click launches a ship, or else makes the next move. */
export const launcher = (state, length) => (cell) => {
  const { board, motion, time } = state;
  if (hasChoiceOfStart(board)) return isEmpty(board, cell) ? undefined : { start: cell, ...FROM_THE_TOP };
  const reached = motion?.to ?? time;
  return reached < length ? glideTo(state, Math.floor(reached) + 1) : REWOUND;
};

/** @type {(state: State) => Scene} */
export function plainScene(state) {
  const run = chosenRun(state);
  const clock = clockOf(state, run);
  const pick = launcher(state, clock.length);
  return {
    panes: [paneOf(state, run)],
    clock,
    caption: captionOf(state, run),
    pick,
    chosen: run,
    isFreePlay: true,
  };
}
