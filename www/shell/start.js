// Wires the full page to the browser.

import { createPool } from "../engine/pool.js";
import { themeOf } from "../model/state.js";
import { createStore } from "../model/store.js";
import { createFrames } from "../viewer/frames.js";
import { mountViewer } from "../viewer/viewer.js";
import { followAddress, openAddress } from "./address.js";
import { keepRecords, searchesOf } from "./challenge.js";
import { mountIntake } from "./intake.js";
import { mountClicker } from "./lessons/clicker.js";
import { keepSlidesFitted } from "./lessons/fit.js";
import { keepLessons } from "./lessons/storage.js";
import { fadeNotices } from "./notices.js";
import { pageTemplate } from "./page.js";
import { followPrinting } from "./paper/print.js";
import { keepSession, keepSettings } from "./session.js";
import { mountShortcuts } from "./shortcuts.js";
import { initialPageState, modeOf } from "./state.js";

/** @import { PageState } from "./state.js" */

/** @param {PageState} state */
function markDocument(state) {
  const { dataset } = document.documentElement;
  const [theme, mode] = [themeOf(state), modeOf(state)];
  if (dataset.theme !== theme || dataset.mode !== mode) Object.assign(dataset, { theme, mode });
}

/** @param {WebAssembly.Module} module */
export function startPage(module) {
  const pristine = /** @type {Element} */ (document.documentElement.cloneNode(true));
  const isFramed = window !== window.parent;
  const store = createStore(initialPageState());
  store.dispatch(openAddress, location.hash);
  followAddress(store);
  keepSession(store);
  keepSettings(store);
  keepLessons(store);
  keepRecords(store);

  mountViewer(store, {
    root: document.body,
    template: () => pageTemplate(store, pristine),
    pool: createPool(module),
    frames: createFrames(),
    hasWheel: () =>
      !isFramed && !store.state.isEmbed && document.documentElement.scrollHeight <= innerHeight + 1,
    work: searchesOf,
    isHeard: () => true,
  });
  markDocument(store.state);
  store.watch(markDocument);
  fadeNotices(store);
  mountClicker(store);
  keepSlidesFitted(store);
  followPrinting(store);
  mountIntake(store);
  mountShortcuts(store);
}
