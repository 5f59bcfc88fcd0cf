// A list that shows one page at a time, so that 250,000 entries cost no more than thirty.

import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { iconButton } from "./controls.js";
import { afterChange, scrollByLines } from "./dom.js";
import { clamp, grouped } from "./numbers.js";

const PAGE = 30;

/** @typedef {{ page: number, current: number }} Turn A page that was turned to. It holds until another entry is current. */

/**
 * @typedef {object} List
 * @property {string} id
 * @property {string} name
 * @property {unknown} source What the entries depend on. They are worked out again when it changes.
 * @property {number} count
 * @property {number} current The entry to mark and keep in view, or -1.
 * @property {(index: number) => unknown} entryAt
 * @property {(index: number) => void} pick
 * @property {Turn | null} turned
 * @property {(turned: Turn | null) => void} turn
 */

/** @param {HTMLElement} list */
function scrollToCurrent(list) {
  const { offsetTop = 0, offsetHeight = 0 } = list.querySelector("[aria-current=true]")?.parentElement ?? {};
  scrollByLines(list, offsetTop + offsetHeight - list.clientHeight, offsetTop);
}

/** @param {List} list */
export function pagedList({ id, name, source, count, current, entryAt, pick, turned, turn }) {
  const lastPage = Math.ceil(count / PAGE) - 1;
  const page = clamp(turned?.current === current ? turned.page : Math.floor(current / PAGE), 0, lastPage);
  const [first, end] = [page * PAGE, Math.min((page + 1) * PAGE, count)];
  /** @param {number} index */
  const row = (index) =>
    html`<li><button type="button" aria-current=${index === current} @click=${() => pick(index)}>${guard(
      [source, index],
      () => entryAt(index),
    )}</button></li>`;
  /** @type {(icon: import("./icons.js").IconName, title: string, to: number) => unknown} */
  const turner = (icon, title, to) =>
    iconButton(icon, title, () => turn({ page: to, current }), {
      isAvailable: clamp(to, 0, lastPage) !== page,
    });
  const pager = () => html`<div class="pager">
    ${turner("first", "First page", 0)}${turner("back", "Previous page", page - 1)}
    <span>${grouped(first + 1)}–${grouped(end)} of ${grouped(count)}</span>
    ${turner("forward", "Next page", page + 1)}${turner("last", "Last page", lastPage)}
  </div>`;
  /** @param {HTMLElement} list */
  function follow(list) {
    // Or the list would go back to that page when its entry is current again, as after Restart.
    if (turned && turned.current !== current) turn(null);
    if (count) scrollToCurrent(list);
  }

  return html`<div id=${id} class="paged" role="group" aria-label=${name}>
      <ol class="entries" ${afterChange([source, current, page], follow)}>
        ${Array.from({ length: end - first }, (_, offset) => row(first + offset))}
      </ol>
      ${lastPage > 0 ? pager() : nothing}
  </div>`;
}
