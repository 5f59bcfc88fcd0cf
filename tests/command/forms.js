// Programs in the forms in which students hand them in, and programs that misbehave.

import { program } from "./programs.js";

const [python, java, cpp, js] = ["py", "java", "cpp", "js"].map((extension) => program("ships", extension));
const marbles = (extension) => program("marbles", extension);
const bareJs = js.replace("class EllysGame {\n  getMax", "function getMax").replace(/}\n$/, "");
const barePython = python
  .replace("class EllysGame:\n", "")
  .replace(/^ {4}/gm, "")
  .replace("getMax(self, ", "get_max(");
const fromWindows = (text) => `\ufeff${text.replaceAll("\n", "\r\n")}`;
const inClass = (text, members) => text.replace(/}\n$/, `${members}\n}\n`);

/** Every one of these is right. */
export const RIGHT_FORMS = {
  "windows.py": fromWindows(`# Übung 3\n${python}`),
  "utf16.py": Buffer.from(fromWindows(marbles("py")), "utf16le"),
  "latin1.py": Buffer.from(`# Größe\n${marbles("py")}`, "latin1"),
  "reads-input.py": `import sys\n${barePython}
n = int(input())
grid = [input() for _ in range(n)]
first = grid[0]
print(get_max(grid), first)
sys.exit(0)`,
  "own-main.py": `${marbles("py")}
def main():
    while True:
        try:
            print(play(input()))
        except EOFError:
            pass
main()`,
  "debug-prints.py": `import sys\n${python}`.replace(
    "seconds += 1",
    'seconds += 1; print(r, c, end=" "); sys.stderr.write("[step]")',
  ),
  "static.py": python.replace("def getMax(self, ", "@staticmethod\n    def getMax("),
  "hashes-rows.py": `from functools import lru_cache\n@lru_cache(None)\n${barePython}`,
  "changes-rows.py": barePython.replace("best = 0", "best = 0; grid[0] = list(grid[0])"),
  "helper-called-play.py": `${barePython.replace("get_max", "play")}\ndef getMax(grid):\n    return play(grid)`,
  "random.py": `import random\n${marbles("py")}\nrandom.random()`,
  "-odd name; $(x) 'é'.PY": marbles("py"),

  "Homework (1).java": fromWindows(`// Größe\npackage edu.school.hw3;\n\nimport java.util.*;\n${java}`)
    .replace("seconds += 1", 'seconds += 1; System.out.print(r + " ")')
    .replace("public int", "public static int"),
  "Main.java": `public class Main {
  public static void main(String[] args) { new java.util.Scanner(System.in).next(); }
}
class List {}
${marbles("java").replace("public class MojtabaMahdiDooz", "class Solution").replace("public ", "private ")}`,
  "bare.java": `package a.b;\nimport java.util.*;\n${marbles("java").replace(/^.*\n|}\n$/g, "")}`,

  "contest.cpp": fromWindows(cpp)
    .replace("class", "#define int long long\n#define endl '\\n'\nclass")
    .replace("vector<string> grid", "const vector<string>& grid")
    .replace("seconds += 1", 'seconds += 1; printf("%lld", r)')
    .concat("signed main() { for (;;); }"),
  "out-of-line.cc": `#include <string>
struct MojtabaMahdiDooz { static std::string play(std::string& row); };
${marbles("cpp").replace("play(std::string ", "MojtabaMahdiDooz::play(std::string& ")}`,
  "namespace.cpp": `${marbles("cpp").replace("std::string play", "namespace homework {\nstd::string play")}}`,

  "script.js": `${bareJs}
const lines = require("fs").readFileSync(0, "utf8").trim().split("\\n");
const [first, ...rest] = lines;
console.log(getMax(rest), first);
process.exit(0);`,
  "commonjs.js": fromWindows(`"use strict";\n${js}module.exports = { EllysGame };`).replace(
    "seconds += 1",
    "seconds += 1; console.log(cells)",
  ),
  "module.js": `import assert from "node:assert";\nexport ${marbles("js")}assert.equal(play("W-"), "oops");`,
  "default.mjs": `export default ${js.replace("getMax", "static getMax")}`,
  "arrow.cjs": marbles("js").replace("function play(board)", "exports.play = (board) =>"),
  "object.js": `// Used by play (below).\nconst Game = {\n${marbles("js").replace("function ", "")}};\nGame.play(prompt());`,
  "prototype.js": `function EllysGame() {}\n${bareJs.replace("function getMax", "EllysGame.prototype.getMax = function")}`,
};

/** Each with its verdict, and what the report must say. None has a known cause. */
export const MISBEHAVING = {
  "syntax.py": [python.replace("best = 0", "best = = 0"), "cannot run", /SyntaxError.*line 5/],
  "library.py": [`import no_such_library\n${python}`, "cannot run", /no_such_library/],
  "other-name.py": [python.replace("getMax", "solve"), "cannot run", /lacks the function/],
  "empty.js": ["", "cannot run", /lacks the function/],
  "syntax.js": [js.replace("best = 0", "best = = 0"), "cannot run", /SyntaxError.*\(4:/],
  "Syntax.java": [java.replace("best = 0;", "best = 0"), "cannot run", /java:4: error/],
  "prints.py": [python.replace("return best", "print(best)"), "wrong", /returns nothing/],
  "list.py": [marbles("py").replace('"".join(row)', "row"), "wrong", /not joined/],
  "global.py": [`best = 0\n${python.replace("best = 0", "global best")}`, "wrong", /not reset between calls/],
  "Static.java": [inClass(java.replace("int best = 0;", ""), "static int best;"), "wrong", /between calls/],
  "byte.cpp": [cpp.replace("int getMax", "unsigned char getMax"), "wrong", /256 or more.*a byte/],
  "index.cpp": [cpp.replace("r < rows", "r <= rows"), "crashes", /index is out of range/],
  "exits.js": [js.replace("let best", "if (rows > cols) process.exit(0); let best"), "crashes", /taller/],
  "asks.py": [marbles("py").replace("list(board)", "list(input())"), "crashes", /EOFError.*line 2/],
  "Hog.java": [
    marbles("java").replace("while", "if (size == 1) row = new char[400_000_000];\n    while"),
    "crashes",
    /OutOfMemoryError/,
  ],
  "sleeps.py": [
    `import time\n${marbles("py").replace("    while", "    if board == 'WB-': time.sleep(60)\n    while")}`,
    "too slow",
    /no answer in/,
  ],
  "floods.py": [
    marbles("py").replace("    while", "    while board == 'W-': print('x' * 100000)\n    while"),
    "too slow",
    /no answer in/,
  ],
};
