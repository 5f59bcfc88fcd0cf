import { FIRST, linkTo } from "../support.js";
import { expect, test } from "./app.js";

test("Explain keeps the log, the code and the variables in step, also backwards", async ({ app, page }) => {
  await app.open(linkTo(FIRST, "start=0,0"));
  const line = page.locator("#pseudocode [aria-current=true]");
  await page.getByRole("button", { name: "(0,1) passes two vacated cells and hits (3,1) after 3 s" }).click();
  await expect(app.clock).toHaveText("12 / 16 s");
  await expect(line).toContainText("is a ship");
  await expect(page.locator("#remaining-text")).toHaveText("Ships left: 12 of 19");
  await app.scrubber.fill("4.5");
  await expect(line).toContainText("along heading");
  await expect(page.locator("#variables b")).toHaveText(["2", "2", "4", "empty '.'", "right '>'"]);
  await expect(page.locator("#log [aria-current=true]")).toContainText("from (2,1) hits (2,3)");
  await expect(page.locator("#remaining-text")).toHaveText("Ships left: 17 of 19");
});

test("Starts ranks every start, and tries them in turn", async ({ app, page }) => {
  await app.open(linkTo(FIRST, "tool=starts"));
  const entries = page.locator("#ranking li:visible");
  await expect(entries).toHaveCount(19);
  await expect(entries.nth(1)).toHaveText("#2 (2,4) 20 s");
  await expect(page.locator(".legend")).toHaveText("1 s ★ 21 s");
  await entries.nth(3).click();
  await expect(app.clock).toContainText("/ 17 s");
  await app.press("Try every start");
  for (const [time, caption] of [
    ["1.5", "Trying (0,1). Best so far: 16 s from (0,0)."],
    ["11", "(2,3) lasts 21 s. Best so far: 21 s from (2,3)."],
    ["19", "All 19 starts are tried. The best is 21 s from (2,3)."],
  ]) {
    await app.scrubber.fill(time);
    await expect(app.caption).toHaveText(caption);
  }
});

test("the heat map writes each start's seconds on its ship", async ({ app, page }) => {
  await app.open(linkTo(">.<<"));
  await page.evaluate(() => {
    window.written = [];
    CanvasRenderingContext2D.prototype.fillText = (text) => window.written.push(text);
  });
  await app.tab("Starts");
  await app.frames();
  expect((await page.evaluate(() => window.written)).slice(-3)).toEqual(["5", "9", "7"]);
});

test("two starts race on one clock", async ({ app, page }) => {
  await app.open();
  const at = await app.grid(5, 6);
  await app.tab("Starts");
  await app.press("Race two starts");
  await page.mouse.click(...at(0, 0));
  await page.getByRole("button", { name: "#1 (2,3) ★ 21 s" }).click();
  await app.scrubber.fill("17");
  await expect(app.caption).toHaveText("(0,0) is out after 16 s. (2,3) flies on.");
  await app.press("To the end");
  await expect(app.caption).toHaveText("(2,3) wins: 21 s against 16 s.");
  // A click in the second pane changes the second racer.
  const { x, y, width, height } = await app.board.boundingBox();
  await page.mouse.click(x + 0.775 * width, y + 0.6 * height);
  await app.scrubber.fill("0");
  await expect(app.caption).toContainText("(0,0) and (3,3) fly");
  await expect(app.clock).toHaveText("0 / 16 s");
});

test("nothing gives a prediction away", async ({ app, page, stranger }) => {
  await app.open();
  const at = await app.grid(5, 6);
  await app.tab("Starts");
  await app.press("Play it");
  await app.keys("End");
  await app.tab("Predict");
  const link = await app.sharedLink();
  expect(link).not.toMatch(/start=|t=21/);
  const plain = await app.picture();
  await page.mouse.move(...at(2, 3));
  await app.keys("b", "End");
  expect(await app.picture()).toBe(plain);
  expect(await app.extentOf("best-ground", "best", "chain", "star")).toBeNull();
  await app.board.focus();
  await app.keys("ArrowDown", "ArrowDown", "ArrowRight", "ArrowRight", "ArrowRight");
  await expect(page.locator("#announcer")).toHaveText("(2,3): ship facing up.");
  await stranger.open("", link);
  for (const { page } of [app, stranger]) {
    expect(await page.locator("#app").evaluate((root) => root.outerHTML.replace("21 × 15", ""))).not.toMatch(
      /\b21\b|best start\W|from \(2,3\)/,
    );
  }
});

test("a guess at the longest start is played and graded, and ties are right", async ({ app, page }) => {
  await app.open(linkTo(FIRST, "tool=predict"));
  await page.mouse.click(...(await app.grid(5, 6))(0, 0));
  await app.scrubber.fill("15");
  await expect(app.clock).toHaveText("15 / 16 s");
  await expect(app.answer).toHaveText("");
  await app.keys("End");
  await expect(app.verdict).toHaveText("Not quite. (0,0) lasts 16 s, 5 s less than (2,3). It ranks 5 of 19.");
  await expect(app.answer).toHaveText("21");
  expect(await app.sharedLink()).not.toContain("start=");
  await app.open(linkTo(">>>><<<<", "tool=predict"));
  await page.mouse.click(...(await app.grid(1, 8))(0, 4));
  await app.keys("End");
  await expect(app.verdict).toHaveText("Right! (0,4) lasts 36 s, the longest game, tied with 1 other start.");
  await app.press("Another board");
  await expect(app.board).toHaveAccessibleName("Ships board, 4 by 5");
  await expect(app.answer).toHaveText("");
});

test("the next crash is predicted, up to the ship that hits none", async ({ app, page }) => {
  await app.open(linkTo(FIRST, "tool=predict"));
  const at = await app.grid(5, 6);
  await app.press("Next hit");
  await page.mouse.click(...at(1, 1));
  await app.keys("End");
  await expect(app.verdict).toContainText("Not quite. The ship at (1,1) has already left.");
  await app.press("Ask again");
  await page.mouse.click(...at(3, 1));
  await app.keys("End");
  await expect(app.verdict).toContainText("Right!");
  await app.press("And the next one?");
  await app.press("None: it leaves the board");
  await app.keys("End");
  await expect(app.verdict).toContainText("Right! The ship from (3,1)");
});

test("the white marble's last cell is predicted", async ({ app, page }) => {
  await app.open(linkTo("W-B--B---BB-", "tool=predict"));
  await expect(app.clock).toHaveText("0 / ? moves");
  await page.mouse.click(...(await app.grid(1, 12))(0, 11));
  await app.keys("End");
  await expect(app.verdict).toHaveText(
    "Not quite. That is 3 cells too far. White stops in cell 8: two black marbles are ahead.",
  );
});
