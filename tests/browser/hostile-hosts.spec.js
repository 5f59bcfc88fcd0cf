// What a school's browser or server may take away.

import { FIRST, linkTo, PAGE, pageSource } from "../support.js";
import { expect, test } from "./app.js";

test("without the clipboard, text is offered for copying by hand", async ({ app, page }) => {
  await page.addInitScript(() => {
    navigator.clipboard.writeText = () => Promise.reject(new DOMException("Denied", "NotAllowedError"));
  });
  await app.open();
  await app.press("Share");
  await app.press("Copy board");
  await expect(page.getByLabel("Text to copy")).toHaveValue(FIRST);
});

test("without storage, everything works, and an unsaved lesson holds the tab open", async ({ app, page }) => {
  await page.addInitScript(() => {
    for (const area of ["localStorage", "sessionStorage"]) {
      Object.defineProperty(window, area, { get: () => window.denied() });
    }
  });
  await app.open();
  await app.press("Dark theme");
  await app.paste("><");
  await expect(app.answer).toHaveText("3");
  await app.press("Present");
  await app.press("Add this view");
  const [dialog] = await Promise.all([page.waitForEvent("dialog"), page.close({ runBeforeUnload: true })]);
  expect(dialog.type()).toBe("beforeunload");
  await dialog.accept();
});

test("where a policy forbids workers, the page solves and shrinks by itself", async ({ app, page, host }) => {
  const policy =
    "default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval'; style-src 'unsafe-inline'";
  await app.open(
    linkTo(FIRST, "tool=mistakes&mistake=ships-stay"),
    `${host({ "/": pageSource() }, { "content-security-policy": policy })}/`,
  );
  await expect(app.answer).toHaveText("21");
  await app.press("Shrink the board");
  await expect(app.answer).toHaveText("3");
  await app.paste(">".repeat(2500) + "<".repeat(2500));
  await expect(app.answer).toHaveText("12502500");
  expect(page.workers()).toEqual([]);
});

test("without WebAssembly, the page says so", async ({ app, page }) => {
  await page.addInitScript(() => delete window.WebAssembly);
  await page.goto(PAGE);
  await expect(app.alert).toContainText("needs WebAssembly");
  await expect(app.board).toBeHidden();
});

test.describe(() => {
  test.use({ javaScriptEnabled: false });

  test("without JavaScript, the page says so", async ({ app, page }) => {
    await page.goto(PAGE);
    await expect(page.locator("noscript p")).toBeVisible();
    await expect(app.board).toBeHidden();
  });
});
