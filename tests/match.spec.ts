import { BLACK_WINS, expect, PHONE, test } from "./support/game";

test("a whole match: the score follows the people, and outlasts a reload", async ({ game }) => {
  await game.name("Lin", "Ana");
  await game.newGame({ Rule: "Renju", Match: "First to 2" });
  await game.play(BLACK_WINS);
  await expect(game.dialog).toContainText("Black wins: Lin");
  await game.tool("Undo").click();
  await game.expectScore(0, 0);
  await game.play("g8");
  await game.expectScore(1, 0);

  await game.button("Next game").click();
  await expect(game.card(2)).toContainText("Black");
  await expect(game.card(2)).toHaveAttribute("aria-current", "true");
  await game.play("h8");
  await game.menu("Game", "Offer a draw");
  await expect(game.page.getByText("Lin offers a draw")).toBeVisible();
  await game.press("Accept");
  await expect(game.dialog).toContainText("Draw");

  await game.button("Next game").click();
  await game.reload();
  await expect(game.card(1)).toContainText("Black");
  await game.play("h8");
  await game.menu("Game", "Resign");
  await game.button("Ana (White) resigns").click();
  await expect(game.dialog).toContainText(/Lin.*That wins the match, 2–0/);
  await game.button("Next game").click();
  await game.expectScore(0, 0);
  await expect(game.card(1).getByRole("textbox")).toHaveValue("Lin");
});

test("an earlier game leaves the score alone, and counts if it is finished now", async ({
  game,
  page,
}) => {
  await game.name("Lin", "Ana");
  await game.play("a1");
  await game.tool("Restart").click();
  for (const _ of [1, 2]) {
    await game.play(BLACK_WINS);
    await game.button("Next game").click();
  }
  await game.menu("Records", "History");
  await page.getByText("Lin won").click();
  await game.expectScore(1, 0);
  await game.tool("Restart").click();
  await game.expectScore(1, 1);
  await game.menu("Records", "History");
  await page.getByText("Unfinished").click();
  await game.expectStones("a1");
  await game.play(BLACK_WINS);
  await game.expectScore(1, 2);
});

test("Swap2 asks the players by name, and their cards follow the choice", async ({
  game,
  page,
}) => {
  await game.name("Lin", "Ana");
  await game.newGame({ Opening: "Swap2" });
  await game.play("h8 i9 j8");
  await expect(page.getByText("Ana: choose")).toBeVisible();
  await game.press("Take Black");
  await expect(game.card(1)).toContainText("White");
  await expect(game.card(1)).toHaveAttribute("aria-current", "true");
});

test.describe("clocks", () => {
  test.beforeEach(async ({ unopened: game, page }) => {
    await page.clock.install({ time: 0 });
    await game.open();
    await page.clock.pauseAt("2027-01-01");
  });

  test("time runs out, the loser opens next, and undo gives a reprieve", async ({
    unopened: game,
    page,
  }) => {
    await game.newGame({ Clock: "3 min + 2 s a move" });
    await game.play("h8");
    await page.clock.runFor(10_000);
    await game.play("i9");
    await expect(game.clocks).toHaveText(["3:00", "2:52"]);
    await page.clock.fastForward(171_000);
    await expect(page.getByText("Time is short")).toBeAttached();
    await page.clock.runFor(9000);
    await expect(game.dialog).toContainText("Black ran out of time");
    await game.expectScore(0, 1);
    await game.tool("Undo").click();
    await expect(game.clocks).toHaveText(["0:30", "2:52"]);
    await game.tool("Redo").click();
    await game.button("Next game").click();
    await expect(game.status).toHaveText("Black to move");
  });

  test("time elsewhere is free, and the turn before it is not", async ({
    unopened: game,
    page,
  }) => {
    await game.newGame({ Clock: "3 min each" });
    await game.play("h8");
    await page.clock.runFor(20_000);
    await game.import("a1 b2");
    await game.expectStones("a1", "b2");
    await page.clock.fastForward(600_000);
    await game.press("Back to the game");
    await expect(game.clocks).toHaveText(["3:00", "2:40"]);
  });

  test("they stand while an earlier game is undone and varied", async ({
    unopened: game,
    page,
  }) => {
    await game.newGame({ Clock: "15 s a move" });
    await game.play("h8 h9");
    await page.keyboard.press("r");
    await game.play("a1");
    await game.reopen("2 moves");
    await game.play("i8");
    await game.holdUndo(1);
    await game.play("c3 c4");
    await page.clock.runFor(60_000);
    await game.expectStones("h8 c4", "c3");
    await expect(game.clocks).toHaveText(["0:15", "0:15"]);
  });

  test("a pause stops them, and a reload or a sleep does not", async ({ unopened: game, page }) => {
    await game.newGame({ Clock: "30 s a move" });
    await game.play("h8");
    await page.clock.runFor(5000);
    await game.press("Pause clocks");
    await page.clock.fastForward(600_000);
    await game.reload();
    await expect(game.button("Pause clocks")).toBeHidden();
    await game.press("Resume");
    await game.reload();
    await page.clock.runFor(5000);
    await expect(game.clocks).toHaveText(["0:30", "0:20"]);
    // Time jumps and no timer fires, as in a laptop that wakes.
    await page.clock.setSystemTime("2027-01-02");
    await game.play("i9");
    await expect(game.dialog).toContainText("White ran out of time");
    await game.expectStones("h8");
  });
});

test("on a table top the far card faces its player", async ({ game, page }) => {
  await page.setViewportSize({ width: 768, height: 1024 });
  await game.set("Table-top");
  await expect(game.card(2)).toHaveCSS("transform", "matrix(-1, 0, 0, -1, 0, 0)");
  const [far, board, near] = await Promise.all(
    [game.card(2), game.board, game.card(1)].map((part) => part.boundingBox()),
  );
  expect([far.y + far.height <= board.y, board.y + board.height <= near.y]).toEqual([true, true]);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  for (const name of ["<img src=x onerror=alert(1)>", "王".repeat(60), "مريم 👩‍👩‍👧‍👦 אבג"]) {
    test(`the name ${name.slice(0, 8)} stays text, and the layout holds`, async ({
      game,
      page,
    }) => {
      const before = await game.board.boundingBox();
      await game.name(name, name);
      await game.play(BLACK_WINS);
      await expect(game.dialog).toContainText(name.slice(0, 4));
      expect(await game.board.boundingBox()).toEqual(before);
      await expect(game.button("Next game")).toBeInViewport({ ratio: 1 });
      await game.menu("Records", "History");
      await expect(game.dialog.getByRole("listitem")).toContainText(name.slice(0, 4));
      await expect(game.button("Delete")).toBeInViewport({ ratio: 1 });
      await expect(page.locator("img")).toHaveCount(0);
    });
  }
});
