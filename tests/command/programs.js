// Students' programs: a right one for each game and language, and edits that give it a bug.

/** @typedef {"py" | "java" | "cpp" | "js"} Extension */

/** @type {Extension[]} */
export const EXTENSIONS = ["py", "java", "cpp", "js"];

/**
 * The loops of a program with braces.
 * @param {string} number How it declares one.
 * @param {string} copy The lines that declare `cells` and `ship`.
 * @param {string} max
 */
const tryEveryStart = (number, copy, max) => `${number} best = 0;
    for (${number} top = 0; top < rows; top++) {
      for (${number} left = 0; left < cols; left++) {
        ${copy}
        if (cells[top][left] == '.') continue;
        ${number} r = top, c = left, seconds = 0;
        while (r >= 0 && r < rows && c >= 0 && c < cols) {
          if (cells[r][c] != '.') {
            ship = cells[r][c];
            cells[r][c] = '.';
          }
          if (ship == '^') r -= 1;
          if (ship == 'v') r += 1;
          if (ship == '<') c -= 1;
          if (ship == '>') c += 1;
          seconds += 1;
        }
        best = ${max}(best, seconds);
      }
    }
    return best;`;

const MOVE_WHITE = `while (true) {
      to = at + 1;
      if (to < size && row[to] == 'B') to += 1;
      if (to >= size) break;
      if (row[to] == 'B') break;
      row[at] = '-';
      row[to] = 'W';
      at = to;
    }`;

/** @type {Record<string, Record<Extension, string>>} */
const RIGHT = {
  ships: {
    py: `class EllysGame:
    def getMax(self, grid):
        rows = len(grid)
        cols = len(grid[0])
        best = 0
        for top in range(rows):
            for left in range(cols):
                if grid[top][left] == '.':
                    continue
                cells = [list(row) for row in grid]
                r, c = top, left
                seconds = 0
                while r >= 0 and r < rows and c >= 0 and c < cols:
                    if cells[r][c] != '.':
                        ship = cells[r][c]
                        cells[r][c] = '.'
                    if (ship == '^'): r -= 1
                    if (ship == 'v'): r += 1
                    if (ship == '<'): c -= 1
                    if (ship == '>'): c += 1
                    seconds += 1
                best = max(best, seconds)
        return best
`,
    java: `public class EllysGame {
  public int getMax(String[] grid) {
    int rows = grid.length, cols = grid[0].length();
    ${tryEveryStart(
      "int",
      `char[][] cells = new char[rows][];
        for (int i = 0; i < rows; i++) cells[i] = grid[i].toCharArray();
        char ship = '.';`,
      "Math.max",
    )}
  }
}
`,
    cpp: `#include <string>
#include <vector>
using namespace std;

class EllysGame {
public:
  int getMax(vector<string> grid) {
    int rows = grid.size(), cols = grid[0].size();
    ${tryEveryStart("int", "vector<string> cells = grid; char ship = '.';", "max")}
  }
};
`,
    js: `class EllysGame {
  getMax(grid) {
    let rows = grid.length, cols = grid[0].length;
    ${tryEveryStart("let", "let cells = grid.map((row) => [...row]), ship = '.';", "Math.max")}
  }
}
`,
  },
  marbles: {
    py: `def play(board):
    row, size, at = list(board), len(board), 0
    while True:
        to = at + 1
        if (to < size and row[to] == 'B'): to += 1
        if (to >= size): break
        if (row[to] == 'B'): break
        row[at] = '-'
        row[to] = 'W'
        at = to
    return "".join(row)
`,
    java: `public class MojtabaMahdiDooz {
  public String play(String board) {
    char[] row = board.toCharArray();
    int size = row.length, at = 0, to;
    ${MOVE_WHITE}
    return new String(row);
  }
}
`,
    cpp: `#include <string>

std::string play(std::string row) {
    int size = row.size(), at = 0, to;
    ${MOVE_WHITE}
    return row;
}
`,
    js: `function play(board) {
    let row = [...board], size = row.length, at = 0, to;
    ${MOVE_WHITE}
    return row.join("");
}
`,
  },
};

/** @typedef {[string | RegExp, string]} Edit In its new text, `if (…) ` gets Python's colon where needed. */

/** The catalogue's mistakes that one edit makes in every language. @type {Record<string, Record<string, Edit>>} */
export const MISTAKES = {
  ships: {
    "ships-stay": ["cells[r][c] = '.'", "cells[r][c] = ship"],
    "hit-ships-stay": ["cells[r][c] = '.'", "cells[top][left] = '.'"],
    "start-stays": ["cells[r][c] = '.'", "if (seconds > 0) cells[r][c] = '.'"],
    "heading-kept": ["ship = cells[r][c]", "if (seconds == 0) ship = cells[r][c]"],
    "up-down-swapped": [/r -= 1(.*?)r \+= 1/s, "r += 1$1r -= 1"],
    "axes-swapped": [/r -= 1(.*?)r \+= 1(.*?)c -= 1(.*?)c \+= 1/s, "c -= 1$1c += 1$2r -= 1$3r += 1"],
    "last-second-dropped": ["(best, seconds)", "(best, seconds - 1)"],
    "extra-second": ["seconds = 0", "seconds = 1"],
    "counts-ships": [/(ship = cells\[r\]\[c\])(.*)seconds \+= 1/s, "$1; seconds += 1$2seconds += 0"],
    "last-start-only": ["(best, seconds)", "(0, seconds)"],
    "first-start-only": [/best = [\w.]+\(best, seconds\)/, "if (best == 0) best = seconds"],
  },
  marbles: {
    captures: ["row[at] = '-'", "row[at] = row[to - 1] = '-'"],
    "jumps-a-run": ["if (to < size", "while (to < size"],
    "jumps-off-the-end": ["to >= size", "at + 1 >= size"],
    "moves-once": ["at = to", "at = size"],
    "never-jumps": ["to += 1", "to += 0"],
    "white-left-behind": ["row[at] = '-'", "row[at] = 'W'"],
    "stops-one-short": ["to >= size", "to >= size - 1"],
    "lands-on-black": ["if (row[to] == 'B')", "if (to < 0)"],
  },
};

/** Bugs that are on no list. @type {Record<string, Record<string, Edit>>} */
export const OTHER_BUGS = {
  ships: {
    "takes-it-for-square": ["c < cols", "c < rows"],
    "keeps-a-byte": ["(best, seconds)", "(best, seconds % 256)"],
    "gives-up-at-1000": ["seconds += 1", "if (seconds < 1000) seconds += 1"],
    "two-too-many": ["return best", "return best + 2"],
    "upper-case-v": ["'v'", "'V'"],
    "mixes-the-games": ["(best, seconds)", "(best, best * 2 % 1000 + seconds)"],
    "never-starts-leftwards": ["[top][left] == '.'", "[top][left] <= '<'"],
  },
  marbles: {
    "lower-case-w": ["row[to] = 'W'", "row[to] = 'w'"],
    "leaves-dots": ["row[at] = '-'", "row[at] = '.'"],
    "hangs-when-blocked": [/(if \(row\[to\] == 'B'\):?) break/, "$1 continue"],
    "ten-cells-only": [/^( *if \(to >= )size(.*)$/m, "$&\n$1 10$2"],
  },
};

/**
 * @param {string} game
 * @param {Extension} extension
 * @param {string[]} bugs Keys of {@link MISTAKES} and {@link OTHER_BUGS}.
 */
export function program(game, extension, ...bugs) {
  let text = RIGHT[game][extension];
  for (const bug of bugs) {
    const [from, to] = MISTAKES[game][bug] ?? OTHER_BUGS[game][bug];
    const edited = text.replace(from, extension === "py" ? to.replace(/^(if \(.*?\)) /, "$1: ") : to);
    if (edited === text) throw new Error(`The edit ${bug} does not fit ${game}.${extension}`);
    text = edited;
  }
  return text;
}
