// For a longer run: ACTIONS=20000 SEED=2 npm test -- browser

import { answerOf } from "../support.js";
import { expect, test } from "./app.js";
import { randomUser } from "./random-user.js";

const ACTIONS = Number(process.env.ACTIONS ?? 1200);
const SEED = Number(process.env.SEED ?? 1);
const ACTIONS_BETWEEN_CHECKS = 15;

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

/** The view's link and its answer, read in one task so that nothing can come between them. */
const look = (page) =>
  page.evaluate(async () => {
    const answer = document.getElementById("answer")?.textContent ?? "";
    const isHidden = (document.getElementById("answer-unit")?.textContent ?? "?") === "?";
    document.getElementById("share").click();
    const link = document.getElementById("share-link").value;
    await null;
    document.querySelector("#dialog .heading button").click();
    return { link, answer, isHidden };
  });

test("a seed takes the same path every time", async ({ app, stranger }) => {
  async function pathOf(user) {
    const [act, path] = [await randomUser(user, SEED), []];
    for (let done = 1; done <= 150; done++) {
      await act();
      if (done % ACTIONS_BETWEEN_CHECKS === 0) path.push(await look(user.page));
    }
    return path;
  }
  const path = await pathOf(app);
  expect(await pathOf(stranger)).toEqual(path);
  expect(new Set(path.map(({ link }) => link)).size).toBeGreaterThan(5);
});

test("random actions raise no error, show no stale answer, and level off in memory", async ({
  app,
  page,
}) => {
  test.setTimeout(ACTIONS * 300);
  await app.watchEngineMemory();
  const act = await randomUser(app, SEED);
  // Wasm memory never shrinks, so it is first brought to what the largest board and window need.
  await page.setViewportSize({ width: 1400, height: 850 });
  await app.paste(Array(50).fill(">".repeat(50)).join("\n"));
  for (const key of ["b", "+", "+", "+", "Control+z"]) await app.keys(key).then(() => app.frames());
  const session = await page.context().newCDPSession(page);

  const memory = [];
  let answersChecked = 0;
  for (let done = 1; done <= ACTIONS; done++) {
    await act();
    if (done % ACTIONS_BETWEEN_CHECKS) continue;
    await app.frames();
    const { link, answer, isHidden } = await look(page);
    expect(answer, `action ${done}: ${link}`).toBe(isHidden ? "" : answerOf(boardOf(link)));
    answersChecked += isHidden ? 0 : 1;
    if (done < ((memory.length + 1) * ACTIONS) / 4) continue;
    await session.send("HeapProfiler.collectGarbage");
    const { usedSize } = await session.send("Runtime.getHeapUsage");
    const { nodes } = await session.send("Memory.getDOMCounters");
    const inDocument = await page.evaluate(() => {
      const walker = document.createTreeWalker(document);
      let count = 0;
      while (walker.nextNode()) count++;
      return count;
    });
    memory.push({ heap: usedSize, detached: nodes - inDocument, wasm: await app.engineMemory() });
  }
  expect(answersChecked).toBeGreaterThan(ACTIONS / ACTIONS_BETWEEN_CHECKS / 3);
  const [halfway, end] = [memory[1], memory[3]];
  for (const kind of ["heap", "detached", "wasm"]) expect(end[kind], kind).toBeLessThan(1.5 * halfway[kind]);
});
