// The tools, in the order of their tabs. The first is the one that opens by default.

import { explain } from "./explain/index.js";
import { mistakes } from "./mistakes/index.js";
import { predict } from "./predict/index.js";
import { starts } from "./starts/index.js";

/** @type {import("../model/tool.js").Tool[]} */
export const TOOLS = [explain, starts, predict, mistakes];
