// The Check tab's diagnoses and demonstrations.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { redo, undo } from "../../www/model/boards.js";
import { viewKeysOf } from "../../www/model/link.js";
import { play, seek } from "../../www/model/player.js";
import { pick, sceneOf } from "../../www/model/scene.js";
import { ownOf, withOwn } from "../../www/model/tool.js";
import { runWork } from "../../www/model/work.js";
import { openText } from "../../www/shell/opening.js";
import { takePath, tellApart, toggleRule } from "../../www/tools/mistakes/actions.js";
import { diagnosisOf } from "../../www/tools/mistakes/diagnosis.js";
import { statusOf } from "../../www/tools/mistakes/path-field.js";
import { caseOf, findingOf, showsSteps, withCase } from "../../www/tools/mistakes/state.js";
import { playOut, poolHere, rowsOf, storeOn, until } from "./support.js";

const CASES = JSON.parse(readFileSync(new URL("../cases/mistakes.json", import.meta.url), "utf8"));
const FIRST = CASES[0].board.join("\n");

const checking = (board, keys = "") => storeOn(board, `tool=mistakes${keys && `&${keys}`}`);
const diagnose = (board, printed) =>
  diagnosisOf(checking(board, `printed=${encodeURIComponent(printed)}`).state);
const titlesOf = ({ state }) => sceneOf(state).panes.map(({ title }) => title);

test("every demonstration plays to the result that is listed", () => {
  const boards = [...CASES.filter(({ game }) => game === "ships").map(({ board }) => board.join("\n"))];
  for (const board of [...boards, ".<v.^>\n^...>.\n..><.>\n.>.>.v\n>..<v<"]) {
    for (const id of Object.keys(CASES[0].results)) {
      const store = checking(board);
      store.dispatch(toggleRule, id);
      const { result, differs } = findingOf(store.state, id);
      store.dispatch(seek, Infinity);
      const ending = result === "never ends" ? ", looping$" : `: ${result} [a-z]+$`;
      assert.match(titlesOf(store)[1].replace(/,(?=\d)/g, ""), new RegExp(ending), `${id} on\n${board}`);
      if (differs) assert.match(titlesOf(store)[1], /^✗/);
    }
  }
});

test("a demonstration pauses where the games part, and then plays on", () => {
  const store = checking(">.<");
  store.dispatch(toggleRule, "counts-ships");
  playOut(store);
  assert.equal(store.state.time, 2);
  assert.match(sceneOf(store.state).caption, /counted as 1\. Play on to see it end on 2\.$/);
  store.dispatch(play);
  playOut(store);
  assert.match(sceneOf(store.state).caption, /It returns 2 in place of 5\.$/);
});

test("a click on a ship compares the games from there, unless the mistake picks its own start", () => {
  for (const [id, panes] of [
    ["heading-kept", 2],
    ["clock-not-reset", 1],
  ]) {
    const store = checking(FIRST, `mistake=${id}`);
    store.dispatch(pick, 1);
    assert.deepEqual(
      sceneOf(store.state).panes.map(({ run }) => run.start),
      Array(panes).fill(1),
    );
  }
});

test("one result lists every mistake that gives it, and only those", () => {
  for (const { board, answer, results } of CASES) {
    for (const result of new Set(Object.values(results))) {
      const fitting = Object.keys(results).filter((id) => results[id] === result && result !== answer);
      const printed = { "never ends": "timeout", "off the board": "crash" }[result] ?? result;
      assert.deepEqual(diagnose([board].flat().join("\n"), printed).rules.toSorted(), fitting.toSorted());
    }
  }
});

test("words count only whole, and a wrong guess is never made from them", () => {
  for (const [printed, rules] of [
    ["a little too small", []],
    ["it changed to 20", ["last-second-dropped"]],
    ["got 20", ["last-second-dropped"]],
    ["it times out", ["ships-stay", "hit-ships-stay"]],
    ["crash", []],
    ["constructor", []],
  ]) {
    assert.deepEqual(diagnose(FIRST, printed).rules, rules, printed);
  }
  assert.match(diagnose("W--", "--w").text, /lower-case/);
});

test("a second board narrows the possibilities to one, and Undo brings back the first diagnosis", () => {
  const suspects = ["up-down-swapped", "counts-ships"];
  for (const id of suspects) {
    const store = checking(FIRST, "printed=10");
    assert.deepEqual(diagnosisOf(store.state).rules, suspects);
    store.dispatch(tellApart, suspects);
    store.dispatch(withCase, { printed: findingOf(store.state, id).result });
    assert.deepEqual(diagnosisOf(store.state).rules, [id]);
    store.dispatch(undo);
    assert.deepEqual(diagnosisOf(store.state).rules, suspects);
  }
});

test("Undo and Redo around shrinking keep the diagnosis and the demonstration", async () => {
  const store = checking(FIRST, "printed=20");
  runWork(store, { pool: poolHere() });
  store.dispatch(toggleRule, "last-second-dropped");
  store.dispatch(withOwn, { isShrinking: true });
  await until(store, ({ board }) => board.cells.length === 1);
  store.dispatch(undo);
  assert.equal(viewKeysOf(store.state), "tool=mistakes&mistake=last-second-dropped&printed=20");
  assert.equal(titlesOf(store).length, 2);
  store.dispatch(redo);
  assert.equal(viewKeysOf(store.state), "tool=mistakes&mistake=last-second-dropped");
});

test("on a large board a mistake plays once the survey has come to it", async () => {
  const store = checking(">".repeat(400) + "<".repeat(400));
  const stop = new AbortController();
  runWork(store, { pool: poolHere(), signal: stop.signal });
  store.dispatch(toggleRule, "first-start-only");
  assert.equal(titlesOf(store).length, 1);
  await until(store, ({ motion }) => motion);
  stop.abort();
  store.dispatch(seek, Infinity);
  assert.deepEqual(titlesOf(store), ["✓ Right rule: 320,400 s", "✗ First start only: 801 s"]);
});

test("the command's links open on its conclusion", () => {
  const pair = checking(">.<", "mistake=counts-ships_heading-kept&printed=2");
  assert.deepEqual(diagnosisOf(pair.state).rules, ["heading-kept_counts-ships"]);
  assert.match(titlesOf(pair)[1], /Heading kept \+ counts ships/);
  assert.deepEqual(diagnosisOf(checking("><", "mistake=ships-stay&printed=crash").state).rules, [
    "ships-stay",
  ]);
  const unlisted = checking(FIRST, "mistake=none&printed=10");
  assert.deepEqual(diagnosisOf(unlisted.state).rules, []);
  assert.equal(viewKeysOf(unlisted.state), "tool=mistakes&mistake=none&printed=10");
  for (const id of ["captures", "ships-stay_ships-stay", "ships-stay_x"]) {
    assert.throws(() => checking("><", `mistake=${id}`), /no such choice/);
  }
});

test("a printed path plays beside the right game, up to where they part", () => {
  const store = checking(">.<");
  store.dispatch(openText, "0 0\n0 1\n0 2\n0 3\n");
  playOut(store);
  assert.deepEqual([store.state.time, ownOf(store.state).view, rowsOf(store.state)], [3, "board", ">.<"]);
  assert.match(sceneOf(store.state).caption, /should fly to \(0,1\)\. Yours goes to \(0,3\)\./);
  store.dispatch(takePath, "nothing of the kind");
  assert.deepEqual([caseOf(store.state).path.found, titlesOf(store).length], [undefined, 1]);
});

test("the caption, the pane and the panel agree on a path that ends on the board", () => {
  const store = checking(">>");
  store.dispatch(takePath, "0 0\n0 1");
  store.dispatch(seek, Infinity);
  assert.match(sceneOf(store.state).caption, /^Your path ends at \(0,1\), which is still on the board\./);
  assert.equal(titlesOf(store)[1], "✗ Your path: 1 s");
  assert.match(statusOf(store.state), /^No position off the board is printed\./);
  store.dispatch(takePath, "0 0\n0 1\n0 2");
  assert.match(titlesOf(store)[1], /^✓/);
  assert.match(statusOf(store.state), /^That is right, for 1 of/);
});

test("the panes name white's cell only where it differs", () => {
  const titles = (id) => titlesOf(checking("WB-", `mistake=${id}&t=1`));
  assert.deepEqual(titles("captures"), ["✓ Right rule", "✗ Captures"]);
  assert.deepEqual(titles("never-jumps"), ["✓ Right rule: cell 2", "✗ Never jumps: cell 0"]);
});

test("whatever a failed run printed leads on from the steps, and a board still opens", () => {
  const store = storeOn(">.<");
  store.dispatch(openText, "class EllysGame { int getMax(String[] board) { return 0; } }");
  for (const [text, advice] of [
    ["A.java:5: error: ';' expected\n  int best = 0\n              ^\n1 error", /error from your compiler/],
    [
      "  File \"s.py\", line 8\n    if x == '.'\n               ^\nSyntaxError: expected ':'",
      /your compiler/,
    ],
    ["Error: Main method not found in class EllysGame, please define", /Run the class Harness/],
    ["error: can't find main(String[]) method in class: EllysGame", /Run the class Harness/],
    ["10\n", /own main.*Run the class Harness/],
    ["The answer is 10\n", /own main/],
    ["    n = int(input())\n            ^^^^^^^\nEOFError: EOF when reading a line", /^Your code read input/],
    ["s.cpp:60:8: error: redefinition of ‘int main()’", /delete the harness's last line/],
  ]) {
    store.dispatch(openText, text);
    assert.match(ownOf(store.state).problem, advice);
    assert.deepEqual([rowsOf(store.state), showsSteps(ownOf(store.state))], [">.<", true]);
  }
  store.dispatch(openText, ">v");
  assert.equal(rowsOf(store.state), ">v");
});
