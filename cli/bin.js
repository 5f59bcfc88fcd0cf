#!/usr/bin/env node
// `npx ships-and-marbles`. The build bundles main.js, with the engine, into this module.

import requireNode from "../scripts/node-version.cjs";

requireNode("20", "Running");
import(new URL("../dist/command.js", import.meta.url).href);
