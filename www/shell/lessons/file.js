// A lesson as plain text. docs/teaching.md defines both versions of the format.

import { readLink } from "../../model/link.js";
import { TOOLS } from "../../tools/index.js";
import { isPacked, isRestOfLink, linksIn, wordsAround } from "../links/find.js";
import { mend } from "../links/mend.js";
import { ESCAPED_FENCE, fenceTracker, plainCaption } from "./caption.js";

/**
 * @typedef {object} Slide
 * @property {string} caption As caption.js reads it.
 * @property {string} link Only a fragment, so that a lesson never leads away from this page. Empty for text alone.
 */

const VERSION = 2;
const HEADER = /^\s*Ships and Marbles lesson, version (\d+)[ \t]*(?:[\r\n]|$)/i;
/** Ends a slide that has no board. */
const RULE = /^\s*-{3,}\s*$/;
export const MOST_SLIDES = 1000;

/** @param {string} text */
export const linesOf = (text) => text.split(/\r\n?|\n/);

/** The version that a lesson's first line states. @param {string} text */
export function versionOf(text) {
  const version = HEADER.exec(text)?.[1];
  return version === undefined ? undefined : Number(version);
}

/** Why a link does not open, or nothing if it does. @param {string} link */
export function faultOf(link) {
  try {
    if (link) readLink(link, TOOLS);
    return "";
  } catch (error) {
    return /** @type {Error} */ (error).message;
  }
}

/** @param {Slide} slide */
function writeSlide({ caption, link }) {
  // A link that does not open is kept as text, or it would keep the whole file from opening.
  const hasBoard = link !== "" && !faultOf(link);
  const fences = fenceTracker();
  const lines = (caption ? linesOf(caption) : []).map((line) => {
    const isPlain = fences.take(line) !== "text" || ESCAPED_FENCE.test(line);
    const isSyntax =
      line.startsWith("\\") || RULE.test(line) || isRestOfLink(line) || linksIn(line, 1).length > 0;
    return !isPlain && isSyntax ? `\\${line}` : line;
  });
  if (fences.open) lines.push(fences.open);
  if (link && !hasBoard) lines.push(`\\${link}`);
  return {
    text: [...lines, hasBoard ? link : "---"].join("\n"),
    isOld: hasBoard && !caption.includes("```"),
  };
}

/** It states the oldest version that holds these slides, so that older copies of the page open it too. @param {Slide[]} slides */
export function writeLesson(slides) {
  const written = slides.map(writeSlide);
  const header = `Ships and Marbles lesson, version ${written.every(({ isOld }) => isOld) ? 1 : VERSION}`;
  return `${[header, ...written.map(({ text }) => text)].join("\n\n")}\n`;
}

/**
 * Pages that wrote version 1 left some links in captions without a backslash. Such a line is known by the
 * slide's own link below it, in the same paragraph.
 * @type {(lines: string[]) => Set<number>}
 */
function linksInOldCaptions(lines) {
  const kept = new Set();
  /** @type {{ at: number, isAsSaved: boolean } | undefined} */
  let own;
  for (let at = lines.length - 1; at >= 0; at--) {
    if (!lines[at].trim()) own = undefined;
    const links = lines[at].startsWith("\\") ? [] : linksIn(lines[at]);
    if (!links.length) continue;
    const [{ address, fragment }, hasWords] = [links[0], wordsAround(links) !== ""];
    const isRightAbove = own?.at === at + 1;
    const wasEscaped = /^\s*(?:[a-z]+:[^\s#]*)?#(?:v=\d|game=|board=)\S*$/.test(lines[at].trimEnd());
    const isCaption = hasWords ? isRightAbove || own?.isAsSaved : isRightAbove && own?.isAsSaved;
    if (isCaption && !wasEscaped) kept.add(at);
    else own = { at, isAsSaved: !hasWords && !address && isPacked(fragment) };
  }
  return kept;
}

/**
 * Throws an Error that names the line at fault, so that no lesson breaks in front of a class.
 * @param {string} text
 * @returns {Slide[]}
 */
export function readLesson(text) {
  const stated = versionOf(text);
  if ((stated ?? 1) > VERSION)
    throw new Error("This lesson was saved by a newer version of Ships and Marbles.");
  const isOld = stated !== VERSION;
  const lines = linesOf(text);
  const first = stated === undefined ? 0 : lines.findIndex((line) => line.trim()) + 1;
  const inCaptions = isOld ? linksInOldCaptions(lines) : new Set();
  const fences = fenceTracker();
  /** @type {Slide[]} */
  const slides = [];
  /** @type {string[]} */
  let caption = [];
  let [fenceAt, captionAt] = [0, 0];

  /** @type {(at: number, fault: string) => Error} */
  const faultAt = (at, fault) =>
    new Error(`Slide ${slides.length + 1} of the lesson, line ${at + 1}: ${fault}`);

  /** @param {string} link */
  function endSlide(link) {
    const whole = caption.join("\n").trim();
    if (whole || link) slides.push({ caption: isOld ? plainCaption(whole) : whole, link });
    if (slides.length > MOST_SLIDES) throw new Error(`A lesson has at most ${MOST_SLIDES} slides.`);
    caption = [];
  }

  /** @type {(at: number, links: import("../links/find.js").Found[]) => void} */
  function endSlideWith(at, links) {
    const words = wordsAround(links);
    const [link, ...others] = links.map((found) => mend(found, words !== "").link);
    if (others.some((other) => other !== link)) throw faultAt(at, "Put each link on a line of its own.");
    const fault = faultOf(link);
    // The lines of the board's own text are not the lesson's.
    if (fault) throw faultAt(at, fault.replace(/ \(line \d+\)/, ""));
    const next = lines[at + 1] ?? "";
    if (isRestOfLink(next) && !next.startsWith("\\") && !linksIn(next, 1).length) {
      throw faultAt(at, "This link seems to go on in the next line. Put it on one line.");
    }
    caption.push(words);
    endSlide(link);
  }

  for (let at = first; at < lines.length; at++) {
    const line = lines[at];
    if (!fences.open) fenceAt = at;
    if (!caption.length && !line.trim()) continue;
    if (!caption.length) captionAt = at;
    if (!isOld && (fences.take(line) !== "text" || ESCAPED_FENCE.test(line))) caption.push(line);
    else if (line.startsWith("\\")) caption.push(line.slice(1));
    else if (!isOld && RULE.test(line)) endSlide("");
    else {
      const links = inCaptions.has(at) ? [] : linksIn(line);
      if (links.length) endSlideWith(at, links);
      else caption.push(line);
    }
  }
  if (fences.open) throw faultAt(fenceAt, `This block of code has no closing ${fences.open}.`);
  if (isOld && caption.length)
    throw faultAt(captionAt, "This caption has no link. Text alone needs version 2.");
  endSlide("");
  if (!slides.length) throw new Error("This lesson has no slides.");
  return slides;
}
