// Keeps the address bar in step with the state, and the state with the address bar.

import { changeDetector } from "../lib/memo.js";
import { throttled } from "../lib/time.js";
import { changeBoard, cleared, example } from "./boards.js";
import { linkOf } from "./link.js";
import { openLink } from "./opening.js";
import { NO_BOARD, state, update, viewOf, watch } from "./state.js";

/** Safari allows a hundred address changes in thirty seconds. */
const WRITE_EVERY_MS = 350;
/** A large board's address takes several frames to write, so it waits until things are still. */
const LARGE_BOARD = 20_000;

/** The view that a saved copy of the page opens on. */
const builtInLink = () => document.documentElement.dataset.opens;

/** The link that the address stands for. An address is left as it is until that changes. */
let shownLink = "";
/** The fragment as this page last read or wrote it. */
let knownHash = "";
let isNewPlace = false;

function write() {
  // The user has gone to another address, and its event is still on its way. Writing now would lose it.
  if (location.hash !== knownHash) return;
  const link = linkOf(state);
  if (link === shownLink || state.embed) return;
  shownLink = link;
  try {
    history[isNewPlace ? "pushState" : "replaceState"](null, "", link);
  } catch {
    // Some sandboxed frames have no address to write to.
  }
  knownHash = location.hash;
  isNewPlace = false;
}

export function openAddress() {
  knownHash = location.hash;
  const link = location.hash.length > 1 ? location.hash : builtInLink();
  if (link) openLink(link, true);
  else changeBoard(example("ships"), { tool: "explain", isEditing: false });
  if (state.board === NO_BOARD) {
    // Showing an example under the message could pass for the link's board.
    const { refusal, draft } = state;
    changeBoard(cleared(example("ships")));
    update({ refusal, draft });
  }
  shownLink = linkOf(state);
  isNewPlace = false;
}

export function followAddress() {
  const writeSoon = throttled(write);
  const hasChanged = changeDetector();
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let stillness;
  addEventListener("hashchange", openAddress);
  let { board } = state;
  watch(() => {
    if (!hasChanged(...viewOf(state))) return;
    // Back returns to the board before an example or a paste, but not to every stroke of an edit.
    isNewPlace ||= board !== state.board && !state.isEditing;
    board = state.board;
    clearTimeout(stillness);
    if (board.cells.length > LARGE_BOARD) stillness = setTimeout(writeSoon, WRITE_EVERY_MS, WRITE_EVERY_MS);
    else stillness = setTimeout(writeSoon, 0, WRITE_EVERY_MS);
  });
}
