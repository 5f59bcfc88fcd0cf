// What templates cannot say by themselves.

import { html } from "lit-html";
import { Directive, directive } from "lit-html/directive.js";
import { isAlike } from "./memo.js";
import { clamp } from "./numbers.js";

/**
 * Put in a tag, it calls `effect` with that element after each render in which `keys` have changed.
 * It is for what only a method can do: scrolling, focusing and opening a dialog.
 */
export const afterChange = directive(
  class extends Directive {
    /** @type {unknown[] | undefined} */
    keys;
    /** @type {((element: any) => unknown) | undefined} */
    effect;

    /** @type {(keys: unknown[], effect: (element: any) => unknown) => void} */
    render(_keys, _effect) {}

    /** @type {(part: any, given: Parameters<this["render"]>) => void} */
    update({ element }, [keys, effect]) {
      // If there are more renders first, only the last one's effect fits what is then in the document.
      if (!isAlike(keys, this.keys)) queueMicrotask(() => this.effect?.(element));
      this.keys = keys;
      this.effect = effect;
    }
  },
);

/**
 * Scrolls a list no more than it must to lie within these bounds, and so that it begins with a whole line.
 * It scrolls the list itself, because scrollIntoView would move a phone's whole page.
 * @type {(list: HTMLElement, lowest: number, highest: number) => void}
 */
export function scrollByLines(list, lowest, highest) {
  const least = clamp(list.scrollTop, lowest, highest);
  if (Math.abs(least - list.scrollTop) < 1) return;
  const line = [...list.querySelectorAll("li")].find(({ offsetTop }) => offsetTop >= least);
  const top = least > 0 ? Math.min(line?.offsetTop ?? least, highest) : 0;
  list.style.setProperty("--top", `${top}px`);
  list.scrollTop = top;
}

/** The text of the field that an event came from. @param {Pick<Event, "target">} event */
export const textOf = ({ target }) => /** @type {HTMLInputElement} */ (target).value;

/** Whether keys and pastes aimed at `target` are text for it. @param {EventTarget | null} target */
export const takesText = (target) =>
  target instanceof Element && target.matches("textarea, input[type=text], input[type=number]");

/** A sentence in which no line ends between a number and its "s". @param {string} sentence */
export const withWholeTimes = (sentence) =>
  sentence
    .split(/(\d s\b)/)
    .map((part, index) => (index % 2 ? html`<span class="whole">${part}</span>` : part));
