// What a page asks of an element, and how that changes its state.

import { readBoard } from "#wasm";
import { hasChoiceOfStart } from "../engine/facts.js";
import { editBoard, startNamed } from "../model/boards.js";
import { isPlaying, pause, play, seek } from "../model/player.js";
import { NO_BOARD, REWOUND } from "../model/state.js";
import { andThen } from "../model/store.js";

/** @import { ElementAction, ElementState } from "./state.js" */

/**
 * What a page has asked for and the store has not yet been told. Waiting until the end of the page's
 * script lets it set a board and a start in either order, also before the engine has loaded.
 * @typedef {object} Wishes
 * @property {Partial<ElementState>} [settings]
 * @property {string | null} [board]
 * @property {string | null} [start]
 * @property {number} [time]
 * @property {boolean} [plays]
 */

/** The first example of ships. The element has no room for the others. */
const USUAL_BOARD = "vv.^>>\n.^.<>.\n>>.^>v\n.^v>..\n^^...<";

/** @param {string} message */
const failed = (message) => ({ refusal: message, failure: { message } });

/** @type {ElementAction<[text: string | null]>} */
function setBoard(state, text) {
  const forgotten = { past: [], future: [], wantedTime: null };
  try {
    const { board, claim = "" } = readBoard(text ?? USUAL_BOARD);
    const change = { ...editBoard(state, board), ...forgotten, claim, refusedBoard: null };
    if ((change.solution ?? state.solution).starts.length || state.isEditable) return change;
    throw new Error("There is no ship on this board. It needs at least one of < > ^ v");
  } catch (error) {
    const { message } = /** @type {Error} */ (error);
    return { ...editBoard(state, NO_BOARD), ...forgotten, ...failed(message), refusedBoard: text };
  }
}

/** @type {ElementAction<[place: string | null]>} */
function setStart({ board, refusedBoard }, place) {
  if (refusedBoard !== null || !hasChoiceOfStart(board)) return undefined;
  const start = place ? startNamed(board, place) : null;
  if (start !== undefined) return { start, ...REWOUND, refusal: "" };
  return failed(`The start “${place?.slice(0, 20)}” is not the row and column of a ship on this board.`);
}

/** @type {ElementAction<[]>} A time, or playing, needs a start. With none chosen, it waits for the best. */
export function grantLateWishes(state) {
  const { board, solution, wantedTime, wantsToPlay } = state;
  const needsStart = state.start === null && hasChoiceOfStart(board) && Boolean(wantedTime || wantsToPlay);
  if ((wantedTime === null && !wantsToPlay) || (needsStart && !solution.isDone)) return undefined;
  const start = needsStart ? (solution.best[0] ?? null) : state.start;
  const timed = andThen(state, { start }, (next) =>
    wantedTime === null ? undefined : seek(next, wantedTime),
  );
  const played = andThen(state, timed, (next) => (wantsToPlay && !isPlaying(next) ? play(next) : undefined));
  return { ...played, wantedTime: null, wantsToPlay: false };
}

/**
 * All the wishes as one change, so that the page is told only of where they end.
 * @type {ElementAction<[wishes: Wishes, usual: { start: string | null, autoplays: boolean }]>} The `usual` comes with each new board.
 */
export function grant(state, { settings, board, start, time, plays }, usual) {
  const isNewBoard = board !== undefined;
  /** @type {((state: ElementState) => Partial<ElementState> | undefined | false)[]} */
  const steps = [
    () => settings,
    (next) => isNewBoard && { ...setBoard(next, board), awaitsAutoplay: usual.autoplays },
    (next) =>
      isNewBoard && startNamed(next.board, usual.start ?? "") !== undefined && setStart(next, usual.start),
    (next) => start !== undefined && setStart(next, start),
    () => time !== undefined && { wantedTime: time },
    (next) => plays === false && { ...pause(next), wantsToPlay: false, awaitsAutoplay: false },
    () => plays === true && { wantsToPlay: true },
    grantLateWishes,
  ];
  return steps.reduce((change, step) => andThen(state, change, (next) => step(next) || undefined), {});
}
