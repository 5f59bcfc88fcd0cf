// The text on the canvas: row and column numbers, seconds, titles and tags. All in device pixels.

import { clamp } from "../lib/numbers.js";
import { inkOnHeat } from "../lib/palette.js";
import { centreOf, visibleRange } from "./geometry.js";
import { heatStep } from "./tiles.js";

/**
 * @import { Surface } from "../games/game.js"
 * @import { View } from "./geometry.js"
 */

const STRIDES = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 5000];
/** A digit's width, as a part of the font size. */
const DIGIT = 0.62;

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
 * Numbers the rows and columns. When the board's edge is out of view, the numbers stay in it.
 * @param {Surface} surface
 * @param {View} view
 * @param {number} em
 */
export function paintRulers(surface, view, em) {
  const { context, palette } = surface;
  const { box, layout, scale, left, top, pane } = view;
  const { firstCol, endCol, firstLine, endLine } = visibleRange(view);
  const size = clamp(0.22 * scale, 0.72 * em, 1.1 * em);
  const strideFor = (/** @type {number} */ room) => STRIDES.find((stride) => stride * scale >= room) ?? 1;
  const widthOf = (/** @type {number} */ count) => (`${count - 1}`.length * DIGIT + 0.6) * size;
  const stride = strideFor(widthOf(pane.board.cols));

  if (layout.pitch > 1) {
    setType(surface, size, palette.muted, 400);
    // Where no number fits under a line, each line's first cell is numbered beside it.
    const isRoomy = 0.8 * scale >= size;
    const lineStride = isRoomy ? 1 : strideFor((1.4 * size) / layout.pitch);
    for (let line = firstLine - (firstLine % lineStride); line < endLine; line += lineStride) {
      const first = line * layout.across;
      const y = top + centreOf(view, first).y * scale;
      if (!isRoomy) context.fillText(`${first}`, left - widthOf(pane.board.cols) / 2, y);
      for (let col = firstCol; isRoomy && col < endCol && first + col < pane.board.cols; col++) {
        if ((first + col) % stride === 0)
          context.fillText(`${first + col}`, left + (col + 0.5) * scale, y + scale / 2 + 0.8 * size);
      }
    }
    return;
  }

  const [wide, tall] = [widthOf(layout.lines) + 0.3 * size, 1.6 * size];
  const [x, y] = [Math.max(left, box.x + wide), Math.max(top, box.y + tall)];
  context.fillStyle = palette.board;
  if (y > top) context.fillRect(box.x, box.y, box.width, tall);
  if (x > left) context.fillRect(box.x, box.y, wide, box.height);
  setType(surface, size, palette.muted, 400);
  for (let col = Math.ceil(firstCol / stride) * stride; col < endCol; col += stride) {
    if (left + (col + 0.5) * scale > x) context.fillText(`${col}`, left + (col + 0.5) * scale, y - tall / 2);
  }
  const rowStride = strideFor(1.5 * size);
  for (let row = Math.ceil(firstLine / rowStride) * rowStride; row < endLine; row += rowStride) {
    if (top + (row + 0.5) * scale > y) context.fillText(`${row}`, x - wide / 2, top + (row + 0.5) * scale);
  }
}

/**
 * The font size at which each start's seconds fit its cell, or 0 if that is too small to read.
 * @param {View} view
 * @param {number} ratio
 */
export function secondsSize({ pane, scale }, ratio) {
  const size = pane.heat
    ? scale * Math.min(scale > 40 * ratio ? 0.3 : 0.42, 0.9 / DIGIT / `${pane.heat.longest}`.length)
    : 0;
  return size >= 8.5 * ratio ? size : 0;
}

/**
 * @param {Surface} surface
 * @param {View} view
 * @param {number} size
 */
export function paintSeconds(surface, view, size) {
  const { pane, layout, scale, left, top } = view;
  const { firstCol, endCol, firstLine, endLine } = visibleRange(view);
  if (!pane.heat || !size) return;
  const { durations, longest, end } = pane.heat;
  setType(surface, size, "");
  for (let row = firstLine; row < endLine; row++) {
    for (let col = firstCol, cell = row * layout.across + col; col < endCol && cell < end; col++, cell++) {
      if (!durations[cell]) continue;
      surface.context.fillStyle = inkOnHeat(heatStep(durations[cell], longest));
      surface.context.fillText(`${durations[cell]}`, left + (col + 0.5) * scale, top + (row + 0.76) * scale);
    }
  }
}

/**
 * Rings a cell and, with a label, hangs a tag above it.
 * @param {Surface} surface
 * @param {View} view
 * @param {number} em
 * @param {{ cell: number, colour: string, label?: string }} mark
 */
export function paintMark(surface, view, em, { cell, colour, label }) {
  const { context, palette } = surface;
  const { box, scale, left, top } = view;
  const centre = centreOf(view, cell);
  const [x, y, half] = [left + centre.x * scale, top + centre.y * scale, Math.max(scale / 2, 0.45 * em)];
  context.beginPath();
  context.roundRect(x - half, y - half, 2 * half, 2 * half, 0.3 * half);
  const width = clamp(scale / 20, em / 7, em / 4);
  for (const [stroke, lineWidth] of /** @type {const} */ ([
    [palette.board, 1.8 * width],
    [colour, width],
  ])) {
    Object.assign(context, { strokeStyle: stroke, lineWidth });
    context.stroke();
  }
  if (!label || x < box.x || x > box.x + box.width || y < box.y || y > box.y + box.height) return;
  setType(surface, 0.95 * em, colour);
  const [wide, tall] = [context.measureText(label).width + em, 1.5 * em];
  const tagX = clamp(x, box.x + wide / 2, box.x + box.width - wide / 2);
  const tagY = y - half - tall > box.y ? y - half - 0.45 * tall : y + half + 0.45 * tall;
  context.beginPath();
  context.roundRect(tagX - wide / 2, tagY - tall / 2, wide, tall, tall / 2);
  context.fill();
  context.fillStyle = palette.board;
  context.fillText(label, tagX, tagY + em / 16);
}
