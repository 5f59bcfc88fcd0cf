import assert from "node:assert/strict";
import { test } from "node:test";
import { editBoard, redo, undo } from "../../www/model/boards.js";
import { switchGame } from "../../www/model/examples.js";
import { openText } from "../../www/shell/opening.js";
import { listedIndexOf, openListed, typeBoard } from "../../www/shell/reading.js";
import { pastes } from "../support.js";
import { gridOf, rowsOf, storeOn } from "./support.js";

const STATEMENT = 'Examples\n0)\n{">.<"}\nReturns: 5\n1)\n{"v", "^"}\nReturns: 3\n2)\n{"^"}';
const shown = ({ state }) => [rowsOf(state), state.draft, state.refusal !== ""];

test("every shared paste opens with its stated answer, or is refused and kept", () => {
  for (const { name, text, rows, boards, expects } of pastes) {
    const store = storeOn("^^^");
    store.dispatch(openText, text);
    const opened = rows ?? boards?.[0];
    assert.deepEqual(shown(store), opened ? [opened.join("\n"), null, false] : ["^^^", text, true], name);
    if (rows) assert.equal(store.state.claim, expects ?? "", name);
  }
});

test("the account stays until the board changes", () => {
  const store = storeOn("><");
  store.dispatch(openText, "Week 3\nv.<\n>^.");
  assert.equal(store.state.account, "2×3 from lines 2 to 3; skipped line 1");
  store.dispatch(editBoard, gridOf("v"));
  assert.equal(store.state.account, "");
});

test("a text with several boards opens the first and lists all, each with its own answer", () => {
  const store = storeOn("><");
  const view = () => [rowsOf(store.state), store.state.claim, listedIndexOf(store.state)];
  store.dispatch(openText, STATEMENT);
  assert.deepEqual(view(), [">.<", "5", 0]);
  store.dispatch(openListed, 1);
  assert.deepEqual(view(), ["v\n^", "3", 1]);
  store.dispatch(openListed, 2);
  assert.deepEqual(view(), ["^", "", 2]);
  store.dispatch(editBoard, gridOf("<"));
  assert.equal(listedIndexOf(store.state), -1);
  store.dispatch(undo);
  assert.equal(listedIndexOf(store.state), 2);
  store.dispatch(openText, ">.<");
  assert.deepEqual(view(), [">.<", "", -1]);
});

test("a refused text takes away the verdict on the text before it", () => {
  const store = storeOn("><");
  store.dispatch(openText, STATEMENT);
  store.dispatch(openText, ">x\nReturns: 2");
  assert.deepEqual([rowsOf(store.state), store.state.claim], [">.<", ""]);
});

test("Undo brings a refused text back, whatever displaced it", () => {
  for (const displace of [
    [editBoard, gridOf("v")],
    [editBoard, gridOf("><")],
    [switchGame, "marbles"],
    [openText, "^x^"],
    [openText, "class EllysGame { public int getMax(String[] board) { return 0; } }"],
  ]) {
    const store = storeOn("><");
    store.dispatch(typeBoard, "v.\n>x", 0);
    store.dispatch({ refusal: "" });
    store.dispatch(...displace);
    const after = shown(store);
    assert.notEqual(store.state.draft, "v.\n>x");
    store.dispatch(undo);
    assert.deepEqual(shown(store), ["><", "v.\n>x", true]);
    store.dispatch(undo);
    assert.deepEqual(shown(store), ["><", null, false]);
    store.dispatch(redo);
    store.dispatch(redo);
    assert.deepEqual(shown(store), after);
  }
});

test("typing without a pause is one step, though it passes through refused texts", () => {
  const store = storeOn("><");
  for (const [now, text] of ["", "v", "v.", "v.\n^", "v.\n^<"].entries())
    store.dispatch(typeBoard, text, now);
  assert.deepEqual(shown(store), ["v.\n^<", "v.\n^<", false]);
  store.dispatch(undo);
  assert.deepEqual([...shown(store), store.state.past], ["><", null, false, []]);
});
