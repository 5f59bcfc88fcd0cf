// What the JavaScript tests share: the cases, and a plain oracle.

import { readFileSync } from "node:fs";

const read = (path) => readFileSync(new URL(path, import.meta.url), "utf8");

export const PAGE = new URL("../dist/index.html", import.meta.url).href;
export const pageSource = () => read("../dist/index.html");
export const examples = JSON.parse(read("cases/examples.json"));
export const forms = JSON.parse(read("cases/forms.json"));
export const pastes = JSON.parse(read("cases/pastes.json"));
export const FIRST = examples.ships[0].board.join("\n");

/** A hand-written link's fragment. */
export const linkTo = (board, view = "") =>
  `#game=${/^W/.test(board) ? "marbles" : "ships"}&board=${encodeURIComponent(board)}${view && `&${view}`}`;

/** Numbers in `0..end`, from a linear congruential generator. */
export function dice(seed) {
  let state = seed;
  return (end) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * end);
  };
}

/** The seconds of the game from one start, worked out cell by cell. It is 0 where there is no ship. */
export function secondsFrom(text, row, col) {
  const ways = { "<": [0, -1], ">": [0, 1], "^": [-1, 0], v: [1, 0] };
  const cells = text.split("\n").map((line) => [...line]);
  let [seconds, way] = [0, ways[cells[row][col]]];
  for (; way && cells[row]?.[col]; seconds++) {
    way = ways[cells[row][col]] ?? way;
    cells[row][col] = ".";
    [row, col] = [row + way[0], col + way[1]];
  }
  return seconds;
}

/** The answer for a board's bare rows. It is empty if there is no ship. */
export function answerOf(text) {
  if (text.startsWith("W"))
    return text.replace(/W((?:B?-)*)/, (_, passed) => `-${passed}`.replace(/-$/, "W"));
  const games = text
    .split("\n")
    .flatMap((line, row) => [...line].map((_, col) => secondsFrom(text, row, col)));
  return `${Math.max(...games) || ""}`;
}
