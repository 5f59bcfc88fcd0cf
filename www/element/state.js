// An element's state, and what its attributes and properties do to it.

import { readBoard } from "#wasm";
import { hasChoiceOfStart } from "../engine/facts.js";
import { editBoard, example, startNamed } from "../model/boards.js";
import { plainScene } from "../model/plain-scene.js";
import { SPEEDS, seek } from "../model/player.js";
import { initialState, NO_BOARD, REWOUND } from "../model/state.js";
import { andThen } from "../model/store.js";

/**
 * @typedef {ReturnType<typeof initialElementState>} ElementState
 * @typedef {import("../model/store.js").Store<ElementState>} ElementStore
 */

/**
 * @template {unknown[]} Args
 * @typedef {(state: ElementState, ...args: Args) => Partial<ElementState> | undefined} ElementAction
 */

const USUAL_PARTS = "player caption answer";

export const initialElementState = () => ({
  ...initialState([{ id: "play", title: "", initial: {}, scene: plainScene, render: () => {} }]),
  /** Which of the player, the caption, the answer and the code appear. */
  parts: USUAL_PARTS.split(" "),
  isEditable: false,
  /** The text of a board that was refused. */
  refusedBoard: /** @type {string | null} */ (null),
  /** The latest refusal. It is an object, so that the same one can be reported twice. */
  failure: /** @type {{ message: string } | null} */ (null),
  /** A time that waits for the best start to be known. */
  wantedTime: /** @type {number | null} */ (null),
  wantsToPlay: false,
});

/** @param {string} message */
const failed = (message) => ({ refusal: message, failure: { message } });

/** @type {ElementAction<[text: string | null]>} With no text, it is the first example. */
export function setBoard(state, text) {
  const forgotten = { past: [], future: [], wantedTime: null };
  try {
    const { board, claim = "" } = text === null ? { board: example("ships") } : readBoard(text);
    const change = { ...editBoard(state, board), ...forgotten, claim, refusedBoard: null };
    if ((change.solution ?? state.solution).starts.length || state.isEditable) return change;
    throw new Error("There is no ship on this board. It needs at least one of < > ^ v");
  } catch (error) {
    const { message } = /** @type {Error} */ (error);
    return { ...editBoard(state, NO_BOARD), ...forgotten, ...failed(message), refusedBoard: text };
  }
}

/** @type {ElementAction<[place: string | null]>} */
export function setStart({ board, refusedBoard }, place) {
  if (refusedBoard !== null || !hasChoiceOfStart(board)) return undefined;
  const start = place ? startNamed(board, place) : null;
  if (start !== undefined) return { start, ...REWOUND, refusal: "" };
  return failed(`The start “${place?.slice(0, 20)}” is not the row and column of a ship on this board.`);
}

/** @type {ElementAction<[time: number]>} With no start chosen, the time is one in the best start's game. */
export function setTime(state, time) {
  const { board, start, solution } = state;
  const needsStart = start === null && hasChoiceOfStart(board) && time > 0;
  if (needsStart && !solution.isDone) return { wantedTime: time };
  const change = { start: needsStart ? (solution.best[0] ?? null) : start, wantedTime: null };
  return andThen(state, change, (next) => seek(next, time));
}

/** @type {Record<string, (value: string | null) => Partial<ElementState>>} All but `board` and `start`. */
export const ATTRIBUTES = {
  theme: (value) => ({ theme: value === "light" || value === "dark" ? value : "auto" }),
  show: (value) => ({ parts: (value ?? USUAL_PARTS).toLowerCase().split(/[\s,]+/) }),
  speed: (value) => ({ speed: SPEEDS.find(([speed]) => speed === value)?.[0] ?? "auto" }),
  editable: (value) => ({ isEditable: value !== null, isEditing: value !== null }),
  "hide-answer": (value) => ({ hidesAnswer: value !== null }),
  autoplay: (value) => ({ awaitsAutoplay: value !== null }),
  loop: (value) => ({ loops: value !== null }),
};
