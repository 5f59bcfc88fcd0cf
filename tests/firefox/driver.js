// Drives Firefox, which Playwright cannot do unless it is Playwright's own build.

import { launch } from "puppeteer-core";
import { findBrowsers } from "../../scripts/browsers.js";

/** Starts the browser, and returns the driver that flows.js describes. */
export async function launchFirefox() {
  const browser = await launch({ browser: "firefox", executablePath: (await findBrowsers()).FIREFOX });
  const page = await browser.newPage();
  return {
    goto: (address) => page.goto(address),
    reload: () => page.reload(),
    resize: (width, height) => page.setViewport({ width, height }),
    evaluate: (script, ...args) => page.evaluate(script, ...args),
    click: (selector) => page.locator(selector).click(),
    type: (text) => page.keyboard.type(text),
    press: (key) => page.keyboard.press(key),
    screenshot: () => page.screenshot(),
    quit: () => browser.close(),
  };
}
