// A viewer's keys, and how a key press finds its action.

import { takesText } from "../lib/dom.js";
import { redo, undo } from "../model/boards.js";
import { changeSpeed, seek, step, tick, togglePlay } from "../model/player.js";
import { FITTED, toggleFollow, watchBest, ZOOM_STEP, zoom } from "../stage/camera.js";

/**
 * What some keys do, in words and as actions.
 * @template [S=import("../model/state.js").State]
 * @typedef {[string, Record<string, (state: S) => Partial<S> | undefined>]} Shortcut
 */

/** @type {Shortcut[]} */
export const PLAYER_KEYS = [
  ["Play or pause", { Space: togglePlay }],
  ["Previous or next crash or move", { "←": (state) => step(state, -1), "→": (state) => step(state, 1) }],
  ["One second back or on", { "Shift+←": (state) => tick(state, -1), "Shift+→": (state) => tick(state, 1) }],
  ["To the start or the end", { Home: (state) => seek(state, 0), End: (state) => seek(state, Infinity) }],
  ["Slower or faster", { "[": (state) => changeSpeed(state, -1), "]": (state) => changeSpeed(state, 1) }],
  ["Play the best start", { B: watchBest }],
  [
    "Fit, zoom in or zoom out",
    { 0: () => FITTED, "+": (state) => zoom(state, ZOOM_STEP), "-": (state) => zoom(state, 1 / ZOOM_STEP) },
  ],
  ["Follow the moving piece", { F: toggleFollow }],
];

/** @type {Shortcut} */
export const UNDO_KEYS = ["Undo or redo", { "Ctrl+Z": undo, "Ctrl+Y": redo }];

/** @type {Record<string, string>} */
const SPELLINGS = { " ": "Space", ArrowLeft: "←", ArrowRight: "→", "=": "+" };

/**
 * A key press as the tables spell it. It is empty for what belongs to the browser.
 * @param {Pick<KeyboardEvent, "key" | "code" | "ctrlKey" | "metaKey" | "shiftKey" | "altKey">} event
 */
export function nameOfKey({ key = "", code, ctrlKey, metaKey, shiftKey, altKey }) {
  // On a layout without Latin letters, a letter goes by its place on the keyboard.
  const letter = /^(?![a-z])\p{L}$/iu.test(key) && code.startsWith("Key") ? code.slice(3) : key;
  const name = SPELLINGS[key] ?? (letter.length === 1 ? letter.toUpperCase() : letter);
  // Some layouts need Alt or AltGr for punctuation.
  if (altKey) return /^[[\]+?]$/.test(name) && !metaKey ? name : "";
  if (ctrlKey || metaKey) return name === "Z" && shiftKey ? "Ctrl+Y" : `Ctrl+${name}`;
  return shiftKey && key.startsWith("Arrow") ? `Shift+${name}` : name;
}

/** @type {(name: string, focused: Element, wasClicked: boolean) => boolean} Whether a key belongs to what has the focus. */
function isTaken(name, focused, wasClicked) {
  if (name === "Escape" || name.startsWith("Page")) return false;
  // A number field's own undo would set the number back, but not what the number did.
  if (name.startsWith("Ctrl")) return takesText(focused) && !focused.matches("[type=number]");
  if (takesText(focused)) return true;
  // A control that was used by pointer hands the keys back.
  if (wasClicked) return false;
  return (
    focused.matches("select") || (name === "Space" && focused.matches("button, summary, [type=checkbox]"))
  );
}

/**
 * Listens to the keys that are pressed within `root`.
 * @template S
 * @param {Document | ShadowRoot} root
 * @param {import("../model/store.js").Store<S>} store
 * @param {{ shortcuts: Shortcut<S>[], isOff?: (name: string) => boolean, signal?: AbortSignal }} options
 */
export function mountKeys(root, store, { shortcuts, isOff, signal }) {
  const actions = new Map(shortcuts.flatMap(([, keys]) => Object.entries(keys)));
  /** @type {Element | null} */
  let clicked = null;

  /** @type {Record<string, (event: any) => unknown>} */
  const listeners = {
    pointerdown(/** @type {{ target: Element }} */ { target }) {
      clicked = target.closest("button, select, input, summary");
    },
    focusin({ target }) {
      if (target !== clicked) clicked = null;
    },
    keydown(/** @type {KeyboardEvent & { target: Element }} */ event) {
      const name = nameOfKey(event);
      const action = actions.get(name);
      if (!action || event.defaultPrevented || isOff?.(name)) return;
      if (isTaken(name, event.target, event.target === clicked)) return;
      event.preventDefault();
      store.dispatch(action);
    },
  };
  for (const [type, listener] of Object.entries(listeners)) root.addEventListener(type, listener, { signal });
}
