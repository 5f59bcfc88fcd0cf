// The installed command, and folders of programs to try it on.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { text } from "node:stream/consumers";
import { after } from "node:test";
import { env, installTarball } from "../tarball.js";
import { canRun } from "./compilers.js";

export const scratch = mkdtempSync(join(tmpdir(), "ships-and-marbles-test-"));
installTarball(scratch);
after(() => rmSync(scratch, { recursive: true }));

export const INSTALLED = join(scratch, "node_modules/ships-and-marbles");

/** Writes the files that can run into a folder, and returns its name. */
export function folderOf(name, files) {
  for (const [file, content] of Object.entries(files).filter(([file]) => canRun(file))) {
    mkdirSync(dirname(join(scratch, name, file)), { recursive: true });
    writeFileSync(join(scratch, name, file), content);
  }
  return name;
}

export const start = (args, variables = {}) =>
  spawn(process.execPath, [join(INSTALLED, "cli/bin.js"), ...args], {
    cwd: scratch,
    env: { ...env, ...variables },
  });

export async function command(args, variables) {
  const child = start(args, variables);
  const [stdout, stderr, [status]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, "exit"),
  ]);
  return { stdout, stderr, status };
}

/** The results for a folder of these files, by file name. */
export async function checkFolder(name, files, variables) {
  const { stdout, status } = await command(["check", "--json", folderOf(name, files)], variables);
  const results = JSON.parse(stdout).map((result) => [result.file.slice(name.length + 1), result]);
  return { results: Object.fromEntries(results), status };
}
