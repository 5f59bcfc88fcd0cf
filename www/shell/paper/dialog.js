// The Worksheet dialog: what to print, with its first page.

import { html } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { live } from "lit-html/directives/live.js";
import { games } from "../../games/game.js";
import { button, choices } from "../../lib/controls.js";
import { textOf } from "../../lib/dom.js";
import { grouped } from "../../lib/numbers.js";
import { tilesOf } from "./ink.js";
import { answerKey, sheets } from "./worksheet.js";

/**
 * @import { PageAction, PageState, PageStore } from "../state.js"
 * @import { Plan } from "./worksheet.js"
 */

const FIELDS = /** @type {const} */ ([
  { name: "boards", label: "Boards each", min: 1, max: 12 },
  { name: "variants", label: "Students", min: 1, max: 300 },
  { name: "seed", label: "Seed", min: 0, max: 2 ** 32 - 1 },
]);

const PARTS = [
  { value: false, label: "Worksheets" },
  { value: true, label: "Answer key" },
];

/** @type {PageAction<[fields: object]>} */
const fill = ({ worksheet }, fields) => ({ worksheet: { ...worksheet, ...fields } });

/** The first field that does not hold what it must. @param {PageState} state */
export const faultyFieldOf = ({ worksheet }) =>
  FIELDS.find(
    ({ name, min, max }) =>
      !/^\d+$/.test(worksheet[name]) || +worksheet[name] < min || +worksheet[name] > max,
  );

/** @type {(state: PageState, limits?: Partial<Plan>) => unknown} */
export function worksheetPages({ board: { game }, worksheet: { boards, variants, seed, isKey } }, limits) {
  const plan = { game, boards: Number(boards), variants: Number(variants), seed: Number(seed), ...limits };
  return isKey ? answerKey(plan) : sheets(plan, tilesOf(games[game]));
}

/** @type {(store: PageStore) => import("../dialog.js").DialogContent} */
export function worksheetDialog({ state, dispatch }) {
  const { worksheet, board } = state;
  const faulty = faultyFieldOf(state);
  const fields = FIELDS.map(
    ({
      name,
      label,
      min,
      max,
    }) => html`<label>${label} <input type="number" min=${min} max=${max} .value=${live(worksheet[name])}
      @input=${(/** @type {Event} */ event) => dispatch(fill, { [name]: textOf(event) })}></label>`,
  );
  const hint = faulty
    ? `“${faulty.label}” must be a whole number from ${faulty.min} to ${grouped(faulty.max)}.`
    : "Each student gets other boards. The same seed gives the same sheets and key again.";
  const preview = () =>
    !faulty &&
    worksheetPages(state, { variants: Math.min(Number(worksheet.variants), worksheet.isKey ? 3 : 1) });
  const body = html`<div class="row fields">${fields}</div>
    <p class=${faulty ? "wrong" : "hint"} role="status">${hint}</p>
    <div class="row heading">
      ${choices("What to print", PARTS, worksheet.isKey, (isKey) => dispatch(fill, { isKey }))}
      ${button("Print", () => print(), { id: "print", kind: "primary", isAvailable: !faulty })}
    </div>
    <div id="paper-preview" class="paper" role="img" aria-label="The first page">
      ${guard([worksheet, board.game], () => preview() || "")}
    </div>`;
  return { title: `Worksheet: ${games[board.game].title}`, body };
}
