// A game of ships in motion: the trail, the flying ship and the latest crash.

import { clamp, ease } from "../lib/numbers.js";
import { fillCircle, TRAIL_STEPS } from "./shapes.js";
import { angleOf, paintBurst, paintExhaust, paintShip } from "./ships-sprites.js";

/**
 * @import { Layout, Surface } from "./game.js"
 * @import { Leg } from "#wasm"
 * @import { Run } from "../engine/runs.js"
 */

/** How far a flight takes to swing into its layer, and back out of it. */
const SWERVE = 0.7;
const SWERVE_POINTS = 7;
const BURST_SECONDS = 0.7;
/** The last ship stops short of the next cell's centre, so that the margin can be narrow. */
const EXIT_SHORTFALL = 0.12;
/** The flying ship stays at least this many CSS pixels long, however far out the view is. */
const SMALLEST_SHIP = 20;

/**
 * The line that a flight follows.
 * @param {Run} run
 * @param {Leg} leg
 */
function courseOf({ outermostLayer }, { fromRow, fromCol, across, down, kind, seconds, layer }) {
  const exits = kind === "exit";
  const offset = layer * Math.min(0.16, 0.44 / Math.max(outermostLayer, 1));
  return {
    seconds,
    exits,
    swerves: offset > 0,
    angle: Math.atan2(down, across),
    /** @param {number} flown */
    at(flown) {
      const along = flown - (exits ? EXIT_SHORTFALL * clamp(flown - seconds + 1, 0, 1) : 0);
      // Keeping to the left puts opposite flights on opposite sides, which makes a spiral.
      const aside = offset * ease(Math.min(flown, seconds - flown) / SWERVE);
      return {
        x: fromCol + 0.5 + across * along + down * aside,
        y: fromRow + 0.5 + down * along - across * aside,
      };
    },
  };
}

/**
 * Strokes the flights in `first..end`, the last one only as far as `flown`.
 * @param {Surface} surface
 * @param {Run} run
 * @param {{ first: number, end: number, flown?: number, colour: string, width: number }} trail
 */
function paintTrail({ context, palette, pixel }, run, { first, end, flown = Infinity, colour, width }) {
  const legs = run.legs(first, end);
  context.beginPath();
  for (const leg of legs) {
    const course = courseOf(run, leg);
    const reach = leg === legs.at(-1) ? Math.min(flown, course.seconds) : course.seconds;
    const stops = [0];
    if (course.swerves && pixel < 0.1) {
      const swerve = Array.from(
        { length: SWERVE_POINTS + 1 },
        (_, index) => (SWERVE * index) / SWERVE_POINTS,
      );
      stops.push(...swerve, ...swerve.map((part) => course.seconds - part));
    } else if (course.swerves) {
      stops.push(SWERVE, course.seconds - SWERVE);
    }
    for (const stop of [...stops.filter((stop) => stop < reach).sort((a, b) => a - b), reach]) {
      const { x, y } = course.at(stop);
      if (stop === 0) context.moveTo(x, y);
      else context.lineTo(x, y);
    }
    // An arrowhead on the last cell border tells which way a finished flight went.
    if (pixel < 0.04 && reach === course.seconds && !course.exits) {
      const { x, y } = course.at(reach - (reach > 1 ? SWERVE : 0.45));
      for (const side of [-0.6, 0.6]) {
        context.moveTo(x, y);
        context.lineTo(x - 0.1 * Math.cos(course.angle + side), y - 0.1 * Math.sin(course.angle + side));
      }
    }
  }
  const lineWidth = Math.max(width, 1.5 * pixel);
  // A casing keeps the line readable over ships and over the heat map.
  if (pixel < 0.05)
    Object.assign(context, { strokeStyle: palette.board, lineWidth: lineWidth + 2 * pixel }).stroke();
  Object.assign(context, { strokeStyle: colour, lineWidth }).stroke();
}

/**
 * Where the flying ship is. At the instant of a crash, it is the ship that was hit.
 * @param {Run} run
 * @param {number} time
 */
function flightAt(run, time) {
  const moment = run.momentAt(time);
  if (!moment) return undefined;
  const [leg] = run.legs(moment.step, moment.step + 1);
  const course = courseOf(run, leg);
  const hasCrashed = moment.elapsed === course.seconds && !course.exits;
  return {
    ...moment,
    ...course.at(moment.elapsed),
    course,
    hasCrashed,
    angle: hasCrashed ? angleOf(leg.hit) : course.angle,
  };
}

/**
 * @param {Layout} layout
 * @param {Run} run
 * @param {number} time
 */
export function locate({ across }, run, time) {
  return flightAt(run, time) ?? { x: (run.start % across) + 0.5, y: Math.floor(run.start / across) + 0.5 };
}

/**
 * @param {Surface} surface
 * @param {Run} run
 * @param {number} time
 * @param {boolean} hidesNext
 */
export function paintRun(surface, run, time, hidesNext) {
  const { context, palette, pixel, isCalm } = surface;
  const flight = flightAt(run, time);
  if (!flight) return;
  const { step, elapsed, course, hasCrashed } = flight;
  const isLooping = run.loopStep !== undefined && time >= run.length;
  const end = isLooping ? run.ends.length : step + 1;
  const trail = { first: end - TRAIL_STEPS, end, colour: palette.trail, width: 0.032 };
  paintTrail(surface, run, { ...trail, flown: isLooping ? Infinity : elapsed });
  if (isLooping) {
    const first = Math.max(run.loopStep ?? 0, trail.first);
    paintTrail(surface, run, { first, end, colour: palette.wrong, width: 0.09 });
  } else {
    paintTrail(surface, run, { ...trail, first: step, flown: elapsed, colour: palette.flame, width: 0.06 });
  }
  const start = locate(surface.layout, run, 0);
  fillCircle(context, start.x, start.y, Math.max(0.08, 3 * pixel), palette.trail);

  const size = Math.max(1, SMALLEST_SHIP * pixel);
  const isFlying = time > 0 && !hasCrashed;
  /**
   * @param {{ x: number, y: number }} point
   * @param {number} angle
   * @param {() => void} paint
   */
  function paintAt({ x, y }, angle, paint) {
    context.save();
    context.translate(x, y);
    context.rotate(angle);
    context.scale(size, size);
    paint();
    context.restore();
  }
  const age = hasCrashed ? 0 : time > elapsed ? elapsed / BURST_SECONDS : 1;
  if (age < 1 && !isCalm && !hidesNext)
    paintAt(hasCrashed ? flight : course.at(0), 0, () => paintBurst(surface, age));
  paintAt(flight, flight.angle, () => {
    if (isFlying && !isCalm)
      paintExhaust(surface, Math.min(time, run.loopStep === undefined ? run.length : time));
    paintShip({ ...surface, pixel: pixel / size }, palette.flying, palette.flame);
  });
}

/**
 * @param {Surface} surface
 * @param {Run} run
 */
export function paintPreview(surface, run) {
  paintTrail(surface, run, { first: 0, end: TRAIL_STEPS, colour: surface.palette.preview, width: 0.028 });
}
