// The entry of dist/element.js, which defines <ships-and-marbles>.

import { defineElement } from "./element/element.js";
import { loadEngine } from "./engine/load.js";
import { createPool } from "./engine/pool.js";

// All the elements of a page share the module, the workers and the styles.
const styles = new CSSStyleSheet();
styles.replaceSync(ELEMENT_STYLES);

// The page's own scripts get to add their listeners before the first event.
const isParsing = document.readyState === "loading";
const parsed = isParsing && new Promise((resolve) => document.addEventListener("DOMContentLoaded", resolve));
const loading = Promise.all([loadEngine(), parsed]).then(([module]) => createPool(module));
defineElement(loading, styles);
