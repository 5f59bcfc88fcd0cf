// The main flows, written once for the browsers that Playwright cannot drive: Firefox and WebKit.
//
// Each of those has a driver with `goto(address)`, `reload()`, `resize(width, height)`,
// `evaluate(script, ...args)`, `click(selector)`, `type(text)`, `press(key)`, `screenshot()` and `quit()`.

import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { examples, FIRST, linkTo, PAGE } from "./support.js";

/** In milliseconds. */
const PATIENCE = 30_000;
const POLL_INTERVAL = 25;

/** Adds to a driver what waits for the page. */
export function pageOn(driver) {
  async function until(script, ...args) {
    const deadline = Date.now() + PATIENCE;
    while (!(await driver.evaluate(script, ...args))) {
      assert.ok(Date.now() < deadline, `This never held: ${script} for ${JSON.stringify(args)}`);
      await setTimeout(POLL_INTERVAL);
    }
  }
  async function resize(width, height) {
    await driver.resize(width, height);
    await until((width, height) => innerWidth === width && innerHeight === height, width, height);
  }
  return {
    ...driver,
    until,
    resize,
    async open(fragment = "", [width, height] = [1280, 720]) {
      // A change of fragment alone would not load the page afresh.
      await driver.goto("about:blank");
      await resize(width, height);
      await driver.goto(PAGE + fragment);
      await until(() => document.querySelector("[data-mode]") !== null);
    },
    shows: (id, text) =>
      until((id, text) => document.getElementById(id)?.textContent.includes(text), id, text),
    async click(selector) {
      await until((selector) => document.querySelector(selector)?.getClientRects().length, selector);
      await driver.click(selector);
    },
  };
}

function recordErrors() {
  window.uncaught = [];
  addEventListener("error", ({ message }) => window.uncaught.push(message));
  addEventListener("unhandledrejection", ({ reason }) => window.uncaught.push(`${reason}`));
}

/** Keeps a browser open for a file's tests, and returns a function that declares one of them. */
export function flowsIn(launch) {
  let page;
  before(async () => {
    page = pageOn(await launch());
  });
  after(() => page?.quit());
  return (name, fragment, steps) =>
    test(name, async () => {
      await page.open(fragment);
      await page.evaluate(recordErrors);
      await steps(page);
      assert.deepEqual(await page.evaluate(() => window.uncaught), []);
    });
}

export function mainFlows(flow) {
  flow("every example gives its answer", "", async ({ evaluate, shows }) => {
    for (const [game, cases] of Object.entries(examples)) {
      for (const [index, { answer }] of cases.entries()) {
        await evaluate((value) => {
          const menu = document.getElementById("examples");
          menu.value = value;
          menu.dispatchEvent(new Event("change", { bubbles: true }));
        }, `${game}-${index}`);
        await shows("answer", `${answer}`);
      }
    }
  });

  flow("a clicked ship plays to the end", linkTo("...\n.>v\n..."), async ({ click, shows }) => {
    await click("#board");
    await shows("clock", "3 / 3 s");
    await shows("caption", "crosses the bottom edge");
  });

  flow("an edit can be undone, and its link reopens it", linkTo("...\n>.<\n...", "edit=1"), async (page) => {
    await page.click("#board");
    await page.shows("answer", "6");
    await page.until(() => location.hash.startsWith("#v=1"));
    await page.reload();
    await page.evaluate(recordErrors);
    await page.shows("answer", "6");
    await page.click("#undo");
    await page.shows("answer", "5");
  });

  flow("a typed board is read, and a bad one refused", linkTo("W", "edit=1"), async (page) => {
    await page.click("#board-text");
    await page.type("B-x");
    await page.shows("refusal", "“x”");
    await page.shows("answer", "-BW");
  });

  flow("the teaching tools work", linkTo(FIRST), async ({ click, press, shows, type }) => {
    await click("#tab-starts");
    await shows("ranking", "(2,3) ★");
    await click("#tab-mistakes");
    await click("#check-board");
    await click("#printed");
    await type("16");
    await shows("possibilities", "not restored");
    await click("#tab-predict");
    await click("#show-me");
    await press("End");
    await shows("verdict", "(2,3) lasts 21 s");
    await click("#present");
    await click("dialog[open] .primary");
    await shows("slide-count", "1 / ");
  });

  flow("an element plays from disk, in its host's colours", "", async ({ evaluate, until }) => {
    await evaluate(() => {
      const element = document.createElement("ships-and-marbles");
      element.style.cssText = "position:fixed;inset:0";
      element.addEventListener("solved", () => element.play(), { once: true });
      element.addEventListener("ended", () =>
        element.style.setProperty("--ships-background", "rgb(1, 2, 3)"),
      );
      element.board = ">".repeat(3000);
      element.setAttribute("speed", "sprint");
      document.body.append(element, Object.assign(document.createElement("script"), { src: "element.js" }));
    });
    await until(() => {
      const { answer, shadowRoot } = document.querySelector("ships-and-marbles");
      const corner = shadowRoot?.querySelector("canvas")?.getContext("2d").getImageData(0, 0, 1, 1).data;
      return answer === 3000 && corner?.join() === "1,2,3,255";
    });
  });

  const large = linkTo(Array(100).fill(">".repeat(100)).join("\n"));
  flow("a large board is solved by several workers, and drawn", large, async ({ shows, until }) => {
    await shows("answer", "100");
    await until(() => {
      const canvas = document.getElementById("board");
      const { data } = canvas.getContext("2d").getImageData(canvas.width / 2, canvas.height / 2, 20, 20);
      return new Set(new Uint32Array(data.buffer)).size > 2;
    });
  });
}
