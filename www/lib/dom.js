// Small helpers over the DOM. Text only ever goes in as text.

import { showIcon } from "./icons.js";

/**
 * @typedef {HTMLElement & HTMLInputElement & HTMLDialogElement} Control Whatever an id names.
 */

/** @param {string} id */
export function byId(id) {
  const found = document.getElementById(id);
  if (!found) throw new Error(`The page has no #${id}.`);
  return /** @type {Control} */ (found);
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} [properties]
 * @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/**
 * A button that shows one of the page's icons.
 * @param {string} icon
 * @param {string} label
 * @param {() => void} onclick
 */
export function iconButton(icon, label, onclick) {
  const button = element("button", { className: "icon", title: label, onclick });
  showIcon(button, icon);
  button.setAttribute("aria-label", label);
  return button;
}

/**
 * Assigns only what differs, so that a frame in which nothing changed costs no layout.
 * @template {Element} Target
 * @param {Target} target
 * @param {Partial<Target>} properties
 */
export function set(target, properties) {
  for (const key in properties) {
    if (target[key] !== properties[key]) Object.assign(target, { [key]: properties[key] });
  }
}

/**
 * @param {Element} target
 * @param {string} textContent
 */
export const setText = (target, textContent) => set(target, { textContent });

/**
 * @param {Element} target
 * @param {string} name
 * @param {string | number | boolean} value
 */
export function setAttribute(target, name, value) {
  if (target.getAttribute(name) !== `${value}`) target.setAttribute(name, `${value}`);
}

/**
 * Marks a button as unavailable. Unlike `disabled`, this does not throw the keyboard's focus away.
 * @param {Element} button
 * @param {boolean} isAvailable
 */
export const setAvailable = (button, isAvailable) => setAttribute(button, "aria-disabled", !isAvailable);

/**
 * @param {string} id
 * @param {() => unknown} action
 */
export function onClick(id, action) {
  const button = byId(id);
  button.onclick = () => void (button.getAttribute("aria-disabled") !== "true" && action());
  return button;
}

/** Whether keys and pastes aimed at `target` are text for it. @param {EventTarget | null} target */
export const takesText = (target) =>
  target instanceof Element && target.matches("textarea, input[type=text], input[type=number]");

export const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
