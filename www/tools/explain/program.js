// The solution in the chosen language, and where it stands: in one game, or while every start is tried.

import { programs } from "#wasm";
import { memo } from "../../lib/memo.js";
import { positionOf } from "../../model/boards.js";
import { sweepMomentOf } from "../starts/sweep.js";
import { traceOf } from "./code.js";

/**
 * @import { State } from "../../model/state.js"
 * @import { Standing } from "./code.js"
 * @import { Explain } from "./index.js"
 */

export const programsOf = memo((/** @type {import("#wasm").Grid} */ board) => programs(board.game));

/** @type {(state: State, own: Explain) => import("#wasm").Program} */
export function programOf({ board }, { language }) {
  const all = programsOf(board);
  return all.find(({ id }) => id === language) ?? all[0];
}

/** @type {(values: Record<string, number>) => Standing["variables"]} */
const named = (values) => Object.entries(values).map(([name, value]) => ({ name, value: `${value}` }));

/** @type {(state: State) => Standing} The stages of a sweep have the names of the stops in `getMax`. */
function standingInSweep(state) {
  const { stage, start, best } = sweepMomentOf(state);
  const trace = stage === "fly" && traceOf(state);
  if (trace) return { stop: trace.stop, variables: [...trace.variables, ...named({ best })] };
  const { row: r, col: c } = positionOf(state.board, start);
  if (stage === "prepare" || stage === "answer") return { stop: stage, variables: named({ best }) };
  const seconds = state.solution.durations[start];
  return { stop: stage, variables: named(stage === "score" ? { r, c, seconds, best } : { r, c, best }) };
}

/** @type {(state: State, own: Explain) => Standing | undefined} */
export const standingOf = (state, { sweeps }) =>
  sweeps && state.solution.answer ? standingInSweep(state) : traceOf(state);
