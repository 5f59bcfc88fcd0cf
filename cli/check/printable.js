// File names and programs' output are text: they must not move the cursor or reorder a line.

const CONTROLS = /[\p{Cc}\p{Bidi_Control}\u2028\u2029]/gu;

/** A character as JSON and most languages escape it. @param {string} character */
const escaped = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;

/** The text on one line, with its control characters spelled out. @param {string} text */
export const printable = (text) => text.replace(CONTROLS, escaped);

/** Like {@link printable}, but lines stay lines. @param {string} text */
export const printableLines = (text) => text.replaceAll("\t", " ").split(/\r?\n/).map(printable);
