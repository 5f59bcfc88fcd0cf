// The brute force: every start is tried in turn, one in each tick of the clock.

import { runOf } from "../../engine/runs.js";
import { gameOf } from "../../games/game.js";
import { memo } from "../../lib/memo.js";
import { clamp, grouped } from "../../lib/numbers.js";
import { isEmpty } from "../../model/boards.js";
import { clockOf, paneOf, plainScene } from "../../model/plain-scene.js";
import { playFrom } from "../../model/player.js";
import { ownOf } from "../../model/tool.js";

/**
 * @import { Scene } from "../../model/scene.js"
 * @import { State } from "../../model/state.js"
 */

/**
 * @typedef {object} SweepMoment
 * @property {"prepare" | "copy" | "fly" | "score" | "answer"} stage
 * @property {number} tried How many starts have been scored.
 * @property {number} start The one that is being tried, or was last.
 * @property {import("../../engine/runs.js").Run} [run] Its game, once that has begun and if it is drawn.
 * @property {number} time In that game.
 * @property {number} [leader] The best start that has been scored.
 * @property {number} best Its seconds, or 0.
 */

/** With more cells, tries go by too fast to see, and playing each would only cost frames. */
const MOST_CELLS_WITH_TRIES_DRAWN = 10_000;
/** The parts of a try's tick at which it does each thing. Its game rests briefly at either end. */
const [BEGINS, TAKES_OFF, LANDS, SCORES] = [0.1, 0.15, 0.75, 0.85];

/** For each try: the time at which it ends, and the best start once it has. */
const triesOf = memo((/** @type {import("#wasm").Solution} */ { starts, durations }) => {
  let leader = starts[0];
  const leaders = starts.map((cell) => {
    if (durations[cell] > durations[leader]) leader = cell;
    return leader;
  });
  return { ends: starts.map((_, index) => index + 1), leaders };
});

/** @type {(state: State) => SweepMoment} Of a solved board. Between two tries, the earlier one is current. */
export const sweepMomentOf = memo(({ board, solution, time }) => {
  const { starts, durations } = solution;
  const index = clamp(Math.ceil(time) - 1, 0, starts.length - 1);
  const [start, part] = [starts[index], time - index];
  const isDrawn = board.cells.length <= MOST_CELLS_WITH_TRIES_DRAWN;
  const hasBegun = part >= (isDrawn ? BEGINS : SCORES);
  const tried = part >= SCORES ? index + 1 : index;
  const leader = triesOf(solution).leaders[tried - 1];

  /** @type {SweepMoment["stage"]} */
  let stage = hasBegun ? "fly" : "copy";
  if (part >= SCORES) stage = "score";
  if (time <= 0) stage = "prepare";
  if (time >= starts.length) stage = "answer";
  return {
    stage,
    tried,
    start,
    run: isDrawn && hasBegun ? runOf(board, start) : undefined,
    time: clamp((part - TAKES_OFF) / (LANDS - TAKES_OFF), 0, 1) * durations[start],
    leader,
    best: durations[leader] ?? 0,
  };
});

/** @type {(state: State, moment: SweepMoment) => string} */
function captionOf({ board, solution }, { stage, tried, start, leader, best }) {
  const name = (/** @type {number} */ cell) => gameOf(board).nameCell(board, cell);
  const lead = leader === undefined ? "none" : `${grouped(best)} s from ${name(leader)}`;
  if (stage === "prepare") return "Every ship is tried in turn, each on a fresh copy of the board.";
  if (stage === "answer") {
    return `${tried > 1 ? `All ${grouped(tried)} starts are` : "The only start is"} tried. The best is ${lead}.`;
  }
  const outcome = `${name(start)} lasts ${grouped(solution.durations[start])} s`;
  return `${stage === "score" ? outcome : `Trying ${name(start)}`}. Best so far: ${lead}.`;
}

/** @type {(state: State) => Scene} */
export function sweepScene(state) {
  const { board, solution } = state;
  const { starts, durations } = solution;
  /** @type {Scene["pick"]} */
  const pick = (cell) => (isEmpty(board, cell) ? undefined : playFrom(state, cell));
  if (!starts.length) return plainScene(state);
  if (!solution.answer) {
    return {
      panes: [paneOf(state)],
      clock: clockOf(state),
      caption: "The board is being solved first.",
      pick,
    };
  }
  const moment = sweepMomentOf(state);
  const { stage, tried, run, time, leader, best } = moment;
  const isOver = stage === "answer";
  const pane = {
    ...paneOf(state, isOver ? undefined : run),
    time,
    // Colours on the final scale would tell whether anything longer is to come.
    heat: { durations, longest: best || 1, end: starts[tried] ?? Infinity },
    ...(!isOver && { best: leader === undefined ? [] : [leader] }),
  };
  const { ends } = triesOf(solution);
  return {
    panes: [pane],
    clock: { length: starts.length, ends, unit: "starts", stepName: "start", pace: 1, isHectic: true },
    caption: captionOf(state, moment),
    hidesAnswer: !isOver,
    pick,
  };
}

/** A sweep goes on in any tool that can show one. @param {State} state */
export const keepSweep = (state) => ({ sweeps: ownOf(state).sweeps === true });
