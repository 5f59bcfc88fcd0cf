// Where things lie on the canvas, and how the view moves.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Run } from "../../www/engine/runs.js";
import { gameOf } from "../../www/games/game.js";
import { heatStep } from "../../www/lib/palette.js";
import { advance, rateOf, seek } from "../../www/model/player.js";
import { FITTED, goToCell, pan, viewsOf, watchBest, zoom } from "../../www/stage/camera.js";
import { arrange, cellAt, centreOf, isInView, onCanvas } from "../../www/stage/geometry.js";
import { dice, FIRST } from "../support.js";
import { gridOf, storeOn } from "./support.js";

const LAPTOP = { width: 860, height: 560, ratio: 1, em: 16 };
const PHONE = { width: 1020, height: 900, ratio: 3, em: 48 };

const lattice = (rows, cols) => Array(rows).fill(">".repeat(cols)).join("\n");
const facing = (half) => ">".repeat(half) + "<".repeat(half);
const snake = (side) =>
  Array.from({ length: side }, (_, row) =>
    row % 2 ? `v${"<".repeat(side - 1)}` : `${">".repeat(side - 1)}v`,
  ).join("\n");

function shown(board, view, canvas = LAPTOP) {
  const store = storeOn(board, view);
  store.dispatch({ canvas });
  return store;
}
const viewOf = ({ state }) => viewsOf(state)[0];
const placeOf = (view, cell) => onCanvas(view, centreOf(view, cell));

function seesPiece(view) {
  const { board, run, time } = view.pane;
  return isInView(view, onCanvas(view, gameOf(board).locate(view.layout, run, time)));
}

test("the cell under the pointer stays there, all the way in and out again", () => {
  const roll = dice(12);
  const boards = [
    lattice(500, 500),
    lattice(40, 300),
    lattice(300, 7),
    FIRST,
    facing(1000),
    `W${"-B".repeat(900)}`,
  ];
  for (const board of boards) {
    for (const canvas of [LAPTOP, PHONE]) {
      const store = shown(board, "", canvas);
      const { length } = store.state.board.cells;
      for (const cell of [0, length - 1, ...Array.from({ length: 6 }, () => roll(length))]) {
        store.dispatch(FITTED);
        const pointer = placeOf(viewOf(store), cell);
        for (const factor of [...Array(35).fill(1.22), ...Array(35).fill(1 / 1.22)]) {
          store.dispatch(zoom, factor, pointer);
          const view = viewOf(store);
          const { x, y } = placeOf(view, cell);
          const slack = 1 + view.scale / 100;
          const where = `cell ${cell} of ${length} at ${view.scale}`;
          // A row keeps to the top as it grows, so there the pointer only has to stay on it.
          if (view.history)
            assert.ok(pointer.y > view.top - view.swell && pointer.y < view.history.top, where);
          else assert.ok(Math.abs(y - pointer.y) <= slack, where);
          assert.ok(Math.abs(x - pointer.x) <= slack, where);
        }
        assert.equal(store.state.camera, null);
      }
    }
  }
});

test("zooming at a paused game lets go of its ship, and zooming at a playing one does not", () => {
  const store = shown(lattice(100, 100), "start=50,0&t=40&zoom=0_0_20&follow=1");
  const pointer = { x: 150, y: 120 };
  assert.equal(zoom({ ...store.state, motion: {} }, 2, pointer).follows, true);
  const cell = cellAt(viewOf(store), pointer);
  store.dispatch(zoom, 2, pointer);
  assert.equal(cellAt(viewOf(store), pointer), cell);
});

test("no cell lies under a ruler", () => {
  const store = shown(lattice(100, 100), "zoom=50_50_40");
  const under = (x, y) => cellAt(viewOf(store), { x, y });
  assert.deepEqual([under(10, 280), under(430, 8), under(430, 280)], [undefined, undefined, 5050]);
  store.dispatch(pan, 1e6, 1e6);
  assert.equal(cellAt(viewOf(store), placeOf(viewOf(store), 0)), 0);
});

test("going to a cell shows it at a size that can be read, even in a corner", () => {
  for (const board of [lattice(300, 300), facing(2500)]) {
    const store = shown(board);
    for (const cell of [0, 4321, store.state.board.cells.length - 1]) {
      store.dispatch(goToCell, cell);
      const view = viewOf(store);
      assert.ok(view.scale >= 28);
      assert.equal(cellAt(view, placeOf(view, cell)), cell);
    }
  }
});

test("Play it follows a large board's game at a watchable speed, and Fit speeds it up again", () => {
  const store = shown(snake(100));
  store.dispatch({ solution: { ...store.state.solution, best: Uint32Array.of(0), isDone: true } });
  store.dispatch(watchBest);
  assert.ok(viewOf(store).scale >= 28 && rateOf(store.state) <= 10);
  for (let frame = 0; frame < 300; frame++) {
    store.dispatch(advance, 0.1);
    assert.ok(seesPiece(viewOf(store)));
  }
  assert.ok(store.state.time > 200);
  store.dispatch(FITTED);
  assert.equal(rateOf(store.state), 10_000 / 30);
});

test("Play it leaves a small board whole, and a facing row with its triangle", () => {
  for (const board of [FIRST, facing(25)]) {
    const store = shown(board);
    store.dispatch(watchBest);
    assert.deepEqual([store.state.camera, store.state.motion], [null, {}]);
  }
});

test("a row holds still whichever game is played, and leaves most of the height to its history", () => {
  const store = shown(facing(4));
  const { left, top, scale, history } = viewOf(store);
  assert.ok(history.bottom - history.top > 0.6 * LAPTOP.height);
  for (const start of [0, 3, 7]) {
    store.dispatch({ start });
    store.dispatch(seek, Infinity);
    assert.deepEqual([viewOf(store).left, viewOf(store).top, viewOf(store).scale], [left, top, scale]);
  }
});

test("on a phone, twelve marbles stay on one line and fifty wrap", () => {
  const linesOf = (cells, canvas) => viewOf(shown("W".padEnd(cells, "-"), "", canvas)).layout.lines;
  assert.deepEqual([linesOf(12, PHONE), linesOf(50, LAPTOP)], [1, 1]);
  assert.ok(linesOf(50, PHONE) > 1);
});

test("a wrong game that strays outside the board stays in view", () => {
  const board = gridOf("<....\n.....");
  const run = new Run(board, 0, { mistake: "index-wraps" });
  for (let time = 0; time <= run.length; time += 0.5) {
    assert.ok(seesPiece(arrange([{ board, run, time, best: [], marks: [] }], LAPTOP, null, false)[0]));
  }
});

test("near starts differ in heat, and only the best has the last step", () => {
  assert.equal(new Set([18, 19, 20, 21].map((seconds) => heatStep(seconds, 21))).size, 4);
  assert.ok(heatStep(209_637, 209_638) < heatStep(209_638, 209_638));
});
