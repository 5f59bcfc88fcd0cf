// Presenting, driven by a clicker's two keys.

import { isSameBoard, undo } from "../../model/boards.js";
import { followLink, linkOf, readLink } from "../../model/link.js";
import { nextStop, play, seek, step } from "../../model/player.js";
import { sceneOf } from "../../model/scene.js";
import { andThen } from "../../model/store.js";
import { faultOf } from "./file.js";
import { replaceLesson } from "./shelf.js";

/**
 * @import { PageAction, PageState, Slide } from "../state.js"
 * @typedef {{ label: string, change?: Partial<PageState> | undefined, slide?: number }} Cue
 */

/** All the slides of a lesson are one step of undo. */
export const LESSON = "lesson";

/** @param {PageState} state */
export const isInLesson = ({ presentation }) => !!presentation?.slides.length;

/** @param {PageState} state */
export const slideOf = ({ presentation }) => presentation?.slides[presentation.index];

/** @type {PageAction<[link: string]>} */
const show = (state, link) => ({ ...followLink(state, readLink(link, state.tools), LESSON), cursor: null });

/** @type {PageAction<[index: number]>} A slide whose link does not open shows its caption and the reason. */
function openSlide(state, index) {
  const { presentation } = state;
  const slide = presentation?.slides[index];
  if (!slide) return undefined;
  const fault = faultOf(slide.link);
  const shown = fault ? { caption: `${slide.caption}\n\n${fault}`, link: "" } : slide;
  return {
    ...(shown.link ? show(state, shown.link) : { motion: null }),
    presentation: { ...presentation, slides: presentation.slides.with(index, shown), index },
  };
}

/** @type {PageAction<[index: number]>} A board that was edited stays on its slide for this presentation. */
function turnTo(state, index) {
  const { presentation } = state;
  const slide = slideOf(state);
  const given = slide?.link && readLink(slide.link, state.tools);
  if (!presentation || !given || isSameBoard(given.board, state.board)) return openSlide(state, index);
  const link = linkOf({ ...state, time: 0, hidesAnswer: !!given.view.hidesAnswer });
  const slides = presentation.slides.with(presentation.index, { ...slide, link });
  return openSlide({ ...state, presentation: { ...presentation, slides } }, index);
}

/** @type {PageAction<[slides: Slide[], index?: number]>} With no slides, the board is presented as it is. */
export function startPresenting(state, slides, index = 0) {
  const before = (isInLesson(state) && state.presentation?.before) || linkOf(state);
  const change = {
    presentation: { slides, index, before },
    leftLesson: null,
    notice: null,
    dialog: /** @type {const} */ (""),
  };
  return andThen(state, change, (next) => openSlide(next, index));
}

/** @type {PageAction<[slides: Slide[]]>} Makes an opened lesson the teacher's own, and presents it. */
export const presentOpened = (state, slides) =>
  andThen(state, replaceLesson(state, slides), (next) => startPresenting(next, slides));

/** @type {PageAction} Ends a lesson, and remembers where. A board that nobody edited leaves no step to undo. */
export function leaveLesson(state) {
  const { presentation } = state;
  if (!presentation?.slides.length) return undefined;
  const unwound = state.gesture === LESSON && { ...undo(state), future: state.future };
  return { ...unwound, presentation: null, leftLesson: { ...presentation, view: linkOf(state) } };
}

/** @type {PageAction} After a lesson, the teacher's own board comes back. */
export function stopPresenting(state) {
  const { presentation, tools } = state;
  if (!presentation?.slides.length) return { presentation: null };
  return andThen(state, leaveLesson(state), (next) => followLink(next, readLink(presentation.before, tools)));
}

/** @type {PageAction} */
export function resumeLesson(state) {
  if (!state.leftLesson) return undefined;
  const { slides, index, view } = state.leftLesson;
  return andThen(state, startPresenting(state, slides, index), (next) => show(next, view));
}

/** Whether a lesson has ended and nothing was done since. @param {PageState} state */
export const hasJustLeftLesson = (state) => state.leftLesson?.before === linkOf(state);

/** @type {(state: PageState) => Cue | undefined} A slide's board is revealed, and played stop by stop. */
function boardCue(state) {
  const { clock, reveal } = sceneOf(state);
  if (reveal) return { label: "Reveal", change: reveal };
  if (!isInLesson(state)) {
    return clock.length ? { label: "Step", change: step(state, 1) } : { label: "Play", change: play(state) };
  }
  if (state.motion) return { label: "Skip", change: seek(state, nextStop(state)) };
  return state.time < clock.length ? { label: "Play", change: play(state) } : undefined;
}

/** @type {(state: PageState) => Cue} What the clicker's forward key does next. */
export function nextCue(state) {
  const { slides = [], index = 0 } = state.presentation ?? {};
  const cue = slideOf(state)?.link === "" ? undefined : boardCue(state);
  return cue ?? (index + 1 < slides.length ? { label: "Next", slide: index + 1 } : { label: "End" });
}

/** @type {PageAction} */
export function forward(state) {
  const { label, change, slide } = nextCue(state);
  if (label === "End") return stopPresenting(state);
  return slide ? turnTo(state, slide) : change;
}

/** @type {PageAction} */
export function backward(state) {
  const retract = slideOf(state)?.link === "" ? undefined : sceneOf(state).retract;
  const index = Math.max((state.presentation?.index ?? 0) - 1, 0);
  return retract ?? (isInLesson(state) ? turnTo(state, index) : step(state, -1));
}
