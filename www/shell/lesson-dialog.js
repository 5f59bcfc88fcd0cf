// The Present dialog: what to present, and the teacher's own lesson.

import { html } from "lit-html";
import { live } from "lit-html/directives/live.js";
import tour from "../lessons/tour.txt";
import { button } from "../lib/controls.js";
import { textOf } from "../lib/dom.js";
import { download } from "../lib/files.js";
import { counted } from "../lib/numbers.js";
import { linkOf } from "../model/link.js";
import { noticed } from "../model/state.js";
import { chooseFile } from "./intake.js";
import { readLesson, writeLesson } from "./lesson-file.js";
import { bringBackLesson, editLesson, replaceLesson } from "./lessons.js";
import { startPresenting } from "./presenting.js";
import { putBackButton, slideList } from "./slide-list.js";

/** @import { PageAction, PageState, PageStore } from "./state.js" */

/** @param {PageState} state */
function statusOf({ lessons: { slides, isSaved }, areLessonsStored }) {
  const unsaved = areLessonsStored ? "kept in this browser but not yet in a file" : "not saved";
  return slides.length
    ? `${counted(slides.length, "slide")}, ${isSaved ? "saved" : unsaved}`
    : "no slides yet";
}

/** @type {PageAction} */
function addSlide(state) {
  const slides = [...state.lessons.slides, { caption: state.newCaption.trim(), link: linkOf(state) }];
  return { ...editLesson(state, slides), newCaption: "", ...noticed(`Added as slide ${slides.length}.`) };
}

/** @type {(store: PageStore) => import("./dialog.js").DialogContent} */
export function lessonDialog(store) {
  const { state, dispatch } = store;
  const { lessons } = state;
  const isAvailable = lessons.slides.length > 0;
  const setAside = lessons.setAside.at(-1);
  function save() {
    download("lesson.txt", writeLesson(lessons.slides), "text/plain");
    dispatch({ lessons: { ...lessons, isSaved: true } });
  }
  const presentTour = () => dispatch(startPresenting, readLesson(tour));
  const body = html`<div class="row">
      ${button("Built-in lesson", presentTour, { kind: "primary", icon: "play", autofocus: true })}
      ${button("This board", () => dispatch(startPresenting, []), { id: "present-board" })}
    </div>
    <p class="hint">Full screen, in large type. A clicker, or PageDown and PageUp, moves through it.</p>
    <h3>Your lesson: <span id="lesson-status">${statusOf(state)}</span></h3>
    ${slideList(store)}
    <div class="row">
      <textarea id="new-caption" rows="2" aria-label="Caption for the current view" placeholder="A caption for the current view"
        .value=${live(state.newCaption)} @input=${(/** @type {Event} */ event) => dispatch({ newCaption: textOf(event) })}></textarea>
      ${button("Add this view", () => dispatch(addSlide), { icon: "plus" })}
    </div>
    <div class="row">
      ${button("Present your lesson", () => dispatch(startPresenting, lessons.slides), { icon: "play", isAvailable })}
      ${button("Save", save, { id: "save-lesson", isAvailable })}
      ${button("Open…", chooseFile, { id: "open-lesson" })}
      ${button("New", () => dispatch(replaceLesson, []), { isAvailable })}
      ${putBackButton(store)}
      ${setAside && button(`Bring back an unsaved lesson (${counted(setAside.length, "slide")})`, () => dispatch(bringBackLesson), { id: "bring-back" })}
    </div>`;
  return { title: "Present", body };
}
