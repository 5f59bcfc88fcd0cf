// The oldest tools and browsers that the README promises are the ones that the build is set to.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { test } from "node:test";
import { onPath } from "../../scripts/browsers.js";
import { manifest, ROOT } from "../../scripts/run.js";
import { pageSource } from "../support.js";

const read = (name) => readFileSync(join(ROOT, name), "utf8");
const readme = read("README.md").replace(/\s+/g, " ");

function runAsNode(version, ...script) {
  const pretend = `data:text/javascript,Object.defineProperty(process.versions, "node", { value: "${version}" })`;
  return spawnSync(process.execPath, ["--import", pretend, ...script], { cwd: ROOT, encoding: "utf8" });
}
const checkAsNode = (version) => runAsNode(version, "scripts/node-version.cjs");

test("the command runs on the package's oldest Node, and stops an older one", () => {
  const major = Number(manifest.engines.node.replace(">=", ""));
  assert.match(
    runAsNode(`${major - 1}.9.0`, "cli/bin.js", "--version").stderr,
    RegExp(`needs Node ${major} `),
  );
  assert.equal(runAsNode(`${major}.0.0`, "cli/bin.js", "--version").stdout.trim(), manifest.version);
});

test("a Node older than the README's is stopped with a plain sentence", () => {
  const [, major, minor] = /Node (\d+)\.(\d+)\+/.exec(readme).map(Number);
  for (const version of ["8.17.0", `${major - 1}.99.0`, `${major}.${minor - 1}.9`]) {
    const { status, stderr } = checkAsNode(version);
    assert.equal(status, 1);
    assert.ok(stderr.includes(`needs Node ${major}.${minor} or later, and this is ${version}.`), stderr);
  }
  for (const version of [`${major}.${minor}.0`, `${major + 1}.0.0`, "100.0.0"])
    assert.equal(checkAsNode(version).status, 0);
  for (const command of Object.values(manifest.scripts))
    assert.match(command, /^node scripts\/node-version.cjs && /);
});

test("the README names the oldest Rust and browsers", () => {
  assert.ok(readme.includes(`${/rust-version = "(.+)"/.exec(read("Cargo.toml"))[1]}+`));
  for (const oldest of manifest.browserslist)
    assert.ok(readme.toLowerCase().includes(oldest.replace(">= ", "")), oldest);
});

test("the page has none of the newer CSS that Biome's useBaseline lets through", () => {
  assert.deepEqual(pageSource().match(/:has\(|light-dark\(|\bsubgrid\b/g), null);
});

test("a browser that is a snap is passed over", { skip: process.platform === "win32" }, (context) => {
  const scratch = mkdtempSync(join(tmpdir(), "ships-and-marbles-"));
  const { PATH } = process.env;
  context.after(() => {
    process.env.PATH = PATH;
    rmSync(scratch, { recursive: true });
  });
  const folders = ["link", "launcher", "plain"].map((name) => join(scratch, name));
  const [link, launcher, plain] = folders.map((folder) => join(folder, "firefox"));
  for (const folder of folders) mkdirSync(folder);
  writeFileSync(join(scratch, "snap"), "");
  symlinkSync(join(scratch, "snap"), link);
  writeFileSync(launcher, '#!/bin/sh\nexec /snap/bin/firefox "$@"');
  writeFileSync(plain, '#!/bin/sh\nexec /usr/lib/firefox/firefox "$@"');
  process.env.PATH = folders.join(delimiter);
  assert.equal(onPath("firefox"), plain);
});
