// The editor's target.

import assert from "node:assert/strict";
import { test } from "node:test";
import { editBoard, undo } from "../../www/model/boards.js";
import { runWork } from "../../www/model/work.js";
import { keepRecords, longestOf, recordOf, searchesOf, showTarget } from "../../www/shell/challenge.js";
import { answerOf, FIRST } from "../support.js";
import { gridOf, poolHere, rowsOf, storeOn, until } from "./support.js";

function editing(board, view = "edit=1") {
  const [store, pool] = [storeOn(board, view), poolHere()];
  runWork(store, { pool, more: searchesOf });
  keepRecords(store);
  return { store, pool };
}

test("each size is searched once, and its longest board is shown as a change that can be undone", async () => {
  const { store, pool } = editing(">..\n...\n...");
  assert.equal(longestOf(await until(store, longestOf)).seconds, 15);
  store.dispatch(showTarget);
  assert.equal(answerOf(rowsOf(store.state)), "15");
  store.dispatch(undo);
  assert.equal(rowsOf(store.state), ">..\n...\n...");
  store.dispatch(editBoard, gridOf(">".repeat(20)));
  assert.equal(longestOf(await until(store, longestOf)).seconds, 210);
  store.dispatch(undo);
  assert.deepEqual(
    pool.started.map(({ args }) => args),
    [
      [3, 3],
      [1, 20],
    ],
  );
});

test("a larger board keeps the best of its size, and can bring it back", () => {
  const { store, pool } = editing(FIRST);
  const shorter = FIRST.replace(/[<^v]/g, ">");
  for (const rows of [shorter, ">".repeat(21), shorter]) store.dispatch(editBoard, gridOf(rows));
  assert.equal(recordOf(store.state).seconds, 21);
  store.dispatch(showTarget);
  assert.equal(rowsOf(store.state), FIRST);
  const longer = [">>>v<<", ">>><<<", "......", "......", "......"].join("\n");
  store.dispatch(editBoard, gridOf(longer));
  assert.ok(answerOf(longer) > 21);
  assert.equal(`${recordOf(store.state).seconds}`, answerOf(longer));
  assert.deepEqual(pool.started, []);
});

test("there is no challenge outside the editor, or in Marbles", () => {
  for (const { store, pool } of [
    editing(">.<", ""),
    editing(FIRST, ""),
    editing("W--"),
    editing(`W${"-".repeat(30)}`),
  ]) {
    assert.deepEqual([pool.started, store.state.records], [[], []]);
  }
});
