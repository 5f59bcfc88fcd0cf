// The one definition of "is a link": where a line holds one, and how far it reaches.
//
//   Try <https://example.org/index.html#game=ships&board=%3E%3C> today
//   words  └───────── address ────────┘└────── fragment ──────┘  words
//
// Every character is looked at a fixed number of times, so the time is linear.

/**
 * @typedef {object} Found
 * @property {string} fragment Without its `#`. It may still end in a sentence's punctuation.
 * @property {string} address
 * @property {string} before The line's text before the address, back to the previous link.
 * @property {string} after The line's text after the fragment.
 * @property {boolean} isClosed Whether a bracket, a quote or a tag marks its end.
 * @property {boolean} isCertain `#board=x` alone could as well be a comment in a program.
 */

const HAS_PAIR = /\w\s?(?:=|%(?:25)*3d)/i;
const ENTITY = /&(?:amp;|#0*38;|#x0*26;)*(?:(lt|gt|quot|#39|#x27);)?|\\(?:u0026|&)/gi;
/** @type {Record<string, string>} */
const ENTITIES = { lt: "<", gt: ">", quot: '"', "#39": "'", "#x27": "'" };
/** A link that is a value in another address ends at that address's next `&`. */
const ENCODED_AGAIN = /%(?:25)*23(?=\w{1,12}%)([^\s&"<>]*)(?:&[^\s"<>)]*)?|#(?=\w{1,12}%)([^\s"<>]*)/gi;
const MOST_ENCODINGS = 3;

const FIRST_KEY = /(^|[#?\s]|%23)(?=\w{1,12} ?=)/g;
/** What may end a fragment, and its keys. */
const MARK = /&\s?(\w{1,12})=|[<[]\/|<br|[()[\]{}"'`|。，、！？）」]|\s+/g;
const CLOSES_ANY = /^[<[。，、！？）」]/;
const NAMES_BOARD = /(?:^|&)\s*(?:game|board)\s*=|^v=\d+(?:[&%\s]|$)/i;
/** Without a `#`, only the page's own pairs of keys make a link. */
const NAMES_BOTH = /^(?=.*\bgame=\w)(?=.*\b(?:board|cells)=)/i;
/** These make it a link that has lost its board, which must be refused and not overlooked. */
const NAMES_VIEW = /(?:^|&)(?:tool|start|size|cells|check)=/i;
const OWN_PAGE = /(?:^index|ships-and-marbles[^/]*)\.html$/;
const ADDRESS_DELIMITER = /[\s<>"'`([|*“‘«]/;
/** An address on disk may hold spaces. */
const PATH = /(?:file:|https?:|\b[A-Z]:\\)[^<>"`|]*$/;
const LONGEST_ADDRESS = 2000;
const LONGEST_FIRST_PAIRS = 200;

/** Takes one layer of percent-encoding off. @param {string} text */
export const decoded = (text) =>
  text.replace(/%([0-7][\da-f])/gi, (_, hex) => String.fromCharCode(Number.parseInt(hex, 16)));

/** @param {string} fragment */
export const isPacked = (fragment) => fragment.startsWith("v=");

/**
 * Whether the word after a space is more of a hand-written link.
 * @type {(word: string, key: string, value: string) => boolean}
 */
function continues(word, key, value) {
  if (/#|:\/\//.test(word)) return false;
  if (!value || /^[&=]\w|^&\s|^\S*(?:&\w+=|%[\da-f]{2})/i.test(word) || value.endsWith("&")) return true;
  if (key === "printed") return /^[a-z]/i.test(value);
  if (key !== "board") return /\d[,._]/.test(value.slice(-2)) && /^\d/.test(word);
  // A lone letter before a word is part of the sentence.
  if (/^[a-z] [a-z]/i.test(word) && !/ [vVRDLUBb]/.test(word)) return false;
  // So is a hyphen.
  const cells = /^[Ww]/.test(value) ? /^(?!-+ [^\sBb-])[Bb-]+/ : /^[<>^vV.←-↓RDLU]+/;
  return cells.test(word) && /^(?:[\s,;:!?)\]"`]|$)/.test(word.replace(cells, ""));
}

/**
 * @param {string} line
 * @param {number} start Of the fragment.
 * @param {string} closers The quotes and bars that end it.
 */
function reachOf(line, start, closers) {
  const marks = new RegExp(MARK);
  marks.lastIndex = start;
  const first = /^(\w*) ?=/.exec(line.slice(start, start + 14));
  const packed = first?.[1] === "v";
  let [key, valueStart, depth] = [first?.[1] ?? "", start + (first?.[0].length ?? 0), 0];
  for (let found = marks.exec(line); found; found = marks.exec(line)) {
    const [[mark, nextKey], end] = [found, found.index];
    if (nextKey) [key, valueStart] = [nextKey.toLowerCase(), marks.lastIndex];
    else if ("([{".includes(mark)) depth++;
    else if (")]}".includes(mark) ? depth-- === 0 : CLOSES_ANY.test(mark) || closers.includes(mark)) {
      return { end, isClosed: true };
    } else if (!mark.trim() && depth === 0) {
      const word =
        line.slice(marks.lastIndex, marks.lastIndex + LONGEST_ADDRESS).match(/^\S* ?\S?/)?.[0] ?? "";
      // The check tells where a packed link ends, and whether a space has harmed it.
      const lacksCheck = packed && !/^(?:check|embed|autoplay|loop)$/.test(key);
      const value = line.slice(valueStart, end);
      const goesOn =
        lacksCheck || (key === "check" && value.length < 8)
          ? !word.includes("#")
          : continues(word, key, value);
      if (!word || !goesOn) return { end, isClosed: false };
    }
  }
  return { end: line.length, isClosed: false };
}

/** @param {string} text What stands before a fragment. */
function addressAtEndOf(text) {
  let start = text.length;
  while (start > 0 && !ADDRESS_DELIMITER.test(text[start - 1])) start--;
  const word = text.slice(start);
  if (!word || word.includes("://")) return word;
  const path = PATH.exec(text.slice(-LONGEST_ADDRESS))?.[0];
  return path ?? (/\/|%2F|\.html?\b|^[\w-]+\.(?:[\w-]+\.)*[a-z]{2,3}$|^[a-z]+:\w/i.test(word) ? word : "");
}

/** An address's query may look like a link, but then its `#` is still to come. @param {string} text */
function beginsBareLink(text) {
  const word = /^(?:game|board|v)=\S*/.exec(text)?.[0] ?? "";
  return word.includes("&") && !word.includes("#");
}

/** @type {(line: string) => Generator<Found>} */
function* plainLinksIn(line) {
  const starts = new RegExp(FIRST_KEY);
  let done = 0;
  for (let found = starts.exec(line); found; found = starts.exec(line)) {
    const start = starts.lastIndex;
    const hasHash = found[1] === "#" || found[1] === "%23" || line[found.index - 1] === "#";
    if (!hasHash && !beginsBareLink(line.slice(start, start + LONGEST_FIRST_PAIRS))) {
      starts.lastIndex = start + 1;
      continue;
    }
    const front = line.slice(done, found.index).replace(/#$/, "");
    const address = addressAtEndOf(front);
    const before = front.slice(0, front.length - address.length);
    const opener = before.at(-1) ?? "";
    const closers =
      (/["'`]/.test(opener) ? opener : "") + (opener === "<" || before.includes("|") ? "|" : "");
    let { end, isClosed } = reachOf(line, start, closers);
    const bracket = opener === "<" && !isClosed ? line.slice(start, end).lastIndexOf(">") : -1;
    if (bracket >= 0) [end, isClosed] = [start + bracket, true];
    const fragment = line.slice(start, end);
    [done, starts.lastIndex] = [end, end];
    const isCertain = address !== "" || /&\s?\w+=|%[\da-f]{2}/i.test(fragment);
    const isDamaged =
      (isCertain && NAMES_VIEW.test(fragment)) || OWN_PAGE.test(address.slice(-LONGEST_FIRST_PAIRS));
    const isLink =
      hasHash && found[1].trim() ? NAMES_BOARD.test(fragment) || isDamaged : NAMES_BOTH.test(fragment);
    if (!isLink) continue;
    yield { fragment, address, before, after: line.slice(end), isClosed, isCertain };
  }
}

/**
 * The first `most` links in a line, as it would read without invisible marks, HTML's entities or further percent-encoding.
 * @type {(line: string, most?: number) => Found[]}
 */
export function linksIn(line, most = 4) {
  if (!HAS_PAIR.test(line)) return [];
  let text = line.replace(/\p{Cf}/gu, "").replace(ENTITY, (_, name) => ENTITIES[name?.toLowerCase()] ?? "&");
  for (let layer = 0; layer < MOST_ENCODINGS; layer++) {
    const links = [];
    for (const link of plainLinksIn(text)) if (links.push(link) === most) break;
    if (links.length) return links;
    const peeled = text.replace(ENCODED_AGAIN, (_, nested, own) => `#${decoded(nested ?? own)}`);
    if (peeled === text) break;
    text = peeled;
  }
  return [];
}

/** What a line says besides its links, without the markup around them. @param {Found[]} links */
export function wordsAround(links) {
  const text = links.map(({ before }) => before).join("") + links.at(-1)?.after;
  const words = text.replace(/<[^<>]*>|\(\)|[[\]`*]|""/g, "").replace(/\s+/g, " ");
  return /\p{L}/u.test(words) ? words.trim() : "";
}

/** Whether a line is the rest of a link that was broken after the line before. @param {string} line */
export const isRestOfLink = (line) =>
  !/[\s#]/.test(line.trim()) && /&\w+=|%[\da-f]{2}|^\s*(?:board|start|tool|t)=/i.test(line);
