// The Share dialog: link, embed code, pictures and text.

import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { writeBoard } from "#wasm";
import { button, checkbox, menu } from "../lib/controls.js";
import { linkOf, viewKeysOf } from "../model/link.js";
import { sceneOf } from "../model/scene.js";
import { noticed } from "../model/state.js";
import { copy } from "../tools/copy.js";
import { elementCode, iframeCode } from "./embed-code.js";
import { COPY_NAME, save, saveGif, savePage, savePng, stepsOf } from "./exports.js";
import { MOST_CELLS_AS_TEXT } from "./text-box.js";

/** @import { PageAction, PageState, PageStore } from "./state.js" */

const FORMS = { rows: "Rows", topcoder: "TopCoder", json: "JSON" };

const isOnDisk = () => !location.protocol.startsWith("http");
const addressHere = () => location.href.split("#")[0];

/** @type {PageAction<[options: object]>} */
const choose = ({ sharing }, options) => ({ sharing: { ...sharing, ...options } });

/** @type {(store: PageStore, pristine: Element) => unknown} */
function linkPart(store, pristine) {
  const link = addressHere() + linkOf(store.state);
  return html`<h3>Link</h3>
    <div class="row">
      <input id="share-link" type="text" readonly aria-label="Link" .value=${link}>
      ${button("Copy link", () => copy(store, link, "Link"), { id: "copy-link", kind: "primary", autofocus: true })}
      ${button("Save a copy of the page", () => savePage(store, pristine), { id: "save-page" })}
    </div>
    <p id="on-disk" class="hint" ?hidden=${!isOnDisk()}>This page was opened from your disk, so its links and iframes only
      travel once the file is hosted. A saved copy opens on this view anywhere.</p>`;
}

/** @param {PageStore} store */
function embedPart(store) {
  const { state, dispatch } = store;
  const { autoplay, loop } = state.sharing;
  // A path on this disk means nothing to a reader, and tells them the user's name.
  const iframe = iframeCode(state, isOnDisk() ? COPY_NAME : addressHere());
  const element = state.board.cells.length <= MOST_CELLS_AS_TEXT ? elementCode(state) : "";
  return html`<div class="row heading">
      <h3>In your own page</h3>
      ${checkbox("Autoplay", autoplay, () => dispatch(choose, { autoplay: !autoplay }))}
      ${checkbox("Loop", loop, () => dispatch(choose, { loop: !loop }))}
    </div>
    <div class="row">
      <input id="embed-code" type="text" readonly aria-label="Embed code" .value=${iframe}>
      ${button("Copy iframe", () => copy(store, iframe, "Iframe code"), { id: "copy-embed" })}
    </div>
    <div class="row">
      <textarea id="element-code" rows="1" wrap="off" readonly aria-label="Element code" .value=${element}
        placeholder="Too long to show here"></textarea>
      ${button("Copy element", () => copy(store, elementCode(state), "Element code"), { id: "copy-element" })}
    </div>
    <p class="hint">Your own script can drive the element. Put the npm package’s <code>dist/element.js</code> beside your page.</p>`;
}

/** @param {PageStore} store */
function picturePart(store) {
  const { gif } = store.state;
  const hasGame = sceneOf(store.state).clock.length > 0;
  const cancel = () => store.dispatch({ gif: null, ...noticed("The GIF was cancelled.") });
  return html`<h3>Picture and paper</h3>
    <div class="row">
      ${button("Save PNG", () => savePng(store), { id: "save-png" })}
      ${button("Save GIF", () => saveGif(store), { id: "save-gif", isAvailable: hasGame && !gif })}
      ${button("Make a worksheet…", () => store.dispatch({ dialog: "worksheet" }), { id: "worksheet" })}
      ${gif && html`<progress id="gif-progress" aria-label="Making the GIF" value=${gif.done}></progress>${button("Cancel GIF", cancel, { id: "cancel-gif" })}`}
      ${hasGame ? nothing : html`<span class="hint">Play a game first to save it as a GIF or as steps.</span>`}
    </div>`;
}

/** @param {PageStore} store */
function textPart(store) {
  const { state, dispatch } = store;
  const { board, sharing } = state;
  const { panes, hidesAnswer } = sceneOf(state);
  const isAvailable = !!panes[0].run && !hidesAnswer;
  const text = () => writeBoard(board, sharing.form);
  const saveBoard = () =>
    save(store, `${board.game}.${sharing.form === "json" ? "json" : "txt"}`, `${text()}\n`, "text/plain");
  const saveSteps = () => save(store, `${board.game}-steps.csv`, stepsOf(state), "text/csv");
  return html`<h3>Board and steps</h3>
    <div class="row">
      ${menu({ id: "board-form", name: "Form of the board", chosen: sharing.form, choose: (form) => dispatch(choose, { form }) }, FORMS)}
      ${button("Copy board", () => copy(store, text(), "Board"), { id: "copy-board" })}
      ${button("Save board", saveBoard, { id: "save-board" })}
    </div>
    <div class="row">
      ${button("Copy steps", () => copy(store, stepsOf(state), "Steps"), { id: "copy-steps", isAvailable })}
      ${button("Save steps as CSV", saveSteps, { id: "save-steps", isAvailable })}
    </div>`;
}

/** @type {(store: PageStore, pristine: Element) => import("./dialog.js").DialogContent} */
export function shareDialog(store, pristine) {
  const { state } = store;
  const codes = guard([state.board, viewKeysOf(state), state.sharing], () => [
    linkPart(store, pristine),
    embedPart(store),
  ]);
  return { title: "Share this view", body: html`${codes}${picturePart(store)}${textPart(store)}` };
}
