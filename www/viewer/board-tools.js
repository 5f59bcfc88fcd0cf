// The buttons beside the board. Each is there only while it is of use.

import { html, nothing } from "lit-html";
import { iconButton } from "../lib/controls.js";
import { redo, undo } from "../model/boards.js";
import { FITTED, toggleFollow, viewsOf, ZOOM_STEP, zoom } from "../stage/camera.js";

/** With cells of at least this many CSS pixels, there is nothing to zoom in on. */
const ROOMY_CELL = 28;

/** @param {import("../model/state.js").Store} store */
export function boardTools({ state, dispatch }) {
  const { past, future, camera, follows, palette } = state;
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
  const isCramped = palette !== null && viewsOf(state)[0].fit < ROOMY_CELL;
  return html`<div id="board-tools" role="group" aria-label="Board tools">
    ${past.length || future.length ? history() : nothing}${camera || isCramped ? zooming() : nothing}
  </div>`;
}
