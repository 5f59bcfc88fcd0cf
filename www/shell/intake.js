// The ways that text gets in: pasting anywhere, dropping, and the file picker.

import { html } from "lit-html";
import { checkFileSize } from "#wasm";
import { takesText } from "../lib/dom.js";
import { readText } from "../lib/files.js";
import { refused } from "../model/state.js";
import { isForChecking } from "../tools/mistakes/actions.js";
import { slideOf, stopPresenting } from "./lessons/presenting.js";
import { isLinkOrLesson } from "./links/recognise.js";
import { openText } from "./opening.js";

/** @import { PageStore } from "./state.js" */

/** Typed into the text box, more than this would freeze the page while it is laid out. */
const LONGEST_PASTE_INTO_THE_BOX = 20_000;

/** @type {(store: PageStore, files: ArrayLike<File>) => Promise<void>} */
async function openFiles({ dispatch }, files) {
  dispatch({ dialog: "" });
  try {
    if (files.length > 1) throw new Error("Open one file at a time.");
    const [file] = Array.from(files);
    checkFileSize(file.size);
    const text = await readText(file);
    if (text.includes("\0")) throw new Error(`“${file.name}” is not a text file. Save it as text or CSV.`);
    dispatch(openText, text, true);
  } catch (error) {
    dispatch(refused(error));
  }
}

/** @type {(store: PageStore, data: DataTransfer | null) => void} */
function take(store, data) {
  // A slide of text alone would cover the board that comes in, or its refusal.
  if (slideOf(store.state)?.link === "") store.dispatch(stopPresenting);
  // A spreadsheet puts a picture of its cells on the clipboard, beside the text.
  const text = data?.getData("text/plain") ?? "";
  if (data?.files.length && (!text || /^(file:|\/)/.test(text))) openFiles(store, data.files);
  else if (text) store.dispatch((state) => ({ dialog: "", ...openText(state, text) }));
}

/** Whether a paste is text for the field that it is aimed at. @type {(target: EventTarget | null, text: string) => boolean} */
function isForField(target, text) {
  if (!(target instanceof Element) || !takesText(target)) return false;
  if (target.matches("#board-text, #printed, #harness-output") && isForChecking(text)) return false;
  if (target.matches("[type=number]")) return /^[\d\s,.]*\d\s*$/.test(text);
  return target.id !== "board-text" || (text.length <= LONGEST_PASTE_INTO_THE_BOX && !isLinkOrLesson(text));
}

export const chooseFile = () => document.getElementById("file-picker")?.click();

/** @param {PageStore} store */
export function filePicker(store) {
  /** @param {{ target: HTMLInputElement }} event */
  async function open({ target }) {
    if (target.files?.length) await openFiles(store, target.files);
    target.value = "";
  }
  return html`<input id="file-picker" type="file" hidden @change=${open}>`;
}

/** @param {PageStore} store */
export function mountIntake(store) {
  document.addEventListener("paste", (event) => {
    if (store.state.isEmbed || isForField(event.target, event.clipboardData?.getData("text/plain") ?? ""))
      return;
    event.preventDefault();
    take(store, event.clipboardData);
  });

  /** @param {DragEvent} event */
  function accepts(event) {
    const isOurs =
      !store.state.isEmbed && (!takesText(event.target) || !!event.dataTransfer?.types.includes("Files"));
    if (isOurs) event.preventDefault();
    store.dispatch({ isDropTarget: isOurs && event.type === "dragover" });
    return isOurs;
  }
  document.addEventListener("dragover", accepts);
  document.addEventListener("dragleave", accepts);
  document.addEventListener("drop", (event) => accepts(event) && take(store, event.dataTransfer));
}
