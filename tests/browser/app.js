// Drives the built page as a user does. Any uncaught error or network request fails the test.

import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { test as base, expect } from "@playwright/test";
import { PAGE } from "../support.js";

export { expect };

export class App {
  constructor(page) {
    this.page = page;
    for (const id of ["answer", "board", "caption", "clock", "scrubber", "verdict"])
      this[id] = page.locator(`#${id}`);
    this.alert = page.getByRole("alert");
    this.text = page.locator("#board-text");
  }

  async open(fragment = "", address = PAGE) {
    await this.page.goto(address + fragment);
    await this.ready();
  }

  async ready() {
    await this.board.waitFor();
    await this.page.locator("#answer-card:not(.is-solving)").waitFor({ state: "attached" });
    await this.frames();
  }

  /** Waits until so many frames have been drawn. */
  frames(count = 2) {
    return this.board.evaluate(async (_, count) => {
      for (let frame = 0; frame < count; frame++) await new Promise(requestAnimationFrame);
    }, count);
  }

  press(name) {
    return this.page.getByRole("button", { name, exact: true }).click();
  }

  tab(name) {
    return this.page.getByRole("tab", { name }).click();
  }

  async keys(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** Where pixels of the theme's named colours lie, in page coordinates. The page's own geometry is not asked. */
  async extentOf(...names) {
    await this.frames();
    return this.board.evaluate((canvas, names) => {
      const probe = new OffscreenCanvas(1, 1).getContext("2d");
      const wanted = names.map((name) => {
        probe.fillStyle = getComputedStyle(canvas).getPropertyValue(`--${name}`);
        probe.fillRect(0, 0, 1, 1);
        return new Uint32Array(probe.getImageData(0, 0, 1, 1).data.buffer)[0];
      });
      const pixels = new Uint32Array(
        canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.buffer,
      );
      let [left, top, right, bottom] = [Infinity, Infinity, -1, -1];
      for (let at = 0; at < pixels.length - 1; at++) {
        if (pixels[at] !== pixels[at + 1] || !wanted.includes(pixels[at])) continue;
        const [x, y] = [at % canvas.width, Math.floor(at / canvas.width)];
        [left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, x + 2), y + 1];
      }
      const box = canvas.getBoundingClientRect();
      const ratio = canvas.width / box.width;
      const [width, height] = [(right - left) / ratio, (bottom - top) / ratio];
      return right < 0 ? null : { x: box.x + left / ratio, y: box.y + top / ratio, width, height };
    }, names);
  }

  /** Measures the board on the screen, and returns a function from a row and a column to a point. */
  async grid(rows, cols) {
    const { x, y, width, height } = await this.extentOf("tile", "best-ground", "tray");
    return (row, col) => [x + ((col + 0.5) * width) / cols, y + ((row + 0.5) * height) / rows];
  }

  async drag(from, ...stops) {
    await this.page.mouse.move(...from);
    await this.page.mouse.down();
    for (const stop of stops) await this.page.mouse.move(...stop, { steps: 4 });
    await this.page.mouse.up();
  }

  /** Puts fingers down, moves them through the stops and lifts them. A stop is a list of points. */
  async touch(...stops) {
    const session = await this.page.context().newCDPSession(this.page);
    for (const [index, stop] of stops.entries()) {
      const touchPoints = stop.map(([x, y], id) => ({ x, y, id }));
      await session.send("Input.dispatchTouchEvent", {
        type: index ? "touchMove" : "touchStart",
        touchPoints,
      });
      await this.frames(1);
    }
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  }

  /** A digest of the canvas's pixels. */
  async picture() {
    await this.frames();
    return this.board.evaluate((canvas) => {
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      return new Uint32Array(data.buffer).reduce((digest, pixel) => (Math.imul(digest, 31) + pixel) | 0, 0);
    });
  }

  paste(text) {
    return this.page.evaluate((text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", text);
      document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
    }, text);
  }

  drop(content) {
    return this.page.evaluate(
      (bytes) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([Uint8Array.from(bytes)], "dropped.txt"));
        document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
      },
      [...Buffer.from(content)],
    );
  }

  /** Presses a button, and returns the bytes of the file that it saves. */
  async saved(name) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.press(name)]);
    return readFileSync(await download.path());
  }

  /** Call before opening the page. */
  watchEngineMemory() {
    return this.page.addInitScript(() => {
      const { instantiate } = WebAssembly;
      WebAssembly.instantiate = async (...given) => {
        const instance = await instantiate(...given);
        window.wasmMemory = Object.values(instance.exports).find((one) => one instanceof WebAssembly.Memory);
        return instance;
      };
    });
  }

  engineMemory() {
    return this.page.evaluate(() => window.wasmMemory.buffer.byteLength);
  }

  async sharedLink() {
    await this.press("Share");
    const link = await this.page.locator("#share-link").inputValue();
    await this.keys("Escape");
    return link;
  }
}

function watched(page, faults) {
  page.on("pageerror", (error) => faults.push(error.stack));
  page.on("request", (request) => {
    if (!request.isNavigationRequest() && !/^(blob|data):|^file:.*\/element\.js$/.test(request.url()))
      faults.push(request.url());
  });
  return new App(page);
}

export const test = base.extend({
  app: async ({ page }, use) => {
    const faults = [];
    await use(watched(page, faults));
    expect(faults).toEqual([]);
  },

  /** The page in another browser profile, which shares no storage. */
  stranger: async ({ browser, viewport }, use) => {
    const [context, faults] = [await browser.newContext({ viewport }), []];
    await use(watched(await context.newPage(), faults));
    await context.close();
    expect(faults).toEqual([]);
  },

  /** Serves `{ path: html }` with the given headers, and returns the origin. */
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  host: async ({}, use) => {
    const server = createServer();
    await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
    await use((pages, headers) => {
      server.on("request", ({ url }, response) => {
        response
          .writeHead(url in pages ? 200 : 404, { "content-type": "text/html", ...headers })
          .end(pages[url]);
      });
      return `http://127.0.0.1:${server.address().port}`;
    });
    server.close().closeAllConnections();
  },
});
