// The white marble in motion, and the moves that it has made.

import { clamp, ease } from "../lib/numbers.js";
import { paintMarble, RADIUS } from "./marbles-sprites.js";
import { fillArrowhead, outline, paintAt } from "./shapes.js";

/**
 * @import { Run } from "../engine/runs.js"
 * @import { HistoryLine, Layout, Leg, Showing, Surface } from "./game.js"
 */

const JUMP_HEIGHT = 0.8;
/** White is drawn as on a cell of at least this many CSS pixels, so that it can be found on a long row. */
const SMALLEST_WHITE = 18;
const ARC_POINTS = 12;
/** Older moves leave nothing on the row, so that a frame's cost has a bound. */
const MOST_TRAILS = 100;
/** A history of more marbles than this shows the black ones only as their threads. */
const MOST_REPEATED_MARBLES = 240;

/** How high white is, from 0 to 1. @type {(leg: Pick<Leg, "kind">, part: number) => number} */
const liftOf = ({ kind }, part) => (kind === "jump" ? 4 * part * (1 - part) : 0);

/**
 * Where white is, part of the way through a move.
 * @param {Layout} layout
 * @param {Pick<Leg, "fromCol" | "toCol" | "kind">} leg
 * @param {number} part
 */
function pointOn({ across, lines, pitch }, leg, part) {
  const along = leg.fromCol + 0.5 + (leg.toCol - leg.fromCol) * part;
  const line = clamp(Math.floor(along / across), 0, lines - 1);
  return { x: along - line * across, y: (line + 0.5) * pitch - JUMP_HEIGHT * liftOf(leg, part), line };
}

/** @type {(layout: Layout, cell: number) => ReturnType<typeof pointOn>} */
const restingOn = (layout, cell) => pointOn(layout, { fromCol: cell, toCol: cell, kind: "step" }, 0);

/** @type {(layout: Layout, run: Run, time: number) => ReturnType<typeof pointOn>} */
export function locate(layout, run, time) {
  const moment = run.momentAt(time);
  if (!moment) return restingOn(layout, run.start);
  return pointOn(layout, run.legs(moment.step, moment.step + 1)[0], ease(moment.elapsed));
}

/**
 * A wrapped row has no room for a history, so its moves are drawn on it.
 * @param {Surface} surface
 * @param {Leg[]} legs
 * @param {number} part How much of the last one is done.
 */
function paintTrail({ context, palette, layout, pixel }, legs, part) {
  context.beginPath();
  for (const leg of legs) {
    const reach = leg === legs.at(-1) ? ease(part) : 1;
    let line = -1;
    for (let index = 0; index <= ARC_POINTS; index++) {
      const point = pointOn(layout, leg, Math.min(index / ARC_POINTS, reach));
      if (point.line === line) context.lineTo(point.x, point.y);
      else context.moveTo(point.x, point.y);
      line = point.line;
    }
  }
  outline(context, palette.move, Math.max(0.06, 1.5 * pixel));
}

/**
 * @param {Surface} surface
 * @param {Run} run
 * @param {Showing} showing
 */
export function paintRun(surface, run, { time, hidesNext }) {
  const { context, palette, layout, pixel } = surface;
  const { step, elapsed } = run.momentAt(time) ?? { step: -1, elapsed: 0 };
  const legs = run.legs(step + 1 - MOST_TRAILS, step + 1);
  if (!layout.history) paintTrail(surface, legs, elapsed);
  for (const { fromCol, leaves } of legs) {
    if (leaves) paintAt(surface, restingOn(layout, fromCol), 1, (inner) => paintMarble(inner, leaves));
  }
  context.beginPath();
  for (const cell of hidesNext ? [] : run.looksAt(time)) {
    const { x, y } = restingOn(layout, cell);
    context.roundRect(x - 0.46, y - 0.46, 0.92, 0.92, 0.16);
  }
  // Dashes while white looks ahead, and a solid line around what stops it.
  if (time < run.length) context.setLineDash([0.11, 0.12]);
  outline(context, time < run.length ? palette.preview : palette.wrong, Math.max(0.04, 1.5 * pixel));
  context.setLineDash([]);
  const size = Math.max(1, SMALLEST_WHITE * pixel);
  paintAt(surface, locate(layout, run, time), size, (inner) => paintMarble(inner, "W"));
}

/**
 * Each line is the row after a move, with an arrow from where white was.
 * @param {Surface} surface
 * @param {HistoryLine[]} lines
 * @param {number} pitch
 * @param {number[]} threads The cells of the other pieces.
 * @param {Run} run
 */
export function paintHistory(surface, lines, pitch, threads, run) {
  const { context, palette, layout, pixel } = surface;
  const size = Math.min(0.85, 0.82 * pitch);
  const width = clamp(0.07 * pitch, 1.5 * pixel, 4 * pixel);
  const leftBehind = lines.filter(({ leg }) => leg.leaves);
  const resting = threads.length + (leftBehind.length && run.ends.length);
  const repeats = resting * run.ends.length <= MOST_REPEATED_MARBLES;
  for (const { leg, y, part, step } of lines) {
    context.globalAlpha = 0.5;
    context.fillStyle = palette.tray;
    context.fillRect(0, y - 0.5 * size, layout.across, size);
    context.globalAlpha = 1;
    /** @type {(cell: number, symbol: string) => void} */
    const paintResting = (cell, symbol) =>
      paintAt(surface, { x: cell + 0.5, y }, 0.7 * size, (inner) => paintMarble(inner, symbol));
    for (const cell of repeats ? threads : []) {
      if (run.departures[cell] > run.ends[step] - 1 + part) paintResting(cell, "B");
    }
    for (const earlier of repeats ? leftBehind : []) {
      if (earlier.step <= step) paintResting(earlier.leg.fromCol, earlier.leg.leaves);
    }
    const [from, span] = [leg.fromCol + 0.5, leg.toCol - leg.fromCol];
    /** @param {number} along */
    const at = (along) => ({ x: from + span * along, y: y - 0.62 * size * liftOf(leg, along) });
    const reach = ease(part);
    const tip = Math.max(
      0,
      reach - ((leg.kind === "jump" ? 0.85 : 1.1) * RADIUS * size) / Math.abs(span || 1),
    );
    const head = Math.min(3.2 * width, tip);
    const neck = Math.max(0, tip - (0.7 * head) / Math.abs(span || 1));
    context.beginPath();
    for (let index = 0; index <= ARC_POINTS; index++) {
      const point = at((neck * index) / ARC_POINTS);
      context.lineTo(point.x, point.y);
    }
    outline(context, palette.move, width);
    context.fillStyle = palette.move;
    fillArrowhead(context, at(tip), Math.atan2(at(tip).y - at(neck).y, at(tip).x - at(neck).x), head);
    paintAt(surface, at(reach), size, (inner) => paintMarble(inner, "W"));
  }
}
