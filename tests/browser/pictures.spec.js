// Saving a view as a PNG, and a run as a GIF.

import { readFileSync } from "node:fs";
import { FIRST, linkTo } from "../support.js";
import { expect, test } from "./app.js";

/** Each frame's size, its duration in ms, the height of its last line of text, and a thumbnail's RGBA levels. */
function decode(page, bytes, type) {
  return page.evaluate(
    async ([base64, type]) => {
      function pixelsOf(image, width, height) {
        const context = new OffscreenCanvas(width, height).getContext("2d");
        context.imageSmoothingQuality = "high";
        context.drawImage(image, 0, 0, width, height);
        return context.getImageData(0, 0, width, height).data;
      }
      /** The height of the lowest band of rows with ink in them. */
      function lastLineOf(image, width, height) {
        const pixels = pixelsOf(image, width, height);
        const hasInk = (row) =>
          pixels.subarray(4 * width * row, 4 * width * (row + 1)).some((level) => level < 128);
        const rows = Array.from({ length: height }, (_, row) => hasInk(row));
        const bottom = rows.lastIndexOf(true);
        return bottom - rows.lastIndexOf(false, bottom);
      }
      const decoder = new ImageDecoder({ data: Uint8Array.fromBase64(base64), type });
      await Promise.all([decoder.tracks.ready, decoder.completed]);
      const frames = [];
      for (let frameIndex = 0; frameIndex < decoder.tracks.selectedTrack.frameCount; frameIndex++) {
        const { image } = await decoder.decode({ frameIndex });
        const size = [image.displayWidth, image.displayHeight];
        const textHeight = frameIndex ? undefined : lastLineOf(image, ...size);
        const thumbnail = new Uint8Array(pixelsOf(image, 60, 40).buffer).toBase64();
        frames.push({ size, textHeight, ms: image.duration / 1000, thumbnail });
        image.close();
      }
      return frames;
    },
    [bytes.toString("base64"), type],
  );
}

function distance(one, other) {
  const [levels, others] = [one, other].map(({ thumbnail }) => Buffer.from(thumbnail, "base64"));
  return levels.reduce((sum, level, index) => sum + (level - others[index]) ** 2, 0);
}

async function pngOf(app, fragment) {
  await app.page.goto("about:blank");
  await app.open(fragment);
  await app.press("Share");
  const [png] = await decode(app.page, await app.saved("Save PNG"), "image/png");
  return png;
}

test("a GIF shows the run from start to end, and a PNG the frame", async ({ app, page }) => {
  const pngs = [];
  for (const time of [0, 2, 3.5, 5]) pngs.push(await pngOf(app, linkTo(">....", `start=0,0&t=${time}`)));
  const frames = await decode(page, await app.saved("Save GIF"), "image/gif");
  expect(frames.map(({ ms }) => ms)).toEqual([800, ...Array(39).fill(50), 2000]);
  expect([frames[0].size, pngs[0].size]).toEqual([
    [720, 480],
    [1920, 1280],
  ]);
  const closest = pngs.map((png) => {
    const distances = frames.map((frame) => distance(frame, png));
    return distances.indexOf(Math.min(...distances));
  });
  expect(closest).toEqual([0, 16, 28, 40]);
});

test("a phone saves the picture that a laptop does, and a zoomed one can be read too", async ({
  app,
  page,
}) => {
  const view = "start=0,0&t=10.6";
  const onLaptop = await pngOf(app, linkTo(FIRST, view));
  await page.setViewportSize({ width: 390, height: 664 });
  expect(distance(await pngOf(app, linkTo(FIRST, view)), onLaptop)).toBe(0);
  const zoomed = await pngOf(app, linkTo(FIRST, `${view}&zoom=2_2_110`));
  expect(Math.max(...zoomed.size)).toBe(1920);
  for (const { textHeight } of [onLaptop, zoomed]) expect(textHeight).toBeGreaterThan(1920 / 60);
});

test("a long game's GIF lasts twelve seconds, and a double click makes it once", async ({ app, page }) => {
  await app.open(linkTo(">".repeat(30) + "<".repeat(30), "start=0,29"));
  await app.press("Share");
  let downloads = 0;
  page.on("download", () => downloads++);
  const [download] = await Promise.all([page.waitForEvent("download"), page.dblclick("#save-gif")]);
  const frames = await decode(page, readFileSync(await download.path()), "image/gif");
  expect(frames.map(({ ms }) => ms)).toEqual([800, ...Array(119).fill(100), 2000]);
  expect(downloads).toBe(1);
});

test("a GIF can be cancelled, and then made again", async ({ app, page }) => {
  await app.open(linkTo(FIRST, "start=2,3"));
  await app.press("Share");
  let downloads = 0;
  page.on("download", () => downloads++);
  // In one task, because the GIF may be ready before a second command arrives.
  await page.locator("#save-gif").evaluate((button) => {
    button.click();
    document.getElementById("cancel-gif").click();
  });
  await expect(page.getByRole("dialog")).toContainText("The GIF was cancelled.");
  await app.saved("Save GIF");
  expect(downloads).toBe(1);
});

test("a game too fast to follow is saved on the whole board", async ({ app }) => {
  const snake = Array.from({ length: 40 }, (_, row) =>
    row % 2 ? `v${"<".repeat(39)}` : `${">".repeat(39)}v`,
  );
  const gifs = [];
  for (const view of ["start=0,0", "start=0,0&zoom=2_2_60&follow=1"]) {
    await app.page.goto("about:blank");
    await app.open(linkTo(snake.join("\n"), view));
    await app.press("Share");
    gifs.push(await app.saved("Save GIF"));
  }
  expect(gifs[1].equals(gifs[0])).toBe(true);
});
