// Icons are inline, because each SVG image would be a document of its own, and slow the start.

import { html } from "lit-html";

const PATHS = {
  play: "M8 5.5v13l10.5-6.5z",
  pause: "M7.5 6v12h2V6zm7 0v12h2V6z",
  back: "m14.5 6-6 6 6 6",
  forward: "m9.5 6 6 6-6 6",
  up: "m6 14.5 6-6 6 6",
  down: "m6 9.5 6 6 6-6",
  first: "m17.5 6-6 6 6 6M7 6v12",
  last: "m6.5 6 6 6-6 6M17 6v12",
  close: "m6 6 12 12M18 6 6 18",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  undo: "M9 5 4 10l5 5m-5-5h11a4.5 4.5 0 0 1 0 9h-2",
  redo: "m15 5 5 5-5 5m5-5H9a4.5 4.5 0 0 0 0 9h2",
  fit: "M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5",
  target: "M12 6a6 6 0 1 0 .01 0V2m0 16v4M2 12h4m12 0h4m-10 0h0",
  hide: "M2.5 12C7 4.5 17 4.5 21.5 12 17 19.5 7 19.5 2.5 12M12 9.5a2.5 2.5 0 1 0 .01 0M5 20 19 4",
  gauge: "M5 19a9 9 0 1 1 14 0m-7-6 4-4.5",
  edit: "m4 20 1-5L16 4l4 4L9 19zm10-14 4 4",
  share: "M12 15V4M8 8l4-4 4 4M5 13v7h14v-7",
  screen: "M3 5h18v11H3zm9 11v4m-4 0h8",
  moon: "M20 14.5A8.5 8.5 0 1 1 9.5 4 7 7 0 0 0 20 14.5z",
  help: "M12 2.5a9.5 9.5 0 1 0 .01 0M9.5 9.5a2.5 2.5 0 1 1 3.5 2.3q-1 .5-1 1.5m0 3.4h0",
};

/** @typedef {keyof typeof PATHS} IconName */

/** @param {IconName} name */
export const icon = (name) =>
  html`<svg data-icon=${name} viewBox="0 0 24 24" aria-hidden="true"><path d=${PATHS[name]}></path></svg>`;
