// The canvas's colours. They are defined with the page's, in styles/theme.css.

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
 * Lists every colour in a shadow of the canvas that has no size. The browser then resolves them, system
 * colours too, and ends a transition whenever a theme or a host page has changed one.
 * @param {HTMLElement} canvas
 */
export function wearPalette({ style }) {
  style.boxShadow = NAMES.map((name) => `0 0 var(--${name.replace(/[A-Z]/g, "-$&").toLowerCase()})`).join();
  style.transition = "box-shadow 1ms";
  style.setProperty("forced-color-adjust", "none");
}

/**
 * @param {HTMLElement} canvas It must {@link wearPalette}.
 * @returns {Palette}
 */
export function readPalette(canvas) {
  const { boxShadow, fontFamily } = getComputedStyle(canvas);
  const colours = boxShadow.match(/[a-z]+\([^)]*\)/g) ?? [];
  const named = Object.fromEntries(NAMES.map((name, index) => [name, colours[index]]));
  return /** @type {Palette} */ ({ ...named, font: fontFamily });
}
