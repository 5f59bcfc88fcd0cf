// Installs what building needs. This file must load before any npm package is there.

import { existsSync, readFileSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { attempt, fail, NPM, output, ROOT, run, say } from "./run.js";

export const WASM_TARGET = "wasm32-unknown-unknown";

/** Outside the checkout, so that a fresh clone does not build the tools again. */
export const CACHE = join(process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"), "ships-and-marbles");

export function installPackages() {
  const [installed, lock] = ["node_modules/.package-lock.json", "package-lock.json"].map((path) =>
    join(ROOT, path),
  );
  const hasTools = existsSync(join(ROOT, "node_modules/esbuild")) && existsSync(installed);
  if (hasTools && !(existsSync(lock) && statSync(lock).mtimeMs > statSync(installed).mtimeMs)) return;
  say("Installing the npm packages");
  run([...NPM, "ci", "--include=dev", "--ignore-scripts"]);
}

export function installWasmTarget() {
  const folder = output(["rustc", "--print", "target-libdir", "--target", WASM_TARGET]);
  if (folder === undefined) fail("Rust is missing. Install it from https://rustup.rs, then run this again.");
  if (existsSync(folder)) return;
  say("Installing Rust's wasm target");
  const command = ["rustup", "target", "add", WASM_TARGET];
  if (!attempt(command)) fail(`Rust's wasm target could not be installed. Run: ${command.join(" ")}`);
}

/**
 * The CLI must be exactly the version of the library in Cargo.lock.
 * @param {"wasm-bindgen" | "wasm-bindgen-test-runner"} name
 * @returns {string} The program's path.
 */
export function wasmBindgenTool(name) {
  const version = /name = "wasm-bindgen"\s+version = "(.+)"/.exec(
    readFileSync(join(ROOT, "Cargo.lock"), "utf8"),
  )?.[1];
  const root = join(CACHE, `wasm-bindgen-${version}`);
  const cached = join(root, "bin", name);
  const found = [cached, name].find((program) => output([program, "--version"])?.split(" ")[1] === version);
  if (found) return found;
  say(`Building wasm-bindgen ${version} into ${root}. This takes a minute or two, once.`);
  // A debug build is ready in half the time, and still does its work in a second.
  run([
    "cargo",
    "install",
    "wasm-bindgen-cli",
    "--locked",
    "--debug",
    "--version",
    `${version}`,
    "--root",
    root,
  ]);
  return cached;
}
