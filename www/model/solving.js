// Keeps the state's solution in step with its board.

import { solve, stopSolving } from "../engine/solver.js";
import { state, update, watch } from "./state.js";

/** While a larger board is being painted, solving waits for a pause, and leaves the cores to the brush. */
const SOLVED_AT_EVERY_EDIT = 10_000;
const PAUSE_MS = 150;

/** @type {ReturnType<typeof setTimeout> | undefined} */
let waiting;

export function startSolve() {
  clearTimeout(waiting);
  solve(state.board, (solution) => update({ solution, isSolveStopped: false }));
}

export function cancelSolve() {
  clearTimeout(waiting);
  stopSolving();
  update({ isSolveStopped: true });
}

export function solveEveryBoard() {
  let changedAt = -Infinity;
  watch((before) => {
    if (before.board === state.board) return;
    const isOneOfMany = performance.now() - changedAt < PAUSE_MS;
    changedAt = performance.now();
    if (state.board.cells.length <= SOLVED_AT_EVERY_EDIT) return startSolve();
    stopSolving();
    clearTimeout(waiting);
    waiting = setTimeout(startSolve, isOneOfMany ? PAUSE_MS : 0);
  });
}
