// The top bar.

import { html } from "lit-html";
import { games } from "../games/game.js";
import { button, choices, iconButton } from "../lib/controls.js";
import { toggleEditing } from "../model/editing.js";
import { switchGame } from "../model/examples.js";
import { pause } from "../model/player.js";
import { themeOf } from "../model/state.js";
import { exampleMenu } from "./examples.js";

/** @import { PageAction, PageState, PageStore } from "./state.js" */

/** @type {PageAction} The theme follows the system, until the user picks the other one. */
function toggleTheme(state) {
  const wantsDark = themeOf(state) === "light";
  return { theme: wantsDark === state.prefersDark ? "auto" : wantsDark ? "dark" : "light" };
}

/** @type {PageAction<[dialog: PageState["dialog"]]>} */
export const openDialog = (state, dialog) => ({ ...pause(state), dialog });

/** @type {typeof button} A narrow header shows only its icon. */
const action = (label, onClick, options) => button(html`<span>${label}</span>`, onClick, options);

/** @param {PageStore} store */
export function header(store) {
  const { state, dispatch } = store;
  const offered = Object.entries(games).map(([value, { title }]) => ({ value, label: title }));
  return html`<header>
    <h1 class="unseen">Ships and Marbles</h1>
    ${choices("Game", offered, state.board.game, (game) => dispatch(switchGame, game), "games")}
    ${exampleMenu(store)}
    ${action("Edit", () => dispatch(toggleEditing), { id: "edit", icon: "edit", isPressed: state.isEditing })}
    ${action("Share", () => dispatch(openDialog, "share"), { id: "share", icon: "share" })}
    <div class="extras">
      ${action("Present", () => dispatch(openDialog, "present"), { id: "present", icon: "screen" })}
      ${iconButton("moon", "Dark theme", () => dispatch(toggleTheme), { id: "theme", isPressed: themeOf(state) === "dark" })}
      ${iconButton("help", "Help and keys", () => dispatch(openDialog, "help"), { id: "help" })}
    </div>
  </header>`;
}
