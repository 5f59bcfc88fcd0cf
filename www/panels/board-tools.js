// The buttons and the caption around the board.

import { gameOf } from "../games/game.js";
import { byId, onClick, setAttribute, setAvailable, setText } from "../lib/dom.js";
import { changeDetector } from "../lib/memo.js";
import { redo, undo } from "../model/boards.js";
import { isPlaying } from "../model/player.js";
import { state } from "../model/state.js";
import { fit, toggleFollow, zoom } from "../stage/camera.js";
import { canvas } from "../stage/stage.js";

export const ZOOM_STEP = 1.5;

export function mountBoardTools() {
  const [undoButton, redoButton] = [onClick("undo", undo), onClick("redo", redo)];
  const zoomedOnly = [onClick("fit", fit), onClick("zoom-out", () => zoom(1 / ZOOM_STEP))];
  const follow = onClick("follow", toggleFollow);
  onClick("zoom-in", () => zoom(ZOOM_STEP));
  const [stage, caption] = [byId("stage"), byId("caption")];
  const isNewMotion = changeDetector();
  return (/** @type {import("../model/scene.js").Scene} */ scene) => {
    const { board } = state;
    setAvailable(undoButton, state.past.length > 0);
    setAvailable(redoButton, state.future.length > 0);
    for (const button of zoomedOnly) setAvailable(button, state.camera !== null);
    setAttribute(follow, "aria-pressed", state.follows);
    // On a phone, what a panel sets going would otherwise play above the screen. A frame leaves its host alone.
    if (isNewMotion(state.motion) && isPlaying() && window === window.parent)
      canvas.scrollIntoView({ block: "nearest" });
    stage.classList.toggle("has-two-panes", scene.panes.length > 1);
    setText(caption, scene.caption);
    setAttribute(canvas, "aria-label", `${gameOf(board).title} board, ${board.rows} by ${board.cols}`);
  };
}
