// Between a state and the fragment of a link. docs/boards-and-links.md defines both forms.

import { packLink, readBoard, unpackLink } from "#wasm";
import { games } from "../games/game.js";
import { rounded } from "../lib/numbers.js";
import { example, openBoard, positionOf, startNamed } from "./boards.js";
import { SPEEDS } from "./player.js";
import { andThen } from "./store.js";
import { ownOf, withOwn } from "./tool.js";

/**
 * @import { Change, Grid, State } from "./state.js"
 * @import { Tool } from "./tool.js"
 * @typedef {Record<string, string | number | boolean | null | undefined>} LinkValues What is falsy is left out.
 * @typedef {{ board: Grid, view: Change & { tool: Tool }, own: object, options: URLSearchParams }} Link
 */

/**
 * @typedef {object} LinkReader
 * @property {Grid} board
 * @property {number} time
 * @property {(key: string) => boolean} isOn
 * @property {<Value>(key: string, read: (text: string) => Value | undefined) => Value | null} optional
 *   `null` where the key is missing. It throws where `read` gives `undefined`.
 */

/** The state's switches, by their keys. */
const SWITCHES = /** @type {const} */ ({
  follow: "follows",
  hide: "hidesAnswer",
  hidecode: "hidesCode",
  symbols: "showsSymbols",
});
const KEYS = ["game", "board", "start", "t", "tool", "edit", "zoom", "speed", ...Object.keys(SWITCHES)];
const OPTION_KEYS = ["embed", "autoplay", "loop"];

/** A whole line that is a link to this page, or only its fragment. */
export const LINK_LINE = /^(?:[a-z]+:[^\s#]*)?#(?=v=\d|game=|board=)\S*$/;

/** @type {(board: Grid, cell: number) => string} */
export function placeInLink(board, cell) {
  const { row, col } = positionOf(board, cell);
  return `${row}.${col}`;
}

/** The view keys of a state's link, which are quick to work out on any board. @param {State} state */
export function viewKeysOf(state) {
  const { board, start, tool, camera, speed } = state;
  /** @type {LinkValues} */
  const values = {
    start: start !== null && placeInLink(board, start),
    t: rounded(state.time),
    tool: tool !== state.tools[0] && tool.id,
    ...tool.writeLink?.(state, ownOf(state)),
    edit: state.isEditing,
    zoom: camera && [camera.x, camera.y, camera.scale].map(rounded).join("_"),
    ...Object.fromEntries(Object.entries(SWITCHES).map(([key, field]) => [key, state[field]])),
    speed: speed !== "auto" && speed,
  };
  const pairs = Object.entries(values).filter(([, value]) => value);
  return `${new URLSearchParams(pairs.map(([key, value]) => [key, value === true ? "1" : `${value}`]))}`;
}

/** The fragment, with its `#`, that restores a state. @param {State} state */
export const linkOf = (state) => `#${packLink(state.board, viewKeysOf(state))}`;

/** @param {string} link */
const fragmentOf = (link) => link.slice(link.indexOf("#") + 1);

/** The text of a hand-written link's board, if it is one. @param {string} link */
export const boardTextOf = (link) => new URLSearchParams(fragmentOf(link)).get("board");

/**
 * Throws an Error that says what is wrong with a link.
 * @param {string} link A whole address, or its fragment.
 * @param {Tool[]} tools
 * @returns {Link}
 */
export function readLink(link, tools) {
  const fragment = fragmentOf(link);
  const written = new URLSearchParams(fragment);
  if (written.has("v") || !(written.has("game") || written.has("board"))) {
    const { board, view, options } = unpackLink(fragment);
    return { ...readView(board, new URLSearchParams(view), tools), options: new URLSearchParams(options) };
  }
  // An `&` that was not percent-encoded would otherwise cut the board short unnoticed.
  const known = [...KEYS, ...OPTION_KEYS, ...tools.flatMap((tool) => tool.linkKeys ?? [])];
  const stray = [...written.keys()].find(
    (key, index, keys) => keys.indexOf(key) < index || !known.includes(key),
  );
  if (stray !== undefined) {
    throw new Error(`This link has a stray part, “${stray.slice(0, 20)}”. Percent-encode the board.`);
  }
  const game = (written.get("game") ?? "ships").toLowerCase();
  if (!Object.hasOwn(games, game)) {
    throw new Error(`There is no such game. The games are “${Object.keys(games).join("” and “")}”.`);
  }
  const text = written.get("board");
  const { board, claim = "" } = text === null ? { board: example(game) } : readBoard(text);
  const { view, own } = readView(board, written, tools);
  return { board, view: { ...view, claim }, own, options: written };
}

/** @type {(board: Grid, keys: URLSearchParams, tools: Tool[]) => Omit<Link, "options">} */
function readView(board, keys, tools) {
  /** @type {LinkReader["optional"]} */
  function optional(key, read) {
    const text = keys.get(key);
    const value = text === null ? null : read(text);
    if (value === undefined) throw new Error(`This link's “${key}” does not fit its board.`);
    return value;
  }
  const isOn = (/** @type {string} */ key) => keys.get(key) === "1";
  const time = optional("t", (text) => (Number.isFinite(+text) && +text >= 0 ? +text : undefined)) ?? 0;
  const named = optional("tool", (text) => tools.find(({ id }) => id === text));
  const tool = named && (named.isOffered?.(board) ?? true) ? named : tools[0];
  const ofTool = tool.readLink?.({ board, time, isOn, optional });
  const view = {
    tool,
    time,
    start: optional("start", (text) => startNamed(board, text)),
    isEditing: isOn("edit"),
    camera: optional("zoom", (text) => {
      const [x, y, scale] = text.split("_").map(Number);
      return Number.isFinite(x + y + scale) && scale > 0 ? { x, y, scale } : undefined;
    }),
    ...Object.fromEntries(Object.entries(SWITCHES).map(([key, field]) => [field, isOn(key)])),
    speed: optional("speed", (text) => SPEEDS.find(([value]) => value === text)?.[0]) ?? "auto",
    ...ofTool?.view,
  };
  return { board, view, own: ofTool?.own ?? {} };
}

/** @type {(state: State, link: Link, gesture?: unknown) => Change} */
export const followLink = (state, { board, view, own }, gesture) =>
  andThen(state, { ...openBoard(state, board, gesture), ...view }, (next) => withOwn(next, own));
