// Passing messages.

import { html } from "lit-html";

const NOTICE_MS = 4000;

/**
 * Behind a dialog, a notice is neither seen nor heard, so it goes to the line that is in front.
 * @type {(state: import("./state.js").PageState, isInFront: boolean) => unknown}
 */
export const noticeLine = ({ notice }, isInFront) =>
  html`<p class="notice" role="status" .textContent=${(isInFront && notice?.text) || ""}></p>`;

/** @param {import("./state.js").PageStore} store */
export function fadeNotices({ watch, dispatch }) {
  watch(({ notice }, before) => {
    if (!notice || notice === before.notice) return;
    setTimeout(
      () => dispatch((state) => (state.notice === notice ? { notice: null } : undefined)),
      NOTICE_MS,
    );
  });
}
