// Presenting, driven by a clicker's two keys.

import { followLink, linkOf, readLink } from "../model/link.js";
import { nextStop, play, seek, step } from "../model/player.js";
import { sceneOf } from "../model/scene.js";
import { andThen } from "../model/store.js";

/** @import { PageAction, PageState, Slide } from "./state.js" */

/** All the slides of a lesson are one step of undo. */
const LESSON = Symbol();

/** @type {PageAction<[index: number]>} */
function openSlide(state, index) {
  const { presentation, tools } = state;
  const slide = presentation?.slides[index];
  if (!slide) return undefined;
  const change = followLink(state, readLink(slide.link, tools), LESSON);
  return { ...change, presentation: { ...presentation, index }, cursor: null };
}

/** @type {PageAction<[slides: Slide[], index?: number]>} With no slides, the board is presented as it is. */
export function startPresenting(state, slides, index = 0) {
  const presentation = { slides, index, before: state.presentation?.before ?? linkOf(state) };
  return andThen(state, { presentation, dialog: "" }, (next) => openSlide(next, index));
}

/** @type {PageAction} */
export function stopPresenting(state) {
  const { presentation, tools } = state;
  const wasLesson = presentation?.slides.length;
  return { ...(wasLesson && followLink(state, readLink(presentation.before, tools))), presentation: null };
}

/**
 * What the clicker's forward key does next: a slide plays to its first stop, and then gives way.
 * @type {(state: PageState) => { label: string, change?: Partial<PageState> | undefined, slide?: number }}
 */
export function nextCue(state) {
  const { presentation, time, motion } = state;
  const { clock, reveal } = sceneOf(state);
  if (reveal) return { label: "Reveal", change: reveal };
  if (!presentation?.slides.length) {
    return clock.length ? { label: "Step", change: step(state, 1) } : { label: "Play", change: play(state) };
  }
  if (motion) return { label: "Skip", change: seek(state, nextStop(state)) };
  if (time < (clock.stop ?? clock.length)) return { label: "Play", change: play(state) };
  const slide = presentation.index + 1;
  return { label: "Next", ...(slide < presentation.slides.length && { slide }) };
}

/** @type {PageAction} */
export function forward(state) {
  const { change, slide } = nextCue(state);
  return slide ? openSlide(state, slide) : change;
}

/** @type {PageAction} */
export function backward(state) {
  const { slides = [], index = 0 } = state.presentation ?? {};
  return (
    sceneOf(state).retract ?? (slides.length ? openSlide(state, Math.max(index - 1, 0)) : step(state, -1))
  );
}
