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

/** @type {(caption: string) => { text: string, code: string }} */
export function partsOf(caption) {
  const fences = fenceTracker();
  const [text, code] = /** @type {string[][]} */ ([[], []]);
  for (const line of caption.split("\n")) {
    const kind = fences.take(line);
    if (kind === "text") text.push(ESCAPED_FENCE.test(line) ? line.slice(1) : line);
    else if (kind === "code") code.push(line);
    else if (fences.open && code.length) code.push("");
  }
  return { text: text.join("\n").trim(), code: code.join("\n").trimEnd() };
}
