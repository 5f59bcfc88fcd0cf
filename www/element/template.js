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

/** @param {import("./state.js").ElementStore} store */
export function elementTemplate(store) {
  const { state, dispatch } = store;
  const { parts, isEditable, isEditing, refusedBoard } = state;
  const has = (/** @type {string} */ part) => refusedBoard === null && parts.includes(part);
  const edit = button(isEditing ? "Done" : "Edit", () => dispatch(toggleEditing), {
    id: "edit",
    icon: "edit",
  });
  return html`<div id="viewer" class=${refusedBoard === null ? nothing : "is-refused"} data-theme=${themeOf(state)} lang="en">
    <div id="frame" class=${has("code") ? "has-code" : nothing}>
      ${isEditable && refusedBoard === null ? edit : nothing}
      ${has("answer") ? answerPanel(store) : nothing}
      ${boardPanel(store, { beside: boardTools(store), hasCaption: has("caption") })}
      ${has("code") ? html`<div id="code" role="group" aria-label="Code">${codeListing(state)}</div>` : nothing}
      ${has("player") ? playerPanel(store) : nothing}
    </div>
  </div>`;
}
