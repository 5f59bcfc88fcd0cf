// Between a state and the fragment of a link. docs/boards-and-links.md defines both forms.

import { packLink, readBoard, unpackLink } from "#wasm";
import { games } from "../games/game.js";
import { clamp, rounded } from "../lib/numbers.js";
import { openBoard, positionOf, startNamed } from "./boards.js";
import { example } from "./examples.js";
import { keyReader, pairsOf, refuseStrayKeys } from "./link-keys.js";
import { SPEEDS } from "./player.js";
import { sceneOf } from "./scene.js";
import { andThen } from "./store.js";
import { ownOf, withOwn } from "./tool.js";

/**
 * @import { Action, Change, Grid, State } from "./state.js"
 * @import { Tool } from "./tool.js"
 * @typedef {Record<string, string | number | boolean | null | undefined>} LinkValues What is falsy is left out.
 * @typedef {{ board: Grid, time: number } & ReturnType<typeof keyReader>} LinkReader
 * @typedef {{ autoplay: boolean, loop: boolean }} Embed
 * @typedef {{ board: Grid, view: Change & { tool: Tool }, own: object, embed: Embed | null }} Link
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

/** Far past any game and any board, and still written without an exponent. */
const LARGEST_NUMBER = 1e12;
/** Longer than any board's row. Only a program's pasted result can be longer still. */
const LONGEST_VALUE = 20_000;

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
  return `${new URLSearchParams(pairs.map(([key, value]) => [key, value === true ? "1" : `${value}`.slice(0, LONGEST_VALUE)]))}`;
}

/** The fragment, with its `#`, that restores a state. @param {State} state */
export const linkOf = (state) => `#${packLink(state.board, viewKeysOf(state))}`;

/** @param {string} link */
const fragmentOf = (link) => link.slice(link.indexOf("#") + 1);

/** The text of a hand-written link's board, if it is one. @param {string} link */
export const boardTextOf = (link) => pairsOf(fragmentOf(link)).get("board");

/**
 * Throws an Error that says what is wrong with a link.
 * @param {string} link A whole address, or its fragment.
 * @param {Tool[]} tools
 * @returns {Link}
 */
export function readLink(link, tools) {
  const fragment = fragmentOf(link);
  const written = pairsOf(fragment);
  if (["v", "cells", "check"].some((key) => written.has(key))) {
    const { board, view, options } = unpackLink(fragment);
    // What a person has added after the check comes first, and so overrules what is packed.
    return readView(board, pairsOf(`${options}&${view}&tool=${tools[0].id}`), tools);
  }
  if (!written.has("game") && !written.has("board")) {
    throw new Error("This link names no game and no board. It may be cut short, or meant for another page.");
  }
  refuseStrayKeys(written, [...KEYS, ...tools.flatMap((tool) => tool.linkKeys ?? []), ...OPTION_KEYS]);
  const game = keyReader(written).oneOf("game", Object.keys(games)) ?? "ships";
  const text = written.get("board");
  const { board, claim = "" } = text === null ? { board: example(game) } : readBoard(text);
  const { view, ...rest } = readView(board, written, tools);
  return { ...rest, view: { ...view, claim } };
}

/** @param {string} text */
function readNumber(text) {
  const number = text.trim() ? Number(text) : Number.NaN;
  return Number.isNaN(number) ? undefined : rounded(clamp(number, -LARGEST_NUMBER, LARGEST_NUMBER));
}

/** @param {string} text */
function readTime(text) {
  const time = readNumber(text || "0");
  return time !== undefined && time >= 0 ? time : undefined;
}

/** @param {string} text */
function readZoom(text) {
  const [x, y, scale, ...more] = text.split("_").map(readNumber);
  if (x === undefined || y === undefined || scale === undefined || scale < 0 || more.length) return undefined;
  // Zooming out stops where the board fits.
  return scale > 0 ? { x, y, scale } : null;
}

/** @type {(keys: URLSearchParams, tools: Tool[]) => Tool} The first that reads the most of them, as another would drop some. */
function toolForKeys(keys, tools) {
  const counts = tools.map(({ linkKeys = [] }) => linkKeys.filter((key) => keys.has(key)).length);
  return tools[counts.indexOf(Math.max(...counts))];
}

/** @type {(board: Grid, keys: URLSearchParams, tools: Tool[]) => Link} */
function readView(board, keys, tools) {
  const reader = keyReader(keys);
  const { optional, oneOf, isOn } = reader;
  const time = optional("t", readTime, "a number of seconds, from 0 up") ?? 0;
  const ids = tools.map(({ id }) => id);
  const id = oneOf("tool", ids);
  const named = id ? tools[ids.indexOf(id)] : toolForKeys(keys, tools);
  const tool = (named.isOffered?.(board) ?? true) ? named : tools[0];
  const ofTool = tool.readLink?.({ board, time, ...reader });
  const view = {
    tool,
    time,
    start: optional(
      "start",
      (text) => startNamed(board, text),
      "the row and column at which a game starts on this board, counted from 0",
    ),
    isEditing: isOn("edit"),
    camera: optional("zoom", readZoom, "x, y and a scale, as in 2.5_3_40"),
    ...Object.fromEntries(Object.entries(SWITCHES).map(([key, field]) => [field, isOn(key)])),
    speed:
      oneOf(
        "speed",
        SPEEDS.map(([value]) => value),
      ) ?? "auto",
    ...ofTool?.view,
  };
  const embed = isOn("embed") ? { autoplay: isOn("autoplay"), loop: isOn("loop") } : null;
  return { board, view, own: ofTool?.own ?? {}, embed };
}

/** @type {Action} A link's time may lie past the end of its game. */
function withinClock(state) {
  const { length } = sceneOf(state).clock;
  // A game that waits for a solver or a survey has no length yet.
  return length > 0 && state.time > length ? { time: length } : undefined;
}

/** @type {(state: State, link: Link, gesture?: unknown) => Change} */
export const followLink = (state, { board, view, own }, gesture) =>
  andThen(state, { ...openBoard(state, board, gesture), ...view }, (next) =>
    andThen(next, withOwn(next, own), withinClock),
  );
