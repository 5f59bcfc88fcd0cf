// What a screen reader hears.

import { gameOf } from "../games/game.js";
import { byId, setText } from "../lib/dom.js";
import { throttled } from "../lib/time.js";
import { isEmpty, symbolAt } from "../model/boards.js";
import { isPlaying } from "../model/player.js";
import { state } from "../model/state.js";

/** @import { Scene } from "../model/scene.js" */

/** About as long as a step's sentence takes to say. Steps in between are skipped. */
const WHILE_PLAYING_MS = 2500;
const WHILE_PAUSED_MS = 200;

/** @param {Scene} scene */
function cursorText({ panes: [{ run, time }], hidesAnswer }) {
  const { board, cursor, solution } = state;
  if (cursor === null) return "";
  const game = gameOf(board);
  const isGone = run && run.departures[cursor] <= time;
  const seconds = hidesAnswer || isEmpty(board, cursor) ? 0 : solution?.durations[cursor];
  const isBest = solution?.isDone && seconds === solution.longest;
  const length = seconds ? `, lasts ${seconds} s${isBest ? ", a best start" : ""}` : "";
  return `${game.nameCell(board, cursor)}: ${game.pieceNames[symbolAt(board, cursor)]}${isGone ? ", departed" : ""}${length}.`;
}

export function mountAnnouncer() {
  const region = byId("announcer");
  /** @type {string[]} */
  let said = [];
  /** @type {string[]} */
  let current = [];
  const announce = throttled(() => {
    const news = current.filter(
      (text, index) => text && text !== said[index] && current.indexOf(text) === index,
    );
    said = current;
    if (news.length) setText(region, news.join(" "));
  });
  let hidAnswer = false;

  return (/** @type {Scene} */ scene) => {
    const { board, solution, show } = state;
    const answer = !scene.hidesAnswer && solution?.answer;
    const result = answer ? `${gameOf(board).answerLabel}: ${answer.length > 50 ? "ready" : answer}.` : "";
    current = [
      show?.slides[show.index]?.caption ?? "",
      cursorText(scene),
      scene.verdict?.text ?? "",
      scene.caption,
      result,
    ];
    const conceals = !!scene.hidesAnswer && !scene.verdict;
    if (conceals && !hidAnswer) setText(region, "");
    hidAnswer = conceals;
    const hasVerdict = current[2] !== "" && current[2] !== said[2];
    if (current.some((text, index) => text !== said[index]))
      announce(hasVerdict ? 0 : isPlaying() ? WHILE_PLAYING_MS : WHILE_PAUSED_MS);
  };
}
