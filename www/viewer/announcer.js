// What a screen reader hears.

import { gameOf } from "../games/game.js";
import { countUpTo, grouped } from "../lib/numbers.js";
import { throttled } from "../lib/time.js";
import { isEmpty, positionOf, symbolAt } from "../model/boards.js";
import { isPlaying, SPEEDS } from "../model/player.js";
import { sceneOf } from "../model/scene.js";

/** @import { State, Store } from "../model/state.js" */

/** About as long as a step's sentence takes to say. Steps in between are skipped. */
const WHILE_PLAYING_MS = 2500;
const WHILE_PAUSED_MS = 200;
const LONGEST_ANSWER_READ = 50;

/** What is in a cell at this moment. @type {(state: State, cell: number) => string} */
function contentOf(state, cell) {
  const { board } = state;
  const { pieceNames } = gameOf(board);
  const [{ run, time }] = sceneOf(state).panes;
  const name = pieceNames[symbolAt(board, cell)];
  if (!run || time === 0 || run.length === 0) return name;
  const done = countUpTo(run.ends, time);
  const [last] = run.legs(done - 1, done);
  const { row, col } = positionOf(board, cell);
  if (last && !last.hit && last.toRow === row && last.toCol === col) return pieceNames[last.piece];
  return run.departures[cell] <= time ? `${name}, departed` : name;
}

/** @param {State} state */
function cursorText(state) {
  const { board, cursor, solution } = state;
  if (cursor === null) return "";
  const seconds = sceneOf(state).hidesAnswer || isEmpty(board, cursor) ? 0 : solution.durations[cursor];
  const isBest = solution.isDone && seconds === solution.longest;
  const length = seconds ? `, lasts ${grouped(seconds)} s${isBest ? ", a best start" : ""}` : "";
  return `${gameOf(board).nameCell(board, cursor)}: ${contentOf(state, cursor)}${length}.`;
}

/** All that can be said of a state, each in its own place. A place is read out when it changes. @param {State} state */
export function statementsOf(state) {
  const { board, solution, speed, isSolvePaused } = state;
  const { hidesAnswer, verdict, caption } = sceneOf(state);
  const answer = hidesAnswer ? "" : solution.answer;
  return {
    cursor: cursorText(state),
    verdict: verdict?.text ?? "",
    caption,
    answer:
      answer && `${gameOf(board).answerLabel}: ${answer.length > LONGEST_ANSWER_READ ? "ready" : answer}.`,
    solve: solution.isDone ? "" : isSolvePaused ? "Solving is paused." : "Solving.",
    speed: `${SPEEDS.find(([value]) => value === speed)?.[1]}.`,
  };
}

/** @type {(region: Element, store: Store, options: { isHeard: () => boolean, signal?: AbortSignal }) => void} */
export function mountAnnouncer(region, store, { isHeard, signal }) {
  /** @type {Record<string, string>} */
  let said = statementsOf(store.state);
  const announce = throttled(() => {
    const current = statementsOf(store.state);
    const news = Object.entries(current).flatMap(([place, text]) =>
      text && text !== said[place] ? [text] : [],
    );
    said = current;
    if (news.length && isHeard()) region.textContent = [...new Set(news)].join(" ");
  });
  store.watch((state, before) => {
    const [scene, sceneBefore] = [sceneOf(state), sceneOf(before)];
    // What was said earlier must not spoil a question.
    if (scene.hidesAnswer && !scene.verdict && !sceneBefore.hidesAnswer) region.textContent = "";
    const isUrgent = (scene.verdict && !sceneBefore.verdict) || state.speed !== before.speed;
    announce(isUrgent ? 0 : isPlaying(state) ? WHILE_PLAYING_MS : WHILE_PAUSED_MS);
  }, signal);
}
