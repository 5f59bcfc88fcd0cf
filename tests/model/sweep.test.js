// Trying every start: its counts, what it keeps back, and the links of the views around it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { followLink, linkOf, readLink, viewKeysOf } from "../../www/model/link.js";
import { playFrom, seek } from "../../www/model/player.js";
import { sceneOf } from "../../www/model/scene.js";
import { openTool, ownOf } from "../../www/model/tool.js";
import { standingOf } from "../../www/tools/explain/program.js";
import { workInSweep } from "../../www/tools/starts/work.js";
import { FIRST } from "../support.js";
import { storeOn } from "./support.js";

/** Every state of a sweep, a twentieth of a try apart. */
function* statesOf(store) {
  for (let tick = 0; tick <= 20 * store.state.solution.starts.length; tick++) {
    store.dispatch(seek, tick / 20);
    yield store.state;
  }
}

test("the work only grows, and after each try it is that of the games so far", () => {
  const works = [...statesOf(storeOn(">><<", "tool=starts&sweep=1"))].map(workInSweep);
  const afterTries = works.filter((_, tick) => tick % 20 === 0).map(({ scans, hops }) => [scans, hops]);
  assert.deepEqual(afterTries, [
    [0, 0],
    [5, 3],
    [15, 7],
    [25, 11],
    [30, 14],
  ]);
  works.slice(1).forEach(({ scans, hops }, index) => {
    assert.ok(scans >= works[index].scans && hops >= works[index].hops && hops <= scans);
  });
  assert.deepEqual(works[30], { scans: 5 + 5, hops: 3 + 2 });
});

test("neither the caption nor the colours know the best time before its start is tried", () => {
  for (const state of statesOf(storeOn(FIRST, "tool=starts&sweep=1"))) {
    const { panes, caption, hidesAnswer } = sceneOf(state);
    const isScored = state.time >= 10.9;
    assert.equal(panes[0].heat.longest === 21, isScored);
    assert.equal(caption.includes("21 s"), isScored);
    assert.equal(hidesAnswer, state.time < 19);
  }
});

test("a sweep goes on between Starts and Explain, and ends when a ship is launched", () => {
  const store = storeOn(FIRST, "tool=starts&sweep=1&t=11");
  store.dispatch(openTool, "explain");
  assert.equal(viewKeysOf(store.state), "t=11&sweep=1");
  const { stop, variables } = standingOf(store.state, ownOf(store.state));
  assert.deepEqual([stop, ...variables.map(({ value }) => value)], ["score", "2", "3", "21", "21"]);
  store.dispatch(openTool, "starts");
  assert.equal(viewKeysOf(store.state), "t=11&tool=starts&sweep=1");
  store.dispatch(playFrom, 0);
  assert.equal(viewKeysOf(store.state), "start=0.0&tool=starts");
});

test("a board that is too large to draw each try still has its code and counts in step", () => {
  const board = [`><${".".repeat(99)}`, ...Array(100).fill(".".repeat(101))].join("\n");
  const states = [...statesOf(storeOn(board, "sweep=1"))];
  const stops = states.map((state) => standingOf(state, ownOf(state)).stop);
  assert.deepEqual([...new Set(stops)], ["prepare", "copy", "score", "answer"]);
  assert.deepEqual(workInSweep(states.at(-1)), { scans: 3 + 102, hops: 4 });
});

test("each view of the program and its cost comes back from its link", () => {
  const views = [
    "lang=java&sweep=1",
    "hidecode=1",
    "tool=predict&ask=longest&hidecode=1",
    "start=0.0&tool=starts&cost=links",
    "tool=starts&cost=growth",
  ];
  for (const view of views) {
    const [store, other] = [storeOn(FIRST, view), storeOn("W-", "lang=python")];
    other.dispatch(followLink, readLink(linkOf(store.state), store.state.tools));
    assert.equal(viewKeysOf(other.state), view);
  }
  assert.throws(() => storeOn(FIRST, "lang=cobol"), /“lang”/);
  assert.throws(() => storeOn(FIRST, "tool=starts&cost=1"), /“cost”/);
  assert.equal(viewKeysOf(storeOn("W-", "sweep=1").state), "");
});
