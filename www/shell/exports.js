// Saving a view as files: pictures, steps and a copy of the page.

import { download } from "../lib/files.js";
import { linkOf } from "../model/link.js";
import { sceneOf } from "../model/scene.js";
import { noticed } from "../model/state.js";
import { makeGif, makePng } from "../stage/pictures.js";

/** @import { PageState, PageStore } from "./state.js" */

export const COPY_NAME = "ships-and-marbles.html";

/**
 * A page is not told whether a download was blocked or discarded, so it does not say "saved".
 * @type {(store: PageStore, name: string, content: BlobPart, type: string) => void}
 */
export function save({ dispatch }, name, content, type) {
  download(name, content, type);
  dispatch(noticed(`Look for ${name} in your downloads.`));
}

/** The steps on view as CSV. Where there are two panes, a last column tells them apart. @param {PageState} state */
export function stepsOf(state) {
  const tables = sceneOf(state).panes.map(({ run }) => run?.csv() ?? "");
  if (tables.length === 1) return tables[0];
  const lines = tables.map((table) => table.trimEnd().split("\r\n"));
  const rows = lines.flatMap(([, ...steps], pane) => steps.map((step) => `${step},${pane + 1}\r\n`));
  return `${lines[0][0]},pane\r\n${rows.join("")}`;
}

/** @type {(store: PageStore, pristine: Element) => void} */
export function savePage(store, pristine) {
  pristine.setAttribute("data-opens", linkOf(store.state));
  save(store, COPY_NAME, `<!doctype html>\n${pristine.outerHTML}`, "text/html");
}

/** @param {PageStore} store */
export function savePng(store) {
  const { state } = store;
  save(store, `${state.board.game}.png`, makePng(state), "image/png");
}

/** @param {PageStore} store */
export async function saveGif(store) {
  const [{ state }, id] = [store, Symbol()];
  store.dispatch({ gif: { id, done: 0 } });
  const gif = await makeGif(state, (done) => {
    const isWanted = store.state.gif?.id === id;
    if (isWanted && done !== store.state.gif?.done) store.dispatch({ gif: { id, done } });
    return isWanted;
  });
  if (!gif) return;
  store.dispatch({ gif: null });
  save(store, `${state.board.game}.gif`, gif, "image/gif");
}
