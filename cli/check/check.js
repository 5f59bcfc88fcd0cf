// `ships-and-marbles check`: judges programs on all cores, and prints what was found.

import { availableParallelism } from "node:os";
import { loadEngine } from "../../www/engine/load.js";
import { examineCommand, examineFile } from "./examine.js";
import { findPrograms } from "./files.js";
import { FORMATS, summary } from "./formats.js";
import { cleanUpOnExit } from "./leftovers.js";
import { printable } from "./printable.js";
import { progressBar } from "./progress.js";

/**
 * @import { CheckRequest } from "../arguments.js"
 * @import { Result } from "./examine.js"
 */

const MOST_NAMED = 5;

/**
 * Resolves to whether every program is right.
 * @param {CheckRequest} request
 */
export async function check({ paths, command, game, format }) {
  const { files, skipped } = findPrograms(paths);
  await loadEngine();
  cleanUpOnExit();
  const results = await runOnAllCores(
    command.length > 0
      ? [() => examineCommand(command, /** @type {string} */ (game))]
      : files.map((file) => () => examineFile(file, game)),
  );

  if (skipped.length > 0) {
    const names = skipped.slice(0, MOST_NAMED).map(printable).join(", ");
    const others = skipped.length > MOST_NAMED ? ` and ${skipped.length - MOST_NAMED} more` : "";
    console.error(`Skipped, as not Python, Java, C++ or JavaScript: ${names}${others}\n`);
  }
  console.log(FORMATS[format](results));
  // Standard output stays a pure table or array.
  if (results.length > 1) (format === "text" ? console.log : console.error)(`\n${summary(results)}`);
  return results.every(({ verdict }) => verdict === "right");
}

/** @param {(() => Promise<Result>)[]} jobs */
async function runOnAllCores(jobs) {
  /** @type {Result[]} */
  const results = [];
  const bar = progressBar(jobs.length);
  const waiting = jobs.entries();
  async function work() {
    for (const [index, job] of waiting) {
      results[index] = await job();
      bar.advance();
    }
  }
  await Promise.all(Array.from({ length: availableParallelism() }, work));
  bar.clear();
  return results;
}
