import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { programs, readBoard } from "#wasm";
import { editBoard, undo } from "../../www/model/boards.js";
import { linkOf } from "../../www/model/link.js";
import { seek } from "../../www/model/player.js";
import { openAddress } from "../../www/shell/address.js";
import { blocksOf } from "../../www/shell/lessons/caption.js";
import { readLesson, writeLesson } from "../../www/shell/lessons/file.js";
import * as presenting from "../../www/shell/lessons/presenting.js";
import * as shelf from "../../www/shell/lessons/shelf.js";
import { lessonKeeper, readStored } from "../../www/shell/lessons/storage.js";
import { openText } from "../../www/shell/opening.js";
import { dice, FIRST } from "../support.js";
import { rowsOf, storeOn } from "./support.js";

// Teachers keep lessons for years, so the texts with this link never change.
const PACKED = "#v=1&game=ships&size=1x8&cells=g2s2&check=3462e660";
const header = (version) => `Ships and Marbles lesson, version ${version}\n\n`;
const shown = (slides) =>
  slides.map(({ caption, link }) => {
    const joined = (wanted) =>
      blocksOf(caption)
        .flatMap(({ isCode, text }) => (isCode === wanted ? text : []))
        .join("\n");
    return { text: joined(false), code: joined(true), link };
  });
const captionsOf = (slides) => slides.map(({ caption }) => caption).join("");

function add(store, ...captions) {
  for (const newCaption of captions) {
    store.dispatch({ newCaption });
    store.dispatch(shelf.addSlide, true);
  }
}

test("version 1 opens whole, also where its captions hold what is now syntax", () => {
  const captions = [
    "```python\n  x = 1\n---\nmore",
    `See https://example.org/${PACKED} first.\nThen go on.`,
    "Compare with\nindex.html#game=ships&board=v",
    "```\n#board=x is a comment\n```",
  ];
  const text = `${header(1)}${captions.map((caption) => `${caption}\n${PACKED}\n\n`).join("")}\\#game=ships\n\\\\\`\`\`\n${PACKED}\n`;
  const expected = [...captions, "#game=ships\n\\```"].map((text) => ({ text, code: "", link: PACKED }));
  assert.deepEqual(shown(readLesson(text)), expected);
  assert.deepEqual(shown(readLesson(writeLesson(readLesson(text)))), expected);
});

test("version 2 has text alone, and code that is taken as it is", () => {
  const code = "for ship in ships:\n\tplay(ship)\n\n    ---\n#game=ships&board=v\n\\n";
  const text = `${header(2)}Welcome\n\\---\n---\n\nThe loop\n\`\`\`python\n${code}\n\`\`\`\n${PACKED}\n\nThe end\n---\n`;
  assert.deepEqual(shown(readLesson(text)), [
    { text: "Welcome\n---", code: "", link: "" },
    { text: "The loop", code, link: PACKED },
    { text: "The end", code: "", link: "" },
  ]);
  assert.equal(writeLesson(readLesson(text)), text);
  assert.equal(writeLesson([{ caption: "Plain", link: PACKED }]), `${header(1)}Plain\n${PACKED}\n`);
});

test("any caption comes back from a file as it was shown", () => {
  const roll = dice(13);
  const lines = [
    "```",
    "````",
    "```js",
    "\\```",
    "---",
    "",
    "  x",
    "\\",
    "50%ab",
    "t=1",
    PACKED,
    `a <x/${PACKED}>`,
    "#v=1",
  ];
  for (let round = 0; round < 300; round++) {
    const slides = Array.from({ length: 1 + roll(3) }, () => {
      const caption = Array.from({ length: 1 + roll(5) }, () => lines[roll(lines.length)]).join("\n");
      return { caption: caption.trim() || "x", link: roll(4) ? PACKED : "" };
    });
    assert.deepEqual(shown(readLesson(writeLesson(slides))), shown(slides), writeLesson(slides));
  }
});

test("a line that might be a link is one, or is an error with its line number", () => {
  const lesson = (start, line, gap) => `${start}One\n#game=marbles${gap}Two\n${line}${gap}Three\n${PACKED}`;
  for (const start of ["", header(1), header(2)]) {
    for (const line of [
      "index.html#game=ships&board=%3E%3C",
      "www.example.org/#board=><",
      "<https://example.org/#game=ships&board=%3E%3C>",
      "#start=0,0&board=%3E%3C&game=ships",
      "file:///My Lessons/index.html#game=ships& board=%3E%3C",
      "[The board](index.html#game=ships&amp;board=%3E%3C)",
      "game=ships&board=%3E%3C",
    ]) {
      const store = storeOn("v");
      store.dispatch(presenting.startPresenting, readLesson(lesson(start, line, "\n\n")), 1);
      assert.deepEqual([store.state.presentation.slides.length, rowsOf(store.state)], [3, "><"], line);
    }
    assert.equal(readLesson(lesson(start, "index.html#board=v", "\n")).length, 3);
    for (const line of [
      "#board=vx",
      PACKED.slice(0, -2),
      "#board=v&\nstart=0,0",
      "#board=v #board=^",
      "#game=chess",
      "index.html#gmae=ships",
      "#tool=predict&start=0,0",
    ]) {
      assert.throws(
        () => readLesson(lesson(start, line, "\n")),
        new RegExp(`Slide 2 of the lesson, line ${start ? 6 : 4}:`),
      );
    }
  }
  assert.throws(() => readLesson(`${header(1)}One\n${PACKED}\n\nTwo`), /line 6: This caption has no link/);
  assert.throws(
    () => readLesson(`${header(2)}One\n\`\`\`\nx\n${PACKED}`),
    /line 4: This block of code has no closing/,
  );
  assert.throws(() => readLesson(`${header(3)}One`), /newer version/);
});

test("no lesson is lost to New or to another lesson, and a removed slide stays with its own", () => {
  const store = storeOn(FIRST);
  add(store, "a", "b", "c");
  store.dispatch(shelf.moveSlide, 0, 1);
  store.dispatch(shelf.removeSlide, 0);
  store.dispatch(shelf.putBack);
  assert.equal(captionsOf(store.state.lessons.slides), "bac");
  store.dispatch(shelf.removeSlide, 2);
  store.dispatch(shelf.replaceLesson, []);
  store.dispatch(shelf.putBack);
  assert.deepEqual(store.state.lessons.slides, []);
  add(store, "d");
  for (let time = 0; time < 2; time++) store.dispatch(openText, `e\n${PACKED}\nf\n#game=ships`);
  store.dispatch(shelf.discardLesson, 1);
  store.dispatch(shelf.putBack);
  store.dispatch(shelf.replaceLesson, store.state.lessons.setAside[1]);
  const { slides, setAside } = store.state.lessons;
  assert.deepEqual([slides, ...setAside].map(captionsOf), ["ba", "ef", "d"]);
});

test("a game that has played is added at its beginning, and a paused one where it is", () => {
  const store = storeOn(FIRST, "tool=starts&race=0.0_2.3");
  const unplayed = linkOf(store.state);
  for (const time of [Infinity, 5]) {
    store.dispatch(seek, time);
    add(store, "");
  }
  assert.deepEqual(
    store.state.lessons.slides.map(({ link }) => link),
    [unplayed, linkOf(store.state)],
  );
});

test("another address ends a lesson, which goes on where it was left", () => {
  const store = storeOn("WB-");
  store.dispatch(presenting.startPresenting, readLesson(`a\n${PACKED}\nb\n#game=ships&start=0,0`), 1);
  store.dispatch(seek, 3);
  store.dispatch(openAddress, "#board=v");
  assert.deepEqual([store.state.presentation, rowsOf(store.state)], [null, "v"]);
  store.dispatch(presenting.resumeLesson);
  assert.deepEqual([store.state.presentation.index, rowsOf(store.state), store.state.time], [1, FIRST, 3]);
  store.dispatch(presenting.stopPresenting);
  assert.equal(rowsOf(store.state), "v");
});

test("an edit stays on its slide, and undo afterwards finds no board that was only shown", () => {
  const slides = readLesson("a\n#board=>>&edit=1\nb\n#board=<<");
  const leavings = [[presenting.forward], [presenting.stopPresenting], [openAddress, "#board=v"]];
  for (const leaving of leavings) {
    for (const edit of ["", "^^"]) {
      const store = storeOn("WB-");
      store.dispatch(editBoard, readBoard("v").board);
      store.dispatch(presenting.startPresenting, slides);
      if (edit) store.dispatch(editBoard, readBoard(edit).board);
      while (store.state.presentation.index === 0) store.dispatch(presenting.forward);
      store.dispatch(presenting.backward);
      assert.equal(rowsOf(store.state), edit || ">>");
      while (store.state.presentation) store.dispatch(...leaving);
      assert.equal(rowsOf(store.state), "v");
      store.dispatch(undo);
      assert.equal(rowsOf(store.state), edit || "WB-");
    }
  }
});

test("the built-in lesson's faulty loop is the taught one, less one line", () => {
  const slides = readLesson(readFileSync(new URL("../../www/lessons/tour.txt", import.meta.url), "utf8"));
  const { lines } = programs("ships").find(({ id }) => id === "python");
  const taught = lines.map(({ text }) => text.slice(2)).filter((text) => !text.includes('] = "."'));
  assert.ok(taught.join("\n").includes(blocksOf(slides[13].caption)[1].text));
});

test("what the first release stored is read whole, and a bad slide hides no other", () => {
  const stored = `{"slides":[{"caption":"\`\`\`\\n  plain","link":"${PACKED}"},null,{"caption":"bad","link":"#v=1&game"},{"caption":"c","link":"#game=marbles"}],"isSaved":false,"setAside":[[{"caption":"old","link":"${PACKED}"}]]}`;
  const { slides, setAside } = readStored(JSON.parse(stored));
  assert.deepEqual(
    shown(slides).map(({ text }) => text),
    ["```\n  plain", "bad", "c"],
  );
  assert.deepEqual(setAside, [[{ caption: "old", link: PACKED }]]);
  assert.deepEqual(readStored({ version: 2, slides, setAside }), { slides, setAside });
  assert.deepEqual(readLesson(writeLesson(slides))[1], { caption: "bad\n#v=1&game", link: "" });

  const store = storeOn("v");
  store.dispatch(presenting.startPresenting, slides, 1);
  assert.match(presenting.slideOf(store.state).caption, /^bad\n\nThis link is cut short/);
  store.dispatch(presenting.forward);
  assert.equal(store.state.board.game, "marbles");
});

function tabOn(disk) {
  const store = storeOn("v");
  const write = (value) => !disk.isFull && !!Object.assign(disk, { text: JSON.stringify(value) });
  const synchronise = lessonKeeper(store, { read: () => JSON.parse(disk.text), write });
  store.watch((state, before) => state.lessons !== before.lessons && synchronise());
  synchronise();
  return { store, synchronise };
}

test("two tabs keep each other's slides, also after the storage was full", () => {
  const disk = { text: "null", isFull: false };
  const [one, other] = [tabOn(disk), tabOn(disk)];
  add(one.store, "a");
  disk.isFull = true;
  add(one.store, "b");
  assert.equal(one.store.state.areLessonsStored, false);
  disk.isFull = false;
  add(other.store, "c");
  add(one.store, "d");
  other.synchronise();
  for (const { slides } of [one.store.state.lessons, other.store.state.lessons, JSON.parse(disk.text)]) {
    assert.equal([...captionsOf(slides)].sort().join(""), "abcd");
  }
  assert.deepEqual([one.store.state.areLessonsStored, JSON.parse(disk.text).version], [true, 2]);
});

test("what a newer release stored is not written over", () => {
  const disk = { text: '{"version":3,"decks":[1]}' };
  const { store } = tabOn(disk);
  add(store, "a");
  assert.deepEqual([disk.text, store.state.areLessonsStored], ['{"version":3,"decks":[1]}', false]);
});
