import { ENGINE, expect, Game, MISSED, test } from "./support/game";

const reviewed = (game) =>
  expect(game.page.locator(".summary")).toContainText(/lost the game at move/, { timeout: 30_000 });

test("a hint and the threats are off until asked for, and the game records them", async ({
  game,
  page,
}) => {
  await game.play("h8 h9 i8 i10 j8");
  await expect(page.locator(".sketch")).toHaveCount(0);
  expect((await game.export()).tags.aided).toBeUndefined();
  await game.menu("Coach", "Hint");
  await expect(page.getByText(/[GK]8 blocks an open three/)).toBeVisible();
  await expect(page.locator(".better")).toHaveCount(1);
  await game.menu("Coach", "Show threats");
  await expect(page.locator("circle.three")).toHaveCount(2);
  await game.play("g8 k8");
  await expect(page.locator("circle.four")).toHaveCount(1);
  await expect(page.locator(".better")).toHaveCount(0);
  await game.play("a1 l8");
  await expect(game.dialog).toContainText("with hints");
});

test("a review marks the moves, proves its point, and lets the loser try again", async ({
  game,
  page,
}) => {
  await game.play(MISSED);
  await game.button("Review").click();
  await reviewed(game);
  await expect(page.getByRole("listbox").getByRole("img", { name: "losing move" })).toHaveCount(1);
  await expect(page.locator(".verdict")).toContainText("Black played");
  await game.press("7 · missed win");
  await expect(page.locator(".proved")).toContainText("E2 would have won by force in 2");
  await expect(page.locator(".phantom text")).toHaveText(["1", "2", "3"]);

  await game.press("Try again from here");
  await game.play("e2");
  await expect(game.stones).toHaveCount(8);
  await game.tool("Undo").click();
  await expect(game.stones).toHaveCount(6);
  const { nodes, head } = await game.export();
  expect([nodes.length, nodes[head - 1].play]).toEqual([20, "j6"]);

  const graph = await page.getByRole("slider").boundingBox();
  await page.mouse.click(graph.x + graph.width / 2, graph.y + 10);
  await expect(game.stones).toHaveCount(9);
  await page.keyboard.press("End");
  await expect(game.stones).toHaveCount(18);

  await game.menu("Coach", "Puzzles");
  await expect(game.dialog).toContainText("Wins that you missed");
});

test("a second try goes on after a reload", async ({ game }) => {
  await game.play(MISSED);
  await game.button("Review").click();
  await game.press("7 · missed win");
  await game.press("Try again from here");
  await game.reload();
  await game.play("o15");
  await expect(game.stones).toHaveCount(8);
});

test("a review opens from the history, and can be stopped", async ({ game, page, context }) => {
  await game.play(MISSED);
  await game.button("Next game").click();
  await context.route(ENGINE, () => {});
  await game.menu("Records", "History");
  await game.button("Review").click();
  await expect(page.getByText("Reviewing… 0%")).toBeVisible();
  await game.press("Stop");
  await expect(page.getByText("The review was stopped")).toBeVisible();
  await expect(game.stones).toHaveCount(18);
});

test("analysis shows three moves, deepens, and follows the board", async ({ game, page }) => {
  await game.play("h8 i9");
  await game.menu("Coach", "Analysis");
  await expect(page.locator(".line .estimate")).toHaveCount(3);
  await expect(page.locator(".summary")).toHaveText(/Depth \d\d/, { timeout: 20_000 });
  await game.play("h9 a1 h10 a3");
  await expect(page.locator(".line").first()).toContainText("wins by force in 2");
});

test("a puzzle is defended, a slip is told, and progress goes into the backup", async ({
  game,
  page,
  browser,
}) => {
  await game.name("Lin", "Ana");
  await game.openPuzzle("Puzzle 45");
  const count = await game.stones.count();
  await game.play(
    await page.locator("[data-point^=a]:not([data-stone])").first().getAttribute("data-point"),
  );
  await expect(game.alert).toContainText("no forced win", { timeout: 15_000 });
  await game.reload();
  await expect(page.getByText("The win has slipped")).toBeVisible();
  await game.tool("Undo").click();
  for (const round of [0, 1, 2]) {
    await expect(game.stones).toHaveCount(count + 2 * round);
    await game.followHint();
  }
  await expect(game.dialog).toContainText("Puzzle solved");
  await game.button("Next puzzle").click();
  await expect(page.getByText("Win in 3")).toBeVisible();
  await game.tool("Restart").click();
  await expect(game.card(2).getByRole("textbox")).toHaveValue("Ana");

  await game.menu("Records", "History");
  await expect(game.dialog).toContainText("No games yet");
  const { bytes } = await game.download(() => game.button("Back up").click());
  const other = await Game.inNewBrowser(browser);
  await other.import(bytes);
  await expect(other.alert).toContainText("Backup restored");
  await other.page.keyboard.press("Escape");
  await other.menu("Coach", "Puzzles");
  await expect(other.button("Puzzle 45, solved")).toBeVisible();
});

test("the step buttons stay put and in view while analysis follows the steps", async ({
  game,
  page,
}) => {
  await game.play("h8 i9 j6 i7 i8 j8");
  await page.keyboard.press("l");
  await page.keyboard.press("a");
  for (const viewport of [
    { width: 1440, height: 900 },
    { width: 360, height: 740 },
  ]) {
    await page.setViewportSize(viewport);
    await expect(page.locator(".line .estimate").first()).toBeVisible();
    const back = page.locator(".steps button").nth(1);
    await expect(back).toBeInViewport({ ratio: 1 });
    const place = await back.boundingBox();
    await back.click();
    expect(await back.boundingBox()).toEqual(place);
  }
});

test("each round of analysis is short at first, so that a stopped worker soon ends", async ({
  game,
  page,
}) => {
  await page.evaluate(() => {
    const post = Worker.prototype.postMessage;
    window.asked = [];
    Worker.prototype.postMessage = function (message) {
      window.asked.push(JSON.parse(message[1]).milliseconds);
      post.call(this, message);
    };
  });
  await game.play("h8 i9");
  await page.keyboard.press("a");
  await expect.poll(() => page.evaluate(() => window.asked.slice(0, 3))).toEqual([250, 500, 1000]);
});
