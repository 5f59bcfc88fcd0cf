// The built page, in headless Chromium.

import { statSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { ROOT } from "../scripts/run.js";
import { baselineOn, ms, seeded } from "./measure.js";

/**
 * @import { Browser, Page } from "@playwright/test"
 * @import { Row } from "./measure.js"
 */

export const PAGE = pathToFileURL(join(ROOT, "dist/index.html"));

/** @type {(browser: Browser, fragment?: string, screen?: import("@playwright/test").BrowserContextOptions) => Promise<Page>} */
export async function open(browser, fragment = "", screen = {}) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, ...screen });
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
