// The view as a PNG, and the run as a GIF.

import { Gif } from "#wasm";
import { nextTask } from "../lib/time.js";
import { sceneOf } from "../model/scene.js";
import { FITTED } from "./camera.js";
import { stillPainter } from "./still.js";

/** @import { State } from "../model/state.js" */

const PNG_SIDE = 1920;
const GIF_SIDE = 720;
/** In hundredths of a second, as GIFs count. A game that would last longer is sped up. */
const LONGEST_GIF = 1200;
const SMOOTH_DELAY = 5;
const JUMPY_DELAY = 10;
const FIRST_DELAY = 80;
const LAST_DELAY = 200;
const PALETTE_SAMPLES = 7;
/** Prime, so that the sampled pixels do not line up with the cells. */
const SAMPLE_STRIDE = 17;
/** Each report redraws the page's panels, so there are only so many. */
const PROGRESS_STEPS = 10;

/** @param {State} shown */
export function makePng(shown) {
  const { canvas } = stillPainter(shown, PNG_SIDE)(shown.time, false);
  // Chromium leaves `toBlob` until the page is idle, which can take it seconds to notice.
  const [, base64] = canvas.toDataURL().split(",");
  return Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
}

/** @param {{ length: number, pace: number }} clock */
function timingOf({ length, pace }) {
  const natural = (100 * length) / pace;
  const duration = Math.min(natural, LONGEST_GIF);
  // A piece that passes more than a cell in each frame has no motion that more frames could smooth.
  const delay = length > duration / SMOOTH_DELAY ? JUMPY_DELAY : SMOOTH_DELAY;
  return { delay, frames: Math.ceil(duration / delay), isCalm: natural > duration || delay === JUMPY_DELAY };
}

/**
 * @param {State} shown
 * @param {(done: number) => boolean} goesOn Is told the part that is done, and may cancel.
 */
export async function makeGif(shown, goesOn) {
  const { clock } = sceneOf(shown);
  const { delay, frames, isCalm } = timingOf(clock);
  // Following a piece that jumps would show a different stretch of board in each frame, and take megabytes.
  const view = shown.follows && delay === JUMPY_DELAY ? FITTED : {};
  const paint = stillPainter({ ...shown, ...view }, GIF_SIDE);
  /** @param {number} part Of the whole game. */
  function frameAt(part) {
    // Nobody could read ten sentences a second, and each would stretch its frame down to the caption.
    const hasCaption = delay === SMOOTH_DELAY || part === 1;
    const context = paint(part * clock.length, isCalm, hasCaption);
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
    const shownFor = frame === frames ? LAST_DELAY : frame ? delay : FIRST_DELAY;
    gif.add(new Uint8Array(frameAt(frame / frames).data.buffer), shownFor);
    await nextTask();
    if (!goesOn(Math.floor((PROGRESS_STEPS * frame) / frames) / PROGRESS_STEPS)) return void gif.free();
  }
  return /** @type {Uint8Array<ArrayBuffer>} */ (gif.finish());
}
