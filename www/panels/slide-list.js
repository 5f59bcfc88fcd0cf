// The slides of the teacher's lesson, to reword, reorder and remove.

import { gameOf } from "../games/game.js";
import { byId, element, iconButton, onClick, set } from "../lib/dom.js";
import { editLesson, lessons } from "../model/lessons.js";
import { readLink } from "../model/link.js";
import { notify } from "./notices.js";

/** @import { Slide } from "../model/lesson-file.js" */

/**
 * @param {(index: number) => void} presentFrom
 * @returns {() => void} Brings the list up to date.
 */
export function mountSlideList(presentFrom) {
  const list = byId("slides");
  /** @type {Slide[] | undefined} What the rows stand for. */
  let listed;
  /** @type {{ slide: Slide, index: number }[]} */
  const removed = [];
  const putBack = onClick("put-back", () => {
    const last = removed.pop();
    if (last) rearrange(lessons.slides.toSpliced(last.index, 0, last.slide), last.index);
  });

  /**
   * @param {Slide[]} slides
   * @param {number} focused
   */
  function rearrange(slides, focused) {
    editLesson(slides);
    (list.children[focused]?.querySelector("button") ?? byId("new-caption")).focus();
  }

  /** @type {(slide: Slide, index: number) => HTMLElement} */
  function rowOf({ caption, link }, index) {
    const { board, view } = readLink(link);
    const name = `slide ${index + 1}`;
    const text = element("textarea", { value: caption, rows: 2 });
    text.setAttribute("aria-label", `Caption of ${name}`);
    text.oninput = () => {
      // The row already shows this change, and rebuilding it would take the caret away.
      listed = lessons.slides.with(index, { caption: text.value, link });
      editLesson(listed);
    };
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
      iconButton("play", `Present from ${name}`, () => presentFrom(index)),
      iconButton("close", `Remove ${name}`, () => {
        removed.push({ slide: lessons.slides[index], index });
        rearrange(others(), index);
        notify(`Removed ${name}.`);
      }),
    );
  }

  return () => {
    set(putBack, { hidden: !removed.length });
    if (listed === lessons.slides) return;
    listed = lessons.slides;
    list.replaceChildren(...listed.map(rowOf));
  };
}
