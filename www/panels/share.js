// The Share dialog: link, embed code, pictures and text.

import { writeBoard } from "#wasm";
import { byId, element, onClick, set, setAvailable, setText } from "../lib/dom.js";
import { download } from "../lib/files.js";
import { linkOf } from "../model/link.js";
import { pause } from "../model/player.js";
import { sceneOf } from "../model/scene.js";
import { state } from "../model/state.js";
import { makeGif, makePng } from "../stage/pictures.js";
import { copy, notify } from "./notices.js";

const COPY_NAME = "ships-and-marbles.html";
const IS_ON_DISK = !location.protocol.startsWith("http");

const addressHere = () => location.href.split("#")[0];

function embedCode() {
  const options = ["autoplay", "loop"].filter((option) => byId(`embed-${option}`).checked);
  // A path on this disk means nothing to a reader, and tells them the user's name.
  const page = IS_ON_DISK ? COPY_NAME : addressHere();
  const frame = element("iframe", { title: "Ships and Marbles", width: "640", height: "480" });
  frame.setAttribute(
    "src",
    [page + linkOf(state), "embed=1", ...options.map((option) => `${option}=1`)].join("&"),
  );
  frame.setAttribute("sandbox", "allow-scripts");
  frame.setAttribute("style", "border:0;max-width:100%");
  return frame.outerHTML;
}

function mountGif() {
  const progress = byId("gif-progress");
  /** @type {object | undefined} */
  let making;
  /** @param {object | undefined} job */
  function show(job) {
    making = job;
    set(progress, { hidden: !job });
    setText(button, job ? "Cancel GIF" : "Save GIF");
  }
  const button = onClick("save-gif", async () => {
    if (making) return show(undefined);
    const [job, shown] = [{}, state];
    show(job);
    const gif = await makeGif(shown, (done) => {
      progress.setAttribute("value", `${done}`);
      return making === job && state.board === shown.board;
    });
    if (making === job) show(undefined);
    if (gif) save(`${shown.board.game}.gif`, gif, "image/gif");
  });
  return button;
}

/** @type {typeof download} */
function save(name, content, type) {
  download(name, content, type);
  notify(`Saved as ${name}.`);
}

/** @param {Element} pristine The document as it was before any script changed it. */
export function mountShare(pristine) {
  const [dialog, link, embed, form] = ["share-dialog", "share-link", "embed-code", "board-form"].map(byId);
  const boardText = () => writeBoard(state.board, /** @type {"rows" | "topcoder" | "json"} */ (form.value));
  const stepsText = () => sceneOf(state).panes[0].run?.playback.csv() ?? "";
  const showEmbed = () => set(embed, { value: embedCode() });
  const gifButton = mountGif();
  const stepButtons = [
    onClick("copy-steps", () => copy(stepsText(), "Steps")),
    onClick("save-steps", () => save(`${state.board.game}-steps.csv`, stepsText(), "text/csv")),
  ];

  onClick("share", () => {
    pause();
    const { clock, panes, hidesAnswer } = sceneOf(state);
    link.value = addressHere() + linkOf(state);
    showEmbed();
    setAvailable(gifButton, clock.length > 0);
    for (const button of stepButtons) setAvailable(button, !!panes[0].run && !hidesAnswer);
    set(byId("needs-run"), { hidden: clock.length > 0 });
    set(byId("on-disk"), { hidden: !IS_ON_DISK });
    dialog.showModal();
  });
  for (const option of ["autoplay", "loop"]) byId(`embed-${option}`).onchange = showEmbed;
  onClick("copy-link", () => copy(link.value, "Link"));
  onClick("copy-embed", () => copy(embed.value, "Embed code"));
  onClick("copy-board", () => copy(boardText(), "Board"));
  onClick("save-board", () =>
    save(`${state.board.game}.${form.value === "json" ? "json" : "txt"}`, `${boardText()}\n`, "text/plain"),
  );
  onClick("save-png", async () => {
    const png = await makePng(state);
    if (png) save(`${state.board.game}.png`, png, "image/png");
  });
  onClick("save-page", () => {
    pristine.setAttribute("data-opens", linkOf(state));
    save(COPY_NAME, `<!doctype html>\n${pristine.outerHTML}`, "text/html");
  });
}
