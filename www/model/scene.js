// From a state to what is shown.

import { memo } from "../lib/memo.js";
import { REWOUND } from "./state.js";

/**
 * @import { Run } from "../engine/runs.js"
 * @import { Action, Change, Grid, State } from "./state.js"
 */

/**
 * One picture of the board.
 * @typedef {object} Pane
 * @property {Grid} board
 * @property {Run} [run]
 * @property {number} time
 * @property {string} [title]
 * @property {"A" | "B"} [racer] Gives the pane and its ship that racer's badge.
 * @property {ArrayLike<number> & Iterable<number>} best
 * @property {{ durations: Uint32Array, longest: number, end: number }} [heat] For the cells before `end`.
 * @property {{ cell: number, label: string, colour: "good" | "wrong" | "preview" | "racerA" }[]} marks
 * @property {boolean} [hidesNext] Whether to leave out what hints at the next step, or distracts from it.
 * @property {boolean} [hidesTrails] Whether to leave the board clear for an overlay.
 * @property {(surface: import("../games/game.js").Surface, pane: Pane) => void} [overlay] A tool's own layer, in cells.
 */

/**
 * @typedef {object} Clock
 * @property {number} length
 * @property {Uint32Array} ends The time at which each step ends.
 * @property {number} [stop] Where playing pauses by itself.
 * @property {number} [heldAt] What it reads while a question holds the game still.
 * @property {string} unit
 * @property {string} stepName
 * @property {number} pace Ticks a second at which it is easy to follow.
 * @property {boolean} [isHectic] Whether much happens in each tick, so that bursts would flash at any speed.
 * @property {boolean} [isSecret] Whether its length would give the answer away.
 */

/**
 * All that a viewer shows of a state. It depends on nothing else, so every moment can be reached directly.
 * @typedef {object} Scene
 * @property {Pane[]} panes
 * @property {Clock} clock
 * @property {string} caption
 * @property {string} [headline] A question that is asked in place of the puzzle's own.
 * @property {(cell: number, pane: number) => Change | undefined} pick What a click on a cell changes.
 * @property {Run} [chosen] The game from the user's own start, which the answer is compared with.
 * @property {boolean} [isFreePlay] Whether any start may be tried: pointing previews it, and Play picks the best.
 * @property {boolean} [hidesAnswer]
 * @property {{ isRight: boolean, text: string }} [verdict]
 * @property {Change} [reveal] Shows what is being asked, as a presenter's clicker does.
 * @property {Change} [retract] Asks it again.
 */

/** @type {(scene: Scene) => Scene} */
const withoutAnswer = (scene) => ({
  ...scene,
  panes: scene.panes.map((pane) => ({ ...pane, best: [], heat: undefined })),
  clock: { ...scene.clock, isSecret: true },
  isFreePlay: false,
  hidesAnswer: true,
  // Where there is a game, playing it is what reveals the answer.
  reveal: scene.clock.length ? undefined : { hidesAnswer: false },
});

/** @type {(state: State) => Scene} */
export const sceneOf = memo((state) => {
  const scene = state.tool.scene(state, state.toolStates[state.tool.id]);
  const end = scene.clock.stop || scene.clock.length;
  const hasPlayed = end > 0 && state.time >= end;
  return state.hidesAnswer && !scene.hidesAnswer && !hasPlayed ? withoutAnswer(scene) : scene;
});

/** @type {Action} A game that has played to its end is rewound, since that is what reveals the answer. */
export function hideAnswer(state) {
  const isHidden = sceneOf({ ...state, hidesAnswer: true }).hidesAnswer;
  return { hidesAnswer: true, ...(!isHidden && REWOUND) };
}

/** @type {Action<[cell: number, pane?: number]>} Does what a click on a cell does in the open tool. */
export const pick = (state, cell, pane = 0) => sceneOf(state).pick(cell, pane);
