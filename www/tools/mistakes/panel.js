// The Check tab has three views: a whole program, one result on this board, and the list of mistakes.

import { html } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { choices } from "../../lib/controls.js";
import { sceneOf } from "../../model/scene.js";
import { withOwn } from "../../model/tool.js";
import { boardView } from "./board-view.js";
import { catalogueView } from "./catalogue-view.js";
import { programView } from "./program-view.js";

const VIEWS = { program: programView, board: boardView, mistakes: catalogueView };
const LABELS = [
  { value: "program", label: "Program", id: "check-program" },
  { value: "board", label: "One result", id: "check-board" },
  { value: "mistakes", label: "Mistakes", id: "check-mistakes" },
];

/** @type {import("./state.js").Panel} */
export function checkPanel(store, own) {
  const { state, dispatch } = store;
  const body =
    () => html`${choices("What to check", LABELS, own.view, (view) => dispatch(withOwn, { view }), "check-views")}
    <div id="check">${VIEWS[own.view](store, own)}</div>`;
  return guard([state.solution, sceneOf(state).hidesAnswer, own], body);
}
