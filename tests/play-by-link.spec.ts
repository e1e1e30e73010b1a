import { BLACK_WINS, expect, Game, test } from "./support/game";

async function send(game) {
  await game.menu("Game", "Send move");
  const { hash } = new URL(
    await game.page.getByRole("textbox", { name: "Send this" }).inputValue(),
  );
  await game.page.keyboard.press("Escape");
  return hash;
}

const elsewhere = async (browser) => new Game(await browser.newPage()).open();

test("a whole game between two browsers, each link in a new tab", async ({ game, browser }) => {
  await game.name("Lin");
  const desks = [game, await new Game(await (await browser.newContext()).newPage()).open()];
  const moves = BLACK_WINS.split(" ");
  let tab = game;
  for (const [index, move] of moves.entries()) {
    await tab.play(move);
    if (move === moves.at(-1)) await expect(tab.button("Send move")).toBeVisible();
    const link = await send(tab);
    if (tab !== game) await tab.page.close();
    // A chat program leaves the sentence's end on the link.
    tab = await desks[(index + 1) % 2].newTab(`${link}).`);
    await expect(tab.page.locator("[data-stone]")).toHaveCount(index + 1);
    if (index === 0) {
      await expect(tab.card(2)).toContainText("White · you");
      await tab.card(2).getByRole("textbox").fill("Ana");
    }
  }
  await expect(tab.dialog).toContainText("Black wins: Lin");
  await expect(game.dialog).toContainText("Black wins: Lin");
  await expect(game.card(2).getByRole("textbox")).toHaveValue("Ana");
  await tab.menu("Records", "History");
  await expect(tab.page.locator(".games li")).toHaveCount(1);
});

test("an older link and a changed move are told, and change nothing", async ({ game, browser }) => {
  const other = await elsewhere(browser);
  await game.play("h8");
  await other.open(await send(game));
  await other.expectStones("h8");
  await other.play("i9");
  const older = await send(other);
  await game.open(older);
  await game.expectStones("h8", "i9");
  await game.play("j8");
  await game.open(older);
  await expect(game.alert).toContainText("older");

  await other.tool("Undo").click();
  await other.play("a1");
  await game.open(await send(other));
  await expect(game.alert).toContainText("changes the game from move 2");
  await game.expectStones("h8 j8", "i9");
  await game.press("Accept the change");
  await game.expectStones("h8", "a1");
});

test("a move made for the receiver is told, and a resignation may cross a move", async ({
  game,
  browser,
}) => {
  const other = await elsewhere(browser);
  await other.name("Bob");
  await game.play("h8");
  await other.open(await send(game));
  await other.expectStones("h8");
  await other.play("i9 a1");
  await other.press("Play both sides here");
  await other.play("a1 j9");
  await game.open(await send(other));
  await expect(game.alert).toContainText("acts for your side, at move 3");
  await game.menu("Game", "Resign");
  await game.button("Player 1 (Black) resigns").click();
  await other.open(await send(game));
  await expect(other.dialog).toContainText("Black resigned");
  await other.tool("Restart").click();
  await expect(other.card(1).getByRole("textbox")).toHaveValue("Bob");
});

test("the sender waits, unless they choose to play both sides", async ({ game }) => {
  await game.newGame([], { Clock: "5 min each" });
  await game.play("h8");
  await send(game);
  await expect(game.page.getByRole("timer")).toHaveCount(0);
  await game.play("i9");
  await game.expectStones("h8");
  await game.press("Play both sides here");
  await expect(game.page.getByRole("timer")).toHaveCount(2);
  await game.play("i9");
  await game.expectStones("h8", "i9");
});

test("a draw can be offered and accepted by link", async ({ game, browser }) => {
  await game.play("h8");
  await game.menu("Game", "Offer a draw");
  const other = await elsewhere(browser);
  await other.open(await send(game));
  await other.press("Accept");
  await game.open(await send(other));
  await expect(game.dialog).toContainText("Draw");
});

test("the link can be shared, copied or scanned", async ({ game, page, context }) => {
  await context.grantPermissions(["clipboard-read"]);
  await page.evaluate(() => (navigator.share = async ({ url }) => (window.shared = url)));
  await game.play("h8");
  await game.menu("Game", "Send move");
  await expect(game.dialog.getByRole("img").locator("path")).toBeVisible();
  await game.button("Copy").click();
  await game.button("Share").click();
  const link = await game.dialog.getByRole("textbox").inputValue();
  expect(
    await page.evaluate(async () => [window.shared, await navigator.clipboard.readText()]),
  ).toEqual([link, link]);
});

test.describe("in WeChat", () => {
  test.use({ userAgent: "Mozilla/5.0 (iPhone) MicroMessenger/8.0" });

  test("Export gives the save as text, which opens again", async ({ game, page }) => {
    await game.play("h8");
    await game.tool("Export").click();
    const text = await game.dialog.getByRole("textbox").inputValue();
    await page.keyboard.press("Escape");
    await game.tool("Restart").click();
    await game.menu("Records", "Paste a record");
    await game.dialog.getByRole("textbox").fill(text);
    await game.button("Open").click();
    await game.expectStones("h8");
  });
});
