// A store brought to life in any root: its panels, its canvas, its clock and its background work.

import { render } from "lit-html";
import { autoplay } from "../model/player.js";
import { runWork } from "../model/work.js";
import { mountCursor } from "../stage/cursor.js";
import { mountPointer } from "../stage/pointer.js";
import { mountStage } from "../stage/stage.js";
import { mountAnnouncer } from "./announcer.js";
import { runFrames } from "./frames.js";

/** @import { Store } from "../model/state.js" */

/**
 * @typedef {object} Mounting
 * @property {HTMLElement | ShadowRoot} root
 * @property {() => unknown} template All the viewer's markup, for the store's state. It must hold the `boardPanel`.
 * @property {import("../engine/pool.js").Pool} pool
 * @property {import("./frames.js").Frames} frames
 * @property {() => boolean} hasWheel Whether the wheel has nothing else to scroll.
 * @property {() => boolean} isHeard Whether to tell a screen reader what happens.
 * @property {(state: any) => import("../model/work.js").Work[]} [work] Beyond the solve and the open tool's.
 * @property {AbortSignal} [signal] Ends all of it.
 */

/** The state's fields that follow the user's system. */
const PREFERENCES = {
  prefersDark: "(prefers-color-scheme: dark)",
  reducesMotion: "(prefers-reduced-motion: reduce)",
};

/** @type {(store: Store, signal?: AbortSignal) => void} */
function followPreferences(store, signal) {
  for (const [field, condition] of Object.entries(PREFERENCES)) {
    const query = matchMedia(condition);
    const tell = () => store.dispatch({ [field]: query.matches });
    query.addEventListener("change", tell, { signal });
    tell();
  }
}

/** When the control that has the keyboard's focus goes, a neighbour takes the focus over. @param {Mounting} mounting */
function renderKeepingFocus({ root, template }) {
  const focused = root.querySelector(":focus-visible");
  const surroundings = [];
  for (let around = focused?.parentElement; around; around = around.parentElement) surroundings.push(around);
  render(template(), root);
  if (!focused || focused.isConnected) return;
  const nearest = surroundings.find((around) => around.isConnected && around.querySelector("button"));
  nearest?.querySelector("button")?.focus({ preventScroll: true });
}

/** @type {(store: Store, mounting: Mounting) => void} */
export function mountViewer(store, mounting) {
  const { root, pool, signal } = mounting;
  runWork(store, { pool, signal, more: mounting.work });
  followPreferences(store, signal);
  // Panels follow at once, and not in the next frame, so a control never acts for a state that has passed.
  store.watch(() => renderKeepingFocus(mounting), signal);
  renderKeepingFocus(mounting);

  const canvas = /** @type {HTMLCanvasElement} */ (root.querySelector("#board"));
  runFrames(store, mountStage(canvas, store, signal), mounting);
  mountPointer(canvas, store, mounting);
  mountCursor(canvas, store, signal);
  mountAnnouncer(/** @type {Element} */ (root.querySelector("#announcer")), store, mounting);
  store.watch((state) => state.awaitsAutoplay && store.dispatch(autoplay), signal);
}
