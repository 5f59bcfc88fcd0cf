// Wires the page together, and draws one frame after each change of state.

import { reducedMotion } from "./lib/dom.js";
import { showIcon } from "./lib/icons.js";
import { followAddress, openAddress } from "./model/address.js";
import { guardLessons } from "./model/lessons.js";
import { advance, play } from "./model/player.js";
import { sceneOf } from "./model/scene.js";
import { keepSession } from "./model/session.js";
import { solveEveryBoard } from "./model/solving.js";
import { state, watch } from "./model/state.js";
import { mountAnnouncer } from "./panels/announcer.js";
import { mountAnswer } from "./panels/answer.js";
import { mountBoardTools } from "./panels/board-tools.js";
import { mountEditor } from "./panels/editor.js";
import { mountHeader } from "./panels/header.js";
import { mountIntake } from "./panels/intake.js";
import { mountLessonDialog } from "./panels/lesson-dialog.js";
import { mountNotices } from "./panels/notices.js";
import { mountPlayer } from "./panels/player.js";
import { mountShare } from "./panels/share.js";
import { mountShortcuts } from "./panels/shortcuts.js";
import { mountShowBar } from "./panels/show-bar.js";
import { mountTabs } from "./panels/tabs.js";
import { mountCursor } from "./stage/cursor.js";
import { mountPointer } from "./stage/pointer.js";
import { mountStage } from "./stage/stage.js";

export function startApp() {
  const pristine = /** @type {Element} */ (document.documentElement.cloneNode(true));
  for (const button of document.querySelectorAll("button")) if (button.dataset.icon) showIcon(button);
  solveEveryBoard();
  openAddress();
  keepSession();
  followAddress();
  guardLessons();

  mountShare(pristine);
  mountLessonDialog();
  mountIntake();
  mountCursor();
  mountShortcuts();
  /** @type {((scene: import("./model/scene.js").Scene) => unknown)[]} */
  const renderers = [
    mountHeader(),
    mountShowBar(),
    mountNotices(),
    mountBoardTools(),
    mountAnswer(),
    mountEditor(),
    mountTabs(),
    mountPlayer(),
    mountAnnouncer(),
    mountPointer(),
    mountStage(),
  ];

  let isScheduled = false;
  /** @type {number | undefined} */
  let lastFrame;
  /** @param {number} now */
  function frame(now) {
    advance((now - (lastFrame ?? now)) / 1000);
    lastFrame = state.motion ? now : undefined;
    isScheduled = false;
    if (state.motion) schedule();
    render();
  }
  function render() {
    const scene = sceneOf(state);
    for (const renderer of renderers) renderer(scene);
  }
  function schedule() {
    if (!isScheduled) requestAnimationFrame(frame);
    isScheduled = true;
  }
  watch((before) => {
    // Playing a long game out now keeps that work out of the frame that first draws it.
    if (before.start !== state.start) sceneOf(state);
    schedule();
  });
  render();

  // The page is up to a frame behind the state. A click must not reach a control that is on its way out.
  /** @param {MouseEvent} event */
  function dropStaleClick(event) {
    if (!isScheduled || !(event.target instanceof HTMLButtonElement)) return;
    render();
    if (!event.target.isConnected || event.target.closest("[hidden]")) event.stopPropagation();
  }
  document.addEventListener("click", dropStaleClick, { capture: true });

  if (state.embed?.autoplay && !reducedMotion.matches) playOnceSolved();
}

/** With no start in the link, playing means the best start, which is not known at once. */
function playOnceSolved() {
  let hasBegun = false;
  function begin() {
    if (hasBegun || (state.start === null && !state.solution?.isDone)) return;
    hasBegun = true;
    play();
  }
  watch(begin);
  begin();
}
