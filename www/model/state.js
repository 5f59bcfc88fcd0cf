// The page's one state object, and the one way to change it.

/**
 * @typedef {import("#wasm").Board} Board
 * @typedef {"explain" | "starts" | "predict" | "mistakes"} Tool
 * @typedef {{ x: number, y: number, scale: number }} Camera The centre in cells, and CSS pixels a cell.
 */

/**
 * How the clock is moving: to its next stop at the chosen speed, or else briskly `to` a time.
 * @typedef {{ to?: number }} Motion
 */

/**
 * What is going on on a board. A new board resets all of it.
 * @typedef {object} Activity
 * @property {number | null} start The chosen ship's cell.
 * @property {number} time
 * @property {Motion | null} motion
 * @property {number[] | null} pins The starts of a race, while they are chosen and once they are.
 * @property {boolean} sweeps Whether every start is being tried.
 * @property {number} askedAt The time in the game at which "which ship is next" is asked.
 * @property {number | null} guess A cell, or one of the special guesses in scenes/predict.js.
 * @property {string} mistake
 * @property {string} printed What a student's program gave.
 * @property {number | null} hover
 * @property {string} claim The answer that came with the board.
 * @property {string | null} draft The text box's content, where it is not the board's own rows.
 * @property {string} refusal
 */

/**
 * @typedef {object} Rest
 * @property {Board} board
 * @property {Board[]} past
 * @property {Board[]} future
 * @property {import("../engine/solver.js").Solution | null} solution Of this board, always.
 * @property {boolean} isSolveStopped
 * @property {Tool} tool
 * @property {import("./scenes/predict.js").Question | ""} question Empty for the game's first.
 * @property {boolean} isEditing
 * @property {string} brush A symbol, or empty to draw along the drag.
 * @property {number | null} cursor
 * @property {Camera | null} camera `null` fits the board.
 * @property {boolean} follows
 * @property {string} speed
 * @property {Show | null} show
 * @property {{ autoplay: boolean, loop: boolean } | null} embed
 * @property {string} notice
 */

/**
 * @typedef {object} Show
 * @property {import("./lesson-file.js").Slide[]} slides With none, the board is presented as it is.
 * @property {number} index
 * @property {string} before The link of the view to go back to after a lesson.
 */

/** @typedef {Activity & Rest} State */

/** Stops the clock at the beginning. */
export const REWOUND = { time: 0, motion: null };

/** Ends whatever a tool was doing. */
export const NO_TOOL_AT_WORK = { pins: null, sweeps: false, guess: null, mistake: "" };

/** Takes every game and every tool's show off the board. */
export const IDLE = { ...NO_TOOL_AT_WORK, ...REWOUND, start: null };

/** @type {Activity} */
export const AT_REST = {
  ...IDLE,
  askedAt: 0,
  printed: "",
  hover: null,
  claim: "",
  draft: null,
  refusal: "",
};

/** @type {Tool[]} */
export const TOOLS = ["explain", "starts", "predict", "mistakes"];

/** Starts the clock from the beginning. */
export const FROM_THE_TOP = { time: 0, motion: {} };

/** Stands in until the first board is opened. */
export const NO_BOARD = { game: "ships", rows: 0, cols: 0, cells: new Uint8Array() };

/** @type {Readonly<State>} */
export let state = {
  ...AT_REST,
  board: NO_BOARD,
  past: [],
  future: [],
  solution: null,
  isSolveStopped: false,
  tool: "explain",
  question: "",
  isEditing: false,
  brush: "",
  cursor: null,
  camera: null,
  follows: false,
  speed: "auto",
  show: null,
  embed: null,
  notice: "",
};

/**
 * The parts of a state that a link keeps, for telling cheaply whether any of them changed.
 * @param {State} shown
 */
export function viewOf({ board, start, time, tool, camera, follows, isEditing, ...rest }) {
  const ofTools = [rest.pins, rest.sweeps, rest.question, rest.askedAt, rest.mistake, rest.printed];
  return [board, start, time, tool, camera, follows, isEditing, ...ofTools];
}

/** @type {((before: State) => void)[]} */
const watchers = [];

/** @param {Partial<State>} change */
export function update(change) {
  const before = state;
  state = { ...state, ...change };
  if (state.solution?.board !== state.board) state = { ...state, solution: null, isSolveStopped: false };
  for (const watcher of watchers) watcher(before);
}

/** Calls `watcher` after every update. @param {(before: State) => void} watcher */
export function watch(watcher) {
  watchers.push(watcher);
}

/** Shows why something was refused. @param {unknown} error */
export function refuse(error) {
  update({ refusal: error instanceof Error ? error.message : String(error) });
}
