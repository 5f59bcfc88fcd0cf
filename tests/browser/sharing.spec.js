import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { FIRST, linkTo, pageSource } from "../support.js";
import { App, expect, test } from "./app.js";

/** Teachers keep links for years. Add to these, and never change one. */
const RELEASED = [
  ["#v=1&game=ships&size=5x6&cells=megedfgehelayad&start=0.0&t=10.5&check=61e93637", "#clock", "10 / 16 s"],
  ["#v=1&game=ships&size=1x8&cells=g2s2&check=3462e660", "#answer", "36"],
  [
    "#v=1&game=marbles&size=1x13&cells=fkcacka&tool=predict&ask=stop&check=3e4507fc",
    "#caption",
    "Where does the white",
  ],
  [
    "#v=1&game=ships&size=5x6&cells=megedfgehelayad&tool=starts&race=0.0_2.3&check=eb9c083a",
    "#caption",
    "(0,0) and (2,3) fly",
  ],
  [
    "#v=1&game=ships&size=5x6&cells=megedfgehelayad&start=0.0&t=10&tool=mistakes&mistake=ships-stay&printed=16&check=6c9df693",
    "#caption",
    "It loops every 2 s",
  ],
];

test("released links open as they always did", async ({ app, page }) => {
  for (const [link, place, text] of RELEASED) {
    await app.open(link);
    await expect(page.locator(place)).toContainText(text);
    expect(await app.sharedLink()).toContain(link);
  }
});

test("a bad link gets its reason, and no board that could pass for its own", async ({ app, page }) => {
  const [[link]] = RELEASED;
  for (const [bad, reason] of [
    [link.slice(0, -20), "cut short"],
    [link.replace("megedf", "megedg"), "damaged"],
    [link.replace("v=1", "v=2"), "newer version"],
    ["#game=ships&board=%3E%3E&<<", "stray part"],
    ["#game=chess&board=%3E", "must be ships or marbles"],
    [linkTo(">.<", "start=0,1"), "“start” is “0,1”"],
    [linkTo("...\n..."), "no ship"],
    [linkTo(">".repeat(5001)), "5,000"],
  ]) {
    await page.goto("about:blank");
    await app.open(bad);
    await expect(app.alert).toContainText(reason);
    await expect(app.answer).toHaveText("");
  }
});

test("a link for the other game's board switches game", async ({ app }) => {
  await app.open("#game=ships&board=WB-B-");
  await expect(app.answer).toHaveText("-B-BW");
});

test("a pasted link opens, but never as a bare embed", async ({ app, page }) => {
  await app.open();
  await app.paste(`https://example.org/puzzles.html${RELEASED[1][0]}&embed=1\n`);
  await expect(app.answer).toHaveText("36");
  await expect(page.getByRole("button", { name: "Share" })).toBeVisible();
});

test("a delayed write of the address does not overwrite a link that was just opened", async ({
  app,
  page,
}) => {
  await page.clock.install();
  await page.addInitScript(() =>
    addEventListener("hashchange", (event) => event.isTrusted && event.stopImmediatePropagation()),
  );
  await app.open();
  await page.evaluate((link) => {
    document.getElementById("edit").click();
    location.hash = link;
  }, RELEASED[1][0]);
  await page.clock.runFor(1000);
  await page.evaluate(() => dispatchEvent(new Event("hashchange")));
  await expect(app.answer).toHaveText("36");
});

test("the address follows the view, and Back returns to the board before", async ({
  app,
  page,
  stranger,
}) => {
  await app.open();
  await page.getByLabel("Examples").selectOption("ships-3");
  await app.tab("Starts");
  await app.press("Play it");
  await app.scrubber.fill("50.5");
  await app.press("Zoom in");
  await expect(page).toHaveURL(/start=9.7&t=50.5&tool=starts&zoom=/);
  await stranger.open("", page.url());
  expect(await stranger.picture()).toBe(await app.picture());
  await page.goBack();
  await expect(app.answer).toHaveText("21");
  await page.goForward();
  await expect(app.clock).toHaveText("50 / 177 s");
});

test("an embed plays and loops in a sandbox, and leaves scrolling to its host", async ({
  app,
  page,
  host,
}) => {
  const pages = { "/app": pageSource() };
  const origin = host(pages);
  await app.open(linkTo("><"), `${origin}/app`);
  await app.press("Share");
  await expect(page.locator("#on-disk")).toBeHidden();
  for (const option of ["Autoplay", "Loop"]) await page.getByLabel(option).check();
  const code = await page.getByLabel("Embed code").inputValue();
  expect(code).toContain('sandbox="allow-scripts"');
  pages["/"] = `${code}<div style="height:3000px"></div>`;
  await page.goto(origin);
  const embed = new App(page.frames()[1]);
  for (const reading of ["3 / 3 s", /^[0-2] \/ 3 s/]) await embed.clock.getByText(reading).waitFor();
  await expect(embed.page.getByRole("button", { name: "Share" })).toBeHidden();
  await page.mouse.move(300, 200);
  await page.mouse.wheel(0, 300);
  await page.waitForFunction(() => scrollY > 0);
});

test("from disk, a saved copy of the page opens on this view", async ({ app, page, stranger }) => {
  await app.open(
    linkTo(">>>><<<<", `start=0,3&t=7&tool=mistakes&printed=${encodeURIComponent('"></script><b>')}`),
  );
  await app.press("Share");
  await expect(page.locator("#on-disk")).toContainText("only travel once the file is hosted");
  expect(await page.getByLabel("Embed code").inputValue()).not.toContain("file:");
  const path = test.info().outputPath("copy.html");
  writeFileSync(path, await app.saved("Save a copy of the page"));
  await stranger.open("", pathToFileURL(path).href);
  await expect(stranger.clock).toHaveText("7 / 36 s");
  await expect(stranger.page.locator("#printed")).toHaveValue('"></script><b>');
});

test("every form that the page writes, it reads back", async ({ app, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  for (const board of [FIRST, "W-B-", "..\n.."]) {
    for (const form of ["Rows", "TopCoder", "JSON"]) {
      await app.open(linkTo(board, "edit=1"));
      await app.press("Share");
      await page.getByLabel("Form of the board").selectOption(form);
      await app.press("Copy board");
      const file = await app.saved("Save board");
      expect(`${await page.evaluate(() => navigator.clipboard.readText())}\n`).toBe(`${file}`);
      await app.paste("v");
      await app.drop(file);
      await expect(app.text).toHaveValue(board);
    }
  }
});

test("steps are saved as CSV", async ({ app }) => {
  await app.open(linkTo(">.<", "start=0,0"));
  await app.press("Share");
  expect(`${await app.saved("Save steps as CSV")}`.split("\r\n").slice(1)).toEqual([
    "1,0,0,0,2,crash,2,2",
    "2,0,2,0,-1,exit,3,5",
    "",
  ]);
});
