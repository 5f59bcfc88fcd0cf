/**
 * Remembers a function's result for as long as its argument lives.
 * @template {object} Key
 * @template Value
 * @param {(key: Key) => Value} compute
 * @returns {(key: Key) => Value}
 */
export function memo(compute) {
  const results = new WeakMap();
  return (key) => {
    if (!results.has(key)) results.set(key, compute(key));
    return results.get(key);
  };
}

/** Makes a function that tells whether its arguments differ from those of the call before. */
export function changeDetector() {
  /** @type {unknown[] | undefined} */
  let last;
  return (/** @type {unknown[]} */ ...values) => {
    const hasChanged = !last || values.some((value, index) => value !== last?.[index]);
    last = values;
    return hasChanged;
  };
}
