// Keeps the lessons in this browser, where other tabs may change them too.

import { recall, remember } from "../../lib/storage.js";
import { plainCaption } from "./caption.js";
import { isSame, NO_LESSONS, withoutRemovedSlides } from "./shelf.js";

/**
 * @import { PageStore, Slide } from "../state.js"
 * @import { Lessons } from "./shelf.js"
 */

/** The first release stored no version. Its captions are plain text, and every slide has a link. */
const VERSION = 2;

/** @type {(value: unknown) => any[]} */
const listOf = (value) => (Array.isArray(value) ? value : []);
/** @type {(value: unknown) => string} */
const stringOf = (value) => (typeof value === "string" ? value : "");

/** Whatever can be read of what is stored, slide by slide. @type {(stored: any) => Lessons} */
export function readStored(stored) {
  const migrated = stored?.version === undefined ? plainCaption : String;
  /** @param {unknown} slides */
  const slidesOf = (slides) =>
    listOf(slides)
      .filter((slide) => typeof slide?.caption === "string" || typeof slide?.link === "string")
      .map((slide) => ({ caption: migrated(stringOf(slide.caption)), link: stringOf(slide.link) }));
  const setAside = listOf(stored?.setAside).map(slidesOf);
  return { slides: slidesOf(stored?.slides), setAside: setAside.filter((slides) => slides.length > 0) };
}

/** @type {<Item>(base: Item[], ours: Item[], theirs: Item[]) => Item[]} What either side added stays, and what either removed goes. */
function mergedList(base, ours, theirs) {
  if (isSame(base, ours)) return theirs;
  const [inBase, inOurs, inTheirs] = [base, ours, theirs].map((items) => {
    const keys = new Set(items.map((item) => JSON.stringify(item)));
    return (/** @type {unknown} */ item) => keys.has(JSON.stringify(item));
  });
  const kept = ours.filter((item) => inTheirs(item) || !inBase(item));
  return [...kept, ...theirs.filter((item) => !inBase(item) && !inOurs(item))];
}

/**
 * @param {PageStore} store
 * @param {{ read: () => any, write: (value: unknown) => boolean }} storage
 * @returns {() => void} Brings the store and the storage into step.
 */
export function lessonKeeper(store, { read, write }) {
  /** What the storage held when this tab last looked. */
  let base = NO_LESSONS;
  return function synchronise() {
    const stored = read();
    // A newer release wrote them, and writing over them would lose what only it can read.
    const isNewer = stored?.version > VERSION;
    const theirs = stored === null || isNewer ? base : readStored(stored);
    let { lessons } = store.state;
    if (!isSame(theirs, base)) {
      const slides = mergedList(base.slides, lessons.slides, theirs.slides);
      lessons = { slides, setAside: mergedList(base.setAside, lessons.setAside, theirs.setAside) };
      store.dispatch((state) => ({ lessons, ...withoutRemovedSlides(state) }));
    }
    const isInStep = isSame(lessons, stored === null ? NO_LESSONS : theirs);
    const areLessonsStored = isInStep || (!isNewer && write({ version: VERSION, ...lessons }));
    base = areLessonsStored ? lessons : theirs;
    store.dispatch({ areLessonsStored });
  };
}

/** @param {PageStore} store */
export function keepLessons(store) {
  const synchronise = lessonKeeper(store, {
    read: () => recall("localStorage", "lessons"),
    write: (value) => remember("localStorage", "lessons", value),
  });
  synchronise();
  addEventListener("storage", synchronise);
  /** A lesson that was only opened from a file is not lost with the tab. */
  let isEdited = false;
  store.watch(({ lessons, dialog }, before) => {
    isEdited ||= lessons !== before.lessons && dialog === "present";
    if (lessons !== before.lessons || dialog !== before.dialog) synchronise();
  });
  addEventListener("beforeunload", (event) => {
    synchronise();
    if (store.state.areLessonsStored || !isEdited) return;
    event.preventDefault();
    // Chrome asked only for this until version 119.
    event.returnValue = true;
  });
}
