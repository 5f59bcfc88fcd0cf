import { linkTo, pageSource } from "../support.js";
import { expect, test } from "./app.js";

async function generate(app, shape, address) {
  await app.open("#game=ships&edit=1", address);
  for (const label of ["Rows", "Columns"]) await app.page.getByLabel(label).fill("500");
  await app.press(shape);
  await app.press("Done");
}

/** Workers get a clock that leaps, so each turn is one slice, and the test says when they may take more. */
function slowDownWorkers() {
  const throttle = `let now = 0, turns = 0;
    performance.now = () => (now += 300);
    const waiting = [], gate = new BroadcastChannel("turns");
    const run = () => { for (; turns > 0 && waiting.length; turns--) waiting.shift()(); };
    gate.onmessage = ({ data }) => { turns = data; run(); };
    const { postMessage } = MessagePort.prototype;
    MessagePort.prototype.postMessage = function (data) { waiting.push(() => postMessage.call(this, data)); run(); };`;
  const RealBlob = Blob;
  window.Blob = class extends RealBlob {
    constructor(parts, options) {
      super(options?.type === "text/javascript" ? [throttle, ...parts] : parts, options);
    }
  };
}

test("a long solve is provisional, lets ships play, pauses and resumes, and can be superseded", async ({
  app,
  page,
  host,
}) => {
  await page.addInitScript(slowDownWorkers);
  await generate(app, "Inward", `${host({ "/": pageSource() })}/`);
  const provisional = page.locator("#provisional");
  const done = () => page.locator("#solve-progress").evaluate(({ value }) => value);
  const allowTurn = () => page.evaluate(() => new BroadcastChannel("turns").postMessage(1));
  await expect.poll(() => allowTurn().then(done), { intervals: [20] }).toBeGreaterThan(0);
  await expect(provisional).toContainText(/Solving: \d+%\. Provisional best: [\d,]+ s/);
  await expect(app.answer).toHaveText("");
  expect(page.workers()).toHaveLength(await page.evaluate(() => Math.min(navigator.hardwareConcurrency, 16)));
  await app.board.click();
  await expect(app.clock).toHaveText(/^[1-9][\d,]* \/ [\d,]+ s/);
  await app.press("Pause solving");
  await expect(provisional).toContainText(/Paused at \d+%\. Provisional best/);
  const paused = await done();
  await app.press("Resume solving");
  expect(await done()).toBeGreaterThanOrEqual(paused);
  await expect.poll(() => allowTurn().then(done), { intervals: [20] }).toBeGreaterThan(paused);

  // The focus is handed on when the button that has it goes.
  await app.keys("Shift+Tab", "Tab");
  await expect(page.locator("#stop-solve")).toBeFocused();
  await app.paste("><");
  await expect(app.answer).toHaveText("3");
  await expect(page.locator("button:focus")).toHaveCount(1);
});

test("a game of 250,000 steps is scrubbed, logged and ranked", async ({ app, page }) => {
  await generate(app, "Snake");
  await expect(app.answer).toHaveText("250000");
  await app.press("Play it");
  await app.keys("0");
  await app.scrubber.fill("125000");
  await expect(page.locator("#log [aria-current=true]")).toContainText("from (249,0) hits (250,0)");
  const [wake, ships] = [await app.extentOf("wake"), await app.extentOf("wake", "right", "left")];
  expect(wake.height / (await app.board.boundingBox()).height).toBeCloseTo(0.45, 1);
  expect(ships.y).toBeCloseTo(wake.y, -1);
  await app.tab("Starts");
  await app.press("Last page");
  await expect(page.locator("#ranking li:visible").last()).toContainText("(499,0) 1 s");
  expect(await page.locator("body *").count()).toBeLessThan(700);
});

test("the view zooms, pans, follows the ship and fits again", async ({ app }) => {
  await app.open(
    linkTo(Array(60).fill(".".repeat(200)).with(30, ">".padEnd(200, ".")).join("\n"), "start=30,0&t=100"),
  );
  const [whole, canvas] = [await app.picture(), await app.board.boundingBox()];
  const offCentre = async () => {
    // The trail ends in the ship's nose, 10 pixels ahead of its centre.
    const { x, width } = await app.extentOf("right");
    return Math.round((x + width - 10 - canvas.x - canvas.width / 2) / 30) || 0;
  };
  await app.keys("f");
  await app.scrubber.fill("150");
  expect(await offCentre()).toBe(0);
  const [x, y] = [canvas.x + 100, canvas.y + 100];
  await app.drag([x, y], [x + 90, y]);
  expect(await offCentre()).toBe(3);
  await app.board.focus();
  await app.keys("ArrowDown", "Shift+ArrowRight");
  const panned = await app.picture();
  await app.keys("+");
  expect(await app.picture()).not.toBe(panned);
  await app.scrubber.fill("100");
  await app.keys("0");
  await app.page.mouse.move(0, 0);
  expect(await app.picture()).toBe(whole);
});

test("board after board and run after run, the engine's memory stays as it is", async ({ app, page }) => {
  await app.watchEngineMemory();
  await app.open();
  const sizes = [];
  for (let round = 0; round < 24; round++) {
    await app.paste(
      Array(400)
        .fill("<>"[round % 2].repeat(400))
        .join("\n"),
    );
    await expect(app.answer).toHaveText("400");
    await app.press("Play it");
    await expect(page.locator("#comparison")).toContainText("400 s");
    sizes.push(await app.engineMemory());
  }
  expect(sizes.at(-1)).toBeLessThan(1.1 * sizes[11]);
});

test("a paused page asks for no frames", async ({ app, page }) => {
  await app.open(linkTo("><", "start=0,0"));
  await app.press("Play");
  await expect(app.scrubber).toHaveValue("3");
  const requests = await page.evaluate(async () => {
    const nextFrame = requestAnimationFrame.bind(window);
    let count = 0;
    window.requestAnimationFrame = () => count++;
    for (let frame = 0; frame < 40; frame++) await new Promise(nextFrame);
    return count;
  });
  expect(requests).toBe(0);
});
