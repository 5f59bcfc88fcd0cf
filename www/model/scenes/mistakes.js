// A wrong rule, played beside the right one.

import { memo } from "../../lib/memo.js";
import { captionOf, chosenRun, clockOf, launcher, paneOf, plainScene } from "./parts.js";

/**
 * @import { Run } from "../../engine/runs.js"
 * @import { State } from "../state.js"
 * @import { Scene } from "./parts.js"
 */

const partingOf = memo((/** @type {Run} */ right) =>
  memo((/** @type {Run} */ wrong) => right.playback.parting(wrong.playback)),
);

/** @type {(state: State) => Scene} */
export function mistakesScene(state) {
  const { mistake, time } = state;
  const [right, wrong] = mistake ? [chosenRun(state), chosenRun(state, mistake)] : [];
  if (!right || !wrong) return plainScene(state);
  const parting = partingOf(right)(wrong);
  // A loop is given one more lap, so that it can be seen to repeat.
  const lap = wrong.loopStep === undefined ? 0 : wrong.length - (wrong.ends[wrong.loopStep - 1] ?? 0);
  const length = Math.max(right.length, wrong.length + lap);
  const reason = parting?.reason ?? "Here both rules play alike, so this game would not catch the mistake.";
  const loops = lap && time >= wrong.length ? ", looping" : "";
  return {
    panes: [
      { ...paneOf(state, right), best: [], title: `✓ Right rule: ${right.playback.trace(time).tally}` },
      {
        ...paneOf(state, wrong),
        best: [],
        title: `✗ ${mistake}: ${wrong.playback.trace(time).tally}${loops}`,
        hidesNext: true,
      },
    ],
    clock: { ...clockOf(state, wrong.length > right.length ? wrong : right), length, stop: parting?.time },
    caption: time >= (parting?.time ?? length) ? reason : captionOf(state, right),
    pick: launcher(state, length),
  };
}
