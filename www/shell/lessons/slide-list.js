// The slides of the teacher's lesson, to reword, reorder and remove.

import { html } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { live } from "lit-html/directives/live.js";
import { gameOf } from "../../games/game.js";
import { iconButton } from "../../lib/controls.js";
import { textOf } from "../../lib/dom.js";
import { clamp } from "../../lib/numbers.js";
import { readLink } from "../../model/link.js";
import { faultOf } from "./file.js";
import { startPresenting } from "./presenting.js";
import { moveSlide, removeSlide, rewordSlide } from "./shelf.js";

/** @import { PageState, PageStore, Slide } from "../state.js" */

/** The height of a box in which a caption is typed. @param {string} caption */
export const rowsFor = (caption) => clamp(caption.split("\n").length, 2, 10);

/** @type {(link: string, tools: PageState["tools"]) => unknown} */
function summaryOf(link, tools) {
  if (!link) return html`<small>Text alone</small>`;
  const fault = faultOf(link);
  if (fault) return html`<small class="fault">Its board does not open. ${fault}</small>`;
  const { board, view } = readLink(link, tools);
  return html`<small>${gameOf(board).title} ${board.rows} × ${board.cols}, ${view.tool.title}</small>`;
}

/** @param {PageStore} store */
export function slideList({ state: { lessons, tools }, dispatch }) {
  const { slides } = lessons;
  /** @type {(slide: Slide, index: number) => unknown} */
  function row(slide, index) {
    const name = `slide ${index + 1}`;
    /** @type {(way: "up" | "down", to: number) => unknown} */
    function mover(way, to) {
      function move() {
        dispatch(moveSlide, index, to);
        // The focus goes with the slide, so that the same key moves it on.
        document.getElementById(`move-${to}-${way}`)?.focus();
      }
      return iconButton(way, `Move ${name} ${way}`, move, {
        id: `move-${index}-${way}`,
        isAvailable: to in slides,
      });
    }
    return html`<li>
      ${guard([slide.link], () => summaryOf(slide.link, tools))}
      <div class="slide-actions">
        ${mover("up", index - 1)}${mover("down", index + 1)}
        ${iconButton("play", `Present from ${name}`, () => dispatch(startPresenting, slides, index))}
        ${iconButton("close", `Remove ${name}`, () => dispatch(removeSlide, index))}
      </div>
      <textarea rows=${rowsFor(slide.caption)} aria-label="Caption of ${name}" .value=${live(slide.caption)}
        @input=${(/** @type {Event} */ event) => dispatch(rewordSlide, index, textOf(event))}></textarea>
    </li>`;
  }
  return html`<ol id="slides">${slides.map(row)}</ol>`;
}
