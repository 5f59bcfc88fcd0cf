// Explain: one game, with its code and a sentence for each step.

import { plainScene } from "../../model/plain-scene.js";
import { explainPanel } from "./panel.js";

/** @typedef {{ turned: import("../../lib/paged-list.js").Turn | null }} Explain */

/** @type {import("../../model/tool.js").Tool<Explain>} */
export const explain = {
  id: "explain",
  title: "Explain",
  initial: { turned: null },
  scene: plainScene,
  render: explainPanel,
};
