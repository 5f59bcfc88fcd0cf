// Shapes that both games draw. Sizes are in cells.

/**
 * @import { Point, Surface } from "./game.js"
 * @typedef {{ from: Point, to: Point, colour: string, isGrowing?: boolean }} Arrow One that is growing has no head yet.
 * @typedef {Point & { text: string, colour: string }} Label
 */

/** A digit's width, as a part of the font size. */
export const DIGIT = 0.62;
/** How much is left of a piece that has gone. */
export const GHOST_OPACITY = 0.2;

/** In CSS pixels a cell: from here up, a best start's star fits in its corner. */
export const STAR_FITS_FROM = 30;

const MONOSPACE = "ui-monospace, Menlo, Consolas, monospace";

/**
 * @param {CanvasRenderingContext2D} context
 * @param {number} x
 * @param {number} y
 * @param {number} radius
 * @param {string} fill
 */
export function fillCircle(context, x, y, radius, fill) {
  context.beginPath();
  context.arc(x, y, radius, 0, 2 * Math.PI);
  context.fillStyle = fill;
  context.fill();
}

/**
 * Strokes the current path.
 * @param {CanvasRenderingContext2D} context
 * @param {string} colour
 * @param {number} width
 */
export function outline(context, colour, width) {
  context.strokeStyle = colour;
  context.lineWidth = width;
  context.stroke();
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {number} x
 * @param {number} y
 * @param {number} radius
 * @param {number} points
 * @param {string} fill
 */
export function fillStar(context, x, y, radius, points, fill) {
  context.beginPath();
  for (let corner = 0; corner < 2 * points; corner++) {
    const [angle, reach] = [(Math.PI * corner) / points, corner % 2 ? radius / 2 : radius];
    context.lineTo(x + reach * Math.sin(angle), y - reach * Math.cos(angle));
  }
  context.closePath();
  context.fillStyle = fill;
  context.fill();
}

/**
 * The mark of a best start.
 * @param {Pick<Surface, "context" | "palette">} surface
 * @param {Point} centre
 * @param {number} radius
 */
export function paintStarBadge({ context, palette }, { x, y }, radius) {
  fillCircle(context, x, y, radius, palette.star);
  outline(context, palette.starInk, radius / 9);
  fillStar(context, x, y, 0.72 * radius, 5, palette.starInk);
}

/**
 * Paints with the origin moved to a point, and enlarged.
 * @param {Surface} surface
 * @param {Point} point
 * @param {number} size
 * @param {(surface: Surface) => void} paint
 */
export function paintAt(surface, { x, y }, size, paint) {
  surface.context.save();
  surface.context.transform(size, 0, 0, size, x, y);
  paint({ ...surface, pixel: surface.pixel / size });
  surface.context.restore();
}

/**
 * A board's literal character, with the middle of its ink at the origin.
 * @param {Surface} surface
 * @param {string} symbol
 * @param {number} size
 * @param {string} colour
 */
export function paintSymbol({ context }, symbol, size, colour) {
  // Browsers round or refuse tiny font sizes, so the font is large and the canvas is scaled.
  const fontSize = 64;
  context.save();
  context.scale(size / fontSize, size / fontSize);
  context.font = `700 ${fontSize}px ${MONOSPACE}`;
  context.textAlign = "center";
  context.textBaseline = "alphabetic";
  context.fillStyle = colour;
  const ink = context.measureText(symbol);
  context.fillText(symbol, 0, (ink.actualBoundingBoxAscent - ink.actualBoundingBoxDescent) / 2);
  context.restore();
}

/**
 * Straight arrows, each with a dot at its tail. A `head` of 0 leaves plain lines.
 * @param {Surface} surface
 * @param {Arrow[]} arrows
 * @param {{ width: number, head: number }} size
 */
export function paintArrows({ context }, arrows, { width, head }) {
  for (const { from, to, colour, isGrowing } of arrows) {
    const length = Math.hypot(to.x - from.x, to.y - from.y);
    if (length === 0) continue;
    const [across, down] = [(to.x - from.x) / length, (to.y - from.y) / length];
    const tip = isGrowing ? 0 : Math.min(head, length);
    const neck = { x: to.x - across * tip, y: to.y - down * tip };
    context.fillStyle = colour;
    if (across === 0 || down === 0) {
      // A rectangle costs a fraction of a stroke, and a long game has thousands.
      const [wide, tall] = across === 0 ? [width, 0] : [0, width];
      context.fillRect(from.x - wide / 2, from.y - tall / 2, neck.x - from.x + wide, neck.y - from.y + tall);
    } else {
      context.beginPath();
      context.moveTo(from.x, from.y);
      context.lineTo(neck.x, neck.y);
      outline(context, colour, width);
    }
    if (head > 0) fillCircle(context, from.x, from.y, 1.15 * width, colour);
    if (tip > 0) fillArrowhead(context, to, Math.atan2(down, across), 1.1 * tip);
  }
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Point} tip
 * @param {number} angle
 * @param {number} length
 */
export function fillArrowhead(context, { x, y }, angle, length) {
  const spread = 0.5;
  const side = length / Math.cos(spread);
  context.beginPath();
  context.moveTo(x, y);
  context.lineTo(x - side * Math.cos(angle - spread), y - side * Math.sin(angle - spread));
  context.lineTo(x - side * Math.cos(angle + spread), y - side * Math.sin(angle + spread));
  context.fill();
}

/**
 * Numbers on coloured pills.
 * @param {Surface} surface
 * @param {Label[]} labels
 * @param {number} fontSize In CSS pixels.
 */
export function paintLabels({ context, palette, pixel }, labels, fontSize) {
  const tall = 1.4 * fontSize;
  context.save();
  context.scale(pixel, pixel);
  context.font = `700 ${fontSize}px ${palette.font}`;
  context.textAlign = "center";
  context.textBaseline = "alphabetic";
  for (const { x, y, text, colour } of labels) {
    const wide = tall + (text.length - 1) * DIGIT * fontSize;
    context.beginPath();
    context.roundRect(x / pixel - wide / 2, y / pixel - tall / 2, wide, tall, tall / 2);
    context.fillStyle = colour;
    context.fill();
    context.fillStyle = palette.board;
    context.fillText(text, x / pixel, y / pixel + 0.36 * fontSize);
  }
  context.restore();
}
