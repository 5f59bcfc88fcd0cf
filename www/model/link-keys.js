// Reads the values of a link's keys, and says truly what is wrong with one that cannot be read.

const LONGEST_QUOTE = 24;
const ON = ["1", "true", "yes", "on", ""];
const OFF = ["0", "false", "no", "off"];

/** @param {string} text */
export const quoted = (text) => `“${text.slice(0, LONGEST_QUOTE)}${text.length > LONGEST_QUOTE ? "…" : ""}”`;

/** @param {readonly string[]} values */
function either(values) {
  const named = values.filter(Boolean);
  return named.length > 1 ? `${named.slice(0, -1).join(", ")} or ${named.at(-1)}` : named[0];
}

/** A link's pairs. The case of a key and the spaces around it mean nothing. @param {string} text */
export const pairsOf = (text) =>
  new URLSearchParams(
    [...new URLSearchParams(text)].map(([key, value]) => [key.trim().toLowerCase(), value]),
  );

/** @param {URLSearchParams} pairs */
export function keyReader(pairs) {
  /**
   * Gives `null` where the key is missing, and throws where `read` gives `undefined`.
   * @template Value
   * @param {string} key
   * @param {(text: string) => Value | undefined} read
   * @param {string} [expected] What the value must be, as the end of a sentence.
   */
  function optional(key, read, expected) {
    const text = pairs.get(key);
    if (text === null) return null;
    // Not `??`: a value may be read as `null`.
    let value = read(text);
    if (value === undefined) value = read(text.trim().toLowerCase());
    if (value !== undefined) return value;
    const advice = expected ? `it must be ${expected}` : "this game has no such choice";
    throw new Error(`This link's “${key}” is ${text ? quoted(text) : "empty"}, but ${advice}.`);
  }

  /** @type {<Value extends string>(key: string, values: readonly Value[]) => Value | null} */
  const oneOf = (key, values) =>
    optional(key, (text) => values.find((value) => value === text), either(values));

  /** @param {string} text */
  const readSwitch = (text) => ([...ON, ...OFF].includes(text) ? ON.includes(text) : undefined);
  const isOn = (/** @type {string} */ key) => optional(key, readSwitch, "1 or 0") ?? false;

  return { optional, oneOf, isOn };
}

/** @type {(pairs: URLSearchParams, known: string[]) => void} An `&` that was not percent-encoded would otherwise cut a board short unnoticed. */
export function refuseStrayKeys(pairs, known) {
  const seen = new Set();
  for (const [key, value] of pairs) {
    if (seen.has(key)) throw new Error(`This link has ${quoted(key)} twice.`);
    seen.add(key);
    if (known.includes(key)) continue;
    const advice =
      value && /^\w+$/.test(key)
        ? `A key is ${either([...new Set(known)])}.`
        : "If it belongs to the board, percent-encode the board.";
    throw new Error(`This link has a stray part, ${quoted(key)}. ${advice}`);
  }
}
