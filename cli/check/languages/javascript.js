import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { parse, tokTypes } from "acorn";
import { MEMORY_MB } from "../process.js";
import { variableNames, withoutOwnMain } from "./javascript-main.js";
import { CannotRun, driverPath } from "./language.js";

/** A script need not export its function, so the driver is given a way into its scope. */
const LOOK_UP = "\n;globalThis.lookUpInProgram = (name) => eval(name);\n";

/** @type {import("./language.js").Language} */
export const javascript = {
  extensions: [".js", ".mjs", ".cjs"],
  async prepare(text, { game, owner = "", method }, folder) {
    const parsed = parseEither(text);
    const file = parsed.sourceType === "module" ? "program.mjs" : "program.cjs";
    writeFileSync(join(folder, file), withoutOwnMain(text, parsed, method) + LOOK_UP);
    const heap = `--max-old-space-size=${MEMORY_MB / 2}`;
    const variables = parsed.statements.flatMap(variableNames);
    return [process.execPath, heap, driverPath("driver.js"), game, method, file, owner, ...variables];
  },
};

/** Whatever its extension, a file is a module only if it has to be. @param {string} text */
function parseEither(text) {
  const errors = [];
  for (const sourceType of /** @type {const} */ (["commonjs", "module"])) {
    /** @type {import("./javascript-main.js").Range[]} */
    const prose = [];
    try {
      const { body } = parse(text, {
        ecmaVersion: "latest",
        sourceType,
        onComment: (_isBlock, _text, start, end) => prose.push({ start, end }),
        onToken: (token) => [tokTypes.string, tokTypes.template].includes(token.type) && prose.push(token),
      });
      return { statements: body, prose, sourceType };
    } catch (error) {
      errors.push(/** @type {SyntaxError & { pos: number }} */ (error));
    }
  }
  const [furthest] = errors.sort((first, second) => second.pos - first.pos);
  throw new CannotRun(`It does not compile.\nSyntaxError: ${furthest.message}`);
}
