// The answer card.

import { factsOf } from "../engine/facts.js";
import { gameOf } from "../games/game.js";
import { byId, onClick, set, setAvailable, setText } from "../lib/dom.js";
import { counted, grouped } from "../lib/numbers.js";
import { bestStartToPlay, playBest } from "../model/scene.js";
import { cancelSolve, startSolve } from "../model/solving.js";
import { state } from "../model/state.js";

/**
 * @import { Solution } from "../engine/solver.js"
 * @import { Scene } from "../model/scene.js"
 */

/** @param {Solution} solution */
function bestStartsOf({ board, best }) {
  const [first, second] = [best[0], best[1]].map((cell) => gameOf(board).nameCell(board, cell));
  if (best.length < 2) return best.length ? `from ${first}` : "";
  return `from ${first} and ${best.length === 2 ? second : counted(best.length - 1, "other")}`;
}

/**
 * How the chosen start compares.
 * @param {Scene} scene
 * @param {Solution} solution
 */
function comparisonOf({ panes: [{ run }, rival] }, { board, longest, best }) {
  if (!best.length) return "";
  if (!run || rival || state.sweeps) return `★ marks the best start${best.length > 1 ? "s" : ""}.`;
  const yours = `From ${gameOf(board).nameCell(board, run.start)}: ${grouped(run.length)} s`;
  return run.length === longest
    ? `${yours}, the best there is.`
    : `${yours}; the best is ${grouped(longest)} s.`;
}

export function mountAnswer() {
  const [card, label, answer, unit, from, comparison, claim, solving, progress, provisional] = [
    "answer-card",
    "answer-label",
    "answer",
    "answer-unit",
    "best-starts",
    "comparison",
    "claim",
    "solving",
    "solve-progress",
    "provisional",
  ].map(byId);
  const playButton = onClick("play-best", playBest);
  const stopButton = onClick("stop-solve", () => (state.isSolveStopped ? startSolve() : cancelSolve()));

  return (/** @type {Scene} */ scene) => {
    const { board, solution, isSolveStopped } = state;
    const game = gameOf(board);
    const known = !scene.hidesAnswer && solution?.answer ? solution : undefined;
    const isSolving = !scene.hidesAnswer && !solution?.isDone;
    card.classList.toggle("is-row", !factsOf(board.game).choosesStart);
    card.classList.toggle("is-solving", isSolving);
    setText(label, game.answerLabel);
    setText(answer, known?.answer ?? "");
    set(answer, { tabIndex: answer.textContent.length > 60 ? 0 : -1 });
    setText(unit, scene.hidesAnswer ? "?" : known?.best.length ? game.unit : known || isSolving ? "" : "–");
    setText(from, scene.hidesAnswer ? "to be found out" : known ? bestStartsOf(known) : "");
    setText(comparison, known ? comparisonOf(scene, known) : "");
    set(playButton, { hidden: scene.hidesAnswer ?? false });
    setAvailable(playButton, bestStartToPlay() !== undefined);

    const agrees = known?.answer === state.claim;
    const verdict = agrees
      ? "✓ Agrees with the answer that your text expects."
      : `✗ Your text expects ${state.claim}, which differs.`;
    setText(claim, known && state.claim ? verdict : "");
    set(claim, { className: agrees ? "good" : "wrong" });

    set(solving, { hidden: !isSolving });
    const done = solution && isSolving ? solution.settled / solution.starts.length : 0;
    set(progress, { value: /** @type {any} */ (done) });
    const soFar =
      isSolving && solution?.longest
        ? ` Provisional best: ${grouped(solution.longest)} s ${bestStartsOf(solution)}.`
        : "";
    setText(
      provisional,
      isSolving ? `${isSolveStopped ? "Stopped at" : "Solving:"} ${Math.floor(100 * done)}%.${soFar}` : "",
    );
    setText(stopButton, isSolveStopped ? "Solve again" : "Cancel");
  };
}
