// The slow work. It runs in a worker or, where workers are forbidden, in slices on the page.

import { Solving, shrunk } from "#wasm";
import { nextTask } from "../lib/time.js";

/**
 * @typedef {import("#wasm").Board} Board
 * @typedef {{ kind: "solve", id: number, board: Board, index: number, count: number }} SolveJob
 * @typedef {{ kind: "shrink", id: number, board: Board, mistake: string }} ShrinkJob
 * @typedef {SolveJob | ShrinkJob | { kind: "stop" }} Job
 * @typedef {{ id: number, found?: Uint32Array, board?: Board }} Report
 */

/** Short enough to notice a newer job within a frame. */
const SLICE_MS = 12;
const FLIGHTS_BETWEEN_LOOKS_AT_THE_CLOCK = 200_000;
const REPORT_EVERY_MS = 250;

/**
 * Makes a function that takes jobs. Each job ends the one before it.
 * @param {(report: Report) => void} report
 */
export function takeJobs(report) {
  /** @type {Job | undefined} */
  let current;

  /** @param {SolveJob} job */
  async function solve(job) {
    const solving = new Solving(job.board, job.index, job.count);
    let reportedAt = performance.now();
    while (current === job && !solving.isDone) {
      const sliceEnd = performance.now() + SLICE_MS;
      do solving.advance(FLIGHTS_BETWEEN_LOOKS_AT_THE_CLOCK);
      while (!solving.isDone && performance.now() < sliceEnd);
      if (solving.isDone || sliceEnd > reportedAt + REPORT_EVERY_MS) {
        report({ id: job.id, found: solving.take() });
        reportedAt = sliceEnd;
      }
      await nextTask();
    }
    solving.free();
  }

  return (/** @type {Job} */ job) => {
    current = job;
    if (job.kind === "solve") solve(job);
    if (job.kind === "shrink") report({ id: job.id, board: shrunk(job.board, job.mistake) });
  };
}
