// Drives WebKitGTK, which shares Safari's engine, through WebDriver. It needs a screen.

import { By, Key, WebDriver } from "selenium-webdriver";
import { Executor, HttpClient } from "selenium-webdriver/http/index.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { DriverService } from "selenium-webdriver/remote/index.js";
import { onPath } from "../../scripts/browsers.js";

/** Starts the browser, and returns the driver that flows.js describes. */
export async function launchWebKit() {
  const port = await findFreePort();
  const args = [`--port=${port}`, "--host=127.0.0.1"];
  const service = new DriverService(onPath("WebKitWebDriver"), { hostname: "127.0.0.1", port, args });
  const executor = new Executor(new HttpClient(await service.start()));
  const driver = WebDriver.createSession(executor, {}, () => service.kill());
  const evaluate = (script, ...args) => driver.executeScript(script, ...args);

  return {
    evaluate,
    goto: (address) => driver.get(address),
    reload: () => driver.navigate().refresh(),
    click: (selector) => driver.findElement(By.css(selector)).click(),
    type: (text) => driver.actions().sendKeys(text).perform(),
    press: (key) =>
      driver
        .actions()
        .sendKeys(Key[key.replace(/\B[A-Z]/g, "_$&").toUpperCase()])
        .perform(),
    screenshot: async () => Buffer.from(await driver.takeScreenshot(), "base64"),
    quit: () => driver.quit(),
    async resize(width, height) {
      const frame = await evaluate(() => [outerWidth - innerWidth, outerHeight - innerHeight]);
      await driver
        .manage()
        .window()
        .setRect({ width: width + frame[0], height: height + frame[1] });
    },
  };
}
