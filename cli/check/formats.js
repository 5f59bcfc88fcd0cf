// Results as text, CSV and JSON.

import { stringify } from "csv-stringify/sync";
import { PAGE } from "../serve.js";
import { printable, printableLines } from "./printable.js";

/** @import { Result } from "./examine.js" */

const VERDICTS = ["right", "wrong", "crashes", "too slow", "cannot run"];

/** @type {Record<import("../arguments.js").CheckRequest["format"], (results: Result[]) => string>} */
export const FORMATS = {
  text: (results) => results.map(paragraph).join("\n").trimEnd(),
  // JSON.stringify leaves some control characters bare, and inside a string their escapes mean the same.
  json: (results) => printableLines(JSON.stringify(results.map(record), null, 2)).join("\n"),
  csv: (results) => stringify(results.map(csvRow), { header: true, escape_formulas: true, eof: false }),
};

/** The public form of a result. @param {Result} result */
function record({ file, game, verdict, causes, notes, failure }) {
  /** @param {string} text */
  const typed = (text) => (game === "ships" && /^-?\d{1,15}$/.test(text) ? Number(text) : text);
  return {
    file,
    game: game ?? null,
    verdict,
    causes: causes.map(({ id }) => id),
    board: failure?.rows ?? null,
    expected: failure ? typed(failure.expected) : null,
    got: failure ? typed(failure.got) : null,
    link: failure ? linkTo(failure) : null,
    notes,
  };
}

/** @param {NonNullable<Result["failure"]>} failure */
const linkTo = ({ fragment }) => `${PAGE.href}#${fragment}`;

/** @param {Result} result */
function csvRow(result) {
  const cells = Object.entries(record(result)).map(([column, value]) => {
    const text = Array.isArray(value) ? value.join(" ").replace(/\s+/g, " ") : value;
    // A spreadsheet may trim a cell before it looks for a formula, or split the line at semicolons.
    return [
      column,
      typeof text === "string"
        ? printable(text)
            .trim()
            .replace(/;(?=[\s"]*[=+@-])/g, ";'")
        : text,
    ];
  });
  return Object.fromEntries(cells);
}

/** @param {Result} result */
function paragraph({ file, game, verdict, headline, causes, notes, failure }) {
  const title = `${verdict === "right" ? "✓" : "✗"} ${printable(file)}${game ? ` (${game})` : ""}: ${verdict}`;
  if (verdict === "right") return `${title}. ${headline}`;
  const lines = [
    ...(headline ? [headline] : []),
    ...causes.flatMap(({ name, rule, hint }) => [`Cause: ${name}. ${rule}`, `  ${hint}`]),
    ...notes.flatMap(printableLines),
    ...(failure
      ? [
          "",
          ...failure.rows.map((row, index) => (index === 0 ? "Board" : "").padEnd(10) + row),
          `Expected  ${failure.expected}`,
          `Got       ${printable(failure.got) || "nothing"}`,
          `Watch it  ${linkTo(failure)}`,
        ]
      : []),
  ];
  return `${[title, ...lines.map((line) => line && `  ${line}`)].join("\n")}\n`;
}

/** How a class did, and how often each mistake occurred. @param {Result[]} results */
export function summary(results) {
  const verdicts = VERDICTS.flatMap((verdict) => {
    const count = results.filter((result) => result.verdict === verdict).length;
    return count > 0 ? `${count} ${verdict}` : [];
  });
  /** @type {Map<string, number>} */
  const counts = new Map();
  for (const { id } of results.flatMap(({ causes }) => causes)) counts.set(id, (counts.get(id) ?? 0) + 1);
  const rows = [...counts].sort(([, first], [, second]) => second - first);
  const unexplained = results.filter(({ failure, causes }) => failure && causes.length === 0).length;
  if (unexplained > 0) rows.push(["no known mistake", unexplained]);
  return [
    `${results.length} programs: ${verdicts.join(", ")}.`,
    ...rows.map(([id, count]) => `${`${count}`.padStart(5)}  ${id}`),
  ].join("\n");
}
