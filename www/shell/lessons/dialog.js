// The Present dialog: what to present, and the teacher's own lessons.

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import tour from "../../lessons/tour.txt";
import { button, iconButton } from "../../lib/controls.js";
import { textOf } from "../../lib/dom.js";
import { counted } from "../../lib/numbers.js";
import { save } from "../exports.js";
import { chooseFile } from "../intake.js";
import { blocksOf } from "./caption.js";
import { readLesson, writeLesson } from "./file.js";
import { resumeLesson, startPresenting } from "./presenting.js";
import { addSlide, discardLesson, putBack, replaceLesson } from "./shelf.js";
import { rowsFor, slideList } from "./slide-list.js";

/** @import { PageState, PageStore, Slide } from "../state.js" */

/** A list shifts under the pointer, so the second half of a double click would hit another button. */
const ONE_CLICK_AT_A_TIME = {
  capture: true,
  handleEvent: (/** @type {MouseEvent} */ event) => event.detail > 1 && event.stopPropagation(),
};

/** @param {PageState} state */
function statusOf({ lessons: { slides }, areLessonsStored }) {
  if (!slides.length) return "no slides yet";
  const where = areLessonsStored
    ? "kept in this browser"
    : "which this browser cannot keep. Save it as a file.";
  return `${counted(slides.length, "slide")}, ${where}`;
}

/** @param {PageStore} store */
function newSlide({ state: { newCaption }, dispatch }) {
  return html`<div id="new-slide">
    <textarea id="new-caption" rows=${rowsFor(newCaption)} aria-label="Caption for the current view"
      placeholder="A caption for the next slide. Put code between two lines of \`\`\`."
      .value=${live(newCaption)} @input=${(/** @type {Event} */ event) => dispatch({ newCaption: textOf(event) })}></textarea>
    ${button("Add this view", () => dispatch(addSlide, true), { icon: "plus" })}
    ${button("Add text alone", () => dispatch(addSlide, false), { icon: "plus", isAvailable: newCaption.trim() !== "" })}
  </div>`;
}

/** @param {PageStore} store */
function setAsideList({ state: { lessons }, dispatch }) {
  /** @type {(slides: Slide[], index: number) => unknown} */
  function row(slides, index) {
    const name = blocksOf(slides[0].caption)[0]?.text.split("\n", 1)[0].slice(0, 80) || "No caption";
    const size = counted(slides.length, "slide");
    return html`<li><span>${name}</span><small>${size}</small>
      ${button("Bring back", () => dispatch(replaceLesson, slides), { id: index ? undefined : "bring-back", name: `Bring back “${name}”, ${size}` })}
      ${iconButton("close", `Discard “${name}”`, () => dispatch(discardLesson, index))}
    </li>`;
  }
  return lessons.setAside.length
    ? html`<h3>Earlier lessons</h3><ul id="set-aside">${lessons.setAside.map(row)}</ul>`
    : nothing;
}

/** @type {(store: PageStore) => import("../dialog.js").DialogContent} */
export function lessonDialog(store) {
  const { state, dispatch } = store;
  const { lessons, leftLesson, removals } = state;
  const isAvailable = lessons.slides.length > 0;
  const removal = removals.at(-1);
  const canResume = leftLesson && leftLesson.index > 0;
  const body = html`<div id="lessons" @click=${ONE_CLICK_AT_A_TIME}>
    <div class="row">
      ${button("Built-in lesson", () => dispatch(startPresenting, readLesson(tour)), { kind: "primary", icon: "play", autofocus: true })}
      ${button("This board", () => dispatch(startPresenting, []), { id: "present-board" })}
      ${canResume ? button(`Go on from slide ${leftLesson.index + 1}`, () => dispatch(resumeLesson)) : nothing}
    </div>
    <p class="hint">Full screen, in large type. A clicker, the arrow keys, or PageDown and PageUp move through it.</p>
    <h3>Your lesson: <span id="lesson-status">${statusOf(state)}</span></h3>
    ${slideList(store)}
    <div id="lesson-actions">
      ${newSlide(store)}
      <div class="row">
        ${button("Present your lesson", () => dispatch(startPresenting, lessons.slides), { icon: "play", isAvailable })}
        ${button("Save", () => save(store, "lesson.txt", writeLesson(lessons.slides), "text/plain"), { id: "save-lesson", isAvailable })}
        ${button("Open…", chooseFile, { id: "open-lesson" })}
        ${button("New", () => dispatch(replaceLesson, []), { isAvailable })}
        ${removal && button(`Put the ${"slide" in removal ? "removed slide" : "discarded lesson"} back`, () => dispatch(putBack))}
      </div>
    </div>
    ${setAsideList(store)}
  </div>`;
  return { title: "Present", body };
}
