// The solutions that Explain shows are right, and do at each lit line what the page says that they do.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { programs } from "#wasm";
import { languageOf } from "../../cli/check/languages/index.js";
import { ROOT } from "../../scripts/run.js";
import { sceneOf } from "../../www/model/scene.js";
import { ownOf } from "../../www/model/tool.js";
import { standingOf } from "../../www/tools/explain/program.js";
import { storeOn } from "../model/support.js";
import { FIRST } from "../support.js";
import { canRun } from "./compilers.js";

const folder = mkdtempSync(join(tmpdir(), "solutions-"));
after(() => rmSync(folder, { recursive: true }));

const run = (command, ...args) =>
  execFileSync(command, args, { cwd: folder, encoding: "utf8", stdio: "pipe" });

for (const game of ["ships", "marbles"]) {
  test(`check calls each solution of ${game} right`, () => {
    const sources = join(ROOT, "src/teaching/program", game);
    const files = readdirSync(sources).filter((file) => languageOf(file) && canRun(file));
    const paths = files.map((file) => join(sources, file));
    const reports = JSON.parse(run(process.execPath, join(ROOT, "cli/bin.js"), "check", "--json", ...paths));
    assert.deepEqual(
      reports.map((report) => [report.file.split(".").at(-1), report.game, report.verdict]).sort(),
      ["cpp", "java", "js", "py"].filter((end) => canRun(`a.${end}`)).map((end) => [end, game, "right"]),
    );
  });
}

const FLYING = "r c seconds grid[r][c] heading";
const MOVING = "white next beyond";

/** For each game: its boards, the view that goes through the whole program, and what has a value at each stop. */
const GAMES = {
  ships: {
    boards: [FIRST, ">><<"],
    view: "sweep=1",
    owner: "EllysGame",
    method: "getMax",
    watched: {
      prepare: "best",
      copy: "r c best",
      begin: "r c seconds grid[r][c]",
      hit: "r c seconds grid[r][c]",
      ...Object.fromEntries(["launch", "left", "right", "up", "down"].map((stop) => [stop, FLYING])),
      end: "r c seconds heading",
      score: "r c seconds best",
      answer: "best",
    },
  },
  marbles: {
    boards: ["W-B--B---BB-", "WB-B-", "W-B"],
    view: "",
    owner: "MojtabaMahdiDooz",
    method: "play",
    watched: {
      begin: "white",
      "can-step": MOVING,
      step: MOVING,
      "can-jump": MOVING,
      jump: MOVING,
      end: MOVING,
    },
  },
};

/** The stops whose line is under way. At the others, it has been carried out. */
const UNDER_WAY = ["left", "right", "up", "down", "step", "jump", "end", "answer"];

/** How each language prints values, writes a list of rows, and runs a program with some calls. */
const LANGUAGES = {
  python: {
    print: (values) => `print(${values.join(", ")})`,
    list: (rows) => `[${rows}]`,
    run: (code, { owner }, calls) =>
      run("python3", "-c", [code, ...calls.map((call) => `${owner}().${call}`)].join("\n")),
  },
  javascript: {
    print: (values) => `console.log([${values.join(", ")}].map(String).join(" "));`,
    list: (rows) => `[${rows}]`,
    run: (code, _game, calls) => run(process.execPath, "-e", [code, ...calls].join("\n")),
  },
  java: {
    print: (values) => `System.out.println(${values.join(' + " " + ')});`,
    list: (rows) => `new String[] {${rows}}`,
    run(code, { owner }, calls) {
      const body = calls.map((call) => `new ${owner}().${call};`).join(" ");
      writeFileSync(
        join(folder, `${owner}.java`),
        `class Main { public static void main(String[] args) { ${body} } }\n${code}`,
      );
      return run("java", `${owner}.java`);
    },
  },
  cpp: {
    print: (values) => `cout << ${values.join(' << " " << ')} << endl;`,
    list: (rows) => `{${rows}}`,
    run(code, { owner }, calls) {
      const body = calls.map((call) => `${owner}().${call};`).join(" ");
      writeFileSync(join(folder, "probed.cpp"), `#include <iostream>\n${code}\nint main() { ${body} }`);
      run("c++", "-o", "probed", "probed.cpp");
      return run(join(folder, "probed"));
    },
  },
};

/** A line of a program, with a statement that prints its stop and the variables. */
function probed({ text, stops: [stop] }, { watched }, { print }) {
  if (!stop) return text;
  const probe = print([`"${stop}"`, ...watched[stop].split(" ")]);
  const indent = /^ */.exec(text)[0];
  if (/[:{]$/.test(text)) return `${text}\n${indent}  ${probe}`;
  if (!UNDER_WAY.includes(stop)) return `${text}\n${indent}${probe}`;
  const [condition] = /if .*[:)] /.exec(text) ?? [""];
  return `${indent}${condition}${probe}\n${text}`;
}

/** Each different thing that the page shows while the clock runs, in the form that the probes print. */
function shownByPage(board, { view, watched }) {
  const store = storeOn(board, view);
  const { length } = sceneOf(store.state).clock;
  const shown = [];
  for (let tick = 0; tick <= 400 * length; tick++) {
    store.dispatch({ time: tick / 400 });
    const { stop, variables } = standingOf(store.state, ownOf(store.state));
    const values = watched[stop].split(" ").map((name) => variables.find((each) => each.name === name).value);
    const line = [stop, ...values.map((value) => /'(.)'/.exec(value)?.[1] ?? value)].join(" ");
    if (line !== shown.at(-1)) shown.push(line);
  }
  return shown;
}

for (const [name, game] of Object.entries(GAMES)) {
  const expected = game.boards.flatMap((board) => shownByPage(board, game));
  for (const [id, language] of Object.entries(LANGUAGES)) {
    const skip = !canRun(`a.${id.replace("python", "py")}`);
    test(`${name} in ${id} passes the same lines, with the same values, as the page shows`, { skip }, () => {
      const { lines } = programs(name).find((program) => program.id === id);
      const code = lines.map((line) => probed(line, game, language)).join("\n");
      const calls = game.boards.map((board) => {
        const rows = board.split("\n").map((row) => `"${row}"`);
        return `${game.method}(${name === "ships" ? language.list(rows) : rows})`;
      });
      const printed = language.run(code, game, calls).replace(/None|undefined|\?/g, "no cell");
      assert.deepEqual(printed.trim().split(/\r?\n/), expected);
    });
  }
}
