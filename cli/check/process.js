// Runs a program within limits on time, memory and output.

import { spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { setTimeout as delay } from "node:timers/promises";
import { FAMILY_VARIABLE, Family } from "./family.js";
import { withCleanUp } from "./leftovers.js";

/**
 * @typedef {object} Options
 * @property {string} [folder]
 * @property {string} [input]
 * @property {number} time The milliseconds allowed.
 * @property {number} [memory] The megabytes allowed.
 * @property {(line: string) => number | "stop" | undefined} [onLine] Hears standard error, and may give
 *   a new allowance of time. With it, standard output is thrown away.
 */

/**
 * @typedef {object} Ending
 * @property {"time" | "memory" | "output"} [limit] The one that ended the program.
 * @property {number | null} status
 * @property {string | null} signal
 * @property {string} stdout
 * @property {string} stderr
 */

export const MEMORY_MB = 512;
export const OUTPUT_MB = 64;
const MEGABYTE = 2 ** 20;
/** How much of the end of a stream is kept, in characters. */
const KEPT = 2 ** 16;
const POLL_MS = 50;
/** Where only the wall clock can be read, the limit leaves room for other programs. */
const WALL_CLOCK_SHARE = 1 / 3;

/** The system enforces these even if the command is killed: no core files, no huge files, and an end. */
const SYSTEM_LIMITS = '{ ulimit -c 0; ulimit -f 262144; ulimit -t 300; } 2>/dev/null; exec "$@"';
const LAUNCHER = process.platform === "win32" ? [] : ["/bin/sh", "-c", SYSTEM_LIMITS, "sh"];

/**
 * @param {string[]} command
 * @param {Options} options
 * @returns {Promise<Ending>}
 */
export async function runLimited(command, { folder, input, time, memory = MEMORY_MB, onLine }) {
  const [program, ...args] = [...LAUNCHER, ...command];
  const mark = randomUUID();
  const child = spawn(program, args, {
    cwd: folder,
    env: { ...process.env, [FAMILY_VARIABLE]: mark },
    stdio: ["pipe", onLine ? "ignore" : "pipe", "pipe"],
    detached: process.platform !== "win32",
  });
  await once(child, "spawn");
  const [exited, closed] = [once(child, "exit"), once(child, "close")];
  const family = new Family(child, mark);
  const clock = new Clock(time);
  /** @type {Ending} */
  const ending = { status: null, signal: null, stdout: "", stderr: "" };
  let isStopped = false;
  /** @param {Ending["limit"]} [limit] */
  function stop(limit) {
    if (isStopped) return;
    isStopped = true;
    ending.limit = limit;
    family.end();
  }

  // A program need not read its input.
  child.stdin?.on("error", () => {}).end(input);
  let printed = 0;
  for (const name of /** @type {const} */ (["stdout", "stderr"])) {
    child[name]?.setEncoding("utf8").on("data", (text) => {
      ending[name] = (ending[name] + text).slice(-KEPT);
      printed += text.length;
      if (printed > OUTPUT_MB * MEGABYTE) stop("output");
    });
  }
  const hear = lineSplitter((line) => {
    const next = isStopped ? undefined : onLine?.(line);
    if (next === "stop") stop();
    else if (next) clock.restart(next);
  });
  if (onLine) child.stderr?.on("data", hear);

  const watch = setInterval(() => {
    const members = family.members();
    if (members.reduce((total, member) => total + member.memory, 0) > memory * MEGABYTE) stop("memory");
    if (clock.runsOut(members)) stop("time");
  }, POLL_MS);
  [ending.status, ending.signal] = await withCleanUp(
    () => family.end(),
    () => exited,
  );
  clearInterval(watch);
  // A child that got away could hold the streams open for ever.
  await Promise.race([closed, delay(2000, undefined, { ref: false })]);
  child.stdout?.destroy();
  child.stderr?.destroy();
  return ending;
}

/** Counts the time in which a program computes or idles, but not that in which it waits for a busy processor. */
class Clock {
  #computed = 0;

  /** @param {number} allowance */
  constructor(allowance) {
    this.left = allowance;
  }

  /** @param {number} allowance */
  restart(allowance) {
    this.left = allowance;
  }

  /** Called at every poll. @param {import("./family.js").Member[]} members */
  runsOut(members) {
    const computed = members.reduce((total, member) => total + member.time, 0);
    if (members.length === 0) this.left -= POLL_MS * WALL_CLOCK_SHARE;
    // A runtime's own threads, which compile and collect garbage on other cores, are not held against it.
    else if (computed > this.#computed) this.left -= Math.min(computed - this.#computed, POLL_MS);
    else if (!members.some((member) => member.wantsProcessor())) this.left -= POLL_MS;
    this.#computed = computed;
    return this.left < 0;
  }
}

/** Unlike `readline`, it holds only the end of a line that never ends. @param {(line: string) => void} onLine */
function lineSplitter(onLine) {
  let partial = "";
  return (/** @type {string} */ text) => {
    const lines = (partial + text).split("\n");
    partial = (lines.pop() ?? "").slice(-KEPT);
    lines.forEach(onLine);
  };
}
