// Played games. This file alone holds their wasm handles, so a run can be kept for as long as anyone likes.

import { Playback } from "#wasm";

/** @import { Grid } from "#wasm" */

/** Five games on the largest board, or over a hundred small ones, stay in wasm memory. */
const MOST_CELLS = 1_250_000;
const LEAST_CELLS_A_RUN = 10_000;

/** @type {Map<Run, Playback>} The most recently used is last. */
const handles = new Map();

/** @param {Run} run */
const costOf = (run) => Math.max(run.board.cells.length, LEAST_CELLS_A_RUN);

/** Only the page's module has wrong rules and paths. @param {Run} run */
function play({ board, start, mistake, clock, path }) {
  if (path) return Playback.ofPath(board, path);
  return mistake ? Playback.ofMistake(board, start, mistake, clock) : new Playback(board, start);
}

/** A run whose handle was freed is played again. @param {Run} run */
function handleOf(run) {
  const kept = handles.get(run);
  const handle = kept ?? play(run);
  handles.delete(run);
  handles.set(run, handle);
  if (!kept) freeOldest();
  return handle;
}

function freeOldest() {
  let cells = [...handles.keys()].reduce((sum, run) => sum + costOf(run), 0);
  for (const [run, handle] of handles) {
    if (cells <= MOST_CELLS) return;
    cells -= costOf(run);
    handles.delete(run);
    handle.free();
  }
}

/** One game from its start to its end: under the right rule, with a mistake, or along a given path. */
export class Run {
  /**
   * @param {Grid} board
   * @param {number} start
   * @param {{ mistake?: string, clock?: number, path?: Int32Array }} [rule] As `Playback` takes them.
   */
  constructor(board, start, { mistake, clock, path } = {}) {
    this.board = board;
    this.start = start;
    this.mistake = mistake;
    this.clock = clock;
    this.path = path;
    const playback = handleOf(this);
    this.ends = playback.ends();
    this.length = this.ends.at(-1) ?? 0;
    this.departures = playback.departures();
    this.loopStep = playback.loopStep();
    this.outermostLayer = playback.outermostLayer();
  }

  /** @param {number} time */
  momentAt(time) {
    const [step, elapsed] = handleOf(this).seek(time);
    return step === undefined ? undefined : { step, elapsed };
  }

  /** The step to talk about: -1 before the first, and one past the last at the ending. @param {number} time */
  stepAt(time) {
    if (time >= this.length) return this.ends.length;
    return time > 0 ? (this.momentAt(time)?.step ?? -1) : -1;
  }

  /** @type {Playback["legs"]} */
  legs = (first, end) => handleOf(this).legs(Math.max(first, 0), end);

  /** @type {Playback["sentence"]} */
  sentence = (step) => handleOf(this).sentence(step);

  /** @type {Playback["trace"]} */
  trace = (time) => handleOf(this).trace(time);

  /** @type {Playback["tally"]} */
  tally = (time) => handleOf(this).tally(time);

  /** @type {Playback["looksAt"]} */
  looksAt = (time) => handleOf(this).looksAt(time);

  /** @type {Playback["neighbourLinks"]} */
  neighbourLinks = (...asked) => handleOf(this).neighbourLinks(...asked);

  /** @type {Playback["csv"]} */
  csv = () => handleOf(this).csv();

  /** When this game first differs from a wrong one, and how. @param {Run} wrong */
  partingFrom = (wrong) => handleOf(this).parting(handleOf(wrong));
}

/**
 * The game from `start`. Asking again soon gives the same object.
 * @param {Grid} board
 * @param {number} start
 * @param {string} [mistake]
 */
export function runOf(board, start, mistake) {
  for (const run of handles.keys()) {
    if (run.board === board && run.start === start && run.mistake === mistake && !run.path) return run;
  }
  return new Run(board, start, { mistake });
}
