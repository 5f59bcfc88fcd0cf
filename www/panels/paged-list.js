// A list that shows one page at a time, so that 250,000 entries cost no more than thirty.

import { element, iconButton, set, setAttribute, setAvailable, setText } from "../lib/dom.js";
import { changeDetector } from "../lib/memo.js";
import { clamp, grouped } from "../lib/numbers.js";
import { update } from "../model/state.js";

const PAGE = 30;
/** While entries fly by, the list follows only this often. Nobody can read faster. */
const FOLLOW_EVERY_MS = 120;

/**
 * @typedef {object} Entries
 * @property {unknown} source The entries are rewritten when it changes.
 * @property {number} count
 * @property {number} current The entry to mark and keep in view, or -1.
 * @property {(index: number) => [string, string]} textOf A short label, and the entry itself.
 */

/**
 * @param {HTMLElement} container
 * @param {(index: number) => void} pick
 * @returns {(entries: Entries) => void}
 */
export function pagedList(container, pick) {
  let [page, followedAt] = [0, 0];
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let catchUp;
  const list = element("ol", { className: "entries" });
  /** @type {ReturnType<typeof newRow>[]} */
  const rows = [];
  /** @param {number} row */
  function newRow(row) {
    const [label, text] = [element("b"), element("span")];
    const button = element("button", { onclick: () => pick(page * PAGE + row) }, label, text);
    return { item: list.appendChild(element("li", {}, button)), button, label, text };
  }
  /** @param {number} to */
  function turnTo(to) {
    page = to;
    list.scrollTop = 0;
    update({});
  }
  const range = element("span");
  const turners = [
    iconButton("first", "First page", () => turnTo(0)),
    iconButton("back", "Previous page", () => turnTo(page - 1)),
    iconButton("forward", "Next page", () => turnTo(page + 1)),
    iconButton("last", "Last page", () => turnTo(Infinity)),
  ];
  const pager = element("div", { className: "pager" }, ...turners.slice(0, 2), range, ...turners.slice(2));
  container.append(list, pager);
  const [isNewSource, isNewPage, hasMoved] = [changeDetector(), changeDetector(), changeDetector()];

  return ({ source, count, current, textOf }) => {
    const isFresh = isNewSource(source);
    const isFar = current >= 0 && Math.floor(current / PAGE) !== page;
    clearTimeout(catchUp);
    if (!isFresh && isFar && performance.now() - followedAt < FOLLOW_EVERY_MS) {
      catchUp = setTimeout(() => update({}), FOLLOW_EVERY_MS);
      return;
    }
    const moved = hasMoved(source, current);
    if (moved && (isFresh || current >= 0))
      [page, followedAt] = [Math.floor(current / PAGE), performance.now()];
    const lastPage = Math.ceil(count / PAGE) - 1;
    page = clamp(page, 0, lastPage);
    const first = page * PAGE;
    const rewrites = isNewPage(source, page);
    if (!rewrites && !moved) return;
    while (rows.length < Math.min(count, PAGE)) rows.push(newRow(rows.length));
    for (const [row, { item, button, label, text }] of rows.entries()) {
      set(item, { hidden: first + row >= count });
      setAttribute(button, "aria-current", first + row === current);
      if (rewrites) [label.textContent, text.textContent] = item.hidden ? ["", ""] : textOf(first + row);
    }
    set(pager, { hidden: lastPage < 1 });
    setText(range, `${grouped(first + 1)}–${grouped(Math.min(first + PAGE, count))} of ${grouped(count)}`);
    for (const [index, turner] of turners.entries())
      setAvailable(turner, index < 2 ? page > 0 : page < lastPage);
    // Scrolling the list itself, because scrollIntoView would move a phone's whole page.
    if (!moved || !count) return;
    const { offsetTop = 0, offsetHeight = 0 } = rows[current - first]?.item ?? {};

    list.scrollTop = clamp(list.scrollTop, offsetTop + offsetHeight - list.clientHeight, offsetTop);
  };
}
