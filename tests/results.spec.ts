import { BLACK_WINS, ENGINE, expect, test } from "./support/game";
import { disturb } from "./support/storage";

const ANN_WON = "Ann – Bob: Ann won · 9 moves";
const BOB_WON = "Ann – Bob: Bob won · 9 moves";

const offer = (game, name) => game.alert.getByRole("button", { name, exact: true });

test.beforeEach(({ game }) => game.name("Ann", "Bob"));

test.describe("at one game each", () => {
  test.beforeEach(({ game }) => game.winGames(1, 2));

  async function expectBothWins(game) {
    await game.expectStandings("Ann 1 1 0", "Bob 1 1 0");
    await game.expectHistory(BOB_WON, ANN_WON);
    await game.tool("Restart").click();
    await game.expectScore(1, 1);
  }

  /** Expects Ann's win to be gone, and these rows to stand in its place. */
  async function expectBobsWinAlone(game, ...rows) {
    await game.expectStandings("Bob 1 0 0", "Ann 0 1 0");
    await game.expectHistory(BOB_WON, ...rows);
    await game.tool("Restart").click();
    await game.expectScore(0, 1);
  }

  async function promoteAnotherLastMove(game) {
    await game.reopen("Ann won");
    await game.press("Move list");
    await game.press("Step back");
    await game.play("a1");
    await game.press("Make main line");
    await expect(offer(game, "Change the result")).toBeVisible();
  }

  test("Undo in a game from the history only steps back", async ({ game }) => {
    await game.reopen("Ann won");
    await game.tool("Undo").click();
    await expect(game.stones).toHaveCount(8);
    await expect(game.alert).toContainText("The result stands");
    await game.reload();
    await game.tool("Undo").click();
    expect(await game.export()).toMatchObject({ head: 9, cursor: 7 });
    await expectBothWins(game);
  });

  test("its result can be taken back on purpose", async ({ game }) => {
    await game.reopen("Ann won");
    await game.tool("Undo").click();
    await offer(game, "Take back the result").click();
    await expect(game.stones).toHaveCount(8);
    await expectBobsWinAlone(game, "Ann – Bob: Unfinished · 8 moves");
  });

  test("Undo from the next empty board only steps back through the last game", async ({ game }) => {
    for (const left of [9, 8]) {
      await game.tool("Undo").click();
      await expect(game.stones).toHaveCount(left);
    }
    await expect(game.alert).toContainText("The result stands");
    await expect(offer(game, "Take back the result")).toBeVisible();
    await expectBothWins(game);
  });

  test("Undo held down stops at the empty board", async ({ game, page }) => {
    await game.play("a1 b2 c3");
    await game.holdUndo(8);
    await game.expectStones("");
    await game.expectScore(1, 1);
    await page.keyboard.press("Control+z");
    await expect(game.stones).toHaveCount(9);
    await game.expectStandings("Ann 1 1 0", "Bob 1 1 0");
  });

  test("a new main line leaves a past result alone", async ({ game }) => {
    await promoteAnotherLastMove(game);
    await expectBothWins(game);
  });

  test("a new main line changes a past result when that is asked for", async ({ game }) => {
    await promoteAnotherLastMove(game);
    await offer(game, "Change the result").click();
    await expectBobsWinAlone(game, "Ann – Bob: Unfinished · 9 moves");
  });

  test("a deleted game takes its point with it", async ({ game }) => {
    await game.menu("Records", "History");
    await game.row("Ann won").waitFor();
    // The reload comes before IndexedDB has answered.
    await game.page.evaluate(disturb, { hang: true });
    await game.row("Ann won").getByLabel("Delete").click();
    await game.expectScore(0, 1);
    await game.reload();
    await expectBobsWinAlone(game);
  });

  test("a deleted game can be brought back after the notice has gone", async ({ game }) => {
    await game.menu("Records", "History");
    await game.row("Ann won").getByLabel("Delete").click();
    await expect(game.row("Ann won")).toHaveCount(0);
    await game.closeSheet();
    await game.menu("Records", "History");
    await game.press("Undo delete");
    await game.expectScore(1, 1);
  });

  test("a game that is brought back brings its point back", async ({ game }) => {
    await game.menu("Records", "History");
    await game.row("Ann won").getByLabel("Delete").click();
    await game.expectScore(0, 1);
    await game.press("Bring it back");
    await game.expectScore(1, 1);
    await game.closeSheet();
    await expectBothWins(game);
  });
});

test("Undo straight after a win takes it back everywhere", async ({ game }) => {
  await game.win(1);
  await game.tool("Undo").click();
  await game.expectScore(0, 0);
  await game.expectHistory("Ann – Bob: Unfinished · 8 moves");
  await game.expectStandings();
});

async function expectNoPoint(game) {
  await expect(game.page.locator(".score", { hasText: /[1-9]/ })).toHaveCount(0);
  await game.expectStandings();
  await game.tool("Restart").click();
  await game.expectScore(0, 0);
}

test("playing on from an edited position with a five scores nothing", async ({ game }) => {
  await game.menu("Records", "Edit position");
  await game.play("a1 a2 a3 a4 a5");
  await game.press("Play on");
  await expect(game.status).toHaveText("Black wins");
  await expectNoPoint(game);
});

const PRACTICE = {
  "from an edited position": async (game) => {
    await game.menu("Records", "Edit position");
    await game.play("a1 a2 a3 a4");
    await game.press("Play on");
    await game.play("a5");
  },
  "by moving for a computer that had failed": async (game) => {
    await game.page.context().route(ENGINE, (route) => route.abort());
    await game.newGame({ Opponent: "Master" });
    await game.play("h8");
    await expect(game.alert).toContainText("could not load");
    await game.play("h9 i8 i9 j8 j9 k8 k9 l8");
  },
  "against a computer that took over a lost game": async (game) => {
    await game.play("h8 h9 i8 i9 j8 j9 k8 a1");
    await game.menu("Game", "Play the computer");
    await game.sheet
      .getByRole("combobox", { name: "Game" })
      .selectOption("This one; it takes White");
    await game.sheet.getByRole("button", { name: "Master" }).click();
    await game.play("l8");
  },
  "against the computer in a variation that was made the main line": async (game) => {
    await game.newGame({ Opponent: "Master" });
    await game.play("a1");
    await expect(game.stones).toHaveCount(2, { timeout: 20_000 });
    await game.press("Move list");
    await game.press("To the start");
    await game.play(BLACK_WINS);
    await game.press("Make main line");
  },
};

for (const [name, win] of Object.entries(PRACTICE)) {
  test(`a win ${name} counts nowhere`, async ({ game }) => {
    await win(game);
    await expect(game.status).toHaveText("Black wins");
    await game.reload();
    await game.expectHistory(/Ann won.*not counted/);
    await expectNoPoint(game);
  });
}

test.describe("a puzzle is not solved", () => {
  async function expectUnsolved(game) {
    await expect(game.page.locator(".exercise")).not.toContainText("Solved");
    await game.reload();
    await game.menu("Coach", "Learn");
    await expect(game.sheet).toContainText("Solved: 0");
  }

  // In this one White has a three from I7 to K7.
  const PUZZLE = 45;

  test("while its judge has failed", async ({ game, context }) => {
    await context.route(ENGINE, (route) => route.abort());
    await game.openPuzzle(PUZZLE);
    await game.play("h7");
    await expect(game.alert).toContainText("could not load");
    await expect(game.point("h7")).not.toHaveAttribute("data-stone");
    await expectUnsolved(game);
  });

  test("by playing both sides in a variation", async ({ game }) => {
    await game.openPuzzle(PUZZLE);
    await game.play("h7");
    await expect(game.point("g7")).toHaveAttribute("data-stone", "black", { timeout: 20_000 });
    await game.menu("View", "Move list");
    await game.press("To the start");
    await game.play("g7 a1 h7");
    await game.press("Make main line");
    await expect(game.status).toHaveText("White wins");
    await expectUnsolved(game);
  });
});
