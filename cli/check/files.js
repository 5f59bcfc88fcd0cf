// Finds the programs among files and folders, and reads them.

import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { refuse } from "../arguments.js";
import { languageOf } from "./languages/index.js";
import { CannotRun } from "./languages/language.js";

/** What editors, archivers and compilers leave beside a program. */
const CLUTTER = /^(\.|node_modules$|__MACOSX$|__pycache__$)|\.(class|o|pyc)$/;
const LARGEST_SOURCE_MB = 4;

/**
 * A file that is named is always a program. In a folder, at any depth, its extension decides.
 * @param {string[]} paths
 */
export function findPrograms(paths) {
  /** @type {string[]} */
  const files = [];
  /** @type {string[]} */
  const skipped = [];
  for (const path of paths) {
    if (!existsSync(path)) refuse(`There is no file or folder “${path}”.`);
    if (!statSync(path).isDirectory()) {
      files.push(path);
      continue;
    }
    const found = filesIn(path).sort(new Intl.Collator("en", { numeric: true }).compare);
    if (!found.some(languageOf)) refuse(`There is no Python, Java, C++ or JavaScript file in “${path}”.`);
    for (const file of found) (languageOf(file) ? files : skipped).push(file);
  }
  return { files: [...new Set(files)], skipped };
}

/**
 * Links to folders are not followed, because they may form a circle.
 * @param {string} folder
 * @returns {string[]}
 */
function filesIn(folder) {
  return entriesOf(folder)
    .filter(({ name }) => !CLUTTER.test(name))
    .flatMap((entry) => (entry.isDirectory() ? filesIn(join(folder, entry.name)) : join(folder, entry.name)));
}

/** @param {string} folder */
function entriesOf(folder) {
  try {
    return readdirSync(folder, { withFileTypes: true });
  } catch {
    return refuse(`The folder “${folder}” cannot be read.`);
  }
}

/**
 * A program's text, with plain line ends and no byte order mark. A byte that is not UTF-8, as in an old
 * editor's comment, becomes a replacement character.
 * @param {string} file
 */
export function readProgram(file) {
  const bytes = bytesOf(file);
  const encoding = { fffe: "utf-16le", feff: "utf-16be" }[bytes.toString("hex", 0, 2)] ?? "utf-8";
  return new TextDecoder(encoding).decode(bytes).replace(/\r\n?/g, "\n");
}

/** @param {string} file */
function bytesOf(file) {
  try {
    const stats = statSync(file);
    if (!stats.isFile()) throw new Error("It is not an ordinary file.");
    if (stats.size > LARGEST_SOURCE_MB * 2 ** 20) throw new Error(`It is over ${LARGEST_SOURCE_MB} MB.`);
    return readFileSync(file);
  } catch (error) {
    throw new CannotRun(`The file cannot be read. ${/** @type {Error} */ (error).message}`);
  }
}
