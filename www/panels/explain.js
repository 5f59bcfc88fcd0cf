// The Explain tab: pseudocode, variables, what is left, and the log.

import { factsOf } from "../engine/facts.js";
import { gameOf } from "../games/game.js";
import { byId, element, set, setAttribute, setText } from "../lib/dom.js";
import { changeDetector } from "../lib/memo.js";
import { grouped } from "../lib/numbers.js";
import { seek } from "../model/player.js";
import { sceneOf } from "../model/scene.js";
import { state } from "../model/state.js";
import { pagedList } from "./paged-list.js";

export function mountExplain() {
  const [code, variables, remaining, remainingText, remainingBar, hint] = [
    "pseudocode",
    "variables",
    "remaining",
    "remaining-text",
    "remaining-bar",
    "explain-hint",
  ].map(byId);
  const showLog = pagedList(byId("log"), (step) => seek(sceneOf(state).clock.ends[step] ?? Infinity));
  const [isNewGame, areNewValues] = [changeDetector(), changeDetector()];

  return (/** @type {import("../model/scene.js").Scene} */ { panes: [{ run, time }] }) => {
    const { game } = state.board;
    if (isNewGame(game)) {
      code.replaceChildren(
        ...factsOf(game)
          .pseudocode.split("\n")
          .map((line) => element("li", {}, line)),
      );
    }
    const trace = run?.playback.trace(time);
    for (const [index, line] of [...code.children].entries())
      setAttribute(line, "aria-current", index === trace?.line);
    const values = trace?.variables ?? [];
    if (areNewValues(JSON.stringify(values))) {
      variables.replaceChildren(
        ...values.map(({ name, value }) => element("span", {}, `${name} = `, element("b", {}, value))),
      );
    }
    set(hint, { hidden: !!run });
    set(remaining, { hidden: !run });
    if (trace) {
      setText(
        remainingText,
        `${gameOf(state.board).remainingLabel}: ${grouped(trace.left)} of ${grouped(trace.of)}`,
      );
      setAttribute(remainingBar, "value", (trace.left / (trace.of || 1)).toFixed(3));
    }
    showLog({
      source: run,
      count: run ? run.ends.length + 1 : 0,
      current: run?.stepAt(time) ?? -1,
      textOf: (step) => [
        step === run?.ends.length ? "End" : grouped(step + 1),
        run?.playback.sentence(step) ?? "",
      ],
    });
  };
}
