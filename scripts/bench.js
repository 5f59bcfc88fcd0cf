// `npm run bench`, or `npm run bench -- frames` for some of the groups.

import { readFileSync } from "node:fs";
import { cpus } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { findBrowsers, QUIET_CHROMIUM } from "./browsers.js";
import { fail, ROOT } from "./run.js";

await import("./build.js");
const { chromium } = await import("@playwright/test");
const { initSync } = await import("#wasm");
const { buildBaseline } = await import("../benches/measure.js");
const library = await import("../benches/library.js");
const memory = await import("../benches/memory.js");
const { checkRows } = await import("../benches/check.js");
const { elementRows } = await import("../benches/element.js");
const { frameRows } = await import("../benches/frames.js");
const start = await import("../benches/start.js");
const page = await import("../benches/page.js");

initSync({ module: readFileSync(join(ROOT, "build/wasm/command/engine.wasm")) });
const api = await import(pathToFileURL(join(ROOT, "dist/package.js")).href);
await api.default();
buildBaseline();

const GROUPS = {
  solver: () => library.solverRows(api),
  features: () => library.featureRows(api),
  search: () => library.searchRows(),
  size: start.sizeRows,
  load: () => start.loadRows(browser),
  link: () => start.linkRows(browser),
  solve: () => page.solveRows(browser),
  memory: () => memory.workerRows(browser),
  frames: () => frameRows(browser),
  export: () => page.exportRows(browser),
  worksheet: () => page.worksheetRows(browser),
  element: () => elementRows(browser),
  check: checkRows,
};
const wanted = process.argv.slice(2);
if (!wanted.every((name) => name in GROUPS)) fail(`The groups are: ${Object.keys(GROUPS).join(", ")}`);
const browser = await chromium.launch({
  executablePath: (await findBrowsers()).CHROMIUM,
  args: QUIET_CHROMIUM,
});

const WIDTHS = [54, 26, 18, 6, 8];
/** @param {string[]} cells */
const print = (cells) =>
  console.log(`| ${cells.map((cell, index) => cell.padEnd(WIDTHS[index])).join(" | ")} |`);

console.log(
  `\n${cpus().length} cores of ${cpus()[0].model}, Node ${process.versions.node}, Chromium ${browser.version()}\n`,
);
print(["What", "Measured", "Against", "Ratio", "Target"]);
print(WIDTHS.map((width) => "-".repeat(width)));
for (const [name, rows] of Object.entries(GROUPS)) {
  if (wanted.length && !wanted.includes(name)) continue;
  for await (const { what, value, against = "", ratio, target = "" } of rows()) {
    print([what, value, against, ratio?.toFixed(ratio < 100 ? 2 : 0) ?? "", target]);
  }
}
await browser.close();
