// The keys that clickers send besides PageUp and PageDown, and the full screen that goes with a presentation.

import { takesText, textOf } from "../../lib/dom.js";
import { backward, forward, hasJustLeftLesson, resumeLesson, stopPresenting } from "./presenting.js";

/** @import { PageAction, PageState, PageStore } from "../state.js" */

/** @type {Record<string, PageAction>} */
const ARROWS = { ArrowRight: forward, ArrowDown: forward, ArrowLeft: backward, ArrowUp: backward };

/** A browser refuses after a reload or a drop, and on a phone. The presentation then fills the window. */
function fillScreen() {
  if (!document.fullscreenElement) document.documentElement.requestFullscreen?.().catch(() => {});
}

/** @type {(state: PageState, event: KeyboardEvent, hasTabbed: boolean) => PageAction | undefined} */
function actionOf(state, { key, target, shiftKey, ctrlKey, metaKey, altKey }, hasTabbed) {
  if (ctrlKey || metaKey || altKey || state.dialog || state.uncopied) return undefined;
  // A clicker's start button sends F5 and Escape in turn, so F5 must undo Escape, and must not reload.
  if (key === "F5") {
    if (state.presentation) return () => undefined;
    return hasJustLeftLesson(state) ? resumeLesson : undefined;
  }
  // One press too many ends a lesson and leaves the focus on Present. The back key returns from there.
  const isBack = key === "PageUp" || ARROWS[key] === backward;
  if (isBack && target instanceof Element && target.id === "present" && hasJustLeftLesson(state))
    return resumeLesson;
  // Whoever has reached the board with Tab is at a keyboard, and moves its cursor.
  const movesCursor = hasTabbed && state.cursor !== null;
  const movesCaret = takesText(target) && /Left|Right/.test(key) && textOf({ target }) !== "";
  const isTaken = movesCursor || movesCaret || target instanceof HTMLTextAreaElement;
  return state.presentation && !shiftKey && !isTaken ? ARROWS[key] : undefined;
}

/** @param {PageStore} store */
export function mountClicker(store) {
  /** Since the pointer was last pressed. */
  let hasTabbed = false;
  document.addEventListener("pointerdown", () => {
    hasTabbed = false;
  });

  /** @param {KeyboardEvent} event */
  function keydown(event) {
    hasTabbed ||= event.key === "Tab";
    const action = actionOf(store.state, event, hasTabbed);
    if (store.state.presentation && (action || event.key.startsWith("Page"))) fillScreen();
    if (!action) return;
    event.preventDefault();
    event.stopPropagation();
    store.dispatch(action);
  }
  // Before the board, the slider or a menu can take an arrow because it was clicked last.
  document.addEventListener("keydown", keydown, { capture: true });
  document.addEventListener("click", ({ target }) => {
    if (store.state.presentation && target instanceof Element && target.closest("#presenter-bar"))
      fillScreen();
  });

  /** The browser tells of an exit later, and the presentation may have been resumed by then. */
  let hasAskedToExit = false;
  // In full screen, the browser keeps the Escape key to itself.
  document.addEventListener("fullscreenchange", () => {
    if (!document.fullscreenElement && !hasAskedToExit) store.dispatch(stopPresenting);
    hasAskedToExit = false;
  });
  store.watch(({ presentation }, before) => {
    if (!presentation === !before.presentation) return;
    // After the dialog has closed and handed the focus back.
    queueMicrotask(() => document.getElementById(presentation ? "presenter-next" : "present")?.focus());
    if (presentation) fillScreen();
    else if (document.fullscreenElement) {
      hasAskedToExit = true;
      document.exitFullscreen().catch(() => {});
    }
  });
}
