// Templates for the controls that every panel uses.

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { textOf } from "./dom.js";
import { icon } from "./icons.js";

/**
 * @typedef {object} ButtonOptions
 * @property {string} [id]
 * @property {string} [kind] Its classes.
 * @property {import("./icons.js").IconName} [icon]
 * @property {string} [title]
 * @property {string} [name] What a screen reader says in place of the label.
 * @property {boolean} [isAvailable] Unlike `disabled`, this does not throw the keyboard's focus away.
 * @property {boolean} [isPressed]
 * @property {boolean} [autofocus]
 */

/** @type {(label: unknown, onClick: (event: MouseEvent) => unknown, options?: ButtonOptions) => unknown} */
export const button = (label, onClick, { isAvailable = true, ...options } = {}) =>
  html`<button type="button" id=${options.id ?? nothing} class=${options.kind ?? nothing}
    title=${options.title ?? nothing} aria-label=${options.name ?? nothing} ?autofocus=${options.autofocus}
    aria-disabled=${!isAvailable || nothing} aria-pressed=${options.isPressed ?? nothing}
    @click=${isAvailable ? onClick : nothing}>${options.icon && icon(options.icon)}${label}</button>`;

/**
 * @param {import("./icons.js").IconName} name
 * @param {string} title
 * @param {(event: MouseEvent) => unknown} onClick
 * @param {ButtonOptions} [options]
 */
export const iconButton = (name, title, onClick, options) =>
  button(nothing, onClick, { icon: name, title, kind: "icon", ...options });

/**
 * One of a few, as a row of buttons.
 * @template Value
 * @param {string} name
 * @param {({ value: Value, label: string } & ButtonOptions)[]} options
 * @param {Value} chosen
 * @param {(value: Value) => unknown} choose
 */
export const choices = (name, options, chosen, choose, id = "") =>
  html`<div id=${id || nothing} class="choices" role="group" aria-label=${name}>${options.map((option) =>
    button(option.label, () => choose(option.value), { ...option, isPressed: option.value === chosen }),
  )}</div>`;

/**
 * One of many, as a native menu.
 * @param {{ id: string, name: string, chosen: string, choose: (value: string) => unknown }} menu
 * @param {Record<string, string> | [string, string][]} options Labels by value.
 */
export const menu = ({ id, name, chosen, choose }, options) =>
  html`<select id=${id} aria-label=${name} @change=${(/** @type {Event} */ event) => choose(textOf(event))}>${(
    Array.isArray(options) ? options : Object.entries(options)
  ).map(
    ([value, label]) => html`<option value=${value} .selected=${live(value === chosen)}>${label}</option>`,
  )}</select>`;

/** @type {(label: string, isChecked: boolean, toggle: () => unknown) => unknown} */
export const checkbox = (label, isChecked, toggle) =>
  html`<label class="checkbox"><input type="checkbox" .checked=${live(isChecked)} @change=${toggle}> ${label}</label>`;
