// The packed tarball, installed outside the checkout on a machine without Rust.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { homedir, tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "@playwright/test";
import { buildSync } from "esbuild";
import { findBrowsers, QUIET_CHROMIUM } from "../../scripts/browsers.js";
import { ROOT } from "../../scripts/run.js";
import { pageSource } from "../support.js";
import { env, installTarball } from "../tarball.js";

const scratch = mkdtempSync(join(tmpdir(), "ships-and-marbles-"));
const run = ([program, ...args], cwd = scratch) =>
  execFileSync(program, args, { cwd, env, encoding: "utf8" });
const write = (name, text) => writeFileSync(join(scratch, name), text);

before(() => installTarball(scratch));
after(() => rmSync(scratch, { recursive: true }));

test("the docs' examples print what their comments say", () => {
  const docs = ["README.md", "docs/api.md"].map((name) => readFileSync(join(ROOT, name), "utf8"));
  for (const doc of docs) {
    const blocks = [...doc.matchAll(/```js\n(.*?)```/gs)].map(([, code]) => code);
    assert.ok(blocks.length > 0);
    for (const code of blocks) {
      write("example.js", code);
      const promised = [...code.matchAll(/\/\/ → (.*)/g)].map(([, line]) => line);
      assert.deepEqual(run([process.execPath, "example.js"]).trim().split(/\r?\n/), promised);
    }
  }
});

test("the types accept right use and reject wrong use", () => {
  write(
    "typed.ts",
    `import init, { type Flight, durations, flights, getMax, moves, play } from "ships-and-marbles";
     import "ships-and-marbles/element";
     await init();
     const element = document.createElement("ships-and-marbles");
     element.board = [">"];
     element.addEventListener("step", ({ detail }) => detail.seconds + element.duration);
     // @ts-expect-error
     element.answer = 3;
     export const values: [number, Uint32Array, string] = [getMax([">"]), durations(">"), play("W")];
     export const game: Flight[] = [...flights([">"], 0, 0)];
     export const kinds: ("step" | "jump")[] = [...moves("W-")].map((move) => move.kind);
     // @ts-expect-error
     getMax(7);
     // @ts-expect-error
     game[0].outcome satisfies "landing";`,
  );
  const tsc = join(ROOT, "node_modules/typescript/bin/tsc");
  assert.equal(
    run([
      process.execPath,
      tsc,
      "--strict",
      "--noEmit",
      "--module",
      "nodenext",
      "--target",
      "es2022",
      "typed.ts",
    ]),
    "",
  );
});

test("a bundler needs no setting, and the result runs in a browser", async () => {
  write(
    "app.js",
    `import init, { getMax } from "ships-and-marbles";
     import "ships-and-marbles/element";
     await init();
     document.title = getMax([">>>><<<<"]);`,
  );
  const { outputFiles } = buildSync({
    absWorkingDir: scratch,
    entryPoints: ["app.js"],
    bundle: true,
    format: "esm",
    write: false,
  });
  const element = '<ships-and-marbles board="WB--"></ships-and-marbles>';
  write("app.html", `${element}<script type="module">${outputFiles[0].text}</script>`);
  const browser = await chromium.launch({
    executablePath: (await findBrowsers()).CHROMIUM,
    args: QUIET_CHROMIUM,
  });
  try {
    const page = await browser.newPage();
    await page.goto(pathToFileURL(join(scratch, "app.html")).href);
    await page.waitForFunction(() => document.title);
    assert.deepEqual([await page.title(), (await page.textContent("#answer")).trim()], ["36", "-B-W"]);
  } finally {
    await browser.close();
  }
});

test("a server that renders pages can import the element", () => {
  write("server.js", 'import "ships-and-marbles/element"; console.log("imported");');
  assert.equal(run([process.execPath, "server.js"]).trim(), "imported");
});

test("the command serves the page, and nothing else", async () => {
  const folder = join(scratch, "node_modules/ships-and-marbles");
  const { bin } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const server = spawn(process.execPath, [join(folder, bin["ships-and-marbles"])], { env });
  try {
    const [port] = /(?<=localhost:)\d+/.exec(await once(server.stdout, "data"));
    assert.equal(await (await fetch(`http://127.0.0.1:${port}/`)).text(), pageSource());
    assert.equal((await fetch(`http://127.0.0.1:${port}/package.json`)).status, 404);
  } finally {
    server.kill();
  }
});

test("the module names no folder of the machine that built it", () => {
  const wasm = readFileSync(join(ROOT, "build/wasm/command/engine.wasm"));
  for (const folder of [ROOT, join(homedir(), ".cargo")]) assert.ok(!wasm.includes(folder), folder);
});
