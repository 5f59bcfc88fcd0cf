import assert from "node:assert/strict";
import { before, mock, test } from "node:test";
import init, { durations, flights, getMax, moves, play } from "ships-and-marbles";
import { answerOf, dice, examples, forms, pastes } from "../support.js";

/** What each refusal in forms.json must say. */
const REFUSALS = {
  empty: /holds no board/,
  "no ship": /no ship/,
  ragged: /Row 1 .* 1 cell too short/,
  "typo in the first row is not a title": /Row 0, column 3 .*“x”/,
  "typo in the last row is not a comment": /Row 2, column 5 .*“o”/,
  "size header disagrees": /promises 3 rows, but the board has 2/,
  "cut-off paste": /row .* is unfinished/,
  "two boards": /two boards/,
  "the other game's board": /looks like a board of marbles/,
  "white not first": /W must be in the first cell/,
  "two whites": /Only one W/,
  "unknown character": /column 2 .*“X”/,
  "autocorrected dash": /long dash.* unknown number of cells/,
};

const snake = (side) =>
  Array.from({ length: side }, (_, row) =>
    row % 2 ? `v${"<".repeat(side - 1)}` : `${">".repeat(side - 1)}v`,
  );

let memory;
before(async () => {
  assert.throws(() => getMax([">"]), /await init\(\)/);
  const instantiate = mock.method(WebAssembly, "instantiate");
  await Promise.all([init(), init()]);
  // Node starts a module of its own for `Response`.
  const instances = await Promise.all(instantiate.mock.calls.map(({ result }) => result));
  const ours = instances.filter(({ exports }) => exports?.getMax);
  assert.equal(ours.length, 1);
  memory = ours[0].exports.memory;
});

test("the statements' examples", () => {
  for (const { board, answer } of examples.ships) assert.equal(getMax(board), answer);
  for (const { board, answer } of examples.marbles) assert.equal(play(board), answer);
});

for (const { name, game, text, answer, error } of forms) {
  test(`${game} form: ${name}`, () => {
    const solve = () => (game === "ships" ? getMax(text) : play(text));
    if (error)
      assert.throws(solve, { name: "Error", message: REFUSALS[name] ?? "a refusal that is not listed" });
    else assert.equal(solve(), answer);
  });
}

for (const { name, text, rows, answer, boards } of pastes) {
  test(`paste: ${name}`, () => {
    if (boards) assert.throws(() => getMax(text), /two boards/);
    else if (!rows) for (const solve of [getMax, play]) assert.throws(() => solve(text), { name: "Error" });
    else if (typeof answer === "string") assert.equal(play(text), answer);
    else assert.deepEqual([getMax(text), durations(text)], [answer, durations(rows)]);
  });
}

test("durations, flights and getMax agree with each other and with the oracle", () => {
  const roll = dice(1);
  for (let round = 0; round < 300; round++) {
    const cols = 1 + roll(8);
    const rows = Array.from({ length: 1 + roll(8) }, () =>
      Array.from({ length: cols }, () => "<>^v.."[roll(6)]).join(""),
    );
    if (!answerOf(rows.join("\n"))) continue;
    assert.equal(`${getMax(rows)}`, answerOf(rows.join("\n")));
    for (const [cell, seconds] of durations(rows).entries()) {
      const game =
        rows.join("")[cell] === "." ? [] : [...flights(rows, Math.floor(cell / cols), cell % cols)];
      assert.equal(
        seconds,
        game.reduce((sum, flight) => sum + flight.seconds, 0),
      );
    }
  }
});

test("iterators are independent, and stay finished", () => {
  const [one, other] = [moves("WB--"), moves("W-")];
  assert.deepEqual(one.next().value, { from: 0, to: 2, kind: "jump" });
  assert.deepEqual([...other], [{ from: 0, to: 1, kind: "step" }]);
  assert.deepEqual([...one], [{ from: 2, to: 3, kind: "step" }]);
  assert.deepEqual([one.next(), one.return()], Array(2).fill({ done: true, value: undefined }));
});

test("bad input throws at the call, and the module keeps working", () => {
  for (const [call, message] of [
    [() => getMax(null), /string or an array/],
    [() => getMax({ length: 1 }), /string or an array/],
    [() => getMax([]), /no board/],
    [() => getMax([">", undefined]), /Row 1 is not a string/],
    [() => getMax(["notes", ">"]), /Row 0, column 0/],
    [() => getMax([">\n<"]), /line break/],
    [() => getMax(Array(5001).fill(">")), /5,000/],
    [() => getMax(Array(5000).fill(">".repeat(5000))), /4 MB/],
    [() => getMax(Array(501).fill(">".repeat(500))), /250,000/],
    [() => play("-".repeat(50_000_000)), /4 MB/],
    [() => flights([">.<"], 0, 1), /no ship at \(0,1\)/],
    [() => flights([">.<"], 0, 2 ** 32), /whole number/],
    [() => flights([">.<"], Number.NaN, 0), /whole number/],
    [() => flights([">.<"]), /whole number/],
    [() => moves("><"), /board of ships/],
  ]) {
    assert.throws(call, { name: "Error", message });
  }
  assert.equal(getMax(["><"]), 3);
});

test("the largest boards fit in 64 MB, and results outlive memory growth", () => {
  const early = durations([">.<"]);
  assert.equal(getMax(snake(500)), 250_000);
  assert.equal(getMax([">".repeat(2500) + "<".repeat(2500)]), 12_502_500);
  assert.ok(memory.buffer.byteLength < 64e6, `${memory.buffer.byteLength} bytes`);
  assert.deepEqual(early, Uint32Array.of(5, 0, 5));
});

test("iterators that are left half read keep little memory, and each goes on where it was", () => {
  const board = snake(500);
  const games = Array.from({ length: 50 }, (_, row) => flights(board, 2 * row, 0));
  for (const game of games) game.next();
  board.fill("changed by the caller");
  for (const [row, game] of games.entries()) {
    for (let col = 1; col < 500; col++) assert.deepEqual(game.next().value.from, { row: 2 * row, col });
  }
  assert.ok(memory.buffer.byteLength < 64e6, `${memory.buffer.byteLength} bytes`);
});

test("many iterators that are read in turn give what each gives alone", () => {
  // Among these are games that end just before, at and after the end of a batch.
  const lengths = [1, 63, 64, 65, 319, 320, 321, 5000];
  const starters = [
    ...lengths.map((length) => () => flights([">".repeat(length)], 0, 0)),
    ...lengths.map((length) => () => moves(`W${"-".repeat(Math.min(length, 4999))}`)),
    () => flights(snake(120).join("\n"), 0, 0),
  ];
  const alone = starters.map((start) => [...start()]);
  assert.deepEqual(
    alone.map((steps) => steps.length),
    [...lengths, ...lengths.with(-1, 4999), 120 * 120],
  );
  const games = starters.map((start) => start());
  for (let index = 0; index <= 120 * 120; index++) {
    for (const [which, game] of games.entries()) {
      if (index > alone[which].length) continue;
      const value = alone[which][index];
      assert.deepEqual(game.next(), { value, done: !value });
    }
  }
});

test("an iterator ends as a generator does, and inherits the same helpers", () => {
  const [left, thrown] = [moves("W---"), moves("W---")];
  for (const _ of left) break;
  thrown.next();
  assert.throws(() => thrown.throw(new Error("Stop")), /Stop/);
  assert.deepEqual([...left, ...thrown], []);
  const iteratorPrototype = Object.getPrototypeOf(Object.getPrototypeOf([].keys()));
  assert.ok(Object.prototype.isPrototypeOf.call(iteratorPrototype, left));
});
