// A slide's words and code, as both the screen and paper show them.

import { html } from "lit-html";
import { memo } from "../../lib/memo.js";
import { blocksOf } from "./caption.js";

const LONGEST_TITLE = 80;

/** The styles size the letters by the columns, and hang a wrapped line under its indent. @param {string} code */
export function codeBlock(code) {
  const lines = code.replaceAll("\t", "    ").split("\n");
  const columns = lines.reduce((most, line) => Math.max(most, line.length), 1);
  return html`<div class="code-block" translate="no" style="--columns:${columns}">
    ${lines.map((line) => html`<code style="--indent:${line.search(/\S|$/)}ch">${line}</code>`)}
  </div>`;
}

/** A first line that stands apart is a title. @param {string} text */
export function titled(text) {
  const end = `${text}\n\n`.indexOf("\n\n");
  const isTitle = end <= LONGEST_TITLE && !text.slice(0, end).includes("\n");
  return isTitle ? html`<span class="slide-title">${text.slice(0, end)}</span>${text.slice(end)}` : text;
}

/** The lead is the text before any code, and the body is all that follows it. */
export const contentOf = memo((/** @type {import("./file.js").Slide} */ { caption }) => {
  const blocks = blocksOf(caption);
  const lead = blocks[0]?.isCode ? "" : (blocks.shift()?.text ?? "");
  const body = blocks.map(({ isCode, text }) => (isCode ? codeBlock(text) : html`<p>${text}</p>`));
  return { lead, body };
});
