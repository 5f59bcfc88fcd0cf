import { FIRST, linkTo } from "../support.js";
import { expect, test } from "./app.js";

test("a board is drawn, undone, shared and reopened elsewhere on the same frame", async ({
  app,
  page,
  stranger,
}) => {
  await app.open();
  await app.press("Edit");
  await app.press("Clear");
  await expect(app.caption).toContainText("No ships yet");
  await expect(app.alert).toHaveCount(0);
  const at = await app.grid(5, 6);
  await app.drag(at(0, 0), at(0, 3), at(2, 3));
  const drawn = ">>>v..\n...v..\n...v..\n......\n......";
  await expect(app.text).toHaveValue(drawn);
  await expect(app.answer).toHaveText("8");
  await page.mouse.click(...at(2, 3));
  await expect(app.text).toHaveValue(">>>v..\n...v..\n...<..\n......\n......");
  await expect(app.answer).toHaveText("9");
  await app.keys("Control+z");
  await expect(app.text).toHaveValue(drawn);
  await app.press("Done");
  await app.press("Play it");
  await app.scrubber.fill("3.25");
  await stranger.open("", await app.sharedLink());
  await expect(stranger.clock).toHaveText("3 / 8 s");
  expect(await stranger.picture()).toBe(await app.picture());
});

test("brushes paint and erase, and the board resizes", async ({ app, page }) => {
  await app.open(linkTo("...\n...", "edit=1"));
  const at = await app.grid(2, 3);
  await app.press("^ ship facing up");
  await app.drag(at(1, 0), at(1, 2));
  await app.press("Erase");
  await page.mouse.click(...at(1, 1));
  await expect(app.text).toHaveValue("...\n^.^");
  await page.getByLabel("Columns").fill("4");
  await app.keys("Enter");
  await expect(app.text).toHaveValue("....\n^.^.");
  await page.getByLabel("Rows").fill("5001");
  await app.keys("Enter");
  await expect(app.alert).toContainText("5,000");
  await expect(app.text).toHaveValue("....\n^.^.");
});

test("symbols are typed at the cursor, and marbles toggle", async ({ app, page }) => {
  await app.open(linkTo("...\n...", "edit=1"));
  await page.mouse.click(...(await app.grid(2, 3))(0, 0));
  await page.keyboard.type(">.V^<<");
  await app.keys("Backspace");
  await expect(app.text).toHaveValue(">.v\n^.<");
  await app.open(linkTo("W-B--", "edit=1"));
  const at = await app.grid(1, 5);
  for (const col of [0, 1, 2]) await page.mouse.click(...at(0, col));
  await expect(app.text).toHaveValue("WB---");
  await expect(app.answer).toHaveText("-B--W");
});

test("a refusal keeps both the typed text and the last good board", async ({ app, page }) => {
  await app.open("#game=ships&edit=1");
  await app.text.fill("><\n>x");
  await expect(app.alert).toContainText("Row 1, column 1 (line 2) holds “x”");
  await expect(app.answer).toHaveText("21");
  await page.reload();
  await expect(app.text).toHaveValue("><\n>x");
  await app.text.fill("><\n>^");
  await expect(app.answer).toHaveText("5");
  await expect(app.alert).toHaveCount(0);
});

test("a paste anywhere finds its game, and checks the answer that came with it", async ({ app, page }) => {
  await app.open();
  await app.paste('1)\n"WB--"\nReturns: "-B-W"');
  await expect(page.getByRole("button", { name: "Marbles" })).toHaveAttribute("aria-pressed", "true");
  await expect(page.locator("#claim")).toContainText("Agrees");
  await app.paste('{"><"}Returns: 4');
  await expect(page.locator("#claim")).toContainText("Your text expects 4");
  await app.paste(`${FIRST}\nExpected: 21\nReceived: 20`);
  await expect(page.locator("#diagnosis")).toContainText("One known mistake gives 20 here.");
  await expect(page.locator("#check")).toContainText("last second dropped");
  await app.paste("<b>\n><<");
  await expect(app.alert).toContainText("“b”");
  await app.press("Mend the text");
  await expect(app.text).toHaveValue("<b>\n><<");
});

test("files are dropped or opened, also as Excel saves them", async ({ app, page }) => {
  await app.open("#game=ships&edit=1");
  await app.drop(Buffer.from("\ufeff>\t\t<\r\n", "utf16le"));
  await expect(app.answer).toHaveText("5");
  for (const [buffer, place, shown] of [
    [Buffer.from(">>>><<<<\n"), app.answer, "36"],
    [Buffer.from([0x50, 0x4b, 3, 4, 0, 0]), app.alert, "not a text file"],
    [Buffer.alloc(5_000_000, ">"), app.alert, "4 MB"],
  ]) {
    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), app.press("Open…")]);
    await chooser.setFiles({ name: "board.txt", mimeType: "text/plain", buffer });
    await expect(place).toContainText(shown);
  }
});

test("undo covers examples, pastes and game switches, also after a reload", async ({ app, page }) => {
  await app.open();
  await page.getByLabel("Examples").selectOption("ships-1");
  await app.paste("><");
  await app.press("Marbles");
  await page.reload();
  await expect(app.answer).toHaveText("--B--B--WBB-");
  for (const [action, answer] of [
    ["Undo", "3"],
    ["Undo", "36"],
    ["Undo", "21"],
    ["Redo", "36"],
    ["Marbles", "--B--B--WBB-"],
    ["Ships", "36"],
  ]) {
    await app.press(action);
    await expect(app.answer).toHaveText(answer);
  }
});

test("a board can be drawn with its answer hidden", async ({ app, page }) => {
  await app.open(linkTo(">.<", "tool=predict&ask=next&edit=1"));
  await expect(page.getByLabel("What to show while editing")).toHaveValue("hidden");
  expect(await app.extentOf("best-ground", "star")).toBeNull();
  await expect(app.answer).toHaveText("");
  await page.getByLabel("What to show while editing").selectOption("Show a heat map");
  await expect(app.answer).toHaveText("5");
});

test("a seed gives the board that it gives natively, and shapes take the size", async ({ app, page }) => {
  await app.open(linkTo(FIRST, "edit=1"));
  for (const [label, value] of [
    ["Rows", "3"],
    ["Columns", "8"],
    ["Seed", "42"],
  ])
    await page.getByLabel(label).fill(value);
  await app.press("Random");
  await expect(app.text).toHaveValue(".^.^.vv<\n<<.^^.<^\n...vv..>");
  await app.press("Random");
  await expect(page.getByLabel("Seed")).not.toHaveValue("42");
  await app.press("Snake");
  await expect(app.answer).toHaveText("24");
  await app.press("Facing row");
  await expect(app.answer).toHaveText("36");
});
