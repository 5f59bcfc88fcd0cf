// All starts at once: the heat map, the brute force and the race.

import { runOf } from "../../engine/runs.js";
import { gameOf } from "../../games/game.js";
import { memo } from "../../lib/memo.js";
import { grouped } from "../../lib/numbers.js";
import { isEmpty } from "../boards.js";
import { FROM_THE_TOP } from "../state.js";
import { clockOf, heatOf, paneOf, plainScene } from "./parts.js";

/**
 * @import { Solution } from "../../engine/solver.js"
 * @import { State } from "../state.js"
 * @import { Scene } from "./parts.js"
 */

/** With more cells, tries go by too fast to see, and playing each would only cost frames. */
const MOST_CELLS_WITH_TRIES_DRAWN = 10_000;
/** Each try takes one tick. The rest of the tick shows how it ended. */
const FLYING_PART_OF_A_TRY = 0.8;

/** For each try: the time at which it ends, and the best start once it has. */
const triesOf = memo((/** @type {Solution} */ { starts, durations }) => {
  let leader = starts[0];
  const leaders = starts.map((cell) => {
    if (durations[cell] > durations[leader]) leader = cell;
    return leader;
  });
  return { ends: starts.map((_, index) => index + 1), leaders };
});

/** @type {(state: State) => Scene} */
export function startsScene(state) {
  if (state.pins?.length === 2) return raceScene(state, state.pins);
  const scene = plainScene(state);
  const heat = heatOf(state);
  if (state.sweeps) return heat && state.solution?.isDone ? sweepScene(state, state.solution, scene) : scene;
  const panes = [{ ...scene.panes[0], heat }];
  const { pins, board } = state;
  if (!pins) return { ...scene, panes };
  return {
    ...scene,
    panes: [{ ...paneOf(state), heat, marks: pins.map((cell) => ({ cell, label: "A", colour: "preview" })) }],
    clock: clockOf(state),
    caption: pins.length ? "Now click its rival." : "Click the first ship of the race.",
    pick: (cell) => (isEmpty(board, cell) ? undefined : togglePin(state, cell)),
  };
}

/**
 * Pins a start for the race, or unpins it. The second pin starts the race.
 * @param {State} state
 * @param {number} cell
 * @returns {Partial<State>}
 */
export function togglePin(state, cell) {
  const before = state.pins ?? [];
  const pins = before.includes(cell) ? before.filter((pin) => pin !== cell) : [...before.slice(0, 1), cell];
  return { pins, sweeps: false, time: 0, motion: pins.length === 2 ? {} : null };
}

/** @type {(state: State, solution: Solution, plain: Scene) => Scene} */
function sweepScene(state, solution, plain) {
  const { board } = state;
  const { starts, durations } = solution;
  const { ends, leaders } = triesOf(solution);
  const tried = Math.min(Math.floor(state.time), starts.length);
  const name = (/** @type {number} */ cell) => gameOf(board).nameCell(board, cell);
  const leader = leaders[tried - 1];
  const lead = tried ? `${grouped(durations[leader])} s from ${name(leader)}` : "none";
  const pane = { ...paneOf(state), heat: { ...solution, end: starts[tried] ?? Infinity } };
  let caption = `All ${grouped(tried)} starts are tried. The best is ${lead}.`;
  if (tried < starts.length) {
    caption = `Trying ${name(starts[tried])}. Best so far: ${lead}.`;
    pane.best = tried ? [leader] : [];
    pane.run = board.cells.length <= MOST_CELLS_WITH_TRIES_DRAWN ? runOf(board, starts[tried]) : undefined;
    pane.time = Math.min((state.time - tried) / FLYING_PART_OF_A_TRY, 1) * durations[starts[tried]];
  }
  return {
    panes: [pane],
    clock: { length: starts.length, ends, unit: "starts", pace: 1 },
    caption,
    hidesAnswer: tried < starts.length,
    pick(cell) {
      const launch = plain.pick(cell, 0);
      return launch && { ...launch, sweeps: false };
    },
  };
}

/** @type {(state: State, pins: number[]) => Scene} */
function raceScene(state, pins) {
  const { board, time } = state;
  const runs = pins.map((cell) => runOf(board, cell));
  const names = pins.map((cell) => gameOf(board).nameCell(board, cell));
  const [winner, loser] = runs[0].length >= runs[1].length ? [0, 1] : [1, 0];
  const [long, short] = [runs[winner].length, runs[loser].length];
  let caption = `${names[0]} and ${names[1]} fly on one clock. The longer game wins.`;
  if (time >= short) caption = `${names[loser]} is out after ${grouped(short)} s. ${names[winner]} flies on.`;
  if (time >= long) {
    caption = `${names[winner]} wins: ${grouped(long)} s against ${grouped(short)} s.`;
    if (long === short) caption = `A tie: both last ${grouped(long)} s.`;
  }
  return {
    panes: runs.map((run, index) => ({
      ...paneOf(state, run),
      title: `${"AB"[index]} from ${names[index]}: ${run.playback.trace(time).tally}`,
    })),
    clock: clockOf(state, runs[winner]),
    caption,
    pick: (cell, pane) =>
      isEmpty(board, cell) ? undefined : { pins: pins.with(pane, cell), ...FROM_THE_TOP },
  };
}
