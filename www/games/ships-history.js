// A one-row game of ships, a flight to a line. Each arrow ends on the thread of the ship that takes over.

import { clamp } from "../lib/numbers.js";
import { DIGIT, paintArrows, paintLabels } from "./shapes.js";
import { colourOf } from "./ships-sprites.js";

/** @import { HistoryLine, Surface } from "./game.js" */

/** In CSS pixels between lines. */
const HEADS_FROM = 6;
const LABELS_FROM = 11;

/**
 * @param {Surface} surface
 * @param {HistoryLine[]} lines
 * @param {number} pitch
 */
export function paintHistory(surface, lines, pitch) {
  const { context, palette, pixel } = surface;
  const room = pitch / pixel;
  const width = clamp(0.12 * room, 1.5, 5) * pixel;
  const head = room < HEADS_FROM ? 0 : clamp(0.36 * room, 5, 16) * pixel;
  const arrows = lines.map(({ leg, y, part }) => ({
    from: { x: leg.fromCol + 0.5, y },
    to: { x: leg.fromCol + 0.5 + (leg.toCol - leg.fromCol) * part, y },
    colour: colourOf(palette, leg.piece),
    isGrowing: part < 1,
  }));
  for (const [index, { leg, y, part }] of lines.entries()) {
    const { from, to, colour } = arrows[index];
    // A bar as long as the flight makes the lines add up to an area.
    context.fillStyle = colour;
    context.globalAlpha = 0.12;
    if (head) context.fillRect(from.x, y - 0.46 * pitch, to.x - from.x, 0.92 * pitch);
    context.globalAlpha = 1;
    // The handover: the ship that was hit carries the game down to the next line.
    if (head && part === 1 && leg.kind === "crash") {
      context.fillStyle = colourOf(palette, leg.hit);
      context.fillRect(to.x - width / 3, y, width / 1.5, pitch);
    }
    // A ship that leaves upwards or downwards crosses no column.
    if (leg.toCol === leg.fromCol) {
      const reach = Math.sign(leg.toRow - leg.fromRow) * 0.48 * pitch;
      Object.assign(from, { y: y - reach / 2 });
      Object.assign(to, { y: from.y + 1.5 * reach * part });
    }
  }
  paintArrows(surface, arrows, { width, head });
  if (room < LABELS_FROM) return;
  const fontSize = clamp(0.42 * room, 8.5, 22);
  const labels = lines.flatMap(({ leg, y, part }, index) => {
    const { from, to, colour } = arrows[index];
    const text = `${leg.seconds}`;
    const wide = (0.8 + DIGIT * text.length) * fontSize * pixel;
    const [left, right] = [Math.min(from.x, to.x), Math.max(from.x, to.x)];
    // Where the arrow is too short to carry its seconds, they stand behind its tail.
    const x =
      right - left > wide + 2 * head
        ? (Math.max(left, surface.seen.left) + Math.min(right, surface.seen.right)) / 2
        : from.x + (to.x > from.x ? -1 : 1) * (wide / 2 + head / 2 + width);
    return part < 1 ? [] : [{ x, y, text, colour }];
  });
  paintLabels(surface, labels, fontSize);
}
