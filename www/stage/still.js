// A view with its caption under it, painted off screen for a picture file.

import { sceneOf } from "../model/scene.js";
import { createPainter } from "./frame.js";
import { arrange } from "./geometry.js";
import { setType } from "./labels.js";
import { newContext } from "./tiles.js";

/** @import { Canvas, State } from "../model/state.js" */

/** A fitted view is laid out at this size on every device, so a phone saves what a laptop does. With its caption it is 3 by 2. */
const STANDARD = { width: 960, height: 568, ratio: 1, em: 20 };
/** In ems. */
const LINE_HEIGHT = 1.3;
const CAPTION_MARGIN = 0.5;
const LONG_CAPTION = 70;

/**
 * Breaks a text into lines no wider than `width`, in the context's font.
 * @type {(context: CanvasRenderingContext2D, text: string, width: number) => string[]}
 */
function wrapped(context, text, width) {
  /** @type {string[]} */
  const lines = [];
  for (const word of text.split(" ")) {
    const longer = lines.length > 0 && `${lines.at(-1)} ${word}`;
    if (longer && context.measureText(longer).width <= width) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}

/**
 * Fills the strip under the view. A caption that is too long for it gets smaller type.
 * @type {(surface: Parameters<typeof setType>[0], canvas: Canvas, caption: string) => void}
 */
function paintCaption(surface, { width, height, em }, caption) {
  const { context, palette } = surface;
  const strip = context.canvas.height - height;
  const room = width - 4 * CAPTION_MARGIN * em;
  context.fillStyle = palette.board;
  context.fillRect(0, height, width, strip);
  for (let size = em; ; size *= 0.9) {
    setType(surface, size, palette.text, 400);
    const lines = wrapped(context, caption, room);
    const pitch = LINE_HEIGHT * size;
    if (lines.length * pitch > strip - CAPTION_MARGIN * em) continue;
    const first = height + (strip - (lines.length - 1) * pitch) / 2;
    for (const [index, line] of lines.entries())
      context.fillText(line, width / 2, first + index * pitch, room);
    return;
  }
}

/**
 * Makes a function that paints `shown` at any time, always on the same canvas.
 * @param {State} shown
 * @param {number} longestSide In pixels.
 */
export function stillPainter(shown, longestSide) {
  // A zoomed view keeps the stage's shape, so that the picture shows the same cells.
  const stage = shown.camera ? shown.canvas : STANDARD;
  const lines = Math.ceil((LONG_CAPTION * stage.em) / stage.width);
  const fullHeight = stage.height + (lines * LINE_HEIGHT + 2 * CAPTION_MARGIN) * stage.em;
  const zoom = longestSide / Math.max(stage.width, fullHeight);
  const [width, height] = [Math.round(stage.width * zoom), Math.round(stage.height * zoom)];
  const canvas = { width, height, ratio: stage.ratio * zoom, em: stage.em * zoom };
  const context = newContext(width, Math.round(fullHeight * zoom), {
    alpha: false,
    willReadFrequently: true,
  });
  const palette = /** @type {import("../lib/palette.js").Palette} */ (shown.palette);
  const paint = createPainter(context);
  /**
   * @param {number} time
   * @param {boolean} isCalm
   */
  return (time, isCalm, hasCaption = true) => {
    const scene = sceneOf({ ...shown, time, isEditing: false });
    const views = arrange(scene.panes, canvas, shown.camera, shown.follows);
    paint(canvas, views, { palette, isCalm, showsSymbols: shown.showsSymbols });
    // Before anything has happened, the caption only tells where to click.
    paintCaption(
      { context, palette },
      canvas,
      hasCaption && (time > 0 || scene.hidesAnswer) ? scene.caption : "",
    );
    return context;
  };
}
