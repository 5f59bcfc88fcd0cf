// What can be done in the Check tab.

import {
  harness,
  harnessSteps,
  isHarnessOutput,
  judgeOutput,
  readBoard,
  readPath,
  readSource,
  tellingBoard,
} from "#wasm";
import { openBoard } from "../../model/boards.js";
import { switchGame } from "../../model/examples.js";
import { playBest } from "../../model/player.js";
import { sceneOf } from "../../model/scene.js";
import { FROM_THE_TOP, noticed, REWOUND } from "../../model/state.js";
import { andThen } from "../../model/store.js";
import { ownOf, withOwn } from "../../model/tool.js";
import { blankCase, caseOf, findingOf, gaveOf, isFailureOnView, UNLISTED, withCase } from "./state.js";
import { failedRunAdvice, strayOutputAdvice } from "./stray-output.js";

/** @import { Finding } from "#wasm" */
/** @import { Action, Grid } from "../../model/state.js" */
/** @import { Case, Check } from "./state.js" */

/** A longer text would freeze the page while its field is laid out. */
export const LONGEST_IN_A_FIELD = 20_000;

/** @type {Action} Plays the comparison on view. One that parts at once waits there, so that it can be read. */
function playComparison(state) {
  const { stop, length } = sceneOf(state).clock;
  return stop === 0 || length === 0 ? REWOUND : FROM_THE_TOP;
}

/** @type {Action<[change: Partial<Case>, rest?: Partial<Check>]>} Changes what is compared, and plays it. */
function compare(state, change, rest) {
  const { rule, path } = change;
  const isAwaited = !!rule && !findingOf(state, rule);
  const next = withCase(
    state,
    { rule: "", path: null, ...change },
    { ...rest, isAwaited, isShrinking: false },
  );
  return andThen(state, { ...next, start: null }, rule || path?.found ? playComparison : () => REWOUND);
}

/** @type {Action<[rule: string]>} Demonstrates a rule beside the right one or, if that is on view, ends it. */
export function toggleRule(state, rule) {
  const isOnView = rule === caseOf(state).rule && state.start === null;
  return compare(state, isOnView ? {} : { rule });
}

/** @type {Action<[board: Grid, known: Partial<Case>]>} Goes to another board, and starts its case afresh. */
const openCase = (state, board, known) =>
  andThen(state, openBoard(state, board), (next) => compare(next, { ...blankCase(next.board), ...known }));

/** @type {Action<[printed: string]>} Takes the result that came with the board, as in a failing test's report. */
export const takePrinted = (state, printed) =>
  withCase(state, { ...blankCase(state.board), ...gaveOf(printed) }, { view: "board" });

/** @type {Action<[suspects: string[]]>} */
export function tellApart(state, suspects) {
  const board = tellingBoard(state.board.game, suspects.join(" "));
  return board && openCase(state, board, { suspects });
}

/** @type {Action} Goes to the smallest board on which the checked program fails. */
export function openFailure(state) {
  const { failure } = /** @type {Check} */ (ownOf(state)).report ?? {};
  if (!failure) return undefined;
  const { rows, printed, mistake } = failure;
  const { board } = readBoard(rows.join("\n"));
  const rule = mistake === UNLISTED ? "" : mistake;
  const change = openCase(state, board, { ...gaveOf(printed), diagnosed: mistake, rule });
  return rule ? change : andThen(state, change, playBest);
}

/** Whether a text is a student's program, or what came of running it with a harness. @param {string} text */
export const isForChecking = (text) => isHarnessOutput(text) || !!(failedRunAdvice(text) ?? readSource(text));

/** @type {(language: string, game: string, source?: string) => import("./state.js").Harness} */
export const harnessFor = (language, game, source) => ({
  game,
  text: harness(language, game, source),
  ...harnessSteps(language, game, source),
});

/** @type {Action<[text: string]>} Judges a harness's output, or fits the harness to a student's source. */
export function takeForChecking(state, text) {
  const source = isHarnessOutput(text) || failedRunAdvice(text) ? undefined : readSource(text);
  /** @type {Partial<Check>} */
  const fresh = { view: "program", isAgain: true, output: "", problem: "" };
  if (source) {
    const { game = state.board.game, method } = source.entry ?? {};
    const { language } = source;
    const own = { ...fresh, report: null, language, fitted: { ...harnessFor(language, game, text), method } };
    return andThen(state, clearFor(state, game), (next) => withOwn(next, own));
  }
  const output = text.length > LONGEST_IN_A_FIELD ? "" : text;
  if (!isHarnessOutput(text)) {
    const problem = text.trim() && strayOutputAdvice(text, ownOf(state).language);
    return withOwn(state, { ...fresh, output, problem });
  }
  try {
    const { failure, ...verdict } = judgeOutput(text);
    // The report outlives a reload as JSON, so its board stays in rows.
    const report = { ...verdict, failure: failure && { ...failure, grid: undefined } };
    const change = withOwn(state, { ...fresh, report, isAgain: false });
    return andThen(state, change, (next) => (failure ? openFailure(next) : clearFor(next, verdict.game)));
  } catch (error) {
    return withOwn(state, { ...fresh, output, problem: /** @type {Error} */ (error).message });
  }
}

/** @type {Action<[game: string]>} A new program, or one that passes, has nothing of an earlier diagnosis beside it. */
const clearFor = (state, game) =>
  andThen(state, switchGame(state, game), (next) => ({ ...withOwn(next, { cases: [] }), ...REWOUND }));

/** @type {Action<[text: string]>} Plays the path that a program printed beside the right game. */
export function takePath(state, text) {
  const found = readPath(state.board, text);
  const path = text.trim() ? { text: text.slice(0, LONGEST_IN_A_FIELD), found } : null;
  return compare(
    state,
    { path },
    isFailureOnView(state) && ownOf(state).view === "program" ? { isAgain: false } : { view: "board" },
  );
}

/** @type {Action<[found: Finding[]]>} */
export function takeFindings(state, found) {
  const { board } = state;
  const { survey, isAwaited } = /** @type {Check} */ (ownOf(state));
  const known = survey?.board === board ? survey.findings : [];
  const fresh = found.filter(({ id }) => !known.some((finding) => finding.id === id));
  if (fresh.length === 0) return undefined;
  const plays = isAwaited && fresh.some(({ id }) => id === caseOf(state).rule);
  const change = withOwn(state, { survey: { board, findings: [...known, ...fresh] } });
  return plays ? andThen(state, change, playComparison) : change;
}

/** @type {Action<[small: Grid | undefined, isDone: boolean]>} */
export function takeShrunk(state, small, isDone) {
  if (!isDone) return undefined;
  const change = small && openCase(state, small, { rule: caseOf(state).rule });
  if (!change?.board) {
    return {
      ...withOwn(state, { isShrinking: false }),
      ...noticed("No smaller board catches this mistake."),
    };
  }
  const { rows, cols } = change.board;
  return { ...change, ...noticed(`Shrunk to ${rows} × ${cols}. Undo brings your board back.`) };
}
