import { FONTS, LAPTOPS, layoutFaults, PHONES, wearFont } from "../layout.js";
import { examples, FIRST, linkTo } from "../support.js";
import { expect, test } from "./app.js";

const PARTS = ["board", "caption", "play", "answer"];
const FINISHED = linkTo(FIRST, "start=2,3&t=21");
const CROWDED = examples.ships[3].board.join("\n");
const facingRow = (half) => ">".repeat(half) + "<".repeat(half);

/** Calls `look` at each size in each font, with words for where it is. */
async function atEachSize(app, sizes, look) {
  for (const [width, height] of sizes) {
    await app.page.setViewportSize({ width, height });
    for (const [name, font] of Object.entries(FONTS)) {
      await app.page.evaluate(wearFont, font);
      await look(`${width} × ${height}, ${name} font`);
    }
  }
}

const expectWhole = (app, sizes, ids) =>
  atEachSize(app, sizes, async (where) =>
    expect.soft(await app.page.evaluate(layoutFaults, ids), where).toEqual([]),
  );

for (const [name, link, parts] of [
  ["the first screen", "", [...PARTS, "puzzle", "rule", "play-best"]],
  ["a finished game", FINISHED, [...PARTS, "scrubber", "clock", "speed"]],
  ["a long row of marbles", linkTo(examples.marbles[7].board, "t=99"), [...PARTS, "clock"]],
  ["a long game", linkTo(facingRow(400), "start=0,399&t=999999"), [...PARTS, "clock", "speed"]],
  ["a stated answer", linkTo('{">><<"}\nReturns: 10'), [...PARTS, "claim"]],
  ["an embed", `${FINISHED}&embed=1`, ["board", "caption", "play", "scrubber"]],
]) {
  test(`${name} is whole and in view at every size`, async ({ app }) => {
    await app.open(link);
    await expectWhole(app, [...LAPTOPS, ...PHONES], parts);
  });
}

test("the board keeps its place and size as captions and buttons come and go", async ({ app, page }) => {
  await app.open();
  await atEachSize(app, [LAPTOPS[1], LAPTOPS[3], ...PHONES], async (where) => {
    const before = await app.board.boundingBox();
    for (const key of ["B", "End", "+", "0", "Home"]) {
      await app.keys(key);
      expect(await app.board.boundingBox(), `${where}, after ${key}`).toEqual(before);
    }
    await app.paste(FIRST.replace("v", "^"));
    await expect(page.locator("#undo")).toBeVisible();
    expect({ ...(await app.board.boundingBox()), y: before.y }, where).toEqual(before);
    await page.locator("#examples").selectOption("ships-0");
  });
});

test("the log shows several steps on every laptop", async ({ app, page }) => {
  await app.open(FINISHED);
  const entries = page.locator("#log .entries");
  await atEachSize(app, LAPTOPS, async (where) => {
    expect((await entries.boundingBox()).height, where).toBeGreaterThan(100);
    await entries.getByRole("button").first().click();
    await expect(app.clock).toHaveText("1 / 21 s");
    await app.keys("End");
    expect(await page.evaluate(layoutFaults, PARTS), where).toEqual([]);
  });
});

test("Present is whole, in type that is read from the back", async ({ app, page }) => {
  await app.open(FINISHED);
  // A window in full screen cannot be resized.
  await page.evaluate(() => {
    document.documentElement.requestFullscreen = async () => {};
  });
  await app.press("Present");
  await page.locator("#present-board").click();
  await expectWhole(app, [...LAPTOPS, [800, 600], [640, 360]], [...PARTS, "presenter-next", "speed"]);
  await atEachSize(app, [LAPTOPS[0], LAPTOPS[4]], async (where) => {
    for (const id of ["slide-caption", "caption", "pseudocode", "variables", "answer"]) {
      const size = await page.locator(`#${id}`).evaluate((text) => getComputedStyle(text).fontSize);
      expect
        .soft(Number.parseFloat(size), `#${id}, ${where}`)
        .toBeGreaterThan(page.viewportSize().height / 45);
    }
  });
});

test("a slide with no panel gives the board the whole width", async ({ app, page }) => {
  await page.setViewportSize({ width: 1024, height: 768 });
  await app.open();
  await app.press("Present");
  await app.press("Built-in lesson");
  await app.keys("PageDown");
  await expect(page.locator("#slide-count")).toContainText("2 /");
  const before = await app.board.boundingBox();
  expect(before.width).toBe(1024);
  await app.keys("End");
  await expect(app.answer).not.toBeEmpty();
  expect(await page.evaluate(layoutFaults, [...PARTS, "toggle-code"])).toEqual([]);
  expect(await app.board.boundingBox()).toEqual(before);
});

/** Runs in the page. Lists the controls that are too small for a finger, or that iOS would zoom in on. */
function smallControls() {
  const controls = [...document.querySelectorAll("button, select, input, textarea, summary")];
  return controls.flatMap((control) => {
    const { width, height } = (control.closest(".checkbox") ?? control).getBoundingClientRect();
    const isField = control.matches("select, textarea, [type=text], [type=number]");
    const isSmall =
      Math.min(width, height) < 43.9 ||
      (isField && Number.parseFloat(getComputedStyle(control).fontSize) < 16);
    return width && isSmall ? [control.id || control.title || control.textContent] : [];
  });
}

for (const [width, height] of PHONES) {
  test.describe(`a phone of ${width} × ${height}`, () => {
    test.use({ viewport: { width, height }, hasTouch: true, isMobile: true });

    test("a tap on a step or a mistake leaves the board on screen", async ({ app, page }) => {
      await app.open(FINISHED);
      await page.locator("#log li button").nth(7).tap();
      await expect(app.clock).toHaveText("16 / 21 s");
      expect(await page.evaluate(layoutFaults, ["board", "caption"])).toEqual([]);
      await page.locator("#tab-mistakes").tap();
      await app.press("Mistakes");
      await page.locator("#mistake-list summary").last().tap();
      await page.locator("#mistake-list button").last().tap();
      expect(await page.evaluate(() => scrollY)).toBeGreaterThan(0);
      expect(await page.evaluate(layoutFaults, ["board", "caption"])).toEqual([]);
    });

    test("every control suits a finger, and nothing sticks out sideways", async ({ app, page }) => {
      await app.open(linkTo(CROWDED, "start=0,3&t=2"));
      await page.evaluate(wearFont, FONTS.wide);
      const tabs = ["starts", "predict", "mistakes", "explain"].map((tool) => `tab-${tool}`);
      for (const id of [...tabs, "edit", "share", "present", "help"]) {
        await page.locator(`#${id}`).tap();
        expect.soft(await page.evaluate(smallControls), id).toEqual([]);
        expect.soft(await page.evaluate(() => document.documentElement.scrollWidth), id).toBe(width);
        await app.keys("Escape");
      }
    });
  });
}

test("the scrubber holds still while the clock counts up", async ({ app }) => {
  await app.open(linkTo(facingRow(400), "start=0,399"));
  await atEachSize(app, [LAPTOPS[1], ...PHONES], async (where) => {
    await app.scrubber.fill("0");
    const before = await app.scrubber.boundingBox();
    await app.scrubber.fill("320400");
    expect(await app.scrubber.boundingBox(), where).toEqual(before);
  });
});

test("Restart takes the log back to its first step, also from a page that was turned to", async ({
  app,
  page,
}) => {
  await app.open(linkTo(facingRow(26), "start=0,25"));
  await app.press("Next page");
  await app.press("To the end");
  await app.press("Restart");
  await expect(page.locator("#log .pager")).toContainText("1–30 of 52");
  await expect(page.locator("#log li").first()).toBeInViewport();
});

test("counts are grouped in threes, and one of a thing is singular", async ({ app, page }) => {
  await app.open(linkTo(facingRow(600), "start=0,599&t=999999"));
  await expect(app.clock).toHaveText("720,600 / 720,600 s");
  await expect(app.caption).toContainText(/1,199 vacated cells .* 1,200 s\. .* 1,200 flights in 720,600 s\./);
  await expect(app.answer).toHaveText("720600");
  await expect(page.locator("#answer")).toMatchAriaSnapshot("- text: 720,600");
  await app.open(linkTo("W-", "t=1"));
  await expect(app.clock).toHaveText("1 / 1 move");
  await app.open(linkTo(">", "tool=starts&sweep=1&t=1"));
  await expect(app.clock).toHaveText("1 / 1 start");
  await expect(app.caption).toContainText("The only start is tried.");
});

test("the headline asks the question that is open, and the tabs hold still", async ({ app, page }) => {
  await app.open();
  const tabsTop = () => page.getByRole("tablist").evaluate((tabs) => tabs.offsetTop);
  await atEachSize(app, [LAPTOPS[1], PHONES[1], PHONES[2]], async (where) => {
    await app.tab("Explain");
    const before = await tabsTop();
    await app.tab("Predict");
    for (const [choice, headline] of [
      ["How many seconds?", "How long is this game?"],
      ["Next hit", "Which ship is hit next?"],
      ["Longest start", "Which start lasts longest?"],
    ]) {
      await app.press(choice);
      await expect(page.locator("#puzzle")).toHaveText(headline);
      await expect(page.getByText("to be found out")).toBeVisible({ visible: choice === "Longest start" });
      expect.soft(await tabsTop(), `${where}, ${choice}`).toBe(before);
    }
  });
});

test("the program and the log each begin with a whole line", async ({ app, page }) => {
  await app.open(linkTo(FIRST, "start=0,0"));
  const cutOf = (list) =>
    Math.min(list.scrollTop, ...[...list.children].map((line) => Math.abs(line.offsetTop - list.scrollTop)));
  for (const time of ["1", "6", "9", "16"]) {
    await app.scrubber.fill(time);
    for (const list of ["#pseudocode", "#log .entries"]) {
      expect(await page.locator(list).evaluate(cutOf), `${list} at ${time} s`).toBeLessThanOrEqual(1);
    }
  }
  expect(await page.locator("#log .entries").evaluate((log) => log.scrollTop)).toBeGreaterThan(0);
});

test("on a small phone, Marbles labels its answer and keeps the tabs in view", async ({ app, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await app.open();
  await app.press("Marbles");
  expect(await page.evaluate(layoutFaults, [...PARTS, "answer-label", "undo", "scrubber"])).toEqual([]);
  await expect(page.locator("#tab-explain")).toBeInViewport({ ratio: 0.8 });
});
