// Background work is a function of the state too: a job runs while the state wants it, and no longer.

import { withScores } from "#wasm";
import { isAlike } from "../lib/memo.js";
import { ownOf } from "./tool.js";

/**
 * @import { Pool, Ticket } from "../engine/pool.js"
 * @import { Action, State, Store } from "./state.js"
 */

/**
 * @typedef {object} Work
 * @property {import("../engine/jobs.js").JobName} job The engine's function that begins it.
 * @property {unknown[]} args
 * @property {Action<[found: any, isDone: boolean]>} report
 * @property {boolean} [isPaused]
 * @property {number} [delay] The milliseconds for which it must be wanted before it begins.
 */

/** Below this, one thread is done before a second has started. */
const STARTS_WORTH_SHARING = 4000;
/** While a board is being painted, solving waits for a pause, and leaves the cores to the brush. */
const PAINTING_PAUSE_MS = 150;

/** @type {(state: State, threads: number) => Work[]} */
function solvingOf({ board, solution, isSolvePaused, isEditing, gesture }, threads) {
  if (solution.isDone) return [];
  const count = solution.starts.length < STARTS_WORTH_SHARING ? 1 : threads;
  return Array.from({ length: count }, (_, index) => ({
    job: "solving",
    args: [board, index, count],
    report: (state, found) => ({ solution: withScores(state.solution, found) }),
    isPaused: isSolvePaused,
    delay: isEditing && gesture !== null ? PAINTING_PAUSE_MS : 0,
  }));
}

/**
 * Keeps the pool's jobs in step with the solve, the open tool's work, and any `more`.
 * @param {Store} store
 * @param {{ pool: Pool, signal?: AbortSignal, more?: (state: any) => Work[] }} options
 */
export function runWork(store, { pool, signal, more }) {
  /** @type {Set<{ work: Work, ticket?: Ticket, timer?: ReturnType<typeof setTimeout> }>} */
  const tasks = new Set();

  /** @param {Work} work */
  function begin(work) {
    /** @type {Parameters<typeof tasks.add>[0]} */
    const task = { work };
    function start() {
      task.ticket = pool.start(work.job, work.args, ({ found, isDone, failure }) =>
        failure ? store.dispatch({ refusal: failure }) : store.dispatch(task.work.report, found, isDone),
      );
      if (task.work.isPaused) task.ticket.setPaused(true);
    }
    tasks.add(task);
    if (work.delay) task.timer = setTimeout(start, work.delay);
    else start();
  }

  /** @param {Work[]} wanted */
  function keepOnly(wanted) {
    const fresh = new Set(wanted);
    for (const task of tasks) {
      const work = wanted.find(({ job, args }) => job === task.work.job && isAlike(args, task.work.args));
      if (work) {
        if (work.isPaused !== task.work.isPaused) task.ticket?.setPaused(work.isPaused ?? false);
        task.work = work;
        fresh.delete(work);
      } else {
        clearTimeout(task.timer);
        task.ticket?.cancel();
        tasks.delete(task);
      }
    }
    fresh.forEach(begin);
  }

  /** @param {State} state */
  const follow = (state) =>
    keepOnly([
      ...solvingOf(state, pool.size),
      ...(state.tool.work?.(state, ownOf(state)) ?? []),
      ...(more?.(state) ?? []),
    ]);
  store.watch(follow, signal);
  signal?.addEventListener("abort", () => keepOnly([]));
  follow(store.state);
}
