import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "acorn";
import { MEMORY_MB } from "../process.js";
import { CannotRun, driverPath } from "./language.js";

/** @typedef {import("acorn").Program["body"][number]} Statement */

/** What a script uses to talk to its user, or to end. */
const OUTSIDE =
  /\bprocess\.(stdin|argv|exit)\b|\b(readFileSync|createInterface|readline|prompt|alert)\s*\(|\bdocument\./;

/** @type {import("./language.js").Language} */
export const javascript = {
  extensions: [".js", ".mjs", ".cjs"],
  async prepare(text, { game, owner = "", method }, folder) {
    const { body, sourceType } = parseEither(text);
    const file = sourceType === "module" ? "program.mjs" : "program.cjs";
    // A script need not export its function, so the driver is given a way into its scope.
    const lookUp = "\n;globalThis.lookUpInProgram = (name) => eval(name);\n";
    writeFileSync(join(folder, file), withoutOwnMain(text, body, method) + lookUp);
    const heap = `--max-old-space-size=${MEMORY_MB / 2}`;
    return [process.execPath, heap, driverPath("driver.js"), game, method, owner, file];
  },
};

/** Whatever its extension, a file is a module only if it has to be. @param {string} text */
function parseEither(text) {
  const errors = [];
  for (const sourceType of /** @type {const} */ (["commonjs", "module"])) {
    try {
      if (sourceType === "module" || !/\bimport\.meta\b/.test(text)) {
        return parse(text, { ecmaVersion: "latest", sourceType });
      }
    } catch (error) {
      errors.push(/** @type {SyntaxError & { pos: number }} */ (error));
    }
  }
  const [furthest] = errors.sort((first, second) => second.pos - first.pos);
  throw new CannotRun(`It does not compile.\nSyntaxError: ${furthest.message}`);
}

/**
 * Blanks the top-level statements that read input or try the function out, and those that need them.
 * They could hang or end the program before any board is asked.
 * @param {string} text
 * @param {Statement[]} statements
 * @param {string} method
 */
function withoutOwnMain(text, statements, method) {
  const codeOf = (/** @type {Statement} */ { start, end }) => text.slice(start, end);
  const functions = new Set([method]);
  const lostVariables = new Set();
  /** @param {Statement} statement */
  function isOwnMain(statement) {
    const code = codeOf(statement);
    const words = wordsOf(code);
    const callsOne = code.includes("(") && words.some((word) => functions.has(word));
    return callsOne || OUTSIDE.test(code) || words.some((word) => lostVariables.has(word));
  }

  // Functions are hoisted, so one may call another that stands below it.
  const definitions = statements.filter((statement) => isDefinition(statement, codeOf(statement), method));
  for (let known = 0; known < functions.size; ) {
    known = functions.size;
    for (const name of definitions.filter(isOwnMain).flatMap(functionNames)) functions.add(name);
  }
  let kept = text;
  for (const statement of statements) {
    if (definitions.includes(statement) || !isOwnMain(statement)) continue;
    for (const name of variableNames(statement)) lostVariables.add(name);
    const blank = `;${codeOf(statement).slice(1).replace(/[^\n]/g, " ")}`;
    kept = kept.slice(0, statement.start) + blank + kept.slice(statement.end);
  }
  return kept;
}

/** @param {string} code */
const wordsOf = (code) => code.match(/[\w$]+/g) ?? [];

/**
 * @param {Statement} statement
 * @param {string} code
 * @param {string} method
 */
function isDefinition(statement, code, method) {
  const definesMethod = new RegExp(
    `function\\s+${method}\\b|\\b${method}\\s*(=(?!=)|:\\s*(function|\\(|\\w+\\s*=>)|\\([\\w\\s,]*\\)\\s*\\{)`,
  );
  return (
    /^(Import|Export|Class)/.test(statement.type) ||
    functionNames(statement).length > 0 ||
    definesMethod.test(code)
  );
}

/**
 * @param {Statement} statement
 * @returns {string[]}
 */
function functionNames(statement) {
  if (statement.type === "FunctionDeclaration") return [statement.id.name];
  const isFunction =
    statement.type === "VariableDeclaration" &&
    statement.declarations.some(({ init }) => init?.type.endsWith("FunctionExpression"));
  return isFunction ? variableNames(statement) : [];
}

/** @param {Statement} statement */
function variableNames(statement) {
  return statement.type === "VariableDeclaration"
    ? statement.declarations.flatMap(({ id }) => boundBy(id))
    : [];
}

/**
 * @param {import("acorn").Pattern | import("acorn").AssignmentProperty | null} pattern
 * @returns {string[]}
 */
function boundBy(pattern) {
  switch (pattern?.type) {
    case "Identifier":
      return [pattern.name];
    case "ArrayPattern":
      return pattern.elements.flatMap(boundBy);
    case "ObjectPattern":
      return pattern.properties.flatMap(boundBy);
    case "Property":
      return boundBy(pattern.value);
    case "RestElement":
      return boundBy(pattern.argument);
    default:
      return [];
  }
}
