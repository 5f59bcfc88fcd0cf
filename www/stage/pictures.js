// The view as a PNG, and the run as a GIF.

import { Gif } from "#wasm";
import { nextTask } from "../lib/time.js";
import { sceneOf } from "../model/scene.js";
import { createPainter } from "./frame.js";
import { arrange } from "./geometry.js";
import { setType } from "./labels.js";
import { newContext } from "./tiles.js";

/** @import { State } from "../model/state.js" */

const PNG_WIDTH = 1920;
const GIF_WIDTH = 720;
/** In hundredths of a second, as GIFs count. */
const FRAME_DELAY = 5;
const FIRST_DELAY = 80;
const LAST_DELAY = 200;
/** A game that would need more frames is sped up. */
const MOST_FRAMES = 240;
const PALETTE_SAMPLES = 7;
/** Prime, so that the sampled pixels do not line up with the cells. */
const SAMPLE_STRIDE = 17;
/** In ems. */
const CAPTION_HEIGHT = 2.6;
/** A cautious guess, which leaves a long caption some margin. */
const LETTERS_TO_AN_EM = 1.8;

/**
 * Makes a painter for a view of the stage's shape, with the caption under it.
 * @param {State} shown
 * @param {number} longestSide
 */
function painterOf(shown, longestSide) {
  const size = shown.canvas;
  const zoom = longestSide / Math.max(size.width, size.height);
  const [width, height] = [Math.round(size.width * zoom), Math.round(size.height * zoom)];
  const canvas = { width, height, ratio: size.ratio * zoom, em: size.em * zoom };
  const strip = Math.round(CAPTION_HEIGHT * canvas.em);
  const context = newContext(width, height + strip, { alpha: false, willReadFrequently: true });
  const colours = /** @type {import("../lib/palette.js").Palette} */ (shown.palette);
  const paint = createPainter(context);
  /**
   * @param {number} time
   * @param {boolean} isCalm
   */
  return (time, isCalm) => {
    const scene = sceneOf({ ...shown, time, isEditing: false });
    paint(canvas, arrange(scene.panes, canvas, shown.camera, shown.follows), {
      palette: colours,
      isCalm,
      showsSymbols: shown.showsSymbols,
    });
    context.fillStyle = colours.board;
    context.fillRect(0, height, width, strip);
    const fitting = (LETTERS_TO_AN_EM * width) / scene.caption.length;
    setType({ context, palette: colours }, Math.min(canvas.em, fitting), colours.text, 400);
    // Before anything has happened, the caption only tells where to click.
    if (time > 0 || scene.hidesAnswer)
      context.fillText(scene.caption, width / 2, height + strip / 2, width - canvas.em);
    return context;
  };
}

/**
 * @param {State} shown
 * @returns {Promise<Blob | null>}
 */
export function makePng(shown) {
  const { canvas } = painterOf(shown, PNG_WIDTH)(shown.time, false);
  return new Promise((resolve) => canvas.toBlob(resolve));
}

/**
 * @param {State} shown
 * @param {(done: number) => boolean} goesOn Is told the part that is done, and may cancel.
 */
export async function makeGif(shown, goesOn) {
  const { length, pace } = sceneOf(shown).clock;
  const frames = Math.min(Math.ceil((100 * length) / pace / FRAME_DELAY), MOST_FRAMES);
  const paint = painterOf(shown, GIF_WIDTH);
  /** @param {number} part Of the whole game. */
  function frameAt(part) {
    const context = paint(part * length, frames === MOST_FRAMES);
    return context.getImageData(0, 0, context.canvas.width, context.canvas.height);
  }

  /** @type {number[]} */
  const sample = [];
  let [width, height] = [0, 0];
  for (let index = 0; index < PALETTE_SAMPLES; index++) {
    const image = frameAt(index / (PALETTE_SAMPLES - 1));
    const pixels = new Uint32Array(image.data.buffer);
    ({ width, height } = image);
    for (let at = 0; at < pixels.length; at += SAMPLE_STRIDE) sample.push(pixels[at]);
    await nextTask();
    if (!goesOn(0)) return undefined;
  }
  const gif = new Gif(width, height, new Uint8Array(Uint32Array.from(sample).buffer));
  for (let frame = 0; frame <= frames; frame++) {
    const delay = frame === frames ? LAST_DELAY : frame ? FRAME_DELAY : FIRST_DELAY;
    gif.add(new Uint8Array(frameAt(frame / frames).data.buffer), delay);
    await nextTask();
    if (!goesOn(frame / frames)) return void gif.free();
  }
  return /** @type {Uint8Array<ArrayBuffer>} */ (gif.finish());
}
