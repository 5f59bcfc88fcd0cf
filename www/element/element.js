// <ships-and-marbles>: a viewer in a shadow root. docs/element.md describes it, and api.d.ts types it.

import { solutionOf } from "#wasm";
import { explainLoadFailure } from "../engine/load.js";
import { startNamed } from "../model/boards.js";
import { isPlaying, pause, play } from "../model/player.js";
import { createStore } from "../model/store.js";
import { mountKeys, PLAYER_KEYS, UNDO_KEYS } from "../viewer/keys.js";
import { mountViewer } from "../viewer/viewer.js";
import { answerOf, durationOf, newsBetween, startOf, textOf } from "./events.js";
import { ATTRIBUTES, initialElementState, setBoard, setStart, setTime } from "./state.js";
import { elementTemplate } from "./template.js";

/**
 * @import { Pool } from "../engine/pool.js"
 * @import { ShipsAndMarblesElement } from "./api.js"
 * @import { ElementState, ElementStore } from "./state.js"
 */

/**
 * What a page has asked for and the store has not yet been told. Waiting until the end of the page's
 * script lets it set a board and a start in either order, also before the engine has loaded.
 * @typedef {object} Wishes
 * @property {Partial<ElementState>} [settings]
 * @property {string | null} [board]
 * @property {string | null} [start]
 * @property {number} [time]
 * @property {boolean} [plays]
 */

/** @type {import("./state.js").ElementAction<[]>} Does what had to wait for the best start. */
function grantLateWishes(state) {
  const { wantedTime, wantsToPlay, solution, start } = state;
  if (start === null && !solution.isDone) return undefined;
  if (wantedTime !== null) return setTime(state, wantedTime);
  return wantsToPlay ? { ...(!isPlaying(state) && play(state)), wantsToPlay: false } : undefined;
}

/** @type {(loading: Promise<Pool>, styles: CSSStyleSheet) => void} */
export function defineElement(loading, styles) {
  /** @type {Pool | undefined} */
  let pool;
  const ready = loading.then((loaded) => {
    pool = loaded;
  });

  /** @implements {ShipsAndMarblesElement} */
  class ShipsAndMarbles extends HTMLElement {
    static observedAttributes = ["board", "start", ...Object.keys(ATTRIBUTES)];

    #root = this.attachShadow({ mode: "open" });
    /** @type {ElementStore | undefined} */
    #store;
    /** @type {Wishes} */
    #wishes = { board: null };
    /** @type {AbortController | undefined} */
    #mounting;

    constructor() {
      super();
      this.#root.adoptedStyleSheets = [styles];
    }

    /** @returns {string} */
    get board() {
      const state = this.#state();
      return state ? textOf(state) : (this.#wishes.board ?? "");
    }

    /** @param {string | readonly string[]} board */
    set board(board) {
      this.#wish({ board: typeof board === "string" ? board : JSON.stringify(board ?? "") });
    }

    get start() {
      const state = this.#state();
      return state ? startOf(state) : null;
    }

    /** @param {any} start */
    set start(start) {
      const place = start?.row === undefined ? start : [start.row, start.col];
      this.#wish({ start: `${place ?? ""}` });
    }

    get time() {
      const state = this.#state();
      return (state ? (state.wantedTime ?? state.time) : this.#wishes.time) ?? 0;
    }

    set time(time) {
      this.#wish({ time: Number(time) || 0, plays: false });
    }

    get answer() {
      const state = this.#state();
      return state && answerOf(state);
    }

    get duration() {
      const state = this.#state();
      return state ? durationOf(state) : 0;
    }

    play() {
      this.#wish({ plays: true });
    }

    pause() {
      this.#wish({ plays: false });
    }

    /** @type {(name: string, old: string | null, value: string | null) => void} */
    attributeChangedCallback(name, _old, value) {
      if (name === "board" || name === "start") this.#wish({ [name]: value });
      else this.#wish({ settings: { ...this.#wishes.settings, ...ATTRIBUTES[name](value) } });
    }

    connectedCallback() {
      // A property that was set before this script ran would hide the element's own.
      for (const [name, value] of Object.entries(this).filter(([name]) =>
        /^(board|start|time)$/.test(name),
      )) {
        Reflect.deleteProperty(this, name);
        Reflect.set(this, name, value);
      }
      ready.then(
        () => this.#followConnection(),
        (error) => this.#fail(explainLoadFailure(error)),
      );
    }

    disconnectedCallback() {
      // An element that is only being moved is back by then, and plays on.
      queueMicrotask(() => this.#followConnection());
    }

    /** @param {Wishes} wishes */
    #wish(wishes) {
      Object.assign(this.#wishes, wishes);
      queueMicrotask(() => this.#state());
    }

    /** The state with every wish granted, or `undefined` until the engine has loaded. */
    #state() {
      if (!pool) return undefined;
      const isFirst = !this.#store;
      this.#store ??= createStore(initialElementState());
      const store = this.#store;
      const before = store.state;
      const { settings, board, start, time, plays } = this.#wishes;
      this.#wishes = {};
      store.dispatch(settings);
      if (board !== undefined) store.dispatch(setBoard, board);
      const usualStart = board !== undefined && this.getAttribute("start");
      if (start !== undefined) store.dispatch(setStart, start);
      else if (usualStart && startNamed(store.state.board, usualStart) !== undefined)
        store.dispatch(setStart, usualStart);
      if (board !== undefined && this.hasAttribute("autoplay")) store.dispatch({ awaitsAutoplay: true });
      if (time !== undefined) store.dispatch(setTime, time);
      if (plays === false)
        store.dispatch((state) => ({ ...pause(state), wantsToPlay: false, awaitsAutoplay: false }));
      if (plays) store.dispatch({ wantsToPlay: true });
      if (isFirst) {
        store.watch((state, before) => this.#tell(newsBetween(state, before)));
        store.watch(() => store.dispatch(grantLateWishes));
        this.#tell(newsBetween(store.state, before).filter(([type]) => type !== "change"));
        store.dispatch(grantLateWishes);
      }
      return store.state;
    }

    #followConnection() {
      if (!this.isConnected) {
        this.#mounting?.abort();
        this.#mounting = undefined;
        this.#store?.dispatch((state) => ({ ...pause(state), isOnScreen: false }));
      }
      const state = this.isConnected && !this.#mounting && this.#state();
      const store = this.#store;
      if (!state || !store || !pool) return;
      // A solve that was broken off begins again.
      if (!state.solution.isDone) store.dispatch({ solution: solutionOf(state.board) });
      this.#mounting = new AbortController();
      const { signal } = this.#mounting;
      mountViewer(store, {
        root: this.#root,
        template: () => elementTemplate(store),
        pool,
        hasWheel: () => false,
        isHeard: () => this.matches(":focus-within"),
        signal,
      });
      const isOff = (/** @type {string} */ key) => key.startsWith("Ctrl") && !store.state.isEditable;
      mountKeys(this.#root, store, { shortcuts: [...PLAYER_KEYS, UNDO_KEYS], isOff, signal });
    }

    /** Listeners run once the update is over, so they may change the element. @param {import("./events.js").News[]} news */
    #tell(news) {
      for (const [type, detail] of news) {
        // An `error` that bubbled would reach the page's own `window.onerror`.
        queueMicrotask(() =>
          this.dispatchEvent(new CustomEvent(type, { detail, bubbles: type !== "error" })),
        );
      }
    }

    /** @param {string} message */
    #fail(message) {
      const alert = Object.assign(document.createElement("p"), { textContent: message });
      alert.setAttribute("role", "alert");
      this.#root.replaceChildren(alert);
      this.#tell([["error", { message }]]);
    }
  }
  customElements.define("ships-and-marbles", ShipsAndMarbles);
}
