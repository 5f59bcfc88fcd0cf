// Puts boards to a program, and passes on how it replies to each.

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { readDriverLine } from "#wasm";
import { CannotRun, excerpt } from "./languages/language.js";
import { MEMORY_MB, OUTPUT_MB, runLimited } from "./process.js";

/**
 * @import { Question, Reply } from "#wasm"
 * @import { Ending } from "./process.js"
 */

/**
 * Asks at least the first question, and goes on while it can and `record` returns true.
 * @typedef {(questions: Question[], record: (reply: Reply) => boolean) => Promise<void>} Runner
 */

/** The milliseconds in which a driver must load the program. */
const LOADING_TIME = 5000;
/** The milliseconds that a command gets to start, on top of each board's own. */
const STARTING_TIME = 1500;
const LONGEST_COMPLAINT = 200;

/**
 * A driver (see cli/drivers) calls the student's function on every board of `boards.txt` in one process.
 * @param {string[]} command
 * @param {string} folder
 * @returns {Runner}
 */
export function driverRunner(command, folder) {
  /** How loading reached a limit. It would do so again for every board. @type {Reply | undefined} */
  let loadFailure;
  return async (questions, record) => {
    loadFailure ??= await runDriver(command, folder, questions, record);
    if (loadFailure) record({ ...loadFailure, text: `${loadFailure.text}, before the function was called` });
  };
}

/**
 * Resolves to a failure only if it came before the first board.
 * @param {string[]} command
 * @param {string} folder
 * @param {Question[]} questions
 * @param {(reply: Reply) => boolean} record
 */
async function runDriver(command, folder, questions, record) {
  const lines = questions.map(({ rows }) => `${rows.length} ${rows[0].length} ${rows.join("")}\n`);
  writeFileSync(join(folder, "boards.txt"), lines.join(""));
  let isLoaded = false;
  let answered = 0;
  let isDone = false;
  let complaint = "";

  /** @param {string} line */
  function onLine(line) {
    const reply = readDriverLine(line);
    if (!reply) {
      complaint = complaintIn(line) ?? complaint;
      return undefined;
    }
    complaint = "";
    if (reply.kind === "start") isLoaded = true;
    else isDone = !record(reply) || ++answered === questions.length;
    return isDone ? "stop" : questions[answered].time;
  }

  const ending = await runLimited(command, { folder, time: LOADING_TIME, onLine });
  if (!isLoaded) {
    if (ending.limit) return failureOf(ending, LOADING_TIME, complaint);
    throw new CannotRun(`The program does not load.\n${excerpt(ending.stderr) || howItEnded(ending)}`);
  }
  if (!isDone) record(failureOf(ending, questions[answered].time, complaint));
  return undefined;
}

/**
 * A command is run once for each board, and its answer is the last line that it prints.
 * @param {string[]} command
 * @returns {Runner}
 */
export const commandRunner = (command) => async (questions, record) => {
  for (const question of questions) {
    const time = question.time + STARTING_TIME;
    const ending = await runLimited(command, { input: `${question.rows.join("\n")}\n`, time });
    const errors = ending.stderr.trim().split("\n");
    const reply =
      ending.status === 0 && !ending.limit
        ? {
            kind: /** @type {const} */ ("value"),
            text: ending.stdout.trim().split("\n").at(-1)?.trim() ?? "",
          }
        : failureOf(ending, time, errors.map(complaintIn).findLast(Boolean) ?? errors.at(-1) ?? "");
    if (!record(reply)) return;
  }
};

/** What a runtime says as it gives up, if this line holds it. @param {string} line */
function complaintIn(line) {
  const end = line.slice(-LONGEST_COMPLAINT);
  const isStackFrame = /^\s*(\d+: |at )/.test(line);
  if (isStackFrame) return undefined;
  if (/Assertion '.*(size|empty)\(\).*' failed/.test(end)) return "An index is out of range";
  return /Assertion|Error|Exception|panic|out of memory|overflow/.test(end) ? end.trim() : undefined;
}

/**
 * @param {Ending} ending
 * @param {number} time
 * @param {string} complaint
 * @returns {Reply}
 */
function failureOf(ending, time, complaint) {
  switch (ending.limit) {
    case "time":
      return { kind: "timeout", text: `no answer in ${(time / 1000).toFixed(1)} s` };
    case "output":
      return { kind: "timeout", text: `no answer in ${OUTPUT_MB} MB of output` };
    case "memory":
      return { kind: "crash", text: `out of memory, past ${MEMORY_MB} MB` };
    default:
      return { kind: "crash", text: complaint || howItEnded(ending) };
  }
}

/** @param {Ending} ending */
function howItEnded({ status, signal }) {
  if (signal === "SIGSEGV" || signal === "SIGBUS") return "Segmentation fault";
  return signal ? `ended by the signal ${signal}` : `exited with status ${status}`;
}
