// What a tool is, and going from one to another. The model knows no tool by name.

import { sceneOf } from "./scene.js";
import { REWOUND } from "./state.js";
import { andThen } from "./store.js";

/**
 * @import { LinkReader, LinkValues } from "./link.js"
 * @import { Scene } from "./scene.js"
 * @import { Action, Change, Grid, State, Store } from "./state.js"
 * @import { Work } from "./work.js"
 */

/**
 * A way of looking at a board. Its functions are given its own part of the state, and only while it is open.
 * @template [Own=any]
 * @typedef {object} Tool
 * @property {string} id As in links.
 * @property {string} title
 * @property {Own} initial
 * @property {(state: State, own: Own) => Scene} scene
 * @property {(store: Store, own: Own) => unknown} render Its panel.
 * @property {(store: Store, own: Own) => unknown} [renderInEmbed] The controls that it cannot do without.
 * @property {(own: Own) => Own} [atRest] What is left of its state once its activity ends. By default, nothing.
 * @property {(state: State) => Partial<Own>} [enter] What it takes over from the tool before it.
 * @property {(board: Grid) => boolean} [isOffered]
 * @property {boolean} [isQuestion] Whether it decides by itself which game is played.
 * @property {string[]} [linkKeys]
 * @property {(link: LinkReader) => { own: Partial<Own>, view?: Change }} [readLink]
 * @property {(state: State, own: Own) => LinkValues} [writeLink] It may also overrule `start` and `t`.
 * @property {(keyof Own)[]} [survivesReload] Plain fields that no link holds.
 * @property {(state: State) => object} [keep] What else survives a reload, as JSON for `resume`.
 * @property {(state: State, kept: any) => Change | undefined} [resume]
 * @property {(state: State, own: Own) => Work[]} [work]
 */

/** @type {(state: State) => any} The open tool's own state. */
export const ownOf = ({ tool, toolStates }) => toolStates[tool.id];

/** @type {(state: State, change: object) => Change} Changes the open tool's own state. */
export const withOwn = (state, change) => ({
  toolStates: { ...state.toolStates, [state.tool.id]: { ...ownOf(state), ...change } },
});

/** @type {(state: State) => Change} Ends whatever the tools were doing. */
export const restTools = ({ tools, toolStates }) => ({
  toolStates: Object.fromEntries(
    tools.map(({ id, atRest, initial }) => [id, atRest?.(toolStates[id]) ?? initial]),
  ),
});

/** @type {(state: State) => Change} Takes every game and every tool's activity off the board. */
export const idle = (state) => ({ ...restTools(state), ...REWOUND, start: null });

/** @type {(state: State, board?: Grid) => Tool[]} */
export const offeredTools = (state, board = state.board) =>
  state.tools.filter((tool) => tool.isOffered?.(board) ?? true);

/** @type {Action<[id: string]>} A game goes on if the other tool shows it too. */
export function openTool(state, id) {
  const tool = offeredTools(state).find((offered) => offered.id === id);
  if (!tool || tool === state.tool) return undefined;
  const change = andThen(state, { ...restTools(state), tool }, (next) =>
    withOwn(next, tool.enter?.(state) ?? {}),
  );
  const [before, after] = [state, { ...state, ...change }].map((shown) => sceneOf(shown).clock);
  return before.ends === after.ends && before.length === after.length ? change : { ...change, ...REWOUND };
}
