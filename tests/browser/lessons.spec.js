import { FIRST, linkTo } from "../support.js";
import { expect, test } from "./app.js";

async function tabTo(page, name) {
  const isThere = () => page.evaluate((name) => document.activeElement.textContent === name, name);
  for (let presses = 0; presses < 30 && !(await isThere()); presses++) await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
}

async function addSlide(app, caption) {
  await app.press("Present");
  await app.page.getByLabel("Caption for the current view").fill(caption);
  await app.press("Add this view");
  await app.keys("Escape");
}

test("the built-in lesson runs offline, by keyboard alone", async ({ app, page, context }) => {
  await context.setOffline(true);
  await app.open();
  await tabTo(page, "Present");
  await tabTo(page, "Built-in lesson");
  await page.waitForFunction(() => document.fullscreenElement);
  const endings = [
    "White stops in cell 5: it is in the last cell.",
    "White stops in cell 8: two black marbles are ahead.",
    "White stops in cell 8: two black marbles are ahead.",
    "The game ends: 4 flights in 8 s.",
    "The game ends: 8 flights in 16 s.",
    "The ship from (2,1) passes one vacated cell and hits (0,1) after 2 s.",
    "(0,2) lasts 19 s, the longest game, tied with 2 other starts.",
    "All 12 starts are tried. The best is 19 s from (0,2).",
    "(2,3) wins: 21 s against 16 s.",
    "It loops every 2 s and never ends.",
    "The game ends: 8 flights in 36 s.",
  ];
  for (const [index, ending] of endings.entries()) {
    await expect(page.locator("#slide-count")).toHaveText(`${index + 1} / 12`);
    await app.keys("PageDown", "PageDown");
    await expect(app.caption).toContainText(ending);
    await app.keys("PageDown");
  }
  await expect(page.locator("#slide-caption")).toContainText("The challenge");
  await expect(app.answer).toHaveText("16");
  await app.keys("Tab", "Tab", "Enter");
  await expect(app.answer).toHaveText("15");
  await app.keys("PageUp");
  await expect(page.locator("#slide-count")).toHaveText("11 / 12");
  await app.keys("Escape");
  await expect(page.getByRole("button", { name: "Present", exact: true })).toBeFocused();
  await expect(app.answer).toHaveText("21");
});

test("a board alone is presented step by step", async ({ app }) => {
  await app.open(linkTo(FIRST, "start=0,0"));
  await app.press("Present");
  await app.press("This board");
  await app.keys("PageDown", "PageDown", "PageDown", "PageUp");
  await expect(app.scrubber).toHaveValue("3");
});

test("a teacher's lesson survives a reload, is saved, and opens elsewhere with its captions as text", async ({
  app,
  page,
  stranger,
}) => {
  const captions = [
    "<img src=x onerror=alert(1)> & <b>bold</b>",
    "Two lines\n\n#game=ships&board=v\n\\ and more",
  ];
  await app.open(linkTo(FIRST, "start=0,0&t=5"));
  await addSlide(app, captions[0]);
  await app.paste("WB-");
  await addSlide(app, captions[1]);
  await page.reload();
  await app.press("Present");
  await expect(page.locator("#lesson-status")).toHaveText(
    "2 slides, kept in this browser but not yet in a file",
  );
  for (const action of ["Remove slide 1", "Put the removed slide back", "Move slide 2 up"])
    await app.press(action);
  const file = await app.saved("Save");
  expect(`${file}`).not.toContain("file:");

  await stranger.open();
  await stranger.drop(`${file}`.replaceAll("\n", "\r\n"));
  await expect(stranger.answer).toHaveText("-BW");
  expect(await stranger.page.locator("#slide-caption").textContent()).toBe(captions[1]);
  await stranger.keys("PageDown", "PageDown", "PageDown");
  await expect(stranger.clock).toHaveText("5 / 16 s");
  await expect(stranger.page.locator("#slide-caption")).toHaveText(captions[0]);
});

test("opening a lesson sets unsaved work aside, and a faulty lesson changes nothing", async ({
  app,
  page,
}) => {
  await app.open();
  await addSlide(app, "Mine");
  for (const [text, reason] of [
    ["One\n#game=ships&board=v\nTwo\n#game=ships&board=vx", "Slide 2 of the lesson: Row 0, column 1"],
    ["One\n#game=ships&board=v\nTwo", "Slide 2 of the lesson has no link"],
    ["Ships and Marbles lesson, version 2\nOne", "newer version"],
  ]) {
    await app.drop(text);
    await expect(app.alert).toContainText(reason);
  }
  // Teachers keep lessons for years, so this text never changes.
  await app.drop(
    "Ships and Marbles lesson, version 1\n\nTheirs\n#v=1&game=ships&size=1x8&cells=g2s2&check=3462e660\n",
  );
  await expect(page.locator("#slide-caption")).toHaveText("Theirs");
  await app.press("Stop presenting");
  await app.press("Present");
  await page.getByLabel("Caption of slide 1").focus();
  await page.locator("#bring-back").dispatchEvent("click");
  await expect(page.getByLabel("Caption of slide 1")).toHaveValue("Mine");
});
