// What the command line asks for.

import { parseArgs } from "node:util";

/**
 * @typedef {object} CheckRequest
 * @property {string[]} paths Source files and folders of them.
 * @property {string[]} command What follows `--`.
 * @property {string | undefined} game
 * @property {"text" | "csv" | "json"} format
 */

export class UsageError extends Error {}

export const HELP = `Usage:
  ships-and-marbles                               Serve the page and open it
  ships-and-marbles check FILE                    Check a Python, Java, C++ or JavaScript program
  ships-and-marbles check FOLDER                  Check every program in a folder
  ships-and-marbles check --game GAME -- COMMAND  Check a program in any language. It reads a board's
                                                  rows from standard input, and prints the answer last.

Options:
  --game GAME    ships or marbles. A file's game is recognised without it.
  --csv          Print a spreadsheet row for each program
  --json         Print an array with an object for each program
  -h, --help     Print this help
  -v, --version  Print the version

The exit status is 0 if every program is right, 1 if not, and 2 for wrong usage.
Programs run with your rights. This is no sandbox.`;

const GAMES = ["ships", "marbles"];

const OPTIONS = /** @type {const} */ ({
  game: { type: "string" },
  csv: { type: "boolean" },
  json: { type: "boolean" },
  help: { type: "boolean", short: "h" },
  version: { type: "boolean", short: "v" },
});

/**
 * @param {string[]} args
 * @returns {"help" | "version" | "serve" | CheckRequest}
 */
export function readArguments(args) {
  if (args.length === 0) return "serve";
  const end = args.includes("--") ? args.indexOf("--") : args.length;
  const { values, positionals } = parse(args.slice(0, end));
  if (values.help) return "help";
  if (values.version) return "version";

  const [action, ...paths] = positionals;
  const command = args.slice(end + 1);
  const game = values.game?.toLowerCase();
  if (action !== "check")
    refuse("The only command is “check”, as in: ships-and-marbles check EllysGame.java");
  if (game !== undefined && !GAMES.includes(game)) refuse(`The games are ${GAMES.join(" and ")}.`);
  if (values.csv && values.json) refuse("Choose one of --csv and --json.");
  if (paths.length === 0 && command.length === 0) refuse("Name a file or a folder to check.");
  if (paths.length > 0 && command.length > 0) refuse("Give either files or a command after --, not both.");
  if (command.length > 0 && !game) refuse("A command after -- needs --game ships or --game marbles.");
  return { paths, command, game, format: values.csv ? "csv" : values.json ? "json" : "text" };
}

/** @param {string[]} args */
function parse(args) {
  try {
    return parseArgs({ args, options: OPTIONS, allowPositionals: true });
  } catch (error) {
    // Node goes on to advise `--`, which means something else here.
    return refuse(/** @type {Error} */ (error).message.split(". To specify")[0]);
  }
}

/**
 * @param {string} message
 * @returns {never}
 */
export function refuse(message) {
  throw new UsageError(message);
}
