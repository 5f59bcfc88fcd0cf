// The bar with the caption that tops a presentation, and the full screen that goes with it.

import { html, nothing } from "lit-html";
import { gameOf } from "../games/game.js";
import { button, iconButton } from "../lib/controls.js";
import { toggleEditing } from "../model/editing.js";
import { backward, forward, nextCue, stopPresenting } from "./presenting.js";

/** @import { PageStore } from "./state.js" */

/** @param {PageStore} store */
export function presenterBar({ state, dispatch }) {
  if (!state.presentation) return nothing;
  const { slides, index } = state.presentation;
  const { label, change, slide } = nextCue(state);
  return html`<div id="presenter-bar" class=${slides.length ? "has-slides" : nothing}>
    <p id="slide-caption" aria-live="polite">${slides[index]?.caption ?? gameOf(state.board).rule}</p>
    <div class="row">
      <span id="slide-count">${slides.length ? `${index + 1} / ${slides.length}` : ""}</span>
      ${slides.length ? nothing : iconButton("edit", "Edit the board", () => dispatch(toggleEditing))}
      ${iconButton("back", "Back", () => dispatch(backward))}
      ${button(label, () => dispatch(forward), { id: "presenter-next", kind: "primary", isAvailable: !!(change || slide) })}
      ${iconButton("close", "Stop presenting", () => dispatch(stopPresenting))}
    </div>
  </div>`;
}

/** @param {PageStore} store */
export function followFullScreen({ watch, dispatch }) {
  // In full screen, the browser keeps the Escape key to itself.
  document.addEventListener("fullscreenchange", () => document.fullscreenElement || dispatch(stopPresenting));
  watch(({ presentation }, before) => {
    if (!presentation === !before.presentation) return;
    // After the dialog has closed and handed the focus back.
    queueMicrotask(() => document.getElementById(presentation ? "presenter-next" : "present")?.focus());
    // A browser may refuse, as after a drop or on a phone. The presentation then fills the window.
    if (presentation) document.documentElement.requestFullscreen?.().catch(() => {});
    else if (document.fullscreenElement) document.exitFullscreen().catch(() => {});
  });
}
