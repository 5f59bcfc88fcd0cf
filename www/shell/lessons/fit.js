// Nobody scrolls a slide, so what is too long for its room gets smaller type.

/** In this order, since a smaller caption leaves more room for the rest. Their styles multiply by `--fit`. */
const BOXES = "main, #slide-caption, #slide-code, #pseudocode";
const STEP = 0.96;
/** Smaller type could not be read, so the box then scrolls. */
const SMALLEST = 0.35;

/** @param {HTMLElement} box */
const overflows = (box) => box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1;

function fitSlide() {
  const boxes = /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(BOXES));
  for (const box of boxes) box.style.removeProperty("--fit");
  for (const box of boxes) {
    if (getComputedStyle(box).overflowY === "visible") continue;
    for (let fit = STEP; fit > SMALLEST && overflows(box); fit *= STEP)
      box.style.setProperty("--fit", `${fit}`);
  }
}

/** @param {import("../state.js").PageStore} store */
export function keepSlidesFitted(store) {
  const refit = () => store.state.presentation && requestAnimationFrame(fitSlide);
  const fields = /** @type {const} */ ([
    "presentation",
    "canvas",
    "tool",
    "toolStates",
    "hidesCode",
    "isEditing",
    "start",
  ]);
  addEventListener("resize", refit);
  store.watch((state, before) => fields.some((field) => state[field] !== before[field]) && refit());
  refit();
}
