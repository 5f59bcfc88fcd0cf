// The page's entry: starts the engine, or says why it cannot.

import { html, render } from "lit-html";
import { explainLoadFailure, loadEngine } from "./engine/load.js";
import { startPage } from "./shell/start.js";

loadEngine().then(startPage, (error) =>
  render(html`<p class="failure" role="alert">${explainLoadFailure(error)}</p>`, document.body),
);
