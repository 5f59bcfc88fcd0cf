// The canvas's colours. They are defined with the page's, in styles/theme.css.

const NAMES = /** @type {const} */ ([
  "board",
  "hostBackground",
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
  "shade",
  "flame",
  "spark",
  "move",
  "preview",
  "best",
  "bestGround",
  "good",
  "wrong",
  "tray",
  "hollow",
  "white",
  "whiteShade",
  "whiteRim",
  "black",
  "blackShade",
  "blackRim",
  "star",
  "starInk",
  "racerA",
  "racerB",
]);

/** @typedef {Record<(typeof NAMES)[number] | "font", string> & { heat: string[] }} Palette */

const HEAT_STEPS = 16;
/** The theme gives every third step, as `--heat-0` to `--heat-5`. */
const STEPS_TO_A_STOP = 3;

/** The heat map's colours in CSS, short games first. They stand out from the board more at every step. */
export const HEAT = Array.from({ length: HEAT_STEPS }, (_, step) => {
  const [stop, part] = [step / STEPS_TO_A_STOP, (step % STEPS_TO_A_STOP) / STEPS_TO_A_STOP];
  return `color-mix(in srgb, var(--heat-${Math.floor(stop)}), var(--heat-${Math.ceil(stop)}) ${100 * part}%)`;
});

/**
 * The last step is for the best starts alone.
 * @param {number} seconds
 * @param {number} longest
 */
export const heatStep = (seconds, longest) =>
  Math.floor((Math.min(seconds, longest) * (HEAT_STEPS - 1)) / longest);

/**
 * What reads on a step of heat.
 * @param {Palette} palette
 * @param {number} step
 */
export const inkOnHeat = (palette, step) => (step < 10 ? palette.text : palette.board);

/**
 * Lists every colour in a shadow of the canvas that has no size. The browser then resolves them, system
 * colours too, and ends a transition whenever a theme or a host page has changed one.
 * @param {HTMLElement} canvas
 */
export function wearPalette({ style }) {
  const named = NAMES.map((name) => `var(--${name.replace(/[A-Z]/g, "-$&").toLowerCase()})`);
  style.boxShadow = [...named, ...HEAT].map((colour) => `0 0 ${colour}`).join();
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
  return /** @type {Palette} */ ({ ...named, heat: colours.slice(NAMES.length), font: fontFamily });
}
