// The background threads, which all the viewers of a page share.

import * as engine from "#wasm";
import { takeOrders } from "./jobs.js";

/**
 * @import { JobName, Order, Report } from "./jobs.js"
 * @typedef {{ setPaused(isPaused: boolean): void, cancel(): void }} Ticket
 * @typedef {{ size: number, start(job: JobName, args: unknown[], onReport: (report: Report) => void): Ticket }} Pool
 */

const MOST_THREADS = 16;

/**
 * A worker, or the page's own thread where a host forbids workers.
 * @param {WebAssembly.Module} module
 * @param {string} script
 */
function startThread(module, script) {
  /** @type {Map<number, { order: Order, onReport: (report: Report) => void }>} */
  const open = new Map();
  /** A cancelled job's reports may still be on their way. @param {Report} report */
  function deliver(report) {
    const onReport = open.get(report.id)?.onReport;
    if (report.isDone) open.delete(report.id);
    onReport?.(report);
  }
  function workHere() {
    // Reports come in a task of their own, as a worker's do.
    thread.send = takeOrders(engine, (report) => queueMicrotask(() => deliver(report)));
    for (const { order } of open.values()) thread.send(order);
  }
  const thread = { open, send: (/** @type {Order} */ _order) => {} };
  try {
    const worker = new Worker(script);
    worker.onmessage = ({ data }) => deliver(data);
    worker.onerror = (event) => {
      event.preventDefault();
      worker.terminate();
      workHere();
    };
    worker.postMessage(module);
    thread.send = (order) => worker.postMessage(order);
  } catch {
    workHere();
  }
  return thread;
}

/**
 * Threads start when they are first needed.
 * @param {WebAssembly.Module} module
 * @returns {Pool}
 */
export function createPool(module) {
  const size = Math.min(navigator.hardwareConcurrency || 2, MOST_THREADS);
  // A classic worker from a blob is the only kind that starts from disk.
  const script = URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" }));
  /** @type {ReturnType<typeof startThread>[]} */
  const threads = [];
  let lastId = 0;

  return {
    size,
    start(job, args, onReport) {
      const areAllBusy = threads.every(({ open }) => open.size > 0);
      if (areAllBusy && threads.length < size) threads.push(startThread(module, script));
      const [thread] = threads.toSorted((one, other) => one.open.size - other.open.size);
      const id = ++lastId;
      thread.open.set(id, { order: { id, job, args }, onReport });
      thread.send({ id, job, args });
      return {
        setPaused: (isPaused) => thread.send({ id, isPaused }),
        cancel: () => thread.open.delete(id) && thread.send({ id, isCancelled: true }),
      };
    },
  };
}
