// The page's modes, and the bar with the caption that tops a presentation.

import { byId, onClick, set, setAvailable, setText } from "../lib/dom.js";
import { changeDetector } from "../lib/memo.js";
import { backward, endShow, forward, nextCue } from "../model/show.js";
import { state } from "../model/state.js";
import { restyle } from "../stage/stage.js";
import { toggleEditor } from "./editor.js";

export function mountShowBar() {
  const [bar, caption, count] = ["show-bar", "slide-caption", "slide-count"].map(byId);
  const next = onClick("show-next", forward);
  onClick("show-back", backward);
  const edit = onClick("show-edit", toggleEditor);
  onClick("show-exit", endShow);
  // In full screen, the browser keeps the Escape key to itself.
  document.addEventListener("fullscreenchange", () => document.fullscreenElement || endShow());
  const isNewMode = changeDetector();
  let wasShowing = false;

  return () => {
    const { show, embed } = state;
    const mode = embed ? "embed" : show ? "show" : "page";
    if (isNewMode(mode)) {
      document.documentElement.dataset.mode = mode;
      set(bar, { hidden: mode !== "show" });
      if (show) next.focus();
      else if (wasShowing) byId("present").focus();
      wasShowing = !!show;
      restyle();
    }
    if (!show) return bar.classList.remove("has-slides");
    bar.classList.toggle("has-slides", show.slides.length > 0);
    set(edit, { hidden: show.slides.length > 0 });
    const cue = nextCue();
    setText(caption, show.slides[show.index]?.caption ?? byId("rule").textContent);
    setText(count, show.slides.length ? `${show.index + 1} / ${show.slides.length}` : "");
    setText(next, cue || "Next");
    setAvailable(next, cue !== "");
  };
}
