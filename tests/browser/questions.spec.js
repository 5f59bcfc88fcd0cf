import { FIRST, linkTo } from "../support.js";
import { expect, test } from "./app.js";

test("no tab shows a hidden answer, until the game has played", async ({ app, page }) => {
  await app.open(linkTo(FIRST, "start=0,0"));
  await app.press("Hide the answer");
  for (const tab of ["Starts", "Check", "Explain"]) {
    await app.tab(tab);
    expect(await page.locator("main").innerText(), tab).not.toMatch(/\b(16|21)\b|\(2,3\)/);
    expect(await app.extentOf("best-ground")).toBeNull();
  }
  expect(await app.sharedLink()).toContain("hide=1");
  await app.press("To the end");
  await expect(app.answer).toHaveText("21");
});

test("seconds are typed, and graded once the game has played", async ({ app, page }) => {
  await app.open(linkTo(FIRST, "start=0,0"));
  await app.tab("Predict");
  await app.press("How many seconds?");
  await page.getByLabel("Seconds", { exact: true }).fill("15");
  await app.keys("Enter");
  await expect(app.clock).toHaveText(/^[1-9]\d* \/ \? s/);
  await app.keys("End");
  await expect(app.verdict).toContainText("= 16 s, not 15.");
  await expect(app.answer).toHaveText("");
});

test("an embedded question can be answered, shown and asked again", async ({ app, page }) => {
  await page.setViewportSize({ width: 640, height: 480 });
  await app.open(linkTo(">.", "tool=predict&ask=next&start=0,0&speed=10&embed=1"));
  await app.press("None: it leaves the board");
  await expect(app.caption).toContainText("Right!");
  await app.press("Ask again");
  await app.press("Show me");
  await expect(app.caption).toHaveText("The ship from (0,0) crosses the right edge after 2 s.");
  await expect(page.locator("#ask-again")).toBeInViewport({ ratio: 1 });
});
