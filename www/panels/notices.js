// Refusals, passing notices, and copying.

import { byId, onClick, set, setText } from "../lib/dom.js";
import { state, update } from "../model/state.js";

const NOTICE_MS = 4000;

/** @type {ReturnType<typeof setTimeout> | undefined} */
let fading;

/** @param {string} notice */
export function notify(notice) {
  update({ notice });
  clearTimeout(fading);
  fading = setTimeout(() => update({ notice: "" }), NOTICE_MS);
}

/**
 * Copies text or, where the clipboard is denied, shows it selected.
 * @param {string} text
 * @param {string} what
 */
export async function copy(text, what) {
  try {
    await navigator.clipboard.writeText(text);
    notify(`${what} copied.`);
  } catch {
    byId("copy-text").value = text;
    byId("copy-dialog").showModal();
    byId("copy-text").select();
  }
}

export function mountNotices() {
  const [banner, refusal] = [byId("refusal-banner"), byId("refusal")];
  const mend = onClick("mend-text", () => update({ isEditing: true }));
  onClick("dismiss-refusal", () => update({ refusal: "" }));
  const notices = [...document.querySelectorAll(".notice")];
  return () => {
    set(banner, { hidden: !state.refusal });
    setText(refusal, state.refusal);
    set(mend, { hidden: state.isEditing || state.draft === null });
    // Behind a dialog, the page's own notice is neither seen nor heard.
    const front = document.querySelector("dialog[open]");
    for (const notice of notices) setText(notice, notice.closest("dialog") === front ? state.notice : "");
  };
}
