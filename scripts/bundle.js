// From www and build/wasm to dist: the page as one file, the element and the package.

import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { buildSync } from "esbuild";
import { minify_sync } from "terser";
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

/** Terser leaves 3% less after gzip than esbuild alone does. @param {string} script */
const minified = (script) => minify_sync(script, { ecma: 2020, compress: { passes: 2 } }).code ?? "";

/**
 * The bindings of a wasm module as a script that defines `ENGINE`, and an alias that sends imports there.
 * @param {string} name
 */
function bundleBindings(name) {
  const [bindings, standIn] = ["engine.js", "stand-in.js"].map((file) => `./build/wasm/${name}/${file}`);
  const { metafile } = buildSync({
    absWorkingDir: ROOT,
    entryPoints: [bindings],
    metafile: true,
    format: "esm",
    write: false,
  });
  const names = Object.values(metafile.outputs)[0].exports.filter((name) => name !== "default");
  writeFileSync(join(ROOT, standIn), `export const { ${names} } = ENGINE; export default ENGINE.default;`);
  // The bindings are always given a compiled module, so their code for fetching one can go.
  const define = { Response: "undefined", Request: "undefined", URL: "undefined" };
  const engine = minified(bundle(bindings, { format: "iife", globalName: "ENGINE", define }));
  return { engine, alias: { "#wasm": standIn } };
}

/**
 * A viewer's script, with its worker's inside it. Both begin with the same bindings, letter for letter
 * and side by side, so gzip stores them once.
 * @param {string} entry
 * @param {string} name The wasm module's, which is also its condition in package.json.
 * @param {import("esbuild").BuildOptions} [options]
 */
function bundleViewer(entry, name, options) {
  const { engine, alias } = bundleBindings(name);
  const [worker, viewer] = ["www/engine/worker.js", entry].map((entry) =>
    minified(bundle(entry, { ...options, format: "iife", conditions: [name], alias })),
  );
  const script = `${engine}const WORKER_SOURCE=${JSON.stringify(engine + worker)};${viewer}`;
  // The module goes last, because gzip codes the script on both sides of it less well.
  const packed = JSON.stringify(readFileSync(join(ROOT, "build/wasm", name, "engine.wasm.gz"), "base64"));
  return `(function(PACKED){${script.replace(packed, "PACKED")}})(${packed});`;
}

export function bundlePage() {
  say("Writing dist/index.html");
  const script = bundleViewer("www/main.js", "page");
  const page = readFileSync(join(ROOT, "index.html"), "utf8")
    .replace(/<!-- unbuilt -->.*<!-- \/unbuilt -->/, "")
    .replace(/\n\s+/g, "\n")
    .replace(/<link rel="stylesheet" href="(.+)">/, (_, path) => `<style>${bundle(path)}</style>`)
    .replace(/ src="www\/main.js">/, () => `>${script}`);
  emit("index.html", page);
}

export function bundleElement() {
  say("Writing dist/element.js");
  // A rem is the host page's to change.
  const styles = bundle("www/element/element.css").replace(/([\d.]+)rem\b/g, (_, rems) => `${16 * rems}px`);
  const define = { ELEMENT_STYLES: JSON.stringify(styles) };
  const script = bundleViewer("www/element.js", "element", { define });
  // The byte order mark keeps it UTF-8 in a page of any encoding. On a server, or a second time, it does nothing.
  const isNeeded = 'globalThis.customElements&&!customElements.get("ships-and-marbles")';
  emit("element.js", `\ufeffif(${isNeeded})(()=>{${script}})();\n`);
  emit("element.d.ts", readFileSync(join(ROOT, "www/element/api.d.ts"), "utf8"));
}

export function bundlePackage() {
  say("Writing the package's module and types");
  emit("package.js", bundle("www/package.js", { minify: false, conditions: ["package"] }));
  run([...tool("tsc"), "--project", "tsconfig.package.json"]);
}

export function bundleCommand() {
  say("Writing dist/command.js");
  // Some of the libraries in it are CommonJS, and require Node's modules.
  const js = 'import { createRequire } from "node:module"; const require = createRequire(import.meta.url);';
  const script = bundle("cli/main.js", { platform: "node", target: "node20", minify: false, banner: { js } });
  // Unminified, the bundle names the path of each module, and so the libraries whose licences must go with it.
  const libraries = new Set(script.match(/(?<=^\/\/ )(node_modules\/[\w.-]+\/)+/gm));
  emit("command.js", script + [...libraries].map(licenceOf).join("\n"));
}

/** A library's licence, as a comment. @param {string} folder */
function licenceOf(folder) {
  const [file] = readdirSync(join(ROOT, folder)).filter((name) => name.startsWith("LICENSE"));
  return `/* ${folder}\n${readFileSync(join(ROOT, folder, file))}*/`;
}
