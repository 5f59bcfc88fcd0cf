// Two starts on one clock.

import { runOf } from "../../engine/runs.js";
import { gameOf } from "../../games/game.js";
import { grouped } from "../../lib/numbers.js";
import { isEmpty } from "../../model/boards.js";
import { clockOf, heatOf, paneOf } from "../../model/plain-scene.js";
import { FROM_THE_TOP, REWOUND } from "../../model/state.js";
import { ownOf, withOwn } from "../../model/tool.js";

/**
 * @import { Scene } from "../../model/scene.js"
 * @import { Action, State } from "../../model/state.js"
 */

/** @type {Action<[cell: number]>} Pins a start for the race, or unpins it. The second pin starts the race. */
export function togglePin(state, cell) {
  /** @type {number[]} */
  const before = ownOf(state).pins;
  const pins = before.includes(cell) ? before.filter((pin) => pin !== cell) : [...before.slice(0, 1), cell];
  return { ...withOwn(state, { pins }), ...(pins.length === 2 ? FROM_THE_TOP : REWOUND) };
}

/** @type {(state: State, pins: number[]) => Scene} */
export const pinningScene = (state, pins) => ({
  panes: [
    {
      ...paneOf(state),
      heat: heatOf(state),
      marks: pins.map((cell) => ({ cell, label: "A", colour: "racerA" })),
    },
  ],
  clock: clockOf(state),
  caption: pins.length ? "Now click its rival." : "Click the first ship of the race.",
  pick: (cell) => (isEmpty(state.board, cell) ? undefined : togglePin(state, cell)),
});

/** @type {(state: State, pins: number[]) => Scene} */
export function raceScene(state, pins) {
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
      racer: index === 0 ? "A" : "B",
      title: `from ${names[index]}: ${run.tally(time)}`,
    })),
    clock: clockOf(state, runs[winner]),
    caption,
    pick: (cell, pane) =>
      isEmpty(board, cell)
        ? undefined
        : { ...withOwn(state, { pins: pins.with(pane, cell) }), ...FROM_THE_TOP },
  };
}
