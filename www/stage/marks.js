// What points at a cell or names a pane: rings, tags, stars, racers' badges and titles. All in device pixels.

import { gameOf } from "../games/game.js";
import { outline, paintStarBadge } from "../games/shapes.js";
import { clamp } from "../lib/numbers.js";
import { titleSizeOf } from "./fitting.js";
import { centreOf, isInView, onCanvas, visibleRange } from "./geometry.js";
import { setType } from "./labels.js";

/**
 * @import { Point, Surface } from "../games/game.js"
 * @import { Canvas } from "../model/state.js"
 * @import { View } from "./geometry.js"
 * @typedef {Pick<Surface, "context" | "palette">} Sheet
 */

/** Where more starts tie than this, some stand for the rest. */
const MOST_STARS = 60;

/**
 * Rings a cell and, with a label, hangs a tag above it.
 * @param {Sheet} surface
 * @param {View} view
 * @param {number} em
 * @param {{ cell: number, colour: string, label?: string }} mark
 */
export function paintMark(surface, view, em, { cell, colour, label }) {
  const { context, palette } = surface;
  const { box, corner, scale } = view;
  const { x, y } = onCanvas(view, centreOf(view, cell));
  const half = Math.max(scale / 2, 0.45 * em);
  const width = clamp(scale / 20, em / 7, em / 4);
  context.beginPath();
  context.roundRect(x - half, y - half, 2 * half, 2 * half, 0.3 * half);
  outline(context, palette.board, 1.8 * width);
  outline(context, colour, width);
  if (!label || !isInView(view, { x, y })) return;
  setType(surface, 0.95 * em, colour);
  const [wide, tall] = [context.measureText(label).width + em, 1.5 * em];
  const tagX = clamp(x, corner.x + wide / 2, box.x + box.width - wide / 2);
  const tagY = y - half - tall > corner.y ? y - half - 0.45 * tall : y + half + 0.45 * tall;
  context.beginPath();
  context.roundRect(tagX - wide / 2, tagY - tall / 2, wide, tall, tall / 2);
  context.fill();
  context.fillStyle = palette.board;
  context.fillText(label, tagX, tagY + em / 16);
}

/**
 * Marks the best starts whose cells are too small to hold their star.
 * @param {Sheet} surface
 * @param {View} view
 * @param {number} em
 */
export function paintStars(surface, view, em) {
  const { pane, layout, scale, box } = view;
  const { firstCol, endCol, firstLine, endLine } = visibleRange(view);
  const radius = 0.48 * em;
  /** Crowded starts share a star: one to each square of a star's size. */
  const starred = new Set();
  for (let index = 0; index < pane.best.length && starred.size < MOST_STARS; index++) {
    const cell = pane.best[index];
    const col = cell % layout.across;
    if (cell >= endLine * layout.across) break;
    if (cell < firstLine * layout.across || col < firstCol || col >= endCol) continue;
    const { x, y } = onCanvas(view, centreOf(view, cell));
    const square = Math.floor(y / radius / 2) * box.width + Math.floor(x / radius / 2);
    if (starred.has(square)) continue;
    starred.add(square);
    // A cell that is large enough has a border of its own.
    const isTiny = scale < 1.1 * em;
    if (isTiny) paintMark(surface, view, em, { cell, colour: surface.palette.best });
    const reach = isTiny ? 0.65 * em : 0.42 * scale;
    const badge = {
      x: Math.min(x + reach, box.x + box.width - radius),
      y: Math.max(y - reach, view.corner.y + radius),
    };
    paintStarBadge(surface, badge, radius);
  }
}

/**
 * A racer's letter: A on a disc, and B on a diamond.
 * @param {Sheet} surface
 * @param {"A" | "B"} racer
 * @param {Point} centre
 * @param {number} radius
 */
function paintBadge(surface, racer, { x, y }, radius) {
  const { context, palette } = surface;
  context.save();
  context.translate(x, y);
  context.beginPath();
  if (racer === "A") {
    context.arc(0, 0, radius, 0, 2 * Math.PI);
  } else {
    context.rotate(Math.PI / 4);
    context.roundRect(-0.88 * radius, -0.88 * radius, 1.76 * radius, 1.76 * radius, radius / 5);
  }
  outline(context, palette.board, radius / 3);
  context.fillStyle = palette[`racer${racer}`];
  context.fill();
  context.restore();
  setType(surface, 1.25 * radius, palette.board, 700);
  context.fillText(racer, x, y + radius / 14);
}

/**
 * A ring and a badge travel with a racer, in its own shape and colour.
 * @param {Sheet} surface
 * @param {View} view
 * @param {number} em
 */
export function paintRacer(surface, view, em) {
  const { context, palette } = surface;
  const { box, pane, layout, scale } = view;
  const { board, run, time, racer } = pane;
  if (!run || !racer) return;
  const { x, y } = onCanvas(view, gameOf(board).locate(layout, run, time));
  const [reach, radius] = [Math.max(0.58 * scale, 1.05 * em), clamp(0.2 * scale, 0.7 * em, 1.3 * em)];
  context.beginPath();
  context.roundRect(x - reach, y - reach, 2 * reach, 2 * reach, racer === "A" ? reach : reach / 5);
  if (time < run.length) outline(context, palette[`racer${racer}`], radius / 4);
  if (!isInView(view, { x, y })) return;
  const side = x + reach + radius < box.x + box.width ? 1 : -1;
  const rise = y - reach - radius > view.corner.y ? 1 : -1;
  paintBadge(surface, racer, { x: x + 0.9 * side * reach, y: y - 0.9 * rise * reach }, radius);
}

/**
 * @param {Sheet} surface
 * @param {View} view
 * @param {Canvas} canvas
 */
export function paintTitle(surface, view, canvas) {
  const { context, palette } = surface;
  const { pane, box, top, scale, swell } = view;
  if (!pane.title) return;
  const size = titleSizeOf(canvas);
  const y = Math.max(box.y, top - swell - Math.max(0.9 * scale, 1.5 * canvas.em)) - 0.8 * size;
  const badge = pane.racer ? 2 * size : 0;
  const room = box.width - canvas.em - badge;
  setType(surface, size, palette.text);
  const natural = context.measureText(pane.title).width;
  // A long title shrinks, and only then is it squeezed.
  setType(
    surface,
    size * clamp(room / natural, 0.7, 1),
    pane.racer ? palette[`racer${pane.racer}`] : palette.text,
  );
  const x = box.x + (box.width + badge) / 2;
  context.fillText(pane.title, x, y, room);
  if (pane.racer)
    paintBadge(surface, pane.racer, { x: x - Math.min(natural, room) / 2 - 1.2 * size, y }, 0.72 * size);
}
