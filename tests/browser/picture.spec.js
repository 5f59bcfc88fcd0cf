// What the canvas shows, read from its pixels and from the text that is written on it.

import { FIRST, linkTo } from "../support.js";
import { expect, test } from "./app.js";

const lattice = (side) => Array(side).fill(">".repeat(side)).join("\n");

/** The texts of the first frame that `act` causes, with their places in device pixels. */
async function writtenBy(app, act) {
  await app.board.evaluate((canvas) => {
    const context = canvas.getContext("2d");
    window.written = [];
    context.fillText = (text, x, y) => {
      const place = context.getTransform().transformPoint({ x, y });
      window.written.push({ text, x: place.x, y: place.y, colour: context.fillStyle });
    };
  });
  await act();
  await app.frames();
  return app.page.evaluate(() => window.written);
}

/** Seconds are written in the board's colour, on their flight's. */
const secondsIn = (written) => written.filter(({ colour }) => colour === "#ffffff").map(({ text }) => +text);

const cameraOf = async (app) =>
  (await app.sharedLink())
    .match(/zoom=([\d._-]+)/)?.[1]
    .split("_")
    .map(Number);

test("a ship flies in its own colour, breaks at the crash, and the one that it hit flies on", async ({
  app,
}) => {
  await app.open(linkTo(">..v\n....\n....", "start=0,0&t=1.5"));
  const at = await app.grid(3, 4);
  const cell = at(0, 1)[0] - at(0, 0)[0];
  const flying = await app.extentOf("right");
  expect((flying.x + flying.width - at(0, 0)[0]) / cell).toBeCloseTo(1.85, 0);
  expect(flying.height / cell).toBeLessThan(0.4);

  await app.scrubber.fill("3");
  expect((await app.extentOf("right")).height / cell).toBeGreaterThan(0.5);
  await app.scrubber.fill("4.5");
  const next = await app.extentOf("down");
  expect((next.y + next.height - at(0, 0)[1]) / cell).toBeCloseTo(1.85, 0);
  // All that is left of the first ship is a straight trail, no higher than its number.
  expect((await app.extentOf("right")).height).toBeLessThan(40);
});

test("a finished game can be added up from its flights", async ({ app }) => {
  await app.open(linkTo(FIRST, "start=0,0"));
  expect(secondsIn(await writtenBy(app, () => app.scrubber.fill("16")))).toEqual([2, 1, 2, 1, 2, 1, 3, 4]);
});

test("the facing row has a line for each flight, one under the other", async ({ app }) => {
  await app.open(linkTo(">>>><<<<", "start=0,3"));
  const written = await writtenBy(app, () => app.scrubber.fill("36"));
  expect(secondsIn(written)).toEqual([1, 2, 3, 4, 5, 6, 7, 8]);
  const clock = written.filter(({ text }) => text.endsWith(" s"));
  expect(clock.map(({ text }) => Number.parseInt(text, 10))).toEqual([1, 3, 6, 10, 15, 21, 28, 36]);
  for (let line = 1; line < clock.length; line++)
    expect(clock[line].y - clock[line - 1].y).toBeGreaterThan(20);
});

test("the switch shows the board's own characters, and a link keeps it", async ({ app, stranger }) => {
  for (const board of [">v.\n^<.", "W-B--"]) {
    await app.open(linkTo(board));
    const written = await writtenBy(app, () => app.press("Show the characters"));
    const characters = written.map(({ text }) => text).filter((text) => /^[<>^v.WB-]$/.test(text));
    // White has left its cell to be drawn last, as the piece that moves.
    expect(characters.join("")).toBe(board === "W-B--" ? "--B--W" : ">v.^<.");
    await stranger.open("", await app.sharedLink());
    await expect(stranger.page.locator("#symbols")).toHaveAttribute("aria-pressed", "true");
  }
});

test("each racer carries its own badge", async ({ app }) => {
  await app.open(linkTo(FIRST, "tool=starts&race=0,0_2,3&t=3"));
  const [first, second] = [await app.extentOf("racer-a"), await app.extentOf("racer-b")];
  expect(first.x + first.width < second.x || first.y + first.height < second.y).toBe(true);
  const written = await writtenBy(app, () => app.scrubber.fill("4"));
  expect(written.map(({ text }) => text).filter((text) => /^[AB]$/.test(text))).toEqual(["A", "A", "B", "B"]);
});

test("a large board's best start has its star at every zoom, and its coordinates go there", async ({
  app,
}) => {
  const rows = Array(200).fill("^".padEnd(200, "."));
  await app.open(linkTo(rows.with(150, ".".repeat(199).concat("<")).join("\n")));
  expect(await app.extentOf("star")).not.toBeNull();
  await app.press("(150,199)");
  await app.keys("+");
  for (let zoom = 0; zoom < 8; zoom++) {
    expect((await app.extentOf("star")).width).toBeGreaterThan(8);
    await app.keys("-");
  }
});

test("a sideways scroll pans, and a click on a ruler launches nothing", async ({ app, page }) => {
  await app.open(linkTo(lattice(100), "zoom=50_50_40"));
  const { x, y, width, height } = await app.board.boundingBox();
  await page.mouse.click(x + 8, y + height / 2);
  await page.mouse.click(x + width / 2, y + 6);
  await expect(app.caption).not.toContainText("(");
  await page.mouse.move(x + width / 2, y + height / 2);
  await page.mouse.wheel(200, 0);
  await expect.poll(() => cameraOf(app)).toEqual([55, 50, 40]);
});

test("focus on a zoomed board keeps the view and Follow, and brings the cursor to them", async ({
  app,
  page,
}) => {
  await app.open(linkTo(lattice(100), "start=60,0&t=70&zoom=50_50_40&follow=1"));
  await app.keys("Tab");
  await app.board.focus();
  await app.keys("?", "Escape");
  await expect(app.board).toBeFocused();
  await expect(page.locator("#follow")).toHaveAttribute("aria-pressed", "true");
  expect(await cameraOf(app)).toEqual([50, 50, 40]);
  await app.board.focus();
  await app.keys("Enter");
  await expect(page.locator("#comparison")).toContainText("From (60,70)");
});
