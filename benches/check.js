// The check command, and judging a harness's output.

import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { harness, judgeOutput } from "#wasm";
import { languagesWithoutCompiler } from "../scripts/compilers.js";
import { fail, ROOT } from "../scripts/run.js";
import { EXTENSIONS, MISTAKES, OTHER_BUGS, program } from "../tests/command/programs.js";
import { fastest, median, ms } from "./measure.js";

/**
 * @import { Row } from "./measure.js"
 * @typedef {{ extension: string, text: string, isRight: boolean }} Program
 */

/** @param {() => unknown} work */
function timed(work) {
  const began = performance.now();
  work();
  return performance.now() - began;
}

/** The command's time on a folder of these programs. @param {Program[]} programs */
function checkingTime(programs) {
  const folder = mkdtempSync(join(tmpdir(), "ships-and-marbles-"));
  for (const [index, { extension, text }] of programs.entries()) {
    writeFileSync(join(folder, `${index}.${extension}`), text);
  }
  let output = "";
  const time = timed(() => {
    const command = [join(ROOT, "cli/bin.js"), "check", "--json", folder];
    output = spawnSync(process.execPath, command, { encoding: "utf8" }).stdout;
  });
  rmSync(folder, { recursive: true });
  for (const [index, { verdict }] of JSON.parse(output).entries()) {
    if (verdict === "cannot run" || (verdict === "right") !== programs[index].isRight) {
      throw new Error(`Program ${index} is misjudged as “${verdict}”.`);
    }
  }
  return time;
}

/** Every bug of the tests, of which four hang, among right programs. The languages take turns. */
function mixedClass(size = 45) {
  const buggy = [MISTAKES, OTHER_BUGS].flatMap((table) =>
    Object.entries(table).flatMap(([game, bugs]) => Object.keys(bugs).map((bug) => [game, bug])),
  );
  return Array.from({ length: size }, (_, index) => {
    const [game, ...bugs] = buggy[index] ?? [index % 3 ? "ships" : "marbles"];
    const extension = EXTENSIONS[index % EXTENSIONS.length];
    return { extension, text: program(game, extension, ...bugs), isRight: bugs.length === 0 };
  });
}

/** @returns {Generator<Row>} */
export function* checkRows() {
  if (languagesWithoutCompiler().length > 0) fail("This group needs all four languages.");
  const python = { extension: "py", text: program("ships", "py"), isRight: true };
  const input = python.text + harness("python", "ships");
  const thrice = (/** @type {() => number} */ measure) => median([measure(), measure(), measure()]);
  const alone = thrice(() => timed(() => execFileSync("python3", { input })));
  const one = thrice(() => checkingTime([python]));
  yield {
    what: "check, a right Python program",
    value: ms(one),
    against: `harness ${ms(alone)}`,
    ratio: one / alone,
    target: "≤ 1 s",
  };
  yield {
    what: "check, 45 mixed programs, of which 4 hang",
    value: ms(checkingTime(mixedClass())),
    target: "≤ 60 s",
  };

  const script = { extension: "js", text: program("ships", "js", "start-stays"), isRight: false };
  const [few, many] = [20, 200].map((size) => checkingTime(Array(size).fill(script)));
  yield {
    what: "check, 200 wrong JavaScript programs",
    value: ms(many),
    against: `20 take ${ms(few)}`,
    ratio: many / few,
    target: "≤ 11",
  };

  // The worst case: no single mistake fits, so every pair is tried.
  const unexplained = program("ships", "js", "gives-up-at-1000") + harness("javascript", "ships");
  const output = execFileSync(process.execPath, { input: unexplained, encoding: "utf8" });
  const [plain, noisy, noisier] = [0, 500, 5000].map((prints) => {
    const text = output.replaceAll("\n", `\n${"[12, 34]\n".repeat(prints)}`);
    return fastest(() => judgeOutput(text));
  });
  yield { what: "judge a harness's output", value: ms(plain) };
  yield {
    what: "judge it among 3.4 MB of stray prints",
    value: ms(noisier),
    against: `a tenth ${ms(noisy)}`,
    ratio: noisier / noisy,
    target: "≤ 11",
  };
}
