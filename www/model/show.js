// Presenting: full screen, and driven by a clicker's two keys.

import { changeBoard } from "./boards.js";
import { readLink } from "./link.js";
import { nextStop, play, seek, step } from "./player.js";
import { pick, sceneOf } from "./scene.js";
import { SHOW_ME } from "./scenes/predict.js";
import { state, update } from "./state.js";

/** @import { Slide } from "./lesson-file.js" */

/** @param {Slide[]} slides None presents the board as it is. */
export function startShow(slides, index = 0) {
  update({ show: { slides, index } });
  openSlide(index);
  // A browser may refuse, as after a drop or on a phone. The show then fills the window.
  document.documentElement.requestFullscreen?.().catch(() => {});
}

export function endShow() {
  update({ show: null });
  if (document.fullscreenElement) document.exitFullscreen().catch(() => {});
}

/** @param {number} index */
export function openSlide(index) {
  const slides = state.show?.slides ?? [];
  if (!slides[index]) return;
  const { board, view } = readLink(slides[index].link);
  changeBoard(board, { ...view, show: { slides, index }, cursor: null });
}

/** What the clicker's forward key does next: a slide plays to its first stop, and then gives way. */
export function nextCue() {
  const { show, time, motion } = state;
  const scene = sceneOf(state);
  const { clock } = scene;
  if (scene.hidesAnswer && scene.pick(SHOW_ME, 0)) return "Reveal";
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
  if (state.show?.slides.length) openSlide(Math.max(state.show.index - 1, 0));
  else step(-1);
}
