// Mistakes: what each common wrong rule gives, played beside the right one.

import { mistakesOf } from "#wasm";
import { hasChoiceOfStart } from "../../engine/facts.js";
import { openBoard } from "../../model/boards.js";
import { noticed } from "../../model/state.js";
import { andThen } from "../../model/store.js";
import { ownOf, withOwn } from "../../model/tool.js";
import { mistakesPanel } from "./panel.js";
import { compare, mistakesScene, printedOf } from "./scene.js";

/**
 * @import { Action, Grid } from "../../model/state.js"
 * @typedef {{ id: string, result: string, differs: boolean, start: number }} Finding
 * @typedef {object} Mistakes
 * @property {string | undefined} mistake
 * @property {{ board: Grid, text: string } | null} printed What a student's program gave, and on which board.
 * @property {{ board: Grid, findings: Finding[] } | null} survey
 * @property {boolean} isShrinking
 */

/** @type {Action<[findings?: Finding[]]>} A mistake may be chosen before the survey, which tells its start. */
function takeSurvey(state, findings) {
  const { board, start } = state;
  const { mistake } = ownOf(state);
  const isWaiting = mistake && start === null && hasChoiceOfStart(board);
  const change = findings && withOwn(state, { survey: { board, findings } });
  return change && isWaiting ? andThen(state, change, (next) => compare(next, mistake)) : change;
}

/** @type {Action<[small?: Grid]>} */
function takeShrunk(state, small) {
  if (!small) return undefined;
  return andThen(state, openBoard(state, small), (next) => ({
    ...withOwn(next, { mistake: ownOf(state).mistake }),
    ...noticed(`Shrunk to ${small.rows} × ${small.cols}. Undo brings your board back.`),
  }));
}

/** @type {import("../../model/tool.js").Tool<Mistakes>} */
export const mistakes = {
  id: "mistakes",
  title: "Mistakes",
  initial: { mistake: undefined, printed: null, survey: null, isShrinking: false },
  atRest: ({ printed, survey }) => ({ ...mistakes.initial, printed, survey }),
  scene: mistakesScene,
  render: mistakesPanel,
  linkKeys: ["mistake", "printed"],
  readLink: ({ board, optional }) => ({
    own: {
      mistake: optional("mistake", (text) => mistakesOf(board.game).find(({ id }) => id === text))?.id,
      printed: optional("printed", (text) => ({ board, text })),
    },
  }),
  writeLink: (state, own) => ({ mistake: own.mistake, printed: printedOf(state, own) }),
  work({ board, solution }, { mistake, survey, isShrinking }) {
    if (isShrinking) return [{ job: "shrinking", args: [board, mistake], report: takeShrunk }];
    return solution.answer && survey?.board !== board
      ? [{ job: "surveying", args: [board], report: takeSurvey }]
      : [];
  },
};
