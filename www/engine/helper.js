// One background thread, or the page's own thread where a host forbids workers.

import { takeJobs } from "./jobs.js";
import { loadEngine } from "./load.js";

/** @import { Job, Report } from "./jobs.js" */

/** @type {string | undefined} */
let workerAddress;

/**
 * @param {(report: Report) => void} onReport
 * @returns {{ give(job: Job): void, dismiss(): void }}
 */
export function hireHelper(onReport) {
  /** @type {Worker | undefined} */
  let worker;
  /** @type {((job: Job) => void) | undefined} */
  let take;
  /** @type {Job} */
  let latest = { kind: "stop" };

  function workHere() {
    worker?.terminate();
    take = takeJobs(onReport);
    take(latest);
  }

  loadEngine().then((module) => {
    try {
      // A classic worker from a blob is the only kind that starts from disk.
      workerAddress ??= URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" }));
      const thread = new Worker(workerAddress);
      worker = thread;
      thread.onmessage = ({ data }) => onReport(data);
      thread.onerror = (event) => {
        event.preventDefault();
        workHere();
      };
      thread.postMessage(module);
      take = (job) => thread.postMessage(job);
      take(latest);
    } catch {
      workHere();
    }
  });

  return {
    give(job) {
      latest = job;
      take?.(job);
    },
    dismiss() {
      this.give({ kind: "stop" });
      worker?.terminate();
    },
  };
}
