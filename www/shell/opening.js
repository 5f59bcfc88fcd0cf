// Opens whatever comes in: a board's text, a link or a lesson.

import { readBoards } from "#wasm";
import { editBoard } from "../model/boards.js";
import { boardTextOf, followLink, readLink } from "../model/link.js";
import { noticed, orRefusal, refused } from "../model/state.js";
import { andThen } from "../model/store.js";
import { openTool, ownOf } from "../model/tool.js";
import { isForChecking, takeForChecking, takePath } from "../tools/mistakes/actions.js";
import { mistakes } from "../tools/mistakes/index.js";
import { showsSteps } from "../tools/mistakes/state.js";
import { presentOpened } from "./lessons/presenting.js";
import { recognise } from "./links/recognise.js";
import { readText, refuseText } from "./reading.js";

/** @import { PageAction, PageState } from "./state.js" */

/** @type {PageAction} A board without a ship opens, but has no answer, and the page says why. */
const pointOutNoStart = ({ solution, refusal }) =>
  refusal || solution.starts.length
    ? undefined
    : refused("There is no ship on this board, so it has no answer yet.");

/** @type {PageAction<[link: string, isAddress?: boolean]>} Only the address can make the page a bare embed, which has no way back. */
export function openLink(state, text, isAddress = false) {
  try {
    const link = readLink(text, state.tools);
    const embed = isAddress ? link.embed : null;
    /** @type {Partial<PageState>} */
    const change = {
      ...followLink(state, link),
      isEmbed: embed !== null,
      awaitsAutoplay: embed?.autoplay ?? false,
      loops: embed?.loop ?? false,
    };
    // An embed has no editor, and older embed codes may ask for one.
    if (embed) Object.assign(change, { isEditing: false, presentation: null });
    return boardTextOf(text) === null || link.view.isEditing
      ? change
      : andThen(state, change, pointOutNoStart);
  } catch (error) {
    return refuseText(state, error, boardTextOf(text));
  }
}

/** @param {string} text */
function holdsBoard(text) {
  try {
    return readBoards(text).length > 0;
  } catch {
    return false;
  }
}

/**
 * Whether a text is what a student's own main printed, while the steps wait for the harness's output.
 * @type {(own: import("../tools/mistakes/state.js").Check, text: string, isNumbers: boolean) => boolean}
 */
function isStrayOutput(own, text, isNumbers) {
  if (!showsSteps(own)) return false;
  // Several numbers are a path, and one alone is an answer.
  return isNumbers ? /^\d+$/.test(text.trim()) : own.fitted !== null && !holdsBoard(text);
}

/** @type {PageAction<[text: string]>} A program and its output lead to the Check tab. In that tab, so do lines of numbers. */
function openForChecking(state, text) {
  const own = state.tool === mistakes && !state.isEditing ? ownOf(state) : null;
  const isNumbers = own && /^[\d\s,()-]+$/.test(text) && /\d/.test(text);
  const isStray = own && isStrayOutput(own, text, isNumbers);
  const isPath = isNumbers && !isStray;
  if (!isPath && !isStray && !isForChecking(text)) return undefined;
  // Putting the same board back sets a refused text aside, where Undo finds it.
  const aside = state.fault ? editBoard(state, state.board) : { draft: null, refusal: "" };
  const change = { ...andThen(state, aside, (next) => openTool(next, mistakes.id)), isEditing: false };
  return andThen(state, change, (next) => (isPath ? takePath : takeForChecking)(next, text));
}

/** @type {PageAction<[text: string, isFile?: boolean]>} */
export const openText = (state, text, isFile = false) =>
  orRefusal(() => {
    const { slides, link, remark } = recognise(text, isFile);
    if (slides) return presentOpened(state, slides);
    if (link) return { ...(remark && noticed(remark)), ...openLink(state, link) };
    return openForChecking(state, text) ?? andThen(state, readText(state, text), pointOutNoStart);
  });
