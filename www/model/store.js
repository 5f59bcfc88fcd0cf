// Holds one viewer's state. Only actions change it, and one at a time.

/**
 * @template S
 * @typedef {object} Store
 * @property {Readonly<S>} state
 * @property {<Args extends unknown[]>(
 *   action: Partial<S> | undefined | ((state: S, ...args: Args) => Partial<S> | undefined), ...args: Args
 * ) => void} dispatch Applies a change, or the one that an action gives for the state.
 * @property {(watcher: (state: S, before: S) => unknown, signal?: AbortSignal) => void} watch
 */

/**
 * What a watcher dispatches waits until every watcher has seen the change before it.
 * @template {Record<string, unknown>} S
 * @param {S} state
 * @returns {Store<S>}
 */
export function createStore(state) {
  /** @type {Set<(state: S, before: S) => unknown>} */
  const watchers = new Set();
  /** @type {(() => Partial<S> | undefined)[]} */
  const queue = [];

  /** @param {Partial<S>} change */
  function apply(change = {}) {
    const before = state;
    if (Object.keys(change).every((key) => change[key] === before[key])) return;
    state = { ...before, ...change };
    for (const watcher of watchers) watcher(state, before);
  }

  return {
    get state() {
      return state;
    },
    dispatch(action, ...args) {
      queue.push(() => (typeof action === "function" ? action(state, ...args) : action));
      if (queue.length > 1) return;
      try {
        for (const next of queue) apply(next());
      } finally {
        queue.length = 0;
      }
    },
    watch(watcher, signal) {
      watchers.add(watcher);
      signal?.addEventListener("abort", () => watchers.delete(watcher));
    },
  };
}

/**
 * Two actions as one: `next` sees the state after `change`.
 * @template S
 * @param {S} state
 * @param {Partial<S> | undefined} change
 * @param {(state: S) => Partial<S> | undefined} next
 * @returns {Partial<S>}
 */
export const andThen = (state, change, next) => ({ ...change, ...next({ ...state, ...change }) });
