import assert from "node:assert/strict";
import { test } from "node:test";
import { toggleEditing } from "../../www/model/editing.js";
import { linkOf } from "../../www/model/link.js";
import { play, seek } from "../../www/model/player.js";
import { hideAnswer, pick, sceneOf } from "../../www/model/scene.js";
import { runWork } from "../../www/model/work.js";
import { secondsIn } from "../../www/tools/predict/questions.js";
import { guessing } from "../../www/tools/predict/scene.js";
import { statementsOf } from "../../www/viewer/announcer.js";
import { FIRST } from "../support.js";
import { playOut, poolHere, storeOn, until } from "./support.js";

test("a hidden answer stays out of every view until its game has played", () => {
  for (const view of [
    "start=0,0",
    "start=0,0&tool=starts",
    "tool=starts&race=0,0_2,3",
    "start=0,0&tool=starts&cost=links",
  ]) {
    const store = storeOn(FIRST, `${view}&hide=1&t=3`);
    const { panes, clock, hidesAnswer } = sceneOf(store.state);
    assert.deepEqual([hidesAnswer, clock.isSecret], [true, true], view);
    assert.ok(
      panes.every(({ best, heat }) => !best.length && !heat),
      view,
    );
    assert.doesNotMatch(JSON.stringify(statementsOf({ ...store.state, cursor: 15 })), /\b(16|21)\b/, view);
    store.dispatch(play);
    playOut(store);
    assert.ok(!sceneOf(store.state).hidesAnswer, view);
    assert.match(linkOf(store.state), /&hide=1/);
  }
});

test("with no game chosen, Play gives nothing away, and the clicker reveals", () => {
  const store = storeOn(FIRST, "hide=1");
  assert.equal(play(store.state), undefined);
  store.dispatch(sceneOf(store.state).reveal);
  assert.deepEqual([...sceneOf(store.state).panes[0].best], [15]);
});

test("hiding the answer of a game that has played takes the game back to its start", () => {
  for (const [time, after] of [
    [16, 0],
    [5, 5],
  ]) {
    const store = storeOn(FIRST, `start=0,0&t=${time}`);
    store.dispatch(hideAnswer);
    assert.deepEqual([store.state.time, sceneOf(store.state).hidesAnswer], [after, true]);
  }
});

test("a number of seconds is graded once the game has played, and its link opens unanswered", () => {
  const sum = "The game lasts 2 + 1 + 2 + 1 + 2 + 1 + 3 + 4 = 16 s";
  for (const [guess, verdict] of [
    [16, { isRight: true, text: `Right! ${sum}.` }],
    [0, { isRight: false, text: `Not quite. ${sum}, not 0.` }],
  ]) {
    const store = storeOn(FIRST, "tool=predict&ask=seconds&start=0,0");
    const link = linkOf(store.state);
    store.dispatch(guessing, guess);
    store.dispatch(seek, 15);
    assert.deepEqual([sceneOf(store.state).verdict, sceneOf(store.state).clock.isSecret], [undefined, true]);
    store.dispatch(seek, 16);
    assert.deepEqual(sceneOf(store.state).verdict, verdict);
    assert.equal(linkOf(store.state), link);
  }
});

test("a click asks about another ship, and is not taken for a number of seconds", () => {
  const store = storeOn(FIRST, "tool=predict&ask=seconds");
  store.dispatch(pick, 15);
  assert.equal(sceneOf(store.state).panes[0].marks[0].cell, 15);
  store.dispatch(sceneOf(store.state).reveal);
  playOut(store);
  assert.match(sceneOf(store.state).verdict.text, /^The game lasts .* = 21 s\.$/);
});

test("typed seconds are a whole number, or nothing", () => {
  const typed = ["16", " 16 s", "16 Seconds.", "1,275", "１６", "", "1,27", "16.5", "-3", "15 or 16"];
  assert.deepEqual(typed.map(secondsIn), [16, 16, 16, 1275, 16, ...Array(5).fill(undefined)]);
});

test("Show me marks no start as the answer until every start has been tried", async () => {
  const store = storeOn(
    Array(50)
      .fill(">".repeat(50) + "<".repeat(50))
      .join("\n"),
    "tool=predict",
  );
  store.dispatch(sceneOf(store.state).reveal);
  const provisional = { ...store.state.solution, best: Uint32Array.of(0), longest: 5 };
  assert.deepEqual(sceneOf({ ...store.state, solution: provisional }).panes[0].marks, []);
  runWork(store, { pool: poolHere() });
  const solved = await until(store, ({ solution }) => solution.isDone);
  assert.deepEqual(sceneOf(solved).panes[0].marks, [{ cell: 49, label: "Answer", colour: "preview" }]);
});

test("the heat map gives way to a game, and comes back at time 0", () => {
  const store = storeOn(FIRST, "tool=starts&start=0,0");
  const heats = [0, 1, 16, 0].map((time) => {
    store.dispatch(seek, time);
    return sceneOf(store.state).panes[0].heat?.longest;
  });
  assert.deepEqual(heats, [21, undefined, undefined, 21]);
});

test("the editor shows its heat map, whichever view of the cost was open", () => {
  for (const cost of ["links", "growth"]) {
    const store = storeOn(FIRST, `tool=starts&cost=${cost}`);
    store.dispatch(toggleEditing);
    assert.equal(sceneOf(store.state).panes[0].heat?.longest, 21, cost);
  }
});

test("nothing covers the seconds of a guessed start's finished game", () => {
  const store = storeOn(FIRST, "tool=predict");
  store.dispatch(pick, 0);
  playOut(store);
  const [{ heat, marks }] = sceneOf(store.state).panes;
  assert.deepEqual([heat, marks], [undefined, []]);
});

test("the next hit is asked and answered without a wreck, and the clock counts the flights so far", () => {
  const store = storeOn(FIRST, "tool=predict&ask=next&start=0,0&t=5");
  assert.deepEqual([sceneOf(store.state).clock.heldAt, sceneOf(store.state).panes[0].hidesNext], [5, true]);
  store.dispatch(sceneOf(store.state).reveal);
  assert.equal(sceneOf(store.state).panes[0].hidesNext, false);
  playOut(store);
  assert.equal(sceneOf(store.state).panes[0].hidesNext, true);
});
