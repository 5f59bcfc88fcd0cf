// Beginning and ending what a tool does with the starts. It does one thing at a time.

import { button } from "../../lib/controls.js";
import { FROM_THE_TOP } from "../../model/state.js";
import { andThen } from "../../model/store.js";
import { idle, withOwn } from "../../model/tool.js";

/** @import { Action, Store } from "../../model/state.js" */

/** @type {Action<[own: Partial<import("./index.js").Starts>]>} */
export const begin = (state, own) =>
  andThen(state, idle(state), (next) => ({
    ...withOwn(next, { cost: "", ...own }),
    ...(own.sweeps && FROM_THE_TOP),
  }));

/** @type {(store: Store, sweeps: boolean) => unknown} */
export const sweepButton = ({ state, dispatch }, sweeps) =>
  button("Try every start", () => dispatch(begin, { sweeps: !sweeps }), {
    id: "sweep",
    isPressed: sweeps,
    isAvailable: sweeps || state.solution.answer !== "",
  });
