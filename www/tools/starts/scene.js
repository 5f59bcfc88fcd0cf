// What Starts shows: the heat map, unless a sweep or a race is on.

import { heatOf, plainScene } from "../../model/plain-scene.js";
import { pinningScene, raceScene } from "./race.js";
import { sweepScene } from "./sweep.js";

/** @type {import("../../model/tool.js").Tool<import("./index.js").Starts>["scene"]} */
export function startsScene(state, { pins, sweeps }) {
  if (pins) return pins.length === 2 ? raceScene(state, pins) : pinningScene(state, pins);
  if (sweeps && state.solution.answer) return sweepScene(state);
  const scene = plainScene(state);
  return sweeps ? scene : { ...scene, panes: [{ ...scene.panes[0], heat: heatOf(state) }] };
}
