// From the crate to build/wasm: the bindings, and the module optimised and gzipped.

import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { gzipAsync } from "@gfx/zopfli";
import { output, ROOT, run, say, tool } from "./run.js";
import { installWasmTarget, WASM_TARGET, wasmBindgenTool } from "./toolchain.js";

const OUT = join(ROOT, "build/wasm");
/** Inlining less than usual leaves more repetition for gzip to find. */
const WASM_OPT = ["-Oz", "--one-caller-inline-max-function-size=10", "--strip-debug", "--strip-producers"];

export async function buildWasm() {
  installWasmTarget();
  const bindgen = wasmBindgenTool("wasm-bindgen");
  say("Compiling the crate to WebAssembly");
  const { target_directory } = JSON.parse(
    output(["cargo", "metadata", "--format-version=1", "--no-deps"]) ?? "{}",
  );
  // Panic messages name source files, and the builder's folders are nobody else's business.
  const cargoHome = process.env.CARGO_HOME ?? join(homedir(), ".cargo");
  run(["cargo", "build", "--release", "--locked", "--target", WASM_TARGET], {
    CARGO_ENCODED_RUSTFLAGS: `--remap-path-prefix=${cargoHome}=`,
  });

  const compiled = join(target_directory, WASM_TARGET, "release/ships_and_marbles.wasm");
  const stampFile = join(OUT, "stamp");
  const stamp = createHash("sha256")
    .update(readFileSync(compiled))
    .update(readFileSync(new URL(import.meta.url)))
    .digest("hex");
  if (existsSync(stampFile) && readFileSync(stampFile, "utf8") === stamp) return;

  say("Optimising the module");
  run([
    bindgen,
    compiled,
    "--target=web",
    "--omit-default-module-path",
    "--out-name=engine",
    `--out-dir=${OUT}`,
  ]);
  const optimised = join(OUT, "engine.wasm");
  run([...tool("wasm-opt"), join(OUT, "engine_bg.wasm"), ...WASM_OPT, "-o", optimised]);
  // Zopfli writes ordinary gzip, a few percent smaller than zlib's.
  writeFileSync(`${optimised}.gz`, await gzipAsync(readFileSync(optimised), { numiterations: 10 }));
  writeFileSync(stampFile, stamp);
}
