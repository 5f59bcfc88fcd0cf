// The teacher's own lesson, which is kept in the browser until it is saved.

import { recall, remember } from "../lib/storage.js";

/** @import { PageAction, PageStore, Slide } from "./state.js" */

/** @type {PageAction<[slides: Slide[]]>} */
export const editLesson = ({ lessons }, slides) => ({
  lessons: { ...lessons, slides, isSaved: slides.length === 0 },
});

/** @type {PageAction<[slides: Slide[], isSaved?: boolean, setAside?: Slide[][]]>} Unsaved work is set aside, never dropped. */
export const replaceLesson = ({ lessons }, slides, isSaved = true, setAside = lessons.setAside) => ({
  lessons: { slides, isSaved, setAside: lessons.isSaved ? setAside : [lessons.slides, ...setAside] },
  removedSlides: [],
});

/** @type {PageAction} */
export function bringBackLesson(state) {
  const { setAside } = state.lessons;
  const slides = setAside.at(-1);
  return slides && replaceLesson(state, slides, false, setAside.slice(0, -1));
}

/** @param {PageStore} store */
export function keepLessons(store) {
  // Another tab may have added slides. Writing over them from here would lose them.
  function takeStored() {
    const lessons = recall("localStorage", "lessons");
    if (lessons && store.state.areLessonsStored) store.dispatch({ lessons });
  }
  takeStored();
  addEventListener("storage", takeStored);
  store.watch(({ lessons }, before) => {
    if (lessons !== before.lessons)
      store.dispatch({ areLessonsStored: remember("localStorage", "lessons", lessons) });
  });
  addEventListener("beforeunload", (event) => {
    const { areLessonsStored, lessons } = store.state;
    if (areLessonsStored || (lessons.isSaved && !lessons.setAside.length)) return;
    event.preventDefault();
    // Chrome asked only for this until version 119.
    event.returnValue = true;
  });
}
