// Draws the cells that can be seen: one by one when they are few, and as a mosaic when they are many.

import { drawMosaic } from "#wasm";
import { factsOf } from "../engine/facts.js";
import { gameOf } from "../games/game.js";
import { isAlike, memo } from "../lib/memo.js";
import { HEAT, heatStep, inkOnHeat } from "../lib/palette.js";
import { visibleRange } from "./geometry.js";

/**
 * @import { Run } from "../engine/runs.js"
 * @import { Surface, Tile } from "../games/game.js"
 * @import { Pane } from "../model/scene.js"
 * @import { View } from "./geometry.js"
 */

/** A cell's *look* is a number: its symbol, plus these flags, plus its shade. */
const SYMBOL = 0x7f;
const GONE = 0x80;
const BEST = 0x100;
const SHADE = 0x200;
/** Shades: plain is 0, then the previewed chain, a start whose heat is not known yet, and the steps of heat. */
const CHAIN = 1;
const UNTRIED = 2;
const FIRST_HEAT = 3;
const LOOKS = SHADE * (FIRST_HEAT + HEAT.length);
/** The look of the cells that the last line of a wrapped row lacks. */
const NO_CELL = 0;

const MOST_DRAWN_SINGLY = 160;
/** In device pixels. Smaller tiles are quicker to copy than to draw, however few they are. */
const SMALLEST_DRAWN_SINGLY = 32;
/** A byte names a tile, so the atlas starts afresh well before it holds 256. */
const MOST_KEPT_TILES = 160;
const NEVER = 2 ** 32 - 1;

const bestFlags = memo((/** @type {Pane["best"]} */ best) => {
  const flags = new Uint8Array(best.length && best[best.length - 1] + 1);
  for (const cell of best) flags[cell] = 1;
  return flags;
});

/**
 * The looks of the cells in `range`, line by line.
 * @param {View} view
 * @param {ReturnType<typeof visibleRange>} range
 * @param {Run | undefined} preview
 */
function looksOf({ pane, layout }, { firstCol, endCol, firstLine, endLine }, preview) {
  const { board, run, time, heat } = pane;
  const { cells } = board;
  const looks = new Uint16Array((endCol - firstCol) * (endLine - firstLine));
  const [best, departures, chain] = [bestFlags(pane.best), run?.departures, preview?.departures];
  const empty = factsOf(board).symbols.charCodeAt(0);
  for (let line = firstLine, index = 0; line < endLine; line++) {
    const end = Math.min(line * layout.across + endCol, cells.length);
    for (let cell = line * layout.across + firstCol; cell < end; cell++, index++) {
      let look = cells[cell];
      if (look !== empty) {
        if (departures !== undefined && departures[cell] <= time) look += GONE;
        if (cell < best.length && best[cell]) look += BEST;
        if (heat !== undefined) {
          const seconds = cell < heat.end ? heat.durations[cell] : 0;
          look += SHADE * (seconds > 0 ? FIRST_HEAT + heatStep(seconds, heat.longest) : UNTRIED);
        } else if (chain !== undefined && chain[cell] !== NEVER) look += SHADE * CHAIN;
      }
      looks[index] = look;
    }
  }
  return looks;
}

/**
 * @param {number} look
 * @param {Surface} surface
 * @param {boolean} showsNumbers
 * @returns {Tile}
 */
function tileOf(look, { palette }, showsNumbers) {
  const shade = Math.floor(look / SHADE);
  const isHot = shade >= FIRST_HEAT;
  return {
    symbol: String.fromCharCode(look & SYMBOL),
    isGone: (look & GONE) > 0,
    isBest: (look & BEST) > 0,
    hasNumber: isHot && showsNumbers,
    ground: isHot ? palette.heat[shade - FIRST_HEAT] : shade === CHAIN ? palette.chain : palette.tile,
    // A short game's ship is faint, so that the long ones weigh most.
    weight: isHot ? Math.min(1, 0.3 + (shade - FIRST_HEAT) / 12) : 1,
    ink: isHot ? inkOnHeat(palette, shade - FIRST_HEAT) : shade === UNTRIED ? palette.ghost : undefined,
  };
}

/** @param {CanvasRenderingContext2DSettings} [settings] */
export function newContext(width = 1, height = 1, settings = {}) {
  const context = Object.assign(document.createElement("canvas"), { width, height }).getContext(
    "2d",
    settings,
  );
  if (!context) throw new Error("This browser has no canvas to draw on.");
  return context;
}

/** Holds the tiles that were drawn at the current size, so that each look is drawn only once. */
export const createAtlas = () => ({
  slots: new Int16Array(LOOKS),
  pixels: new Uint8Array(),
  count: 0,
  drawnFor: /** @type {unknown[]} */ ([]),
  stamp: newContext(1, 1, { willReadFrequently: true }),
  sheet: newContext(),
});

/** @typedef {ReturnType<typeof createAtlas>} Atlas */

/**
 * @param {Surface} surface Its context is set up to draw in cells.
 * @param {View} view
 * @param {{ atlas: Atlas, preview?: Run, showsNumbers: boolean }} options
 */
export function paintTiles(surface, view, { atlas, preview, showsNumbers }) {
  const { context, layout } = surface;
  const range = visibleRange(view);
  const { firstCol, firstLine } = range;
  const [cols, lines] = [range.endCol - firstCol, range.endLine - firstLine];
  const looks = looksOf(view, range, preview);
  const game = gameOf(view.pane.board);
  /**
   * @param {Surface} target
   * @param {number} look
   */
  const paint = (target, look) =>
    look !== NO_CELL && game.paintTile(target, tileOf(look, target, showsNumbers));

  if (looks.length <= MOST_DRAWN_SINGLY && view.scale >= SMALLEST_DRAWN_SINGLY && view.swell === 0) {
    for (const [index, look] of looks.entries()) {
      context.save();
      context.translate(firstCol + (index % cols), (firstLine + Math.floor(index / cols)) * layout.pitch);
      paint(surface, look);
      context.restore();
    }
    return;
  }

  const width = Math.max(1, Math.round(view.scale));
  const height = width * layout.pitch + 2 * view.swell;
  const bytes = 4 * width * height;
  const { stamp, sheet } = atlas;
  const drawnFor = [game, surface.palette, surface.pixel, surface.showsSymbols, width, height, showsNumbers];
  if (!isAlike(drawnFor, atlas.drawnFor) || atlas.count > MOST_KEPT_TILES) {
    Object.assign(atlas, { slots: atlas.slots.fill(-1), count: 0, drawnFor });
    Object.assign(stamp.canvas, { width, height });
    stamp.scale(width, height / layout.pitch);
  }
  const { slots } = atlas;
  const tiles = new Uint8Array(looks.length);
  for (let index = 0; index < looks.length; index++) {
    const look = looks[index];
    if (slots[look] < 0) {
      stamp.fillStyle = surface.palette.board;
      stamp.fillRect(0, 0, 1, layout.pitch);
      paint({ ...surface, context: stamp }, look);
      addToAtlas(atlas, look, stamp.getImageData(0, 0, width, height).data);
    }
    tiles[index] = slots[look];
  }

  const [wide, tall] = [cols * width, lines * height];
  if (sheet.canvas.width <= wide || sheet.canvas.height <= tall || sheet.canvas.width > 2 * wide) {
    Object.assign(sheet.canvas, { width: wide + width, height: tall + height });
  }
  // Scaling blends in what lies just outside, which must not be left over from another frame.
  sheet.clearRect(wide, 0, width, tall + height);
  sheet.clearRect(0, tall, wide, height);
  drawMosaic(sheet, tiles, cols, atlas.pixels.subarray(0, atlas.count * bytes), width, height);
  context.drawImage(
    sheet.canvas,
    0,
    0,
    wide,
    tall,
    firstCol,
    firstLine * layout.pitch - view.swell / view.scale,
    cols,
    lines * layout.pitch + (2 * view.swell) / view.scale,
  );
}

/**
 * @param {Atlas} atlas
 * @param {number} look
 * @param {Uint8ClampedArray} tile
 */
function addToAtlas(atlas, look, tile) {
  const offset = atlas.count * tile.length;
  if (offset + tile.length > atlas.pixels.length) {
    const larger = new Uint8Array(2 * (offset + tile.length));
    larger.set(atlas.pixels);
    atlas.pixels = larger;
  }
  atlas.pixels.set(tile, offset);
  atlas.slots[look] = atlas.count++;
}
