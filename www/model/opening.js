// Opens whatever comes in: a board's text, a link, a lesson, or a file with one of them.

import { checkFileSize, readBoard, starts } from "#wasm";
import { readText } from "../lib/files.js";
import { changeBoard } from "./boards.js";
import { isLesson, readLesson } from "./lesson-file.js";
import { replaceLesson } from "./lessons.js";
import { boardTextOf, LINK_LINE, readLink } from "./link.js";
import { startShow } from "./show.js";
import { refuse, state, update } from "./state.js";

/** A refused text is kept for mending, unless it is so long that showing it would freeze the page. */
const LONGEST_DRAFT = 300_000;

/**
 * @param {unknown} error
 * @param {string | null} text
 */
function refuseText(error, text) {
  if (text !== null && text.length <= LONGEST_DRAFT) update({ draft: text });
  refuse(error);
}

/** A board without a ship opens, but has no answer, and the page says why. */
function pointOutNoStart() {
  if (starts(state.board).length === 0) refuse("There is no ship on this board, so it has no answer yet.");
}

/**
 * @param {string} link
 * @param {boolean} isAddress Only the page's own address can make it a bare embed, which has no way back.
 */
export function openLink(link, isAddress) {
  try {
    const { board, view, embed } = readLink(link);
    changeBoard(board, { ...view, embed: isAddress ? embed : null });
    if (boardTextOf(link) !== null && !view.isEditing) pointOutNoStart();
  } catch (error) {
    refuseText(error, boardTextOf(link));
  }
}

/**
 * Reads the text box as it is typed in.
 * @param {string} text
 * @param {object} [gesture]
 */
export function typeBoard(text, gesture) {
  try {
    const { board, claim = "", printed } = readBoard(text);
    // A failing test's report goes straight to its diagnosis.
    /** @type {Partial<typeof state>} */
    const diagnosis = printed ? { printed, tool: "mistakes" } : {};
    changeBoard(board, { claim, draft: gesture ? text : null, ...diagnosis }, gesture);
  } catch (error) {
    refuseText(error, text);
  }
}

/** @param {string} text */
export function openText(text) {
  if (LINK_LINE.test(text.trim())) return openLink(text.trim(), false);
  if (!isLesson(text)) {
    typeBoard(text);
    return state.refusal || pointOutNoStart();
  }
  try {
    checkFileSize(text.length);
    const slides = readLesson(text);
    replaceLesson(slides);
    startShow(slides);
  } catch (error) {
    refuse(error);
  }
}

/** @param {ArrayLike<File>} files */
export async function openFiles(files) {
  try {
    if (files.length > 1) throw new Error("Open one file at a time.");
    checkFileSize(files[0].size);
    const text = await readText(files[0]);
    if (text.includes("\0"))
      throw new Error(`“${files[0].name}” is not a text file. Save it as text or CSV.`);
    openText(text);
  } catch (error) {
    refuse(error);
  }
}
