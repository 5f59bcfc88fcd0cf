// Keeps the address bar in step with the state, and the state with the address bar.

import { throttled } from "../lib/time.js";
import { linkOf, viewKeysOf } from "../model/link.js";
import { andThen } from "../model/store.js";
import { isInLesson, leaveLesson } from "./lessons/presenting.js";
import { linkInAddress } from "./links/recognise.js";
import { openLink } from "./opening.js";

/** @import { PageAction, PageStore } from "./state.js" */

const HOME = "#game=ships";
/** Safari allows a hundred address changes in thirty seconds. */
const WRITE_EVERY_MS = 350;
/** A large board's address takes several frames to write, so it waits until things are still. */
const LARGE_BOARD = 20_000;

/** The view that a saved copy of the page opens on. */
export const builtInLink = () => document.documentElement.dataset.opens ?? "";

/** @type {PageAction<[hash: string]>} Going back and forward leaves what can be redone as it is. */
export function openAddress(state, hash) {
  const link = hash.length > 1 ? linkInAddress(hash) : builtInLink() || HOME;
  // A slide's caption does not belong over another address's board.
  return {
    ...andThen(state, leaveLesson(state) ?? {}, (next) => openLink(next, link, true)),
    future: state.future,
  };
}

/** @param {PageStore} store */
export function followAddress(store) {
  /** What the address stands for. It is left as it was typed until that changes. */
  const read = () => ({
    hash: location.hash,
    link: linkOf(store.state),
    // A whole lesson is one place in the history, so that Back leaves it.
    place: isInLesson(store.state) ? "lesson" : store.state.boardsOpened,
  });
  let known = read();

  const writeSoon = throttled(() => {
    // The user has gone to another address, and its event is still on its way. Writing now would lose it.
    if (location.hash !== known.hash || store.state.isEmbed) return;
    const { link, place } = read();
    if (link === known.link && place === known.place) return;
    try {
      history[place === known.place ? "replaceState" : "pushState"](null, "", link);
    } catch {
      // Some sandboxed frames have no address to write to.
    }
    known = { hash: location.hash, link, place };
  });

  // Unlike `hashchange`, this also comes when the same link is followed again, which must ask its question anew.
  addEventListener("popstate", () => {
    store.dispatch(openAddress, location.hash);
    known = read();
  });

  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let stillness;
  store.watch((state, before) => {
    const isSameView = state.board === before.board && viewKeysOf(state) === viewKeysOf(before);
    if (isSameView && state.presentation === before.presentation) return;
    clearTimeout(stillness);
    stillness = setTimeout(
      writeSoon,
      state.board.cells.length > LARGE_BOARD ? WRITE_EVERY_MS : 0,
      WRITE_EVERY_MS,
    );
  });
}
