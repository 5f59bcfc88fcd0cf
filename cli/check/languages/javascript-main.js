// Tells a script's own main program from the code that its function needs.

/**
 * @typedef {import("acorn").Program["body"][number]} Statement
 * @typedef {{ start: number, end: number }} Range
 * @typedef {{ statements: Statement[], prose: Range[] }} Parsed `prose` is the comments and strings.
 */

/** What a script uses to talk to its user, or to end. */
const OUTSIDE = /\b(process\.(stdin|argv|exit)|readFileSync|readline\w*|prompt|alert|document)\b/;

/**
 * Blanks the top-level statements that read input or try the function out, and those that need them.
 * They could hang or end the program before any board is asked.
 * @param {string} text
 * @param {Parsed} parsed
 * @param {string} method
 */
export function withoutOwnMain(text, { statements, prose }, method) {
  const bare = blanked(text, prose, " ");
  const codeOf = (/** @type {Statement} */ { start, end }) => bare.slice(start, end);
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
  const ownMain = [];
  for (const statement of statements) {
    if (definitions.includes(statement) || !isOwnMain(statement)) continue;
    for (const name of variableNames(statement)) lostVariables.add(name);
    ownMain.push(statement);
  }
  return blanked(text, ownMain, ";");
}

/**
 * Overwrites some ranges, which are in order, but keeps their length and their lines.
 * @param {string} text
 * @param {Range[]} ranges
 * @param {string} filler
 */
function blanked(text, ranges, filler) {
  let result = "";
  for (const { start, end } of ranges) {
    result += text.slice(result.length, start) + text.slice(start, end).replace(/[^\n]/g, filler);
  }
  return result + text.slice(result.length);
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
export function variableNames(statement) {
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
