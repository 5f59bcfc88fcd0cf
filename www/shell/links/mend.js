// From a link as it was found in a text to the link that was meant.

import { isSameBoard } from "../../model/boards.js";
import { readLink } from "../../model/link.js";
import { TOOLS } from "../../tools/index.js";
import { decoded, isPacked } from "./find.js";

/** @import { Found } from "./find.js" */

const PUNCTUATION = ",;:!?*_~`”’»";

/** @type {(text: string, marks: string) => string} A pattern that ends in `+$` would take quadratic time. */
function withoutTrailing(text, marks) {
  let end = text.length;
  while (end > 0 && marks.includes(text[end - 1])) end--;
  return text.slice(0, end);
}

/** @param {string} link */
function boardOf(link) {
  try {
    return readLink(link, TOOLS).board;
  } catch {
    return undefined;
  }
}

/**
 * The ways to read a link's end, likeliest first. Only after ships is a dot in doubt: it may be an empty cell.
 * @type {(found: Found, fragment: string, hasWords: boolean) => string[]}
 */
function endingsOf({ after, isClosed }, fragment, hasWords) {
  if (isClosed) return [fragment];
  const last = fragment.slice(fragment.lastIndexOf("&") + 1);
  if (!/^\s*board=(?![Ww])/i.test(last)) {
    const bare = withoutTrailing(fragment, `${PUNCTUATION}.>"'`);
    return hasWords ? [bare, fragment] : [fragment, bare];
  }
  const cells = withoutTrailing(fragment, PUNCTUATION);
  const mayEndSentence = hasWords && fragment.endsWith(".") && !/^\s+\p{Ll}/u.test(after);
  if (!mayEndSentence) return hasWords ? [cells] : [fragment, cells];
  return cells.endsWith("..") ? [cells, cells.slice(0, -1)] : [cells.slice(0, -1), cells];
}

/**
 * Where no reading opens, it gives the likeliest, so that its refusal can be shown.
 * @type {(found: Found, hasWords: boolean) => { link: string, remark?: string }}
 */
export function mend(found, hasWords) {
  const written = found.fragment.replaceAll("\\_", "_");
  const fragment = isPacked(written) ? written.replace(/\s|%20/g, "") : written;
  const endings = [...new Set(endingsOf(found, fragment, hasWords))].map((ending) => `#${ending}`);
  const peeled = /%(?:25|26)/.test(fragment) ? endings.map(decoded) : [];
  // No board holds a percent sign.
  const readings = /(?:^|&)board=[^&%]*%25/.test(fragment)
    ? [...peeled, ...endings]
    : [...endings, ...peeled];
  if (readings.length === 1) return { link: readings[0] };
  const [first, second] = readings.flatMap((link) => {
    const board = boardOf(link);
    return board ? [{ link, board }] : [];
  });
  if (!first) return { link: readings[0] };
  const isDotInDoubt =
    hasWords && fragment.endsWith(".") && second && !isSameBoard(first.board, second.board);
  if (!isDotInDoubt) return { link: first.link };
  const taken = first.link.length < second.link.length ? "a full stop" : "an empty cell";
  return { link: first.link, remark: `The link's last dot was read as ${taken}.` };
}
