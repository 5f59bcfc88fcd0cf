// Starts: all of them at once, as a heat map, a ranking, the brute force and a race.

import { hasChoiceOfStart } from "../../engine/facts.js";
import { startNamed } from "../../model/boards.js";
import { placeInLink } from "../../model/link.js";
import { startsPanel } from "./panel.js";
import { startsScene } from "./scene.js";

/**
 * @typedef {object} Starts
 * @property {number[] | null} pins The starts of a race, while they are chosen and once they are.
 * @property {boolean} sweeps Whether every start is being tried.
 * @property {import("../../lib/paged-list.js").Turn | null} turned
 */

/** @type {import("../../model/tool.js").Tool<Starts>} */
export const starts = {
  id: "starts",
  title: "Starts",
  initial: { pins: null, sweeps: false, turned: null },
  isOffered: hasChoiceOfStart,
  scene: startsScene,
  render: startsPanel,
  linkKeys: ["race", "sweep"],
  readLink({ board, optional, isOn }) {
    const pins = optional("race", (text) => {
      const cells = text.split("_").map((place) => startNamed(board, place));
      return cells.length <= 2 && cells.every((cell) => cell !== undefined) ? cells : undefined;
    });
    return { own: { pins, sweeps: isOn("sweep") } };
  },
  writeLink: ({ board }, { pins, sweeps }) => ({
    race: pins?.map((cell) => placeInLink(board, cell)).join("_"),
    sweep: sweeps,
  }),
};
