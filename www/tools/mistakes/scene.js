// A wrong rule, played beside the right one.

import { hasChoiceOfStart } from "../../engine/facts.js";
import { memo } from "../../lib/memo.js";
import { isSameBoard } from "../../model/boards.js";
import { captionOf, chosenRun, clockOf, launcher, paneOf, plainScene } from "../../model/plain-scene.js";
import { sceneOf } from "../../model/scene.js";
import { FROM_THE_TOP, REWOUND } from "../../model/state.js";
import { andThen } from "../../model/store.js";
import { ownOf, withOwn } from "../../model/tool.js";

/**
 * @import { Run } from "../../engine/runs.js"
 * @import { Action, State } from "../../model/state.js"
 * @import { Finding, Mistakes } from "./index.js"
 */

const partingOf = memo((/** @type {Run} */ right) =>
  memo((/** @type {Run} */ wrong) => right.partingFrom(wrong)),
);

/** @type {(state: State, own: Mistakes) => string} */
export const printedOf = ({ board }, { printed }) =>
  printed && isSameBoard(printed.board, board) ? printed.text : "";

/** @type {(state: State, own: Mistakes) => Finding[]} */
export const findingsOf = ({ board }, { survey }) => (survey?.board === board ? survey.findings : []);

/** @type {Action<[mistake: string]>} */
export function compare(state, mistake) {
  const finding = findingsOf(state, ownOf(state)).find(({ id }) => id === mistake);
  const start = finding && hasChoiceOfStart(state.board) ? finding.start : null;
  const change = { ...withOwn(state, { mistake, isShrinking: false }), start };
  return andThen(state, change, (next) => (sceneOf(next).clock.stop === 0 ? REWOUND : FROM_THE_TOP));
}

/** @type {(state: State, own: Mistakes) => import("../../model/scene.js").Scene} */
export function mistakesScene(state, { mistake }) {
  const { time } = state;
  const [right, wrong] = mistake ? [chosenRun(state), chosenRun(state, mistake)] : [];
  if (!right || !wrong) return plainScene(state);
  const parting = partingOf(right)(wrong);
  // A loop is given one more lap, so that it can be seen to repeat.
  const lap = wrong.loopStep === undefined ? 0 : wrong.length - (wrong.ends[wrong.loopStep - 1] ?? 0);
  const length = Math.max(right.length, wrong.length + lap);
  const reason = parting?.reason ?? "Here both rules play alike, so this game would not catch the mistake.";
  const title = `✗ ${mistake?.replaceAll("-", " ")}: ${wrong.tally(time)}${lap && time >= wrong.length ? ", looping" : ""}`;
  return {
    panes: [
      { ...paneOf(state, right), best: [], title: `✓ Right rule: ${right.tally(time)}` },
      { ...paneOf(state, wrong), best: [], title, hidesNext: true },
    ],
    clock: { ...clockOf(state, wrong.length > right.length ? wrong : right), length, stop: parting?.time },
    caption: time >= (parting?.time ?? length) ? reason : captionOf(state, right),
    pick: launcher(state, length),
  };
}
