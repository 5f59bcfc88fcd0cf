// What a presentation adds to the page: the caption, a slide's code, and the buttons that move on.

import { html, nothing } from "lit-html";
import { gameOf } from "../../games/game.js";
import { button, iconButton } from "../../lib/controls.js";
import { memo } from "../../lib/memo.js";
import { toggleEditing } from "../../model/editing.js";
import { sceneOf } from "../../model/scene.js";
import { ownOf } from "../../model/tool.js";
import { explain } from "../../tools/explain/index.js";
import { partsOf } from "./caption.js";
import { backward, forward, nextCue, slideOf, stopPresenting } from "./presenting.js";

/** @import { PageState, PageStore, Slide } from "../state.js" */

/** More letters than this get smaller type. */
const LONG_CAPTION = 200;
const LONGEST_TITLE = 80;

/** The styles size the letters by the block's columns and lines. @param {string} code */
function codeBlock(code) {
  const lines = code.replaceAll("\t", "    ").split("\n");
  const columns = lines.reduce((most, line) => Math.max(most, line.length), 1);
  return html`<div id="slide-code" style="--columns:${columns};--lines:${lines.length}">
    <pre tabindex="0" role="group" aria-label="Code"><code translate="no">${code}</code></pre>
  </div>`;
}

const contentOf = memo((/** @type {Slide} */ { caption }) => {
  const { text, code } = partsOf(caption);
  return { text, code: code && codeBlock(code) };
});

/** A first line that stands apart is a title. @param {string} text */
function titled(text) {
  const end = `${text}\n\n`.indexOf("\n\n");
  const isTitle = end <= LONGEST_TITLE && !text.slice(0, end).includes("\n");
  return isTitle ? html`<span id="slide-title">${text.slice(0, end)}</span>${text.slice(end)}` : text;
}

/** How the page must make room for the slide on view. @param {PageState} state */
export function slideKindOf(state) {
  const slide = slideOf(state);
  if (!slide) return nothing;
  if (!slide.link) return "text";
  if (contentOf(slide).code) return "code";
  // A question or a hidden program leaves only a few buttons, which go under the board.
  const isBare = state.tool.isQuestion || (state.tool === explain && state.hidesCode);
  if (isBare && !state.isEditing) return "bare";
  // Two games need the whole width, unless they come with the diagnosis of a student's result.
  return sceneOf(state).panes.length > 1 && ownOf(state).view !== "board" ? "pair" : nothing;
}

/** @param {PageStore} store */
export function presenterBar({ state, dispatch }) {
  if (!state.presentation) return nothing;
  const { slides, index } = state.presentation;
  const slide = slideOf(state);
  const { text, code } = slide ? contentOf(slide) : { text: gameOf(state.board).rule, code: "" };
  const cue = nextCue(state);
  return html`<div id="presenter-bar" class=${slide ? "has-slides" : nothing}>
    <p id="slide-caption" aria-live="polite" class=${text.length > LONG_CAPTION ? "is-long" : nothing}>${slide?.link === "" ? titled(text) : text}</p>
    <div class="row">
      <span id="slide-count">${slide ? `${index + 1} / ${slides.length}` : ""}</span>
      ${slide ? nothing : iconButton("edit", "Edit the board", () => dispatch(toggleEditing))}
      ${iconButton("back", "Back", () => dispatch(backward))}
      ${button(cue.label, () => dispatch(forward), { id: "presenter-next", kind: "primary", isAvailable: !!(cue.change || cue.slide) })}
      ${iconButton("close", "Stop presenting", () => dispatch(stopPresenting))}
    </div>
  </div>${code || nothing}`;
}
