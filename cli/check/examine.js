// From one program to its result. The judge, in Rust, chooses the boards and draws the conclusions.

import { Examination, readSource } from "#wasm";
import { readProgram } from "./files.js";
import { LANGUAGES, languageOf } from "./languages/index.js";
import { CannotRun, findTool } from "./languages/language.js";
import { inTemporaryFolder } from "./leftovers.js";
import { commandRunner, driverRunner } from "./runners.js";

/**
 * @typedef {object} Result
 * @property {string} file
 * @property {string | undefined} game
 * @property {string} verdict
 * @property {string} headline
 * @property {import("#wasm").Report["causes"]} causes
 * @property {string[]} notes
 * @property {import("#wasm").Report["failure"]} [failure]
 */

const NO_FUNCTION = "It lacks the function for its game: getMax or get_max for ships, and play for marbles.";
const OTHER_LANGUAGES = "A program that reads standard input is checked with: check --game GAME -- COMMAND";

/**
 * @param {string} file
 * @param {string | undefined} chosenGame
 * @returns {Promise<Result>}
 */
export async function examineFile(file, chosenGame) {
  let game = chosenGame;
  try {
    const text = readProgram(file);
    const source = readSource(text, languageOf(file), chosenGame);
    if (!source) throw new CannotRun(`This is not Python, Java, C++ or JavaScript.\n${OTHER_LANGUAGES}`);
    const { entry } = source;
    if (!entry) throw new CannotRun(`${NO_FUNCTION}\n${OTHER_LANGUAGES}`);
    game = entry.game;
    return await inTemporaryFolder(async (folder) => {
      const command = await LANGUAGES[source.language].prepare(text, entry, folder);
      return { file, ...(await examine(entry.game, driverRunner(command, folder))) };
    });
  } catch (error) {
    return cannotRun(file, game, error);
  }
}

/**
 * @param {string[]} command
 * @param {string} game
 * @returns {Promise<Result>}
 */
export async function examineCommand([program, ...args], game) {
  const file = [program, ...args].join(" ");
  try {
    const path = findTool([program], `“${program}” was not found, or is not a program.`);
    return { file, ...(await examine(game, commandRunner([path, ...args]))) };
  } catch (error) {
    return cannotRun(file, game, error);
  }
}

/**
 * @param {string} game
 * @param {import("./runners.js").Runner} run
 */
async function examine(game, run) {
  const examination = new Examination(game);
  try {
    for (let next = examination.questions(); next.length > 0; next = examination.questions()) {
      await run(next, (reply) => examination.record(reply.kind, reply.text));
    }
    return examination.report();
  } finally {
    examination.free();
  }
}

/**
 * @param {string} file
 * @param {string | undefined} game
 * @param {unknown} error
 * @returns {Result}
 */
function cannotRun(file, game, error) {
  // A system error, as when a program deletes its own folder, concerns that program alone.
  if (!(error instanceof CannotRun || (error instanceof Error && "syscall" in error))) throw error;
  return { file, game, verdict: "cannot run", headline: "", causes: [], notes: [error.message] };
}
