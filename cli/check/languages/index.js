// The languages whose source files can be checked.

import { extname } from "node:path";
import { cpp } from "./cpp.js";
import { java } from "./java.js";
import { javascript } from "./javascript.js";
import { python } from "./python.js";

/** By the judge's ids. @type {Record<string, import("./language.js").Language>} */
export const LANGUAGES = { python, java, cpp, javascript };

/** The id of the language that a file's extension stands for. @param {string} file */
export const languageOf = (file) =>
  Object.keys(LANGUAGES).find((id) => LANGUAGES[id].extensions.includes(extname(file).toLowerCase()));
