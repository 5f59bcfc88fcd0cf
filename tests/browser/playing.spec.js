import { examples, FIRST, linkTo } from "../support.js";
import { expect, test } from "./app.js";

test("the first screen shows the first example and its best start, and says what to do", async ({
  app,
  page,
}) => {
  await app.open();
  await expect(app.answer).toHaveText("21");
  await expect(page.locator("#best-starts")).toHaveText("from (2,3)");
  await expect(app.caption).toHaveText("Click a ship to launch it.");
  const [[x, y], best] = [(await app.grid(5, 6))(2, 3), await app.extentOf("best-ground")];
  expect(Math.hypot(best.x + best.width / 2 - x, best.y + best.height / 2 - y)).toBeLessThan(5);
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(720);
  expect(page.workers()).toHaveLength(0);
});

test("all twenty examples give their answers", async ({ app, page }) => {
  await app.open();
  for (const [game, cases] of Object.entries(examples)) {
    for (const [index, { answer }] of cases.entries()) {
      await page.getByLabel("Examples").selectOption(`${game}-${index}`);
      await expect(app.answer).toHaveText(`${answer}`);
    }
  }
});

test("a clicked ship plays its chain, and another click starts over", async ({ app, page }) => {
  await app.open();
  const at = await app.grid(5, 6);
  await page.getByLabel("Speed").selectOption("10");
  await page.mouse.click(...at(0, 0));
  await expect(app.clock).toHaveText("16 / 16 s");
  await expect(page.locator("#comparison")).toHaveText("From (0,0): 16 s; the best is 21 s.");
  const [ship, board] = [await app.extentOf("up"), await app.extentOf("tile")];
  expect(ship.y).toBeLessThan(board.y - 20);
  await page.mouse.click(...at(0, 4));
  await expect(app.clock).toHaveText("2 / 2 s");
  await app.press("Play it");
  await expect(app.clock).toHaveText("21 / 21 s");
});

test("tied best starts are all marked, and played in turn", async ({ app, page }) => {
  await app.open(linkTo(".^.\n<.>\n.v."));
  await expect(page.locator("#best-starts")).toHaveText("from (0,1) and 3 others");
  const [best, board] = [await app.extentOf("best-ground"), await app.extentOf("tile")];
  expect(Math.min(best.width / board.width, best.height / board.height)).toBeGreaterThan(0.9);
  for (const start of ["(0,1)", "(1,0)", "(1,2)", "(2,1)", "(0,1)"]) {
    await app.press("Play it");
    await expect(page.locator("#comparison")).toContainText(`From ${start}`);
  }
});

test("pointing at a ship previews its chain", async ({ app, page }) => {
  await app.open();
  expect(await app.extentOf("chain")).toBeNull();
  const at = await app.grid(5, 6);
  await page.mouse.move(...at(0, 0));
  const chain = await app.extentOf("chain");
  const cell = at(1, 1)[0] - at(0, 0)[0];
  expect([chain.width, chain.height].map((side) => Math.round(side / cell))).toEqual([4, 4]);
});

test("the player steps by crash and by second, by button and by key", async ({ app, page }) => {
  await app.open(linkTo(FIRST, "start=0,0"));
  expect((await page.locator("#ticks").getAttribute("d")).match(/M/g)).toHaveLength(8);
  for (const [action, time] of [
    ["Next crash", 2],
    ["Next crash", 3],
    ["+1 s", 4],
    ["Previous crash", 3],
    ["To the end", 16],
    ["−1 s", 15],
    ["Restart", 0],
  ]) {
    await app.press(action);
    await expect(app.scrubber).toHaveValue(`${time}`);
  }
  for (const [keys, time] of [
    [["ArrowRight", "ArrowRight", "ArrowRight"], 5],
    [["Shift+ArrowLeft"], 4],
    [["End", "ArrowLeft"], 12],
    [["Home"], 0],
  ]) {
    await app.keys(...keys);
    await expect(app.scrubber).toHaveValue(`${time}`);
  }
  await app.keys("?");
  await expect(page.getByRole("dialog")).toContainText("One second back or on");
});

test("Space pauses after a button was clicked, and presses one that was tabbed to", async ({ app, page }) => {
  await app.open();
  await app.press("Play it");
  await expect(page.locator("#play")).toHaveAccessibleName("Pause");
  await app.keys("Space");
  await expect(page.locator("#play")).toHaveAccessibleName("Play");
  await page.locator("#to-end").focus();
  await app.keys("Space");
  await expect(app.scrubber).toHaveValue("21");
});

test("marbles move when clicked, and say why they stop", async ({ app, page }) => {
  await app.open(linkTo("W-B--B---BB-"));
  await expect(app.answer).toHaveText("--B--B--WBB-");
  const at = await app.grid(1, 12);
  await page.mouse.click(...at(0, 0));
  await expect(app.scrubber).toHaveValue("1");
  const looked = await app.extentOf("preview");
  expect(Math.abs(looked.x + looked.width / 2 - at(0, 2.5)[0])).toBeLessThan(10);
  await page.mouse.click(...at(0, 1));
  await expect(app.caption).toHaveText("Cell 2 is black and cell 3 is empty, so white jumps there.");
  await page.getByLabel("Speed").selectOption("10");
  await app.press("Play");
  await expect(app.caption).toContainText("White stops in cell 8: two black marbles are ahead.");
});

test("the fastest speed finishes the longest row in three seconds of the page's clock", async ({
  app,
  page,
}) => {
  await page.clock.install();
  await app.open(linkTo(">".repeat(2500) + "<".repeat(2500), "start=0,2499"));
  await page.clock.pauseAt(Date.now() + 3_600_000);
  await page.getByLabel("Speed").selectOption("sprint");
  await page.locator("#play").dispatchEvent("click");
  await page.clock.runFor(3200);
  expect(await app.clock.textContent()).toBe("12,502,500 / 12,502,500 s");
});

test("the theme follows the system, and a choice survives a reload", async ({ app, page }) => {
  await app.open();
  const light = await app.picture();
  await page.emulateMedia({ colorScheme: "dark" });
  await expect.poll(() => app.picture()).not.toBe(light);
  await app.press("Dark theme");
  await page.reload();
  await app.ready();
  expect(await app.picture()).toBe(light);
});
