// What must hold of the layout in every browser.

export const LAPTOPS = [
  [1920, 1080],
  [1280, 800],
  [1280, 585],
  [1093, 500],
  [1024, 768],
  [900, 700],
];
export const PHONES = [
  [390, 664],
  [360, 640],
  [640, 360],
];

export const FONTS = {
  wide: '"DejaVu Sans", Verdana, sans-serif',
  narrow: '"Liberation Sans Narrow", "Arial Narrow", serif',
};

/** Runs in the page. */
export const wearFont = (font) => document.documentElement.style.setProperty("--ships-font", font);

/**
 * Runs in the page, or in its `<ships-and-marbles>`. Lists how the parts with these ids fail to be whole,
 * in view and on top.
 */
export function layoutFaults(ids) {
  const element = document.querySelector("ships-and-marbles");
  const root = element?.shadowRoot ?? document;
  const boxOf = (id) => root.getElementById(id).getBoundingClientRect();
  const { clientWidth, clientHeight, scrollWidth } = document.documentElement;
  const view = element?.getBoundingClientRect() ?? new DOMRect(0, 0, clientWidth, clientHeight);
  const holds = (outer, { left, top, right, bottom }) =>
    left > outer.left - 1 && top > outer.top - 1 && right < outer.right + 1 && bottom < outer.bottom + 1;

  const faults = scrollWidth > clientWidth ? ["the page scrolls sideways"] : [];
  for (const id of ids) {
    const box = boxOf(id);
    const onTop = root.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
    if (!box.height || !holds(view, box)) faults.push(`#${id} is not wholly in view`);
    else if (root.getElementById(id).scrollHeight > box.height + 4) faults.push(`#${id} is cut`);
    else if (!onTop?.closest(`#${id}`)) faults.push(`#${id} is under ${onTop?.id || onTop?.tagName}`);
  }
  if (ids.includes("caption")) {
    const words = document.createRange();
    words.selectNodeContents(root.getElementById("caption"));
    if (!holds(boxOf("stage"), words.getBoundingClientRect())) faults.push("the caption is cut");
    if (boxOf("board").bottom > boxOf("caption").top + 1) faults.push("the caption and the board overlap");
  }
  return faults;
}
