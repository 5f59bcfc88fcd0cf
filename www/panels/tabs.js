// The four tools, one open at a time.

import { byId, set, setAttribute } from "../lib/dom.js";
import { changeDetector } from "../lib/memo.js";
import { openTool } from "../model/scene.js";
import { state, TOOLS } from "../model/state.js";
import { mountExplain } from "./explain.js";
import { mountMistakes } from "./mistakes.js";
import { mountPredict } from "./predict.js";
import { mountStarts } from "./starts.js";

export function mountTabs() {
  const renderers = {
    explain: mountExplain(),
    starts: mountStarts(),
    predict: mountPredict(),
    mistakes: mountMistakes(),
  };
  const [tools, panel] = [byId("tools"), byId("tool-panel")];
  const bodies = [...panel.children];
  const tabs = TOOLS.map((tool, index) => {
    const tab = byId(`tab-${tool}`);
    tab.onclick = () => openTool(tool);
    tab.onkeydown = (event) => {
      const next = { ArrowLeft: index - 1, ArrowRight: index + 1, Home: 0, End: -1 }[event.key];
      if (next === undefined) return;
      event.preventDefault();
      tabs.at(next % tabs.length)?.focus();
      tabs.at(next % tabs.length)?.click();
    };
    return tab;
  });
  const isNewTool = changeDetector();

  return (/** @type {import("../model/scene.js").Scene} */ scene) => {
    const open = TOOLS.indexOf(state.tool);
    if (isNewTool(open)) {
      // The other tools leave the document, so that nothing in it can spoil a prediction.
      panel.replaceChildren(bodies[open]);
      setAttribute(panel, "aria-labelledby", tabs[open].id);
      for (const [index, tab] of tabs.entries()) {
        setAttribute(tab, "aria-selected", index === open);
        tab.tabIndex = index === open ? 0 : -1;
      }
    }
    set(tools, { hidden: state.isEditing });
    if (!state.isEditing) renderers[state.tool](scene);
  };
}
