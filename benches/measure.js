// What the benchmarks share: seeded boards, timing, and the native baseline.

import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { generated, writeBoard } from "#wasm";
import { fail, output, ROOT } from "../scripts/run.js";

/**
 * A line of the table. `ratio` is always a quotient of two measurements of this run.
 * @typedef {{ what: string, value: string, against?: string, ratio?: number, target?: string }} Row
 */

const SEED = Number(process.env.SEED ?? 1);
const BASELINE = join(ROOT, "build/baseline");

/**
 * @param {string} shape
 * @param {number} rows
 * @param {number} cols
 */
export function seeded(shape, rows, cols, density = 100) {
  const text = writeBoard(generated("ships", shape, rows, cols, density, SEED), "rows");
  return { name: `${shape}${shape === "random" ? ` ${density}%` : ""} ${rows}×${cols}`, text };
}

/** @param {number} time In milliseconds. */
export const ms = (time) => `${time < 100 ? time.toPrecision(2) : Math.round(time)} ms`;

/**
 * @param {number[]} values
 * @param {number} part
 */
export const quantile = (values, part) =>
  values.toSorted((a, b) => a - b)[Math.floor(part * (values.length - 1))];

/** @param {number[]} values */
export function median(values) {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

/** The quickest call in 400 ms, as the baseline times itself. @param {() => unknown} work */
export function fastest(work) {
  let best = Infinity;
  for (const end = performance.now() + 400; performance.now() < end; ) {
    const began = performance.now();
    work();
    best = Math.min(best, performance.now() - began);
  }
  return best;
}

export function buildBaseline() {
  const command = [process.env.CXX ?? "c++", "-O2", "-std=c++17", "-o", BASELINE, "benches/baseline.cpp"];
  if (output(command) === undefined)
    fail("The baseline needs a C++ compiler. Install g++, or name one in CXX.");
}

/** @param {string} text */
export function baselineOn(text) {
  const [answer, time] = execFileSync(BASELINE, { input: text, encoding: "utf8" }).split(" ").map(Number);
  return { answer, time };
}
