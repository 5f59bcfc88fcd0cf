// Many elements on one page.

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { ROOT } from "../scripts/run.js";
import { watchFrames } from "./frames.js";
import { median, ms, seeded } from "./measure.js";

const ARTICLE = pathToFileURL(join(ROOT, "build/article.html"));
const LOADS = 5;

/**
 * Opens a page of so many elements, sixteen of which are in view, and returns the time until all are solved and one is drawn.
 * @type {(page: import("@playwright/test").Page, count: number) => Promise<number>}
 */
async function load(page, count) {
  const tags = Array.from({ length: count }, (_, index) => {
    const { text } = seeded("inward", 5 + (index % 7), 6 + (index % 5));
    return `<ships-and-marbles board="${text}" loop style="float:left;width:25%;height:180px"></ships-and-marbles>`;
  });
  const script = `let left = ${count};
    addEventListener("solved", () => --left || requestAnimationFrame(() => setTimeout(() => performance.mark("ready"))));`;
  writeFileSync(
    ARTICLE,
    `<!doctype html><script src="../dist/element.js"></script><script>${script}</script>${tags.join("")}`,
  );
  await page.goto(`${ARTICLE}`);
  return (await page.waitForFunction(() => performance.getEntriesByName("ready")[0]?.startTime)).jsonValue();
}

/** @type {(browser: import("@playwright/test").Browser) => AsyncGenerator<import("./measure.js").Row>} */
export async function* elementRows(browser) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  let single = 0;
  for (const count of [1, 20, 200]) {
    const times = [];
    for (let round = 0; round < LOADS; round++) times.push(await load(page, count));
    const time = median(times);
    single ||= time;
    yield {
      what: `element: ${count} on a page, ready`,
      value: ms(time),
      against: `one ${ms(single)}`,
      ratio: time / single,
    };
    const idle = await watchFrames(page);
    await page.$$eval("ships-and-marbles", (all) => all.map((element) => element.play()));
    const { interval } = await watchFrames(page);
    yield {
      what: `element: ${count} playing, p95 frame`,
      value: `${interval.toFixed(1)} ms`,
      against: `idle ${idle.interval.toFixed(1)} ms`,
      ratio: interval / idle.interval,
      target: "≤ 1.25",
    };
  }
  await page.close();
}
