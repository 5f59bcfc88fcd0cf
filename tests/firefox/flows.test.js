// The main flows in Firefox, which Playwright cannot drive unless it is Playwright's own build.

import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { launch } from "puppeteer-core";
import { findBrowsers } from "../../scripts/browsers.js";
import { examples, FIRST, linkTo, PAGE } from "../support.js";

let browser;
before(async () => {
  browser = await launch({ browser: "firefox", executablePath: (await findBrowsers()).FIREFOX });
});
after(() => browser.close());

function flow(name, fragment, steps) {
  test(name, async () => {
    const page = await browser.newPage();
    const errors = [];
    page.on("pageerror", (error) => errors.push(error));
    await page.setViewport({ width: 1280, height: 720 });
    await page.goto(PAGE + fragment);
    await page.waitForSelector("[data-mode]");
    const shows = (id, text) =>
      page.waitForFunction(
        (id, text) => document.getElementById(id)?.textContent.includes(text),
        {},
        id,
        text,
      );
    await steps(page, shows, (selector) => page.locator(selector).click());
    assert.deepEqual(errors, []);
    await page.close();
  });
}

flow("every example gives its answer", "", async (page, shows) => {
  for (const [game, cases] of Object.entries(examples)) {
    for (const [index, { answer }] of cases.entries()) {
      await page.select("#examples", `${game}-${index}`);
      await shows("answer", `${answer}`);
    }
  }
});

flow("a clicked ship plays to the end", linkTo("...\n.>v\n..."), async (_, shows, click) => {
  await click("#board");
  await shows("clock", "3 / 3 s");
  await shows("caption", "crosses the bottom edge");
});

flow(
  "an edit can be undone, and its link reopens it",
  linkTo(">.<", "edit=1"),
  async (page, shows, click) => {
    await click("#board");
    await shows("answer", "6");
    await page.waitForFunction(() => location.hash.startsWith("#v=1"));
    await page.reload();
    await shows("answer", "6");
    await click("#undo");
    await shows("answer", "5");
  },
);

flow("a typed board is read, and a bad one refused", linkTo("W", "edit=1"), async (page, shows, click) => {
  await click("#board-text");
  await page.keyboard.type("B-x");
  await shows("refusal", "“x”");
  await shows("answer", "-BW");
});

flow("the teaching tools work", linkTo(FIRST), async (page, shows, click) => {
  await click("#tab-starts");
  await shows("ranking", "21 s from (2,3)");
  await click("#tab-mistakes");
  await page.locator("#printed").fill("16");
  await shows("diagnosis", "board not restored");
  await click("#tab-predict");
  await click("#show-me");
  await page.keyboard.press("End");
  await shows("verdict", "(2,3) lasts 21 s");
  await click("#present");
  await click("#present-tour");
  await shows("slide-count", "1 / 12");
});

flow(
  "a large board is solved by several workers, and drawn",
  linkTo(Array(100).fill(">".repeat(100)).join("\n")),
  async (page, shows) => {
    await shows("answer", "100");
    const colours = await page.$eval("#board", (canvas) => {
      const { data } = canvas.getContext("2d").getImageData(canvas.width / 2, canvas.height / 2, 20, 20);
      return new Set(new Uint32Array(data.buffer)).size;
    });
    assert.ok(colours > 2);
  },
);
