// The command around the verdict: its arguments, its output, and what it leaves behind.

import assert from "node:assert/strict";
import { once } from "node:events";
import { mkdirSync, readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { test } from "node:test";
import { parse } from "csv-parse/sync";
import { manifest } from "../../scripts/run.js";
import { program } from "./programs.js";
import { checkFolder, command, folderOf, scratch, start } from "./support.js";

const right = program("marbles", "js");
const captures = program("marbles", "js", "captures");

test("it has help and a version, and refuses wrong usage with status 2", async () => {
  assert.match((await command(["--help"])).stdout, /check FILE.*no sandbox/s);
  assert.equal((await command(["--version"])).stdout.trim(), manifest.version);
  folderOf("usage", { "a.js": right, "none/notes.txt": "" });
  for (const line of [
    "chek usage",
    "check",
    "check missing.py",
    "check usage/none",
    "check --cvs usage",
    "check --csv --json usage",
    "check --game chess usage",
    "check -- node",
    "check --game ships usage -- node",
  ]) {
    const { status, stdout, stderr } = await command(line.split(" "));
    assert.deepEqual([status, stdout], [2, ""], line);
    assert.match(stderr, /--help/);
  }
});

test("one program gets its verdict, its cause, a board, both results and a link", async () => {
  const { stdout } = await command(["check", join(folderOf("one", { "a.js": captures }), "a.js")]);
  assert.match(
    stdout,
    /wrong.*Cause: captures.*Board +WB-\n +Expected +-BW\n +Got +--W\n.*file:.*mistake=captures/s,
  );
});

test("a class ends with how often each mistake occurred, and names what was skipped", async () => {
  const files = { "ann/a.js": captures, "bob/a.js": captures, "cy.js": right, "di.rb": "", ".hidden.js": "" };
  const { stdout, stderr } = await command(["check", folderOf("class", files)]);
  assert.match(stdout, /3 programs: 1 right, 2 wrong\.\n +2 +captures\n$/);
  assert.match(stderr, /Skipped.*di\.rb\n/);
});

test("names and output stay text in the terminal, in JSON and in a spreadsheet", async () => {
  const result = '=1+1,"\u001b[2J\u009b\u202e;@x';
  const name = process.platform === "win32" ? "=a.js" : "=a\u001b[31m\n.js";
  const files = { [name]: `function play() { return ${JSON.stringify(result)}; }`, "b.js": captures };
  const paths = Object.keys(files).map((file) => join(folderOf(".", files), file));
  const [text, json, csv] = await Promise.all(
    [[], ["--json"], ["--csv"]].map(async (format) => (await command(["check", ...format, ...paths])).stdout),
  );
  for (const output of [text, json, csv]) assert.doesNotMatch(output.replaceAll("\n", ""), /[\p{Cc}\u202e]/u);
  assert.deepEqual([JSON.parse(json)[0].file, JSON.parse(json)[0].got], [name, result]);
  const rows = parse(csv, { columns: true });
  assert.deepEqual([rows.length, csv.trim().split("\n").length, rows[1].got], [2, 3, "'--W"]);
  for (const cell of rows.flatMap(Object.values)) assert.doesNotMatch(cell, /(^|;)[=+@-]/);
});

test("a command in any language reads a board and prints the answer last", async () => {
  const main = 'console.log("thinking"); console.log(play(require("fs").readFileSync(0, "utf8").trim()));';
  folderOf("any", { "a.cjs": captures + main });
  const { stdout } = await command([
    "check",
    "--json",
    "--game",
    "marbles",
    "--",
    process.execPath,
    "any/a.cjs",
  ]);
  assert.deepEqual(JSON.parse(stdout)[0].causes, ["captures"]);
  const missing = await command(["check", "--game", "ships", "--", "./no-such-program"]);
  assert.match(missing.stdout, /cannot run.*not found/s);
});

test("without its compiler a program cannot run, and the others still do", async () => {
  const files = { "a.js": right, "b.txt": program("ships", "java") };
  const paths = Object.keys(files).map((file) => join(folderOf("bare", files), file));
  const { stdout } = await command(["check", "--json", ...paths], { PATH: scratch });
  const [script, java] = JSON.parse(stdout);
  assert.deepEqual([script.verdict, java.verdict], ["right", "cannot run"]);
  assert.match(java.notes[0], /javac/);
});

test("a program that writes files changes neither its original nor its folder, and leaves nothing", async () => {
  const text = `const fs = require("fs"); fs.writeFileSync(__filename, ""); fs.writeFileSync("a.txt", "");\n${right}`;
  const temporary = join(scratch, "temporary");
  mkdirSync(temporary);
  const { results } = await checkFolder("writer", { "a.js": text }, { TMPDIR: temporary });
  assert.equal(results["a.js"].verdict, "right");
  assert.equal(readFileSync(join(scratch, "writer/a.js"), "utf8"), text);
  assert.deepEqual([readdirSync(join(scratch, "writer")), readdirSync(temporary)], [["a.js"], []]);
});

test("memory outside the runtime's own heap is limited too", {
  skip: process.platform === "win32",
}, async () => {
  const hog = "const kept = Buffer.alloc(600e6, 1); for (const end = Date.now() + 9000; Date.now() < end; );";
  const { results } = await checkFolder("hog", { "a.js": `${hog}\n${right}` });
  assert.deepEqual(
    [results["a.js"].verdict, results["a.js"].got],
    ["crashes", "out of memory, past 512 MB, before the function was called"],
  );
});

for (const signal of [undefined, "SIGINT"]) {
  const skip = process.platform !== "linux";
  test(`a child that left its group ends with ${signal ?? "the program"}`, {
    skip,
    timeout: 20_000,
  }, async (t) => {
    // The child holds a connection for as long as it lives, which is 30 s at most.
    const name = signal ?? "exit";
    const socket = join(scratch, `${name}.sock`);
    const server = createServer().listen(socket);
    t.after(() => server.close());
    const child = `require("net").connect(${JSON.stringify(socket)}, () => console.log()); setTimeout(process.exit, 30000)`;
    const parent = `import { spawn } from "node:child_process";
      const child = spawn(process.execPath, ["-e", ${JSON.stringify(child)}], { detached: true });
      await new Promise((resolve) => ${signal ? "{}" : 'child.stdout.once("data", resolve)'});\n${right}`;
    const temporary = join(scratch, `temporary-${name}`);
    mkdirSync(temporary);

    const checking = start(["check", folderOf(name, { "a.js": parent })], { TMPDIR: temporary });
    const exited = once(checking, "exit");
    const [connection] = await once(server, "connection");
    if (signal) checking.kill(signal);
    await once(connection.resume(), "close");
    assert.equal((await exited)[0], signal ? 130 : 0);
    assert.deepEqual(readdirSync(temporary), []);
  });
}
