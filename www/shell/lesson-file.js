// A lesson as plain text. docs/teaching.md defines the format.

import { LINK_LINE, readLink } from "../model/link.js";
import { TOOLS } from "../tools/index.js";

/** @typedef {{ caption: string, link: string }} Slide */

const VERSION = 1;
const HEADER = /^Ships and Marbles lesson, version (\d+)$/;

/** @param {string} line */
const isLink = (line) => LINK_LINE.test(line.trim());

/** @param {string} text */
const linesOf = (text) => text.trim().split(/\r\n?|\n/);

/** @param {string} text */
export function isLesson(text) {
  const [first] = text.trimStart().split(/[\r\n]/, 1);
  return HEADER.test(first.trim()) || (/#(v|game|board)=/.test(text) && linesOf(text).some(isLink));
}

/** @param {Slide[]} slides */
export function writeLesson(slides) {
  // A backslash in front keeps a caption's line from being read as anything else.
  const escaped = (/** @type {string} */ line) =>
    isLink(line) || line.startsWith("\\") ? `\\${line}` : line;
  const parts = slides.map(({ caption, link }) => [...linesOf(caption).map(escaped), link].join("\n").trim());
  return `${[`Ships and Marbles lesson, version ${VERSION}`, ...parts].join("\n\n")}\n`;
}

/**
 * Throws an Error that names the slide at fault, so that no lesson breaks in front of a class.
 * @param {string} text
 * @returns {Slide[]}
 */
export function readLesson(text) {
  const lines = linesOf(text);
  const version = HEADER.exec(lines[0].trim())?.[1];
  if (Number(version) > VERSION)
    throw new Error("This lesson was saved by a newer version of Ships and Marbles.");
  const slides = [];
  let caption = "";
  for (const line of lines.slice(version ? 1 : 0)) {
    if (!isLink(line)) {
      caption += `${line.replace(/^\\/, "")}\n`;
      continue;
    }
    // Only the fragment is kept: a lesson never leads away from this page.
    const link = line.slice(line.indexOf("#")).trim();
    try {
      readLink(link, TOOLS);
    } catch (error) {
      throw new Error(`Slide ${slides.length + 1} of the lesson: ${/** @type {Error} */ (error).message}`);
    }
    slides.push({ caption: caption.trim(), link });
    caption = "";
  }
  if (caption.trim() || !slides.length)
    throw new Error(`Slide ${slides.length + 1} of the lesson has no link.`);
  return slides;
}
