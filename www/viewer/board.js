// The board's panel: the canvas, its caption and any refusal.

import { html, nothing } from "lit-html";
import { gameOf } from "../games/game.js";
import { iconButton } from "../lib/controls.js";
import { withWholeTimes } from "../lib/dom.js";
import { sceneOf } from "../model/scene.js";

/** A caption's type shrinks with its length, in steps, so that like sentences look alike. */
const LETTERS_A_SIZE = 20;
/** A short caption before the game begins says what to do, and is set in bold. */
const LONGEST_PROMPT = 50;

/**
 * @param {import("../model/state.js").Store} store
 * @param {{ beside?: unknown, remedy?: unknown, hasCaption?: boolean, hasRefusal?: boolean }} parts
 *   The `remedy` is offered beside a refusal.
 */
export function boardPanel({ state, dispatch }, { beside, remedy, hasCaption = true, hasRefusal = true }) {
  const { board, refusal, isEditing, camera } = state;
  const { caption, clock } = sceneOf(state);
  // A finger scrolls the page, unless it has something to paint or pan.
  const holdsTouch = isEditing || camera !== null;
  const letters = LETTERS_A_SIZE * Math.ceil((caption.length + 1) / LETTERS_A_SIZE);
  const isPrompt = state.time === 0 && caption.length < LONGEST_PROMPT;
  const banner = html`<div id="refusal-banner" ?hidden=${!refusal}>
    <p id="refusal" role="alert">${refusal}</p>
    ${remedy}${iconButton("close", "Dismiss", () => dispatch({ refusal: "" }), { id: "dismiss-refusal" })}
  </div>`;
  return html`<section id="stage" aria-label="Board">
    <canvas id="board" tabindex="0" role="application" class=${holdsTouch ? "holds-touch" : nothing}
      aria-label="${gameOf(board).title} board, ${board.rows} by ${board.cols}" aria-describedby="board-keys"></canvas>
    <p id="board-keys" hidden>The arrow keys move a cursor, and Enter clicks its cell.</p>
    ${beside}
    <div id="caption-room" ?hidden=${!hasCaption}>
      <p id="caption" class="${isPrompt ? "is-prompt" : ""} ${clock.length ? "" : "is-alone"}" .style=${`--letters:${letters}`}><span>${withWholeTimes(caption)}</span></p>
    </div>
    ${hasRefusal ? banner : nothing}
    <p id="announcer" class="unseen" aria-live="polite" aria-atomic="true"></p>
  </section>`;
}
