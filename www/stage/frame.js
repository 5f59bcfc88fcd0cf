// Paints a frame. The screen and every export go through here, so they cannot differ.

import { gameOf } from "../games/game.js";
import { STAR_FITS_FROM } from "../games/shapes.js";
import { grouped } from "../lib/numbers.js";
import { paintClock, paintHistory } from "./history.js";
import { paintRulers, paintSeconds, secondsSize } from "./labels.js";
import { paintMark, paintRacer, paintStars, paintTitle } from "./marks.js";
import { createAtlas, paintTiles } from "./tiles.js";

/**
 * @import { Run } from "../engine/runs.js"
 * @import { Surface } from "../games/game.js"
 * @import { Palette } from "../lib/palette.js"
 * @import { Canvas } from "../model/state.js"
 * @import { View } from "./geometry.js"
 * @import { Atlas } from "./tiles.js"
 * @typedef {{ palette: Palette, isCalm: boolean, showsSymbols: boolean, preview?: Run, cursor?: number | null }} Style
 */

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
  const steps = Math.max(...views.map(({ pane }) => pane.run?.ends.length ?? 0));
  for (const view of views) {
    const { box } = view;
    context.save();
    context.beginPath();
    context.rect(box.x, box.y, box.width, box.height);
    context.clip();
    paintPane(surfaceOf(context, canvas, view, style), canvas, view, style, steps);
    context.restore();
    paintTitle({ context, palette: style.palette }, view, canvas);
  }
}

/** @type {(context: CanvasRenderingContext2D, canvas: Canvas, view: View, style: Style) => Surface} */
function surfaceOf(context, { ratio }, { box, layout, scale, left, top }, { palette, isCalm, showsSymbols }) {
  const seen = {
    left: (box.x - left) / scale,
    top: (box.y - top) / scale,
    right: (box.x + box.width - left) / scale,
    bottom: (box.y + box.height - top) / scale,
  };
  return { context, palette, layout, seen, isCalm, showsSymbols, pixel: ratio / scale };
}

/** @type {(surface: Surface, canvas: Canvas, view: View, style: Style & { atlas: Atlas }, steps: number) => void} */
function paintPane(surface, { ratio, em }, view, { atlas, preview, cursor }, steps) {
  const { context, palette } = surface;
  const { pane, scale, left, top } = view;
  const { board, run, time } = pane;
  const game = gameOf(board);
  /** @type {<Result>(paint: () => Result) => Result} */
  function inCells(paint) {
    context.save();
    context.transform(scale, 0, 0, scale, left, top);
    const result = paint();
    context.restore();
    return result;
  }
  const size = secondsSize(view, ratio);
  const hasRulersOnTop = view.corner.y > view.box.y;

  inCells(() => {
    paintTiles(surface, view, { atlas, preview, showsNumbers: size > 0 });
    game.paintTrack?.(surface, board.cols);
  });
  if (!hasRulersOnTop) paintRulers(surface, view);
  if (view.history) {
    const shown = preview
      ? { run: preview, time: preview.length, steps: preview.ends.length }
      : { run, time, steps };
    const chart = inCells(() => paintHistory(surface, view, shown));
    paintClock(surface, view, chart, shown.run);
  } else if (preview) {
    inCells(() => game.paintPreview?.(surface, preview));
  }
  const showing = {
    time,
    hidesNext: !!pane.hidesNext,
    hidesTrails: !!pane.hidesTrails,
    isOverHeat: !!pane.heat,
    hasNumbers: size > 0,
    isRacer: !!pane.racer,
  };
  if (run) inCells(() => game.paintRun(surface, run, showing));
  inCells(() => pane.overlay?.(surface, pane));
  paintSeconds(surface, view, size);

  if (scale < STAR_FITS_FROM * ratio) paintStars(surface, view, em);
  for (const mark of pane.marks) paintMark(surface, view, em, { ...mark, colour: palette[mark.colour] });
  if (preview) {
    paintMark(surface, view, em, {
      cell: preview.start,
      colour: palette.preview,
      label: `${grouped(preview.length)} s`,
    });
  }
  if (typeof cursor === "number" && cursor !== preview?.start) {
    paintMark(surface, view, em, { cell: cursor, colour: palette.text });
  }
  paintRacer(surface, view, em);
  if (hasRulersOnTop) paintRulers(surface, view);
}
