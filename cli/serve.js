// Serves the built page to this machine alone. It is both `npx ships-and-marbles` and the end of `npm start`.

import { spawn } from "node:child_process";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";

export const PAGE = new URL("../dist/index.html", import.meta.url);
/** A fixed port keeps the address, and with it an unsaved lesson, from one day to the next. */
const USUAL_PORT = 8642;
/** @type {Record<string, string>} */
const OPENERS = { darwin: "open", win32: "explorer" };

export function serve() {
  const server = createServer((request, response) => {
    const isPage = /^\/(index\.html)?(\?|$)/.test(request.url ?? "");
    response.writeHead(isPage ? 200 : 404, {
      "content-type": "text/html; charset=utf-8",
      "cache-control": "no-cache",
    });
    response.end(isPage ? readFileSync(PAGE) : "Not found");
  });

  server.once("error", () => server.listen(0, "127.0.0.1"));
  server.on("listening", () => {
    const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
    const address = `http://localhost:${port}/`;
    console.log(`Ships and Marbles is at ${address} (Ctrl+C stops it)`);
    const browser = process.env.BROWSER ?? OPENERS[process.platform] ?? "xdg-open";
    if (browser === "none" || process.env.CI) return;
    // Where no browser can be opened, the printed address is enough.
    spawn(browser, [address], { stdio: "ignore", detached: true })
      .on("error", () => {})
      .unref();
  });
  server.listen(Number(process.env.PORT ?? USUAL_PORT), "127.0.0.1");
}
