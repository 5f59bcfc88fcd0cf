// How marbles look, move and are spoken of.

import { clamp, ease } from "../lib/numbers.js";
import examples from "./examples.json" with { type: "json" };
import { fillCircle, paintGround, TRAIL_STEPS } from "./shapes.js";

/**
 * @import { Layout, Surface } from "./game.js"
 * @import { Leg } from "#wasm"
 */

/** A line has room for a jump above its cells and for numbers below them. */
const PITCH = 2;
const CENTRE = 1.1;
const RADIUS = 0.37;
const JUMP_HEIGHT = 0.85;
/** A row wraps rather than have cells of fewer CSS pixels than this. */
const ROOMY_CELL = 44;
/** White is drawn as on a cell of at least this many CSS pixels, so that it can be found on a long row. */
const SMALLEST_WHITE = 18;
const ARC_POINTS = 12;

/**
 * Where white is, part of the way through a move, and how high.
 * @param {Layout} layout
 * @param {Pick<Leg, "fromCol" | "toCol" | "kind">} leg
 * @param {number} progress
 */
function pointOn({ across, lines }, { fromCol, toCol, kind }, progress) {
  const along = fromCol + 0.5 + (toCol - fromCol) * progress;
  const line = Math.min(Math.floor(along / across), lines - 1);
  const lift = kind === "jump" ? JUMP_HEIGHT * Math.sin(Math.PI * progress) ** 0.8 : 0;
  return { x: along - line * across, y: line * PITCH + CENTRE - lift, lift, line };
}

/** @type {(layout: Layout, run: import("../engine/runs.js").Run, time: number) => ReturnType<typeof pointOn>} */
function locate(layout, run, time) {
  const moment = run.momentAt(time);
  if (!moment) return pointOn(layout, { fromCol: 0, toCol: 0, kind: "step" }, 0);
  return pointOn(layout, run.legs(moment.step, moment.step + 1)[0], ease(moment.elapsed));
}

/**
 * @param {Surface} surface
 * @param {{ x: number, y: number, lift: number }} point
 * @param {boolean} isWhite
 */
function paintMarble({ context, palette, pixel }, { x, y, lift }, isWhite) {
  context.beginPath();
  context.ellipse(x + 0.03, y + lift + 0.32, 0.28 - 0.1 * lift, 0.08, 0, 0, 2 * Math.PI);
  context.fillStyle = "#0003";
  context.fill();
  const shading = context.createRadialGradient(x - 0.13, y - 0.15, 0.02, x - 0.04, y - 0.05, RADIUS + 0.07);
  const shades = isWhite ? ["#fff", "#f4f5f9", "#a9b1c4"] : ["#a3abbd", "#343a49", "#05060a"];
  for (const [index, stop] of [0, 0.35, 1].entries()) shading.addColorStop(stop, shades[index]);
  fillCircle(context, x, y, RADIUS, shading);
  context.strokeStyle = palette.rim;
  context.lineWidth = Math.min(Math.max(pixel, 0.018), 0.06);
  context.stroke();
}

/** @type {import("./game.js").GameStyle} */
export const marbles = {
  title: "Marbles",
  rule: "White steps right onto an empty cell, or jumps over one black marble, until it cannot move.",
  prompt: "Click the white marble to make its next move.",
  editHint: "Click or drag to add and remove marbles, or type B and - at the cursor.",
  answerLabel: "Final row",
  unit: "moves",
  stepName: "move",
  remainingLabel: "Cells ahead",
  pace: 1.6,
  cellCentre: CENTRE,
  pieceNames: { "-": "empty", W: "white marble", B: "black marble" },
  examples: examples.marbles,
  firstShown: 4,
  questions: ["stop"],
  nameCell: (_, cell) => `cell ${cell}`,
  locate,

  layOut({ cols }, width, height) {
    const cellSize = (/** @type {number} */ across) =>
      Math.min(width / (across + 1), height / (Math.ceil(cols / across) * PITCH + 0.5));
    let across = cols;
    // Lines of whole fives keep the numbers easy to follow.
    for (let fewer = 5 * Math.floor(cols / 5); fewer > 0 && cellSize(cols) < ROOMY_CELL; fewer -= 5) {
      if (cellSize(fewer) > 1.1 * cellSize(cols) && cellSize(fewer) >= cellSize(across)) across = fewer;
    }
    return { across, lines: Math.ceil(cols / across), pitch: PITCH };
  },

  paintTile(surface, { symbol, isGone }) {
    const { context, palette, pixel } = surface;
    paintGround(surface, CENTRE - 0.5, palette.tray, "");
    fillCircle(context, 0.5, CENTRE, 0.13, palette.hollow);
    if (symbol === "-") return;
    if (!isGone) return paintMarble(surface, { x: 0.5, y: CENTRE, lift: 0 }, symbol === "W");
    fillCircle(context, 0.5, CENTRE, RADIUS, "#0000");
    context.strokeStyle = palette.rim;
    context.lineWidth = Math.max(pixel, 0.016);
    context.stroke();
  },

  paintRun(surface, run, time, hidesNext) {
    const { context, palette, layout, pixel } = surface;
    const moment = run.momentAt(time) ?? { step: -1, elapsed: 0 };
    const legs = run.legs(moment.step + 1 - TRAIL_STEPS, moment.step + 1);
    context.beginPath();
    for (const leg of legs) {
      const reach = leg === legs.at(-1) ? ease(moment.elapsed) : 1;
      let line = -1;
      for (let index = 0; index <= ARC_POINTS; index++) {
        const point = pointOn(layout, leg, clamp(index / ARC_POINTS, 0, reach));
        if (point.line === line) context.lineTo(point.x, point.y);
        else context.moveTo(point.x, point.y);
        line = point.line;
      }
    }
    context.strokeStyle = palette.trail;
    context.lineWidth = Math.max(0.045, 1.5 * pixel);
    context.stroke();

    context.beginPath();
    for (const cell of hidesNext ? [] : run.looksAt(time)) {
      const { x, y } = pointOn(layout, { fromCol: cell, toCol: cell, kind: "step" }, 0);
      context.roundRect(x - 0.46, y - 0.46, 0.92, 0.92, 0.13);
    }
    context.strokeStyle = time < run.length ? palette.preview : palette.wrong;
    context.setLineDash([0.12, 0.11]);
    context.stroke();
    context.setLineDash([]);
    const { x, y, lift } = locate(layout, run, time);
    const size = Math.max(1, SMALLEST_WHITE * pixel);
    context.transform(size, 0, 0, size, x, y);
    paintMarble({ ...surface, pixel: pixel / size }, { x: 0, y: 0, lift }, true);
  },
};
