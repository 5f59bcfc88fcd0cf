// Temporary folders and running programs, none of which may outlive the command.

import { mkdtempSync, rmSync } from "node:fs";
import { constants, tmpdir } from "node:os";
import { join } from "node:path";

/** @type {Set<() => void>} */
const cleanUps = new Set();

export function cleanUpOnExit() {
  process.on("exit", () => {
    // The latest first, so that a program has ended before its folder goes.
    for (const cleanUp of [...cleanUps].reverse()) cleanUp();
  });
  for (const signal of /** @type {const} */ (["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"])) {
    process.on(signal, () => process.exit(128 + constants.signals[signal]));
  }
}

/**
 * Does `work`, and then `cleanUp`, even if the command is interrupted.
 * @template Value
 * @param {() => void} cleanUp
 * @param {() => Promise<Value>} work
 */
export async function withCleanUp(cleanUp, work) {
  cleanUps.add(cleanUp);
  try {
    return await work();
  } finally {
    cleanUps.delete(cleanUp);
    cleanUp();
  }
}

/**
 * @template Value
 * @param {(folder: string) => Promise<Value>} work
 */
export function inTemporaryFolder(work) {
  const folder = mkdtempSync(join(tmpdir(), "ships-and-marbles-"));
  function remove() {
    try {
      rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
    } catch {
      // One program that locks its folder must not cost the class its results.
      console.error(`The temporary folder ${folder} could not be removed.`);
    }
  }
  return withCleanUp(remove, () => work(folder));
}
