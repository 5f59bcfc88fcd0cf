// Mouse, pen and touch on the board: click, hover, paint, pan, pinch and wheel.

import { clickCell, continueStroke, strokeFrom } from "../model/editing.js";
import { pick } from "../model/scene.js";
import { pan, viewAt, zoom } from "./camera.js";
import { cellAt } from "./geometry.js";

/**
 * @import { Point } from "../games/game.js"
 * @import { Stroke } from "../model/editing.js"
 * @import { Action, Store } from "../model/state.js"
 * @import { View } from "./geometry.js"
 * @typedef {{ origin: Point, erases: boolean, pans: boolean, isDrag: boolean, stroke?: Stroke }} Press
 */

/** In CSS pixels. A press that strays less is a click. */
const CLICK_SLACK = 6;
/** On more cells, working out a chain takes most of a frame, so it waits for the pointer to rest. */
const PREVIEWED_AT_ONCE = 50_000;
const REST_MS = 80;
const MIDDLE_BUTTON = 1;
const RIGHT_BUTTON = 2;
const PIXELS_A_WHEEL_LINE = 16;

/** @type {(one: Point, other: Point) => number} */
const distance = (one, other) => Math.hypot(one.x - other.x, one.y - other.y);

/** @type {Action<[cell: number, pane?: number, erases?: boolean]>} Acts on a cell, as a click or the Enter key does. */
export const activate = (state, cell, pane, erases) =>
  state.isEditing ? clickCell(state, cell, erases) : pick(state, cell, pane);

/**
 * A quick drag jumps over cells between two events, so the line between them is painted.
 * @type {(view: View, from: Point, to: Point) => [cells: number[], across: number, down: number]}
 */
function lineBetween(view, from, to) {
  const [right, down] = [to.x - from.x, to.y - from.y];
  const stops = Math.ceil((2 * distance(from, to)) / view.scale) || 1;
  const cells = Array.from({ length: stops + 1 }, (_, stop) =>
    cellAt(view, { x: from.x + (right * stop) / stops, y: from.y + (down * stop) / stops }),
  ).filter((cell) => cell !== undefined);
  const [first, last] = [cells[0], cells.at(-1) ?? 0];
  if (first === last) return [cells, right, down];
  // The heading comes from the cells, because a hand wobbles within one.
  const { across } = view.layout;
  return [cells, (last % across) - (first % across), Math.floor(last / across) - Math.floor(first / across)];
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Store} store
 * @param {{ signal?: AbortSignal, hasWheel: () => boolean }} options Without the wheel, zooming takes Ctrl as well.
 */
export function mountPointer(canvas, store, { signal, hasWheel }) {
  const { dispatch } = store;
  /** @type {Map<number, Point>} */
  const pointers = new Map();
  /** @type {Press | undefined} */
  let press;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let resting;

  /** @param {MouseEvent} event */
  function pointOf({ clientX, clientY }) {
    const { left, top, width, height } = canvas.getBoundingClientRect();
    const size = store.state.canvas;
    return { x: ((clientX - left) * size.width) / width, y: ((clientY - top) * size.height) / height };
  }

  /** @param {Point} point */
  const cellUnder = (point) => cellAt(viewAt(store.state, point), point);

  /** @param {number | null} cell */
  function hover(cell) {
    const { state } = store;
    clearTimeout(resting);
    if (cell === state.hover) return;
    const isLive = cell !== null && pick(state, cell) !== undefined;
    canvas.style.cursor = state.isEditing ? "crosshair" : isLive ? "pointer" : state.camera ? "grab" : "";
    if (cell === null || state.board.cells.length <= PREVIEWED_AT_ONCE) return dispatch({ hover: cell });
    dispatch({ hover: null });
    resting = setTimeout(() => store.state.board === state.board && dispatch({ hover: cell }), REST_MS);
  }

  /** @param {PointerEvent} event */
  function pointerdown(event) {
    const origin = pointOf(event);
    pointers.set(event.pointerId, origin);
    // Capturing brings the release here even when it happens outside a frame.
    canvas.setPointerCapture(event.pointerId);
    // Ctrl-click is a Mac's right button.
    const erases = event.button === RIGHT_BUTTON || event.ctrlKey;
    const pans = !store.state.isEditing || event.shiftKey || event.button === MIDDLE_BUTTON;
    press = pointers.size === 1 && !(erases && pans) ? { origin, erases, pans, isDrag: false } : undefined;
  }

  /** @param {PointerEvent} event */
  function pointermove(event) {
    const { state } = store;
    const point = pointOf(event);
    if (event.buttons === 0) pointers.delete(event.pointerId);
    const last = pointers.get(event.pointerId);
    if (!last) return hover(event.pointerType === "touch" ? null : (cellUnder(point) ?? null));
    const other = [...pointers.values()].find((place) => place !== last);
    if (other) {
      dispatch(zoom, distance(point, other) / Math.max(distance(last, other), 1), other);
      dispatch(pan, (point.x - last.x) / 2, (point.y - last.y) / 2);
    } else if (press) {
      // A fitted board has nowhere to pan, so a shaky click on it stays a click.
      const canDrag = !press.pans || state.camera !== null;
      press.isDrag ||= canDrag && distance(point, press.origin) > CLICK_SLACK * state.canvas.ratio;
      const staysInCell = cellUnder(point) === cellUnder(last) && cellUnder(last) !== undefined;
      if (!press.isDrag || (staysInCell && !press.pans)) return;
      if (press.pans) dispatch(pan, point.x - last.x, point.y - last.y);
      else {
        const line = lineBetween(viewAt(state, press.origin), last, point);
        press.stroke ??= strokeFrom(state, line[0][0], press.erases);
        dispatch(continueStroke, press.stroke, ...line);
      }
    }
    pointers.set(event.pointerId, point);
  }

  /** @param {PointerEvent} event */
  function pointerup(event) {
    const point = pointOf(event);
    const cell = cellUnder(point);
    const isClick = event.type === "pointerup" && event.button !== MIDDLE_BUTTON && cell !== undefined;
    if (
      isClick &&
      press &&
      !press.stroke &&
      !(press.isDrag && press.pans) &&
      cell === cellUnder(press.origin)
    ) {
      if (!store.state.isEditing) dispatch({ cursor: null });
      dispatch(activate, cell, viewAt(store.state, point).index, press.erases);
    }
    pointers.delete(event.pointerId);
    press = undefined;
  }

  /** @param {WheelEvent} event */
  function wheel(event) {
    const { camera, canvas: size } = store.state;
    const unit = event.deltaMode ? PIXELS_A_WHEEL_LINE : 1;
    const [across, down] = [event.deltaX * unit, event.deltaY * unit];
    const isPinch = event.ctrlKey || event.metaKey;
    if (Math.abs(across) > Math.abs(down) && !isPinch) {
      if (!camera) return;
      event.preventDefault();
      hover(null);
      dispatch(pan, -across * size.ratio, -down * size.ratio);
    } else if (isPinch || hasWheel()) {
      event.preventDefault();
      // A touchpad's pinch arrives as small wheel steps with the control key down.
      const gain = event.ctrlKey && Math.abs(down) < 50 ? 0.01 : 0.002;
      dispatch(zoom, Math.exp(-down * gain), pointOf(event));
    }
  }

  /** The middle button pans, so it must neither scroll nor, on Linux, paste. @param {MouseEvent} event */
  const keepMiddleButton = (event) => event.button === MIDDLE_BUTTON && event.preventDefault();

  /** @type {Record<string, (event: any) => unknown>} */
  const listeners = {
    pointerdown,
    pointermove,
    pointerup,
    pointercancel: pointerup,
    pointerleave: () => hover(null),
    wheel,
    contextmenu: (event) => store.state.isEditing && event.preventDefault(),
    mousedown: keepMiddleButton,
    mouseup: keepMiddleButton,
    auxclick: keepMiddleButton,
  };
  for (const [type, listener] of Object.entries(listeners)) {
    canvas.addEventListener(type, listener, { signal, passive: false });
  }
}
