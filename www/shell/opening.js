// Opens whatever comes in: a board's text, a link or a lesson.

import { readBoard } from "#wasm";
import { editBoard, openBoard } from "../model/boards.js";
import { boardTextOf, followLink, readLink } from "../model/link.js";
import { noticed, orRefusal, refused } from "../model/state.js";
import { andThen } from "../model/store.js";
import { openTool } from "../model/tool.js";
import { isForChecking, takeForChecking, takePath, takePrinted } from "../tools/mistakes/actions.js";
import { mistakes } from "../tools/mistakes/index.js";
import { presentOpened } from "./lessons/presenting.js";
import { recognise } from "./links/recognise.js";

/** @import { PageAction, PageState } from "./state.js" */

/** A refused text is kept for mending, unless it is so long that showing it would freeze the page. */
const LONGEST_DRAFT = 300_000;
/** A pause in typing ends a step of undo. */
const TYPING_PAUSE_MS = 1200;

/** @type {(error: unknown, text: string | null) => Partial<PageState>} */
const refusedText = (error, text) => ({
  ...refused(error),
  ...(text !== null && text.length <= LONGEST_DRAFT && { draft: text }),
});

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
    return refusedText(error, boardTextOf(text));
  }
}

/** @type {PageAction<[text: string, gesture?: object]>} With a gesture, the text is being typed, and stays as it is. */
function readText(state, text, gesture) {
  try {
    const { board, claim = "", printed } = readBoard(text);
    const change = gesture ? { ...editBoard(state, board, gesture), draft: text } : openBoard(state, board);
    if (!printed) return { ...change, claim };
    // A failing test's report goes straight to its diagnosis.
    return andThen(state, { ...change, claim, tool: mistakes }, (next) => takePrinted(next, printed));
  } catch (error) {
    return refusedText(error, text);
  }
}

/** @type {PageAction<[text: string, now: number]>} */
export function typeBoard(state, text, now) {
  const gesture = now - state.typing.at > TYPING_PAUSE_MS ? {} : state.typing.gesture;
  return { ...readText(state, text, gesture), typing: { at: now, gesture } };
}

/** @type {PageAction<[text: string]>} A program and its output lead to the Check tab. In that tab, so do lines of numbers. */
function openForChecking(state, text) {
  const isPath = state.tool === mistakes && !state.isEditing && /^[\d\s,()-]+$/.test(text) && /\d/.test(text);
  if (!isPath && !isForChecking(text)) return undefined;
  const change = { ...openTool(state, mistakes.id), isEditing: false, draft: null, refusal: "" };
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
