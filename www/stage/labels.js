// The numbers on the canvas: those of rows and columns, and each start's seconds. All in device pixels.

import { DIGIT } from "../games/shapes.js";
import { heatStep, inkOnHeat } from "../lib/palette.js";
import { centreOf, numberWidthOf, visibleRange } from "./geometry.js";

/**
 * @import { Surface } from "../games/game.js"
 * @import { View } from "./geometry.js"
 */

const STRIDES = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 2000, 5000];
/** How far down its cell a start's number is. */
const SECONDS_AT = 0.75;

/**
 * @param {Pick<Surface, "context" | "palette">} surface
 * @param {number} size
 * @param {string} colour
 */
export function setType({ context, palette }, size, colour, weight = 600) {
  context.font = `${weight} ${size}px ${palette.font}`;
  context.fillStyle = colour;
  context.textAlign = "center";
  context.textBaseline = "middle";
}

/**
 * Every how many cells a number fits.
 * @param {View} view
 * @param {number} room What a number needs.
 */
const strideFor = ({ scale }, room) => STRIDES.find((stride) => stride * scale >= room) ?? 5000;

/**
 * Numbers a wrapped row's cells. Where no number fits under a line, its first cell is numbered beside it.
 * @param {Surface} surface
 * @param {View} view
 */
function paintWrappedRuler({ context }, view) {
  const { layout, scale, left, top, pane, rulerSize: size } = view;
  const { firstCol, endCol, firstLine, endLine } = visibleRange(view);
  const width = numberWidthOf(pane.board.cols, size);
  const stride = strideFor(view, 1.3 * width);
  const isRoomy = 0.55 * scale >= size;
  const lineStride = isRoomy ? 1 : strideFor(view, (1.4 * size) / layout.pitch);
  for (let line = firstLine - (firstLine % lineStride); line < endLine; line += lineStride) {
    const first = line * layout.across;
    const y = top + centreOf(view, first).y * scale;
    if (!isRoomy) context.fillText(`${first}`, left - 0.55 * scale - width / 2, y);
    for (let col = firstCol; isRoomy && col < endCol && first + col < pane.board.cols; col++) {
      if ((first + col) % stride === 0)
        context.fillText(`${first + col}`, left + (col + 0.5) * scale, y + 0.46 * scale + 0.65 * size);
    }
  }
}

/**
 * Numbers the rows and columns. When the board's edge is out of view, the numbers stay in it.
 * @param {Surface} surface
 * @param {View} view
 */
export function paintRulers(surface, view) {
  const { context, palette } = surface;
  const { box, corner, layout, scale, left, top, swell, rulerSize: size } = view;
  const { firstCol, endCol, firstLine, endLine } = visibleRange(view);
  context.fillStyle = palette.board;
  if (corner.y > top) context.fillRect(box.x, box.y, box.width, corner.y - box.y);
  if (corner.x > left) context.fillRect(box.x, box.y, corner.x - box.x, box.height);
  setType(surface, size, palette.muted, 400);
  if (layout.pitch > 1) return paintWrappedRuler(surface, view);

  const [x, y] = [Math.max(left, corner.x), Math.max(top - swell, corner.y)];
  const stride = strideFor(view, numberWidthOf(layout.across, size));
  for (let col = Math.ceil(firstCol / stride) * stride; col < endCol; col += stride) {
    if (left + (col + 0.5) * scale > x)
      context.fillText(`${col}`, left + (col + 0.5) * scale, y - 0.8 * size);
  }
  if (layout.history) return;
  const rowStride = strideFor(view, 1.5 * size);
  const middle = x - numberWidthOf(layout.lines, size) / 2 - 0.15 * size;
  for (let row = Math.ceil(firstLine / rowStride) * rowStride; row < endLine; row += rowStride) {
    if (top + (row + 0.5) * scale > y) context.fillText(`${row}`, middle, top + (row + 0.5) * scale);
  }
}

/**
 * The font size at which each start's seconds fit its cell, or 0 if that is too small to read.
 * @param {View} view
 * @param {number} ratio
 */
export function secondsSize({ pane, scale }, ratio) {
  const size = pane.heat
    ? scale * Math.min(scale > 40 * ratio ? 0.33 : 0.42, 0.86 / DIGIT / `${pane.heat.longest}`.length)
    : 0;
  return size >= 8.5 * ratio ? size : 0;
}

/**
 * Goes on top of the game, so that neither a ship nor a trail hides a number.
 * @param {Surface} surface
 * @param {View} view
 * @param {number} size
 */
export function paintSeconds(surface, view, size) {
  const { context, palette } = surface;
  const { pane, layout, scale, left, top } = view;
  const { firstCol, endCol, firstLine, endLine } = visibleRange(view);
  if (!pane.heat || !size) return;
  const { durations, longest, end } = pane.heat;
  context.lineWidth = size / 4;
  setType(surface, size, "");
  for (let row = firstLine; row < endLine; row++) {
    for (let col = firstCol, cell = row * layout.across + col; col < endCol && cell < end; col++, cell++) {
      if (!durations[cell]) continue;
      const [text, step] = [`${durations[cell]}`, heatStep(durations[cell], longest)];
      const [x, y] = [left + (col + 0.5) * scale, top + (row + SECONDS_AT) * scale];
      // A halo parts the number from a trail, which crosses only cells that were left.
      if ((pane.run?.departures[cell] ?? Infinity) <= pane.time) {
        context.strokeStyle = palette.heat[step];
        context.strokeText(text, x, y);
      }
      context.fillStyle = inkOnHeat(palette, step);
      context.fillText(text, x, y);
    }
  }
}
