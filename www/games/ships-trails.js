// The flights so far on a grid: a straight arrow for each, in its ship's colour, with its seconds on it.

import { clamp } from "../lib/numbers.js";
import { paintArrows, paintLabels } from "./shapes.js";
import { colourOf } from "./ships-sprites.js";

/**
 * @import { Run } from "../engine/runs.js"
 * @import { Leg, Surface } from "./game.js"
 */

/** In CSS pixels a cell: from here up, arrows have heads and seconds. */
const ROOMY_FROM = 17;
/** From here up, every flight on a board of the statement's size is drawn. Below, they would only blot it. */
const LEGIBLE_FROM = 6;
/** Older flights are left to the ghosts of their ships, so that a frame's cost has a bound. */
const MOST_FLIGHTS = { legible: 2500, tiny: 100 };
/** Heads and seconds cost the most, so until the game is over only the latest flights have them. */
const MOST_DETAILED_IN_PLAY = 120;
/** An arrow stops this far before the ship that it hit, where the next one begins. */
const SHORTFALL = 0.09;
/** Where a game is held at a crash, the last arrow's head stays clear of that ship, and its seconds of the ring. */
const HELD_SHORTFALL = { head: 0.33, seconds: 0.8 };
const FARTHEST_ASIDE = 0.44;

/**
 * The point that lies `part` of the way along a flight, so far to its left.
 * @param {Leg} leg
 * @param {number} part
 */
export function pointOn({ fromRow, fromCol, toRow, toCol }, part, aside = 0) {
  const [across, down] = [toCol - fromCol, toRow - fromRow];
  const shift = aside / (Math.hypot(across, down) || 1);
  return { x: fromCol + 0.5 + across * part + down * shift, y: fromRow + 0.5 + down * part - across * shift };
}

/** @param {Leg} leg */
export const cellsOf = (leg) =>
  Math.max(Math.abs(leg.toCol - leg.fromCol), Math.abs(leg.toRow - leg.fromRow), 1);

/**
 * A flight over earlier ones runs beside them. Keeping to the left parts the two directions.
 * @param {Run} run
 * @param {Leg} leg
 */
export const asideOf = ({ outermostLayer }, { layer }) =>
  FARTHEST_ASIDE * Math.min(layer / clamp(outermostLayer, 4, 8), 1) ** 0.7;

/**
 * The latest flights before the step `end` that can be seen.
 * @param {Surface} surface
 * @param {Run} run
 * @param {number} end
 */
function legsInView({ pixel, seen }, run, end, first = 0) {
  const most = 1 / pixel >= LEGIBLE_FROM ? MOST_FLIGHTS.legible : MOST_FLIGHTS.tiny;
  return run
    .legs(Math.max(first, end - most), end)
    .filter(
      ({ fromRow, fromCol, toRow, toCol }) =>
        Math.max(fromCol, toCol) + 1 > seen.left &&
        Math.min(fromCol, toCol) < seen.right &&
        Math.max(fromRow, toRow) + 1 > seen.top &&
        Math.min(fromRow, toRow) < seen.bottom,
    );
}

/**
 * @param {Run} run
 * @param {Leg} leg
 * @param {string} colour
 */
function arrowOf(run, leg, colour, part = 1, shortfall = SHORTFALL) {
  const aside = asideOf(run, leg);
  const to = pointOn(leg, Math.min(part, 1 - shortfall / cellsOf(leg)), aside);
  return { from: pointOn(leg, 0, aside), to, colour, isGrowing: part < 1 };
}

/** @param {Surface} surface */
function sizeOf({ pixel }) {
  const width = Math.max(0.045, (1 / pixel < ROOMY_FROM ? 1.5 : 2) * pixel);
  return { width, head: 1 / pixel < ROOMY_FROM ? 0 : Math.max(0.16, 5 * pixel) };
}

/**
 * Seconds sit on a border between cells, where no flight crosses. Over earlier flights that is the
 * last border, which none of them has reached.
 * @param {Run} run
 * @param {Leg} leg
 */
function labelPlaceOf(run, leg, shortfall = 0) {
  const cells = cellsOf(leg);
  const border = leg.layer > 0 ? cells - 0.5 : Math.floor((cells - 1) / 2) + 0.5;
  return pointOn(leg, Math.min(border, cells - shortfall) / cells, asideOf(run, leg));
}

/**
 * @param {Surface} surface
 * @param {Run} run
 * @param {{ step: number, part: number, isLooping: boolean, isOverHeat: boolean, isHeld: boolean }} progress
 */
export function paintTrails(surface, run, { step, part, isLooping, isOverHeat, isHeld }) {
  const { context, palette, pixel } = surface;
  const size = sizeOf(surface);
  const flown = legsInView(surface, run, isLooping ? run.ends.length : step + Math.floor(part));
  /** @param {Leg} leg */
  const shortfallOf = (leg) =>
    isHeld && leg === flown.at(-1) && leg.kind === "crash" ? HELD_SHORTFALL : undefined;
  const arrows = flown.map((leg) =>
    arrowOf(run, leg, colourOf(palette, leg.piece), 1, shortfallOf(leg)?.head),
  );
  if (part < 1 && !isLooping) {
    const [leg] = run.legs(step, step + 1);
    arrows.push(arrowOf(run, leg, colourOf(palette, leg.piece), part));
  }
  if (isLooping) {
    const loop = legsInView(surface, run, run.ends.length, run.loopStep);
    const bands = loop.map((leg) => arrowOf(run, leg, palette.wrong));
    context.globalAlpha = 0.3;
    paintArrows(surface, bands, { width: Math.max(0.5, 8 * pixel), head: 0 });
    context.globalAlpha = 1;
  }
  // Over the heat map, or over ships of the same colours that are too small to tell apart, a line needs a casing.
  if (isOverHeat || 1 / pixel < LEGIBLE_FROM) {
    const casings = arrows.map((arrow) => ({ ...arrow, colour: palette.board }));
    paintArrows(surface, casings, { width: size.width + 2 * pixel, head: 0 });
  }
  const isOver = step === run.ends.length - 1 && part === 1;
  const firstDetailed = isOver ? 0 : Math.max(0, flown.length - MOST_DETAILED_IN_PLAY);
  paintArrows(surface, arrows.slice(0, firstDetailed), { ...size, head: 0 });
  paintArrows(surface, arrows.slice(firstDetailed), size);
  // The heat map has numbers of its own.
  if (isOverHeat || !size.head) return;
  const labels = flown.slice(firstDetailed).map((leg) => ({
    ...labelPlaceOf(run, leg, shortfallOf(leg)?.seconds),
    text: `${leg.seconds}`,
    colour: colourOf(palette, leg.piece),
  }));
  paintLabels(surface, labels, Math.min(5.2 + 0.17 / pixel, 26));
}

/**
 * The whole chain of a ship that is only pointed at.
 * @param {Surface} surface
 * @param {Run} run
 */
export function paintPreview(surface, run) {
  const { width, head } = sizeOf(surface);
  const legs = legsInView(surface, run, Math.min(run.ends.length, MOST_FLIGHTS.tiny));
  const arrows = legs.map((leg) => arrowOf(run, leg, surface.palette.preview));
  paintArrows(surface, arrows, { width: Math.max(width / 2, 1.25 * surface.pixel), head: 0.7 * head });
}
