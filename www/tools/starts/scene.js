// What Starts shows: the heat map, unless a game, a sweep, a race or a view of the cost is on.

import { heatOf, plainScene } from "../../model/plain-scene.js";
import { linksScene } from "./links.js";
import { pinningScene, raceScene } from "./race.js";
import { sweepScene } from "./sweep.js";

/** A larger board, seen whole, has no numbers that a game could cross. */
const MOST_CELLS_NUMBERED = 2500;

/** @type {import("../../model/tool.js").Tool<import("./index.js").Starts>["scene"]} */
export function startsScene(state, { pins, sweeps, cost }) {
  if (pins) return pins.length === 2 ? raceScene(state, pins) : pinningScene(state, pins);
  if (sweeps) return sweepScene(state);
  // The editor takes the place of the cost's panel, and promises a heat map.
  const costShown = state.isEditing ? "" : cost;
  if (costShown === "links") return linksScene(state);
  const scene = plainScene(state);
  const isClose = state.camera || state.board.cells.length <= MOST_CELLS_NUMBERED;
  const givesWay = scene.chosen && state.time > 0 && isClose;
  return costShown || givesWay ? scene : { ...scene, panes: [{ ...scene.panes[0], heat: heatOf(state) }] };
}
