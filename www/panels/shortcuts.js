// The page's keys. The help dialog lists them from the same table.

import { byId, element, onClick, takesText } from "../lib/dom.js";
import { recall, remember } from "../lib/storage.js";
import { redo, undo } from "../model/boards.js";
import { seek, step, tick, togglePlay } from "../model/player.js";
import { playBest } from "../model/scene.js";
import { backward, endShow, forward } from "../model/show.js";
import { state, update } from "../model/state.js";
import { fit, toggleFollow, zoom } from "../stage/camera.js";
import { ZOOM_STEP } from "./board-tools.js";
import { toggleEditor } from "./editor.js";
import { changeSpeed } from "./player.js";

const showHelp = () => byId("help-dialog").showModal();

function leave() {
  if (state.show) endShow();
  else if (state.refusal) update({ refusal: "" });
  else if (state.isEditing) toggleEditor();
}

/** @type {[string, Record<string, () => unknown>][]} */
const SHORTCUTS = [
  ["Play or pause", { Space: togglePlay }],
  ["Previous or next crash or move", { "←": () => step(-1), "→": () => step(1) }],
  ["One second back or on", { "Shift+←": () => tick(-1), "Shift+→": () => tick(1) }],
  ["To the start or the end", { Home: () => seek(0), End: () => seek(Infinity) }],
  ["Slower or faster", { "[": () => changeSpeed(-1), "]": () => changeSpeed(1) }],
  // Many clickers send B, to blank the screen.
  ["Play the best start", { B: () => state.show || playBest() }],
  ["Fit, zoom in or zoom out", { "+": () => zoom(ZOOM_STEP), "-": () => zoom(1 / ZOOM_STEP), 0: fit }],
  ["Follow the moving piece", { F: toggleFollow }],
  ["Open or close the editor", { E: () => state.embed || toggleEditor() }],
  ["Undo or redo", { "Ctrl+Z": undo, "Ctrl+Y": redo }],
  ["Back or on, when presenting", { PageUp: backward, PageDown: forward }],
  ["Stop presenting or editing", { Escape: leave }],
  ["This help", { "?": showHelp }],
];

/** @type {Record<string, string>} */
const SPELLINGS = { " ": "Space", ArrowLeft: "←", ArrowRight: "→", "=": "+" };

/** @param {KeyboardEvent} event */
function nameOf({ key, ctrlKey, metaKey, shiftKey, altKey }) {
  const name = SPELLINGS[key] ?? (key.length === 1 ? key.toUpperCase() : key);
  if ((ctrlKey || metaKey) && !altKey) return name === "Z" && shiftKey ? "Ctrl+Y" : `Ctrl+${name}`;
  if (altKey && !ctrlKey && key.startsWith("Arrow")) return "";
  return shiftKey && key.startsWith("Arrow") ? `Shift+${name}` : name;
}

/** @type {Element | null} A button that has the focus only because it was clicked. Space does not press it again. */
let clicked = null;

/**
 * Whether the key belongs to what has the focus, or to the browser.
 * @param {string} name
 * @param {EventTarget | null} target
 */
function isTaken(name, target) {
  if (document.querySelector("dialog[open]")) return true;
  if (name.startsWith("Page")) return !state.show;
  if (name === "Escape") return false;
  if (takesText(target)) return true;
  const focused = target instanceof Element ? target : document.body;
  if (focused.matches("select")) return !name.startsWith("Ctrl");
  return name === "Space" && focused !== clicked && focused.matches("button, summary, input[type=checkbox]");
}

export function mountShortcuts() {
  const actions = Object.fromEntries(SHORTCUTS.flatMap(([, keys]) => Object.entries(keys)));
  byId("shortcuts").append(
    ...SHORTCUTS.flatMap(([what, keys]) => [
      element("dt", {}, ...Object.keys(keys).map((key) => element("kbd", {}, key))),
      element("dd", {}, what),
    ]),
  );
  onClick("help", showHelp);
  // Speech input sets off single-character shortcuts, so they can be turned off.
  const letters = byId("letter-keys");
  letters.checked = recall("localStorage", "letters") ?? true;
  letters.onchange = () => remember("localStorage", "letters", letters.checked);

  document.addEventListener("pointerup", () => {
    clicked = document.activeElement;
  });
  document.addEventListener("focusout", () => {
    clicked = null;
  });
  document.addEventListener("keydown", (event) => {
    const name = event.key ? nameOf(event) : "";
    const isOff = !letters.checked && /^[!-~]$/.test(name);
    if (event.defaultPrevented || isOff || !Object.hasOwn(actions, name) || isTaken(name, event.target))
      return;
    event.preventDefault();
    actions[name]();
  });
}
