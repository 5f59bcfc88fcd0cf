// The Mistakes tab: what each wrong rule gives, which of them a student has made, and a small test for it.

import { writeBoard } from "#wasm";
import { factsOf } from "../engine/facts.js";
import { hireHelper } from "../engine/helper.js";
import { byId, element, onClick, set, setAttribute, setAvailable, setText } from "../lib/dom.js";
import { changeDetector, memo } from "../lib/memo.js";
import { changeBoard } from "../model/boards.js";
import { pause } from "../model/player.js";
import { sceneOf } from "../model/scene.js";
import { FROM_THE_TOP, REWOUND, state, update, watch } from "../model/state.js";
import { copy, notify } from "./notices.js";

/** @import { Solution } from "../engine/solver.js" */

/** A longer row is cut in the list. The panes show where it differs. */
const LONGEST_RESULT_SHOWN = 60;

const findingsOf = memo((/** @type {Solution} */ { board, analysis }) =>
  factsOf(board.game).mistakes.map((mistake) => ({ ...mistake, result: analysis.result(mistake.name) })),
);

/** @param {string} result */
const shortened = (result) =>
  result.length > LONGEST_RESULT_SHOWN ? `${result.slice(0, LONGEST_RESULT_SHOWN)}…` : result;

/** @param {string} mistake */
function compare(mistake) {
  const { board, solution } = state;
  const start =
    factsOf(board.game).choosesStart && solution?.answer ? solution.analysis.witness(mistake) : null;
  update({ mistake, start: start ?? null, ...FROM_THE_TOP });
  if (sceneOf(state).clock.stop === 0) pause();
}

/**
 * @param {Solution} solution
 * @param {string} printed
 */
function diagnose(solution, printed) {
  const { analysis, answer } = solution;
  if (!printed.trim()) return { suspects: [], text: "" };
  const suspects = findingsOf(solution).filter(({ result }) => analysis.isSameResult(printed, result));
  const names = suspects.map(({ name }) => `“${name}”`).join(" or ");
  if (analysis.isSameResult(printed, answer)) {
    return {
      suspects: [],
      text: `That is the right answer.${names && ` This board would not catch ${names}.`}`,
    };
  }
  return { suspects, text: names ? `That is what ${names} gives.` : "None of these mistakes gives that." };
}

/** Shrinking has a worker of its own, because only ending the worker can cancel it. */
function mountShrink() {
  /** @type {ReturnType<typeof hireHelper> | undefined} */
  let helper;
  function stop() {
    helper?.dismiss();
    helper = undefined;
    setText(button, "Shrink the board");
  }
  const button = onClick("shrink", () => {
    if (helper) return stop();
    const { board, mistake } = state;
    helper = hireHelper(({ board: small }) => {
      stop();
      if (!small) return;
      changeBoard(small, { mistake });
      notify(`Shrunk to ${small.rows} × ${small.cols}. Undo brings your board back.`);
    });
    helper.give({ kind: "shrink", id: 0, board, mistake });
    setText(button, "Cancel shrinking");
  });
  watch((before) => (before.board !== state.board || before.mistake !== state.mistake) && stop());
  return button;
}

export function mountMistakes() {
  const [list, right, printed, diagnosis, actions] = [
    "mistake-list",
    "right-result",
    "printed",
    "diagnosis",
    "mistake-actions",
  ].map(byId);
  printed.oninput = () => update({ printed: printed.value });
  const shrink = mountShrink();
  const copyTest = onClick("copy-test", () => {
    const { board, solution } = state;
    const quote = factsOf(board.game).choosesStart ? "" : '"';
    copy(`${writeBoard(board, "topcoder")}\nReturns: ${quote}${solution?.answer}${quote}`, "Test");
  });
  // A mistake may be chosen before the board is solved, and its start is only known then.
  watch(() => {
    const { mistake, start, solution, board } = state;
    if (mistake && start === null && solution?.answer && factsOf(board.game).choosesStart) compare(mistake);
  });
  const [isNewGame, hasChanged] = [changeDetector(), changeDetector()];
  /** @type {{ button: HTMLButtonElement, result: HTMLElement }[]} */
  let rows = [];

  return () => {
    const { board, solution, mistake } = state;
    if (!hasChanged(board, solution, mistake, state.printed)) return;
    if (isNewGame(board.game)) {
      rows = factsOf(board.game).mistakes.map(({ name, rule }) => {
        const result = element("code");
        const onclick = () => (state.mistake === name ? update({ ...REWOUND, mistake: "" }) : compare(name));
        return {
          result,
          button: element("button", { onclick }, element("b", {}, name), result, element("small", {}, rule)),
        };
      });
      list.replaceChildren(...rows.map(({ button }) => button));
    }
    const solved = solution?.answer ? solution : undefined;
    const findings = solved ? findingsOf(solved) : [];
    const { suspects, text } = solved ? diagnose(solved, state.printed) : { suspects: [], text: "" };
    for (const [index, { button, result }] of rows.entries()) {
      const finding = findings[index];
      const isHarmless = finding?.result === solved?.answer;
      setText(result, finding ? `${shortened(finding.result)} ${isHarmless ? "✓" : "✗"}` : "…");
      set(result, { className: isHarmless ? "" : "wrong" });
      setAttribute(button, "aria-pressed", finding?.name === mistake);
      button.classList.toggle(
        "is-suspect",
        suspects.some((suspect) => suspect === finding),
      );
    }
    setText(right, solved ? shortened(solved.answer) : "…");
    set(printed, { value: state.printed });
    setText(diagnosis, text);
    set(actions, { hidden: !mistake });
    setAvailable(
      shrink,
      findings.some(({ name, result }) => name === mistake && result !== solved?.answer),
    );
    setAvailable(copyTest, !!solved);
  };
}
