// How much is downloaded, and how soon it is of use.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { packLink, readBoard } from "#wasm";
import { ROOT } from "../scripts/run.js";
import { baselineOn, median, ms, seeded } from "./measure.js";
import { open, PAGE } from "./page.js";

/**
 * @import { Browser } from "@playwright/test"
 * @import { Row } from "./measure.js"
 */

const EMPTY = pathToFileURL(join(ROOT, "build/empty.html"));
const LOADS = 11;

/** @returns {Generator<Row>} */
export function* sizeRows() {
  for (const [name, limit] of Object.entries({ "index.html": 180, "element.js": 100, "package.js": 70 })) {
    const bytes = gzipSync(readFileSync(join(ROOT, "dist", name)), { level: 9 }).length;
    yield {
      what: `size of ${name}, gzipped`,
      value: `${(bytes / 1000).toFixed(1)} kB`,
      target: `≤ ${limit} kB`,
    };
  }
}

/** @param {Browser} browser @returns {AsyncGenerator<Row>} */
export async function* loadRows(browser) {
  writeFileSync(EMPTY, "<!doctype html><title>Empty</title><body data-mode>");
  /** @type {number[][]} */
  const [ours, empty] = [[], []];
  for (let round = 0; round < 2 * LOADS; round++) {
    const page = await browser.newPage();
    // The first frame after the page has declared itself ready.
    await page.addInitScript(() => {
      const poll = () =>
        document.querySelector("[data-mode]") ? performance.mark("ready") : requestAnimationFrame(poll);
      requestAnimationFrame(poll);
    });
    await page.goto(`${round % 2 ? EMPTY : PAGE}`);
    const ready = await page.waitForFunction(() => performance.getEntriesByName("ready")[0]?.startTime);
    (round % 2 ? empty : ours).push(await ready.jsonValue());
    await page.close();
  }
  const [time, reference] = [ours, empty].map(median);
  yield {
    what: "page: interactive",
    value: ms(time),
    against: `empty page ${ms(reference)}`,
    ratio: time / reference,
    target: "≤ 3",
  };
}

/** Runs in the page. Marks when the first worker is made, and when the answer is there. */
function markMilestones() {
  window.Worker = new Proxy(Worker, {
    construct(Real, given) {
      performance.mark("worker");
      return Reflect.construct(Real, given);
    },
  });
  new MutationObserver(
    () => document.getElementById("answer")?.textContent && performance.mark("answer"),
  ).observe(document, {
    childList: true,
    subtree: true,
  });
}

/** Times are from the start of the navigation. @param {Browser} browser @returns {AsyncGenerator<Row>} */
export async function* linkRows(browser) {
  const { name, text } = seeded("random", 400, 400);
  const baseline = baselineOn(text);
  const page = await open(browser);
  await page.goto("about:blank");
  await page.addInitScript(markMilestones);
  await page.goto(`${PAGE}#${packLink(readBoard(text).board, "")}`);
  await page.waitForFunction(() => performance.getEntriesByName("answer").length, null, { polling: 500 });
  const [worker, paint, answer] = await page.evaluate(() =>
    ["worker", "first-contentful-paint", "answer"].map(
      (name) => performance.getEntriesByName(name)[0].startTime,
    ),
  );
  if (Number(await page.textContent("#answer")) !== baseline.answer)
    throw new Error(`The answers differ on ${name}.`);
  await page.close();
  yield {
    what: `page: link to workers, ${name}`,
    value: ms(worker),
    against: `first paint ${ms(paint)}`,
    ratio: worker / paint,
    target: "< 1",
  };
  yield {
    what: `page: link to answer, ${name}`,
    value: ms(answer),
    against: `baseline ${ms(baseline.time)}`,
    ratio: baseline.time / answer,
    target: "≥ 2.5",
  };
}
