// What templates cannot say by themselves.

import { html } from "lit-html";
import { Directive, directive } from "lit-html/directive.js";
import { isAlike } from "./memo.js";

/**
 * Put in a tag, it calls `effect` with that element after each render in which `keys` have changed.
 * It is for what only a method can do: scrolling, focusing and opening a dialog.
 */
export const afterChange = directive(
  class extends Directive {
    /** @type {unknown[] | undefined} */
    keys;

    /** @type {(keys: unknown[], effect: (element: any) => unknown) => void} */
    render(_keys, _effect) {}

    /** @type {(part: any, given: Parameters<this["render"]>) => void} */
    update({ element }, [keys, effect]) {
      if (!isAlike(keys, this.keys)) queueMicrotask(() => effect(element));
      this.keys = keys;
    }
  },
);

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
