// The brute force: every start is tried in turn, one in each tick of the clock.

import { runOf } from "../../engine/runs.js";
import { gameOf } from "../../games/game.js";
import { memo } from "../../lib/memo.js";
import { grouped } from "../../lib/numbers.js";
import { isEmpty } from "../../model/boards.js";
import { paneOf } from "../../model/plain-scene.js";
import { playFrom } from "../../model/player.js";

/** With more cells, tries go by too fast to see, and playing each would only cost frames. */
const MOST_CELLS_WITH_TRIES_DRAWN = 10_000;
/** The rest of a try's tick shows how it ended. */
const FLYING_PART_OF_A_TRY = 0.8;

/** For each try: the time at which it ends, and the best start once it has. */
const triesOf = memo((/** @type {import("#wasm").Solution} */ { starts, durations }) => {
  let leader = starts[0];
  const leaders = starts.map((cell) => {
    if (durations[cell] > durations[leader]) leader = cell;
    return leader;
  });
  return { ends: starts.map((_, index) => index + 1), leaders };
});

/** @type {(state: import("../../model/state.js").State) => import("../../model/scene.js").Scene} */
export function sweepScene(state) {
  const { board, solution } = state;
  const { starts, durations, longest } = solution;
  const { ends, leaders } = triesOf(solution);
  const tried = Math.min(Math.floor(state.time), starts.length);
  const name = (/** @type {number} */ cell) => gameOf(board).nameCell(board, cell);
  const leader = leaders[tried - 1];
  const lead = tried ? `${grouped(durations[leader])} s from ${name(leader)}` : "none";
  const pane = { ...paneOf(state), heat: { durations, longest, end: starts[tried] ?? Infinity } };
  let caption = `${tried > 1 ? `All ${grouped(tried)} starts are` : "The only start is"} tried. The best is ${lead}.`;
  if (tried < starts.length) {
    caption = `Trying ${name(starts[tried])}. Best so far: ${lead}.`;
    pane.best = tried ? [leader] : [];
    pane.run = board.cells.length <= MOST_CELLS_WITH_TRIES_DRAWN ? runOf(board, starts[tried]) : undefined;
    pane.time = Math.min((state.time - tried) / FLYING_PART_OF_A_TRY, 1) * durations[starts[tried]];
  }
  return {
    panes: [pane],
    clock: { length: starts.length, ends, unit: "starts", stepName: "start", pace: 1, isHectic: true },
    caption,
    hidesAnswer: tried < starts.length,
    pick: (cell) => (isEmpty(board, cell) ? undefined : playFrom(state, cell)),
  };
}
