import assert from "node:assert/strict";
import { test } from "node:test";
import { linkOf, readLink } from "../../www/model/link.js";
import { play, seek, step } from "../../www/model/player.js";
import { pick } from "../../www/model/scene.js";
import { openTool } from "../../www/model/tool.js";
import { openAddress } from "../../www/shell/address.js";
import { recognise } from "../../www/shell/links/recognise.js";
import { openText } from "../../www/shell/opening.js";
import { pan, toggleFollow, zoom } from "../../www/stage/camera.js";
import { dice, FIRST, forms, linkTo } from "../support.js";
import { rowsOf, storeOn } from "./support.js";

const SITE = "https://example.org/class/index.html";
const HAND_WRITTEN = linkTo(FIRST, "start=0,0&t=5");
const PACKED = linkOf(storeOn(FIRST, "start=0,0&t=5").state);

function pasted(text, isFile) {
  const store = storeOn("WB-");
  store.dispatch(openText, text, isFile);
  return store.state;
}

function addressed(hash) {
  const store = storeOn("WB-");
  store.dispatch(openAddress, hash);
  return store.state;
}

const WRAPPINGS = [
  (link) => `index.html${link}`,
  (link) => `www.example.org/${link}`,
  (link) => `file:///C:/My Lessons/ships (1).html${link}`,
  (link) => `<${SITE}${link}>`,
  (link) => `Look at <${SITE}${link}>.`,
  (link) => `Look at ${SITE}${link}, and tell me why.`,
  (link) => `It's here: ${SITE}${link}. Any idea?`,
  (link) => `(see ${SITE}${link})`,
  (link) => `“${SITE}${link}”`,
  (link) => `[this board](${SITE}${link} "Ships")`,
  (link) => `[${SITE}${link}](${SITE}${link})`,
  (link) => `- **${link}**`,
  (link) => `Try \`${link}\`!`,
  (link) => `<${SITE}${link}|this board>`,
  (link) => `| Week 1 | ${SITE}${link}| easy |`,
  (link) => `[url]${SITE}?v=2&x=1${link}[/url]`,
  (link) => `看\u202a${SITE}${link}\u202c。谢谢`,
  (link) => `<p>${SITE}${link}</p>`,
  (link) => `<a href='${SITE}${link.replaceAll("&", "&#38;")}'>here</a>`,
  (link) =>
    `<iframe title="x"\n  src="${SITE}${link.replaceAll("&", "&amp;")}&amp;embed=1"\n  style="border:0;"></iframe>`,
  (link) => SITE + link.replaceAll("&", "&amp;amp;"),
  (link) => `{"link": "${SITE}${link.replaceAll("&", "\\u0026")}"}`,
  (link) => encodeURIComponent(SITE + link),
  (link) => encodeURIComponent(encodeURIComponent(SITE + link)),
  (link) => encodeURI(SITE + link),
  (link) => `${SITE}#${encodeURIComponent(link.slice(1))}`,
  (link) => `https://mail.example.org/?url=${encodeURIComponent(SITE + link)}&data=05`,
  (link) => SITE + link.replace("&", "& "),
  (link) => SITE + link.replace("&start", " &start"),
  (link) => SITE + link.replace("#", "# "),
  (link) => SITE + link.replace("#", "?"),
  (link) => link.slice(1),
  (link) => `[09:14] Can you look at this one?\n${SITE}${link}`,
  (link) => `Why 16?\n${link}\nThanks!`,
  (link) => `Line 3 fails on\n>><<\n${SITE}${link}`,
];

test("a link opens its view in whatever it comes, and starts no lesson", () => {
  for (const wrap of WRAPPINGS) {
    for (const text of [wrap(HAND_WRITTEN), wrap(PACKED)]) {
      const state = pasted(text);
      assert.deepEqual(
        [state.refusal, linkOf(state), state.presentation, state.isEmbed],
        ["", PACKED, null, false],
        text,
      );
      assert.deepEqual(state.lessons.slides, []);
    }
  }
});

test("a board at a link's end is neither cut nor lengthened", () => {
  for (const board of [">><<", "v.\n^.", "..\n.>", "W-B--"]) {
    const link = linkTo(board);
    for (const wrap of WRAPPINGS) assert.equal(rowsOf(pasted(wrap(link))), board, wrap(link));
  }
  for (const [text, board] of [
    ["#game=ships&board=>..", ">.."],
    [`<${SITE}#game=ships&board=<>>>`, "<>>"],
    [`Try ${SITE}#board=>. and see`, ">."],
    [`${SITE}#board=W-B-- - what do you think?`, "W-B--"],
    [`${SITE}#board=> > < <`, ">><<"],
    [`${SITE}#board=["v.", "^<"]&start=(0, 0)`, "v.\n^<"],
    [`${SITE}#t=1&start=0, 1&Board=>>&game=Ships`, ">>"],
    [`> ${SITE}${PACKED.slice(0, 35)}\n> ${PACKED.slice(35)} and more`, FIRST],
  ]) {
    assert.equal(rowsOf(pasted(text)), board, text);
  }
  assert.match(pasted(`See ${SITE}#board=>>.`).notice.text, /read as a full stop/);
  assert.match(pasted(`See ${SITE}#board=>..`).notice.text, /read as an empty cell/);
  for (const text of [
    "#board=>> <<",
    "#game=ships&board=>.v\n^.<",
    "#board=%3E%3E\n%3C%3C",
    PACKED.slice(0, -3),
  ]) {
    assert.equal(rowsOf(pasted(text)), "WB-", text);
    assert.ok(pasted(text).refusal, text);
  }
});

test("a board's text and a program's comments are no links", () => {
  const texts = [
    "#game=ships\n>><<",
    "RRLL\n#board=1",
    `# from ${SITE}${PACKED}\n>><<`,
    'board = [">><<"]  #board=old',
    '#board=["v"]\nboard = [">><<"]',
    "#v=1\nprint(getMax(board))",
    `def getMax(board):\n    """Fails on ${SITE}${PACKED}"""\n    return 0`,
    `int n = 0; // see ${SITE}${HAND_WRITTEN}\nreturn n;`,
    "game=ships\nboard=rows",
    "if (v=1&&game) board=a&b;",
    "https://example.org/watch?v=12#t=30",
    ...forms.map(({ text }) => text),
  ];
  assert.ok(texts.length > 30);
  for (const text of texts) assert.deepEqual(recognise(text, false), {}, text);
});

test("a chat with several links opens the first, and says so", () => {
  const state = pasted(`This one?\n${SITE}${PACKED}\nOr this one?\n${SITE}#board=v`);
  assert.deepEqual([linkOf(state), state.presentation], [PACKED, null]);
  assert.match(state.notice.text, /several links/);
});

test("a saved copy of the page opens its view, and not the links in its script", () => {
  const page = (opens) =>
    `<!doctype html>\n<html lang="en"${opens}><title>Ships and Marbles</title><script>\`\nOne\n#game=ships\nTwo\n#game=marbles\n\`</script>`;
  assert.equal(linkOf(pasted(page(` data-opens="${PACKED.replaceAll("&", "&amp;")}"`), true)), PACKED);
  assert.match(pasted(page(""), true).refusal, /no view saved/);
});

test("a refusal names the key, its value and what it must be", () => {
  for (const [hash, message] of [
    ["#game=constructor", "“game” is “constructor”, but it must be ships or marbles"],
    ["#game=ships&tool=__proto__", "“tool” is “__proto__”, but it must be explain, starts"],
    ["#game=ships&t=-1", "a number of seconds"],
    ["#game=ships&start=0,2", "“start” is “0,2”, but it must be the row and column"],
    ["#game=ships&speed=3", "0.5, 1, auto"],
    ["#game=ships&zoom=1_1", "x, y and a scale"],
    ["#game=ships&hide=maybe", "1 or 0"],
    ["#game=ships&lang=cobol", "python"],
    ["#game=ships&race=0.0_9.9", "two ships of this board"],
    ["#game=ships&t=1&t=2", "“t” twice"],
    ["#game=ships&strat=0,0", "“strat”. A key is game, board, start"],
    ["#board=>>&<<", "percent-encode the board"],
    ["#top", "names no game and no board"],
  ]) {
    assert.ok(addressed(hash).refusal.includes(message), `${hash}: ${addressed(hash).refusal}`);
  }
});

test("a key means what it says", () => {
  const embeds = ["embed=0", "embed=false", "embed=1", "embed"].map(
    (key) => addressed(`#game=ships&${key}`).isEmbed,
  );
  assert.deepEqual(embeds, [false, false, true, true]);
  assert.equal(addressed("#game=ships&tool=Starts").tool.id, "starts");
  assert.equal(addressed("#game=ships&race=0.0_2.3").tool.id, "starts");
  assert.equal(addressed("#game=ships&amp;hide=true").hidesAnswer, true);
  assert.equal(addressed(`${PACKED}&hide=1&utm_source=mail`).hidesAnswer, true);
  assert.equal(addressed("#game=ships&start=0,0&t=1e999").time, 16);
  assert.equal(addressed("#game=ships&zoom=1_1_0").refusal, "");
});

test("every link that the page writes opens the view that wrote it", () => {
  const roll = dice(10);
  const any = (values) => values[roll(values.length)];
  const number = () => any(["0", "0.0001", "0.0005", "1.23456", "7", "40", "1e21", "1e308"]);
  const keys = [
    () => `t=${number()}`,
    () => `zoom=-${number()}_${number()}_${number()}`,
    () => `${any(["hide", "hidecode", "edit", "follow", "symbols", "sweep"])}=1`,
    () => any(["speed=0.5", "lang=java", "cost=links", "cost=growth"]),
    () => `printed=${encodeURIComponent(any(["20", "a&check=1 #b", "50%25.", "é (", "x".repeat(300)]))}`,
  ];
  const actions = [
    (state) => openTool(state, any(state.tools).id),
    (state) => pick(state, roll(state.board.cells.length)),
    (state) => seek(state, roll(30_000) / 997),
    (state) => step(state, 1),
    (state) => zoom(state, any([0.5, 1.5, 9])),
    (state) => pan(state, roll(900), -roll(900)),
    play,
    toggleFollow,
  ];
  for (let round = 0; round < 80; round++) {
    const view = keys.filter(() => roll(3) === 0).map((key) => key());
    const store = storeOn(any([FIRST, ">><<", "v", "W-B--BB-", "W"]), view.join("&"));
    for (let turn = 0; turn < 6; turn++) {
      const link = linkOf(store.state);
      readLink(link, store.state.tools);
      for (const state of [addressed(link), pasted(`Here: ${SITE}${link}.`)])
        assert.equal(linkOf(state), link);
      store.dispatch(any(actions));
    }
  }
});
