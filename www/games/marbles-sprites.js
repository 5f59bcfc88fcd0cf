// A marble and its cell, as flat as the ships.

import { fillCircle, outline, paintAt, paintSymbol } from "./shapes.js";

/** @import { Surface, Tile } from "./game.js" */

export const RADIUS = 0.36;
/** Half the height of the track that the marbles lie on. */
export const TRACK = 0.46;
/** In CSS pixels a cell. */
const DETAIL_FROM = 14;

/**
 * A marble around the origin.
 * @param {Surface} surface
 * @param {string} symbol
 */
export function paintMarble(surface, symbol) {
  const { context, palette, pixel, showsSymbols } = surface;
  const isWhite = symbol === "W";
  const [body, crescent] = isWhite
    ? [palette.white, palette.whiteShade]
    : [palette.black, palette.blackShade];
  const radius = showsSymbols ? 0.43 : RADIUS;
  const hasCrescent = !showsSymbols && 1 / pixel >= DETAIL_FROM;
  if (hasCrescent) {
    fillCircle(context, 0, 0, radius, crescent);
    fillCircle(context, -0.035, -0.035, radius - 0.05, body);
  }
  fillCircle(context, 0, 0, radius, hasCrescent ? "transparent" : body);
  outline(
    context,
    isWhite ? palette.whiteRim : palette.blackRim,
    Math.min(Math.max(0.04, 1.25 * pixel), 0.12),
  );
  if (showsSymbols) paintSymbol(surface, symbol, 0.68, isWhite ? palette.black : palette.white);
}

/**
 * Cells join into one track, so that a row reads as a row.
 * @param {Surface} surface
 * @param {Tile} tile
 */
export function paintTile(surface, { symbol, isGone }) {
  const { context, palette, layout, pixel, showsSymbols } = surface;
  const y = layout.pitch / 2;
  context.fillStyle = palette.tray;
  context.fillRect(0, y - TRACK, 1, 2 * TRACK);
  paintAt(surface, { x: 0.5, y }, 1, (inner) => {
    if (symbol !== "-" && !isGone) return paintMarble(inner, symbol);
    if (showsSymbols) return paintSymbol(inner, "-", 0.8, palette.text);
    fillCircle(context, 0, 0, 0.1, palette.hollow);
    if (!isGone) return;
    fillCircle(context, 0, 0, RADIUS, "transparent");
    outline(context, palette.hollow, Math.max(pixel, 0.03));
  });
}

/**
 * What the cells lack of the track: its two ends, and the way from each line to the next.
 * @param {Surface} surface
 * @param {number} cells
 */
export function paintTrack({ context, palette, layout, pixel, seen }, cells) {
  const { across, lines, pitch } = layout;
  context.beginPath();
  const end = Math.min(lines - 1, seen.bottom / pitch);
  for (let line = Math.max(0, Math.floor(seen.top / pitch) - 1); line < end; line++) {
    const y = (line + 0.5) * pitch;
    const radius = pitch / 4;
    context.moveTo(across, y);
    context.arc(across + 0.05, y + radius, radius, -Math.PI / 2, Math.PI / 2);
    context.arc(-0.05, y + 3 * radius, radius, -Math.PI / 2, Math.PI / 2, true);
    context.lineTo(0, y + pitch);
  }
  outline(context, palette.hollow, Math.max(0.09, pixel));
  const lip = 0.16;
  context.beginPath();
  context.roundRect(-lip, pitch / 2 - TRACK, lip + pixel, 2 * TRACK, [lip, 0, 0, lip]);
  const [x, y] = [((cells - 1) % across) + 1 - pixel, (lines - 0.5) * pitch - TRACK];
  context.roundRect(x, y, lip + pixel, 2 * TRACK, [0, lip, lip, 0]);
  context.fillStyle = palette.tray;
  context.fill();
}
