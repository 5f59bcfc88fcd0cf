// WebKit sizes a grid's items unlike the other browsers, and once drew the canvas over the caption.

import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { pathToFileURL } from "node:url";
import { flowsIn } from "../flows.js";
import { FONTS, LAPTOPS, layoutFaults, wearFont } from "../layout.js";
import { FIRST, linkTo, PAGE } from "../support.js";
import { launchWebKit } from "./driver.js";

const flow = flowsIn(launchWebKit);
const FINISHED = "start=2,3&t=21";
const PARTS = ["board", "caption", "play"];
/** WebKit's window cannot be as narrow as a phone, but this one gets a phone's layout. */
const UPRIGHT = [450, 664];

const folder = mkdtempSync(join(tmpdir(), "ships-and-marbles-"));
after(() => rmSync(folder, { recursive: true }));

async function assertWhole(page, sizes, ids) {
  for (const size of sizes) {
    await page.resize(...size);
    for (const [name, font] of Object.entries(FONTS)) {
      await page.evaluate(wearFont, font);
      assert.deepEqual(await page.evaluate(layoutFaults, ids), [], `${size.join(" × ")}, ${name} font`);
    }
  }
}

flow("the caption is on top on the page", linkTo(FIRST, FINISHED), (page) =>
  assertWhole(page, [...LAPTOPS, UPRIGHT, [640, 360]], [...PARTS, "answer"]),
);

flow("a large board keeps its last rows", linkTo(Array(200).fill("v".repeat(200)).join("\n")), (page) =>
  assertWhole(page, [[1280, 800]], PARTS),
);

flow("the caption is on top in an embed", linkTo(FIRST, `${FINISHED}&embed=1`), (page) =>
  assertWhole(page, [[640, 480], UPRIGHT], PARTS),
);

flow("the caption is on top in Present", linkTo(FIRST, FINISHED), async (page) => {
  // A window in full screen cannot be resized.
  await page.evaluate(() => {
    document.documentElement.requestFullscreen = async () => {};
  });
  await page.click("#present");
  await page.click("#present-board");
  await page.until(() => document.documentElement.dataset.mode === "present");
  await assertWhole(page, LAPTOPS, PARTS);
});

flow("the caption is on top in the element", "", async (page) => {
  const article = join(folder, "article.html");
  writeFileSync(
    article,
    `<!doctype html><script src="${new URL("element.js", PAGE)}"></script>
    <script>window.uncaught = []; onerror = (message) => uncaught.push(message);</script>
    <ships-and-marbles board=">>>><<<<" start="0,3"></ships-and-marbles>`,
  );
  await page.goto(pathToFileURL(article).href);
  await page.until(() => document.querySelector("ships-and-marbles").answer === 36);
  await assertWhole(page, [[1024, 768], UPRIGHT], [...PARTS, "answer"]);
});
