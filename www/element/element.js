// <ships-and-marbles>: a viewer in a shadow root. docs/element.md describes it, and api.d.ts types it.

import { solutionOf } from "#wasm";
import { explainLoadFailure } from "../engine/load.js";
import { isPlaying, pause } from "../model/player.js";
import { createStore } from "../model/store.js";
import { createFrames } from "../viewer/frames.js";
import { mountKeys, PLAYER_KEYS, UNDO_KEYS } from "../viewer/keys.js";
import { mountViewer } from "../viewer/viewer.js";
import { answerOf, durationOf, newsBetween, startOf, textOf } from "./events.js";
import { ATTRIBUTES, initialElementState } from "./state.js";
import { elementTemplate } from "./template.js";
import { grant, grantLateWishes } from "./wishes.js";

/**
 * @import { Pool } from "../engine/pool.js"
 * @import { Reflected, ShipsAndMarblesElement } from "./api.js"
 * @import { ElementStore } from "./state.js"
 * @import { Wishes } from "./wishes.js"
 */

/** The attributes that are on or off. */
const SWITCHES = ["editable", "hide-answer", "autoplay", "loop"];

/** Gives an attribute a property of its name, as the browser's own elements do. @type {(prototype: object, name: string) => void} */
function reflect(prototype, name) {
  const isSwitch = SWITCHES.includes(name);
  Object.defineProperty(
    prototype,
    name.replace(/-(.)/, (_, letter) => letter.toUpperCase()),
    {
      get() {
        return isSwitch ? this.hasAttribute(name) : (this.getAttribute(name) ?? "");
      },
      set(value) {
        if (isSwitch) this.toggleAttribute(name, Boolean(value));
        else this.setAttribute(name, value);
      },
    },
  );
}

/** @type {(loading: Promise<Pool>, styles: CSSStyleSheet) => void} */
export function defineElement(loading, styles) {
  /** @type {Pool | undefined} */
  let pool;
  const frames = createFrames();
  const ready = loading.then((loaded) => {
    pool = loaded;
  });

  /** @implements {Omit<ShipsAndMarblesElement, keyof Reflected>} */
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
      this.#wish({ board: typeof board === "string" || !board ? (board ?? null) : JSON.stringify(board) });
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

    get paused() {
      const state = this.#state();
      return !(state ? isPlaying(state) || state.wantsToPlay : this.#wishes.plays);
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
        Object.hasOwn(ShipsAndMarbles.prototype, name),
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
      this.#store ??= this.#createStore();
      const wishes = this.#wishes;
      this.#wishes = {};
      const usual = { start: this.getAttribute("start"), autoplays: this.hasAttribute("autoplay") };
      this.#store.dispatch(grant, wishes, usual);
      return this.#store.state;
    }

    #createStore() {
      const store = createStore(initialElementState());
      store.watch((state, before) => {
        this.#tell(newsBetween(state, before));
        store.dispatch(grantLateWishes);
      });
      return store;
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
        frames,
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
  for (const name of Object.keys(ATTRIBUTES)) reflect(ShipsAndMarbles.prototype, name);
  customElements.define("ships-and-marbles", ShipsAndMarbles);
}
