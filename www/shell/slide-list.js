// The slides of the teacher's lesson, to reword, reorder and remove.

import { html } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { live } from "lit-html/directives/live.js";
import { gameOf } from "../games/game.js";
import { button, iconButton } from "../lib/controls.js";
import { textOf } from "../lib/dom.js";
import { readLink } from "../model/link.js";
import { noticed } from "../model/state.js";
import { editLesson } from "./lessons.js";
import { startPresenting } from "./presenting.js";

/** @import { PageAction, PageStore, Slide } from "./state.js" */

/** @type {PageAction<[index: number]>} */
function removeSlide(state, index) {
  const { slides } = state.lessons;
  return {
    ...editLesson(state, slides.toSpliced(index, 1)),
    ...noticed(`Removed slide ${index + 1}.`),
    removedSlides: [...state.removedSlides, { slide: slides[index], index }],
  };
}

/** @param {PageStore} store */
export function putBackButton({ state: { lessons, removedSlides }, dispatch }) {
  const last = removedSlides.at(-1);
  return (
    last &&
    button("Put the removed slide back", () => {
      dispatch(editLesson, lessons.slides.toSpliced(last.index, 0, last.slide));
      dispatch({ removedSlides: removedSlides.slice(0, -1) });
    })
  );
}

/** @param {PageStore} store */
export function slideList({ state: { lessons, tools }, dispatch }) {
  const { slides } = lessons;
  /** @param {string} link */
  function summaryOf(link) {
    const { board, view } = readLink(link, tools);
    return `${gameOf(board).title} ${board.rows} × ${board.cols}, ${view.tool.title}`;
  }
  /** @type {(slide: Slide, index: number) => unknown} */
  function row(slide, index) {
    const name = `slide ${index + 1}`;
    const reword = (/** @type {Event} */ event) =>
      dispatch(editLesson, slides.with(index, { ...slide, caption: textOf(event) }));
    const moveUp = () => dispatch(editLesson, slides.toSpliced(index - 1, 2, slide, slides[index - 1]));
    return html`<li>
      <small>${guard([slide.link], () => summaryOf(slide.link))}</small>
      <textarea rows="2" aria-label="Caption of ${name}" .value=${live(slide.caption)} @input=${reword}></textarea>
      ${iconButton("up", `Move ${name} up`, moveUp, { isAvailable: index > 0 })}
      ${iconButton("play", `Present from ${name}`, () => dispatch(startPresenting, slides, index))}
      ${iconButton("close", `Remove ${name}`, () => dispatch(removeSlide, index))}
    </li>`;
  }
  return html`<ol id="slides">${slides.map(row)}</ol>`;
}
