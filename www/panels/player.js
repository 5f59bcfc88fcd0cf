// The player's controls.

import { gameOf } from "../games/game.js";
import { byId, onClick, set, setAttribute, setAvailable, setText } from "../lib/dom.js";
import { showIcon } from "../lib/icons.js";
import { changeDetector } from "../lib/memo.js";
import { grouped } from "../lib/numbers.js";
import { isPlaying, seek, step, tick, togglePlay } from "../model/player.js";
import { state, update } from "../model/state.js";

/** @import { Clock } from "../model/scenes/parts.js" */

/** The scrubber's width in the units of its ticks' drawing. Ticks closer than one unit merge. */
const TICK_SCALE = 300;

/** @param {Clock} clock */
function ticksOf({ ends, length }) {
  let [path, last] = ["", -1];
  for (const end of ends) {
    const x = (TICK_SCALE * end) / length;
    if (x - last < 1) continue;
    path += `M${x.toFixed(2)} 0v1`;
    last = x;
  }
  return path;
}

/** Picks the next slower or faster speed. @param {1 | -1} direction */
export function changeSpeed(direction) {
  const speeds = [...byId("speed").querySelectorAll("option")].map(({ value }) => value);
  update({ speed: speeds[speeds.indexOf(state.speed) + direction] ?? state.speed });
}

export function mountPlayer() {
  const [scrubber, ticks, clockFace, speed] = ["scrubber", "ticks", "clock", "speed"].map(byId);
  const playButton = onClick("play", togglePlay);
  const backward = [
    onClick("restart", () => seek(0)),
    onClick("step-back", () => step(-1)),
    onClick("tick-back", () => tick(-1)),
  ];
  const forward = [
    onClick("to-end", () => seek(Infinity)),
    onClick("step-forward", () => step(1)),
    onClick("tick-forward", () => tick(1)),
  ];
  scrubber.oninput = () => seek(Number(scrubber.value));
  speed.onchange = () => update({ speed: speed.value });
  const hasNewSteps = changeDetector();

  return (/** @type {import("../model/scene.js").Scene} */ { clock, hidesAnswer }) => {
    const { length, ends, unit } = clock;
    const time = Math.min(state.time, length);
    if (hasNewSteps(ends.buffer, length)) setAttribute(ticks, "d", ticksOf(clock));
    const stepName = state.sweeps ? "start" : gameOf(state.board).stepName;
    for (const [[, byStep, bySecond], word] of /** @type {const} */ ([
      [backward, "Previous"],
      [forward, "Next"],
    ])) {
      set(byStep, { title: `${word} ${stepName}` });
      set(bySecond, { hidden: unit !== "s" });
    }
    for (const button of backward) setAvailable(button, time > 0);
    for (const button of forward) setAvailable(button, time < length);
    setAvailable(playButton, length > 0 || (!hidesAnswer && !state.pins && !!state.solution?.best.length));
    set(playButton, { title: isPlaying() ? "Pause" : "Play" });
    showIcon(playButton, isPlaying() ? "pause" : "play");

    const reading = `${grouped(Math.floor(time))} / ${length || !hidesAnswer ? grouped(length) : "?"} ${unit}`;
    setText(clockFace, reading);
    set(scrubber, { max: `${length}`, disabled: length === 0 });
    set(scrubber, { value: `${time}` });
    scrubber.style.setProperty("--done", `${length && time / length}`);
    // A screen reader would read out every change of a slider that has the focus.
    if (!isPlaying()) setAttribute(scrubber, "aria-valuetext", reading.replace("/", "of"));
    set(speed, { value: state.speed });
  };
}
