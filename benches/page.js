// The built page, in headless Chromium.

import { statSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { ROOT } from "../scripts/run.js";
import { baselineOn, ms, quantile, seeded } from "./measure.js";

/**
 * @import { Browser, Page } from "@playwright/test"
 * @import { Row } from "./measure.js"
 */

export const PAGE = pathToFileURL(join(ROOT, "dist/index.html"));
const FRAMES = 180;

/** @param {Browser} browser */
export async function open(browser, fragment = "") {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  await page.goto(PAGE + fragment);
  await page.waitForSelector("#answer:not(:empty)");
  // A new browser context goes on setting itself up for a while, on the cores that are being timed.
  await page.waitForTimeout(1000);
  return page;
}

/**
 * Pastes a board. Returns the time of reading it, the time until its answer shows, and that answer.
 * @param {Page} page
 * @param {string} text
 */
export function paste(page, text) {
  return page.evaluate(async (text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    const began = performance.now();
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
    const reading = performance.now() - began;
    const answer = /** @type {HTMLElement} */ (document.getElementById("answer"));
    let frames = 0;
    for (; frames < 10 && (!frames || !answer.textContent); frames++) {
      // Looking after the frame, because the page's own callback may come later in it than this one.
      await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    }
    // Asking for frames all through a long solve would take a core's time from it.
    if (!answer.textContent)
      await new Promise((done) => new MutationObserver(done).observe(answer, { childList: true }));
    return { reading, time: performance.now() - began, frames, answer: Number(answer.textContent) };
  }, text);
}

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

/** @param {Browser} browser @returns {AsyncGenerator<Row>} */
export async function* solveRows(browser) {
  for (const { name, text } of [
    seeded("inward", 200, 200),
    seeded("snake", 200, 200),
    seeded("random", 300, 300),
    seeded("random", 500, 500, 50),
    seeded("random", 500, 500),
  ]) {
    const baseline = baselineOn(text);
    const page = await open(browser);
    const { time, answer } = await paste(page, text);
    await page.close();
    if (answer !== baseline.answer) throw new Error(`The answers differ on ${name}.`);
    yield {
      what: `page: solve, ${name}`,
      value: ms(time),
      against: `baseline ${ms(baseline.time)}`,
      ratio: baseline.time / time,
      target: "≥ 2",
    };
  }
  const page = await open(browser, "#game=ships&tool=starts&edit=1");
  await paste(page, seeded("random", 50, 50, 79).text);
  const frames = [];
  for (let density = 80; density <= 100; density++)
    frames.push((await paste(page, seeded("random", 50, 50, density).text)).frames);
  await page.close();
  yield {
    what: "page: edit to answer and heat map, 50×50, worst of 21",
    value: `${Math.max(...frames)} frames`,
    target: "≤ 2",
  };
}

/** @param {Page} page */
async function race(page) {
  await page.click("#fit");
  await page.click("#race");
  for (const place of [0, 1]) await page.locator("#ranking li button").nth(place).click();
}

/** @param {Browser} browser @returns {AsyncGenerator<Row>} */
export async function* frameRows(browser) {
  for (const { name, text } of [seeded("snake", 500, 500), seeded("random", 500, 500, 30)]) {
    const page = await open(browser);
    const idle = await watchFrames(page);
    await paste(page, text);
    const { mouse } = page;
    const { x, y, width } = (await page.locator("#scrubber").boundingBox()) ?? { x: 0, y: 0, width: 0 };
    /** @param {number} round */
    const circle = (round) => mouse.move(420 + 150 * Math.cos(round / 9), 330 + 150 * Math.sin(round / 9));
    /** @type {[string, () => Promise<unknown>, ((round: number) => Promise<unknown>)?][]} */
    const activities = [
      ["follow", () => page.click("#play-best")],
      ["play", () => page.click("#fit")],
      [
        "scrub",
        () => mouse.move(x + 50, y + 15).then(() => mouse.down()),
        (round) => mouse.move(x + ((round * 211) % width), y + 15),
      ],
      ["heat map, play", () => page.click("#tab-starts").then(() => page.keyboard.type("b0"))],
      ["hover", () => page.click("#restart").then(() => circle(0)), circle],
      ["zoom", () => circle(0), (round) => mouse.wheel(0, round % 80 < 40 ? -50 : 50)],
      ["pan", () => page.keyboard.type("0++++").then(() => mouse.down()), circle],
      ["race on two panes", () => race(page)],
      [
        "paint",
        () =>
          page.keyboard
            .type("0e")
            .then(() => circle(0))
            .then(() => mouse.down()),
        circle,
      ],
    ];
    for (const [activity, begin, act] of activities) {
      await begin();
      const { interval, longestTask } = await watchFrames(page, act);
      await mouse.up();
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

/**
 * Presses one of Share's buttons, and waits for its file.
 * @param {Page} page
 * @param {string} kind
 */
async function save(page, kind) {
  const began = performance.now();
  const [file] = await Promise.all([
    page.waitForEvent("download"),
    page.dispatchEvent(`#save-${kind}`, "click"),
  ]);
  const time = performance.now() - began;
  return { time, bytes: statSync(await file.path()).size };
}

/** @param {Browser} browser @returns {AsyncGenerator<Row>} */
export async function* exportRows(browser) {
  for (const side of [50, 500]) {
    const { name, text } = seeded("snake", side, side);
    const page = await open(browser);
    yield { what: `page: paste, ${name}`, value: ms((await paste(page, text)).reading) };
    await page.click("#play-best");
    const sharing = await page.$eval("#share", (/** @type {HTMLElement} */ button) => {
      const began = performance.now();
      button.click();
      return performance.now() - began;
    });
    yield { what: `page: open Share with the link, ${name}`, value: ms(sharing) };
    const [csv, png, gif] = [await save(page, "steps"), await save(page, "png"), await save(page, "gif")];
    yield { what: `page: export CSV, ${name}`, value: ms(csv.time) };
    yield { what: `page: export PNG, ${name}`, value: ms(png.time) };
    yield {
      what: `page: export GIF, ${name}`,
      value: `${ms(gif.time)}, ${Math.round(gif.bytes / 1000)} kB`,
      against: `PNG ${ms(png.time)}`,
      ratio: gif.time / png.time,
      target: "≤ 15",
    };
    await page.close();
  }
}

/** Printing is timed up to the finished PDF. @param {Browser} browser @returns {AsyncGenerator<Row>} */
export async function* worksheetRows(browser) {
  const page = await open(browser);
  await page.click("#share");
  await page.click("#worksheet");
  for (const students of [30, 300]) {
    await page.getByLabel("Students").fill(`${students}`);
    const making = await page.evaluate(() => {
      const began = performance.now();
      dispatchEvent(new Event("beforeprint"));
      const time = performance.now() - began;
      dispatchEvent(new Event("afterprint"));
      return time;
    });
    const began = performance.now();
    await page.pdf({ format: "A4" });
    const printing = performance.now() - began;
    yield {
      what: `page: make worksheets for ${students}`,
      value: ms(making),
      against: `printing them ${ms(printing)}`,
      ratio: making / printing,
    };
  }
  await page.close();
}
