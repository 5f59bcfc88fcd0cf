// A caption is plain text, in which code stands between two lines of backticks.

const FENCE = /^[ \t]*(`{3,})[^`]*$/;
/** A backslash in front keeps a line of backticks plain. */
export const ESCAPED_FENCE = /^\\+[ \t]*```/;

/**
 * Follows a caption line by line. As in Markdown, a block ends at a fence that is as long as its first.
 * @returns {{ take: (line: string) => "text" | "fence" | "code", readonly open: string }}
 */
export function fenceTracker() {
  let open = "";
  return {
    get open() {
      return open;
    },
    take(line) {
      const fence = FENCE.exec(line)?.[1];
      if (!open && !fence) return "text";
      if (open && !(fence === line.trim() && fence.length >= open.length)) return "code";
      open = open ? "" : (fence ?? "");
      return "fence";
    },
  };
}

/** The caption that shows a text exactly, backticks and all. @param {string} text */
export const plainCaption = (text) => text.replace(/^(?=\\*[ \t]*```)/gm, "\\");

/** @typedef {{ isCode: boolean, text: string }} Block */

/** @type {(caption: string) => Block[]} Its texts and blocks of code, in the author's order. */
export function blocksOf(caption) {
  const fences = fenceTracker();
  const runs = /** @type {string[][]} */ ([[]]);
  for (const line of caption.split("\n")) {
    const kind = fences.take(line);
    if (kind === "fence") runs.push([]);
    else runs[runs.length - 1].push(kind === "text" && ESCAPED_FENCE.test(line) ? line.slice(1) : line);
  }
  return runs
    .map((lines, index) => {
      const [isCode, text] = [index % 2 === 1, lines.join("\n")];
      return { isCode, text: isCode ? text.trimEnd() : text.trim() };
    })
    .filter(({ text }) => text);
}
