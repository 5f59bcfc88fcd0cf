// The two pieces of HTML that put a view into someone else's page.

import { writeBoard } from "#wasm";
import { linkOf, placeInLink } from "../model/link.js";
import { sceneOf } from "../model/scene.js";

/** @import { PageState } from "./state.js" */

/**
 * The browser does the escaping. What is false is left out.
 * @type {(tag: string, attributes: Record<string, string | boolean>) => string}
 */
function markup(tag, attributes) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== false) element.setAttribute(name, value === true ? "" : value);
  }
  return element.outerHTML;
}

/** @type {(state: PageState, page: string) => string} Its visitors launch ships, even if the author was still editing. */
export function iframeCode(state, page) {
  const { autoplay, loop } = state.sharing;
  const options = `&embed=1${autoplay ? "&autoplay=1" : ""}${loop ? "&loop=1" : ""}`;
  return markup("iframe", {
    title: "Ships and Marbles",
    width: "640",
    height: "480",
    src: page + linkOf({ ...state, isEditing: false }) + options,
    sandbox: "allow-scripts",
    style: "border:0;max-width:100%",
  });
}

/** @param {PageState} state */
export function elementCode(state) {
  const { board, start, speed, sharing, tool } = state;
  const element = markup("ships-and-marbles", {
    board: writeBoard(board, "rows"),
    start: start !== null && placeInLink(board, start).replace(".", ","),
    speed: speed !== "auto" && speed,
    "hide-answer": state.hidesAnswer || !!(tool.isQuestion && sceneOf(state).hidesAnswer),
    autoplay: sharing.autoplay,
    loop: sharing.loop,
  });
  return `${markup("script", { src: "element.js" })}\n${element}`;
}
