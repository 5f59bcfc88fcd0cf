// A ship, its exhaust and its crash. Shapes point right and fit a cell around the origin.

import { memo } from "../lib/memo.js";
import { fillCircle, fillStar, paintGround } from "./shapes.js";

/** @import { Surface, Tile } from "./game.js" */

/** Clockwise from right. */
const HEADINGS = ">v<^";
const OUTLINE = {
  d: "M.42 0Q.3-.1.1-.135L-.2-.34-.33-.34-.25-.115-.33-.075V.075L-.25.115-.33.34-.2.34.1.135Q.3.1.42 0Z",
};
const HULL = { d: "M.42 0C.28-.12.05-.15-.27-.105V.105C.05.15.28.12.42 0Z" };
const COCKPIT = { d: "M.26 0C.2-.06.1-.07.03-.05V.05C.1.07.2.06.26 0Z" };
const ARROWHEAD = { d: "M.44 0-.38-.38-.2 0-.38.38Z" };
const pathOf = memo((/** @type {{ d: string }} */ { d }) => new Path2D(d));
/** Below this many CSS pixels a cell, a plain arrowhead reads better than a ship. */
const DETAIL_FROM = 18;
const PLAIN_PIXELS_BELOW = 4;
const SPARKS = 10;

/** @param {string} symbol */
export const angleOf = (symbol) => (HEADINGS.indexOf(symbol) * Math.PI) / 2;

/**
 * @param {Surface} surface
 * @param {Tile} tile
 */
export function paintTile(surface, { symbol, isGone, isBest, hasNumber, ground, ink }) {
  const { context, palette, pixel } = surface;
  const heading = HEADINGS.indexOf(symbol);
  const colour = ink ?? [palette.right, palette.down, palette.left, palette.up][heading];
  if (1 / pixel < PLAIN_PIXELS_BELOW) {
    const showsGround = heading < 0 || ink || ground !== palette.tile;
    context.fillStyle = isGone ? palette.wake : showsGround ? ground : colour;
    context.fillRect(0, 0, 1, 1);
    return;
  }
  // On a small cell, a full-size ship would hide the colour of its heat.
  const yields = ink !== undefined && 1 / pixel < DETAIL_FROM;
  if (yields) Object.assign(context, { fillStyle: ground }).fillRect(0, 0, 1, 1);
  else paintGround(surface, 0, isBest && !ink ? palette.bestGround : ground, isBest ? palette.best : "");
  if (heading < 0) return;
  context.save();
  context.translate(0.5, hasNumber ? 0.34 : 0.5);
  if (hasNumber || yields) context.scale(0.56, 0.56);
  context.rotate(angleOf(symbol));
  if (isGone) {
    context.strokeStyle = ink ?? palette.ghost;
    context.lineWidth = Math.max(pixel, 0.016);
    context.stroke(pathOf(1 / pixel < DETAIL_FROM ? ARROWHEAD : OUTLINE));
  } else {
    paintShip(surface, colour, ink ? ground : palette.glass);
  }
  context.restore();
  if (isBest && 1 / pixel >= DETAIL_FROM) {
    fillCircle(context, 0.85, 0.15, 0.145, palette.best);
    fillStar(context, 0.85, 0.15, 0.105, 5, palette.board);
  }
}

/**
 * @param {Surface} surface
 * @param {string} colour
 * @param {string} glass
 */
export function paintShip({ context, pixel }, colour, glass) {
  context.fillStyle = colour;
  if (1 / pixel < DETAIL_FROM) return context.fill(pathOf(ARROWHEAD));
  context.fill(pathOf(OUTLINE));
  context.fillStyle = "#0003";
  context.fill(pathOf(OUTLINE));
  context.fillStyle = colour;
  context.fill(pathOf(HULL));
  context.fillStyle = glass;
  context.fill(pathOf(COCKPIT));
}

/**
 * @param {Surface} surface
 * @param {number} time
 */
export function paintExhaust({ context, palette }, time) {
  const reach = 0.42 + 0.06 * Math.sin(time * 23);
  for (const [size, colour] of /** @type {const} */ ([
    [1, palette.flame],
    [0.55, palette.spark],
  ])) {
    context.beginPath();
    context.moveTo(-0.33, -0.08 * size);
    context.quadraticCurveTo(-0.48, -0.14 * size, -0.33 - reach * size, 0);
    context.quadraticCurveTo(-0.48, 0.14 * size, -0.33, 0.08 * size);
    context.fillStyle = colour;
    context.fill();
  }
}

/**
 * @param {Surface} surface
 * @param {number} age From 0 at the crash to 1 when nothing is left of it.
 */
export function paintBurst({ context, palette }, age) {
  context.globalAlpha = 1 - age;
  fillStar(context, 0, 0, 0.5 + 0.15 * age, SPARKS, palette.flame);
  fillStar(context, 0, 0, 0.4 * (1 - age), SPARKS, palette.spark);
  for (let spark = 0.5; spark < SPARKS; spark++) {
    const angle = (2 * Math.PI * spark) / SPARKS;
    const distance = 0.45 + 0.4 * age;
    fillCircle(context, distance * Math.sin(angle), distance * Math.cos(angle), 0.028, palette.flame);
  }
  context.globalAlpha = 1;
}
