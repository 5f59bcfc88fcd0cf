// The teacher's own lesson, which is kept in the browser until it is saved.

import { recall, remember } from "../lib/storage.js";
import { update } from "./state.js";

/**
 * @import { Slide } from "./lesson-file.js"
 * @typedef {object} Lessons
 * @property {Slide[]} slides
 * @property {boolean} isSaved
 * @property {Slide[][]} setAside Unsaved lessons that made way for an opened one.
 */

/** @returns {Lessons} */
const stored = () => recall("localStorage", "lessons") ?? { slides: [], isSaved: true, setAside: [] };

export let lessons = stored();
/** Whether the browser keeps them. */
export let isStored = true;

/** @param {Partial<Lessons>} change */
function keep(change) {
  lessons = { ...lessons, ...change };
  isStored = remember("localStorage", "lessons", lessons);
  update({});
}

/** @param {Slide[]} slides */
export const editLesson = (slides) => keep({ slides, isSaved: slides.length === 0 });

export const markLessonSaved = () => keep({ isSaved: true });

/**
 * Makes `slides` the teacher's lesson. Unsaved work is set aside, never dropped.
 * @param {Slide[]} slides
 */
export function replaceLesson(slides, isSaved = true, setAside = lessons.setAside) {
  keep({ slides, isSaved, setAside: lessons.isSaved ? setAside : [lessons.slides, ...setAside] });
}

export function bringBackLesson() {
  const slides = lessons.setAside.at(-1);
  if (slides) replaceLesson(slides, false, lessons.setAside.slice(0, -1));
}

export function guardLessons() {
  // Another tab may have added slides. Writing over them from here would lose them.
  addEventListener("storage", () => {
    if (isStored) lessons = stored();
    update({});
  });
  addEventListener("beforeunload", (event) => {
    if (!isStored && (!lessons.isSaved || lessons.setAside.length)) event.preventDefault();
  });
}
