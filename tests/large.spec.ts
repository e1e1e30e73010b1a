import { expect, test } from "./support/game";
import { library } from "./support/library";
import { disturb, mendDatabase, warnsOnLeaving } from "./support/storage";

const LIBRARY = library(20_000);
const FIRST_LINE = ["a15 c15", "b15"];

test.describe("with a large record on the board", () => {
  test.beforeEach(async ({ game }) => {
    await game.import(LIBRARY);
    await game.expectStones(...FIRST_LINE);
  });

  test("one failure of IndexedDB goes unnoticed", async ({ game, page }) => {
    await page.addInitScript(disturb, { last: 2 });
    await game.reload();
    await game.expectStones(...FIRST_LINE);
  });

  test("a lasting failure is told, and does no damage", async ({ game, page }) => {
    await page.addInitScript(disturb, {});
    await page.reload();
    await expect(game.alert).toContainText("connection lost");
    await mendDatabase(page);
    await game.press("Try again");
    await game.expectStones(...FIRST_LINE);
  });

  test("a body whose stub the first release set aside is recovered", async ({ game, page }) => {
    await game.press("Step back");
    await game.tool("Restart").click();
    await page.evaluate(() => {
      const [key, stub] = Object.entries(localStorage).find(([, it]) => it.startsWith("large"));
      localStorage.setItem("gobang.unreadable.1", stub.replace(" []", ""));
      localStorage.removeItem(key);
    });
    await game.reload();
    await page.keyboard.press("Shift");
    await expect(game.alert).toContainText("recovered");
    await game.alert.getByRole("button", { name: /^Open/ }).click();
    await game.expectStones("a15", "b15");
    expect((await game.export()).nodes.length).toBeGreaterThan(20_000);
    expect(await page.evaluate(() => localStorage["gobang.unreadable.1"])).toBeUndefined();
  });

  test("a comment is stored at once, without IndexedDB", async ({ game, page }) => {
    await page.evaluate(disturb, { hang: true });
    await page.getByRole("textbox", { name: "Comment" }).pressSequentially("好 move");
    expect(await warnsOnLeaving(page)).toBe(false);
    await game.reload();
    await expect(page.getByRole("textbox", { name: "Comment" })).toHaveValue("好 move");
  });

  test("leaving is warned of until a move is stored", async ({ game, page }) => {
    await page.evaluate(disturb, { hang: true });
    await game.play("h8");
    await game.expectStones("a15 c15", "b15 h8");
    expect(await warnsOnLeaving(page)).toBe(true);
    await game.reload();
    await game.expectStones(...FIRST_LINE);
  });

  test("a second tab follows its moves", async ({ game }) => {
    const other = await game.newTab();
    await game.play("h8 i9");
    await other.expectStones("a15 c15 i9", "b15 h8");
    await other.play("j10");
    await game.expectStones("a15 c15 i9", "b15 h8 j10");
    await game.expectHistory(/Unfinished · 6 moves/);
  });
});

test("a large import shows no stone before it is stored", async ({ game, page }) => {
  await game.play("h8");
  await page.evaluate(disturb, { hang: true });
  await game.import(LIBRARY);
  await expect.poll(() => warnsOnLeaving(page)).toBe(true);
  await game.expectStones("");
  await game.reload();
  await game.expectStones("h8");
  await expect(game.alert).toHaveCount(0);
});

test.describe("while a file is being read", () => {
  const hold = (page) => new Promise((resolve) => page.route("**/*files-worker*.wasm*", resolve));

  test("that shows, and can be cancelled", async ({ game, page }) => {
    const held = hold(page);
    await game.import("h8 i9");
    await held;
    await expect(page.getByRole("progressbar", { name: "Reading the file" })).toBeVisible();
    await game.press("Cancel");
    await expect(game.alert).toContainText("Cancelled");
    await expect(page.getByRole("progressbar")).toHaveCount(0);
    await game.expectStones("");
  });

  test("a game that is begun meanwhile keeps the board", async ({ game, page }) => {
    const held = hold(page);
    await game.import("h8 i9");
    await game.play("a1");
    await (await held).continue();
    await expect(game.alert).toContainText("you have gone on");
    await game.expectStones("a1");
    await page.unrouteAll();
    await game.press("Open");
    await game.expectStones("h8", "i9");
  });
});
