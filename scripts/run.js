// Runs other programs, without a shell, so that every platform behaves alike.

import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));

/** @type {typeof import("../package.json")} */
export const manifest = JSON.parse(readFileSync(new URL("../package.json", import.meta.url), "utf8"));

/** Progress goes to stderr, because `npm pack` and others print their result to stdout. @param {string} message */
export const say = (message) => console.error(`» ${message}`);

/**
 * @param {string} message
 * @returns {never}
 */
export function fail(message) {
  console.error(`\n${message}`);
  process.exit(1);
}

/**
 * Runs a program in view, and tells whether it succeeded.
 * @param {string[]} command
 * @param {Record<string, string>} [env]
 */
export function attempt([program, ...args], env = {}) {
  return (
    spawnSync(program, args, { cwd: ROOT, stdio: "inherit", env: { ...process.env, ...env } }).status === 0
  );
}

/**
 * Like {@link attempt}, but a failure ends the script.
 * @param {string[]} command
 * @param {Record<string, string>} [env]
 */
export function run(command, env) {
  if (!attempt(command, env)) fail(`This failed: ${command.join(" ")}`);
}

/**
 * What a program prints, or `undefined` if it is missing or fails.
 * @param {string[]} command
 */
export function output([program, ...args]) {
  const { status, stdout } = spawnSync(program, args, { cwd: ROOT, encoding: "utf8" });
  return status === 0 ? stdout.trim() : undefined;
}

/** The npm that started this script. On Windows `npm` is a batch file, which needs a shell. */
export const NPM = process.env.npm_execpath ? [process.execPath, process.env.npm_execpath] : ["npm"];

/** The command for a tool that an npm package brings. @param {string} name */
export const tool = (name) => [...NPM, "exec", "--no", "--", name];
