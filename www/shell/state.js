// What the full page knows, beyond what any viewer does.

import { initialState } from "../model/state.js";
import { TOOLS } from "../tools/index.js";
import { NO_LESSONS } from "./lessons/shelf.js";

/**
 * @typedef {import("./lessons/file.js").Slide} Slide
 * @typedef {ReturnType<typeof initialPageState>} PageState
 * @typedef {import("../model/store.js").Store<PageState>} PageStore
 */

/**
 * @template {unknown[]} [Args=[]]
 * @typedef {(state: PageState, ...args: Args) => Partial<PageState> | undefined} PageAction
 */

/**
 * @typedef {object} Presentation
 * @property {Slide[]} slides With none, the board is presented as it is.
 * @property {number} index
 * @property {string} before The link of the view to go back to after a lesson.
 */

export const initialPageState = () => ({
  ...initialState(TOOLS),
  /** Whether the page is only a board and a player, in someone's iframe. */
  isEmbed: false,
  presentation: /** @type {Presentation | null} */ (null),
  /** The lesson that was last left, and the link of what it then showed. */
  leftLesson: /** @type {(Presentation & { view: string }) | null} */ (null),
  dialog: /** @type {"" | "share" | "present" | "help" | "worksheet"} */ (""),
  isDropTarget: false,
  usesLetterKeys: true,

  /** The editor's fields as typed. A size that is `null` is the board's own. */
  recipe: {
    rows: /** @type {string | null} */ (null),
    cols: /** @type {string | null} */ (null),
    density: "60",
    seed: "1",
  },
  /** The boards of the latest text that had several, and that text, unless it is too long to keep. */
  listed: /** @type {import("#wasm").Reading[]} */ ([]),
  listedText: "",
  /** When the text box was last typed in, and the gesture that its changes are undone as. */
  typing: { at: -Infinity, gesture: {} },
  /** The height that the board had before a one-row shape was made. */
  rowsBefore: 1,
  /** The challenge's targets: the longest possible board of each size that has been searched. */
  longestBoards: /** @type {Record<string, import("./challenge.js").Longest>} */ ({}),
  /** The user's own best on sizes that are too large to search, latest last. */
  records: /** @type {import("./challenge.js").OwnBest[]} */ ([]),

  sharing: { autoplay: false, loop: false, form: /** @type {"rows" | "topcoder" | "json"} */ ("rows") },
  /** The fields as typed. */
  worksheet: { boards: "4", variants: "1", seed: "1", isKey: false },
  isPrinting: false,
  /** The GIF that is being made. Each has its own id. */
  gif: /** @type {{ id: symbol, done: number } | null} */ (null),

  lessons: NO_LESSONS,
  areLessonsStored: true,
  /** What was removed or discarded in this tab, latest last. */
  removals: /** @type {import("./lessons/shelf.js").Removal[]} */ ([]),
  newCaption: "",
});

/** @param {PageState} state */
export const modeOf = ({ isEmbed, presentation }) => (isEmbed ? "embed" : presentation ? "present" : "page");
