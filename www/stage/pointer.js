// Mouse, pen and touch on the board: click, hover, paint, pan, pinch and wheel.

import { beginStroke, clickCell } from "../model/editing.js";
import { pick, sceneOf } from "../model/scene.js";
import { state, update } from "../model/state.js";
import { pan, viewAt, zoom } from "./camera.js";
import { cellAt } from "./geometry.js";
import { canvas, pointOf, size } from "./stage.js";

/** @import { Point } from "../games/game.js" */

/** In CSS pixels. A press that strays less is a click. */
const CLICK_SLACK = 6;
/** On more cells, working out a chain takes most of a frame, so it waits for the pointer to rest. */
const PREVIEWED_AT_ONCE = 50_000;
const REST_MS = 80;
const RIGHT_BUTTON = 2;
const PIXELS_A_WHEEL_LINE = 16;

/** @type {Map<number, Point>} */
const pointers = new Map();
/** @type {{ origin: Point, erases: boolean, pans: boolean, isDrag: boolean, stroke?: ReturnType<typeof beginStroke> } | undefined} */
let press;

/** @param {Point} point */
const cellUnder = (point) => cellAt(viewAt(point), point);

/** @type {(one: Point, other: Point) => number} */
const distance = (one, other) => Math.hypot(one.x - other.x, one.y - other.y);

/**
 * Acts on a cell, as a click or the Enter key does.
 * @param {number} cell
 */
export function activate(cell, pane = 0, erases = false) {
  if (state.isEditing) clickCell(cell, erases);
  else pick(cell, pane);
}

/** @param {PointerEvent} event */
function down(event) {
  const origin = pointOf(event);
  pointers.set(event.pointerId, origin);
  // Capturing brings the release here even when it happens outside a frame.
  canvas.setPointerCapture(event.pointerId);
  const erases = event.button === RIGHT_BUTTON;
  const pans = !state.isEditing || event.shiftKey || event.button === 1;
  press = pointers.size === 1 && !(erases && pans) ? { origin, erases, pans, isDrag: false } : undefined;
}

/** @param {PointerEvent} event */
function move(event) {
  const point = pointOf(event);
  if (event.buttons === 0) pointers.delete(event.pointerId);
  const last = pointers.get(event.pointerId);
  if (!last) return hover(event.pointerType === "touch" ? undefined : cellUnder(point));
  const [other] = [...pointers].flatMap(([id, place]) => (id === event.pointerId ? [] : [place]));
  if (other) {
    zoom(distance(point, other) / Math.max(distance(last, other), 1), other);
    pan((point.x - last.x) / 2, (point.y - last.y) / 2);
  } else if (press) {
    // A fitted board has nowhere to pan, so a shaky click on it stays a click.
    const canDrag = !press.pans || state.camera !== null;
    press.isDrag ||= canDrag && distance(point, press.origin) > CLICK_SLACK * size.ratio;
    if (!press.isDrag) return;
    if (press.pans) pan(point.x - last.x, point.y - last.y);
    else if (cellUnder(point) === cellUnder(last) && cellUnder(last) !== undefined) return;
    else paintAlong(press, last, point);
  }
  pointers.set(event.pointerId, point);
}

/**
 * A quick drag jumps over cells between two events, so the line between them is painted.
 * @param {NonNullable<typeof press>} drag
 * @param {Point} from
 * @param {Point} to
 */
function paintAlong(drag, from, to) {
  const view = viewAt(drag.origin);
  const stops = Math.ceil((2 * distance(from, to)) / view.scale) || 1;
  const cells = Array.from({ length: stops + 1 }, (_, stop) =>
    cellAt(view, {
      x: from.x + ((to.x - from.x) * stop) / stops,
      y: from.y + ((to.y - from.y) * stop) / stops,
    }),
  ).filter((cell) => cell !== undefined);
  // The heading comes from the cells, because a hand wobbles within one.
  const { across } = view.layout;
  const [first, last] = [cells[0], cells.at(-1) ?? 0];
  const [right, down] =
    first === last
      ? [to.x - from.x, to.y - from.y]
      : [(last % across) - (first % across), Math.floor(last / across) - Math.floor(first / across)];
  drag.stroke ??= beginStroke(first, drag.erases);
  drag.stroke(cells, right, down);
}

/** @param {PointerEvent} event */
function up(event) {
  const point = pointOf(event);
  const isClick = event.type === "pointerup" && press && !press.stroke && !(press.isDrag && press.pans);
  const cell = cellUnder(point);
  if (press && isClick && cell !== undefined && cell === cellUnder(press.origin)) {
    if (!state.isEditing) update({ cursor: null });
    activate(cell, viewAt(point).index, press.erases);
  }
  pointers.delete(event.pointerId);
  press = undefined;
}

/** @type {ReturnType<typeof setTimeout> | undefined} */
let resting;

/** @param {number | undefined} cell */
function hover(cell) {
  clearTimeout(resting);
  if ((cell ?? null) === state.hover) return;
  const isLive = cell !== undefined && sceneOf(state).pick(cell, 0) !== undefined;
  canvas.style.cursor = state.isEditing ? "crosshair" : isLive ? "pointer" : state.camera ? "grab" : "";
  const { board } = state;
  if (cell === undefined || board.cells.length <= PREVIEWED_AT_ONCE) return update({ hover: cell ?? null });
  if (state.hover !== null) update({ hover: null });
  resting = setTimeout(() => state.board === board && update({ hover: cell }), REST_MS);
}

/** @param {WheelEvent} event */
function wheel(event) {
  // Where a page can scroll, this one or a host's, the wheel is left to it.
  const mayScroll =
    window !== window.parent || state.embed || document.documentElement.scrollHeight > innerHeight + 1;
  if (mayScroll && !event.ctrlKey && !event.metaKey) return;
  event.preventDefault();
  const pixels = event.deltaY * (event.deltaMode ? PIXELS_A_WHEEL_LINE : 1);
  // A touchpad's pinch arrives as small wheel steps with the control key down.
  zoom(Math.exp(-pixels * (event.ctrlKey && Math.abs(pixels) < 50 ? 0.01 : 0.002)), pointOf(event));
}

export function mountPointer() {
  canvas.addEventListener("pointerdown", down);
  canvas.addEventListener("pointermove", move);
  canvas.addEventListener("pointerup", up);
  canvas.addEventListener("pointercancel", up);
  canvas.addEventListener("pointerleave", () => hover(undefined));
  canvas.addEventListener("wheel", wheel, { passive: false });
  canvas.addEventListener("contextmenu", (event) => state.isEditing && event.preventDefault());
  // A finger scrolls the page, unless it has something to paint or pan.
  return () => canvas.classList.toggle("holds-touch", state.isEditing || state.camera !== null);
}
