// A game of ships in motion: the ship that flies, and the handover at a crash.

import { clamp } from "../lib/numbers.js";
import { fillCircle, outline, paintAt } from "./shapes.js";
import { AFTERMATH, CONTACT, paintWreck } from "./ships-crash.js";
import { ABOVE_NUMBER, colourOf, paintExhaust, paintShip } from "./ships-sprites.js";
import { asideOf, cellsOf, paintTrails, pointOn } from "./ships-trails.js";

/**
 * @import { Run } from "../engine/runs.js"
 * @import { Layout, Leg, Showing, Surface } from "./game.js"
 */

/** The flying ship is drawn as on a cell of at least this many CSS pixels, however far out the view is. */
const SMALLEST_SHIP = 24;
const SMALLEST_RACER = 30;
const RACER_SIZE = 1.2;

/**
 * @param {Run} run
 * @param {number} time
 */
function flightAt(run, time) {
  const moment = run.momentAt(time);
  if (!moment) return undefined;
  const { step, elapsed } = moment;
  const [leg] = run.legs(step, step + 1);
  const duration = run.ends[step] - (run.ends[step - 1] ?? 0);
  return { step, elapsed, leg, part: duration ? elapsed / duration : 1 };
}

/**
 * @param {Layout} layout
 * @param {Run} run
 * @param {number} time
 */
export function locate({ across }, run, time) {
  const flight = flightAt(run, time);
  if (flight) return pointOn(flight.leg, flight.part);
  return { x: (run.start % across) + 0.5, y: Math.floor(run.start / across) + 0.5 };
}

/**
 * The one ship whose turn it is, in a pool of its own colour.
 * @param {Surface} surface
 * @param {string} symbol
 * @param {{ isEnlarged: boolean, hasLeft?: boolean, angle?: number, flame?: number }} state
 */
function paintLiveShip(surface, symbol, { isEnlarged, hasLeft, angle = 0, flame = 0 }) {
  const { context, palette, pixel, showsSymbols } = surface;
  // Among ships far smaller than itself, or over its own trail, it needs a clear ground.
  if (isEnlarged || showsSymbols) {
    fillCircle(context, 0, 0, isEnlarged ? 0.52 : 0.38, palette.board);
    outline(context, colourOf(palette, symbol), Math.max(0.03, 1.5 * pixel));
  } else if (!hasLeft) {
    context.globalAlpha = 0.18;
    fillCircle(context, 0, 0, Math.max(0.5, 18 * pixel), colourOf(palette, symbol));
    context.globalAlpha = 1;
  }
  if (flame > 0) paintExhaust(surface, angle, flame);
  paintShip(surface, symbol, { hasHalo: true });
}

/**
 * @param {Surface} surface
 * @param {Run} run
 * @param {Showing} showing
 */
export function paintRun(surface, run, { time, hidesNext, hidesTrails, isOverHeat, hasNumbers, isRacer }) {
  const { context, layout, pixel, isCalm } = surface;
  const flight = flightAt(run, time);
  if (!flight) return;
  const { step, elapsed, leg, part } = flight;
  const isLooping = run.loopStep !== undefined && time >= run.length;
  if (hasNumbers) context.translate(0, -ABOVE_NUMBER.rise);
  if (!layout.history && !hidesTrails)
    paintTrails(surface, run, { step, part, isLooping, isOverHeat, isHeld: hidesNext });

  const usual = hasNumbers ? ABOVE_NUMBER.size : 1;
  const least = isRacer ? Math.max(RACER_SIZE, SMALLEST_RACER * pixel) : Math.max(1, SMALLEST_SHIP * pixel);
  const size = hasNumbers ? usual : least;
  const isEnlarged = size > 1.5;
  /** @type {(crash: Leg, since: number) => void} */
  const paintCrash = (crash, since) =>
    hidesNext
      ? undefined
      : paintAt(surface, pointOn(crash, 1), size, (inner) => paintWreck(inner, crash, since, !isCalm));

  const [before] = step > 0 && elapsed < AFTERMATH ? run.legs(step - 1, step) : [];
  if (before?.kind === "crash") paintCrash(before, elapsed);
  const cellsLeft = (1 - part) * cellsOf(leg);
  if (leg.kind === "crash" && cellsLeft < CONTACT * usual) {
    paintCrash(leg, -cellsLeft / usual);
    paintAt(surface, pointOn(leg, 1), size, (inner) => paintLiveShip(inner, leg.hit, { isEnlarged }));
    return;
  }
  const angle = Math.atan2(leg.toRow - leg.fromRow, leg.toCol - leg.fromCol);
  const thrust = part < 1 && !isCalm ? clamp(6 * elapsed, 0, 1) : 0;
  const flame = thrust * (0.38 + 0.05 * Math.sin(time * 23));
  // The last ship has no target to meet, so it can end on its own trail.
  const aside = leg.kind === "exit" && !layout.history ? part * asideOf(run, leg) : 0;
  paintAt(surface, pointOn(leg, part, aside), size, (inner) =>
    paintLiveShip(inner, leg.piece, { isEnlarged, hasLeft: leg.kind === "exit" && part === 1, angle, flame }),
  );
}
