import assert from "node:assert/strict";
import { test } from "node:test";
import { andThen, createStore } from "../../www/model/store.js";

const add = ({ count }, amount) => ({ count: count + amount });

test("a change makes a new state, and leaves the old one as it was", () => {
  const store = createStore({ count: 1, name: "a" });
  const before = store.state;
  store.dispatch(add, 2);
  store.dispatch({ name: "b" });
  assert.deepEqual(
    [before, store.state],
    [
      { count: 1, name: "a" },
      { count: 3, name: "b" },
    ],
  );
});

test("what changes nothing wakes no watcher", () => {
  const store = createStore({ count: 1 });
  store.watch(() => assert.fail("woken"));
  for (const nothing of [undefined, {}, { count: 1 }, () => undefined]) store.dispatch(nothing);
});

test("a watcher's dispatch waits until every watcher has seen the change before it", () => {
  const store = createStore({ count: 0 });
  const seen = [];
  store.watch(({ count }) => count < 3 && store.dispatch(add, 1));
  store.watch((state, before) => seen.push([before.count, state.count, store.state.count]));
  store.dispatch(add, 1);
  assert.deepEqual(seen, [
    [0, 1, 1],
    [1, 2, 2],
    [2, 3, 3],
  ]);
});

test("an action that throws changes nothing, and the store goes on", () => {
  const store = createStore({ count: 0 });
  assert.throws(() => store.dispatch(() => assert.fail("broken")), /broken/);
  store.dispatch(add, 1);
  assert.equal(store.state.count, 1);
});

test("an aborted watcher hears no more", () => {
  const [store, controller, heard] = [createStore({ count: 0 }), new AbortController(), []];
  store.watch(({ count }) => heard.push(count), controller.signal);
  store.dispatch(add, 1);
  controller.abort();
  store.dispatch(add, 1);
  assert.deepEqual(heard, [1]);
});

test("the second of two joined actions sees the first one's change", () => {
  assert.deepEqual(
    andThen({ count: 0 }, { count: 5, more: true }, (state) => add(state, 1)),
    { count: 6, more: true },
  );
});
