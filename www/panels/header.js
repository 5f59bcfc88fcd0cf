// The top bar: the game, the examples and the theme.

import { gameOf, games } from "../games/game.js";
import { byId, element, onClick, set, setAttribute, setText } from "../lib/dom.js";
import { changeDetector } from "../lib/memo.js";
import { recall, remember } from "../lib/storage.js";
import { changeBoard, example, isSameBoard, switchGame } from "../model/boards.js";
import { state } from "../model/state.js";
import { restyle } from "../stage/stage.js";

const LONGEST_EXAMPLE_SHOWN = 16;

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
  const choices = Object.entries(games).flatMap(([name, { title, examples }]) => {
    const group = element("optgroup", { label: title });
    menu.append(group);
    return examples.map((text, index) => {
      const board = example(name, index);
      const size = board.rows > 1 ? `${board.rows} × ${board.cols}` : `${board.cols} cells`;
      const isShort = board.rows === 1 && text.length <= LONGEST_EXAMPLE_SHOWN;
      const value = `${name}-${index}`;
      group.append(element("option", { value }, `Example ${index}: ${isShort ? text : size}`));
      return { value, board };
    });
  });
  menu.onchange = () => {
    const chosen = choices.find(({ value }) => value === menu.value);
    if (chosen) changeBoard(chosen.board);
  };
  return () =>
    set(menu, { value: choices.find(({ board }) => isSameBoard(board, state.board))?.value ?? "" });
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
