import { rm, writeFile } from "node:fs/promises";
import { backup } from "./support/backup";
import { expect, Game, test } from "./support/game";
import { scrollThrough } from "./support/history";
import { failDatabase, mendDatabase } from "./support/storage";

test("a backup that lacks the archive says so", async ({ game, page }) => {
  await game.restore(backup(20));
  await game.play("h8");
  await failDatabase(page);
  await game.menu("Records", "History");
  await expect(game.sheet).toContainText("Older games could not be read");
  await game.download(() => game.press("Back up"));
  await expect(game.alert).toContainText("lacks the older games");
});

test("a backup beyond the limit for other files is restored", async ({ game, page }, info) => {
  const path = info.outputPath("backup.json");
  await writeFile(path, backup(2) + " ".repeat(130 << 20));
  await page.locator("input[type=file]").setInputFiles(path);
  await expect(game.alert).toContainText("Games added: 2", { timeout: 60_000 });
  await rm(path);
});

test("a backup brings its settings and its game in progress", async ({ game, browser }) => {
  await game.name("Lin", "Ana");
  await game.winGames(1);
  await game.play("h8 i9");
  await game.menu("View", "Move numbers");
  await game.set("Celadon");
  const other = await Game.inNewBrowser(browser);
  await other.play("a1");
  await other.tool("Restart").click();
  await other.set("High contrast");
  await other.import(await game.backUp());
  await expect(other.alert).toContainText("Settings that you have changed here are kept");
  await other.closeSheet();
  await other.reload();
  await other.expectStones("i9", "h8");
  await other.expectNames("Lin", "Ana");
  await other.expectScore(1, 0);
  await expect(other.elsewhere).toHaveCount(0);
  await expect(other.page.locator(".stone text").last()).toBeVisible();
  await expect(other.page.locator(".table")).toHaveAttribute("data-look", "contrast");
});

test("a backup leaves a game that is being played on the board", async ({ game, browser }) => {
  await game.play("h8 i9");
  const other = await Game.inNewBrowser(browser);
  await other.play("a1");
  await other.restore(await game.backUp());
  await other.expectStones("a1");
});

test("History reads only its newest games, and Standings all", async ({ game, page }) => {
  await game.restore(backup(300));
  await page.evaluate(() => {
    window.getAll = IDBObjectStore.prototype.getAll;
    IDBObjectStore.prototype.getAll = undefined;
  });
  await game.menu("Records", "History");
  const ids = (await scrollThrough(game, 150)).map(([id]) => Number(id)).slice(0, 150);
  expect(ids).toEqual(Array.from({ length: 150 }, (_, place) => 1000 * (299 - place)));
  await page.locator(`[data-game="${ids[140]}"]`).getByLabel("Delete").click();
  await expect(game.alert).toContainText("deleted");
  await page.evaluate(() => {
    IDBObjectStore.prototype.getAll = window.getAll;
  });
  await game.button("Standings").click();
  await expect.poll(() => game.table(0)).toEqual(["Lin 299 0 0", "Ana 0 299 0"]);
});

test("an archived game that cannot be deleted says so, and stays", async ({ game, page }) => {
  await game.restore(backup(1));
  await game.menu("Records", "History");
  await game.row("Lin won").waitFor();
  await failDatabase(page);
  await game.row("Lin won").getByLabel("Delete").click();
  await expect(game.alert).toContainText("connection lost");
  await mendDatabase(page);
  await game.closeSheet();
  await game.expectHistory(/Lin won/);
});

test.describe("where downloads are blocked", () => {
  test.use({ userAgent: "Mozilla/5.0 (Linux; Android 12) Chrome/111.0 MicroMessenger/8.0" });
  test.beforeEach(({ game }) => game.play("h8 i9"));

  test("a backup is text, which another browser takes", async ({ game, browser }) => {
    await game.menu("Records", "History");
    await game.press("Back up");
    const other = await Game.inNewBrowser(browser);
    await other.menu("Records", "Paste a record");
    await other.sheet.getByRole("textbox").fill(await game.sheet.getByRole("textbox").inputValue());
    await other.button("Open").click();
    await other.expectStones("h8", "i9");
  });

  for (const [format, start] of [
    ["SGF", /^\(;FF/],
    ["psq", /^Piskvorky/],
  ]) {
    test(`${format} is text`, async ({ game }) => {
      await game.listFiles();
      await game.sheet.getByText(format).click();
      await expect(game.sheet.getByRole("textbox")).toHaveValue(start);
    });
  }

  test("a picture is shown, to press and hold", async ({ game }) => {
    await game.listFiles();
    await game.sheet.getByText("PNG").click();
    const picture = game.sheet.getByRole("img", { name: "Board" });
    await expect.poll(() => picture.evaluate((it) => it.naturalWidth)).toBeGreaterThan(300);
  });
});
