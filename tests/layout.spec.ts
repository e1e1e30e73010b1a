import { BLACK_WINS, expect, PHONE, test } from "./support/game";

const overlap = (a, b) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

for (const [width, height, share] of [
  [320, 568, 1],
  [360, 740, 1],
  [568, 320, 1],
  [740, 360, 1],
  [768, 1024, 0.95],
  [800, 800, 0.75],
  [1024, 768, 0.9],
  [1440, 900, 0.9],
  [2560, 1440, 0.95],
]) {
  test(`at ${width}×${height} all is in view and the result hides no point`, async ({
    game,
    page,
  }) => {
    await page.setViewportSize({ width, height });
    await game.play(BLACK_WINS);
    const board = await game.board.boundingBox();
    expect(board.width).toBeGreaterThanOrEqual(share * Math.min(width, height));
    expect(overlap(board, await game.dialog.boundingBox())).toBe(false);
    for (const part of [
      game.board,
      game.dialog,
      page.getByRole("toolbar"),
      game.button("Close").locator("svg"),
      page.getByRole("menubar"),
    ]) {
      await expect(part).toBeInViewport({ ratio: 0.999 });
    }
    expect(await game.dialog.evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
  });
}

test("light and dark follow the system, and so does motion", async ({ game, page }) => {
  await game.play("h8");
  await expect(page.locator("body")).toHaveCSS("background-color", "rgb(236, 230, 218)");
  await expect(page.locator(".stone image")).toHaveCSS("animation-name", "settle");
  await page.emulateMedia({ colorScheme: "dark", reducedMotion: "reduce" });
  await expect(page.locator("body")).toHaveCSS("background-color", "rgb(22, 20, 18)");
  await expect(page.locator(".stone image")).toHaveCSS("animation-name", "none");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the lines are at least 22 px apart, and there is one menu", async ({ game, page }) => {
    const [first, last] = [
      await game.point("a1").boundingBox(),
      await game.point("o1").boundingBox(),
    ];
    expect((last.x - first.x) / 14).toBeGreaterThanOrEqual(22);
    await expect(page.getByRole("menuitem")).toHaveText(["Menu"]);
  });

  test("help fits on one screen", async ({ game }) => {
    await game.menu("Help", "Rules and keys");
    expect(await game.dialog.evaluate((box) => box.scrollHeight - box.clientHeight)).toBe(0);
  });

  test("a first tap previews and a second confirms, unless that is turned off", async ({
    game,
    page,
  }) => {
    await game.point("h8").tap();
    await expect(page.getByText("Tap again to play H8")).toBeVisible();
    await game.point("i9").tap();
    await game.expectStones("");
    await game.point("i9").tap();
    await game.expectStones("i9");
    await game.menu("Game", "Settings");
    await game.dialog.getByLabel("tap twice").tap();
    await game.button("Close").tap();
    await game.point("a1").tap();
    await game.expectStones("i9", "a1");
  });
});
