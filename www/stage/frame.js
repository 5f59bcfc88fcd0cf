// Paints a frame. The screen and every export go through here, so they cannot differ.

import { gameOf } from "../games/game.js";
import { grouped } from "../lib/numbers.js";
import { paintMark, paintRulers, paintSeconds, secondsSize, setType } from "./labels.js";
import { createAtlas, paintTiles } from "./tiles.js";

/**
 * @import { Run } from "../engine/runs.js"
 * @import { Palette } from "../lib/palette.js"
 * @import { Canvas } from "../model/state.js"
 * @import { View } from "./geometry.js"
 * @import { Atlas } from "./tiles.js"
 * @typedef {{ palette: Palette, isCalm: boolean, showsSymbols: boolean, preview?: Run, cursor?: number | null }} Style
 */

/** With smaller cells than this many CSS pixels, a best start needs a ring to be found. */
const RINGED_BELOW = 18;
const MOST_RINGS = 40;

/**
 * @param {CanvasRenderingContext2D} context
 * @returns {(canvas: Canvas, views: View[], style: Style) => void}
 */
export function createPainter(context) {
  const atlas = createAtlas();
  return (canvas, views, style) => paintFrame(context, canvas, views, { ...style, atlas });
}

/** @type {(context: CanvasRenderingContext2D, canvas: Canvas, views: View[], style: Style & { atlas: Atlas }) => void} */
function paintFrame(context, canvas, views, style) {
  context.fillStyle = style.palette.board;
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.lineCap = "round";
  context.lineJoin = "round";
  for (const view of views) {
    const { pane, box } = view;
    if (pane.title) {
      setType({ context, palette: style.palette }, 1.15 * canvas.em, style.palette.text);
      const y = Math.max(box.y, view.top - Math.max(0.8 * view.scale, 1.5 * canvas.em)) - 0.9 * canvas.em;
      context.fillText(pane.title, box.x + box.width / 2, y, box.width - canvas.em);
    }
    context.save();
    context.beginPath();
    context.rect(box.x, box.y, box.width, box.height);
    context.clip();
    paintPane(context, canvas, view, style);
    context.restore();
  }
}

/** @type {(context: CanvasRenderingContext2D, canvas: Canvas, view: View, style: Style & { atlas: Atlas }) => void} */
function paintPane(context, { ratio, em }, view, { atlas, palette, isCalm, preview, cursor }) {
  const { pane, layout, scale, left, top } = view;
  const game = gameOf(pane.board);
  const surface = { context, palette, layout, isCalm, pixel: ratio / scale };
  /** @param {() => void} paint */
  function inCells(paint) {
    context.save();
    context.transform(scale, 0, 0, scale, left, top);
    paint();
    context.restore();
  }
  const size = secondsSize(view, ratio);
  const isZoomed = view.camera.scale > view.fit;

  inCells(() => paintTiles(surface, view, { atlas, preview, showsNumbers: size > 0 }));
  if (!isZoomed) paintRulers(surface, view, em);
  inCells(() => {
    if (preview) game.paintPreview?.(surface, preview);
    if (pane.run) game.paintRun(surface, pane.run, pane.time, pane.hidesNext ?? false);
    pane.overlay?.(surface, pane);
  });
  paintSeconds(surface, view, size);

  /** @type {Parameters<typeof paintMark>[3][]} */
  const marks = pane.marks.map((mark) => ({ ...mark, colour: palette[mark.colour] }));
  for (
    let index = 0;
    scale < RINGED_BELOW * ratio && index < Math.min(pane.best.length, MOST_RINGS);
    index++
  ) {
    marks.unshift({ cell: pane.best[index], colour: palette.best });
  }
  if (preview)
    marks.push({ cell: preview.start, colour: palette.preview, label: `${grouped(preview.length)} s` });
  if (typeof cursor === "number" && cursor !== preview?.start)
    marks.push({ cell: cursor, colour: palette.text });
  for (const mark of marks) paintMark(surface, view, em, mark);
  if (isZoomed) paintRulers(surface, view, em);
}
