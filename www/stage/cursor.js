// The keyboard on the board: a cell cursor that moves, clicks and types.

import { clamp } from "../lib/numbers.js";
import { typeAtCursor } from "../model/editing.js";
import { sceneOf } from "../model/scene.js";
import { andThen } from "../model/store.js";
import { pan, revealCursor, viewsOf } from "./camera.js";
import { cellAt, centreOf, isInView, onCanvas } from "./geometry.js";
import { activate } from "./pointer.js";

/** @import { Action, State, Store } from "../model/state.js" */

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @type {Action<[cursor: number]>} */
const moveTo = (state, cursor) =>
  andThen(state, { cursor: Math.min(cursor, state.board.cells.length - 1), hover: null }, revealCursor);

/** @type {(state: State, cell: number | null) => boolean} */
function isSeen(state, cell) {
  const [view] = viewsOf(state);
  return (
    cell !== null && cell < state.board.cells.length && isInView(view, onCanvas(view, centreOf(view, cell)))
  );
}

/** @type {Action<[resting: number | null]>} Brings the cursor to the view, and never the view to the cursor. */
function showCursor(state, resting) {
  const [view] = viewsOf(state);
  const middle = cellAt(view, onCanvas(view, view.camera)) ?? state.board.cells.length - 1;
  // Not the state's start, which a question may be hiding.
  const start = sceneOf(state).panes[0].run?.start ?? null;
  return { cursor: [resting, start, 0].find((cell) => isSeen(state, cell)) ?? middle, hover: null };
}

/** @type {Action<[cursor: number, key: string, isShifted: boolean]>} A key that means nothing here gives no change. */
function press(state, cursor, key, isShifted) {
  const { board, camera, canvas, isEditing } = state;
  if (key === "Enter") return activate(state, cursor) ?? {};
  if (!Object.hasOwn(ARROWS, key)) {
    const typed = isEditing ? typeAtCursor(state, key === "Dead" ? "^" : key) : undefined;
    return typed && andThen(state, typed, revealCursor);
  }
  const [right, down] = ARROWS[key];
  if (isShifted)
    return camera ? pan(state, (-right * canvas.width) / 4, (-down * canvas.height) / 4) : undefined;
  if (!isSeen(state, cursor)) return showCursor(state, null);
  const { across } = viewsOf(state)[0].layout;
  const col = board.rows > 1 ? clamp((cursor % across) + right, 0, across - 1) : (cursor % across) + right;
  const next = (Math.floor(cursor / across) + down) * across + col;
  return next >= 0 && next < board.cells.length ? moveTo(state, next) : {};
}

/** @type {(canvas: HTMLCanvasElement, store: Store, signal?: AbortSignal) => void} */
export function mountCursor(canvas, store, signal) {
  /** The cursor comes back here when the board has the focus again. */
  let resting = /** @type {number | null} */ (null);
  let followsDeadKey = false;

  /** @param {KeyboardEvent} event */
  function changeBy({ key, shiftKey, ctrlKey, metaKey, altKey }) {
    const { state } = store;
    // AltGr, which some layouts need for `<` and `^`, reports both control and alt.
    if (metaKey || ctrlKey !== altKey || key === "Shift") return undefined;
    // A dead key has typed its `^` already. The key that completes it must not type another.
    const completesDeadKey = followsDeadKey && (key === "^" || key === " ");
    followsDeadKey = key === "Dead" && state.isEditing;
    if (completesDeadKey) return {};
    if (state.cursor !== null) return press(state, state.cursor, key, shiftKey);
    // After a click, left and right still step through the game.
    return key === "ArrowUp" || key === "ArrowDown" ? showCursor(state, resting) : undefined;
  }

  /** @param {KeyboardEvent} event */
  function keydown(event) {
    const change = changeBy(event);
    if (change) event.preventDefault();
    store.dispatch(change);
  }
  function focus() {
    if (canvas.matches(":focus-visible")) store.dispatch(showCursor, resting);
  }
  function blur() {
    resting = store.state.cursor ?? resting;
    store.dispatch({ cursor: null });
  }
  canvas.addEventListener("keydown", keydown, { signal });
  canvas.addEventListener("focus", focus, { signal });
  canvas.addEventListener("blur", blur, { signal });
}
