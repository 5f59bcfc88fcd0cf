// Under a board of one line, the height is time: a line for each step, and a thread for each resting piece.

import { gameOf } from "../games/game.js";
import { clamp } from "../lib/numbers.js";
import { visibleRange } from "./geometry.js";
import { setType } from "./labels.js";

/**
 * @import { Run } from "../engine/runs.js"
 * @import { HistoryLine, Surface } from "../games/game.js"
 * @import { View } from "./geometry.js"
 * @typedef {{ lines: HistoryLine[], pitch: number, heightOf: (step: number) => number }} Chart In cells.
 */

/** In CSS pixels. Of lines that lie closer, only some are drawn, so the window bounds their number. */
const CLOSEST_LINES = 2.5;
/** In CSS pixels a cell. */
const THREADS_FROM = 6;
const THREAD_OPACITY = 0.3;

/**
 * Fitted, a whole game takes the height. Zooming spreads its lines too, and they scroll to keep the latest in view.
 * @param {Surface} surface
 * @param {View} view
 * @param {{ run?: Run, time: number, steps: number }} game
 * @returns {Chart}
 */
function chartOf({ pixel }, { history, top, scale, camera, fit }, { run, time, steps }) {
  const [first, last] = [history?.top ?? 0, history?.bottom ?? 0].map((y) => (y - top) / scale);
  const spread = ((last - first) / Math.max(steps, 1)) * (camera.scale / fit);
  const pitch = Math.min(spread, (history?.pitch ?? 0) / scale);
  const moment = time > 0 ? run?.momentAt(Math.min(time, run.length)) : undefined;
  if (!run || !moment) return { lines: [], pitch, heightOf: (step) => first + (step + 0.5) * pitch };

  const part = moment.elapsed / (run.ends[moment.step] - (run.ends[moment.step - 1] ?? 0));
  const scrolled = Math.max(0, Math.min(moment.step + 1 + part, steps) - (last - first) / pitch);
  const heightOf = (/** @type {number} */ step) => first + (step + 0.5 - scrolled) * pitch;
  // An odd stride shows both directions of a game that goes to and fro.
  const stride = 2 * Math.ceil(((CLOSEST_LINES * pixel) / pitch - 1) / 2) + 1;
  /** @type {(step: number, part: number) => HistoryLine} */
  const lineOf = (step, part) => ({ step, part, leg: run.legs(step, step + 1)[0], y: heightOf(step) });
  const lines = [];
  for (let step = stride * Math.floor(scrolled / stride); step < moment.step; step += stride) {
    lines.push(lineOf(step, 1));
  }
  return { lines: [...lines, lineOf(moment.step, part)], pitch, heightOf };
}

/**
 * Draws each piece's thread, down to the line at which it goes. Returns the cells that have one.
 * @param {Surface} surface
 * @param {View} view
 * @param {Chart} chart
 * @param {{ run?: Run, time: number }} game
 */
function paintThreads({ context, palette, pixel }, view, { heightOf }, { run, time }) {
  const { board } = view.pane;
  const { firstCol, endCol } = visibleRange(view);
  const [first, last] = [view.history?.top ?? 0, view.history?.bottom ?? 0].map(
    (y) => (y - view.top) / view.scale,
  );
  const width = clamp(0.035, pixel, 3 * pixel);
  const cells = [];
  for (let cell = firstCol; cell < endCol && 1 / pixel >= THREADS_FROM; cell++) {
    const colour = gameOf(board).threadColour(palette, String.fromCharCode(board.cells[cell]));
    if (!colour) continue;
    const departure = run?.departures[cell] ?? Infinity;
    const hasGone = time > 0 && departure <= time;
    const end = hasGone ? heightOf(run?.momentAt(departure)?.step ?? 0) : last;
    context.fillStyle = colour;
    context.globalAlpha = hasGone ? 1.6 * THREAD_OPACITY : THREAD_OPACITY;
    context.fillRect(cell + 0.5 - width / 2, first, width, Math.max(0, end - first));
    cells.push(cell);
  }
  context.globalAlpha = 1;
  return cells;
}

/**
 * @param {Surface} surface It draws in cells.
 * @param {View} view
 * @param {{ run?: Run, time: number, steps: number }} game `steps` is the most that any pane needs.
 */
export function paintHistory(surface, view, game) {
  const { context, seen } = surface;
  const chart = chartOf(surface, view, game);
  const first = ((view.history?.top ?? 0) - view.top) / view.scale;
  context.beginPath();
  context.rect(seen.left, first, seen.right - seen.left, seen.bottom - first);
  context.clip();
  const threads = paintThreads(surface, view, chart, game);
  if (game.run) gameOf(view.pane.board).paintHistory(surface, chart.lines, chart.pitch, threads, game.run);
  return chart;
}

/**
 * Beside each finished line, the clock as that step ends.
 * @param {Surface} surface It draws in device pixels.
 * @param {View} view
 * @param {Chart} chart
 * @param {Run | undefined} run
 */
export function paintClock(surface, view, { lines, pitch }, run) {
  const { context, palette } = surface;
  const { box, anchor, left, top, scale, history, rulerSize } = view;
  if (!history) return;
  const edge = 2 * anchor.x - box.x - box.width;
  const x = Math.max(edge, left - Math.max(view.layout.margin * scale, rulerSize));
  context.fillStyle = palette.board;
  if (left < edge) context.fillRect(box.x, history.top, edge - box.x + rulerSize / 3, box.height);
  const size = clamp(0.8 * pitch * scale, 0.85 * rulerSize, 1.1 * rulerSize);
  /** @type {(text: string, y: number, isLatest: boolean) => void} */
  function write(text, y, isLatest) {
    setType(surface, size, isLatest ? palette.text : palette.muted, isLatest ? 700 : 400);
    context.textAlign = "right";
    context.fillText(text, x, y, x - box.x);
  }
  const finished = lines.filter(({ part, y }) => part === 1 && top + y * scale > history.top);
  const heights = finished.map(({ y }) => top + y * scale);
  const latest = heights.at(-1) ?? 0;
  // Crowded lines get a number now and then. The latest always has one.
  const gap = pitch * scale >= 1.1 * size ? 0 : 2.5 * size;
  let free = 0;
  for (const [index, { step }] of finished.entries()) {
    const y = heights[index];
    if (y !== latest && (y < free || y > latest - gap / 2)) continue;
    write(
      gameOf(view.pane.board).clockLabel(run?.ends[step] ?? 0),
      Math.max(y, history.top + size / 2),
      y === latest,
    );
    free = y + gap;
  }
  if (lines.length > 0) return;
  write("time", history.top + size, false);
  write("↓", history.top + 2.3 * size, false);
}
