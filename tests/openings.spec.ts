import { PHONE } from "./support/game";
import { expect, test } from "./support/live";

const prompt = (game) => game.page.locator(".opening");
const answer = (game, name) => prompt(game).getByRole("button", { name, exact: true }).click();

test("Soosyrv-8 leads two players through its swaps and offers, and Undo leads back", async ({
  game,
  page,
}) => {
  await game.name("Ann", "Bob");
  await game.newGame({ Opening: "Soosyrv-8" });
  await expect(game.terms).toHaveText("Renju · Soosyrv-8");
  await expect(prompt(game)).toContainText("Ann: lay out an opening");
  await game.play("h8 h10");
  await expect(game.alert).toContainText("within the central 3×3");
  await expect(page.locator(".area")).toHaveAttribute("d", "M550 550h300v300h-300z");
  await game.play("h9 h10");
  await expect(page.locator(".opening-name")).toHaveText("寒星 Kansei, D1");
  await answer(game, "Take White");
  await game.play("h7");
  await expect(prompt(game)).toContainText("Bob: how many");
  await answer(game, "2");
  await expect(prompt(game)).toContainText(
    "Ann: choose your colour. Black moves next. Fifth moves to offer: 2.",
  );
  await answer(game, "Take White");
  await expect(prompt(game)).toContainText("Bob: offer 2 fifth moves");
  await game.play("g9 i9");
  await expect(game.alert).toContainText("I9 is the same as G9 by symmetry");
  await game.play("g8");
  await game.reload();
  await expect(page.locator(".offer")).toHaveCount(2);
  await expect(prompt(game)).toContainText("Ann: pick");
  await expect(page.locator(".state")).toContainText("Ann is choosing");
  await game.play("i9");
  await expect(game.alert).toContainText("Pick one of the fifth moves");
  await game.play("g8");
  await game.expectStones("h8 h10 g8", "h9 h7");
  await expect(page.locator(".offer")).toHaveCount(0);
  expect((await game.export()).opening).toEqual({
    name: "soosyrv-8",
    choices: "white 2 white g9 g8",
  });
  await game.menu("View", "Move list");
  await expect(page.locator(".decisions")).toHaveText(
    "Swap after move 4. Fifth moves offered: G9 G8.",
  );
  await page.locator("#move-4").click();
  await expect(page.locator(".offer")).toHaveCount(2);
  await page.locator("#move-5").click();
  for (const words of [
    "Ann: pick",
    "Bob: offer 1 more",
    "Bob: offer 2",
    "Ann: choose",
    "Bob: how many",
  ]) {
    await game.tool("Undo").click();
    await expect(prompt(game)).toContainText(words);
  }
});

test("Taraguchi-10 is played across two desks, with ten fifth moves", async ({ pair }) => {
  const [ann, bob] = await pair({ Opening: "Taraguchi-10" });
  await ann.move("h8");
  await expect(ann.state).toContainText("Bob is choosing");
  await answer(bob, "Take White");
  await bob.move("h9");
  await answer(ann, "Take Black");
  await ann.move("i9");
  await answer(bob, "Take White");
  await bob.move("g7");
  await answer(ann, "Offer 10 fifth moves");
  await ann.move("c3 c4 c5 c6 c7 c8 c9 c10 c11 c12");
  await expect(bob.page.locator(".offer")).toHaveCount(10);
  await answer(bob, "C5");
  await bob.move("g8");
  await ann.expectStones("h8 i9 c5", "h9 g7 g8");
});

for (const rule of [
  "Soosyrv-8",
  "Taraguchi-10",
  "Yamaguchi",
  "RIF",
  "Swap, two fifths",
  "Swap, N fifths",
]) {
  test(`two computers get through ${rule}`, async ({ game }) => {
    await game.newGame({
      Opening: rule,
      Opponent: "Beginner",
      "Plays for you": "Master",
    });
    await expect.poll(() => game.stones.count(), { timeout: 60_000 }).toBeGreaterThan(5);
  });
}

test("a game starts from one of the 26 openings", async ({ game, page }) => {
  await game.newGame({ Opening: "Taraguchi-10" });
  await game.menu("Game", "Start from an opening");
  await expect(game.sheet.locator(".openings button")).toHaveCount(26);
  await game.button("花月 Kagetsu, D4").click();
  await game.expectStones("h8 i9", "h9");
  await expect(page.locator(".opening-name")).toHaveText("花月 Kagetsu, D4");
  await expect(prompt(game)).toContainText("choose your colour. White moves next");
});

test("an opening is named however it is turned, and a casual game soon drops the name", async ({
  game,
  page,
}) => {
  await game.play("h8 g7 i7");
  await expect(page.locator(".opening-name")).toHaveText("浦月 Hogetsu, I7");
  await game.play("a1 a2 a3 a4");
  await expect(page.locator(".opening-name")).toBeHidden();
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("an offer takes a second tap, as a move does", async ({ game, page }) => {
    await game.newGame({ Opening: "RIF" });
    await game.play("h8 h9 i9");
    await answer(game, "Take White");
    await game.play("g7");
    await game.point("g9").tap();
    await expect(page.locator(".state")).toContainText("G9");
    await expect(page.locator(".offer")).toHaveCount(0);
    await game.point("g9").tap();
    await expect(page.locator(".offer")).toHaveCount(1);
  });
});

test("the computer's swap is still told after its next move", async ({ game }) => {
  await game.newGame({ Opening: "RIF", Opponent: "Steady" });
  await game.play("h8 h9 j10");
  await expect(game.alert).toContainText("The computer takes");
  await expect(game.page.locator(".state")).not.toContainText("Thinking");
  await expect(game.alert).toContainText("The computer takes");
});
