// What the Check tab knows, and what follows from it.

import { mistakesOf, quickFinding, writeBoard } from "#wasm";
import { memo } from "../../lib/memo.js";
import { isSameBoard } from "../../model/boards.js";
import { ownOf, withOwn } from "../../model/tool.js";

/** @import { Finding, Mistake, Report } from "#wasm" */
/** @import { Action, Grid, State } from "../../model/state.js" */

/**
 * What is known of a student's program on one board. It comes back with that board, as after Undo.
 * @typedef {object} Case
 * @property {Grid} board
 * @property {string} gave `value`, `crash` or `timeout`.
 * @property {string} printed The value, as it was typed.
 * @property {string} rule The id of the mistake, or the pair of them, that is played beside the right rule.
 * @property {string} diagnosed The rule that a check of the whole program has named, or `none`.
 * @property {string[]} suspects The rules that this board was opened to tell apart.
 * @property {{ text: string, found?: import("#wasm").PrintedPath } | null} path
 */

/** @typedef {import("#wasm").HarnessSteps & { game: string, text: string, method?: string }} Harness */

/**
 * @typedef {object} Check
 * @property {"program" | "board" | "mistakes"} view
 * @property {string} language
 * @property {Harness | null} fitted The harness for the student's code, if that was pasted.
 * @property {string} output A text that could not be judged, and the `problem` with it.
 * @property {string} problem
 * @property {(Omit<Report, "failure"> & { failure?: Omit<import("#wasm").Failure, "grid"> }) | null} report
 * @property {boolean} isAgain Whether the steps are shown in place of the report, which is kept.
 * @property {Case[]} cases The latest is last.
 * @property {{ board: Grid, findings: Finding[] } | null} survey Of a board that is too large for quick findings.
 * @property {boolean} isAwaited Whether to play the chosen rule once the survey has come to it.
 * @property {boolean} isShrinking
 */

/** @typedef {(store: import("../../model/state.js").Store, own: Check) => unknown} Panel */

/** A link's `mistake` where every known one is ruled out. */
export const UNLISTED = "none";
const CASES_KEPT = 20;

/** @type {Check} */
export const INITIAL = {
  view: "program",
  language: "python",
  fitted: null,
  output: "",
  problem: "",
  report: null,
  isAgain: false,
  cases: [],
  survey: null,
  isAwaited: false,
  isShrinking: false,
};

/** @type {(board: Grid) => Case} */
export const blankCase = memo((board) => ({
  board,
  gave: "value",
  printed: "",
  rule: "",
  diagnosed: "",
  suspects: [],
  path: null,
}));

/** Comparing large boards at every frame would show. */
const caseAmong = memo((/** @type {Case[]} */ cases) =>
  memo(
    (/** @type {Grid} */ board) => cases.find((known) => isSameBoard(known.board, board)) ?? blankCase(board),
  ),
);

/** @type {(state: State) => Case} */
export const caseOf = (state) => caseAmong(ownOf(state).cases)(state.board);

/** @type {Action<[change: Partial<Case>, rest?: Partial<Check>]>} Changes the case of the board on view. */
export function withCase(state, change, rest) {
  const old = caseOf(state);
  const others = /** @type {Check} */ (ownOf(state)).cases.filter((known) => known !== old);
  return withOwn(state, { ...rest, cases: [...others, { ...old, ...change }].slice(-CASES_KEPT) });
}

/** @type {(own: Check) => boolean} Whether the steps for running a harness are on view. */
export const showsSteps = ({ view, report, isAgain }) => view === "program" && (isAgain || !report);

/** @type {(printed: string) => Pick<Case, "gave" | "printed">} From a link's `printed`. */
export const gaveOf = (printed) =>
  printed === "crash" || printed === "timeout" ? { gave: printed, printed: "" } : { gave: "value", printed };

/** @type {(known: Case) => string} */
export const printedOf = ({ gave, printed }) => (gave === "value" ? printed : gave);

/** @type {(state: State) => boolean} Whether the board is the one on which the checked program fails. */
export function isFailureOnView(state) {
  const rows = /** @type {Check} */ (ownOf(state)).report?.failure?.rows;
  return rows?.length === state.board.rows && rows.join("\n") === writeBoard(state.board, "rows");
}

export const catalogueOf = memo((/** @type {Grid} */ board) => mistakesOf(board.game));

/** @type {(board: Grid, rule: string) => Mistake[]} */
export const mistakesIn = (board, rule) =>
  catalogueOf(board).filter(({ id }) => rule.split("_").includes(id));

/** @type {(board: Grid, rule: string) => string} */
export const nameOf = (board, rule) =>
  mistakesIn(board, rule)
    .map(({ name }) => name)
    .join(" + ");

/** @type {(board: Grid) => Map<string, Finding | undefined>} */
const quickFindingsOf = memo(() => new Map());

/** @type {(state: State, rule: string) => Finding | undefined} On a large board, it is missing until it is surveyed. */
export function findingOf(state, rule) {
  const { board, solution } = state;
  if (solution.starts.length === 0) return undefined;
  const quick = quickFindingsOf(board);
  if (!quick.has(rule)) quick.set(rule, quickFinding(board, rule));
  const { survey } = /** @type {Check} */ (ownOf(state));
  return (
    quick.get(rule) ?? (survey?.board === board ? survey.findings.find(({ id }) => id === rule) : undefined)
  );
}
