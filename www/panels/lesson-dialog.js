// The Present dialog: what to present, and the teacher's own lesson.

import { gameOf } from "../games/game.js";
import tour from "../lessons/tour.txt";
import { byId, element, iconButton, onClick, set, setAvailable, setText } from "../lib/dom.js";
import { download } from "../lib/files.js";
import { changeDetector } from "../lib/memo.js";
import { counted } from "../lib/numbers.js";
import { readLesson, writeLesson } from "../model/lesson-file.js";
import { bringBackLesson, editLesson, lessons, markLessonSaved, replaceLesson } from "../model/lessons.js";
import { linkOf, readLink } from "../model/link.js";
import { pause } from "../model/player.js";
import { startShow } from "../model/show.js";
import { state } from "../model/state.js";
import { notify } from "./notices.js";

/** @import { Slide } from "../model/lesson-file.js" */

export function mountLessonDialog() {
  const [dialog, caption, list, status] = ["present-dialog", "new-caption", "slides", "lesson-status"].map(
    byId,
  );
  /** @param {Slide[]} slides */
  function present(slides, index = 0) {
    dialog.close();
    startShow(slides, index);
  }
  onClick("present", () => {
    pause();
    dialog.showModal();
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
  /** @type {{ slide: Slide, index: number }[]} */
  const removed = [];
  const putBack = onClick("put-back", () => {
    const last = removed.pop();
    if (last) rearrange(lessons.slides.toSpliced(last.index, 0, last.slide), last.index);
  });
  const bringBack = onClick("bring-back", bringBackLesson);

  /**
   * @param {Slide} slide
   * @param {number} index
   * @returns {HTMLElement}
   */
  function rowOf(slide, index) {
    const { board, view } = readLink(slide.link);
    const name = `slide ${index + 1}`;
    const text = element("textarea", { value: slide.caption, rows: 2 });
    text.setAttribute("aria-label", `Caption of ${name}`);
    text.oninput = () => editLesson(lessons.slides.with(index, { ...slide, caption: text.value }));
    const others = () => lessons.slides.toSpliced(index, 1);
    const above = Math.max(index - 1, 0);
    return element(
      "li",
      {},
      element("small", {}, `${gameOf(board).title} ${board.rows} × ${board.cols}, ${view.tool}`),
      text,
      iconButton("up", `Move ${name} up`, () =>
        rearrange(others().toSpliced(above, 0, lessons.slides[index]), above),
      ),
      iconButton("play", `Present from ${name}`, () => present(lessons.slides, index)),
      iconButton("close", `Remove ${name}`, () => {
        removed.push({ slide: lessons.slides[index], index });
        rearrange(others(), index);
        notify(`Removed ${name}.`);
      }),
    );
  }
  const listSlides = () => list.replaceChildren(...lessons.slides.map(rowOf));

  /**
   * @param {Slide[]} slides
   * @param {number} focused
   */
  function rearrange(slides, focused) {
    editLesson(slides);
    listSlides();
    (list.children[focused]?.querySelector("button") ?? caption).focus();
  }

  const hasChanged = changeDetector();
  return () => {
    if (!dialog.open || !hasChanged(lessons)) return;
    const { slides, isSaved, setAside } = lessons;
    // Rebuilding the list under someone who is typing in it would take their caret away.
    if (!list.contains(document.activeElement) || !document.hasFocus()) listSlides();
    for (const button of needSlides) setAvailable(button, slides.length > 0);
    setText(
      status,
      slides.length
        ? `${counted(slides.length, "slide")}, ${isSaved ? "saved" : "kept in this browser but not yet in a file"}`
        : "no slides yet",
    );
    set(putBack, { hidden: !removed.length });
    set(bringBack, { hidden: !setAside.length });
    setText(bringBack, `Bring back an unsaved lesson (${counted(setAside.at(-1)?.length ?? 0, "slide")})`);
  };
}
