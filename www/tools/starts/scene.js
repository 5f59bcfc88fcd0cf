// What Starts shows: the heat map, unless a sweep, a race or a view of the cost is on.

import { heatOf, plainScene } from "../../model/plain-scene.js";
import { linksScene } from "./links.js";
import { pinningScene, raceScene } from "./race.js";
import { sweepScene } from "./sweep.js";

/** @type {import("../../model/tool.js").Tool<import("./index.js").Starts>["scene"]} */
export function startsScene(state, { pins, sweeps, cost }) {
  if (pins) return pins.length === 2 ? raceScene(state, pins) : pinningScene(state, pins);
  if (sweeps) return sweepScene(state);
  if (cost === "links") return linksScene(state);
  const scene = plainScene(state);
  return cost ? scene : { ...scene, panes: [{ ...scene.panes[0], heat: heatOf(state) }] };
}
