// From a state to what is shown, and the choice of tool.

import { factsOf } from "../engine/facts.js";
import { mistakesScene } from "./scenes/mistakes.js";
import { plainScene } from "./scenes/parts.js";
import { predictScene } from "./scenes/predict.js";
import { startsScene } from "./scenes/starts.js";
import { FROM_THE_TOP, NO_TOOL_AT_WORK, REWOUND, state, update } from "./state.js";

/**
 * @import { State, Tool } from "./state.js"
 * @typedef {import("./scenes/predict.js").PredictScene} Scene
 */

/** @type {Record<Tool, (state: State) => Scene>} */
const SCENES = { explain: plainScene, starts: startsScene, predict: predictScene, mistakes: mistakesScene };

/** Use it at once: its runs may be freed by the next frame. @param {State} shown */
export const sceneOf = (shown) => SCENES[shown.tool](shown);

/**
 * Does what a click on a cell does in the open tool.
 * @param {number} cell
 */
export function pick(cell, pane = 0) {
  const change = sceneOf(state).pick(cell, pane);
  if (change) update(change);
}

/** A game that is on the board goes on. A tool's own show ends with the tool. @param {Tool} tool */
export function openTool(tool) {
  if (tool === state.tool) return;
  const { pins, sweeps, mistake, time } = state;
  const keepsPlaying = !pins && !sweeps && !mistake && ![tool, state.tool].includes("predict");
  update({ ...NO_TOOL_AT_WORK, tool, askedAt: time, ...(!keepsPlaying && REWOUND) });
}

/**
 * Plays the game from one start, whatever the open tool was showing.
 * @param {number} start
 */
export function playFrom(start) {
  const tool = state.tool === "predict" ? "explain" : state.tool;
  const chosen = factsOf(state.board.game).choosesStart ? start : null;
  update({ ...NO_TOOL_AT_WORK, tool, start: chosen, ...FROM_THE_TOP });
}

/** The best start. If that is the one on show and others tie with it, the next of them. */
export function bestStartToPlay() {
  const { board, solution, start } = state;
  const best = factsOf(board.game).choosesStart ? solution?.best : solution?.starts;
  return best?.[(best.indexOf(start ?? -1) + 1) % best.length];
}

export function playBest() {
  const best = bestStartToPlay();
  if (best !== undefined && !sceneOf(state).hidesAnswer) playFrom(best);
}
