// The entry of dist/element.js, which defines <ships-and-marbles>.

import { defineElement } from "./element/element.js";
import { loadEngine } from "./engine/load.js";
import { createPool } from "./engine/pool.js";

// All the elements of a page share the module, the workers and the styles.
const styles = new CSSStyleSheet();
styles.replaceSync(ELEMENT_STYLES);
defineElement(loadEngine().then(createPool), styles);
