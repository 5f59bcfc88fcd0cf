import { noticed } from "../model/state.js";

/**
 * Copies text or, where the clipboard is denied, has it shown selected.
 * @param {import("../model/state.js").Store} store
 * @param {string} text
 * @param {string} what
 */
export async function copy({ dispatch }, text, what) {
  try {
    await navigator.clipboard.writeText(text);
    dispatch(noticed(`${what} copied.`));
  } catch {
    dispatch({ uncopied: text });
  }
}
