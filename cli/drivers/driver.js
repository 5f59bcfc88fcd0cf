// Calls the function in a program on each board of boards.txt, and replies on standard error.

import { Console } from "node:console";
import { readFileSync, writeSync } from "node:fs";
import { Writable } from "node:stream";
import { pathToFileURL } from "node:url";

const [game, method, file, owner, ...variables] = process.argv.splice(2);
const boards = readFileSync("boards.txt", "utf8").trim().split("\n");
const { exit } = process;

/** @param {string} line */
const reply = (line) => writeSync(2, `${line.slice(0, 1000)}\n`);

/** @param {any} error */
function describe(error) {
  const line = /program\.[cm]js:(\d+)/.exec(error?.stack)?.[1];
  return `${error}`.replace(/\s+/g, " ") + (line ? ` (line ${line})` : "");
}

/** @param {string} name */
function declared(name) {
  try {
    return Reflect.get(globalThis, "lookUpInProgram")(name);
  } catch {
    return undefined;
  }
}

/**
 * A class gets a new instance for each board.
 * @returns {Promise<(board: string | string[]) => unknown>}
 */
async function load() {
  const exported = await import(pathToFileURL(file).href);
  const inScope = { [method]: declared(method) };
  const members = [...Object.values(exported), ...Object.values(exported.default ?? {})];
  for (const holder of [declared(owner), inScope, exported, ...members, ...variables.map(declared)]) {
    if (typeof holder?.[method] === "function") return (board) => holder[method](board);
    if (holder?.prototype?.[method]) return (board) => new holder()[method](board);
  }
  // The method may be a field, which only an instance has.
  const Owner = declared(owner);
  if (Owner?.prototype) return (board) => new Owner()[method](board);
  if (typeof exported.default === "function") return exported.default;
  throw new ReferenceError(
    `there is no function ${method} at the top level, in a class or among the exports`,
  );
}

// Formatting what nobody reads could make a program with debug prints too slow.
const silent = new Console(new Writable({ write: (_chunk, _encoding, done) => done() }));
globalThis.console = Object.assign(silent, { log() {}, error() {}, warn() {}, debug() {}, table() {} });
Object.defineProperty(process, "stderr", { value: process.stdout });

const solve = await load().catch((error) => {
  reply(describe(error));
  return exit(1);
});
reply("[driver start]");
for (const [index, board] of boards.entries()) {
  const [, width, cells] = board.split(" ");
  const rows = cells.match(new RegExp(`.{${width}}`, "g")) ?? [];
  try {
    reply(`[driver ${index + 1} = ${await solve(game === "ships" ? rows : cells)}]`);
  } catch (error) {
    reply(`[driver ${index + 1} ! ${describe(error)}]`);
  }
}
