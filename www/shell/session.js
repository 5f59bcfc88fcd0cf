// Carries over a reload what the address does not hold: the undo history, typed text, a guess, a presentation.

import { packLink, unpackLink } from "#wasm";
import { recall, remember } from "../lib/storage.js";
import { isSameBoard } from "../model/boards.js";
import { followLink, linkOf, readLink } from "../model/link.js";
import { andThen } from "../model/store.js";
import { ownOf, withOwn } from "../model/tool.js";
import { builtInLink, openAddress } from "./address.js";
import { LESSON } from "./lessons/presenting.js";
import { listedIn } from "./reading.js";

/**
 * @import { Step } from "../model/state.js"
 * @import { PageAction, PageState, PageStore } from "./state.js"
 */

/** For each of undo and redo. Browsers give a tab's storage some five million characters. */
const MOST_PACKED_CHARACTERS = 1_000_000;

/** Packs the last of `steps`, as many as fit. A step without a text is just its link. @param {Step[]} steps */
function packLatest(steps) {
  const packed = [];
  let characters = 0;
  for (const { board, draft, fault } of steps.toReversed()) {
    const link = packLink(board, "");
    characters += link.length + (draft?.length ?? 0);
    if (characters > MOST_PACKED_CHARACTERS) break;
    packed.unshift(fault ? { link, draft, fault } : link);
  }
  return packed;
}

/** @type {(packed: ReturnType<typeof packLatest>[number]) => Step} */
function unpackStep(packed) {
  const { link, ...text } = typeof packed === "string" ? { link: packed } : packed;
  return { board: unpackLink(link).board, ...text };
}

/** @param {PageState} state */
function sessionOf(state) {
  const { past, future, draft, refusal, claim, time, presentation, records, tool } = state;
  return {
    address: location.href,
    opens: builtInLink(),
    // The address is written with a delay, so the link may be newer.
    link: linkOf(state),
    past: packLatest(past),
    future: packLatest(future),
    rest: { leftLesson: state.leftLesson, draft, refusal, claim, time, presentation, records },
    gesture: state.gesture === LESSON ? LESSON : null,
    text: { fault: state.fault, account: state.account, listedText: state.listedText },
    own: Object.fromEntries((tool.survivesReload ?? []).map((field) => [field, ownOf(state)[field]])),
    kept: tool.keep?.(state),
  };
}

/** @type {PageAction<[saved: ReturnType<typeof sessionOf>, isReload: boolean]>} */
function resume(state, saved, isReload) {
  const [past, future] = [saved.past, saved.future].map((steps) => steps.map(unpackStep));
  const link = readLink(saved.link, state.tools);
  if (isReload && (saved.opens ?? builtInLink()) === builtInLink()) {
    /** @type {Partial<PageState>} */
    const change = {
      ...followLink(state, link),
      ...saved.rest,
      ...saved.text,
      past,
      future,
      gesture: saved.gesture ?? null,
      boardsOpened: state.boardsOpened,
    };
    return andThen(state, { ...change, listed: listedIn(change.listedText) }, (next) =>
      andThen(next, withOwn(next, saved.own), (last) => saved.kept && last.tool.resume?.(last, saved.kept)),
    );
  }
  // A saved copy that was overwritten opens on its new view, though the address still holds the old one.
  return andThen(state, isReload ? openAddress(state, "") : {}, ({ board }) => ({
    past: isSameBoard(link.board, board) ? past : [...past, { board: link.board }],
  }));
}

/** @param {PageStore} store */
export function keepSession(store) {
  const save = () => store.state.isEmbed || remember("sessionStorage", "session", sessionOf(store.state));
  addEventListener("pagehide", save);
  document.addEventListener("visibilitychange", () => document.hidden && save());
  const saved = recall("sessionStorage", "session");
  if (!saved || store.state.isEmbed) return;
  const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  const returns = arrival?.type === "back_forward" && saved.address === location.href;
  try {
    // Only a reload keeps a guess: a question that is come back to is asked anew.
    const { tool, time } = store.state;
    const kept = returns && tool.isQuestion ? { ...saved, own: {}, rest: { ...saved.rest, time } } : saved;
    store.dispatch(resume, kept, returns || arrival?.type === "reload");
  } catch {
    // A newer release wrote it. The address still holds the view.
  }
}

/** Keeps the theme and the choice of keys in this browser. @param {PageStore} store */
export function keepSettings({ dispatch, watch }) {
  const isDark = recall("localStorage", "dark");
  dispatch({
    theme: isDark === null ? "auto" : isDark ? "dark" : "light",
    usesLetterKeys: recall("localStorage", "letters") ?? true,
  });
  watch(({ theme, usesLetterKeys }, before) => {
    if (theme !== before.theme) remember("localStorage", "dark", theme === "auto" ? null : theme === "dark");
    if (usesLetterKeys !== before.usesLetterKeys) remember("localStorage", "letters", usesLetterKeys);
  });
}
