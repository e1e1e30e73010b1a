import { expect, test } from "./support/game";
import { openAfterRelease1 } from "./support/release-1";

const known = (game, card) => game.card(card).locator(".known").getByRole("button");

async function merge(game, name, into) {
  await game.menu("Records", "Players");
  const choose = (name, label) =>
    game.sheet.getByRole("combobox", { name, exact: true }).selectOption({ label });
  await choose("Merge", name);
  await choose("Into", into);
  await game.button("Merge players").click();
  if (await game.sheet.isVisible()) await game.closeSheet();
}

test("before any result a first name is simply given, by Enter or by leaving the field", async ({
  game,
}) => {
  await game.play("h8");
  await game.rename(1, "Ann");
  await game.nameField(2).fill("Ann");
  await game.play("i9");
  await expect(game.naming).toBeHidden();
  await game.reload();
  await game.expectNames("Ann", "Ann");
  await game.expectStones("h8", "i9");
});

test("after a result, a first name may be the winner's or a newcomer's", async ({ game }) => {
  await game.winGames(1);
  await game.rename(1, "Ann", "Same person");
  await game.expectScore(1, 0);
  await game.rename(2, "Bob", "Another player");
  await game.expectScore(0, 0);
  await game.expectStandings("Ann 1 0 0", "Player 2 0 1 0");
});

test.describe("when Ann has just beaten Bob", () => {
  test.beforeEach(async ({ game }) => {
    await game.name("Ann", "Bob");
    await game.newGame({ Match: "First to 2" });
    await game.win(1);
  });

  async function expectNoChange(game) {
    await expect(game.naming).toBeHidden();
    await game.expectNames("Ann", "Bob");
    await expect(game.stones).toHaveCount(9);
    await game.expectScore(1, 0);
    await game.expectHistory("Ann – Bob: Ann won · 9 moves");
  }

  test("a keystroke in a name is a draft, which Escape drops", async ({ game, page }) => {
    await game.nameField(1).click();
    await page.keyboard.press("End");
    await page.keyboard.type("a");
    await game.expectNames("Anna", "Bob");
    await expect(game.stones).toHaveCount(9);
    await expect(game.dialog.getByRole("heading")).toHaveText("Black wins: Ann");
    await page.keyboard.press("Escape");
    await expectNoChange(game);
  });

  test("leaving the field asks who is meant, and Cancel changes nothing", async ({
    game,
    page,
  }) => {
    await game.nameField(1).fill("Cho");
    await page.getByRole("heading", { name: "Black wins" }).click();
    await expect(game.naming.locator(".chip")).toHaveText(["Same person", "Another player"]);
    await game.naming.getByRole("button", { name: "Cancel" }).click();
    await expectNoChange(game);
  });

  test("the page asks about one card at a time", async ({ game }) => {
    await game.rename(1, "Cho");
    await expect(game.naming).toBeVisible();
    await game.rename(2, "Dee");
    await expect(game.naming).toHaveCount(1);
    await game.reload();
    await expectNoChange(game);
  });

  test("a corrected name is one person everywhere, with the same board and score", async ({
    game,
  }) => {
    await game.button("Next game").click();
    await game.win(2);
    await game.rename(1, "Anna", "Same person");
    await expect(game.stones).toHaveCount(9);
    await game.expectScore(1, 1);
    await game.reload();
    await game.expectNames("Anna", "Bob");
    await game.expectHistory("Anna – Bob: Bob won · 9 moves", "Anna – Bob: Anna won · 9 moves");
    await game.expectStandings("Anna 1 1 0", "Bob 1 1 0");
    await game.reopen("Anna won");
    await game.expectNames("Anna", "Bob");
  });

  test("another player gets a new board, and the finished game keeps its names", async ({
    game,
  }) => {
    await game.seat("Cho");
    await game.expectStones("");
    await game.expectNames("Cho", "Bob");
    await game.expectScore(0, 0);
    await game.expectHistory("Ann – Bob: Ann won · 9 moves");
    await game.expectStandings("Ann 1 0 0", "Bob 0 1 0");
  });

  test("two newcomers start from 0–0, and one win does not take the match", async ({ game }) => {
    await game.button("Next game").click();
    await game.seat("Cho", "Dee");
    await game.expectScore(0, 0);
    await game.win(1);
    await game.expectScore(1, 0);
    await expect(game.dialog).not.toContainText("wins the match");
    await expect(game.terms).toHaveText("Freestyle · First to 2");
    await game.expectStandings("Ann 1 0 0", "Cho 1 0 0", "Bob 0 1 0", "Dee 0 1 0");
  });

  test("another player takes over an unfinished board, from 0–0", async ({ game }) => {
    await game.button("Next game").click();
    await game.play("h8 i9");
    await game.seat("Cho");
    await game.expectStones("i9", "h8");
    await game.expectScore(0, 0);
    await game.expectHistory("Cho – Bob: Unfinished · 2 moves", "Ann – Bob: Ann won · 9 moves");
  });
});

test.describe("when Ann and then Anna have beaten Bob", () => {
  test.beforeEach(async ({ game }) => {
    await game.name("Ann", "Bob");
    await game.winGames(1);
    await game.seat("Anna");
    await game.winGames(1);
    await game.expectStandings("Ann 1 0 0", "Anna 1 0 0", "Bob 0 2 0");
  });

  test("a known player who is not seated is offered, and is the same person", async ({ game }) => {
    await expect(known(game, 2)).toHaveCount(0);
    await game.nameField(2).click();
    await expect(known(game, 2)).toHaveText(["Ann"]);
    await expect(known(game, 1)).toHaveCount(0);
    await known(game, 2).click();
    await game.expectNames("Anna", "Ann");
    await game.expectScore(0, 0);
    await expect(game.naming).toBeHidden();
    await game.winGames(2);
    await game.expectStandings("Ann 2 0 0", "Anna 1 1 0", "Bob 0 2 0");
  });

  test("whoever made room for the computer is offered, and does not meet themselves", async ({
    game,
  }) => {
    await game.newGame({ Opponent: "Casual" });
    await game.nameField(1).click();
    await expect(known(game, 1)).toHaveText(["Bob", "Ann"]);
    await known(game, 1).first().click();
    await game.newGame({ Opponent: { index: 0 } });
    await game.expectNames("Bob", "");
  });

  test("correcting a name to a known one merges the two", async ({ game }) => {
    await game.rename(1, "Ann", "Same person");
    await game.expectScore(1, 0);
    await game.expectStandings("Ann 2 0 0", "Bob 0 2 0");
  });

  test("the two can be merged under Players", async ({ game }) => {
    await merge(game, "Anna", "Ann");
    await game.expectNames("Ann", "Bob");
    await game.reload();
    await game.expectStandings("Ann 2 0 0", "Bob 0 2 0");
    await game.expectHistory(/Ann won/, /Ann won/);
  });
});

test("the players of release 1's games can be corrected and merged", async ({ unopened: game }) => {
  await openAfterRelease1(game, "evening");
  await merge(game, "Ana", "Ann");
  await game.rename(2, "Robert", "Same person");
  await game.expectScore(2, 1);
  await game.expectStandings(
    "Ann 3 3 0",
    "Lin 2 2 0",
    "Zoë 1 0 1",
    "Computer (Skilled) 1 0 0",
    "Player 1 1 1 0",
    "Player 2 1 1 0",
    "Robert 1 2 0",
    "小明 0 1 1",
  );
});
