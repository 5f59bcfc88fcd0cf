// All that one viewer knows. What it shows is a function of this alone.

import { solutionOf } from "#wasm";

/**
 * @typedef {import("#wasm").Grid} Grid
 * @typedef {{ x: number, y: number, scale: number }} Camera The centre in cells, and CSS pixels a cell.
 * @typedef {{ board: Grid, draft?: string, fault?: string }} Step Of the undo history. A refused text is part of it.
 * @typedef {Partial<State>} Change
 * @typedef {import("./store.js").Store<State>} Store
 */

/**
 * @template {unknown[]} [Args=[]]
 * @typedef {(state: State, ...args: Args) => Change | undefined} Action
 */

/**
 * How the clock is moving: to its next stop at the chosen speed, unless a field says otherwise.
 * @typedef {object} Motion
 * @property {number} [to] The time that a single step glides to.
 * @property {number} [rate] Of that glide, in ticks a second.
 * @property {number} [rest] The seconds until a loop begins again.
 */

/**
 * @typedef {object} Canvas In device pixels.
 * @property {number} width
 * @property {number} height
 * @property {number} ratio Device pixels to a CSS pixel.
 * @property {number} em The size of ordinary text.
 */

/** Stops the clock at the beginning. */
export const REWOUND = { time: 0, motion: null };

/** Starts the clock from the beginning. */
export const FROM_THE_TOP = { time: 0, motion: {} };

/** What a new board resets. */
export const AT_REST = {
  /** The chosen ship's cell. */
  start: /** @type {number | null} */ (null),
  time: 0,
  motion: /** @type {Motion | null} */ (null),
  hover: /** @type {number | null} */ (null),
  /** The answer that came with the board. */
  claim: "",
  /** The text box's content, where it is not the board's own rows. */
  draft: /** @type {string | null} */ (null),
  /** Why the draft is no board, if it is none. Unlike the refusal, this cannot be dismissed. */
  fault: "",
  refusal: "",
  /** What was taken and left of the text that the board came from. */
  account: "",
};

/** Stands in until a board has been opened. An example could pass for a board that was refused. */
export const NO_BOARD = {
  game: "ships",
  rows: 5,
  cols: 6,
  cells: new Uint8Array(30).fill(".".charCodeAt(0)),
};

/** @param {import("./tool.js").Tool[]} tools The first is open. */
export const initialState = (tools) => ({
  ...AT_REST,
  board: /** @type {Grid} */ (NO_BOARD),
  /** Of this board, always. It may be incomplete. */
  solution: solutionOf(NO_BOARD),
  isSolvePaused: false,
  past: /** @type {Step[]} */ ([]),
  future: /** @type {Step[]} */ ([]),
  /** Changes of board in a row with the same gesture are undone together. */
  gesture: /** @type {unknown} */ (null),
  /** How many boards were opened, as opposed to edited. */
  boardsOpened: 0,

  tools,
  tool: tools[0],
  /** Each tool's own state, by its id. */
  toolStates: Object.fromEntries(tools.map(({ id, initial }) => [id, initial])),

  speed: "auto",
  loops: false,
  /** Whether to play as soon as there is a game to play and someone to see it. */
  awaitsAutoplay: false,
  hidesAnswer: false,
  hidesCode: false,
  showsSymbols: false,

  isEditing: false,
  /** A symbol, or empty to draw along the drag. */
  brush: "",
  cursor: /** @type {number | null} */ (null),
  /** `null` fits the board. */
  camera: /** @type {Camera | null} */ (null),
  follows: false,

  /** A passing message. It is an object, so that the same words can be said twice. */
  notice: /** @type {{ text: string } | null} */ (null),
  /** A text that the clipboard would not take. */
  uncopied: "",

  theme: /** @type {"light" | "dark" | "auto"} */ ("auto"),
  prefersDark: false,
  reducesMotion: false,
  isOnScreen: false,
  canvas: /** @type {Canvas} */ ({ width: 1, height: 1, ratio: 1, em: 16 }),
  palette: /** @type {import("../lib/palette.js").Palette | null} */ (null),
});

/** @typedef {ReturnType<typeof initialState>} State */

/** @param {State} state */
export const themeOf = ({ theme, prefersDark }) =>
  theme === "auto" ? (prefersDark ? "dark" : "light") : theme;

/** @param {string} text */
export const noticed = (text) => ({ notice: { text } });

/** @param {unknown} error */
export const refused = (error) => ({ refusal: error instanceof Error ? error.message : String(error) });

/**
 * The change that `make` gives, or the reason why the engine refused it.
 * @template Made
 * @param {() => Made} make
 */
export function orRefusal(make) {
  try {
    return make();
  } catch (error) {
    return refused(error);
  }
}
