// The package's iterators, whose wasm memory stays bounded however many are left half read.
//
// A game in progress takes up to 7 MB of wasm memory, and finalizers cannot free that while a loop runs.
// So only the few games that were read last stay open. Any other is played again, up to the step
// at which it was left, if its iterator is ever read on.

/** @import { Steps } from "#wasm" */

const MOST_OPEN = 4;
const NUMBERS_PER_STEP = 6;
/** In steps. Batches grow, so that a glance at a game is cheap, and a game is seldom played again. */
const FIRST_BATCH = 64;
const LARGEST_BATCH = 4096;

/** The open games, least recently read first. They share one wasm memory, so they share one limit. @type {Set<Steps>} */
const open = new Set();

/** @param {Steps} steps */
function close(steps) {
  if (open.delete(steps)) steps.free();
}

/** @param {Steps} steps */
function markAsRead(steps) {
  open.delete(steps);
  open.add(steps);
  const [oldest] = open;
  if (open.size > MOST_OPEN) close(oldest);
}

/**
 * @template Step
 * @param {string | readonly string[]} board
 * @param {(board: string | readonly string[]) => Steps} start Throws if the board is bad.
 * @param {(batch: Int16Array, at: number) => Step} stepAt
 * @returns {Generator<Step, void, undefined>}
 */
export function iterate(board, start, stepAt) {
  const steps = start(board);
  markAsRead(steps);
  // The caller may go on to change its array.
  const kept = typeof board === "string" ? board : [...board];
  return new StepIterator(
    batchesOf(steps, () => start(kept)),
    stepAt,
  );
}

/**
 * @param {Steps} steps
 * @param {() => Steps} restart
 */
function* batchesOf(steps, restart) {
  try {
    for (let taken = 0; ; ) {
      if (!open.has(steps)) {
        steps = restart();
        steps.take(taken);
      }
      markAsRead(steps);
      const count = Math.min(FIRST_BATCH + 3 * taken, LARGEST_BATCH);
      const batch = steps.take(count);
      taken += count;
      if (batch.length) yield batch;
      if (batch.length < count * NUMBERS_PER_STEP) return;
    }
  } finally {
    close(steps);
  }
}

const NOTHING = new Int16Array();

/**
 * Behaves as a generator of the steps in some batches. A real one takes twice as long over each step.
 * @template Step
 */
class StepIterator {
  #batches;
  #stepAt;
  /** @type {Int16Array} */
  #batch = NOTHING;
  #at = 0;

  /**
   * @param {Generator<Int16Array, void, undefined>} batches
   * @param {(batch: Int16Array, at: number) => Step} stepAt
   */
  constructor(batches, stepAt) {
    this.#batches = batches;
    this.#stepAt = stepAt;
  }

  /** @returns {IteratorResult<Step, void>} */
  next() {
    if (this.#at >= this.#batch.length) {
      this.#batch = this.#batches.next().value ?? NOTHING;
      this.#at = 0;
    }
    const done = this.#batch === NOTHING;
    const value = done ? undefined : this.#stepAt(this.#batch, this.#at);
    this.#at += NUMBERS_PER_STEP;
    return /** @type {IteratorResult<Step, void>} */ ({ value, done });
  }

  /** @param {void} value */
  return(value) {
    this.#batch = NOTHING;
    this.#batches.return();
    return { value, done: /** @type {const} */ (true) };
  }

  /**
   * @param {unknown} error
   * @returns {never}
   */
  throw(error) {
    this.return();
    throw error;
  }

  [Symbol.iterator]() {
    return this;
  }
}

// This is where `map`, `take` and the other helpers come from, in the engines that have them.
Object.setPrototypeOf(StepIterator.prototype, Object.getPrototypeOf(Object.getPrototypeOf([].values())));
