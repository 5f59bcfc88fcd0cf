import axe from "axe-core";
import { FIRST, linkTo } from "../support.js";
import { expect, test } from "./app.js";

async function violations(page) {
  await page.evaluate(axe.source);
  const tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];
  const found = await page.evaluate((tags) => window.axe.run({ runOnly: tags, preload: false }), tags);
  return found.violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ target }) => target)}`);
}

for (const [colorScheme, viewport] of [
  ["light", { width: 1280, height: 720 }],
  ["dark", { width: 1280, height: 720 }],
  ["light", { width: 360, height: 740 }],
]) {
  test.describe(`${colorScheme}, ${viewport.width} wide`, () => {
    test.use({ colorScheme, viewport });

    test("axe finds nothing in any tab, dialog or mode", async ({ app, page }) => {
      const states = {
        first: () => app.open(),
        explain: () => app.open(linkTo(FIRST, "start=0,0&t=5")),
        starts: () => app.tab("Starts"),
        predict: () => app.tab("Predict"),
        verdict: () => app.press("Show me").then(() => app.keys("End")),
        mistakes: () => app.open(linkTo(FIRST, "tool=mistakes&mistake=counts-ships&start=0,0&printed=16")),
        program: () => app.open(linkTo(FIRST, "lang=cpp&sweep=1&t=2")),
        work: () => app.tab("Starts"),
        plot: () => app.press("Plot the cost"),
        marbles: () => app.open(linkTo(`W${"-B".repeat(100)}`, "t=3")),
        editor: () => app.open(linkTo(FIRST, "edit=1")),
        refusal: () => app.paste("x>"),
        share: () => app.press("Share"),
        help: () => app.keys("Escape").then(() => app.press("Help and keys")),
        lessons: () => app.keys("Escape").then(() => app.press("Present")),
        slides: () => app.press("Add this view"),
        show: () => app.press("Built-in lesson"),
        embed: () => app.open(linkTo(FIRST, "embed=1")),
      };
      const found = {};
      for (const [name, enter] of Object.entries(states)) {
        await enter();
        await app.frames();
        for (const violation of await violations(page)) found[violation] = name;
      }
      expect(found).toEqual({});
    });
  });
}

test("the board is explored and launched by keyboard, and its cells are read out", async ({ app, page }) => {
  await app.open();
  const plain = await app.picture();
  await page.getByRole("button", { name: "Hide the answer" }).focus();
  await app.keys("Tab");
  await expect(app.board).toBeFocused();
  await expect(app.board).toHaveCSS("outline-style", "solid");
  expect(await app.picture()).not.toBe(plain);
  const heard = page.locator("#announcer");
  await app.keys("ArrowDown");
  await expect(heard).toHaveText("(1,0): empty.");
  await app.keys("ArrowDown", "ArrowRight", "ArrowRight", "ArrowRight");
  await expect(heard).toHaveText("(2,3): ship facing up, lasts 21 s, a best start.");
  await app.keys("Enter");
  await expect(app.clock).toContainText("/ 21 s");
});

test("a verdict is read out, and fast playback does not flood a screen reader", async ({ app, page }) => {
  await app.open(linkTo(">".repeat(400), "tool=predict"));
  await app.press("Show me");
  await page.getByLabel("Speed").selectOption("sprint");
  await page.evaluate(() => {
    window.heard = 0;
    new MutationObserver(() => window.heard++).observe(document.getElementById("announcer"), {
      childList: true,
    });
  });
  await expect(page.locator("#announcer")).toContainText("(0,0) lasts 400 s");
  expect(await page.evaluate(() => window.heard)).toBeLessThan(15);
});

test("fast playback has no bursts to flash", async ({ app, page }) => {
  await app.open(linkTo(">".repeat(12) + "<".repeat(12), "start=0,0&t=3.3"));
  expect(await app.extentOf("spark")).not.toBeNull();
  await page.getByLabel("Speed").selectOption("10");
  await app.press("Play");
  for (let look = 0; look < 5; look++) expect(await app.extentOf("spark")).toBeNull();
});

test("with reduced motion, ships go from cell to cell without flames", async ({ app, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await app.open(linkTo(FIRST, "start=0,0&t=1"));
  const onTheSecond = await app.picture();
  await app.scrubber.fill("1.7");
  expect(await app.picture()).toBe(onTheSecond);
  expect(await app.extentOf("spark")).toBeNull();
});

test("forced colours reach the canvas", async ({ app, page }) => {
  await app.open(linkTo("...\n.>.\n..<"));
  await page.emulateMedia({ forcedColors: "active", colorScheme: "dark" });
  const centre = () =>
    app.board.evaluate((canvas) => {
      const context = canvas.getContext("2d");
      return [1, canvas.width / 2].map((x) => context.getImageData(x, canvas.height / 2, 1, 1).data.join());
    });
  await expect.poll(centre).toEqual(["0,0,0,255", "255,255,255,255"]);
});

for (const [name, viewport] of [
  ["an upright phone", { width: 360, height: 740 }],
  ["a phone on its side", { width: 740, height: 360 }],
  ["a window at 200%", { width: 640, height: 360 }],
]) {
  test.describe(name, () => {
    test.use({ viewport, hasTouch: true, isMobile: true, deviceScaleFactor: 2 });

    test("taps launch, a pinch zooms, and nothing is cut off", async ({ app, page }) => {
      await app.open();
      await page.touchscreen.tap(...(await app.grid(5, 6))(0, 4));
      await expect(app.clock).toHaveText("2 / 2 s");
      const before = await app.extentOf("best-ground");
      const [x, y] = [before.x + before.width / 2, before.y + before.height / 2];
      await app.touch(
        ...[20, 30, 40].map((reach) => [
          [x - reach, y],
          [x + reach, y],
        ]),
      );
      expect((await app.extentOf("best-ground")).width).toBeGreaterThan(1.5 * before.width);
      for (const tool of ["Starts", "Predict", "Check"]) {
        await page.getByRole("tab", { name: tool }).tap();
        await app.frames();
        expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(viewport.width);
      }
    });
  });
}
