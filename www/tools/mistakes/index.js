// Check: finds what is wrong with a student's program, and plays it beside the right rule.

import { takeFindings, takeShrunk } from "./actions.js";
import { checkPanel } from "./panel.js";
import { checkScene } from "./scene.js";
import {
  blankCase,
  caseOf,
  catalogueOf,
  findingOf,
  gaveOf,
  INITIAL,
  mistakesIn,
  printedOf,
  UNLISTED,
  withCase,
} from "./state.js";

/** @import { Grid, State } from "../../model/state.js" */
/** @import { Work } from "../../model/work.js" */
/** @import { Check } from "./state.js" */

/** A longer one would crowd the undo history out of the browser's storage. */
const LONGEST_PATH_KEPT = 50_000;

/** @type {(board: Grid, text: string) => string | undefined} A pair's ids are put in the catalogue's order. */
function ruleNamed(board, text) {
  if (text === UNLISTED) return text;
  const ids = mistakesIn(board, text).map(({ id }) => id);
  return ids.length === text.split("_").length && ids.length <= 2 ? ids.join("_") : undefined;
}

/** @type {(state: State, own: Check) => Work[]} Only a large board has findings that are missing. */
function surveysOf(state, { view }) {
  const { board, solution } = state;
  const known = caseOf(state);
  if (!solution.answer || state.isEditing) return [];
  const needsAll = view === "mistakes" || (view === "board" && printedOf(known) !== "");
  const wanted = [
    ...(known.rule && !findingOf(state, known.rule) ? [[board, known.rule]] : []),
    ...(needsAll && catalogueOf(board).some(({ id }) => !findingOf(state, id)) ? [[board]] : []),
  ];
  return wanted.map((args) => ({ job: "surveying", args, report: takeFindings }));
}

/** @type {import("../../model/tool.js").Tool<Check>} */
export const mistakes = {
  id: "mistakes",
  title: "Check",
  initial: INITIAL,
  atRest: (own) => ({ ...own, isAgain: false, isAwaited: false, isShrinking: false }),
  scene: checkScene,
  render: checkPanel,
  linkKeys: ["mistake", "printed"],
  readLink({ board, optional }) {
    const named = optional("mistake", (text) => ruleNamed(board, text)) ?? "";
    const printed = optional("printed", (text) => text) ?? "";
    const isDiagnosis = printed !== "" || named === UNLISTED;
    const known = {
      ...gaveOf(printed),
      rule: named === UNLISTED ? "" : named,
      diagnosed: isDiagnosis ? named : "",
    };
    const view = isDiagnosis || named.includes("_") ? "board" : "mistakes";
    return { own: { cases: [{ ...blankCase(board), ...known }], ...((named || printed) && { view }) } };
  },
  writeLink(state) {
    const known = caseOf(state);
    return { mistake: known.rule || (known.diagnosed === UNLISTED && UNLISTED), printed: printedOf(known) };
  },
  survivesReload: ["view", "language", "fitted", "report", "isAgain"],
  keep(state) {
    const { path, diagnosed, suspects } = caseOf(state);
    const isKept = path?.found && path.found.path.length <= LONGEST_PATH_KEPT;
    return { diagnosed, suspects, path: isKept ? path : null };
  },
  resume(state, kept) {
    const { path } = kept;
    // JSON has made an object of the array.
    const found = path && { ...path.found, path: Int32Array.from(Object.values(path.found.path)) };
    return withCase(state, { ...kept, path: path && { ...path, found } });
  },
  work: (state, own) =>
    own.isShrinking
      ? [{ job: "shrinking", args: [state.board, caseOf(state).rule], report: takeShrunk }]
      : surveysOf(state, own),
};
