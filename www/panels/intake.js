// The ways that text gets in: pasting anywhere, dropping, and the file picker.

import { byId, takesText } from "../lib/dom.js";
import { openFiles, openText } from "../model/opening.js";
import { state } from "../model/state.js";

/** Typed into the text box, more than this would freeze the page while it is laid out. */
const LONGEST_PASTE_INTO_THE_BOX = 20_000;

/** @param {DataTransfer | null} data */
function take(data) {
  // A spreadsheet puts a picture of its cells on the clipboard, beside the text.
  const text = data?.getData("text/plain") ?? "";
  if (!data || (!text && !data.files.length)) return;
  closeDialogs();
  if (text && !(data.files.length && /^(file:|\/)/.test(text))) openText(text);
  else openFiles(data.files);
}

function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

export function mountIntake() {
  const [box, picker] = [byId("board-text"), byId("file-picker")];
  document.addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    const opensWhole =
      event.target === box && (text.length > LONGEST_PASTE_INTO_THE_BOX || /#(v|game)=/.test(text));
    if (state.embed || (takesText(event.target) && !opensWhole)) return;
    event.preventDefault();
    take(event.clipboardData);
  });

  /** @param {DragEvent} event */
  function accepts(event) {
    const isOurs = !state.embed && (!takesText(event.target) || event.dataTransfer?.types.includes("Files"));
    if (isOurs) event.preventDefault();
    document.body.classList.toggle("is-drop-target", !!isOurs && event.type === "dragover");
    return isOurs;
  }
  document.addEventListener("dragover", accepts);
  document.addEventListener("dragleave", accepts);
  document.addEventListener("drop", (event) => accepts(event) && take(event.dataTransfer));

  for (const id of ["open-board", "open-lesson"]) byId(id).onclick = () => picker.click();
  picker.onchange = async () => {
    if (!picker.files?.length) return;
    closeDialogs();
    await openFiles(picker.files);
    picker.value = "";
  };
}
