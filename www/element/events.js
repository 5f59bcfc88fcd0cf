// What an element tells its page: the values of its properties, and the events between two states.

import { writeBoard } from "#wasm";
import { factsOf } from "../engine/facts.js";
import { countUpTo } from "../lib/numbers.js";
import { positionOf } from "../model/boards.js";
import { sceneOf } from "../model/scene.js";
import { NO_BOARD } from "../model/state.js";

/**
 * @import { Details } from "./api.js"
 * @import { ElementState } from "./state.js"
 * @typedef {{ [Type in keyof Details]: [Type, Details[Type]] }[keyof Details]} News
 */

/** @param {ElementState} state */
export const textOf = ({ board, refusedBoard }) => refusedBoard ?? writeBoard(board, "rows");

/** @param {ElementState} state */
export const startOf = ({ board, start }) => (start === null ? null : positionOf(board, start));

/** @param {ElementState} state */
export function answerOf({ board, solution: { answer } }) {
  if (!answer) return undefined;
  return factsOf(board).answerKind === "row" ? answer : Number(answer);
}

/** @param {ElementState} state */
export const durationOf = (state) =>
  sceneOf(state).chosen?.length ?? (state.solution.isDone ? state.solution.longest : 0);

/** Playing tells of every step that ends. A jump in time tells only of the last. @type {(state: ElementState, before: ElementState) => News[]} */
function stepsBetween(state, before) {
  const run = sceneOf(state).chosen;
  if (!run) return [];
  const since = sceneOf(before).chosen === run ? before.time : 0;
  const [done, doneBefore] = [countUpTo(run.ends, state.time), countUpTo(run.ends, since)];
  if (done === doneBefore) return [];
  const first = Math.max(before.motion && state.time > since ? doneBefore : done - 1, 0);
  /** @type {News[]} */
  const news = run.legs(first, done).map(({ fromRow, fromCol, toRow, toCol, kind, seconds }, offset) => [
    "step",
    {
      index: first + offset,
      from: { row: fromRow, col: fromCol },
      to: { row: toRow, col: toCol },
      kind,
      seconds,
    },
  ]);
  return done === run.ends.length ? [...news, ["ended", { duration: run.length }]] : news;
}

/** @type {(state: ElementState, before: ElementState) => News[]} */
export function newsBetween(state, before) {
  /** @type {News[]} */
  const news = [];
  const answer = answerOf(state);
  if (state.failure && state.failure !== before.failure) news.push(["error", state.failure]);
  const isFirst = before.board === NO_BOARD && before.refusedBoard === null && !before.isEditable;
  if (
    !isFirst &&
    state.refusedBoard === null &&
    (state.board !== before.board || state.start !== before.start)
  ) {
    news.push(["change", { board: textOf(state), start: startOf(state) }]);
  }
  if (answer !== undefined && state.solution !== before.solution) news.push(["solved", { answer }]);
  return [...news, ...stepsBetween(state, before)];
}
