// `npm run pictures`: remakes the README's animation and screenshot with the page itself.

import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { findBrowsers, QUIET_CHROMIUM } from "./browsers.js";
import { ROOT } from "./run.js";

await import("./build.js");
const { chromium } = await import("@playwright/test");
const browser = await chromium.launch({
  executablePath: (await findBrowsers()).CHROMIUM,
  args: QUIET_CHROMIUM,
});
const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });

await page.goto(`${pathToFileURL(join(ROOT, "dist/index.html"))}#game=ships&start=0,0&t=10.6`);
await page.waitForSelector("#answer:not(:empty)");
await page.screenshot({ path: join(ROOT, "docs/screenshot.png") });

await page.emulateMedia({ colorScheme: "dark" });
await page.setViewportSize({ width: 1100, height: 720 });
await page.click("#play-best");
await page.click("#share");
const [download] = await Promise.all([page.waitForEvent("download"), page.click("#save-gif")]);
await download.saveAs(join(ROOT, "docs/best-start.gif"));
await browser.close();
