// What people do without thinking, with keys, pointers and the browser's own buttons.

import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { FIRST, linkTo, pageSource } from "../support.js";
import { App, expect, test } from "./app.js";

/** Picks an option as a pointer does: the menu opens by a click, and keeps the focus. */
async function pickByPointer(page, name, value) {
  const menu = page.getByLabel(name, { exact: true });
  await menu.dispatchEvent("pointerdown");
  await menu.focus();
  await menu.selectOption(value);
}

test("a menu that was used by pointer hands the keys back, and one that was tabbed to keeps them", async ({
  app,
  page,
}) => {
  await app.open();
  await pickByPointer(page, "Examples", "marbles-0");
  await app.keys("ArrowRight");
  await expect(app.scrubber).toHaveValue("1");
  await expect(app.answer).toHaveText("----W");
  await pickByPointer(page, "Speed", "0.5");
  await app.keys("Space");
  await expect(page.locator("#play")).toHaveAccessibleName("Pause");
  await app.keys("Space", "Shift+Tab", "Tab", "ArrowRight");
  await expect(page.getByLabel("Speed")).toHaveValue("1");
  await expect(page.locator("#announcer")).toContainText("1× speed.");
});

test("Ctrl+Z undoes on a Russian layout, and Alt with a letter is left to the browser", async ({
  app,
  page,
}) => {
  await app.open();
  await app.paste("><");
  const isTaken = (init) =>
    page.evaluate(
      (init) =>
        !document.body.dispatchEvent(
          new KeyboardEvent("keydown", { ...init, bubbles: true, cancelable: true }),
        ),
      init,
    );
  expect(await isTaken({ key: "e", code: "KeyE", altKey: true })).toBe(false);
  expect(await isTaken({ key: "я", code: "KeyZ", ctrlKey: true })).toBe(true);
  await expect(app.answer).toHaveText("21");
});

test("a dead key types one ship, Ctrl-click erases, and the middle button pastes nothing", async ({
  app,
  page,
}) => {
  await app.open(linkTo("....\n>>>>", "edit=1"));
  const at = await app.grid(2, 4);
  await app.board.focus();
  await app.keys("ArrowUp");
  for (const key of ["Dead", "^", "Shift", "Dead", " ", "^"])
    await app.board.dispatchEvent("keydown", { key });
  await expect(app.text).toHaveValue("^^^.\n>>>>");
  await page.keyboard.down("Control");
  await page.mouse.click(...at(1, 1));
  await page.keyboard.up("Control");
  await expect(app.text).toHaveValue("^^^.\n>.>>");

  // Linux pastes the selection when the middle button comes up, unless that is prevented.
  await page.evaluate(() =>
    addEventListener("mouseup", (event) => Object.assign(window, { pastes: !event.defaultPrevented })),
  );
  await page.mouse.click(...at(1, 2), { button: "middle" });
  expect(await page.evaluate(() => window.pastes)).toBe(false);
  await expect(app.text).toHaveValue("^^^.\n>.>>");
});

test("Ctrl+Z in the Rows field brings the ships back, and a board pasted there opens", async ({
  app,
  page,
}) => {
  await app.open(linkTo(FIRST, "edit=1"));
  const rows = page.getByLabel("Rows");
  await rows.selectText();
  await app.keys("2", "Enter");
  await expect(app.text).toHaveValue("vv.^>>\n.^.<>.");
  await app.keys("Control+z");
  await app.caption.click();
  await expect(app.text).toHaveValue(FIRST);
  await expect(rows).toHaveValue("5");
  await rows.evaluate((field) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", ">.<");
    field.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  });
  await expect(app.text).toHaveValue(">.<");
});

test("Back leaves an example that was chosen in the editor, and an open Share follows", async ({
  app,
  page,
}) => {
  await app.open(linkTo("><", "edit=1"));
  await page.getByLabel("Examples").selectOption("ships-1");
  await expect(page).toHaveURL(/size=1x8/);
  await app.press("Share");
  await page.goBack();
  await expect(page.locator("#share-link")).toHaveValue(/size=1x2/);
});

test("a board that is embedded straight from the editor launches its ships, at the chosen speed", async ({
  app,
  page,
  host,
}) => {
  const pages = { "/app": pageSource() };
  const origin = host(pages);
  await app.open(linkTo(">.\n.<", "edit=1"), `${origin}/app`);
  await page.getByLabel("Speed").selectOption("10");
  await app.press("Share");
  pages["/"] = await page.getByLabel("Embed code").inputValue();
  expect(pages["/"]).not.toContain("edit=1");
  await page.goto(origin);
  const embed = new App(page.frameLocator("iframe"));
  await embed.ready();
  await expect(embed.page.locator("#speed")).toHaveValue("10");
  const [x, y] = (await embed.grid(2, 2))(0, 0);
  const frame = await page.locator("iframe").boundingBox();
  await page.mouse.click(frame.x + x, frame.y + y);
  await expect(embed.clock).toHaveText("2 / 2 s");
});

test("a saved copy that was overwritten reloads on its new view", async ({ app, stranger }) => {
  const path = test.info().outputPath("copy.html");
  async function saveCopyOf(board) {
    await app.open(linkTo(board));
    await app.press("Share");
    writeFileSync(path, await app.saved("Save a copy of the page"));
    await app.keys("Escape");
  }
  await saveCopyOf("><");
  await stranger.open("", pathToFileURL(path).href);
  await stranger.keys("b", "End");
  await expect(stranger.page).toHaveURL(/t=3/);
  await saveCopyOf(">>>><<<<");
  await stranger.page.reload();
  await expect(stranger.answer).toHaveText("36");
  await stranger.keys("Control+z");
  await expect(stranger.answer).toHaveText("3");
});

test("in a sandbox without forms, every dialog closes by its button", async ({ page, host }) => {
  await page.goto(
    host({
      "/": '<iframe src="/app" sandbox="allow-scripts" width="1200" height="680"></iframe>',
      "/app": pageSource(),
    }),
  );
  const inner = new App(page.frameLocator("iframe"));
  for (const name of ["Share", "Present", "Help and keys"]) {
    await inner.press(name);
    await expect(inner.page.getByRole("dialog")).toBeVisible();
    await inner.press("Close");
    await expect(inner.page.getByRole("dialog")).toHaveCount(0);
  }
});
