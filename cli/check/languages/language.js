// What the languages share: finding tools, and compiling.

import { fileURLToPath } from "node:url";
import which from "which";
import { PAGE } from "../../serve.js";
import { runLimited } from "../process.js";

/**
 * @typedef {object} Language
 * @property {string[]} extensions
 * @property {(text: string, entry: import("#wasm").Entry, folder: string) => Promise<string[]>} prepare
 *   Puts a copy of the program in the folder, and resolves to the command that runs it there under its driver.
 */

/** Its message is the reason. */
export class CannotRun extends Error {}

const COMPILER_LIMITS = { time: 60_000, memory: 2048 };
const EXCERPT = { lines: 8, width: 200 };

/** The path holds both here and in the bundle, because it starts from the page. @param {string} name */
export const driverPath = (name) => fileURLToPath(new URL(`../cli/drivers/${name}`, PAGE));

/**
 * The path of the first of these programs that is installed.
 * @param {string[]} names
 * @param {string} [otherwise]
 */
export function findTool(names, otherwise = `It needs ${names.join(" or ")}, which is not on PATH.`) {
  for (const name of names) {
    const path = which.sync(name, { nothrow: true });
    if (path) return path;
  }
  throw new CannotRun(otherwise);
}

/**
 * @param {string[]} command
 * @param {string} folder
 */
export async function compile(command, folder) {
  const { status, limit, stdout, stderr } = await runLimited(command, { folder, ...COMPILER_LIMITS });
  if (limit) throw new CannotRun(`The compiler went past its limit on ${limit}.`);
  if (status === 0) return;
  const messages = stderr + stdout;
  const firstError = Math.max(0, messages.search(/^.*\berror\b/m));
  throw new CannotRun(`It does not compile.\n${excerpt(messages.slice(firstError))}`);
}

/** The first lines of a tool's messages. @param {string} messages */
export const excerpt = (messages) =>
  messages
    .trim()
    .split("\n", EXCERPT.lines)
    .map((line) => line.slice(0, EXCERPT.width))
    .join("\n");
