// Keeps the address bar in step with the state, and the state with the address bar.

import { throttled } from "../lib/time.js";
import { example, openBoard } from "../model/boards.js";
import { linkOf, viewKeysOf } from "../model/link.js";
import { openLink } from "./opening.js";

/** @import { PageAction, PageStore } from "./state.js" */

/** Safari allows a hundred address changes in thirty seconds. */
const WRITE_EVERY_MS = 350;
/** A large board's address takes several frames to write, so it waits until things are still. */
const LARGE_BOARD = 20_000;

/** The view that a saved copy of the page opens on. */
export const builtInLink = () => document.documentElement.dataset.opens ?? "";

/** @type {PageAction<[hash: string]>} Going back and forward leaves what can be redone as it is. */
export function openAddress(state, hash) {
  const link = hash.length > 1 ? hash : builtInLink();
  const home = () => ({ ...openBoard(state, example("ships")), tool: state.tools[0], isEditing: false });
  return { ...(link ? openLink(state, link, true) : home()), future: state.future };
}

/** @param {PageStore} store */
export function followAddress(store) {
  /** What the address stands for. It is left as it was typed until that changes. */
  const read = () => ({
    hash: location.hash,
    link: linkOf(store.state),
    boardsOpened: store.state.boardsOpened,
  });
  let known = read();

  const writeSoon = throttled(() => {
    // The user has gone to another address, and its event is still on its way. Writing now would lose it.
    if (location.hash !== known.hash || store.state.isEmbed) return;
    const { link, boardsOpened } = read();
    if (link === known.link) return;
    try {
      history[boardsOpened === known.boardsOpened ? "replaceState" : "pushState"](null, "", link);
    } catch {
      // Some sandboxed frames have no address to write to.
    }
    known = { hash: location.hash, link, boardsOpened };
  });

  addEventListener("hashchange", () => {
    store.dispatch(openAddress, location.hash);
    known = read();
  });

  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let stillness;
  store.watch((state, before) => {
    if (state.board === before.board && viewKeysOf(state) === viewKeysOf(before)) return;
    clearTimeout(stillness);
    stillness = setTimeout(
      writeSoon,
      state.board.cells.length > LARGE_BOARD ? WRITE_EVERY_MS : 0,
      WRITE_EVERY_MS,
    );
  });
}
