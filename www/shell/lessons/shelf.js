// The teacher's own lesson, and the ones that made way for it. A page cannot know that a file was saved,
// so a lesson leaves the shelf only when the teacher discards it.

import { linkOf } from "../../model/link.js";
import { sceneOf } from "../../model/scene.js";
import { noticed } from "../../model/state.js";
import { MOST_SLIDES } from "./file.js";

/**
 * @import { PageAction, PageState, Slide } from "../state.js"
 * @typedef {{ slides: Slide[], setAside: Slide[][] }} Lessons The latest to be set aside is first.
 * @typedef {{ index: number, slide: Slide } | { index: number, lesson: Slide[] }} Removal
 */

/** @type {Lessons} */
export const NO_LESSONS = { slides: [], setAside: [] };

/** @type {(one: unknown, other: unknown) => boolean} */
export const isSame = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/** @type {(state: PageState, slides: Slide[]) => Partial<PageState>} */
const withSlides = ({ lessons }, slides) => ({ lessons: { ...lessons, slides } });

/** A game that has played is added at its beginning, so that the class sees it play. @param {PageState} state */
function slideLinkOf(state) {
  const { stop = Infinity, length } = sceneOf(state).clock;
  const hasPlayed = state.time === stop || state.time >= length;
  return linkOf(hasPlayed ? { ...state, time: 0 } : state);
}

/** @type {PageAction<[hasBoard: boolean]>} Adds the typed caption, with the current view or alone. */
export function addSlide(state, hasBoard) {
  const slide = { caption: state.newCaption.trim(), link: hasBoard ? slideLinkOf(state) : "" };
  const slides = [...state.lessons.slides, slide];
  if (slides.length > MOST_SLIDES) return noticed(`A lesson has at most ${MOST_SLIDES} slides.`);
  return { ...withSlides(state, slides), newCaption: "", ...noticed(`Added as slide ${slides.length}.`) };
}

/** @type {PageAction<[index: number, caption: string]>} */
export function rewordSlide(state, index, caption) {
  const { slides } = state.lessons;
  return withSlides(state, slides.with(index, { ...slides[index], caption }));
}

/** @type {PageAction<[index: number, to: number]>} */
export function moveSlide(state, index, to) {
  const { slides } = state.lessons;
  if (!slides[to]) return undefined;
  const moved = slides.toSpliced(index, 1).toSpliced(to, 0, slides[index]);
  return { ...withSlides(state, moved), ...noticed(`Slide ${index + 1} is now slide ${to + 1}.`) };
}

/** @type {PageAction<[index: number]>} */
export function removeSlide(state, index) {
  const { slides } = state.lessons;
  return {
    ...withSlides(state, slides.toSpliced(index, 1)),
    ...noticed(`Removed slide ${index + 1}.`),
    removals: [...state.removals, { index, slide: slides[index] }],
  };
}

/** @type {PageAction<[index: number]>} */
export const discardLesson = ({ lessons, removals }, index) => ({
  lessons: { ...lessons, setAside: lessons.setAside.toSpliced(index, 1) },
  removals: [...removals, { index, lesson: lessons.setAside[index] }],
});

/** @type {PageAction} Takes the latest removal back. */
export function putBack({ lessons: { slides, setAside }, removals }) {
  const last = removals.at(-1);
  if (!last) return undefined;
  const lessons =
    "slide" in last
      ? { slides: slides.toSpliced(last.index, 0, last.slide), setAside }
      : { slides, setAside: setAside.toSpliced(last.index, 0, last.lesson) };
  return { lessons, removals: removals.slice(0, -1) };
}

/** A removed slide belongs to the lesson that it came from, and to no later one. @param {PageState} state */
export const withoutRemovedSlides = ({ removals }) => ({
  removals: removals.filter((removal) => "lesson" in removal),
});

/** @type {PageAction<[slides: Slide[]]>} The lesson before it is set aside. */
export function replaceLesson(state, slides) {
  const { lessons } = state;
  if (isSame(slides, lessons.slides)) return undefined;
  const others = lessons.setAside.filter((other) => !isSame(other, slides) && !isSame(other, lessons.slides));
  const setAside = lessons.slides.length ? [lessons.slides, ...others] : others;
  return { lessons: { slides, setAside }, ...withoutRemovedSlides(state) };
}
