// A ship that breaks on the one that it hits, which lies at the origin.

import { clamp } from "../lib/numbers.js";
import { fillStar } from "./shapes.js";
import { paintShip } from "./ships-sprites.js";

/** @import { Leg, Surface } from "./game.js" */

/** A ship starts to break this many cells before its target's centre, where the two touch. */
export const CONTACT = 0.55;
/** How long the pieces last after the crash, in seconds. */
export const AFTERMATH = 0.75;

/** Each piece is the wedge between two angles from the ship's nose, and tumbles by `spin`. */
const PIECES = [
  { from: 0, to: 1.9, spin: 1.2, speed: 1.15 },
  { from: 1.9, to: 2.75, spin: -0.8, speed: 0.8 },
  { from: 2.75, to: 3.55, spin: 0.7, speed: 0.55 },
  { from: 3.55, to: 4.4, spin: 0.9, speed: 0.85 },
  { from: 4.4, to: 2 * Math.PI, spin: -1.4, speed: 1.1 },
];

/**
 * @param {Surface} surface
 * @param {Leg} leg
 * @param {number} since The seconds since the crash, from `-CONTACT` to `AFTERMATH`.
 * @param {boolean} hasFlash
 */
export function paintWreck(surface, leg, since, hasFlash) {
  const { context, palette } = surface;
  const angle = Math.atan2(leg.toRow - leg.fromRow, leg.toCol - leg.fromCol);
  const age = (since + CONTACT) / (CONTACT + AFTERMATH);
  const spread = 1 - (1 - age) ** 2;
  const along = -CONTACT + 0.2 * spread;
  context.save();
  context.translate(along * Math.cos(angle), along * Math.sin(angle));
  context.globalAlpha = clamp(1.6 * (1 - since / AFTERMATH), 0, 1);
  if (hasFlash) {
    const radius = 0.31 * Math.sin(Math.PI * age ** 0.8);
    const [x, y] = [0.12 * Math.cos(angle), 0.12 * Math.sin(angle)];
    fillStar(context, x, y, radius, 9, palette.flame);
    fillStar(context, x, y, 0.66 * radius, 9, palette.spark);
  }
  for (const { from, to, spin, speed } of PIECES) {
    const [way, distance] = [angle + (from + to) / 2, 0.4 * speed * spread];
    context.save();
    context.translate(distance * Math.cos(way), distance * Math.sin(way));
    context.rotate(0.6 * spin * spread);
    context.scale(1 - 0.15 * age, 1 - 0.15 * age);
    context.beginPath();
    context.moveTo(0, 0);
    context.arc(0, 0, 0.6, angle + from, angle + to);
    context.clip();
    paintShip(surface, leg.piece);
    context.restore();
  }
  context.restore();
}
