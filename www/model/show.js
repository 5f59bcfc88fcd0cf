// Presenting: full screen, and driven by a clicker's two keys.

import { changeBoard } from "./boards.js";
import { linkOf, readLink } from "./link.js";
import { nextStop, play, seek, step } from "./player.js";
import { pick, sceneOf } from "./scene.js";
import { SHOW_ME, UNANSWERED } from "./scenes/predict.js";
import { state, update } from "./state.js";

/** @import { Slide } from "./lesson-file.js" */

/** All the slides of a lesson are one step of undo. */
const LESSON = {};

/** @param {Slide[]} slides None presents the board as it is. */
export function startShow(slides, index = 0) {
  update({ show: { slides, index, before: state.show?.before ?? linkOf(state) } });
  openSlide(index);
  // A browser may refuse, as after a drop or on a phone. The show then fills the window.
  document.documentElement.requestFullscreen?.().catch(() => {});
}

export function endShow() {
  const { show } = state;
  update({ show: null });
  if (show?.slides.length) {
    const { board, view } = readLink(show.before);
    changeBoard(board, view);
  }
  if (document.fullscreenElement) document.exitFullscreen().catch(() => {});
}

/** @param {number} index */
function openSlide(index) {
  const { show } = state;
  if (!show?.slides[index]) return;
  const { board, view } = readLink(show.slides[index].link);
  changeBoard(board, { ...view, show: { ...show, index }, cursor: null }, LESSON);
}

/** What the clicker's forward key does next: a slide plays to its first stop, and then gives way. */
export function nextCue() {
  const { show, time, motion } = state;
  const scene = sceneOf(state);
  const { clock } = scene;
  if (state.tool === "predict" && scene.pick(SHOW_ME, 0)) return "Reveal";
  if (!show?.slides.length) return clock.length ? "Step" : "Play";
  if (motion) return "Skip";
  if (time < (clock.stop ?? clock.length)) return "Play";
  return show.index + 1 < show.slides.length ? "Next" : "";
}

export function forward() {
  const cue = nextCue();
  if (cue === "Reveal") pick(SHOW_ME);
  if (cue === "Step") step(1);
  if (cue === "Play") play();
  if (cue === "Skip") seek(nextStop(sceneOf(state).clock));
  if (cue === "Next") openSlide((state.show?.index ?? 0) + 1);
}

export function backward() {
  if (state.guess !== null) update(UNANSWERED);
  else if (state.show?.slides.length) openSlide(Math.max(state.show.index - 1, 0));
  else step(-1);
}
