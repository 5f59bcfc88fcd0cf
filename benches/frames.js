// The frame rate on the largest boards, while they are played, moved and painted.

import { ms, quantile, seeded } from "./measure.js";
import { open, paste } from "./page.js";

/**
 * @import { Browser, Page } from "@playwright/test"
 * @import { Row } from "./measure.js"
 */

const FRAMES = 180;
const DENSE_SCREEN = { viewport: { width: 1440, height: 900 }, deviceScaleFactor: 2 };

/**
 * Frame intervals and the longest task, while `act` is called over and over.
 * @param {Page} page
 * @param {(round: number) => Promise<unknown>} [act]
 */
export async function watchFrames(page, act) {
  let isOver = false;
  const watching = page.evaluate(async (count) => {
    let longestTask = 0;
    new PerformanceObserver((list) => {
      longestTask = Math.max(longestTask, ...list.getEntries().map(({ duration }) => duration));
    }).observe({ type: "longtask" });
    /** @type {number[]} */
    const times = [];
    while (times.length <= count) times.push(await new Promise(requestAnimationFrame));
    return { intervals: times.slice(1).map((time, index) => time - times[index]), longestTask };
  }, FRAMES);
  watching.then(() => (isOver = true));
  for (let round = 0; act && !isOver; round++) await act(round);
  const { intervals, longestTask } = await watching;
  return { interval: quantile(intervals, 0.95), longestTask };
}

/** @type {(page: Page) => [name: string, begin: () => Promise<unknown>, act?: (round: number) => Promise<unknown>][]} */
function activitiesOn(page) {
  const { mouse, keyboard } = page;
  let box = { x: 0, y: 0, width: 0, height: 0 };
  /** @type {(across: number, down: number) => Promise<void>} Both are parts of the box. */
  const moveTo = (across, down) => mouse.move(box.x + across * box.width, box.y + down * box.height);
  /** @param {number} round */
  const circle = (round) => moveTo(0.5 + 0.15 * Math.cos(round / 9), 0.5 + 0.25 * Math.sin(round / 9));
  /** @param {string} selector */
  async function pointAt(selector) {
    box = (await page.locator(selector).boundingBox()) ?? box;
    await moveTo(0.5, 0.5);
  }
  /** @param {string} selector */
  const pressOn = (selector) => pointAt(selector).then(() => mouse.down());
  async function race() {
    await page.click("#fit");
    await page.click("#race");
    for (const place of [0, 1]) await page.locator("#ranking li button").nth(place).click();
  }
  return [
    ["follow", () => page.click("#play-best")],
    ["play", () => page.click("#fit")],
    ["scrub", () => pressOn("#scrubber"), (round) => moveTo((round * 0.27) % 1, 0.5)],
    ["heat map, play", () => page.click("#tab-starts").then(() => keyboard.type("b0"))],
    ["hover", () => page.click("#restart").then(() => pointAt("#board")), circle],
    ["zoom", () => pointAt("#board"), (round) => mouse.wheel(0, round % 80 < 40 ? -50 : 50)],
    ["pan", () => keyboard.type("0++++").then(() => pressOn("#board")), circle],
    ["race on two panes", race],
    ["paint", () => keyboard.type("0e").then(() => pressOn("#board")), circle],
  ];
}

/** @param {Browser} browser @returns {AsyncGenerator<Row>} */
export async function* frameRows(browser) {
  const [snake, random] = [seeded("snake", 500, 500), seeded("random", 500, 500, 30)];
  for (const { name, text, screen } of [
    { ...snake, screen: {} },
    { ...random, screen: {} },
    { ...snake, name: `${snake.name}, dense screen`, screen: DENSE_SCREEN },
  ]) {
    const page = await open(browser, "", screen);
    const idle = await watchFrames(page);
    await paste(page, text);
    for (const [activity, begin, act] of activitiesOn(page)) {
      await begin();
      const before = page.url();
      const { interval, longestTask } = await watchFrames(page, act);
      await page.mouse.up();
      // A pointer that missed the board would time an idle page.
      if (act && activity !== "hover") await page.waitForURL((address) => address.href !== before);
      yield {
        what: `page: ${activity}, ${name}, p95 frame`,
        value: `${interval.toFixed(1)} ms, ${longestTask ? `a task of ${ms(longestTask)}` : "no long task"}`,
        against: `idle ${idle.interval.toFixed(1)} ms`,
        ratio: interval / idle.interval,
        target: "≤ 1.25",
      };
    }
    await page.close();
  }
}
