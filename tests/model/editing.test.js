import assert from "node:assert/strict";
import { test } from "node:test";
import { openBoard, redo, undo } from "../../www/model/boards.js";
import { clickCell, continueStroke, strokeFrom, typeAtCursor } from "../../www/model/editing.js";
import { example, switchGame } from "../../www/model/examples.js";
import { openAddress } from "../../www/shell/address.js";
import { stepsOf } from "../../www/shell/exports.js";
import { generate, resize, typeRecipe } from "../../www/shell/recipe.js";
import { nameOfKey } from "../../www/viewer/keys.js";
import { answerOf, dice, FIRST, linkTo } from "../support.js";
import { gridOf, rowsOf, storeOn } from "./support.js";

test("a drag is one step of undo, and each click is its own", () => {
  const store = storeOn("...\n...", "edit=1");
  const stroke = strokeFrom(store.state, 0, false);
  store.dispatch(continueStroke, stroke, [0, 1], 1, 0);
  store.dispatch(continueStroke, stroke, [2, 5], 0, 1);
  store.dispatch(clickCell, 5);
  const boards = [
    rowsOf(store.state),
    ...[undo, undo, redo].map((action) => store.dispatch(action) ?? rowsOf(store.state)),
  ];
  assert.deepEqual(boards, [">>v\n..<", ">>v\n..v", "...\n...", ">>v\n..v"]);
});

test("whatever is edited, undone and redone, the answer is that of the board on view", () => {
  const [store, roll] = [storeOn(FIRST, "edit=1"), dice(7)];
  const actions = [
    (state) => clickCell(state, roll(state.board.cells.length), roll(4) === 0),
    (state) => typeAtCursor(state, ["<", "v", "B", "Backspace", "x"][roll(5)]),
    (state) => switchGame(state, roll(4) ? "ships" : "marbles"),
    undo,
    redo,
  ];
  for (let round = 0; round < 1000; round++) {
    store.dispatch(actions[roll(actions.length)]);
    assert.equal(store.state.solution.answer, answerOf(rowsOf(store.state)));
  }
});

test("an example is a new place in the browser's history even while editing, and an edit is not", () => {
  const store = storeOn(FIRST, "edit=1");
  const { boardsOpened } = store.state;
  store.dispatch(clickCell, 0);
  assert.equal(store.state.boardsOpened, boardsOpened);
  store.dispatch(openBoard, example("ships", 1));
  assert.equal(store.state.boardsOpened, boardsOpened + 1);
});

test("Back and Forward leave what can be redone", () => {
  const store = storeOn("><");
  store.dispatch(openBoard, gridOf(">><"));
  store.dispatch(undo);
  for (const board of ["v", "><"]) store.dispatch(openAddress, linkTo(board));
  store.dispatch(redo);
  assert.equal(rowsOf(store.state), ">><");
});

test("a refused size leaves its field, and does not block the other", () => {
  const store = storeOn(">.\n.<", "edit=1");
  store.dispatch(typeRecipe, { rows: "5001" });
  store.dispatch(resize, "rows");
  assert.match(store.state.refusal, /5,000/);
  assert.equal(store.state.recipe.rows, null);
  store.dispatch(typeRecipe, { cols: "3" });
  store.dispatch(resize, "cols");
  assert.deepEqual([rowsOf(store.state), store.state.refusal], [">..\n.<.", ""]);
});

test("a one-row shape does not flatten the shapes after it, but a typed height of 1 does", () => {
  const store = storeOn(FIRST, "edit=1");
  const heightOf = (shape) => store.dispatch(generate, shape) ?? store.state.board.rows;
  assert.deepEqual(["facing row", "facing row", "snake"].map(heightOf), [1, 1, 5]);
  store.dispatch(typeRecipe, { rows: "1" });
  store.dispatch(resize, "rows");
  assert.equal(heightOf("snake"), 1);
});

test("the steps of a race hold both games", () => {
  assert.deepEqual(stepsOf(storeOn("><", "tool=starts&race=0,0_0,1").state).split("\r\n"), [
    "step,from_row,from_col,to_row,to_col,kind,duration,elapsed,pane",
    "1,0,0,0,1,crash,1,1,1",
    "2,0,1,0,-1,exit,2,3,1",
    "1,0,1,0,0,crash,1,1,2",
    "2,0,0,0,2,exit,2,3,2",
    "",
  ]);
});

test("keys are named on any layout, and those with Alt are left to the browser", () => {
  for (const [event, name] of [
    [{ key: "я", code: "KeyZ", ctrlKey: true }, "Ctrl+Z"],
    [{ key: "Ζ", code: "KeyZ", ctrlKey: true, shiftKey: true }, "Ctrl+Y"],
    [{ key: "у", code: "KeyE" }, "E"],
    // On a German keyboard, Z is where Y is on others.
    [{ key: "z", code: "KeyY", metaKey: true }, "Ctrl+Z"],
    [{ key: "e", code: "KeyE", altKey: true }, ""],
    [{ key: "f", code: "KeyF", altKey: true }, ""],
    [{ key: "Home", code: "Home", altKey: true }, ""],
    [{ key: "ArrowLeft", code: "ArrowLeft", altKey: true }, ""],
    [{ key: "[", code: "Digit8", altKey: true, ctrlKey: true }, "["],
    [{ key: "ArrowLeft", code: "ArrowLeft", shiftKey: true }, "Shift+←"],
  ]) {
    assert.equal(nameOfKey(event), name, event.key);
  }
});
