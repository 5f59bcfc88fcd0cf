/**
 * @param {number} value
 * @param {number} low
 * @param {number} high
 */
export const clamp = (value, low, high) => Math.max(low, Math.min(high, value));

/** Eases from 0 to 1, and stays there. @param {number} progress */
export function ease(progress) {
  const part = clamp(progress, 0, 1);
  return part * part * (3 - 2 * part);
}

/** Rounds to the thousandths that a link keeps. @param {number} value */
export const rounded = (value) => Math.round(value * 1000) / 1000;

/** `12,345`. `Intl` would add several milliseconds to start-up. @param {number} count */
export const grouped = (count) => String(count).replace(/\B(?=(\d{3})+$)/g, ",");

/**
 * `1 cell`, `2 cells`.
 * @param {number} count
 * @param {string} noun
 */
export const counted = (count, noun) => `${grouped(count)} ${noun}${count === 1 ? "" : "s"}`;

export const randomSeed = () => Math.floor(Math.random() * 100_000);

/**
 * How many of the ascending `numbers` are at most `limit`.
 * @param {ArrayLike<number>} numbers
 * @param {number} limit
 */
export function countUpTo(numbers, limit) {
  let [low, high] = [0, numbers.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (numbers[middle] <= limit) low = middle + 1;
    else high = middle;
  }
  return low;
}
