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

/**
 * Whether two values are the same, or are arrays or plain objects with alike contents.
 * Typed arrays and instances count by identity, so comparing boards and runs takes no time.
 * @type {(one: any, other: any) => boolean}
 */
export function isAlike(one, other) {
  if (one === other) return true;
  const kind = one?.constructor;
  if (kind !== other?.constructor || (kind !== Object && kind !== Array)) return false;
  const keys = Object.keys(one);
  return keys.length === Object.keys(other).length && keys.every((key) => isAlike(one[key], other[key]));
}
