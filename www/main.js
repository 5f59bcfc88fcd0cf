// The page's entry: starts the engine, or says why it cannot.

import { startApp } from "./app.js";
import { loadEngine } from "./engine/load.js";
import { byId } from "./lib/dom.js";

loadEngine().then(startApp, () => {
  byId("no-wasm").hidden = false;
});
