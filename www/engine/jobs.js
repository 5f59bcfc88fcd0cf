// Runs the engine's slow jobs in turns: in a worker or, where workers are forbidden, on the page.

import { nextTask } from "../lib/time.js";

/**
 * @import { Job } from "#wasm"
 * @typedef {typeof import("#wasm")} Engine
 * @typedef {{ [Name in keyof Engine]: Engine[Name] extends (...args: any) => Job ? Name : never }[keyof Engine]} JobName
 * @typedef {{ id: number, job?: JobName, args?: unknown[], isPaused?: boolean, isCancelled?: boolean }} Order
 * @typedef {{ id: number, found?: any, isDone: boolean, failure?: string }} Report
 * @typedef {{ id: number, handle: Job, isPaused: boolean, reportedAt: number }} Task
 */

/** Short enough to notice a new order within a frame. */
const TURN_MS = 12;
const REPORT_EVERY_MS = 250;

/**
 * Makes a function that takes orders. It owns each job's handle from the first order to the last report.
 * @param {Engine} engine
 * @param {(report: Report) => void} report
 * @returns {(order: Order) => void}
 */
export function takeOrders(engine, report) {
  /** @type {Map<number, Task>} In the order of their next turns. */
  const tasks = new Map();
  let isWorking = false;

  /** @param {Task} task */
  function takeTurn(task) {
    const { id, handle } = task;
    const end = performance.now() + TURN_MS;
    let isDone = false;
    tasks.delete(id);
    do isDone = handle.advance();
    while (!isDone && performance.now() < end);
    if (isDone || end > task.reportedAt + REPORT_EVERY_MS) {
      task.reportedAt = end;
      report({ id, found: handle.take(), isDone });
    }
    if (isDone) handle.free();
    else tasks.set(id, task);
  }

  /** @type {(id: number, work: () => void) => void} */
  function orReportFailure(id, work) {
    try {
      work();
    } catch (error) {
      report({ id, isDone: true, failure: /** @type {Error} */ (error).message });
    }
  }

  async function work() {
    isWorking = true;
    while (isWorking) {
      await nextTask();
      const task = [...tasks.values()].find(({ isPaused }) => !isPaused);
      if (task) orReportFailure(task.id, () => takeTurn(task));
      else isWorking = false;
    }
  }

  return ({ id, job, args = [], isPaused = false, isCancelled }) => {
    orReportFailure(id, () => {
      const begin = job && /** @type {(...args: unknown[]) => Job} */ (engine[job]);
      if (begin) tasks.set(id, { id, handle: begin(...args), isPaused, reportedAt: performance.now() });
    });
    const task = tasks.get(id);
    if (!task) return;
    task.isPaused = isPaused;
    if (isCancelled) {
      tasks.delete(id);
      task.handle.free();
    } else if (!isWorking) work();
  };
}
