// A native dialog that is open while it has content.

import { html, nothing } from "lit-html";
import { iconButton } from "../lib/controls.js";
import { afterChange } from "../lib/dom.js";

/** @typedef {{ title: string, body: unknown }} DialogContent */

/** @type {(id: string, content: DialogContent | undefined, close: () => void) => unknown} */
export function dialog(id, content, close) {
  /** @param {HTMLDialogElement} element */
  function follow(element) {
    element.close();
    if (content) element.showModal();
  }
  // The close event comes late, when the dialog may be open again.
  const onClose = (/** @type {{ target: HTMLDialogElement }} */ { target }) => target.open || close();
  // A form with `method="dialog"` would not close it in a sandbox without `allow-forms`.
  const heading = () =>
    html`<div class="heading"><h2 id="${id}-title">${content?.title}</h2>${iconButton("close", "Close", close)}</div>`;
  return html`<dialog id=${id} aria-labelledby=${content ? `${id}-title` : nothing} ${afterChange([content?.title], follow)}
    @cancel=${close} @close=${onClose}>${content && [heading(), content.body]}</dialog>`;
}

/** @param {import("./state.js").PageStore} store */
export function copyDialog({ state: { uncopied }, dispatch }) {
  const body = html`<p>The browser does not let this page use the clipboard. The text is selected, ready for Ctrl+C.</p>
    <textarea id="copy-text" rows="6" readonly autofocus aria-label="Text to copy" .value=${uncopied}
      ${afterChange([uncopied], (box) => box.select())}></textarea>`;
  const content = uncopied ? { title: "Copy this yourself", body } : undefined;
  return dialog("copy-dialog", content, () => dispatch({ uncopied: "" }));
}
