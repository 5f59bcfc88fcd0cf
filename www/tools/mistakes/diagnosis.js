// What one result on one board says about a program. That is little, so it only ever names possibilities.

import { isSameResult, readPrinted } from "#wasm";
import { factsOf } from "../../engine/facts.js";
import { caseOf, catalogueOf, findingOf, printedOf, UNLISTED } from "./state.js";

/**
 * @typedef {object} Diagnosis
 * @property {string} text
 * @property {string[]} rules The possibilities.
 * @property {string[]} [others] Those that fit too, beside the one that a link names.
 * @property {boolean} [isWrong] Whether the result is known to be wrong.
 */

const NONE_GIVES = "No known mistake gives that here.";
/** @type {Record<string, string>} What to look for where no known mistake fits. */
const ADVICE = {
  crash:
    "No known mistake crashes here. The usual cause is reading a cell before testing that it is on the board.",
  timeout: "No known mistake runs forever here. Look for a loop in which nothing moves.",
};

/** @type {(state: import("../../model/state.js").State) => Diagnosis} */
export function diagnosisOf(state) {
  const { board, solution } = state;
  const known = caseOf(state);
  const { diagnosed, suspects } = known;
  const printed = printedOf(known);
  const value = readPrinted(board.game, printed);
  if (solution.starts.length === 0)
    return { text: "This board has no ship, so it has no result.", rules: [] };
  if (diagnosed === UNLISTED) {
    return {
      text: "The check of your whole program ruled out every known mistake.",
      rules: [],
      isWrong: true,
    };
  }
  if (!printed.trim()) {
    const text = suspects.length ? "Run your program on this board. What it gives tells these apart:" : "";
    return { text, rules: suspects };
  }
  if (value === undefined) {
    const kind = factsOf(board).answerKind === "row" ? "row, such as -BW," : "number";
    return { text: `Type the one ${kind} that it returned.`, rules: [] };
  }
  /** @type {(what: string, finding: import("#wasm").Finding) => boolean} */
  const gives = (what, { result }) => isSameResult(board, what, result);
  const candidates = suspects.length ? suspects : catalogueOf(board).map(({ id }) => id);
  const findings = candidates.map((id) => findingOf(state, id));
  const rules = findings.flatMap((finding) => (finding && gives(value, finding) ? [finding.id] : []));
  if (!solution.answer) return { text: "The board is still being solved…", rules: [] };
  const isRight = value === solution.answer;
  if (isRight && (suspects.length === 0 || rules.length === 0)) {
    return { text: "That is the right answer. One board does not prove a program right, though.", rules: [] };
  }
  if (!isRight && value.toUpperCase() === solution.answer) {
    return {
      text: "That is right but for its lower-case letters, which a judge counts as wrong.",
      rules: [],
    };
  }
  const named = diagnosed && findingOf(state, diagnosed);
  // Endless recursion ends as a crash, so a check may name a loop for one.
  if (named && (gives(value, named) || (value === "crash" && gives("timeout", named)))) {
    const others = rules.filter((id) => id !== diagnosed);
    return { text: "That result fits this:", rules: [diagnosed], others, isWrong: true };
  }
  const isPartial = findings.includes(undefined);
  return {
    text: isPartial ? "Still trying the mistakes on this large board…" : summaryOf(rules, value, suspects),
    rules,
    isWrong: !isRight,
  };
}

/** @type {(rules: string[], value: string, suspects: string[]) => string} */
function summaryOf({ length }, value, suspects) {
  const result = Object.hasOwn(ADVICE, value) ? `a ${value}` : /^-?\d/.test(value) ? value : "that row";
  if (length > 1) return `${length} mistakes would give ${result} here. Each is possible:`;
  if (suspects.length)
    return length
      ? "Of those possibilities, only this one fits:"
      : "None of the possibilities gives that, so the bug is another.";
  return length
    ? `One known mistake gives ${result} here. It is possible, but one board is no proof:`
    : (ADVICE[value] ?? NONE_GIVES);
}
