// Starts: all of them at once, as a heat map, a ranking, the brute force with its cost, and a race.

import { hasChoiceOfStart } from "../../engine/facts.js";
import { startNamed } from "../../model/boards.js";
import { placeInLink } from "../../model/link.js";
import { ownOf } from "../../model/tool.js";
import { startsPanel } from "./panel.js";
import { startsScene } from "./scene.js";
import { keepSweep } from "./sweep.js";

/**
 * @typedef {object} Starts
 * @property {number[] | null} pins The starts of a race, while they are chosen and once they are.
 * @property {boolean} sweeps Whether every start is being tried.
 * @property {"" | "links" | "growth"} cost Which view of the cost is open.
 * @property {import("../../lib/paged-list.js").Turn | null} turned
 */

/** @type {Starts} */
const initial = { pins: null, sweeps: false, cost: "", turned: null };

/** @type {import("../../model/tool.js").Tool<Starts>} */
export const starts = {
  id: "starts",
  title: "Starts",
  initial,
  atRest: ({ cost }) => ({ ...initial, cost }),
  enter: (state) => ({ ...keepSweep(state), cost: "" }),
  isOffered: hasChoiceOfStart,
  scene: startsScene,
  render: startsPanel,
  linkKeys: ["race", "sweep", "cost"],
  readLink({ board, optional, oneOf, isOn }) {
    const pins = optional(
      "race",
      (text) => {
        const cells = text.split("_").map((place) => startNamed(board, place));
        return cells.length <= 2 && cells.every((cell) => cell !== undefined) ? cells : undefined;
      },
      "two ships of this board, as in 0.0_2.3",
    );
    const cost = oneOf("cost", ["links", "growth"]);
    const sweeps = !pins && isOn("sweep");
    return { own: { pins, sweeps, cost: pins || sweeps ? "" : (cost ?? "") } };
  },
  writeLink: ({ board }, { pins, sweeps, cost }) => ({
    race: pins?.map((cell) => placeInLink(board, cell)).join("_"),
    sweep: sweeps,
    cost,
  }),
};

/** @param {import("../../model/state.js").State} state */
export const showsPlot = (state) => state.tool === starts && ownOf(state).cost === "growth";
