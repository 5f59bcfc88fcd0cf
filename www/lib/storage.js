// Storage that may be denied or full. The page works without it.

/** @typedef {"localStorage" | "sessionStorage"} Area */

const PREFIX = "ships-and-marbles:";

/**
 * @param {Area} area
 * @param {string} key
 * @returns {any} `null` if nothing is there.
 */
export function recall(area, key) {
  try {
    return JSON.parse(window[area].getItem(PREFIX + key) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {Area} area
 * @param {string} key
 * @param {unknown} value
 * @returns {boolean} Whether it was stored.
 */
export function remember(area, key, value) {
  try {
    window[area].setItem(PREFIX + key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}
