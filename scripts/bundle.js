// From www and build/wasm to dist: the page as one file, and the package.

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { buildSync } from "esbuild";
import { manifest, ROOT, run, say, tool } from "./run.js";

/** The oldest browsers that the page is meant for. Newer syntax is rewritten for them. */
const BROWSERS = manifest.browserslist.map((oldest) => oldest.replace(" >= ", ""));

/**
 * @param {string} entry
 * @param {import("esbuild").BuildOptions} [options]
 */
function bundle(entry, options) {
  const { outputFiles } = buildSync({
    absWorkingDir: ROOT,
    entryPoints: [entry],
    bundle: true,
    minify: true,
    format: "esm",
    charset: "utf8",
    target: BROWSERS,
    loader: { ".txt": "text" },
    ...options,
    write: false,
  });
  return outputFiles[0].text;
}

/**
 * @param {string} name
 * @param {string} content
 */
function emit(name, content) {
  mkdirSync(join(ROOT, "dist"), { recursive: true });
  writeFileSync(join(ROOT, "dist", name), content);
}

export function bundlePage() {
  say("Writing dist/index.html");
  const worker = bundle("www/engine/worker.js", { format: "iife" });
  const script = bundle("www/main.js", { define: { WORKER_SOURCE: JSON.stringify(worker) } });
  const page = readFileSync(join(ROOT, "index.html"), "utf8")
    .replace(/<!-- unbuilt -->.*<!-- \/unbuilt -->/, "")
    .replace(/\n\s+/g, "\n")
    .replace(/<link rel="stylesheet" href="(.+)">/, (_, path) => `<style>${bundle(path)}</style>`)
    .replace(/ src="www\/main.js">/, () => `>${script}`);
  emit("index.html", page);
}

export function bundlePackage() {
  say("Writing the package's module and types");
  emit("package.js", bundle("www/package.js", { minify: false }));
  run([...tool("tsc"), "--project", "tsconfig.package.json"]);
}

export function bundleCommand() {
  say("Writing dist/command.js");
  // Some of the libraries in it are CommonJS, and require Node's modules.
  const js = 'import { createRequire } from "node:module"; const require = createRequire(import.meta.url);';
  emit(
    "command.js",
    bundle("cli/main.js", { platform: "node", target: "node20", minify: false, banner: { js } }),
  );
}
