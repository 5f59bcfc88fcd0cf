// A seeded user who does anything. For a longer run: ACTIONS=20000 SEED=2 npm test -- browser

import { answerOf, dice, forms } from "../support.js";
import { expect, test } from "./app.js";

const ACTIONS = Number(process.env.ACTIONS ?? 2000);
const SEED = Number(process.env.SEED ?? 1);
const ACTIONS_BETWEEN_CHECKS = 20;
const KEYS = [
  "Space",
  "Enter",
  "Escape",
  "Tab",
  "Home",
  "End",
  "PageDown",
  "PageUp",
  "Control+z",
  "Control+y",
  "Backspace",
]
  .concat(["Left", "Right", "Up", "Down"].flatMap((way) => [`Arrow${way}`, `Shift+Arrow${way}`]))
  .concat([..."bef0+-[]<>^v."]);

/** Reads the board out of a packed link, as docs/boards-and-links.md describes it. */
function boardOf(link) {
  const fields = new URLSearchParams(link.split("#")[1]);
  const symbols = fields.get("game") === "ships" ? ".>v<^" : "-WB";
  const [rows, cols] = fields.get("size").split("x").map(Number);
  const cells = fields.get("cells").replace(/([a-y])(\d*)/g, (_, letter, count) => {
    const pair = letter.charCodeAt(0) - 97;
    return (symbols[Math.floor(pair / 5)] + symbols[pair % 5]).repeat(count || 1);
  });
  return Array.from({ length: rows }, (_, row) => cells.slice(row * cols, (row + 1) * cols)).join("\n");
}

/** Uses one of the controls that can be reached, in the page, because that is many times as quick. */
function useControl([which, how]) {
  const front = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.getElementById("app");
  const controls = [...front.querySelectorAll("button, select, input, textarea")].filter(
    (control) => control.checkVisibility() && !control.readOnly && !/^(save|open|copy)-/.test(control.id),
  );
  const control = controls[which % controls.length];
  control.focus();
  if (control.matches("button, [type=checkbox]")) return control.click();
  if (control.matches("select")) control.selectedIndex = how % control.length;
  else if (control.type === "range") control.value = (control.max * (how % 101)) / 100;
  else control.value = control.type === "number" ? how % 24 : [">>v\n^.<", "W-B", "16", "x", ""][how % 5];
  for (const type of ["input", "change"]) control.dispatchEvent(new Event(type));
}

test("thousands of random actions raise no error, show no stale answer, and level off in memory", async ({
  app,
  page,
}) => {
  test.setTimeout(ACTIONS * 150);
  await page.addInitScript(() => {
    // A window in full screen cannot be resized.
    Element.prototype.requestFullscreen = () => Promise.reject();
  });
  await app.watchEngineMemory();
  page.on("filechooser", () => {});
  await app.open();
  // Wasm memory never shrinks, so it is first brought to what the largest board and window need.
  await page.setViewportSize({ width: 1400, height: 850 });
  await app.paste(Array(60).fill(">".repeat(60)).join("\n"));
  await app.press("Play it");
  for (let step = 0; step < 3; step++) await app.press("Zoom in").then(() => app.frames());
  await app.press("Undo");
  const roll = dice(SEED);
  const session = await page.context().newCDPSession(page);
  async function spot() {
    const { x, y, width, height } = await app.board.boundingBox();
    return [x + (width * (15 + roll(70))) / 100, y + (height * (15 + roll(70))) / 100];
  }
  async function travel(way) {
    const { currentIndex, entries } = await session.send("Page.getNavigationHistory");
    if (entries[currentIndex + way]?.url.startsWith("file:")) {
      await page.evaluate((way) => history.go(way), way);
      await app.frames(6);
    }
  }
  const actions = [
    ...Array(14).fill(() => page.evaluate(useControl, [roll(1e6), roll(1e6)])),
    ...Array(7).fill(() => app.keys(KEYS[roll(KEYS.length)])),
    ...Array(4).fill(async () => page.mouse.click(...(await spot()))),
    () => page.evaluate((index) => document.querySelectorAll("[role=tab]")[index].click(), roll(4)),
    async () => app.drag(await spot(), await spot()),
    () => page.mouse.wheel(0, roll(600) - 400),
    () => app.paste(forms[roll(forms.length)].text),
    () => travel(roll(2) ? 1 : -1),
    () => page.setViewportSize({ width: 360 + roll(1000), height: 400 + roll(400) }),
  ];

  const memory = [];
  let answersChecked = 0;
  for (let done = 1; done <= ACTIONS; done++) {
    await actions[roll(actions.length)]();
    if (done % ACTIONS_BETWEEN_CHECKS) continue;
    // The random user may have cancelled the solve.
    await app.frames();
    await page
      .locator("#stop-solve")
      .evaluate((button) => button.textContent === "Solve again" && button.click());
    await app.ready();
    const { link, answer, isHidden } = await page.evaluate(() => {
      // The link and the answer are read in one task, so nothing can come between them.
      for (const dialog of document.querySelectorAll("dialog")) dialog.close();
      document.getElementById("share").click();
      document.getElementById("share-dialog").close();
      const [answer, unit] = ["answer", "answer-unit"].map((id) => document.getElementById(id).textContent);
      const isHidden = unit === "?" || !!document.querySelector(".is-solving");
      return { link: document.getElementById("share-link").value, answer, isHidden };
    });
    expect(answer, `action ${done}: ${link}`).toBe(isHidden ? "" : answerOf(boardOf(link)));
    answersChecked += isHidden ? 0 : 1;
    if (done < ((memory.length + 1) * ACTIONS) / 4) continue;
    await session.send("HeapProfiler.collectGarbage");
    const [{ usedSize }, { nodes }] = [
      await session.send("Runtime.getHeapUsage"),
      await session.send("Memory.getDOMCounters"),
    ];
    memory.push({
      heap: usedSize,
      nodes,
      wasm: await app.engineMemory(),
    });
  }
  expect(answersChecked).toBeGreaterThan(ACTIONS / ACTIONS_BETWEEN_CHECKS / 2);
  const [halfway, end] = [memory[1], memory[3]];
  for (const kind of ["heap", "nodes", "wasm"]) expect(end[kind], kind).toBeLessThan(1.5 * halfway[kind]);
});
