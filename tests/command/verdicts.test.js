// Right and buggy programs in all four languages, through the packed command and through the harnesses.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { harness, initSync, judgeOutput, unpackLink } from "#wasm";
import { answerOf } from "../support.js";
import { canRun } from "./compilers.js";
import { MISBEHAVING, RIGHT_FORMS } from "./forms.js";
import { EXTENSIONS, MISTAKES, OTHER_BUGS, program } from "./programs.js";
import { checkFolder, folderOf, INSTALLED, scratch } from "./support.js";

initSync({ module: readFileSync(new URL("../../build/wasm/command/engine.wasm", import.meta.url)) });

/** The languages take turns, because the judge's own tests try every mistake. */
function spread(cases) {
  const extensions = EXTENSIONS.filter((extension) => canRun(`a.${extension}`));
  return cases.map(([game, ...bugs], index) => {
    const extension = extensions[index % extensions.length];
    return { game, bugs, file: `${bugs.join("+")}.${extension}`, text: program(game, extension, ...bugs) };
  });
}
const each = (table) =>
  Object.entries(table).flatMap(([game, bugs]) => Object.keys(bugs).map((bug) => [game, bug]));
const filesOf = (cases) => Object.fromEntries(cases.map(({ file, text }) => [file, text]));

function assertShowsAFailure({ board, expected, got, link, file }) {
  assert.equal(`${expected}`, answerOf(board.join("\n")), file);
  assert.notEqual(got, expected, file);
  const [page, fragment] = link.split("#");
  assert.equal(page, pathToFileURL(join(INSTALLED, "dist/index.html")).href);
  assert.equal(Buffer.from(unpackLink(fragment).board.cells).toString(), board.join(""), file);
}

test("a right program is right, in whatever form it is handed in", async () => {
  const { results, status } = await checkFolder("forms", RIGHT_FORMS);
  for (const file of Object.keys(RIGHT_FORMS).filter(canRun)) {
    assert.equal(results[file].verdict, "right", JSON.stringify(results[file]));
  }
  assert.equal(status, 0);
});

test("a known mistake, or a pair of them, is named on a tiny board", async () => {
  const cases = spread([
    ...each(MISTAKES),
    ["ships", "up-down-swapped", "last-second-dropped"],
    ["ships", "start-stays", "first-start-only"],
    ["marbles", "captures", "stops-one-short"],
  ]);
  const { results, status } = await checkFolder("mistakes", filesOf(cases));
  for (const { game, bugs, file } of cases) {
    assert.deepEqual([results[file].game, results[file].causes], [game, bugs]);
    assert.ok(results[file].board.join("").length <= 4, file);
    assertShowsAFailure(results[file]);
  }
  assert.equal(status, 1);
});

test("a bug on no list is caught, and given no cause", async () => {
  // One unexplained hang is enough, because each takes seconds.
  const cases = spread(each(OTHER_BUGS).filter(([, bug]) => bug !== "upper-case-v"));
  const { results } = await checkFolder("others", filesOf(cases));
  for (const { file } of cases) {
    assert.deepEqual(results[file].causes, [], file);
    assertShowsAFailure(results[file]);
  }
});

test("a program that misbehaves gets its verdict and the reason", async () => {
  const cases = Object.entries(MISBEHAVING).filter(([file]) => canRun(file));
  const { results } = await checkFolder(
    "bad",
    Object.fromEntries(cases.map(([file, [text]]) => [file, text])),
  );
  for (const [file, [, verdict, reason]] of cases) {
    const { notes, got } = results[file];
    assert.deepEqual([results[file].verdict, results[file].causes], [verdict, []], file);
    assert.match([...notes, got].join(" "), reason);
  }
});

const STEPS = {
  py: ["python", (file) => [["python3", file]]],
  java: [
    "java",
    (file) => [
      ["javac", file],
      ["java", "Harness"],
    ],
  ],
  cpp: ["cpp", (file) => [["c++", file, "-o", "harness.exe"], ["./harness.exe"]]],
  js: ["javascript", (file) => [[process.execPath, file]]],
};

/** Runs a program with a harness below it, as a student does. */
function outputOf(game, extension, text) {
  const file = `${game === "ships" ? "EllysGame" : "MojtabaMahdiDooz"}.${extension}`;
  const cwd = join(scratch, folderOf("harness", { [file]: text }));
  const runs = STEPS[extension]
    [1](file)
    .map(([tool, ...args]) => spawnSync(tool, args, { cwd, encoding: "utf8" }));
  return runs.map(({ stdout, stderr }) => stderr + stdout).join("");
}

for (const [extension, [language]] of Object.entries(STEPS)) {
  test(`the harnesses for ${language} give the command's verdicts`, {
    skip: !canRun(`a.${extension}`),
  }, () => {
    const ships = program("ships", extension, "start-stays");
    const wrong = judgeOutput(outputOf("ships", extension, ships + harness(language, "ships", ships)));
    assert.deepEqual([wrong.verdict, wrong.causes.map(({ id }) => id)], ["wrong", ["start-stays"]]);

    // It raises an error on some boards, except in JavaScript.
    const unchecked = program("marbles", extension, "jumps-off-the-end");
    const marbles = extension === "cpp" ? unchecked.replaceAll("row[to]", "row.at(to)") : unchecked;
    const crashing = judgeOutput(outputOf("marbles", extension, marbles + harness(language, "marbles")));
    assert.equal(crashing.verdict, extension === "js" ? "wrong" : "crashes");
    assert.deepEqual(
      crashing.causes.map(({ id }) => id),
      ["jumps-off-the-end"],
    );
  });
}

test("a harness whose program never ends leaves output that names the cause", () => {
  // As an online judge would, this ends the run from outside the harness's reach.
  const limit = "seconds += 1; if (seconds > 1e6) process.kill(process.pid, 'SIGKILL')";
  const text = program("ships", "js", "ships-stay").replace("seconds += 1", limit);
  const report = judgeOutput(outputOf("ships", "js", text + harness("javascript", "ships")));
  assert.deepEqual(
    [report.verdict, report.causes[0].id, report.failure.rows],
    ["hangs or crashes", "ships-stay", ["><"]],
  );
});
