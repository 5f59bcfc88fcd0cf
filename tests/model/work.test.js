import assert from "node:assert/strict";
import { test } from "node:test";
import { Run, runOf } from "../../www/engine/runs.js";
import { nextTask } from "../../www/lib/time.js";
import { openBoard } from "../../www/model/boards.js";
import { runWork } from "../../www/model/work.js";
import { answerOf, FIRST } from "../support.js";
import { gridOf, poolHere, storeOn, until } from "./support.js";

const rowsOfShips = (row, count) => Array(count).fill(row).join("\n");
const LARGE = rowsOfShips(">".repeat(50) + "<".repeat(50), 50);
const isSolved = ({ solution }) => solution.isDone;

test("a small board is solved at once, and needs no thread", () => {
  const [store, pool] = [storeOn(FIRST), poolHere()];
  runWork(store, { pool });
  assert.deepEqual([store.state.solution.answer, pool.started], [answerOf(FIRST), []]);
});

test("a large board is shared among the threads", async () => {
  const [store, pool] = [storeOn(LARGE), poolHere(3)];
  runWork(store, { pool });
  assert.equal((await until(store, isSolved)).solution.answer, "5050");
  assert.deepEqual(
    pool.started.map(({ args }) => args.slice(1)),
    [
      [0, 3],
      [1, 3],
      [2, 3],
    ],
  );
});

test("the solve of a board that has gone reports nothing", async () => {
  const store = storeOn(LARGE);
  runWork(store, { pool: poolHere() });
  const answers = new Set();
  store.watch(({ solution }) => answers.add(solution.longest));
  store.dispatch(openBoard, gridOf(rowsOfShips("<".repeat(100), 50)));
  await until(store, isSolved);
  assert.deepEqual(
    [...answers].filter((seconds) => seconds > 100),
    [],
  );
  assert.equal(store.state.solution.answer, "100");
});

test("a paused solve does no work, and the same jobs go on afterwards", async () => {
  const [store, pool] = [storeOn(LARGE), poolHere()];
  runWork(store, { pool });
  store.dispatch({ isSolvePaused: true });
  for (let turn = 0; turn < 50; turn++) await nextTask();
  assert.equal(store.state.solution.settled, 0);
  store.dispatch({ isSolvePaused: false });
  assert.equal((await until(store, isSolved)).solution.answer, "5050");
  assert.equal(pool.started.length, 2);
});

test("work ends with its viewer", async () => {
  const [store, controller] = [storeOn(LARGE), new AbortController()];
  runWork(store, { pool: poolHere(), signal: controller.signal });
  controller.abort();
  for (let turn = 0; turn < 50; turn++) await nextTask();
  assert.equal(store.state.solution.settled, 0);
});

test("a job that fails says why", async () => {
  const store = storeOn(FIRST);
  const args = [store.state.board, "no-such-mistake"];
  const pool = poolHere();
  runWork(store, { pool, more: () => [{ job: "shrinking", args, report: () => assert.fail("reported") }] });
  assert.match((await until(store, ({ refusal }) => refusal)).refusal, /no-such-mistake/);
});

test("a run can be kept while hundreds of others come and go", () => {
  const board = gridOf(FIRST);
  const kept = runOf(board, 0);
  const sentence = kept.sentence(6);
  assert.equal(runOf(board, 0), kept);
  const others = Array.from({ length: 300 }, () => new Run(board, 15));
  assert.notEqual(runOf(board, 0), kept);
  assert.equal(kept.sentence(6), sentence);
  assert.deepEqual(new Set(others.map((run) => run.legs(0, 1)[0].kind)), new Set(["crash"]));
});
