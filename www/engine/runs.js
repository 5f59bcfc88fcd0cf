// Played games. The last few are kept, so that no caller has to free one.

import { Playback } from "#wasm";

/**
 * @typedef {import("#wasm").Board} Board
 * @typedef {{ fromRow: number, fromCol: number, toRow: number, toCol: number, lane: number }} Leg
 */

/** A frame needs at most two panes and a preview. The rest serve an export that runs beside it. */
const RUNS_KEPT = 5;
const LEG_FIELDS = 5;

/** @type {Run[]} The most recently used is last. */
const kept = [];

export class Run {
  /**
   * @param {Board} board
   * @param {number} start
   * @param {string} mistake
   */
  constructor(board, start, mistake) {
    this.board = board;
    this.start = start;
    this.mistake = mistake;
    this.playback = new Playback(board, start, mistake);
    this.ends = this.playback.ends();
    this.length = this.ends.at(-1) ?? 0;
    this.departures = this.playback.departures();
    this.loopStep = this.playback.loopStep();
    this.outermostLane = this.playback.outermostLane();
  }

  /** @param {number} time */
  momentAt(time) {
    const [step, elapsed] = this.playback.seek(time);
    return step === undefined ? undefined : { step, elapsed };
  }

  /**
   * The step to talk about: -1 before the first, and one past the last at the ending.
   * @param {number} time
   */
  stepAt(time) {
    if (time >= this.length) return this.ends.length;
    return time > 0 ? (this.momentAt(time)?.step ?? -1) : -1;
  }

  /**
   * @param {number} first
   * @param {number} end
   * @returns {Leg[]}
   */
  legs(first, end) {
    const numbers = this.playback.legs(Math.max(first, 0), end);
    return Array.from({ length: numbers.length / LEG_FIELDS }, (_, index) => {
      const [fromRow, fromCol, toRow, toCol, lane] = numbers.subarray(index * LEG_FIELDS);
      return { fromRow, fromCol, toRow, toCol, lane };
    });
  }
}

/**
 * The game from `start`. Ask again in each frame: a run that is not asked for gets freed.
 * @param {Board} board
 * @param {number} start
 */
export function runOf(board, start, mistake = "") {
  const index = kept.findIndex(
    (run) => run.board === board && run.start === start && run.mistake === mistake,
  );
  const run = index < 0 ? new Run(board, start, mistake) : kept.splice(index, 1)[0];
  kept.push(run);
  if (kept.length > RUNS_KEPT) kept.shift()?.playback.free();
  return run;
}
