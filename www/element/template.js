// An element's markup: the same panels as the page's, as many as were asked for.

import { html, nothing } from "lit-html";
import { button } from "../lib/controls.js";
import { toggleEditing } from "../model/editing.js";
import { themeOf } from "../model/state.js";
import { codeListing } from "../tools/explain/code.js";
import { answerPanel } from "../viewer/answer.js";
import { boardPanel } from "../viewer/board.js";
import { boardTools } from "../viewer/board-tools.js";
import { playerPanel } from "../viewer/player.js";

/** Where the host sets the background, the automatic theme is the one that reads on it. @param {import("./state.js").ElementState} state */
function themeOnHost(state) {
  const [red, green, blue, alpha = 1] = state.palette?.hostBackground.match(/[\d.]+/g)?.map(Number) ?? [
    0, 0, 0, 0,
  ];
  if (state.theme !== "auto" || alpha < 0.5) return themeOf(state);
  return 0.3 * red + 0.6 * green + 0.1 * blue < 0.5 ? "dark" : "light";
}

/** @param {import("./state.js").ElementStore} store */
export function elementTemplate(store) {
  const { state, dispatch } = store;
  const { parts, isEditable, isEditing, refusedBoard } = state;
  const has = (/** @type {string} */ part) => refusedBoard === null && parts.includes(part);
  const edit = button(isEditing ? "Try it" : "Edit", () => dispatch(toggleEditing), {
    id: "edit",
    icon: isEditing ? undefined : "edit",
  });
  return html`<div id="viewer" class=${refusedBoard === null ? nothing : "is-refused"} data-theme=${themeOnHost(state)} lang="en">
    <div id="frame" class=${has("code") ? "has-code" : nothing}>
      ${isEditable && refusedBoard === null ? edit : nothing}
      ${has("answer") ? answerPanel(store) : nothing}
      ${boardPanel(store, { beside: boardTools(store), hasCaption: has("caption") })}
      ${has("code") ? html`<div id="code" role="group" aria-label="Code">${codeListing(state)}</div>` : nothing}
      ${has("player") ? playerPanel(store) : nothing}
    </div>
  </div>`;
}
