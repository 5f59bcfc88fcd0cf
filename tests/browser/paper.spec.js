import { answerOf, FIRST, linkTo, secondsFrom } from "../support.js";
import { expect, test } from "./app.js";

const SYMBOLS = {
  "ship facing right": ">",
  "ship facing down": "v",
  "ship facing left": "<",
  "ship facing up": "^",
  "white marble": "W",
  "black marble": "B",
};

async function openWorksheet(app, board, fields) {
  await app.open(linkTo(board));
  await app.press("Share");
  await app.press("Make a worksheet…");
  for (const [label, value] of Object.entries(fields)) await app.page.getByLabel(label).fill(`${value}`);
}

/** Reads each element of the paper that matches, as the browser would print it. */
async function onPaper(page, selector, read) {
  await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  const found = await page.locator(`#paper ${selector}`).evaluateAll(read);
  await page.evaluate(() => dispatchEvent(new Event("afterprint")));
  return found;
}

/** The boards as a student sees them, and the ringed ship of each. */
async function boardsOnSheets(page, empty) {
  const boards = await onPaper(page, ".paper-board", (tables) =>
    tables.map((table) => ({
      names: [...table.rows].slice(1).map((row) => [...row.querySelectorAll("img")].map(({ alt }) => alt)),
      start: [...table.querySelectorAll("td")].findIndex((cell) => cell.matches(".ringed")),
    })),
  );
  return boards.map(({ names, start }) => ({
    rows: names.map((row) => row.map((name) => SYMBOLS[name] ?? empty).join("")).join("\n"),
    start,
  }));
}

const keyOf = (page) =>
  onPaper(page, ".key tr", (rows) =>
    rows.map((row) => [...row.querySelectorAll("td")].map(({ textContent }) => textContent)),
  );

const pagesOf = async (page, options) => `${await page.pdf(options)}`.match(/\/Type \/Page\b/g).length;

test("a class's key holds the oracle's answers to the boards on its sheets", async ({ app, page }) => {
  await openWorksheet(app, FIRST, { Students: 30, Seed: 7 });
  const boards = await boardsOnSheets(page, ".");
  expect(new Set(boards.map(({ rows }) => rows)).size).toBe(120);
  await app.press("Answer key");
  const key = await keyOf(page);
  for (const [index, { rows, start }] of boards.entries()) {
    const [board, steps, result] = key[index];
    const seconds = secondsFrom(rows, Math.floor(start / 5), start % 5);
    const flights = [...steps.matchAll(/(\d+)\ss/g)].map(([, flight]) => Number(flight));
    expect([board, flights.reduce((sum, flight) => sum + flight), flights.length >= 6]).toEqual([
      rows,
      seconds,
      true,
    ]);
    const [, total, longest, row, col] = /^(\d+) sLongest: (\d+) s from \((\d),(\d)\)/
      .exec(result)
      .map(Number);
    expect([total, `${longest}`, secondsFrom(rows, row, col)]).toEqual([seconds, answerOf(rows), longest]);
  }
});

test("so does the key for marbles", async ({ app, page }) => {
  await openWorksheet(app, "W-", { Students: 5 });
  const boards = await boardsOnSheets(page, "-");
  await app.press("Answer key");
  const results = (await keyOf(page)).map(([, , result]) => /cell (\d+).*\.([-WB]+)$/.exec(result).slice(1));
  expect(results).toEqual(boards.map(({ rows }) => [`${answerOf(rows).indexOf("W")}`, answerOf(rows)]));
  expect(results).toHaveLength(20);
});

test("a seed gives the same sheets in every release, however many are printed", async ({ app, page }) => {
  await openWorksheet(app, FIRST, { "Boards each": 1, Students: 2, Seed: 7 });
  const few = await boardsOnSheets(page, ".");
  // Teachers print a key long after its sheets, so these never change.
  expect(few).toEqual([
    { rows: "^^^.<\n>..v^\n^.><.\n.v.<<", start: 12 },
    { rows: "<.v<<\n..v>.\n>..<.\n.^>.^", start: 2 },
  ]);
  for (const label of ["Boards each", "Students"]) await page.getByLabel(label).fill("3");
  const more = await boardsOnSheets(page, ".");
  expect([more[0], more[3]]).toEqual(few);
  await page.getByLabel("Students").fill("301");
  await expect(page.getByRole("dialog")).toContainText("“Students” must be a whole number from 1 to 300.");
  await expect(page.locator("#print")).toHaveAttribute("aria-disabled", "true");
});

for (const format of ["A4", "Letter"]) {
  test(`on ${format}, each student gets a page, and any view takes one`, async ({ app, page }) => {
    await page.emulateMedia({ colorScheme: "dark" });
    for (const board of [FIRST, "W-"]) {
      await openWorksheet(app, board, { "Boards each": 4, Students: 3 });
      expect(await pagesOf(page, { format })).toBe(3);
      await app.keys("Escape");
      for (const landscape of [false, true]) expect(await pagesOf(page, { format, landscape })).toBe(1);
    }
  });
}

test("a printed view is light in the dark theme, and keeps a hidden answer back", async ({ app, page }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await app.open(linkTo(FIRST, "hide=1"));
  const read = ([sheet]) => [
    sheet.textContent,
    sheet.querySelector("canvas").getContext("2d").getImageData(0, 0, 1, 1).data.join(),
  ];
  expect(await onPaper(page, ".sheet", read)).toEqual([expect.not.stringContaining("21"), "255,255,255,255"]);
  await app.press("Reveal the answer");
  expect((await onPaper(page, ".sheet", read))[0]).toContain("Longest game: 21 s");
});

const printedText = async (page) =>
  (await onPaper(page, ".sheet", ([sheet]) => sheet.textContent)).replace(/\s+/g, " ").trim();

test("a printed view has its program, or the question that it asks", async ({ app, page }) => {
  await app.open(linkTo(FIRST, "lang=java"));
  expect(await printedText(page)).toContain("int getMax(");
  expect(await pagesOf(page, { format: "Letter", landscape: true })).toBe(1);
  await app.open(linkTo(FIRST, "tool=predict&ask=next"));
  expect(await printedText(page)).toMatch(/^Which ship does the ringed one hit next\? A ship/);
});

test("a slide prints its own words, code and picture on one page", async ({ app, page }) => {
  const slides = [
    [`${"Words\n".repeat(70)}---`, /^(Words ?){70}$/, 0],
    [`Look\n\`\`\`\n${"step()\n".repeat(40)}\`\`\`\nWhy?\n#game=ships`, /^Look (step\(\)){40} ?Why\?$/, 1],
    ["Cost\n#game=ships&tool=starts&cost=growth", /^Cost Facing row/, 2],
  ];
  for (const [slide, text, pictures] of slides) {
    await app.open();
    await app.drop(`Ships and Marbles lesson, version 2\n\n${slide}\n`);
    await expect(page.locator("#slide-caption")).toContainText(slide.slice(0, 4));
    expect(await printedText(page)).toMatch(text);
    expect(await onPaper(page, ":is(canvas, svg)", (found) => found.length)).toBe(pictures);
    for (const landscape of [false, true])
      expect(await pagesOf(page, { format: "Letter", landscape })).toBe(1);
  }
});
