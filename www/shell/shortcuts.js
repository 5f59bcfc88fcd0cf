// The page's keys, and the help dialog that lists them.

import { html } from "lit-html";
import { checkbox } from "../lib/controls.js";
import { toggleEditing } from "../model/editing.js";
import { mountKeys, PLAYER_KEYS, UNDO_KEYS } from "../viewer/keys.js";
import { openDialog } from "./header.js";
import { backward, forward, stopPresenting } from "./lessons/presenting.js";

/** @import { PageAction, PageState, PageStore } from "./state.js" */

/** @type {PageAction} */
function leave(state) {
  if (state.presentation) return stopPresenting(state);
  return state.refusal ? { refusal: "" } : { isEditing: false };
}

/** @type {import("../viewer/keys.js").Shortcut<PageState>[]} */
const SHORTCUTS = [
  ...PLAYER_KEYS,
  ["Open or close the editor", { E: (state) => (state.isEmbed ? undefined : toggleEditing(state)) }],
  UNDO_KEYS,
  ["Back or on, when presenting. The arrows then do this too.", { PageUp: backward, PageDown: forward }],
  ["Stop presenting or editing", { Escape: leave }],
  ["This help", { "?": (state) => openDialog(state, "help") }],
];

/** @param {PageStore} store */
export function mountShortcuts(store) {
  /** @param {string} name */
  function isOff(name) {
    const { dialog, uncopied, presentation, usesLetterKeys } = store.state;
    // Speech input sets off single-character shortcuts, so they can be turned off.
    if (dialog || uncopied || (!usesLetterKeys && /^[!-~]$/.test(name))) return true;
    // Undoing a slide would put another board under its caption.
    if (presentation?.slides.length && name in UNDO_KEYS[1]) return !store.state.isEditing;
    // Many clickers send B, to blank the screen.
    return presentation ? name === "B" : name.startsWith("Page");
  }
  mountKeys(document, store, { shortcuts: SHORTCUTS, isOff });
}

/** @type {(store: PageStore) => import("./dialog.js").DialogContent} */
export const helpDialog = ({ state: { usesLetterKeys }, dispatch }) => ({
  title: "Help and keys",
  body: html`<p>Paste a board anywhere on the page, or drop a text file on it. Places are (row, column), counted from 0.</p>
    <p>On the board, the arrow keys move a cursor and Enter clicks its cell. When zoomed in, Shift with an arrow pans.</p>
    <dl id="shortcuts">${SHORTCUTS.map(
      ([what, keys]) =>
        html`<dt>${Object.keys(keys).map((key) => html`<kbd>${key}</kbd>`)}</dt><dd>${what}</dd>`,
    )}</dl>
    ${checkbox("Use the single-character keys", usesLetterKeys, () => dispatch({ usesLetterKeys: !usesLetterKeys }))}
    <p class="hint">The puzzles are TopCoder’s EllysGame and MojtabaMahdiDooz.</p>`,
});
