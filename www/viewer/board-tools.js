// The buttons beside the board. Each is there only while it is of use.

import { html, nothing } from "lit-html";
import { gameOf } from "../games/game.js";
import { button, iconButton } from "../lib/controls.js";
import { redo, undo } from "../model/boards.js";
import { FITTED, isCramped, toggleFollow, ZOOM_STEP, zoom } from "../stage/camera.js";

/** @param {import("../model/state.js").Store} store */
export function boardTools({ state, dispatch }) {
  const { past, future, camera, follows, showsSymbols } = state;
  const history = () => [
    iconButton("undo", "Undo", () => dispatch(undo), { id: "undo", isAvailable: past.length > 0 }),
    iconButton("redo", "Redo", () => dispatch(redo), { id: "redo", isAvailable: future.length > 0 }),
  ];
  const isAvailable = camera !== null;
  const zooming = () => [
    iconButton("plus", "Zoom in", () => dispatch(zoom, ZOOM_STEP), { id: "zoom-in" }),
    iconButton("minus", "Zoom out", () => dispatch(zoom, 1 / ZOOM_STEP), { id: "zoom-out", isAvailable }),
    iconButton("fit", "Fit the whole board", () => dispatch(FITTED), { id: "fit", isAvailable }),
    iconButton("target", "Follow the moving piece", () => dispatch(toggleFollow), {
      id: "follow",
      isPressed: follows,
    }),
  ];
  const sample = html`<span aria-hidden="true" translate="no">${gameOf(state.board).symbolSample}</span>`;
  const symbols = button(sample, () => dispatch({ showsSymbols: !showsSymbols }), {
    id: "symbols",
    kind: "icon",
    title: "Show the characters",
    isPressed: showsSymbols,
  });
  return html`<div id="board-tools" role="group" aria-label="Board tools">
    ${past.length || future.length ? history() : nothing}${symbols}${isCramped(state) ? zooming() : nothing}
  </div>`;
}
