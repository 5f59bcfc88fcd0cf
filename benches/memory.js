// How much memory the page's workers take, in headless Chromium.

import { seeded } from "./measure.js";
import { PAGE, paste } from "./page.js";

/**
 * @import { Browser } from "@playwright/test"
 * @import { Row } from "./measure.js"
 */

/** Runs in the page. It begins each worker's script with code that keeps the engine's memory in reach. */
function exposeMemory() {
  const prelude = `WebAssembly.Instance = new Proxy(WebAssembly.Instance, {
    construct(Instance, args) {
      const instance = new Instance(...args);
      self.memory = Object.values(instance.exports).find((one) => one instanceof WebAssembly.Memory);
      return instance;
    },
  });`;
  window.Blob = new Proxy(Blob, {
    construct: (Blob, [parts, options]) =>
      new Blob(options?.type === "text/javascript" ? [prelude, ...parts] : parts, options),
  });
}

/** Wasm memory never shrinks, so its size after a solve is its peak. @param {Browser} browser @returns {AsyncGenerator<Row>} */
export async function* workerRows(browser) {
  const [snake, random] = [seeded("snake", 500, 500), seeded("random", 500, 500)];
  const inTurn = [
    seeded("snake", 150, 150),
    snake,
    seeded("random", 500, 500, 30),
    seeded("snake", 499, 500),
  ];
  for (const boards of [[seeded("random", 100, 100)], [snake], [random], inTurn]) {
    const page = await browser.newPage();
    await page.addInitScript(exposeMemory);
    await page.goto(`${PAGE}`);
    await page.waitForSelector("#answer:not(:empty)");
    for (const { text } of boards) await paste(page, text);
    const sizes = await Promise.all(
      page.workers().map((worker) => worker.evaluate("memory.buffer.byteLength")),
    );
    await page.close();
    if (!sizes.length) throw new Error("The page started no worker.");
    yield {
      what: `page: a worker's peak memory, ${boards.length > 1 ? "four large boards in turn" : boards[0].name}`,
      value: `${(Math.max(...sizes.map(Number)) / 1e6).toFixed(1)} MB`,
      target: "≤ 64 MB",
    };
  }
}
