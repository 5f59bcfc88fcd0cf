// The Check tab, as a student uses it.

import { spawnSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { canRun } from "../command/compilers.js";
import { program } from "../command/programs.js";
import { FIRST, linkTo } from "../support.js";
import { expect, test } from "./app.js";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

const clipboardOf = (page) => page.evaluate(() => navigator.clipboard.readText());

/** Copies the harness from the page, and returns what it prints below a program. */
async function outputOf({ app, page }, source) {
  await app.press("Copy the harness");
  await expect(page.getByText("Harness copied.")).toBeVisible();
  const input = source + (await clipboardOf(page));
  return spawnSync(process.execPath, { input, encoding: "utf8", maxBuffer: 2 ** 24, timeout: 60_000 }).stdout;
}

test("a harness's real output names the cause, and that of the mended program passes", async ({
  app,
  page,
}) => {
  await app.open();
  await app.tab("Check");
  await page.getByLabel("Your language").selectOption("JavaScript");
  const output = await outputOf({ app, page }, program("ships", "js", "up-down-swapped"));
  await page.getByLabel("Paste all that it prints.").fill(`$ node game.js\n${output}$ `);
  await expect(page.locator("#report")).toContainText("It is wrong on");
  await expect(page.locator(".cause h3")).toHaveText(["Cause: up and down swapped"]);
  await expect(app.caption).toContainText(/should fly (up|down)/);

  await page.reload();
  await expect(page.locator("#failure")).toContainText("Yours gives");
  await app.press("Check again");
  await app.paste(await outputOf({ app, page }, program("ships", "js")));
  await expect(page.locator("#report")).toContainText("It passes all");
  await expect(page.locator(".cause")).toHaveCount(0);
});

const WITH_MAIN = {
  py: (source) => `${source}print(EllysGame().getMax(["><"]))\n`,
  js: (source) => `${source}console.log(new EllysGame().getMax(["><"]));\n`,
  cpp: (source) => `${source}int main() { return EllysGame().getMax({"><"}); }\n`,
  java: (source) =>
    `package hw;\n${source.replace("{", "{ public static void main(String[] args) { System.out.println(3); }")}`,
};

for (const [extension, withMain] of Object.entries(WITH_MAIN)) {
  test(`the steps for .${extension} work to the letter, with and without a main`, async ({
    app,
    page,
  }, info) => {
    test.skip(!canRun(`a.${extension}`) || process.platform === "win32");
    test.slow();
    const [cwd, bare] = [info.outputPath(), program("ships", extension, "start-stays")];
    mkdirSync(cwd, { recursive: true });
    await app.open();
    for (const source of [bare, withMain(bare)]) {
      await app.paste(source);
      await expect(page.locator("#check-lead")).toContainText("That is");
      const [file, text, commands] = await Promise.all(
        ["#harness-file", "#harness", "#harness-commands"].map((id) => page.locator(id).textContent()),
      );
      writeFileSync(join(cwd, file), source + text);
      const { stdout, stderr } = spawnSync(commands, { cwd, shell: true, encoding: "utf8" });
      await app.paste(stderr + stdout);
      await expect(page.locator(".cause h3")).toHaveText(["Cause: start stays"]);
    }
  });
}

test("on a phone a paste brings its result into view, and Undo and a reload keep it", async ({
  app,
  page,
}) => {
  async function expectUncovered(selector) {
    const isOnTop = (element) => {
      const { x, y, height } = element.getBoundingClientRect();
      return [y + 3, y + height - 3].every((at) => element.contains(document.elementFromPoint(x + 9, at)));
    };
    await expect.poll(() => page.locator(selector).evaluate(isOnTop), selector).toBe(true);
  }
  await page.setViewportSize({ width: 360, height: 640 });
  await app.open();
  const source = program("ships", "js", "two-too-many");
  await app.paste(source);
  await expectUncovered("#check-lead");
  await expectUncovered("#copy-harness");
  await page.reload();
  await expect(page.locator("#check")).toContainText("It calls your getMax");
  const output = await outputOf({ app, page }, source);
  await app.paste("SyntaxError: Unexpected token");
  await expectUncovered("#output-problem");
  await app.paste(output);
  await expectUncovered("#report");

  await page.locator("#path").fill("t=0 r=0 c=0\nt=1 r=7 c=7");
  await expect(app.caption).toContainText("Yours jumps to (7,7).");
  await page.reload();
  await expect(page.locator("#path")).toHaveValue(/r=7/);
  await expect(app.caption).toContainText("Yours jumps to (7,7).");
  await app.press("Check again");
  await page.keyboard.press("ControlOrMeta+z");
  await expect(page.locator("#report")).toContainText("It is wrong on");
});

test("pasted source leads to the tab, its language and its game, even from the editor", async ({
  app,
  page,
}) => {
  await app.open(linkTo(FIRST, "edit=1"));
  await page.evaluate((text) => navigator.clipboard.writeText(text), program("marbles", "java"));
  await app.text.press("ControlOrMeta+v");
  await expect(page.locator("#check-lead")).toContainText("That is Java code.");
  await expect(page.getByLabel("Your language")).toHaveValue("java");
  await expect(page.locator("#harness")).toContainText("MojtabaMahdiDooz");
  await expect(app.alert).toBeHidden();
});

test("output that stops short is a hang or a crash, and other text is no output", async ({ app, page }) => {
  await app.open();
  const source = program("ships", "js");
  await app.paste(source);
  const output = await outputOf({ app, page }, source);
  await page.getByLabel("Paste all that it prints.").fill("SyntaxError: Unexpected token");
  await expect(page.locator("#output-problem")).toContainText("No line of this comes from the harness.");
  await app.paste(output.split("\n").slice(0, 6).join("\n"));
  await expect(page.locator("#check")).toContainText("The output stops before board 6");
  await expect(page.locator("#report")).toContainText("It hangs or crashes on 1 of 6 boards tried.");
  await expect(page.locator("#failure code")).toHaveCount(1);
});

test("a bug that is on no list gets no cause, and its own path shows it", async ({ app, page }) => {
  await app.open();
  const source = program("ships", "js").replace("c += 1;", "c += cols > 2 ? 2 : 1;");
  await app.paste(source);
  const printing = source.replace("if (ship == '^')", "if (rows < 5) console.log(r, c);\n$&");
  const output = await outputOf({ app, page }, printing);
  await app.paste(output);
  await expect(page.locator("#check")).toContainText("No known mistake");
  await expect(page.locator(".cause")).toHaveCount(0);
  await page.evaluate((text) => navigator.clipboard.writeText(text), output);
  await page.locator("#path").press("ControlOrMeta+v");
  await expect(app.caption).toContainText("should fly to (0,1). Yours jumps to (0,2).");
});

test("one result gives possibilities, a board that tells them apart, and a small test", async ({
  app,
  page,
}) => {
  await app.open(linkTo(FIRST, "tool=mistakes"));
  await app.press("One result");
  const names = page.locator("#possibilities .rule-name b");
  await page.locator("#printed").fill("10");
  await expect(names).toHaveText(["up and down swapped", "counts ships"]);
  await app.press("Open a board that tells them apart");
  const result = await page.locator("#possibilities code").first().textContent();
  await page.locator("#printed").fill(result.split(" ")[0]);
  await expect(names).toHaveText(["up and down swapped"]);

  await app.open(linkTo(FIRST, "tool=mistakes&printed=1"));
  await page.getByLabel("What your program gave").selectOption("a timeout");
  await expect(names).toHaveText(["ships stay", "hit ships stay"]);
  await names.first().click();
  await app.press("Shrink the board");
  await expect(app.answer).toHaveText("3");
  await app.press("Copy as a test");
  await expect.poll(() => clipboardOf(page)).toMatch(/^\{("><"|"v",\n "\^")\}\nReturns: 3$/);
  await app.press("Undo");
  await expect(names).toHaveText(["ships stay", "hit ships stay"]);
});

test("the list is folded by topic, and a mistake from it plays up to where it parts", async ({
  app,
  page,
}) => {
  await app.open(linkTo(FIRST, "tool=mistakes&speed=sprint"));
  await app.press("Mistakes");
  await expect(page.locator(".rule-name")).toHaveCount(18);
  await expect(page.locator(".rule-name:visible")).toHaveCount(0);
  await page.getByText("Counting").click();
  await page.getByRole("button", { name: "last second dropped 20" }).click();
  await expect(app.caption).toContainText("lasts 21 s, not 20 s");
  await expect(page.locator(".rule.is-chosen")).toContainText("In your code:");
});
