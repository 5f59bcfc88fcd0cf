// A wrong rule, or a student's own path, played beside the right rule.

import { factsOf } from "../../engine/facts.js";
import { Run, runOf } from "../../engine/runs.js";
import { memo } from "../../lib/memo.js";
import { grouped } from "../../lib/numbers.js";
import { captionOf, clockOf, launcher, paneOf, plainScene } from "../../model/plain-scene.js";
import { caseOf, findingOf, mistakesIn, nameOf } from "./state.js";

/**
 * @import { Finding, PrintedPath } from "#wasm"
 * @import { Scene } from "../../model/scene.js"
 * @import { Grid, State } from "../../model/state.js"
 * @typedef {{ right: Run, wrong: Run, name: string, alike: string, finding?: Finding }} Comparison
 *   It has a `finding` where its wrong game is the one that the program's result comes from.
 */

const partingOf = memo((/** @type {Run} */ right) =>
  memo((/** @type {Run} */ wrong) => right.partingFrom(wrong)),
);

const runOfFinding = memo((/** @type {Grid} */ board) =>
  memo((/** @type {Finding} */ { id, start, clock }) => new Run(board, start, { mistake: id, clock })),
);

const runOfPath = memo((/** @type {Grid} */ board) =>
  memo((/** @type {PrintedPath} */ { start, path }) => new Run(board, start, { path })),
);

/** @type {(state: State, rule: string) => Comparison | undefined} */
function ofRule(state, rule) {
  const { board, start } = state;
  const [name, finding] = [nameOf(board, rule), findingOf(state, rule)];
  if (start !== null && factsOf(board).fixedStart === undefined) {
    const alike = "From this start both rules play alike, so this game would not catch the mistake.";
    return { right: runOf(board, start), wrong: runOf(board, start, rule), name, alike };
  }
  const alike = "Here both rules give the same result, so this board would not catch the mistake.";
  return (
    finding && {
      right: runOf(board, finding.rightStart),
      wrong: runOfFinding(board)(finding),
      name,
      alike,
      finding,
    }
  );
}

/** @type {(state: State, path: PrintedPath) => Comparison} */
const ofPath = ({ board }, path) => ({
  right: runOf(board, path.start),
  wrong: runOfPath(board)(path),
  name: "Your path",
  alike: "Your path is right from start to end.",
});

/** @type {(state: State, path: PrintedPath) => boolean} */
export function partsFromRightGame(state, path) {
  const { right, wrong } = ofPath(state, path);
  return !!partingOf(right)(wrong);
}

/** @type {(board: Grid, rule: string) => boolean} Whether only one start demonstrates a rule. */
const picksStart = (board, rule) => mistakesIn(board, rule).some((mistake) => mistake.picksStart);

/** @type {(state: State, comparison: Comparison, length: number) => string} What the parting comes to. */
function outcomeOf({ board, time, solution }, { wrong, finding }, length) {
  if (!finding || wrong.loopStep !== undefined || factsOf(board).answerKind === "row") return "";
  if (finding.start !== finding.rightStart) {
    return picksStart(board, finding.id) ? "" : " Click that ship to see what goes wrong.";
  }
  const [result, answer] = [finding.result, solution.answer].map((digits) => grouped(Number(digits)));
  if (time < length) return ` Play on to see it end on ${result}.`;
  return finding.differs
    ? ` It returns ${result} in place of ${answer}.`
    : ` Even so, it returns ${result}, which is right.`;
}

/** @type {(state: State, comparison: Comparison) => Scene} */
function sideBySide(state, comparison) {
  const { time } = state;
  const { right, wrong, name, alike } = comparison;
  const parting = partingOf(right)(wrong);
  // A loop is given one more lap, so that it can be seen to repeat.
  const lap = wrong.loopStep === undefined ? 0 : wrong.length - (wrong.ends[wrong.loopStep - 1] ?? 0);
  const length = Math.max(right.length, wrong.length + lap, parting?.time ?? 0);
  // Where white ends in the same cell, that cell would pass for the result.
  const isTold = factsOf(state.board).answerKind !== "row" || right.tally(length) !== wrong.tally(length);
  const tallyOf = (/** @type {Run} */ run) => (isTold ? `: ${run.tally(time)}` : "");
  const title = `${parting ? "✗" : "✓"} ${name[0].toUpperCase()}${name.slice(1)}${tallyOf(wrong)}`;
  const verdict = () => (parting ? parting.reason + outcomeOf(state, comparison, length) : alike);
  return {
    panes: [
      { ...paneOf(state, right), best: [], title: `✓ Right rule${tallyOf(right)}` },
      {
        ...paneOf(state, wrong),
        best: [],
        title: lap && time >= wrong.length ? `${title}, looping` : title,
        hidesNext: true,
      },
    ],
    clock: { ...clockOf(state, wrong.length > right.length ? wrong : right), length, stop: parting?.time },
    caption: time >= (parting?.time ?? length) ? verdict() : captionOf(state, right),
    pick: launcher(state, length),
  };
}

/** @type {(state: State) => Scene} */
export function checkScene(state) {
  const { rule, path } = caseOf(state);
  if (state.isEditing || state.solution.starts.length === 0) return plainScene(state);
  // A path has only its own start, and so has a mistake in choosing among the starts. A click on a ship leaves them.
  const hasOwnStart = path !== null || picksStart(state.board, rule);
  if (hasOwnStart && state.start !== null) return plainScene(state);
  if (path?.found) return sideBySide(state, ofPath(state, path.found));
  if (!rule) return plainScene(state);
  const comparison = ofRule(state, rule);
  if (comparison) return sideBySide(state, comparison);
  return { ...plainScene(state), caption: `Playing every start with “${nameOf(state.board, rule)}”…` };
}
