// Tells a link, a lesson and a saved copy of the page from any other text.

import { checkFileSize, readBoards } from "#wasm";
import { isForChecking } from "../../tools/mistakes/actions.js";
import { linesOf, readLesson, versionOf } from "../lessons/file.js";
import { isPacked, isRestOfLink, linksIn, wordsAround } from "./find.js";
import { mend } from "./mend.js";

/**
 * @import { Found } from "./find.js"
 * @typedef {{ slides?: import("../lessons/file.js").Slide[], link?: string, remark?: string }} Recognised
 * @typedef {{ at: number, links: Found[], words: string }} LinkLine
 */

const PAGE_TITLE = "<title>Ships and Marbles</title>";
const COMMENT = /(?:^|\s)(?:#(?!\w)|\/\/|\/\*)|^\s+\*\s|"""/;
const CODE_OR_CELLS = /\w\(|\breturn |[=;{}[\]^]|[<>][<>.v]|[.v][<>]|\bv\.|\.v\b|W[B-]/;
/** A text with more links than this is told apart by these. */
const MOST_LINES_LOOKED_AT = 100;

/** The link of the view that a saved copy of the page opens on. @param {string} text */
function viewOfCopy(text) {
  const tag = /^\s*<!doctype html>\s*(?:<!--[^>]*>\s*)?<html\b[^>]*>/i.exec(text)?.[0];
  if (!tag) return undefined;
  const opens = / data-opens="([^"]*)"/.exec(tag)?.[1];
  if (opens) return linkInAddress(opens);
  if (!text.includes(PAGE_TITLE)) return undefined;
  throw new Error("This is a copy of the page with no view saved in it. Share saves a copy that has one.");
}

/** @param {string} text */
function isBoard(text) {
  try {
    return !!readBoards(text);
  } catch {
    return false;
  }
}

/** The lines that hold links, unless these are only comments on a program or a board. @param {string[]} lines */
function linkLinesOf(lines) {
  /** @type {LinkLine[]} */
  const found = [];
  for (let at = 0; at < lines.length && found.length < MOST_LINES_LOOKED_AT; at++) {
    const links = linksIn(lines[at]);
    if (links.length) found.push({ at, links, words: wordsAround(links) });
  }
  if (!found.length) return found;
  const others = [...lines];
  for (const { at, links } of found) others[at] = links[0].before;
  const rest = others.join("\n");
  const plain = found.filter(({ links: [{ isCertain, before }] }) => isCertain && !COMMENT.test(before));
  if (plain.length) return isForChecking(rest) ? [] : found;
  return isForChecking(rest) || CODE_OR_CELLS.test(rest) || isBoard(rest) ? [] : found;
}

/** @type {(lines: string[], line: LinkLine) => Recognised} */
function linkOn(lines, { at, links: [found], words }) {
  const next = lines[at + 1] ?? "";
  if (found.after.trim() || !next.trim()) return mend(found, words !== "");
  if (isPacked(found.fragment)) {
    // Mail wraps long lines. The check shows whether joining them has mended the link.
    const joined = [`#${found.fragment}`, ...lines.slice(at + 1).map((line) => line.replace(/^[>\s]+/, ""))];
    return mend(/check=\w{8}/.test(found.fragment) ? found : linksIn(joined.join(" "), 1)[0], true);
  }
  const isRow = /(?:^|&)board=[^&]*$/.test(found.fragment) && /^[<>^v.]{2,}$/.test(next);
  if (!isRow && !isRestOfLink(next)) return mend(found, words !== "");
  throw new Error(
    `The link on line ${at + 1} seems to go on in line ${at + 2}. Put it on one line, with %0A between rows.`,
  );
}

/** The link in the address bar, which may have been through HTML or been encoded again. @param {string} hash */
export function linkInAddress(hash) {
  const [found] = linksIn(hash, 1);
  return found ? mend(found, false).link : hash;
}

/** @param {string} text */
export const isLinkOrLesson = (text) =>
  versionOf(text) !== undefined || linkLinesOf(linesOf(text)).length > 0;

/**
 * Gives nothing for any other text, and throws an Error for a faulty lesson or a broken link.
 * @type {(text: string, isFile: boolean) => Recognised}
 */
export function recognise(text, isFile) {
  checkFileSize(text.length);
  if (versionOf(text) !== undefined) return { slides: readLesson(text) };
  const view = viewOfCopy(text);
  if (view) return { link: view };
  const lines = linesOf(text);
  const found = linkLinesOf(lines);
  if (!found.length) return {};
  // A lesson may lack its first line. What is pasted from a chat has whole addresses, and is no lesson.
  const alone = found.filter(({ words }) => !words).map(({ links }) => links[0].address);
  if (alone.length > 1 && (isFile || alone.some((address) => !/:\/\/|^www\./.test(address)))) {
    return { slides: readLesson(text) };
  }
  const distinct = new Set(found.flatMap(({ links }) => links.map(({ fragment }) => fragment)));
  const remark = distinct.size > 1 ? "This text has several links. The first is open." : undefined;
  return { remark, ...linkOn(lines, found[0]) };
}
