// The top bar: the game, the examples and the theme.

import { writeBoard } from "#wasm";
import { gameOf, games } from "../games/game.js";
import { byId, element, onClick, set, setAttribute, setText } from "../lib/dom.js";
import { changeDetector } from "../lib/memo.js";
import { recall, remember } from "../lib/storage.js";
import { changeBoard, example, switchGame } from "../model/boards.js";
import { state } from "../model/state.js";
import { restyle } from "../stage/stage.js";

const LONGEST_EXAMPLE_SHOWN = 16;
const LARGEST_EXAMPLE = 50 * 50;

/** Follows the system, until the user picks the other theme. */
function mountTheme() {
  const system = matchMedia("(prefers-color-scheme: dark)");
  /** @type {boolean | null} */
  let wantsDark = recall("localStorage", "dark");
  const button = onClick("theme", () => {
    wantsDark = wantsDark === null || wantsDark === system.matches ? !system.matches : null;
    remember("localStorage", "dark", wantsDark);
    apply();
    restyle();
  });
  function apply() {
    const isDark = wantsDark ?? system.matches;
    document.documentElement.dataset.theme = isDark ? "dark" : "light";
    setAttribute(button, "aria-pressed", isDark);
  }
  for (const query of [system, matchMedia("(forced-colors: active)")]) {
    query.addEventListener("change", () => {
      apply();
      restyle();
    });
  }
  apply();
}

function mountExamples() {
  const menu = byId("examples");
  const choices = Object.entries(games).flatMap(([game, { title, examples }]) => {
    const group = menu.appendChild(element("optgroup", { label: title }));
    return examples.map((text, index) => {
      const rows = text.split("\n");
      const size = rows.length > 1 ? `${rows.length} × ${rows[0].length}` : `${text.length} cells`;
      const isShort = rows.length === 1 && text.length <= LONGEST_EXAMPLE_SHOWN;
      const value = `${game}-${index}`;
      group.append(element("option", { value }, `Example ${index}: ${isShort ? text : size}`));
      return { value, text, game, index };
    });
  });
  menu.onchange = () => {
    const chosen = choices.find(({ value }) => value === menu.value);
    if (chosen) changeBoard(example(chosen.game, chosen.index));
  };
  return () => {
    const shown = state.board.cells.length <= LARGEST_EXAMPLE && writeBoard(state.board, "rows");
    set(menu, { value: choices.find(({ text }) => text === shown)?.value ?? "" });
  };
}

export function mountHeader() {
  mountTheme();
  const showExample = mountExamples();
  const buttons = Object.entries(games).map(([name, { title }]) =>
    element("button", { value: name, onclick: () => switchGame(name) }, title),
  );
  byId("games").append(...buttons);
  const hasChanged = changeDetector();
  return () => {
    if (!hasChanged(state.board)) return;
    for (const button of buttons) setAttribute(button, "aria-pressed", button.value === state.board.game);
    setText(byId("rule"), gameOf(state.board).rule);
    showExample();
  };
}
