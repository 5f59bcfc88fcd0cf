// The canvas's colours. They are defined with the page's, in styles/theme.css.

import { element } from "./dom.js";

const NAMES = /** @type {const} */ ([
  "board",
  "text",
  "muted",
  "tile",
  "tileEdge",
  "chain",
  "wake",
  "ghost",
  "right",
  "down",
  "left",
  "up",
  "glass",
  "flying",
  "flame",
  "spark",
  "trail",
  "preview",
  "best",
  "bestGround",
  "good",
  "wrong",
  "tray",
  "hollow",
  "rim",
]);

/** @typedef {Record<(typeof NAMES)[number] | "font", string>} Palette */

/** Viridis, which stays in order of lightness for every kind of colour blindness. Short games first. */
export const HEAT = ["#440154", "#46327e", "#365c8d", "#26748e", "#1fa187", "#4ac16d", "#a0da39", "#fde725"];

/** What reads on a step of {@link HEAT}. @param {number} step */
export const inkOnHeat = (step) => (step < 4 ? "#fff" : "#10131c");

/**
 * Reads colours through elements, so that a forced system colour comes back as a value.
 * @returns {Palette}
 */
export function readPalette() {
  const probes = NAMES.map((name) => {
    const probe = element("i", { hidden: true });
    probe.style.cssText = `forced-color-adjust:none;color:var(--${name.replace(/[A-Z]/, "-$&").toLowerCase()})`;
    return probe;
  });
  document.body.append(...probes);
  const colours = NAMES.map((name, index) => [name, getComputedStyle(probes[index]).color]);
  const font = getComputedStyle(document.body).fontFamily;
  for (const probe of probes) probe.remove();
  return { ...Object.fromEntries(colours), font };
}
