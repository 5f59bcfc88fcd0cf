// Spreads a solve over the machine's cores, and gathers what comes back.

import { Analysis, starts } from "#wasm";
import { factsOf } from "./facts.js";
import { hireHelper } from "./helper.js";

/** @import { Board } from "#wasm" */

/**
 * What is known of a board's answer.
 * @typedef {object} Solution
 * @property {Board} board
 * @property {Analysis} analysis Valid until another board is solved.
 * @property {Uint32Array} starts
 * @property {number} settled How many of the starts are known.
 * @property {boolean} isDone
 * @property {string} answer Empty until it is done, and on a board without a start.
 * @property {number} longest
 * @property {Uint32Array} durations
 * @property {Uint32Array} best
 */

/** Below this, one worker is done before a second has started. */
const STARTS_WORTH_SHARING = 4000;
const MOST_WORKERS = 16;

/** @type {ReturnType<typeof hireHelper>[]} */
const helpers = [];
let currentId = 0;
/** @type {Analysis | undefined} */
let currentAnalysis;
/** @type {(found: Uint32Array) => void} */
let gather;

/**
 * Ends the solve that is under way, and reports on `board`: at once, and whenever more is known.
 * @param {Board} board
 * @param {(solution: Solution) => void} report
 */
export function solve(board, report) {
  stopSolving();
  currentAnalysis?.free();
  const analysis = new Analysis(board);
  currentAnalysis = analysis;
  const cells = starts(board);

  /** @param {number} settled */
  function publish(settled) {
    const isDone = settled === cells.length;
    gather = (found) => publish(settled + analysis.add(found));
    report({
      board,
      analysis,
      starts: cells,
      settled,
      isDone,
      answer: isDone && settled > 0 ? analysis.result("") : "",
      longest: analysis.longest(),
      durations: analysis.durations(),
      best: analysis.bestStarts(),
    });
  }

  if (cells.length === 0 || !factsOf(board.game).choosesStart) return publish(cells.length);
  const cores = Math.min(navigator.hardwareConcurrency || 2, MOST_WORKERS);
  const count = cells.length < STARTS_WORTH_SHARING ? 1 : cores;
  publish(0);
  for (let index = 0; index < count; index++) {
    helpers[index] ??= hireHelper(({ id, found }) => id === currentId && found && gather(found));
    helpers[index].give({ kind: "solve", id: currentId, board, index, count });
  }
}

/** Reports that are still on their way are dropped. */
export function stopSolving() {
  currentId++;
  for (const helper of helpers) helper.give({ kind: "stop" });
}
