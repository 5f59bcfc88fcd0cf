// The command line: with no argument it serves the page, and `check` judges programs.

import manifest from "../package.json" with { type: "json" };
import { HELP, readArguments, UsageError } from "./arguments.js";
import { check } from "./check/check.js";
import { printable } from "./check/printable.js";
import { serve } from "./serve.js";

const WRONG_USAGE = 2;

try {
  const request = readArguments(process.argv.slice(2));
  if (request === "help") console.log(HELP);
  else if (request === "version") console.log(manifest.version);
  else if (request === "serve") serve();
  else process.exitCode = (await check(request)) ? 0 : 1;
} catch (error) {
  if (!(error instanceof UsageError)) throw error;
  console.error(`${printable(error.message)}\nFor help, run: ships-and-marbles --help`);
  process.exitCode = WRONG_USAGE;
}
