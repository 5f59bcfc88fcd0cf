// An element's state, and what its attributes set in it.

import { plainScene } from "../model/plain-scene.js";
import { SPEEDS } from "../model/player.js";
import { initialState } from "../model/state.js";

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
