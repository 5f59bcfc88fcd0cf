// The package and the crate.

import { execFileSync } from "node:child_process";
import * as engine from "#wasm";
import { ROOT } from "../scripts/run.js";
import { baselineOn, fastest, median, ms, seeded } from "./measure.js";

/**
 * @import { Row } from "./measure.js"
 * @typedef {typeof import("../www/package.js")} Package
 */

/** Where the baseline is quicker than this, reading the rows is most of our time, and it reads none. */
const SHORTEST_COUNTED_MS = 0.1;

/** @param {Package} api @returns {Generator<Row>} */
export function* solverRows({ getMax }) {
  const ratios = [];
  for (const { name, text } of [
    seeded("random", 20, 20, 50),
    seeded("random", 50, 50, 10),
    seeded("random", 50, 50, 50),
    seeded("random", 50, 50),
    seeded("random", 200, 200, 50),
    seeded("random", 200, 200),
    seeded("random", 500, 500, 5),
    seeded("inward", 50, 50),
    seeded("inward", 120, 120),
    seeded("facing row", 1, 5000),
    seeded("snake", 50, 50),
  ]) {
    const rows = text.split("\n");
    const { answer, time } = baselineOn(text);
    if (getMax(rows) !== answer) throw new Error(`The answers differ on ${name}.`);
    const ours = fastest(() => getMax(rows));
    const counts = time > SHORTEST_COUNTED_MS;
    if (counts) ratios.push(time / ours);
    yield {
      what: `getMax, ${name}`,
      value: ms(ours),
      against: `baseline ${ms(time)}`,
      ratio: time / ours,
      target: counts ? "≥ 2" : "",
    };
  }
  yield { what: "getMax, median of those with a target", value: "", ratio: median(ratios), target: "≥ 3" };
}

/** @param {Iterable<{ seconds: number }>} flights */
function secondsOf(flights) {
  let total = 0;
  for (const { seconds } of flights) total += seconds;
  return total;
}

/** The usual size, and ten times that on each side. @param {Package} api @returns {Generator<Row>} */
export function* featureRows({ flights }) {
  for (const side of [50, 500]) {
    const { name, text } = seeded("snake", side, side);
    const cargo = ["bench", "--quiet", "--locked", "--bench", "native"];
    const native = execFileSync("cargo", cargo, { cwd: ROOT, input: text, encoding: "utf8" })
      .split(" ")
      .map(Number);
    const { board } = engine.readBoard(text);
    const rows = text.split("\n");
    const literal = engine.writeBoard(board, "topcoder");
    /** @type {[string, () => unknown, number?][]} */
    const features = [
      ["read rows", () => engine.readBoard(text), native[0]],
      ["read a literal", () => engine.readBoard(literal)],
      ["iterate flights", () => secondsOf(flights(rows, 0, 0)), native[1]],
      ["pack a link", () => engine.packLink(board, ""), native[2]],
      ["solve", () => engine.getMax(text), native[3]],
    ];
    for (const [feature, work, crate] of features) {
      const time = fastest(work);
      const comparison = crate ? { against: `crate ${ms(crate)}`, ratio: crate / time } : {};
      yield { what: `wasm: ${feature}, ${name}`, value: ms(time), ...comparison };
    }
  }
}

/** The editor's search for the longest board, on the sizes that take longest. @returns {Generator<Row>} */
export function* searchRows() {
  const { text } = seeded("random", 50, 50);
  const solving = fastest(() => engine.getMax(text));
  for (const [rows, cols] of [
    [4, 4],
    [4, 5],
    [3, 6],
    [2, 10],
    [1, 20],
  ]) {
    const time = fastest(() => {
      const job = engine.searchingLongest(rows, cols);
      while (!job.advance());
      job.free();
    });
    const against = `50×50 ${ms(solving)}`;
    yield { what: `wasm: longest board of ${rows}×${cols}`, value: ms(time), against, ratio: solving / time };
  }
}
