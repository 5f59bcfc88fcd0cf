import { FIRST, linkTo } from "../support.js";
import { App, expect, test } from "./app.js";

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

/** What each slide of the built-in lesson has said by the time that the clicker moves on. */
const ENDINGS = [
  null,
  "White stops in cell 5: it is in the last cell.",
  "White stops in cell 4: two black marbles are ahead.",
  "White stops in cell 10: the black marble ahead is in the last cell.",
  "4 flights in 8 s.",
  "8 flights in 16 s.",
  "passes one vacated cell and hits (0,1)",
  "9 s",
  "(1,3) lasts 16 s, the longest game.",
  "(2,3) wins: 15 s against 13 s.",
  null,
  "4 flights in 6 s.",
  "The best is 10 s from (2,2).",
  "4 flights in 9 s.",
  "It loops every 8 s and never ends.",
  "8 flights in 36 s.",
  "8 flights in 36 s.",
  "All 8 starts are tried.",
  "",
  "",
  null,
];
const countOf = (slide) => `${slide} / ${ENDINGS.length}`;
const isFullScreen = (page, wanted = true) =>
  page.waitForFunction((wanted) => !!document.fullscreenElement === wanted, wanted);

async function presentBuiltIn(app, ...keys) {
  await app.open();
  await tabTo(app.page, "Present");
  await tabTo(app.page, "Built-in lesson");
  await isFullScreen(app.page);
  await app.keys(...keys);
}

for (const [on, back] of [
  ["PageDown", "PageUp"],
  ["ArrowRight", "ArrowLeft"],
  ["ArrowDown", "ArrowUp"],
]) {
  test(`a clicker that sends ${on} presents the built-in lesson, offline`, async ({ app, page, context }) => {
    await context.setOffline(true);
    await presentBuiltIn(app);
    const [count, next] = [page.locator("#slide-count"), page.locator("#presenter-next")];
    for (const [index, ending] of ENDINGS.entries()) {
      await expect(count).toHaveText(countOf(index + 1));
      if (ending) await expect(app.caption).not.toContainText(ending);
      for (let presses = 0; presses < 6 && !/Next|End/.test(await next.textContent()); presses++)
        await app.keys(on);
      if (ending === null) await expect(app.board).toBeHidden();
      else await expect(app.caption).toContainText(ending);
      // A click leaves the focus on the board, which has its own use for arrows.
      if (index === 4) await app.board.click({ position: { x: 2, y: 2 } });
      await app.keys(on);
    }
    // The last press has ended the lesson, and can be taken back.
    await isFullScreen(page, false);
    await expect(count).toBeHidden();
    await app.keys(back, back);
    await expect(count).toHaveText(countOf(ENDINGS.length - 1));
    await expect(page.locator("#challenge")).toContainText("34 s");
    // In the editor, a click also places the cursor.
    await app.board.click();
    await app.keys(back);
    await expect(count).toHaveText(countOf(ENDINGS.length - 2));
    await app.keys("Escape");
    await expect(page.getByRole("button", { name: "Present", exact: true })).toBeFocused();
    await expect(app.answer).toHaveText("21");
  });
}

test("a lesson that is resumed before the full screen has closed goes on", async ({ app, page }) => {
  await presentBuiltIn(app);
  await app.frames();
  await page.getByRole("button", { name: "Stop presenting" }).evaluate((stop) => {
    const closed = new Promise((resolve) => document.addEventListener("fullscreenchange", resolve));
    stop.click();
    document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "F5", bubbles: true }));
    return closed;
  });
  await app.frames();
  await expect(page.locator("#slide-count")).toHaveText(countOf(1));
});

test("a start button that sends F5 and Escape in turn keeps the slide and the full screen", async ({
  app,
  page,
}) => {
  await presentBuiltIn(app, "PageDown", "F5");
  const count = page.locator("#slide-count");
  await app.keys("Escape");
  await isFullScreen(page, false);
  await expect(count).toBeHidden();
  await app.keys("F5");
  await isFullScreen(page);
  await expect(count).toHaveText(countOf(2));

  await page.reload();
  await expect(count).toHaveText(countOf(2));
  await app.keys("PageDown");
  await isFullScreen(page);
});

test("Back leaves a lesson for the teacher's own board, and the lesson goes on later", async ({
  app,
  page,
}) => {
  await presentBuiltIn(app, "PageDown", "PageDown", "PageDown", "PageDown");
  await page.waitForURL(/size=1x10/);
  await page.goBack();
  await expect(page.locator("#slide-caption")).toBeHidden();
  await expect(app.answer).toHaveText("21");
  await app.press("Present");
  await app.press("Go on from slide 3");
  await expect(page.locator("#slide-count")).toHaveText(countOf(3));
});

test("a question's link that is followed again opens unanswered, and a reload keeps the guess", async ({
  app,
  page,
}) => {
  const link = linkTo("W-B-BB-", "tool=predict");
  const showMe = page.getByRole("button", { name: "Show me" });
  await app.open(link);
  for (const leave of [() => {}, () => page.goto("about:blank")]) {
    await showMe.click();
    await page.reload();
    await expect(page.getByRole("button", { name: "Ask again" })).toBeVisible();
    const address = page.url();
    await leave();
    await page.goto(address);
    await expect(showMe).toBeVisible();
    await app.open(link);
  }
});

test("code keeps its indentation beside the board", async ({ app, page }) => {
  const code = "if a < b:\n    <b>swap</b>\n\n\treturn";
  await app.open();
  await addSlide(app, `Look\n\`\`\`\n${code}\n\`\`\``);
  await app.press("Present");
  await app.press("Present your lesson");
  const block = page.locator("#slide-code .code-block");
  expect((await block.locator("code").allTextContents()).join("\n")).toBe(code.replace("\t", "    "));
  const [left, right] = [await block.boundingBox(), await app.board.boundingBox()];
  expect([left.x + left.width <= right.x, right.height > 400]).toEqual([true, true]);
});

const lessonOf = (...slides) => `Ships and Marbles lesson, version 2\n\n${slides.join("\n")}\n`;

test("the arrows move within a typed guess", async ({ app, page }) => {
  await app.open();
  await app.drop(lessonOf("How long?", "#game=ships&tool=predict&ask=seconds&start=0,0"));
  await page.locator("#seconds").fill("2");
  await app.keys("ArrowLeft", "1", "ArrowRight", "3");
  await expect(page.locator("#seconds")).toHaveValue("123");
});

for (const [width, height] of [
  [1920, 1080],
  [1024, 768],
  [360, 640],
]) {
  test(`at ${width} by ${height}, a slide is whole and in its author's order`, async ({ app, page }) => {
    const code = `Before\n\`\`\`\n${`    ${"call(it); ".repeat(8)}\n`.repeat(4)}\`\`\`\nAfter`;
    const programs = width > 360 ? ["pseudocode", "python"] : [];
    const slides = [
      [`Homework\n\n${"One more\n".repeat(18)}---`, "#slide-caption"],
      [`${code}\n---`, "#slide-code > *"],
      [`${code}\n#game=ships`, "#slide-code > *, #play"],
      ...programs.map((id) => [`A program\n#game=ships&lang=${id}`, "#pseudocode li"]),
    ];
    const areWhole = (parts) =>
      parts.length > 0 &&
      parts.every((part) => {
        const [own, room] = [part, part.closest("#pseudocode, #slide-code, main")].map((box) =>
          box.getBoundingClientRect(),
        );
        const isInside = own.top >= room.top && own.bottom <= Math.min(room.bottom, innerHeight) + 1;
        return isInside && own.right <= room.right + 1 && part.scrollWidth <= part.clientWidth + 1;
      });
    await page.setViewportSize({ width, height });
    await app.open();
    await app.drop(lessonOf(...slides.map(([text]) => text)));
    for (const [index, [text, parts]] of slides.entries()) {
      while (!(await page.locator("#slide-count").textContent()).startsWith(`${index + 1} `))
        await app.keys("PageDown");
      await expect.poll(() => page.locator(parts).evaluateAll(areWhole), text).toBe(true);
      if (text.startsWith(code)) await expect(page.locator("#slide-code > :last-child")).toHaveText("After");
    }
  });
}

test("a double click removes one slide, and New keeps a lesson whose download may have failed", async ({
  app,
  page,
}) => {
  await app.open();
  for (const caption of ["One", "Two", "Three"]) await addSlide(app, caption);
  await app.press("Present");
  for (const id of ["new-slide", "save-lesson"])
    await expect(page.locator(`#${id}`)).toBeInViewport({ ratio: 1 });
  await page.getByRole("button", { name: "Remove slide 1" }).dblclick();
  await app.press("Move slide 1 down");
  await expect(page.getByRole("button", { name: "Move slide 2 down" })).toBeFocused();
  await app.saved("Save");
  await expect(page.locator("#lesson-status")).toHaveText("2 slides, kept in this browser");
  await app.press("New");
  await page.reload();
  await app.press("Present");
  await app.press("Bring back “Three”, 2 slides");
  await expect(page.getByLabel("Caption of slide 2")).toHaveValue("Two");
});

test("a saved copy that is dropped on the page opens its view", async ({ app, stranger }) => {
  await app.open(linkTo(">><<", "start=0,1&t=3"));
  await app.press("Share");
  const copy = await app.saved("Save a copy of the page");
  await stranger.open();
  await stranger.page
    .locator("#file-picker")
    .setInputFiles({ name: "copy.html", mimeType: "text/html", buffer: copy });
  await expect(stranger.clock).toHaveText("3 / 10 s");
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
  await expect(page.locator("#lesson-status")).toHaveText("2 slides, kept in this browser");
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
    ["One\n#game=ships&board=v\nTwo\n#game=ships&board=vx", "Slide 2 of the lesson, line 4: Row 0, column 1"],
    ["Ships and Marbles lesson, version 3\nOne", "newer version"],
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

test("a tab whose storage was full says so, and keeps another tab's slide", async ({
  app,
  page,
  context,
}) => {
  const other = new App(await context.newPage());
  await Promise.all([app.open(), other.open()]);
  await page.evaluate(() => {
    for (let [size, key] = [1 << 22, 0]; size >= 1; key++) {
      try {
        localStorage.setItem(`filler ${key}`, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  await addSlide(app, "Mine");
  await app.press("Present");
  await expect(page.locator("#lesson-status")).toContainText("cannot keep");
  await other.page.evaluate(() => localStorage.removeItem("filler 0"));
  await addSlide(other, "Theirs");
  await expect(page.locator("#lesson-status")).toHaveText("2 slides, kept in this browser");
});
