// <ships-and-marbles>, in pages that load dist/element.js from disk.

import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { examples, FIRST } from "../support.js";
import { App, expect, test } from "./app.js";

const SCRIPT = '<script src="element.js"></script>';
const LARGE = Array(60).fill(">".repeat(50) + "<".repeat(50));

async function visit(page, html) {
  const path = (name) => test.info().outputPath(name);
  copyFileSync(new URL("../../dist/element.js", import.meta.url), path("element.js"));
  writeFileSync(path("article.html"), html);
  await page.addInitScript(() => {
    window.heard = [];
    for (const type of ["change", "solved", "step", "ended", "error"]) {
      addEventListener(type, ({ detail }) => window.heard.push([type, detail]), true);
    }
  });
  await page.goto(`${pathToFileURL(path("article.html"))}`);
}

/** Drives one element with the helpers that drive the page. */
function within(page, selector = "ships-and-marbles") {
  const element = page.locator(selector);
  const app = new App(element);
  app.get = (name) => element.evaluate((element, name) => element[name], name);
  app.set = (properties) =>
    element.evaluate((element, properties) => void Object.assign(element, properties), properties);
  app.call = (name) => element.evaluate((element, name) => element[name](), name);
  return app;
}

const heard = (page, type) =>
  page.evaluate((type) => window.heard.filter(([kind]) => kind === type).map(([, detail]) => detail), type);

test("the manual's article works, and its boards play independently", async ({ app: { page } }) => {
  const manual = readFileSync(new URL("../../docs/element.md", import.meta.url), "utf8");
  await page.setViewportSize({ width: 900, height: 1700 });
  await visit(page, /```html\n(.*?)```/s.exec(manual)[1]);
  const [rule, facing, yours] = ["#rule", "#facing", "#yours"].map((id) =>
    within(page, `ships-and-marbles${id}`),
  );
  await expect(page.locator("#score")).toHaveText("8");
  await expect(page.locator("#slider")).toHaveAttribute("max", "36");

  await page.mouse.click(...(await rule.grid(3, 4))(0, 0));
  await page.locator("#slider").fill("5");
  await expect(facing.caption).toContainText("from (0,2)");
  await expect(rule.caption).toContainText("The game ends: 4 flights in 10 s.");
  expect([await facing.get("time"), await yours.get("time")]).toEqual([5, 0]);

  await yours.board.focus();
  await page.keyboard.press("ArrowDown");
  await page.keyboard.type(">>>><<<<");
  await expect(page.locator("#score")).toHaveText("36");
  expect(await rule.get("board")).toBe(">..v\n....\n.^.<");
});

test("all twenty examples give their answers, from one module and with no worker", async ({
  app: { page },
}) => {
  await page.addInitScript(() => {
    const { compile } = WebAssembly;
    window.compiled = 0;
    WebAssembly.compile = (bytes) => ++window.compiled && compile(bytes);
  });
  const cases = Object.values(examples).flat();
  const tags = cases.map(
    ({ board }) => `<ships-and-marbles board='${JSON.stringify(board)}'></ships-and-marbles>`,
  );
  await visit(page, `${SCRIPT}${SCRIPT}${tags.join("")}`);
  await expect(page.locator("#answer")).toHaveText(cases.map(({ answer }) => `${answer}`));
  const answers = await page
    .locator("ships-and-marbles")
    .evaluateAll((all) => all.map(({ answer }) => answer));
  expect(answers).toEqual(cases.map(({ answer }) => answer));
  expect([await page.evaluate(() => window.compiled), page.workers().length]).toEqual([1, 0]);
});

test("large boards share one pool of workers", async ({ app: { page } }) => {
  await visit(
    page,
    SCRIPT + `<ships-and-marbles board="${LARGE.join("\n")}"></ships-and-marbles>`.repeat(20),
  );
  await expect(page.locator("#answer")).toHaveText(Array(20).fill("5050"));
  expect(page.workers().length).toBe(await page.evaluate(() => Math.min(navigator.hardwareConcurrency, 16)));
});

test("a game tells of its start, each step and its end", async ({ app: { page } }) => {
  await visit(
    page,
    `${SCRIPT}<ships-and-marbles board=">.<" speed="10"></ships-and-marbles>
    <script>document.querySelector("ships-and-marbles").play()</script>`,
  );
  await expect.poll(() => heard(page, "ended")).toEqual([{ duration: 5 }]);
  const [left, right] = [
    { row: 0, col: 0 },
    { row: 0, col: 2 },
  ];
  expect(await page.evaluate(() => window.heard)).toEqual([
    ["solved", { answer: 5 }],
    ["step", { index: 0, from: left, to: right, kind: "crash", seconds: 2 }],
    ["step", { index: 1, from: right, to: { row: 0, col: -1 }, kind: "exit", seconds: 3 }],
    ["ended", { duration: 5 }],
  ]);
});

test("properties are taken in any order, and before the script has run", async ({ app: { page } }) => {
  await visit(
    page,
    `<ships-and-marbles></ships-and-marbles>
    <script>Object.assign(document.querySelector("ships-and-marbles"), { time: 3, start: [0, 1], board: ["><"] })</script>${SCRIPT}`,
  );
  const element = within(page);
  await expect(element.clock).toHaveText("3 / 3 s");
  await element.set({ start: { row: 4, col: 5 }, board: FIRST });
  expect([await element.get("start"), await element.get("answer"), await element.get("time")]).toEqual([
    { row: 4, col: 5 },
    21,
    0,
  ]);
  await element.set({ board: LARGE, time: 70 });
  await expect(element.clock).toHaveText("70 / 5,050 s");
  await element.set({ board: "WB--" });
  expect([await element.get("answer"), await element.get("duration")]).toEqual(["-B-W", 2]);
  expect(await heard(page, "error")).toEqual([]);
});

test("a new board and its start are one change, and attributes have properties", async ({
  app: { page },
}) => {
  await visit(page, `${SCRIPT}<ships-and-marbles start="0,1"></ships-and-marbles>`);
  const element = within(page);
  await element.ready();
  await element.set({ board: [">v", "^<"], theme: "dark", hideAnswer: true, loop: true });
  await element.call("play");
  expect(await heard(page, "change")).toEqual([{ board: ">v\n^<", start: { row: 0, col: 1 } }]);
  await expect(page.locator("#viewer")).toHaveAttribute("data-theme", "dark");
  expect([await element.get("paused"), await element.get("hideAnswer")]).toEqual([false, true]);
});

test("a bad board shows its refusal in place of any board, and fires error", async ({ app: { page } }) => {
  await visit(page, `${SCRIPT}<ships-and-marbles board="><\n>x"></ships-and-marbles>`);
  const element = within(page);
  await expect(element.alert).toContainText("“x”");
  await expect(element.board).toBeHidden();
  expect(await element.get("answer")).toBeUndefined();
  await element.set({ board: "><" });
  await expect(element.answer).toHaveText("3");
  await expect(element.alert).toHaveCount(0);
  for (const bad of [{ start: "0,2" }, { board: "..." }, { board: ["><", "<b>hi</b>"] }])
    await element.set(bad);
  const messages = (await heard(page, "error")).map(({ message }) => message);
  expect(messages).toEqual([/“x”/, /“0,2”/, /no ship/, /./].map((words) => expect.stringMatching(words)));
  expect(await element.get("answer")).toBeUndefined();
});

test("hide-answer holds the answer back until a game has played", async ({ app: { page } }) => {
  await visit(page, `${SCRIPT}<ships-and-marbles start="0,0" hide-answer></ships-and-marbles>`);
  const element = within(page);
  await expect(element.clock).toHaveText("0 / ? s");
  expect(await page.locator("#frame").innerText()).not.toMatch(/21|16|\(2,3\)/);
  await element.set({ time: 99 });
  await expect(element.answer).toHaveText("21");
});

test("the host's styles stay out, and its custom properties come in", async ({ app: { page } }) => {
  await visit(
    page,
    `${SCRIPT}<ships-and-marbles start="0,0" show="player caption answer code"></ships-and-marbles>`,
  );
  const element = within(page);
  await element.ready();
  const plain = await page.locator("ships-and-marbles").screenshot();
  await page.addStyleTag({
    content: `html { font-size: 40px; direction: rtl; --board: red; --text: red; --accent: red }
      * { color: red; letter-spacing: 3px; font-family: serif; text-transform: uppercase; line-height: 3 }
      button, canvas, p { display: none }`,
  });
  expect((await page.locator("ships-and-marbles").screenshot()).equals(plain)).toBe(true);
  await page.addStyleTag({ content: "body { --ships-background: rgb(1, 2, 3) }" });
  const corner = () =>
    element.board.evaluate((canvas) => canvas.getContext("2d").getImageData(0, 0, 1, 1).data.join());
  await expect.poll(corner).toBe("1,2,3,255");
  // The text must read on that background, whatever the reader's system prefers.
  await expect(page.locator("#viewer")).toHaveAttribute("data-theme", "dark");
  await page.emulateMedia({ colorScheme: "dark" });
  await page.addStyleTag({ content: "body { --ships-background: oklch(98% 0.02 90) }" });
  await expect(page.locator("#viewer")).toHaveAttribute("data-theme", "light");
});

test("the host keeps its address, history, storage, keys and scrolling", async ({ app: { page } }) => {
  await page.addInitScript(() => {
    const touched = () => reportError(new Error("The host's own was touched."));
    for (const name of ["localStorage", "sessionStorage"])
      Object.defineProperty(window, name, { get: touched });
    Object.assign(history, { pushState: touched, replaceState: touched });
  });
  await visit(
    page,
    `${SCRIPT}<ships-and-marbles start="0,0"></ships-and-marbles><div style="height:3000px"></div>`,
  );
  const element = within(page);
  await element.ready();
  const address = page.url();
  for (const key of ["ArrowRight", "b", "+"]) await page.keyboard.press(key);
  expect([await element.get("time"), await element.get("start")]).toEqual([0, { row: 0, col: 0 }]);
  await element.press("Next crash");
  await page.keyboard.press("ArrowRight");
  await expect(element.clock).toHaveText("3 / 16 s");
  await element.board.hover();
  await page.mouse.wheel(0, 2000);
  await page.waitForFunction(() => scrollY === 2000);
  await element.set({ speed: "10", time: 15 });
  await element.call("play");
  await expect.poll(() => heard(page, "ended")).toHaveLength(1);
  expect([await page.evaluate(() => scrollY), page.url()]).toEqual([2000, address]);
});

test("nothing is drawn while paused or out of view, and autoplay waits to be seen", async ({
  app: { page },
}) => {
  await visit(
    page,
    `${SCRIPT}<ships-and-marbles id="paused"></ships-and-marbles><div style="height:3000px"></div>
    <ships-and-marbles id="below" autoplay loop></ships-and-marbles><ships-and-marbles id="driven"></ships-and-marbles>`,
  );
  const [paused, below, driven] = ["#paused", "#below", "#driven"].map((id) => within(page, id));
  await paused.ready();
  await page.evaluate(() => {
    const { fillRect } = CanvasRenderingContext2D.prototype;
    window.drawn = 0;
    CanvasRenderingContext2D.prototype.fillRect = function (...box) {
      window.drawn++;
      fillRect.apply(this, box);
    };
  });
  await driven.call("play");
  await expect.poll(() => driven.get("time")).toBeGreaterThan(1);
  expect([await page.evaluate(() => window.drawn), await below.get("time")]).toEqual([0, 0]);
  await below.board.scrollIntoViewIfNeeded();
  await expect.poll(() => below.get("time")).toBeGreaterThan(0);
  expect(await page.evaluate(() => window.drawn)).toBeGreaterThan(0);
});

test("a moved element plays on, one that comes back is solved, and removed ones are collected", async ({
  app: { page },
}) => {
  await visit(
    page,
    `${SCRIPT}<ships-and-marbles start="0,0" speed="0.5" autoplay></ships-and-marbles><main></main>`,
  );
  const element = within(page);
  await expect.poll(() => element.get("time")).toBeGreaterThan(0);
  await page.evaluate(() =>
    document.querySelector("main").append(document.querySelector("ships-and-marbles")),
  );
  const moved = await element.get("time");
  await expect.poll(() => element.get("time")).toBeGreaterThan(moved);

  await page.evaluate(async (rows) => {
    const frame = () => new Promise(requestAnimationFrame);
    const [main, first] = ["main", "ships-and-marbles"].map((tag) => document.querySelector(tag));
    first.board = rows;
    await null;
    first.remove();
    window.removed = [];
    for (let round = 0; round < 20; round++) {
      const made = Object.assign(document.createElement("ships-and-marbles"), {
        board: round % 2 ? rows : "><",
      });
      main.append(made);
      made.play();
      await frame().then(frame);
      made.remove();
      window.removed.push(new WeakRef(made));
    }
    main.append(first);
  }, LARGE);
  await expect(element.answer).toHaveText("5050");
  const session = await page.context().newCDPSession(page);
  await expect
    .poll(async () => {
      await session.send("HeapProfiler.collectGarbage");
      return page.evaluate(() => window.removed.filter((held) => held.deref()).length);
    })
    .toBe(0);
});

for (const [width, height] of [
  [300, 150],
  [340, 448],
  [900, 320],
]) {
  test(`at ${width} × ${height} the board, Play and the answer are whole`, async ({ app: { page } }) => {
    await visit(
      page,
      `${SCRIPT}<ships-and-marbles style="width:${width}px;height:${height}px"></ships-and-marbles>`,
    );
    const element = within(page);
    await element.ready();
    for (const id of ["#board", "#play", "#answer", "#scrubber"])
      await expect(page.locator(id)).toBeInViewport({ ratio: 1 });
    const at = await element.grid(5, 6);
    expect(at(1, 0)[1] - at(0, 0)[1]).toBeGreaterThan(10);
    await page.mouse.click(...at(2, 3));
    expect(await element.get("start")).toEqual({ row: 2, col: 3 });
  });
}

test("the tag that Share writes shows the view, whatever its board holds", async ({ app, page }) => {
  await app.open("#game=ships&start=0,0&speed=10&edit=1");
  await app.press("Share");
  await page.getByLabel("Autoplay").check();
  await visit(page, await page.getByLabel("Element code").inputValue());
  await expect(within(page).clock).toHaveText("16 / 16 s");
  expect(await within(page).get("board")).toBe(FIRST);
});
