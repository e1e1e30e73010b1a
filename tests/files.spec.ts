import { truncate, writeFile } from "node:fs/promises";
import { BLACK_WINS, expect, save, test } from "./support/game";

test("an export is the versioned save, and imports again", async ({ game }) => {
  await game.play("h8 i9");
  const { name, text } = await game.download(() => game.tool("Export").click());
  expect(name).toMatch(/^gobang-[\d-]+\.json$/);
  expect(JSON.parse(text)).toMatchObject({
    format: "gobang",
    version: 1,
    nodes: [{ play: "h8" }, { play: "i9" }],
  });
  await game.tool("Restart").click();
  await game.import(text);
  await game.expectStones("h8", "i9");
});

test("after an import, undo steps back through it and Previous game restores the old one", async ({
  game,
}) => {
  await game.play("a1");
  await game.import(save("h8 i9"));
  await game.expectStones("h8", "i9");
  await game.tool("Undo").click();
  await game.expectStones("h8");
  await game.menu("Records", "Previous game");
  await game.expectStones("a1");
});

test("a file dropped on the page opens", async ({ game, page }) => {
  const dataTransfer = await page.evaluateHandle((text) => {
    const data = new DataTransfer();
    data.items.add(new File([text], "game.json"));
    return data;
  }, save(BLACK_WINS));
  await game.board.dispatchEvent("drop", { dataTransfer });
  await expect(game.dialog).toContainText("Black wins");
});

test("a file that went through Notepad reads the same", async ({ game }) => {
  await game.import(Buffer.from(`\ufeff${save("H8 I9").replaceAll("\n", "\r\n")}`, "utf16le"));
  await game.expectStones("h8", "i9");
});

test("a bad file is refused with its cause, and the game is untouched", async ({ game }) => {
  await game.play("a1");
  for (const [content, cause] of [
    ["", "empty"],
    [save("h8 i9").slice(0, -9), "cut off"],
    ['{"name": "left-pad"}', "not a"],
    [save("h8 i9 h8"), "move 3 (H8) is on an occupied point"],
    [save("h8 p1"), "move 2 (P1) is off the board"],
    [save(`${BLACK_WINS} a1`), "move 10 (A1) comes after the game is over"],
    [save("h8", { version: 2 }), "newer version"],
  ]) {
    await game.import(content);
    await expect(game.alert).toContainText(cause);
    await game.expectStones("a1");
  }
});

test("a file past the limit is refused unread", async ({ game, page }, info) => {
  const path = info.outputPath("huge.sgf");
  await writeFile(path, "(;");
  await truncate(path, 2 ** 27 + 1);
  await page.locator("input[type=file]").setInputFiles(path);
  await expect(game.alert).toContainText("the limit is 128 MB");
});

test("a save with an illegal move can be opened up to that move", async ({ game }) => {
  await game.import(save("h8 i9 h8 a1"));
  await game.press("Open up to there");
  await game.expectStones("h8", "i9");
  await expect(game.alert).toContainText(/move 3/i);
});

test("what was said of one file goes when the next is chosen", async ({ game, page }) => {
  await game.import("");
  await expect(game.alert).toContainText("empty");
  await page.route("**/gobang-files-worker*", () => {});
  await game.import("h8 i9");
  await expect(game.alert).toHaveCount(0);
});
