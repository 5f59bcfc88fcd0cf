// The challenge's target, and how near the board in the editor comes.

import { html, nothing } from "lit-html";
import { button } from "../lib/controls.js";
import { grouped } from "../lib/numbers.js";
import { undo } from "../model/boards.js";
import { sceneOf } from "../model/scene.js";
import { hasChallenge, isSearchable, longestOf, recordOf, showTarget, sizeOf } from "./challenge.js";

/**
 * @import { PageAction, PageState, PageStore } from "./state.js"
 * @typedef {{ title: string, target?: number, verdict: string, offer?: { label: string, action: PageAction } }} Standing
 */

/** @type {(seconds: number, target: number) => string} */
const shortfall = (seconds, target) => `Yours: ${grouped(seconds)} s, ${grouped(target - seconds)} s short.`;

/** @type {(state: PageState) => Standing} */
function againstLongest(state) {
  const { board, solution, past } = state;
  const [title, longest] = [`Longest possible on ${sizeOf(board)}`, longestOf(state)];
  if (!longest) return { title, verdict: "Searching…" };
  const target = longest.seconds;
  if (board === longest.board) {
    const offer = past.length ? { label: "Back to mine", action: undo } : undefined;
    return { title, target, verdict: "This is one such board.", offer };
  }
  if (solution.longest === target) return { title, target, verdict: "✓ No board lasts longer than yours." };
  const offer = { label: "Show one", action: showTarget };
  return { title, target, verdict: shortfall(solution.longest, target), offer };
}

/** @type {(state: PageState) => Standing} */
function againstRecord(state) {
  const { board, solution } = state;
  const [title, target] = [`Time to beat on ${sizeOf(board)}`, recordOf(state)?.seconds];
  if (!solution.isDone) return { title, target, verdict: "Solving this board…" };
  if (!target) return { title, verdict: "Draw as long a game as you can." };
  if (solution.longest >= target)
    return { title, target, verdict: "This board lasts that long. Can you beat it?" };
  const offer = { label: "Bring it back", action: showTarget };
  return { title, target, verdict: `This board: ${grouped(solution.longest)} s.`, offer };
}

/** @param {PageStore} store */
export function challengePanel({ state, dispatch }) {
  if (!hasChallenge(state) || sceneOf(state).hidesAnswer) return nothing;
  const { title, target, verdict, offer } = isSearchable(state.board)
    ? againstLongest(state)
    : againstRecord(state);
  const part = target && state.solution.isDone ? state.solution.longest / target : 0;
  return html`<div id="challenge" role="group" aria-labelledby="challenge-title">
    <p id="challenge-title">${title} <b id="target">${target ? `${grouped(target)} s` : ""}</b></p>
    <progress aria-label="How near this board comes" value=${part.toFixed(3)}></progress>
    <p id="nearness" role="status">${verdict}</p>
    ${offer ? button(offer.label, () => dispatch(offer.action), { id: "show-target" }) : nothing}
  </div>`;
}
