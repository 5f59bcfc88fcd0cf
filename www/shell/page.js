// The full page's markup: a viewer's panels, with the header, the tools and the dialogs around them.

import { html, nothing } from "lit-html";
import { gameOf } from "../games/game.js";
import { button, iconButton } from "../lib/controls.js";
import { hideAnswer, sceneOf } from "../model/scene.js";
import { ownOf } from "../model/tool.js";
import { programLengthOf, showsCode } from "../tools/explain/index.js";
import { showsPlot } from "../tools/starts/index.js";
import { answerPanel } from "../viewer/answer.js";
import { boardPanel } from "../viewer/board.js";
import { boardTools } from "../viewer/board-tools.js";
import { playerPanel } from "../viewer/player.js";
import { copyDialog, dialog } from "./dialog.js";
import { editorPanel } from "./editor.js";
import { header } from "./header.js";
import { filePicker } from "./intake.js";
import { lessonDialog } from "./lessons/dialog.js";
import { presenterBar, slideKindOf, slidePlots } from "./lessons/presenter-bar.js";
import { noticeLine } from "./notices.js";
import { worksheetDialog } from "./paper/dialog.js";
import { paper } from "./paper/print.js";
import { shareDialog } from "./share.js";
import { helpDialog } from "./shortcuts.js";
import { sourceLine } from "./source-line.js";
import { toolTabs } from "./tabs.js";
import { isRefusalAtTheBox, mendButton } from "./text-box.js";

/** What the side holds, where that changes the layout. @param {import("./state.js").PageState} state */
function sideClassOf(state) {
  if (state.isEditing) return "is-editing";
  if (showsCode(state)) return "has-code";
  return showsPlot(state) ? "has-plot" : nothing;
}

/** A question hides and reveals its answer by itself. @param {import("./state.js").PageStore} store */
function hideButton({ state, dispatch }) {
  const isHidden = sceneOf(state).hidesAnswer;
  if (state.tool.isQuestion || (isHidden && !state.hidesAnswer) || !state.solution.starts.length)
    return nothing;
  const id = "hide-answer";
  return isHidden
    ? button("Reveal", () => dispatch({ hidesAnswer: false }), {
        id,
        kind: "link",
        name: "Reveal the answer",
      })
    : iconButton("hide", "Hide the answer", () => dispatch(hideAnswer), { id });
}

/** @param {import("./state.js").PageStore} store */
function embedControls(store) {
  const controls = store.state.isEmbed && store.state.tool.renderInEmbed?.(store, ownOf(store.state));
  return controls ? html`<div id="embed-controls" class="row">${controls}</div>` : nothing;
}

/**
 * @param {import("./state.js").PageStore} store
 * @param {Element} pristine The document as it was before any script changed it.
 */
export function pageTemplate(store, pristine) {
  const { state, dispatch } = store;
  const { isEditing } = state;
  const game = gameOf(state.board);
  const board = boardPanel(store, { remedy: mendButton(store), hasRefusal: !isRefusalAtTheBox(state) });
  const dialogs = { share: shareDialog, present: lessonDialog, help: helpDialog, worksheet: worksheetDialog };
  const open = state.dialog ? dialogs[state.dialog](store, pristine) : undefined;
  return html`${paper(state)}<div id="app" class=${state.isDropTarget ? "is-drop-target" : nothing}>
      ${header(store)}
      <main class=${sideClassOf(state)} data-tool=${state.tool.id} data-slide=${slideKindOf(state)}
        data-program=${programLengthOf(state) ?? nothing} data-history=${state.future.length ? "both" : state.past.length ? "back" : nothing}>
        ${presenterBar(store)}
        <div id="lede">
          <h2 id="puzzle" data-longest=${game.question}><span>${sceneOf(state).headline ?? game.question}</span></h2>
          <p id="rule">${game.rule}</p>
        </div>
        ${answerPanel(store, hideButton(store))}
        <div id="theatre">${board}${playerPanel(store)}${boardTools(store)}${embedControls(store)}</div>
        <div id="side">${sourceLine(store)}${state.isEmbed ? nothing : isEditing ? editorPanel(store) : (slidePlots(state) ?? toolTabs(store))}</div>
        ${noticeLine(state, !open)}
      </main>
    </div>
    ${dialog("dialog", open && { ...open, body: [open.body, noticeLine(state, true)] }, () => dispatch({ dialog: "" }))}
    ${copyDialog(store)}${filePicker(store)}`;
}
