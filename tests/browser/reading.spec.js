import { linkTo } from "../support.js";
import { expect, test } from "./app.js";

test("a statement's examples are listed with their answers, also after a reload", async ({ app, page }) => {
  await app.open();
  await app.paste(
    "Cells are {'.', '<', '>', '^', 'v'}.\n{\">.<\"}\nReturns: 5\n{\"v\",\n \"^\"}\nReturns: 4",
  );
  await expect(page.locator("#account")).toHaveText("1×3 from line 2; skipped line 1");
  await expect(page.locator("#claim")).toContainText("Agrees");
  await page.reload();
  const list = page.getByRole("combobox", { name: "Your text has 2 boards" });
  await expect(list.getByRole("option")).toHaveText([
    "Board 1 · 1×3 · expects 5",
    "Board 2 · 2×1 · expects 4",
  ]);
  await list.selectOption("1");
  await expect(app.answer).toHaveText("3");
  await expect(page.locator("#claim")).toContainText("Your text expects 4");
  await app.tab("Predict");
  await expect(list).not.toContainText("expects");
});

test("Undo brings back a refused text after a click on the board and a reload", async ({ app, page }) => {
  await app.open(linkTo(">.\n.<", "edit=1"));
  await app.text.fill("><\n>x");
  await page.mouse.click(...(await app.grid(2, 2))(0, 0));
  await expect(app.alert).toHaveCount(0);
  await page.reload();
  await app.press("Undo");
  await expect(app.text).toHaveValue("><\n>x");
  await expect(app.alert).toContainText("holds “x”");
});

test("on a phone, Mend the text goes to the faulty line, with the refusal beside it", async ({
  app,
  page,
}) => {
  await page.setViewportSize({ width: 375, height: 667 });
  await app.open();
  await app.paste("v.<\n>^.\n.x.");
  await expect(app.alert).toBeInViewport({ ratio: 1 });
  await app.press("Mend the text");
  await expect(app.text).toBeFocused();
  expect(await app.text.evaluate((box) => box.selectionStart)).toBe(8);
  await expect(app.text).toHaveAccessibleDescription(/line 3/);
  for (const part of [app.text, app.alert]) await expect(part).toBeInViewport({ ratio: 0.99 });
  await app.keys("Delete", "Delete", ".", ".");
  await expect(app.alert).toHaveCount(0);
  await expect(page.locator("#account")).toHaveText("3×3 from lines 1 to 3");
});
