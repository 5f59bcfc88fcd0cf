// From the crate to build/wasm: for each module, its bindings and its wasm, optimised and gzipped.

import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { gzipAsync } from "@gfx/zopfli";
import { fail, output, ROOT, run, say, tool } from "./run.js";
import { installWasmTarget, WASM_TARGET, wasmBindgenTool } from "./toolchain.js";

/** Each module holds only what its users need. These are their cargo features. */
const MODULES = { page: "page", element: "viewer", package: "package", command: "command" };
/** Inlining less than usual leaves more repetition for gzip to find. */
const WASM_OPT = ["-Oz", "--one-caller-inline-max-function-size=10", "--strip-debug", "--strip-producers"];

/** @type {(name: string, feature: string) => string} Returns the path of the compiled module. */
function compile(name, feature) {
  say(`Compiling the ${name}'s WebAssembly`);
  const { target_directory } = JSON.parse(
    output(["cargo", "metadata", "--format-version=1", "--no-deps"]) ?? "{}",
  );
  const options = ["--lib", "--crate-type=cdylib", "--release", "--locked", `--features=${feature}`];
  // Panic messages name source files, and the builder's folders are nobody else's business.
  const cargoHome = process.env.CARGO_HOME ?? join(homedir(), ".cargo");
  run(["cargo", "rustc", ...options, `--target=${WASM_TARGET}`], {
    CARGO_ENCODED_RUSTFLAGS: `--remap-path-prefix=${cargoHome}=`,
  });
  return join(target_directory, WASM_TARGET, "release/ships_and_marbles.wasm");
}

/**
 * Gives a module's imports and exports short names, there and in its bindings. Most of the long ones
 * end in a hash, which gzip cannot shrink.
 * @type {(module: string, bindings: string) => void}
 */
function shortenNames(module, bindings) {
  const command = [...tool("wasm-opt"), module, "--minify-imports-and-exports-and-modules", "-o", module];
  const { imports, exports } = JSON.parse(output(command) ?? fail(`This failed: ${command.join(" ")}`));
  let script = readFileSync(bindings, "utf8").replace('"./engine_bg.js":', "a:");
  for (const [, long, short] of imports) script = script.replace(` ${long}: `, () => ` ${short}: `);
  for (const [long, short] of exports) {
    script = script.replace(new RegExp(`\\bwasm\\.${long}\\b`, "g"), () => `wasm.${short}`);
  }
  writeFileSync(bindings, script);
}

/** @type {(compiled: string, name: string) => Promise<void>} */
async function bindAndPack(compiled, name) {
  const folder = join(ROOT, "build/wasm", name);
  const bindgen = wasmBindgenTool("wasm-bindgen");
  run([
    bindgen,
    compiled,
    "--target=web",
    "--omit-default-module-path",
    "--out-name=engine",
    `--out-dir=${folder}`,
  ]);
  const optimised = join(folder, "engine.wasm");
  run([...tool("wasm-opt"), join(folder, "engine_bg.wasm"), ...WASM_OPT, "-o", optimised]);
  // The package and the command are not minified, so that their users can read them.
  if (name === "page" || name === "element") shortenNames(optimised, join(folder, "engine.js"));
  // Zopfli writes ordinary gzip, a few percent smaller than zlib's.
  writeFileSync(`${optimised}.gz`, await gzipAsync(readFileSync(optimised), { numiterations: 10 }));
}

/** Cargo cannot tell that a module is up to date, because they overwrite each other in its folder. */
function digestOfSources() {
  const sources = readdirSync(join(ROOT, "src"), { recursive: true, encoding: "utf8" }).map((name) =>
    join("src", name),
  );
  const digest = createHash("sha256").update(output(["rustc", "--version"]) ?? "");
  for (const path of [...sources.sort(), "Cargo.toml", "Cargo.lock", "scripts/build-wasm.js"]) {
    if (statSync(join(ROOT, path)).isFile()) digest.update(path).update(readFileSync(join(ROOT, path)));
  }
  return digest.digest("hex");
}

export async function buildWasm() {
  installWasmTarget();
  const [stampFile, stamp] = [join(ROOT, "build/wasm/stamp"), digestOfSources()];
  if (existsSync(stampFile) && readFileSync(stampFile, "utf8") === stamp) return;
  rmSync(stampFile, { force: true });
  for (const [name, feature] of Object.entries(MODULES)) {
    await bindAndPack(compile(name, feature), name);
  }
  writeFileSync(stampFile, stamp);
}
