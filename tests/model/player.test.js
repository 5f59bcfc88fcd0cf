import assert from "node:assert/strict";
import { test } from "node:test";
import {
  advance,
  autoplay,
  changeSpeed,
  isPlaying,
  play,
  playBest,
  seek,
  step,
  tick,
  togglePlay,
} from "../../www/model/player.js";
import { pick, sceneOf } from "../../www/model/scene.js";
import { openTool } from "../../www/model/tool.js";
import { statementsOf } from "../../www/viewer/announcer.js";
import { FIRST } from "../support.js";
import { playOut, storeOn } from "./support.js";

test("steps go from crash to crash, and ticks from second to second, also from in between", () => {
  const store = storeOn(FIRST, "start=0,0");
  for (const [action, argument, time] of [
    [step, 1, 2],
    [step, 1, 3],
    [tick, 1, 4],
    [step, -1, 3],
    [seek, 4.5, 4.5],
    [step, -1, 3],
    [seek, 3.5, 3.5],
    [tick, -1, 3],
    [seek, Infinity, 16],
    [step, 1, 16],
    [step, -1, 12],
    [seek, 1, 1],
    [step, -1, 0],
    [tick, -1, 0],
  ]) {
    store.dispatch(action, argument);
    playOut(store);
    assert.equal(store.state.time, time);
  }
});

test("each speed takes the time that its name says", () => {
  const facingRow = ">".repeat(100) + "<".repeat(100);
  for (const [board, speed, seconds] of [
    [FIRST, "1", 21],
    [FIRST, "0.5", 42],
    [facingRow, "auto", 30],
    [facingRow, "sprint", 3],
  ]) {
    const store = storeOn(board, `speed=${speed}`);
    store.dispatch(play);
    assert.ok(Math.abs(playOut(store) - seconds) < 0.05, speed);
  }
});

test("Play with no start plays the best, and tied best starts take turns", () => {
  const store = storeOn(">>>><<<<");
  const starts = [togglePlay, playBest, playBest].map(
    (action) => store.dispatch(action) ?? store.state.start,
  );
  assert.deepEqual(starts, [3, 4, 3]);
});

test("a frame that is dated before the last one does not stop the game", () => {
  const store = storeOn("><", "start=0,0&speed=10");
  store.dispatch(play);
  for (const seconds of [-0.01, 0.1]) store.dispatch(advance, seconds);
  assert.deepEqual([store.state.time, isPlaying(store.state)], [1, true]);
});

test("a loop rests at the end and begins again, and can be paused while it rests", () => {
  const store = storeOn("><", "start=0,0&speed=10");
  store.dispatch({ loops: true });
  store.dispatch(play);
  const times = Array.from({ length: 25 }, () => store.dispatch(advance, 0.1) ?? store.state.time);
  assert.deepEqual(times.slice(0, 4), [1, 2, 3, 3]);
  assert.equal(times.filter((time) => time === 1).length, 2);
  store.dispatch(togglePlay);
  assert.deepEqual([store.state.time, store.state.motion], [3, null]);
});

test("autoplay waits to be seen, and leaves out those who want no motion", () => {
  for (const reducesMotion of [false, true]) {
    const store = storeOn("><");
    store.dispatch({ awaitsAutoplay: true, reducesMotion });
    store.dispatch(autoplay);
    assert.equal(isPlaying(store.state), false);
    store.dispatch({ isOnScreen: true });
    store.dispatch(autoplay);
    assert.equal(isPlaying(store.state), !reducesMotion);
  }
});

test("a game goes on in a tool that shows it too, and any other activity ends with its tool", () => {
  const store = storeOn(FIRST, "start=0,0&t=5");
  store.dispatch(openTool, "starts");
  assert.equal(store.state.time, 5);
  const race = storeOn(FIRST, "tool=starts&race=0,0_2,3&t=5");
  race.dispatch(openTool, "mistakes");
  race.dispatch(openTool, "starts");
  assert.deepEqual([race.state.time, sceneOf(race.state).panes.length], [0, 1]);
});

test("a tool is one object: a new one needs no change to the model", () => {
  const store = storeOn(FIRST);
  const { tools, toolStates } = store.state;
  const scene = (state, own) => ({ ...tools[0].scene(state, tools[0].initial), caption: own.word });
  const fifth = { id: "fifth", title: "Fifth", initial: { word: "Hello" }, scene, render() {} };
  store.dispatch({ tools: [...tools, fifth], toolStates: { ...toolStates, fifth: fifth.initial } });
  store.dispatch(openTool, "fifth");
  store.dispatch(pick, 0);
  playOut(store);
  assert.deepEqual([sceneOf(store.state).caption, store.state.time], ["Hello", 16]);
});

test("a screen reader hears what is in a cell now", () => {
  for (const [time, cell, heard] of [
    [0, 0, "cell 0: white marble."],
    [0, 3, "cell 3: empty."],
    [2, 3, "cell 3: white marble."],
    [2, 0, "cell 0: white marble, departed."],
    [2, 2, "cell 2: black marble."],
  ]) {
    const { state } = storeOn("W-B-BB", `t=${time}`);
    assert.equal(statementsOf({ ...state, cursor: cell }).cursor, heard);
  }
});

test("a screen reader hears a change of speed, and a paused solve", () => {
  const store = storeOn(Array(100).fill(">".repeat(100)).join("\n"));
  store.dispatch(changeSpeed, -1);
  store.dispatch({ isSolvePaused: true });
  const { speed, solve } = statementsOf(store.state);
  assert.deepEqual([speed, solve], ["1× speed.", "Solving is paused."]);
});
