// One test for each kind of fault that users report in other visualizers.

import { FIRST, linkTo, pageSource } from "../support.js";
import { App, expect, test } from "./app.js";

/** Takes the page's frames over, so that a test decides when each one happens. */
async function takeOverFrames(page) {
  await page.evaluate(() => {
    let [now, waiting] = [performance.now(), []];
    window.requestAnimationFrame = (callback) => waiting.push(callback);
    window.runFrames = (count, gap) => {
      for (let frame = 0; frame < count; frame++) {
        const due = waiting;
        [now, waiting] = [now + gap, []];
        for (const callback of due) callback(now);
      }
      return Number(document.getElementById("scrubber").value);
    };
    document.getElementById("speed").value = "1";
    document.getElementById("speed").dispatchEvent(new Event("change"));
    document.getElementById("play").click();
    window.runFrames(1, 0);
  });
  return (count, gap) => page.evaluate(([count, gap]) => window.runFrames(count, gap), [count, gap]);
}

test("an edit during playback leaves no stale run, trail or answer", async ({ app, stranger }) => {
  await app.open();
  await app.press("Play it");
  await expect(app.clock).toHaveText(/^[1-9]/);
  await app.paste(FIRST.replace("vv", ">v"));
  await stranger.open(linkTo(FIRST.replace("vv", ">v")));
  await app.ready();
  await expect(app.clock).toHaveText("0 / 0 s");
  await expect(app.answer).toHaveText(await stranger.answer.textContent());
  expect(await app.picture()).toBe(await stranger.picture());
});

test("a late result for an earlier board is dropped", async ({ app, page }) => {
  await page.addInitScript(() => {
    const { set } = Object.getOwnPropertyDescriptor(Worker.prototype, "onmessage");
    window.held = [];
    Object.defineProperty(Worker.prototype, "onmessage", {
      set(handler) {
        set.call(this, (event) =>
          window.isHolding ? window.held.push(() => handler(event)) : handler(event),
        );
      },
    });
  });
  await app.open();
  await page.evaluate(() => Object.assign(window, { isHolding: true }).held.length);
  for (const [count, board] of [">".repeat(3900), "<".repeat(3000)].entries()) {
    await app.paste(board);
    await page.waitForFunction((count) => window.held.length > count, count);
  }
  await page.evaluate(() => window.held[0]());
  await app.frames();
  expect(await app.answer.textContent()).toBe("");
  await page.evaluate(() => {
    window.isHolding = false;
    for (const deliver of window.held.slice(1)) deliver();
  });
  await expect(app.answer).toHaveText("3000");
});

test("the controls are those of the state at once, and not a frame later", async ({ app, page }) => {
  await app.open(linkTo("W-B-", "t=1"));
  const names = await page.evaluate(() => {
    const read = () => document.getElementById("step-forward").title;
    const before = read();
    document.querySelector("#games button").click();
    return [before, read()];
  });
  expect(names).toEqual(["Next move", "Next crash"]);
});

test("no animation survives a restart", async ({ app }) => {
  await app.open(linkTo(FIRST, "start=0,0"));
  const atRest = await app.picture();
  await app.press("Play");
  await expect(app.clock).toHaveText(/^[1-9]/);
  await app.press("Restart");
  await app.frames(20);
  await expect(app.scrubber).toHaveValue("0");
  expect(await app.picture()).toBe(atRest);
});

for (const [board, view, time] of [
  [FIRST, "start=0,0", "9"],
  ["W-B--B---BB-", "t=0", "4"],
]) {
  test(`step ${time} looks the same when reached backwards`, async ({ app, page }) => {
    await app.open(linkTo(board, view));
    const look = async (...keys) => {
      await app.keys(...keys);
      await expect(app.scrubber).toHaveValue(time);
      return [await app.picture(), await page.locator("#tool-panel").innerText()];
    };
    const forwards = await look(...Array(board === FIRST ? 6 : 4).fill("ArrowRight"));
    await app.keys("End");
    await app.frames();
    expect(await look("ArrowLeft", "ArrowLeft")).toEqual(forwards);
  });
}

test("time neither leaps after a hidden tab nor runs faster at 144 Hz", async ({ app, page }) => {
  await app.open(linkTo(FIRST, "start=0,0"));
  const run = await takeOverFrames(page);
  expect(await run(60, 1000 / 60)).toBeCloseTo(1);
  expect(await run(144, 1000 / 144)).toBeCloseTo(2);
  expect(await run(1, 60_000)).toBeLessThan(2.2);
});

test.describe("on a dense screen", () => {
  test.use({ deviceScaleFactor: 2.5 });

  test("the canvas has a pixel for each of the screen's, and clicks land after zooming", async ({
    app,
    page,
  }) => {
    await app.open();
    const { width } = await app.board.boundingBox();
    expect(await app.board.evaluate((canvas) => canvas.width)).toBe(Math.round(2.5 * width));
    const before = await app.extentOf("best-ground");
    await page.mouse.move(...(await app.grid(5, 6))(1, 4));
    await page.mouse.wheel(0, -1000);
    await app.drag([400, 400], [460, 330]);
    await page.mouse.move(0, 0);
    const best = await app.extentOf("best-ground");
    expect(best.width).toBeGreaterThan(1.8 * before.width);
    await page.mouse.click(best.x + 8, best.y + best.height - 8);
    await expect(page.locator("#comparison")).toContainText("From (2,3)");
  });
});

test("no window crops the board", async ({ app, page }) => {
  for (const [rows, cols] of [
    [40, 7],
    [3, 45],
  ]) {
    await app.open(linkTo(Array(rows).fill(".".repeat(cols)).join("\n").replace(".", "<")));
    for (const [width, height] of [
      [360, 740],
      [740, 360],
      [1024, 600],
      [1920, 1080],
    ]) {
      await page.setViewportSize({ width, height });
      const [board, canvas] = [await app.extentOf("tile", "best-ground"), await app.board.boundingBox()];
      const cell = board.width / cols;
      expect(Math.abs(board.height / cell - rows)).toBeLessThan(0.06 * rows + 0.3);
      expect(board.x).toBeGreaterThan(canvas.x);
      expect(board.y + board.height).toBeLessThan(Math.min(canvas.y + canvas.height, height));
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    }
  }
});

test("a drag that is released outside an iframe ends there", async ({ app, page, host }) => {
  const frame = `<iframe src="/app${linkTo("....\n....\n....", "edit=1")}" width="1000" height="600" style="border:0"></iframe>`;
  await page.goto(host({ "/": `<body style="margin:0">${frame}`, "/app": pageSource() }));
  const inner = new App(page.frames()[1]);
  await inner.ready();
  const at = await inner.grid(3, 4);
  // One jump, so that only a captured pointer can paint the cells on the way out.
  await page.mouse.move(...at(0, 0));
  await page.mouse.down();
  await page.mouse.move(1200, at(0, 0)[1]);
  await page.mouse.up();
  await expect(inner.text).toHaveValue(">>>>\n....\n....");
  await app.page.mouse.move(...at(2, 0), { steps: 20 });
  await inner.frames();
  await expect(inner.text).toHaveValue(">>>>\n....\n....");
});

test.describe("by touch", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test("painting does not scroll the page", async ({ app, page }) => {
    await app.open(linkTo("...\n...\n...\n...", "edit=1"));
    const at = await app.grid(4, 3);
    await app.touch(...[3, 2, 1, 0].map((row) => [at(row, 1)]));
    await expect(app.text).toHaveValue(".^.\n.^.\n.^.\n.^.");
    expect(await page.evaluate(() => scrollY)).toBe(0);
  });
});

test("shortcuts do not fire while typing", async ({ app, page }) => {
  await app.open(linkTo(FIRST, "tool=mistakes&start=0,0&t=3"));
  await app.press("One result");
  const still = await app.picture();
  await page.locator("#printed").pressSequentially("b e+f?");
  await app.keys("ArrowLeft", "Home", "End");
  await expect(page.locator("#printed")).toHaveValue("b e+f?");
  expect(await app.picture()).toBe(still);
});

test("headings differ in shape, not only in colour", async ({ app }) => {
  const shapes = new Set();
  for (const ship of "<>^v") {
    await app.open(linkTo(ship));
    await app.page.addStyleTag({
      content: "#board { --left: #f00; --right: #f00; --up: #f00; --down: #f00; --every-ship: #f00 }",
    });
    await expect.poll(() => app.extentOf("every-ship")).not.toBeNull();
    shapes.add(await app.picture());
  }
  expect(shapes.size).toBe(4);
});

test("a screen reader hears each step", async ({ app, page }) => {
  await app.open(linkTo(FIRST, "start=0,0"));
  for (const sentence of ["(0,0) hits (2,0) after 2 s.", "(2,0) hits (2,1) after 1 s."]) {
    await app.keys("ArrowRight");
    await expect(page.locator("[aria-live=polite]")).toContainText(sentence);
  }
});

test("the largest board's link never reaches the server", async ({ app, stranger, host }) => {
  const address = `${host({ "/": pageSource() })}/`;
  await app.open("", address);
  await app.paste(Array(500).fill("<.^.>".repeat(100)).join("\n"));
  await expect(app.answer).toHaveText("504");
  const link = await app.sharedLink();
  expect(link.length).toBeGreaterThan(100_000);
  await stranger.open("", link);
  await expect(stranger.answer).toHaveText("504");
});

test("the page runs from a subfolder of a server that knows no wasm", async ({ app, host }) => {
  await app.open("", `${host({ "/a/b%20c/puzzles.html": pageSource() })}/a/b%20c/puzzles.html`);
  await expect(app.answer).toHaveText("21");
});

test("what follows a render fits the last one, when one script makes many changes", async ({ app, page }) => {
  await app.open(linkTo(FIRST, "start=0,0&t=15&lang=java"));
  await page.evaluate(() => {
    document.getElementById("restart").click();
    document.getElementById("to-end").click();
    document.querySelectorAll("#games button")[1].click();
  });
  await expect(page.locator("#pseudocode [aria-current=true]")).toBeInViewport();
});
