// The Present dialog: what to present, and the teacher's own lesson.

import tour from "../lessons/tour.txt";
import { byId, onClick, set, setAvailable, setText } from "../lib/dom.js";
import { download } from "../lib/files.js";
import { counted } from "../lib/numbers.js";
import { readLesson, writeLesson } from "../model/lesson-file.js";
import {
  bringBackLesson,
  editLesson,
  isStored,
  lessons,
  markLessonSaved,
  replaceLesson,
} from "../model/lessons.js";
import { linkOf } from "../model/link.js";
import { pause } from "../model/player.js";
import { startShow } from "../model/show.js";
import { state, watch } from "../model/state.js";
import { notify } from "./notices.js";
import { mountSlideList } from "./slide-list.js";

function statusOfLesson() {
  const { slides, isSaved } = lessons;
  const unsaved = isStored ? "kept in this browser but not yet in a file" : "not saved";
  return slides.length
    ? `${counted(slides.length, "slide")}, ${isSaved ? "saved" : unsaved}`
    : "no slides yet";
}

export function mountLessonDialog() {
  const [dialog, caption, status] = ["present-dialog", "new-caption", "lesson-status"].map(byId);
  /** @type {typeof startShow} */
  function present(slides, index) {
    dialog.close();
    startShow(slides, index);
  }
  onClick("present", () => {
    dialog.showModal();
    pause();
  });
  onClick("present-tour", () => present(readLesson(tour)));
  onClick("present-board", () => present([]));
  onClick("add-slide", () => {
    editLesson([...lessons.slides, { caption: caption.value.trim(), link: linkOf(state) }]);
    caption.value = "";
    notify(`Added as slide ${lessons.slides.length}.`);
  });
  const needSlides = [
    onClick("present-own", () => present(lessons.slides)),
    onClick("save-lesson", () => {
      download("lesson.txt", writeLesson(lessons.slides), "text/plain");
      markLessonSaved();
    }),
    onClick("new-lesson", () => replaceLesson([])),
  ];
  const bringBack = onClick("bring-back", bringBackLesson);
  const showSlides = mountSlideList((index) => present(lessons.slides, index));

  // At once, and not in the next frame: until then, a row's buttons would act on another slide.
  watch(() => {
    if (!dialog.open) return;
    const { slides, setAside } = lessons;
    showSlides();
    for (const button of needSlides) setAvailable(button, slides.length > 0);
    setText(status, statusOfLesson());
    set(bringBack, { hidden: !setAside.length });
    setText(bringBack, `Bring back an unsaved lesson (${counted(setAside.at(-1)?.length ?? 0, "slide")})`);
  });
}
