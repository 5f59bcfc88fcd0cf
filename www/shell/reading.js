// Opens a board's text, whether it is pasted or typed.

import { readBoards } from "#wasm";
import { editBoard, isSameBoard, keepRefused, openBoard } from "../model/boards.js";
import { refused } from "../model/state.js";
import { andThen } from "../model/store.js";
import { takePrinted } from "../tools/mistakes/actions.js";
import { mistakes } from "../tools/mistakes/index.js";

/**
 * @import { Reading } from "#wasm"
 * @import { PageAction, PageState } from "./state.js"
 */

/** A text is kept for mending, unless it is so long that showing it would freeze the page. */
const LONGEST_KEPT = 300_000;
/** A pause in typing ends a step of undo. */
const TYPING_PAUSE_MS = 1200;

/** @type {PageAction<[error: unknown, text: string | null, gesture?: object]>} */
export function refuseText(state, error, text, gesture) {
  const { refusal } = refused(error);
  return text === null || text.length > LONGEST_KEPT
    ? { refusal }
    : keepRefused(state, text, refusal, gesture);
}

/** @type {(state: PageState, reading: Reading, change: Partial<PageState>) => Partial<PageState>} */
function withStatedResults(state, { claim = "", printed, account }, change) {
  if (!printed) return { ...change, claim, account };
  // A failing test's report goes straight to its diagnosis.
  return andThen(state, { ...change, claim, account, tool: mistakes }, (next) => takePrinted(next, printed));
}

/** @type {PageAction<[text: string, gesture?: object]>} With a gesture, the text is being typed, and stays as it is. */
export function readText(state, text, gesture) {
  try {
    const readings = readBoards(text);
    const [first] = readings;
    const change = gesture
      ? { ...editBoard(state, first.board, gesture), draft: text }
      : openBoard(state, first.board);
    const list = { listed: readings, listedText: text.length > LONGEST_KEPT ? "" : text };
    return {
      ...withStatedResults(state, first, change),
      ...(readings.length > 1 ? list : { listed: [], listedText: "" }),
    };
  } catch (error) {
    return refuseText(state, error, text, gesture);
  }
}

/** @type {PageAction<[text: string, now: number]>} */
export function typeBoard(state, text, now) {
  const gesture = now - state.typing.at > TYPING_PAUSE_MS ? {} : state.typing.gesture;
  return { ...readText(state, text, gesture), typing: { at: now, gesture } };
}

/** The boards of a text that was listed before a reload. */
export const listedIn = (text = "") => (text ? readBoards(text) : []);

/** @type {(state: PageState) => number} Which of the listed boards is on view, or -1. */
export const listedIndexOf = ({ listed, board }) => listed.findIndex((one) => isSameBoard(one.board, board));

/** @type {PageAction<[index: number]>} */
export const openListed = (state, index) =>
  withStatedResults(state, state.listed[index], openBoard(state, state.listed[index].board));
