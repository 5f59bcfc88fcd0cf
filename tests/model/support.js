// The page's model in Node: the real engine and the real actions, with no document.

import { readFileSync } from "node:fs";
import * as engine from "#wasm";
import { takeOrders } from "../../www/engine/jobs.js";
import { followLink, readLink } from "../../www/model/link.js";
import { advance } from "../../www/model/player.js";
import { createStore } from "../../www/model/store.js";
import { initialPageState } from "../../www/shell/state.js";
import { linkTo } from "../support.js";

engine.initSync({ module: readFileSync(new URL("../../build/wasm/command/engine.wasm", import.meta.url)) });

/** The page's store, on a board and a view such as `start=0,0&t=3`. */
export function storeOn(board, view) {
  const store = createStore(initialPageState());
  store.dispatch(followLink, readLink(linkTo(board, view), store.state.tools));
  return store;
}

export const rowsOf = ({ board }) => engine.writeBoard(board, "rows");

export const gridOf = (text) => engine.readBoard(text).board;

/** Runs frames until the clock stops, and returns the seconds that this took. */
export function playOut(store) {
  let frames = 0;
  for (; store.state.motion && frames < 100_000; frames++) store.dispatch(advance, 1 / 50);
  return frames / 50;
}

/** A pool whose jobs take turns on this thread. `started` lists them. */
export function poolHere(size = 2) {
  const [started, listeners] = [[], new Map()];
  const take = takeOrders(engine, (report) => listeners.get(report.id)?.(report));
  function start(job, args, onReport) {
    const id = started.push({ job, args });
    listeners.set(id, onReport);
    take({ id, job, args });
    return {
      setPaused: (isPaused) => take({ id, isPaused }),
      cancel: () => listeners.delete(id) && take({ id, isCancelled: true }),
    };
  }
  return { size, start, started };
}

/** Resolves with the first state that meets the condition. */
export const until = (store, condition) =>
  new Promise((resolve) => {
    store.watch((state) => condition(state) && resolve(state));
    if (condition(store.state)) resolve(store.state);
  });
