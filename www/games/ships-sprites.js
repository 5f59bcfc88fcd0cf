// A ship, its cell and its exhaust. A ship fits a cell around the origin.

import { GHOST_OPACITY, outline, paintAt, paintStarBadge, paintSymbol, STAR_FITS_FROM } from "./shapes.js";

/**
 * @import { Palette } from "../lib/palette.js"
 * @import { Surface, Tile } from "./game.js"
 */

/** Clockwise from right. */
const HEADINGS = ">v<^";
/** Below this many CSS pixels a cell, a plain arrowhead reads better than a ship. */
const DETAIL_FROM = 18;
const PLAIN_PIXELS_BELOW = 4;
/** Where a cell shows its seconds, its ship is smaller and sits above them. */
export const ABOVE_NUMBER = { size: 0.56, rise: 0.18 };

/**
 * @param {Palette} palette
 * @param {string} symbol
 */
export const colourOf = (palette, symbol) =>
  [palette.right, palette.down, palette.left, palette.up][HEADINGS.indexOf(symbol)] ?? palette.muted;

/** @param {Surface} surface */
function traceOutline({ context, pixel }) {
  context.beginPath();
  if (1 / pixel < DETAIL_FROM) {
    context.moveTo(0.44, 0);
    context.lineTo(-0.38, -0.38);
    context.lineTo(-0.2, 0);
    context.lineTo(-0.38, 0.38);
  } else {
    context.moveTo(0.39, 0);
    context.quadraticCurveTo(0.28, -0.1, 0.09, -0.125);
    context.lineTo(-0.19, -0.31);
    context.lineTo(-0.3, -0.31);
    context.lineTo(-0.23, -0.11);
    context.lineTo(-0.3, -0.07);
    context.lineTo(-0.3, 0.07);
    context.lineTo(-0.23, 0.11);
    context.lineTo(-0.3, 0.31);
    context.lineTo(-0.19, 0.31);
    context.lineTo(0.09, 0.125);
    context.quadraticCurveTo(0.28, 0.1, 0.39, 0);
  }
  context.closePath();
}

/**
 * A shape that is pointed in front and cut off behind: the hull, or the cockpit.
 * @param {CanvasRenderingContext2D} context
 * @param {{ front: number, back: number, half: number }} extent
 * @param {string} colour
 */
function fillBullet(context, { front, back, half }, colour) {
  const length = front - back;
  context.beginPath();
  context.moveTo(back, -0.75 * half);
  context.bezierCurveTo(back + 0.45 * length, -1.1 * half, front - 0.2 * length, -0.85 * half, front, 0);
  context.bezierCurveTo(
    front - 0.2 * length,
    0.85 * half,
    back + 0.45 * length,
    1.1 * half,
    back,
    0.75 * half,
  );
  context.fillStyle = colour;
  context.fill();
}

/**
 * A ship as its symbol has it, whichever way it moves.
 * @param {Surface} surface
 * @param {string} symbol
 * @param {{ colour?: string, glass?: string, isFlat?: boolean, hasHalo?: boolean }} [look] A halo sets it off from what it flies over.
 */
export function paintShip(surface, symbol, look = {}) {
  const { context, palette, pixel, showsSymbols } = surface;
  const { colour = colourOf(palette, symbol), glass = palette.glass, isFlat, hasHalo } = look;
  if (showsSymbols) return paintSymbol(surface, symbol, 1 / pixel < DETAIL_FROM ? 1.25 : 0.85, colour);
  context.save();
  context.rotate((Math.max(HEADINGS.indexOf(symbol), 0) * Math.PI) / 2);
  traceOutline(surface);
  if (hasHalo) outline(context, palette.board, Math.max(0.06, 3 * pixel));
  context.fillStyle = colour;
  context.fill();
  if (!isFlat && 1 / pixel >= DETAIL_FROM) {
    context.fillStyle = palette.shade;
    context.fill();
    fillBullet(context, { front: 0.39, back: -0.25, half: 0.13 }, colour);
    fillBullet(context, { front: 0.24, back: 0.03, half: 0.06 }, glass);
  }
  context.restore();
}

/**
 * @param {Surface} surface
 * @param {string} fill
 * @param {string} border Empty for the usual one.
 */
function paintGround({ context, palette, pixel }, fill, border) {
  const width = border ? Math.max(0.035, 1.5 * pixel) : pixel;
  const inset = Math.max(0.025, pixel / 2) + width / 2;
  context.beginPath();
  context.roundRect(inset, inset, 1 - 2 * inset, 1 - 2 * inset, 0.13);
  context.fillStyle = fill;
  context.fill();
  outline(context, border || (pixel < 0.05 ? palette.tileEdge : fill), width);
}

/** @type {(context: CanvasRenderingContext2D, colour: string, opacity?: number) => void} */
function fillCell(context, colour, opacity = 1) {
  context.fillStyle = colour;
  context.globalAlpha = opacity;
  context.fillRect(0, 0, 1, 1);
  context.globalAlpha = 1;
}

/**
 * @param {Surface} surface
 * @param {Tile} tile
 */
export function paintTile(surface, { symbol, isGone, isBest, hasNumber, ground, ink, weight }) {
  const { context, palette, layout, pixel, showsSymbols } = surface;
  const isShip = HEADINGS.includes(symbol);
  const colour = ink ?? colourOf(palette, symbol);
  if (1 / pixel < PLAIN_PIXELS_BELOW) {
    if (isGone && layout.history) return fillCell(context, palette.tileEdge);
    // On a grid, the cells that were left are all that shows of older flights, so they stand out.
    if (isGone) return fillCell(context, ink ? palette.move : palette.wake);
    if (!isShip || ink || ground !== palette.tile) return fillCell(context, ground);
    return fillCell(context, colour, layout.history ? 1 : 0.55);
  }
  // On a small cell, a full-size ship would hide the colour of its heat.
  const yields = ink !== undefined && 1 / pixel < DETAIL_FROM;
  if (yields) fillCell(context, ground);
  else paintGround(surface, isBest && !ink ? palette.bestGround : ground, isBest ? palette.best : "");
  const centre = { x: 0.5, y: hasNumber ? 0.5 - ABOVE_NUMBER.rise : 0.5 };
  paintAt(surface, centre, hasNumber || yields ? ABOVE_NUMBER.size : 1, (inner) => {
    context.globalAlpha = isGone ? GHOST_OPACITY : weight;
    if (isShip) paintShip(inner, symbol, { colour, glass: ink && ground, isFlat: isGone || !!ink });
    else if (showsSymbols) paintSymbol(inner, symbol, 0.6, palette.muted);
  });
  if (isBest && 1 / pixel >= STAR_FITS_FROM) {
    const radius = Math.max(0.15, 6.5 * pixel);
    paintStarBadge(surface, { x: 0.985 - radius, y: 0.015 + radius }, radius);
  }
}

/**
 * The flame behind a ship that moves at `angle`.
 * @param {Surface} surface
 * @param {number} angle
 * @param {number} reach
 */
export function paintExhaust({ context, palette }, angle, reach) {
  context.save();
  context.rotate(angle);
  for (const [size, colour] of /** @type {const} */ ([
    [1, palette.flame],
    [0.55, palette.spark],
  ])) {
    context.beginPath();
    context.moveTo(-0.29, -0.07 * size);
    context.quadraticCurveTo(-0.29 - 0.35 * reach * size, -0.15 * size, -0.29 - reach * size, 0);
    context.quadraticCurveTo(-0.29 - 0.35 * reach * size, 0.15 * size, -0.29, 0.07 * size);
    context.fillStyle = colour;
    context.fill();
  }
  context.restore();
}
