// The painter's pictures in colours for paper, whatever the screen's theme is.

import { memo } from "../../lib/memo.js";
import { readPalette, wearPalette } from "../../lib/palette.js";
import { newContext } from "../../stage/tiles.js";

/** In pixels. A cell is printed a centimetre wide, so this is about 600 to the inch. */
const TILE_SIDE = 240;
const TILE_SIDE_IN_CSS_PIXELS = 40;

/** @param {"light" | "ink"} theme */
export function paletteOnPaper(theme) {
  const probe = document.body.appendChild(
    Object.assign(document.createElement("i"), { className: "on-paper" }),
  );
  probe.dataset.theme = theme;
  wearPalette(probe);
  const palette = readPalette(probe);
  probe.remove();
  return palette;
}

/** Each symbol's tile in black and white, as an image address. Hundreds of boards then cost five pictures. */
export const tilesOf = memo((/** @type {import("../../games/game.js").GameStyle} */ style) => {
  const palette = paletteOnPaper("ink");
  const tiles = Object.keys(style.pieceNames).map((symbol) => {
    const context = newContext(TILE_SIDE, TILE_SIDE);
    context.scale(TILE_SIDE, TILE_SIDE);
    context.lineJoin = "round";
    const surface = {
      context,
      palette,
      layout: { across: 1, lines: 1, pitch: 1, margin: 0 },
      seen: { left: 0, top: 0, right: 1, bottom: 1 },
      pixel: 1 / TILE_SIDE_IN_CSS_PIXELS,
      isCalm: true,
      showsSymbols: false,
    };
    style.paintTile(surface, {
      symbol,
      ground: palette.tile,
      weight: 1,
      isGone: false,
      isBest: false,
      hasNumber: false,
    });
    return [symbol, context.canvas.toDataURL()];
  });
  return /** @type {Record<string, string>} */ (Object.fromEntries(tiles));
});
