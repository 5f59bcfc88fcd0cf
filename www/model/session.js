// Carries over a reload what the address does not hold: the undo history, typed text, a guess, a show.

import { packLink, unpackLink } from "#wasm";
import { recall, remember } from "../lib/storage.js";
import { changeBoard, isSameBoard } from "./boards.js";
import { linkOf, readLink } from "./link.js";
import { state, update } from "./state.js";

/** @import { Board } from "./state.js" */

/** For each of undo and redo. Browsers give a tab's storage some five million characters. */
const MOST_PACKED_CHARACTERS = 1_000_000;

/** Packs the last of `boards`, as many as fit. @param {Board[]} boards */
function packLatest(boards) {
  const packed = [];
  let characters = 0;
  for (const board of boards.toReversed()) {
    const link = packLink(board, "");
    characters += link.length;
    if (characters > MOST_PACKED_CHARACTERS) break;
    packed.unshift(link);
  }
  return packed;
}

function save() {
  const { past, future, draft, refusal, claim, guess, time, show, speed, embed } = state;
  if (embed) return;
  remember("sessionStorage", "session", {
    // The address is written with a delay, so the link may be newer.
    address: location.href,
    link: linkOf(state),
    past: packLatest(past),
    future: packLatest(future),
    rest: { draft, refusal, claim, guess, time, show, speed },
  });
}

export function keepSession() {
  addEventListener("pagehide", save);
  document.addEventListener("visibilitychange", () => document.hidden && save());
  const saved = recall("sessionStorage", "session");
  if (!saved || state.embed) return;
  try {
    const [past, future] = [saved.past, saved.future].map((links) =>
      links.map((/** @type {string} */ link) => unpackLink(link).board),
    );
    const { board, view } = readLink(saved.link);
    const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (
      performance.getEntriesByType("navigation")
    );
    if (arrival?.type === "reload" || saved.address === location.href)
      changeBoard(board, { ...view, ...saved.rest, past, future });
    else update({ past: isSameBoard(board, state.board) ? past : [...past, board] });
  } catch {
    // A newer release wrote it. The address still holds the view.
  }
}
