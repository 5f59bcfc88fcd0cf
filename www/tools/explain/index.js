// Explain: one game or all of them, with the program and a sentence for each step.

import { hasChoiceOfStart } from "../../engine/facts.js";
import { plainScene } from "../../model/plain-scene.js";
import { ownOf } from "../../model/tool.js";
import { keepSweep, sweepScene } from "../starts/sweep.js";
import { explainPanel } from "./panel.js";
import { programOf, programsOf } from "./program.js";

/**
 * @typedef {object} Explain
 * @property {string} language Its id, or empty for the first.
 * @property {boolean} sweeps Whether every start is being tried.
 * @property {import("../../lib/paged-list.js").Turn | null} turned
 */

/** @type {Explain} */
const initial = { language: "", sweeps: false, turned: null };

/** @type {import("../../model/tool.js").Tool<Explain>} */
export const explain = {
  id: "explain",
  title: "Explain",
  initial,
  atRest: ({ language }) => ({ ...initial, language }),
  enter: keepSweep,
  scene: (state, { sweeps }) => (sweeps ? sweepScene(state) : plainScene(state)),
  render: explainPanel,
  linkKeys: ["lang", "sweep"],
  readLink({ board, oneOf, isOn }) {
    const language =
      oneOf(
        "lang",
        programsOf(board).map(({ id }) => id),
      ) ?? "";
    return { own: { language, sweeps: isOn("sweep") && hasChoiceOfStart(board) } };
  },
  writeLink: (_state, { language, sweeps }) => ({ lang: language, sweep: sweeps }),
};

/** @param {import("../../model/state.js").State} state */
export const showsCode = ({ tool, hidesCode }) => tool === explain && !hidesCode;

/** A short program fits one column of a slide or a page, and a medium one fits two. @param {import("../../model/state.js").State} state */
export function programLengthOf(state) {
  if (!showsCode(state)) return undefined;
  const { length } = programOf(state, ownOf(state)).lines;
  return length <= 20 ? "short" : length <= 32 ? "medium" : "long";
}
