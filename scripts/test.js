// `npm test`, or `npm test -- browser` for some of the stages.

import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { findBrowsers, findWebKit, QUIET_CHROMIUM } from "./browsers.js";
import { languagesWithoutCompiler } from "./compilers.js";
import { fail, output, ROOT, run, say, tool } from "./run.js";
import { WASM_TARGET, wasmBindgenTool } from "./toolchain.js";

/** @param {string} folder */
function nodeTests(folder) {
  const files = readdirSync(join(ROOT, folder)).filter((name) => name.endsWith(".test.js"));
  return [process.execPath, "--test", "--test-reporter=spec", ...files.map((name) => join(folder, name))];
}

/** WebKitGTK has no headless mode. */
const ON_VIRTUAL_SCREEN = ["xvfb-run", "--auto-servernum", "--server-args=-screen 0 2048x1280x24"];
/** What a stage returns if this machine cannot run it. */
const SKIPPED = Symbol();
/** @type {string[]} */
const skipped = [];

/** @type {Record<string, () => unknown>} */
const STAGES = {
  lint() {
    if (!output(["cargo", "fmt", "--version"]) || !output(["cargo", "clippy", "--version"])) {
      run(["rustup", "component", "add", "rustfmt", "clippy"]);
    }
    run(["cargo", "fmt", "--check"]);
    const modules = ["package", "viewer", "page", "command"].map((name) => [
      "--target",
      WASM_TARGET,
      "--features",
      name,
    ]);
    for (const build of [[], ...modules]) {
      run(["cargo", "clippy", "--locked", "--all-targets", ...build, "--", "--deny=warnings"]);
    }
    run([...tool("biome"), "check", "--error-on-warnings"]);
    run(tool("tsc"));
  },
  native: () => run(["cargo", "test", "--locked", "--all-features"]),
  async wasm() {
    const { CHROMIUM, CHROMEDRIVER } = await findBrowsers();
    const capabilities = join(ROOT, "build/webdriver.json");
    writeFileSync(
      capabilities,
      JSON.stringify({ "goog:chromeOptions": { binary: CHROMIUM, args: QUIET_CHROMIUM } }),
    );
    run(["cargo", "test", "--locked", "--target", WASM_TARGET, "--all-features", "--test", "wasm"], {
      CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUNNER: wasmBindgenTool("wasm-bindgen-test-runner"),
      WASM_BINDGEN_TEST_WEBDRIVER_JSON: capabilities,
      WASM_BINDGEN_TEST_TIMEOUT: "120",
      CHROMEDRIVER,
    });
  },
  model: () => run(nodeTests("tests/model")),
  package: async () => run(nodeTests("tests/package"), await findBrowsers()),
  command() {
    const languages = languagesWithoutCompiler();
    skipped.push(...languages.map((extension) => `.${extension} programs`));
    run(nodeTests("tests/command"), { SKIPPED_LANGUAGES: languages.join(" ") });
  },
  browser: async () => run([...tool("playwright"), "test"], await findBrowsers()),
  firefox: async () => run(nodeTests("tests/firefox"), await findBrowsers()),
  webkit: () => (findWebKit() ? run([...ON_VIRTUAL_SCREEN, ...nodeTests("tests/webkit")]) : SKIPPED),
};

const stages = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(STAGES);
if (!stages.every((name) => name in STAGES)) fail(`The stages are: ${Object.keys(STAGES).join(", ")}`);
await import("./build.js");
for (const name of stages) {
  say(`Stage: ${name}`);
  if ((await STAGES[name]()) === SKIPPED) skipped.push(name);
}
say(skipped.length ? `Skipped: ${skipped.join(", ")}. Every other stage passed` : "Every stage passed");
