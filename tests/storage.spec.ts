import { expect, test } from "./support/game";

test("the game, its undo history and the settings outlast a reload and a closed tab", async ({
  game,
}) => {
  await game.play("h8 i9 j10");
  await game.tool("Undo").click();
  await game.menu("View", "Move numbers");
  await game.reload();
  await game.expectStones("h8", "i9");
  await game.page.close();
  const again = await game.newTab();
  await again.tool("Redo").click();
  await again.expectStones("h8 j10", "i9");
  await expect(again.page.locator(".stone text").last()).toBeVisible();
});

test("an unreadable value is set aside and offered for download", async ({ game, page }) => {
  await game.play("h8");
  await page.evaluate(() => {
    const key = Object.keys(localStorage).find((key) => key.startsWith("gobang.game."));
    localStorage.setItem(key, "{precious");
  });
  await game.reload();
  await expect(game.alert).toContainText("set aside");
  await game.play("a1");
  const offered = await game.download(() => game.alert.getByText("Download").click());
  expect(offered.text).toBe("{precious");
  await game.reload();
  await game.expectStones("a1");
  const kept = await game.download(() => game.menu("Records", "Download unreadable data"));
  expect(kept.text).toBe("{precious");
});

test("with storage blocked the game goes on and says that it is not saved", async ({
  unopened: game,
  page,
}) => {
  await page.addInitScript(() => {
    for (const name of ["localStorage", "sessionStorage"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("denied", "SecurityError");
        },
      });
    }
  });
  await game.open();
  await expect(game.alert).toContainText("not being saved");
  await game.play("h8 i9");
  await game.tool("Restart").click();
  await game.tool("Undo").click();
  await game.expectStones("h8", "i9");
});

test("with storage full it says so, and saves again once there is room", async ({ game, page }) => {
  await page.evaluate(() => {
    for (let size = 2 ** 22, count = 0; size >= 1; ) {
      try {
        localStorage.setItem(`f${count++}`, "x".repeat(size));
      } catch {
        size /= 2;
      }
    }
  });
  await game.play("h8");
  await expect(game.alert).toContainText("not being saved");
  await game.alert.getByRole("button", { name: "Close" }).click();
  await expect(page.getByRole("button", { name: "Not saved" })).toBeVisible();
  await page.evaluate(() => localStorage.clear());
  await game.play("i9");
  await expect(page.getByRole("button", { name: "Not saved" })).toBeHidden();
  await game.reload();
  await game.expectStones("h8", "i9");
});

test("two tabs follow one game, and keep their own once they part", async ({ game }) => {
  await game.play("h8");
  const other = await game.newTab();
  await other.play("i9");
  await game.expectStones("h8", "i9");
  await other.tool("Restart").click();
  await other.play("a1");
  await game.play("j10");
  await Promise.all([game.reload(), other.reload()]);
  await game.expectStones("h8 j10", "i9");
  await other.expectStones("a1");
});
