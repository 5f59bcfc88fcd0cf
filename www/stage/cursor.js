// The keyboard on the board: a cell cursor that moves, clicks and types.

import { clamp } from "../lib/numbers.js";
import { typeAtCursor } from "../model/editing.js";
import { state, update } from "../model/state.js";
import { pan, reveal } from "./camera.js";
import { activate } from "./pointer.js";
import { canvas, currentViews, size } from "./stage.js";

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @param {number} cursor */
function moveTo(cursor) {
  update({ cursor, hover: null });
  reveal(cursor);
}

/** Where the cursor last was. It comes back there when the board has the focus again. */
let resting = 0;

const showCursor = () => moveTo(Math.min(resting, state.board.cells.length - 1));

/**
 * @param {KeyboardEvent} event
 * @returns {boolean} Whether the key was used.
 */
function handle({ key, shiftKey, ctrlKey, metaKey, altKey }) {
  const { cursor, board, isEditing } = state;
  const [right, down] = ARROWS[key] ?? [0, 0];
  // AltGr, which some layouts need for `<` and `^`, reports both control and alt.
  if (metaKey || ctrlKey !== altKey) return false;
  if (cursor === null) {
    // After a click, left and right still step through the game.
    if (down) showCursor();
    return down !== 0;
  }
  if (shiftKey && (right || down) && state.camera) {
    pan((-right * size.width) / 4, (-down * size.height) / 4);
  } else if ((right || down) && !shiftKey) {
    const { across } = currentViews()[0].layout;
    const col = board.rows > 1 ? clamp((cursor % across) + right, 0, across - 1) : (cursor % across) + right;
    const next = (Math.floor(cursor / across) + down) * across + col;
    if (next >= 0 && next < board.cells.length) moveTo(next);
  } else if (key === "Enter") {
    activate(cursor);
  } else if (isEditing && typeAtCursor(key === "Dead" ? "^" : key)) {
    reveal(state.cursor ?? cursor);
  } else {
    return false;
  }
  return true;
}

export function mountCursor() {
  canvas.addEventListener("keydown", (event) => {
    if (handle(event)) event.preventDefault();
  });
  canvas.addEventListener("focus", () => canvas.matches(":focus-visible") && showCursor());
  canvas.addEventListener("blur", () => {
    resting = state.cursor ?? resting;
    update({ cursor: null });
  });
}
