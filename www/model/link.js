// Between a state and the fragment of a link. docs/boards-and-links.md defines both forms.

import { packLink, readBoard, starts, unpackLink } from "#wasm";
import { factsOf } from "../engine/facts.js";
import { gameOf, games } from "../games/game.js";
import { rounded } from "../lib/numbers.js";
import { askedStep, questionOf } from "./scenes/predict.js";
import { TOOLS } from "./state.js";

/** @import { Board, State } from "./state.js" */

const VIEW_KEYS = [
  "start",
  "t",
  "tool",
  "race",
  "sweep",
  "ask",
  "mistake",
  "printed",
  "edit",
  "zoom",
  "follow",
];
const OPTION_KEYS = ["embed", "autoplay", "loop"];

/** A whole line that is a link to this page, or only its fragment. */
export const LINK_LINE = /^(?:[a-z]+:[^\s#]*)?#(?=v=\d|game=|board=)\S*$/;

/** The fragment, with its `#`, that restores a state. A guess is left out, so a question opens unspoiled. @param {State} state */
export function linkOf(state) {
  const { board, tool, pins, camera } = state;
  const place = (/** @type {number} */ cell) => `${Math.floor(cell / board.cols)}.${cell % board.cols}`;
  const ask = tool === "predict" && questionOf(state);
  const asked = ask === "next" ? askedStep(state) : undefined;
  const start = ask ? asked?.run.start : state.start;
  const view = {
    start: typeof start === "number" && place(start),
    t: ask ? asked?.begin : rounded(state.time),
    tool: tool !== "explain" && tool,
    race: pins?.length && pins.map(place).join("_"),
    sweep: +state.sweeps,
    ask,
    mistake: state.mistake.replaceAll(" ", "-"),
    printed: tool === "mistakes" && state.printed,
    edit: +state.isEditing,
    zoom: camera && [camera.x, camera.y, camera.scale].map(rounded).join("_"),
    follow: +state.follows,
  };
  const pairs = Object.entries(view).flatMap(([key, value]) => (value ? [[key, `${value}`]] : []));
  return `#${packLink(board, `${new URLSearchParams(pairs)}`)}`;
}

/** The text of a hand-written link's board, if it is one. @param {string} link */
export const boardTextOf = (link) => new URLSearchParams(fragmentOf(link)).get("board");

/**
 * Throws an Error that says what is wrong with a link.
 * @param {string} link A whole address, or its fragment.
 * @returns {{ board: Board, view: Partial<State>, embed: State["embed"] }}
 */
export function readLink(link) {
  const fragment = fragmentOf(link);
  const handWritten = new URLSearchParams(fragment);
  if (handWritten.has("v") || !(handWritten.has("game") || handWritten.has("board"))) {
    const { board, view, options } = unpackLink(fragment);
    return {
      board,
      view: readView(board, new URLSearchParams(view)),
      embed: readEmbed(new URLSearchParams(options)),
    };
  }
  // An `&` that was not percent-encoded would otherwise cut the board short unnoticed.
  const keys = [...handWritten.keys()];
  const stray = keys.find(
    (key, index) =>
      keys.indexOf(key) < index || !["game", "board", ...VIEW_KEYS, ...OPTION_KEYS].includes(key),
  );
  if (stray !== undefined)
    throw new Error(`This link has a stray part, “${stray.slice(0, 20)}”. Percent-encode the board.`);
  const game = (handWritten.get("game") ?? "ships").toLowerCase();
  factsOf(game);
  const { board, claim = "" } = readBoard(
    handWritten.get("board") ?? games[game].examples[games[game].firstShown],
  );
  return { board, view: { ...readView(board, handWritten), claim }, embed: readEmbed(handWritten) };
}

/** @param {string} link */
const fragmentOf = (link) => link.slice(link.indexOf("#") + 1);

/** @param {URLSearchParams} options */
const readEmbed = (options) =>
  options.has("embed")
    ? { autoplay: options.get("autoplay") === "1", loop: options.get("loop") === "1" }
    : null;

/**
 * @param {Board} board
 * @param {URLSearchParams} view
 * @returns {Partial<State>}
 */
function readView(board, view) {
  /**
   * @template Value
   * @param {string} key
   * @param {(text: string) => Value | undefined} read Gives `undefined` for a text that does not fit.
   */
  function optional(key, read) {
    const text = view.get(key);
    const value = text === null ? null : read(text);
    if (value === undefined) throw new Error(`This link's “${key}” does not fit its board.`);
    return value;
  }
  /** @param {string} text */
  function readStart(text) {
    const [, row, col] = /^(\d+)[.,](\d+)$/.exec(text)?.map(Number) ?? [];
    const cell = row * board.cols + col;
    return col < board.cols && starts(board).includes(cell) ? cell : undefined;
  }
  const { choosesStart, mistakes } = factsOf(board.game);
  const tool = optional("tool", (text) => TOOLS.find((known) => known === text)) ?? "explain";
  const time = optional("t", (text) => (Number.isFinite(+text) && +text >= 0 ? +text : undefined)) ?? 0;
  const pins = optional("race", (text) => {
    const cells = text.split("_").map(readStart);
    return cells.length <= 2 && cells.every((cell) => cell !== undefined) ? cells : undefined;
  });
  const mistake = optional("mistake", (text) =>
    mistakes.find(({ name }) => name === text.replaceAll("-", " ")),
  );
  const comparesStarts = tool === "starts" && choosesStart;
  return {
    tool,
    start: optional("start", readStart),
    time: tool === "predict" ? 0 : time,
    askedAt: time,
    pins: comparesStarts ? pins : null,
    sweeps: comparesStarts && view.get("sweep") === "1",
    question: optional("ask", (text) => gameOf(board).questions.find((known) => known === text)) ?? "",
    mistake: (tool === "mistakes" && mistake?.name) || "",
    printed: view.get("printed") ?? "",
    isEditing: view.get("edit") === "1",
    follows: view.get("follow") === "1",
    camera: optional("zoom", (text) => {
      const [x, y, scale] = text.split("_").map(Number);
      return Number.isFinite(x + y + scale) && scale > 0 ? { x, y, scale } : undefined;
    }),
  };
}
