// What a presentation adds to the page: the caption, a slide's code, and the buttons that move on.

import { html, nothing } from "lit-html";
import { gameOf } from "../../games/game.js";
import { button, iconButton } from "../../lib/controls.js";
import { toggleEditing } from "../../model/editing.js";
import { sceneOf } from "../../model/scene.js";
import { ownOf } from "../../model/tool.js";
import { explain } from "../../tools/explain/index.js";
import { growthPlots } from "../../tools/starts/growth.js";
import { showsPlot } from "../../tools/starts/index.js";
import { contentOf, titled } from "./content.js";
import { backward, forward, nextCue, slideOf, stopPresenting } from "./presenting.js";

/** @import { PageState, PageStore } from "../state.js" */

/** More letters than this get smaller type. */
const LONG_CAPTION = 200;

/** How the page must make room for the slide on view. @param {PageState} state */
export function slideKindOf(state) {
  const slide = slideOf(state);
  if (!slide) return nothing;
  if (!slide.link) return "text";
  if (contentOf(slide).body.length) return "code";
  if (showsPlot(state) && !state.isEditing) return "plot";
  // A question or a hidden program leaves only a few buttons, which go under the board.
  const isBare = state.tool.isQuestion || (state.tool === explain && state.hidesCode);
  if (isBare && !state.isEditing) return "bare";
  // Two games need the whole width, unless they come with the diagnosis of a student's result.
  return sceneOf(state).panes.length > 1 && ownOf(state).view !== "board" ? "pair" : nothing;
}

/** The plots are not about the board, so on a slide they take its place. @param {PageState} state */
export const slidePlots = (state) =>
  slideKindOf(state) === "plot" ? html`<div id="slide-plots">${growthPlots("slide")}</div>` : undefined;

/** @param {PageStore} store */
export function presenterBar({ state, dispatch }) {
  if (!state.presentation) return nothing;
  const { slides, index } = state.presentation;
  const slide = slideOf(state);
  const { lead, body } = slide ? contentOf(slide) : { lead: gameOf(state.board).rule, body: [] };
  const cue = nextCue(state);
  return html`<div id="presenter-bar" class=${slide ? "has-slides" : nothing}>
    <p id="slide-caption" aria-live="polite" class=${lead.length > LONG_CAPTION ? "is-long" : nothing}>${slide?.link === "" ? titled(lead) : lead}</p>
    <div class="row">
      <span id="slide-count">${slide ? `${index + 1} / ${slides.length}` : ""}</span>
      ${slide ? nothing : iconButton("edit", "Edit the board", () => dispatch(toggleEditing))}
      ${iconButton("back", "Back", () => dispatch(backward))}
      ${button(cue.label, () => dispatch(forward), { id: "presenter-next", kind: "primary" })}
      ${iconButton("close", "Stop presenting", () => dispatch(stopPresenting))}
    </div>
  </div>${body.length ? html`<div id="slide-code" tabindex="0" role="group" aria-label="Code">${body}</div>` : nothing}`;
}
