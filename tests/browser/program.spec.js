// The program, its cost and the challenge, as a teacher uses them.

import { FIRST, linkTo } from "../support.js";
import { expect, test } from "./app.js";

const LIT = "#pseudocode [aria-current=true]";

test("at every stop of a game of marbles, the lit condition is true of the values beside it", async ({
  app,
  page,
}) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await app.open(linkTo("W-B--B---BB-"));
  for (const [line, values] of [
    ["else if beyond is empty:", ["1", "black 'B'", "empty '-'"]],
    ["if next is empty:", ["3", "empty '-'", "black 'B'"]],
    ["else if beyond is empty:", ["4", "black 'B'", "empty '-'"]],
    ["if next is empty:", ["6", "empty '-'", "empty '-'"]],
    ["if next is empty:", ["7", "empty '-'", "black 'B'"]],
    ["return row", ["8", "black 'B'", "black 'B'"]],
  ]) {
    await app.keys("ArrowRight");
    await expect(page.locator("#variables b")).toHaveText(values);
    await expect(page.locator(LIT)).toHaveText(line);
  }
});

for (const [board, view, last] of [
  [FIRST, "start=0,0", /^8.*top edge.*The game ends: 8 flights in 16 s\.$/],
  ["W-B--", "", /^3.*steps onto it.*White stops in cell 4/],
  ["WBB", "", /^End.*two black marbles/],
]) {
  test(`clicking the log's last step marks that step: ${board.slice(0, 6)}`, async ({ app, page }) => {
    await app.open(linkTo(board, view));
    await page.locator("#log li button").last().click();
    await expect(page.locator("#log [aria-current=true]")).toHaveText(last);
  });
}

test("each language follows Try every start, with its lit line in view and nothing cut off", async ({
  app,
  page,
}) => {
  await app.open(linkTo(FIRST));
  await expect(page.locator("#listing")).toHaveAttribute("translate", "no");
  await app.press("Try every start");
  for (const language of ["Pseudocode", "Python", "Java", "C++", "JavaScript"]) {
    await page.getByLabel("Language").selectOption(language);
    for (const [time, line] of [
      ["0", /best = 0/],
      ["0.8", /return seconds/],
      ["11", /max\(best, seconds\)/],
      ["19", /return best/],
    ]) {
      await app.scrubber.fill(time);
      await expect(page.locator(LIT)).toHaveText(line);
      await expect(page.locator(LIT)).toBeInViewport({ ratio: 0.9 });
    }
    await expect(page.locator("#variables")).toHaveText("best = 21");
    expect(await page.locator("#pseudocode").evaluate((code) => code.scrollWidth - code.clientWidth)).toBe(0);
  }
});

test("a hidden program stays hidden in other tabs, games and windows, until it is shown", async ({
  app,
  page,
  stranger,
}) => {
  await app.open(linkTo(FIRST, "lang=python"));
  await app.press("Hide the program");
  await app.press("Marbles");
  await expect(page.locator("#listing")).toHaveCount(0);
  await app.tab("Predict");
  await stranger.open("", await app.sharedLink());
  await stranger.tab("Explain");
  await expect(stranger.page.locator("#listing")).toHaveCount(0);
  await app.tab("Explain");
  await app.press("Show the program");
  await expect(page.locator("#pseudocode")).toContainText("def play(self, board):");
});

for (const [width, height] of [
  [1024, 768],
  [1920, 1080],
]) {
  test(`on a ${width}×${height} projector the code is large, and whole from side to side`, async ({
    app,
    page,
  }) => {
    await page.setViewportSize({ width, height });
    await app.open(linkTo(FIRST, "start=0,0&t=5&lang=java"));
    await app.press("Present");
    await page.getByRole("button", { name: "This board" }).click();
    await expect(page.locator(LIT)).toBeInViewport({ ratio: 0.9 });
    const code = page.locator("#pseudocode");
    await expect
      .poll(() => code.evaluate((code) => parseFloat(getComputedStyle(code).fontSize)))
      .toBeGreaterThan(height / 44);
    expect(await code.evaluate((code) => code.scrollWidth - code.clientWidth)).toBe(0);
    const slicedLines = await code.evaluate((code) => {
      const edges = code.getBoundingClientRect();
      const lines = [...code.children].map((line) => line.getBoundingClientRect());
      return lines.filter(({ top, bottom }) =>
        [edges.top, edges.bottom].some((edge) => top + 2 < edge && edge < bottom - 2),
      );
    });
    expect(slicedLines).toEqual([]);
  });
}

test("Try every start counts its work, and keeps the best time back until the end", async ({ app, page }) => {
  await app.open(linkTo(">>>><<<<", "tool=starts&sweep=1&t=1"));
  await expect(page.locator("#work b")).toHaveText(["9", "5"]);
  await expect(page.locator("#side")).not.toContainText("36");
  await app.scrubber.fill("8");
  await expect(page.locator("#work b")).toHaveText(["180", "52"]);
  await expect(page.locator(".legend")).toContainText("36 s");
});

test("the newest link is drawn over the cells that have been vacated", async ({ app, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await app.open(linkTo(">>>><<<<\n........", "tool=starts&cost=links&start=0,3"));
  const at = await app.grid(2, 8);
  expect(await app.extentOf("flame")).toBeNull();
  await app.scrubber.fill("5");
  // The ships in columns 2 to 4 have launched, so the link joins columns 1 and 5.
  const { x, width } = await app.extentOf("flame");
  expect(x).toBeGreaterThan(at(0, 1)[0]);
  expect(x).toBeLessThan(at(0, 1.5)[0]);
  expect(x + width).toBeGreaterThan(at(0, 4.5)[0]);
  expect(x + width).toBeLessThan(at(0, 5)[0]);
  await expect(page.locator("#work b")).toHaveText(["5", "2"]);
});

test("the plot of the facing row agrees with the sweep's counts", async ({ app, page }) => {
  await app.open(linkTo(">>>>>>>><<<<<<<<", "tool=starts&sweep=1&t=16"));
  const [scans, hops] = await page.locator("#work b").allTextContents();
  await app.press("Plot the cost");
  await expect(page.locator("#facing-plot svg")).toHaveAccessibleName(
    new RegExp(`; 16 cells: ${scans} scans, ${hops} hops;`),
  );
  await expect(page.locator("#random-plot circle")).toHaveCount(10);
});

test("the editor says how near a small board comes, and shows a longest one", async ({ app, page }) => {
  await app.open(linkTo(">..v\n....\n....\n^..<", "edit=1"));
  await expect(page.locator("#challenge-title")).toHaveText("Longest possible on 4 × 4 34 s");
  await expect(page.locator("#nearness")).toHaveText("Yours: 13 s, 21 s short.");
  await app.press("Show one");
  await expect(app.answer).toHaveText("34");
  await app.press("Back to mine");
  await expect(app.answer).toHaveText("13");
  await app.text.fill(">><<");
  await expect(page.locator("#nearness")).toContainText("No board lasts longer than yours.");
});

test("on a larger board the editor keeps your best, also over a reload", async ({ app, page }) => {
  await app.open(linkTo(FIRST, "edit=1"));
  await app.press("Clear");
  await page.reload();
  await expect(page.locator("#challenge-title")).toHaveText("Time to beat on 5 × 6 21 s");
  await app.press("Bring it back");
  await expect(app.text).toHaveValue(FIRST);
});
