import { ENGINE, expect, PHONE, save, test } from "./support/game";

const thinking = (game) => game.page.getByText("Thinking…");
const against = (moves, levels = "0 6", fields = {}) =>
  save(moves, { tags: { computer: levels }, ...fields });

/** Starts the top level on a thought of half a minute. */
async function longThought(game) {
  await game.set("time for a move", "30 s");
  await game.press("Play the computer");
  await game.dialog.getByRole("button", { name: "Master" }).click();
  await game.play("c3");
  await expect(thinking(game)).toBeVisible();
}

test("two clicks start a game, which the computer wins, scores and is listed for", async ({
  game,
}) => {
  await game.press("Play the computer");
  await game.dialog.getByRole("button", { name: "Skilled" }).click();
  await expect(game.card(2)).toContainText("White · computer");
  for (const point of "a1 o1 a15 o15 a8 o8 h1 h15 d1 l15 d15 l1".split(" ")) {
    if (await game.dialog.isVisible()) break;
    await game.play(point);
    await expect(thinking(game)).toHaveCount(0);
  }
  await expect(game.dialog).toContainText("White wins: Computer (Skilled)");
  await expect(game.dialog).toContainText("You lose · Five in a row");
  await game.expectScore(0, 1);
  await game.menu("Records", "Standings");
  await expect(game.dialog.getByRole("row").nth(1)).toHaveText("Computer (Skilled)100");
});

test("by keyboard alone, the board has the focus once the game starts", async ({ game, page }) => {
  await page.keyboard.press("c");
  await expect(game.dialog).toBeVisible();
  await page.keyboard.press("Enter");
  await expect(game.point("h8")).toBeFocused();
});

test("Move now ends a thought, and Undo goes back to the player's turn", async ({ game }) => {
  await longThought(game);
  await game.play("h8");
  await expect(game.alert).toContainText("computer's turn");
  await game.press("Move now");
  await expect(game.stones).toHaveCount(2);
  await game.tool("Undo").click();
  await game.expectStones("");
});

for (const [name, cancel] of Object.entries({
  Undo: (game) => game.tool("Undo").click(),
  Restart: (game) => game.tool("Restart").click(),
  Import: (game) => game.import(save("")),
  "a change of rule": (game) => game.newGame({ Rule: "Renju" }),
})) {
  test(`${name} stops the worker in mid-thought`, async ({ game, page }) => {
    await longThought(game);
    await expect.poll(() => page.workers().length).toBe(1);
    await cancel(game);
    await expect.poll(() => page.workers().length).toBe(0);
    await game.expectStones("");
  });
}

test("a reload in mid-thought resumes it", async ({ game }) => {
  await longThought(game);
  await game.reload();
  await game.press("Move now");
  await expect(game.stones).toHaveCount(2);
});

test("a second tab follows, and does not move for the computer as well", async ({ game }) => {
  await game.import(against("h8 i9", "0 3"));
  await game.expectStones("h8", "i9");
  const other = await game.newTab();
  await game.play("a1");
  await expect(other.stones).toHaveCount(4);
  await other.menu("Records", "History");
  await expect(other.page.locator(".games li")).toHaveCount(1);
});

test("the player's five ends the game, with no reply", async ({ game, page }) => {
  await game.import(against("h8 h9 i8 i9 j8 j9 k8 k9"));
  await expect(game.stones).toHaveCount(8);
  await game.play("l8");
  await expect(game.dialog).toContainText("Black wins");
  await expect(thinking(game)).toHaveCount(0);
  expect(page.workers()).toEqual([]);
});

test("its winning move leaves an open menu open", async ({ game, page, context }) => {
  const held = new Promise((resolve) => context.route("**/gobang-engine-worker*.wasm*", resolve));
  await game.import(against("a1 h9 a3 i9 a5 j9 a7 k9 a9"));
  await expect(thinking(game)).toBeVisible();
  await game.menu("Coach");
  await (await held).continue();
  await expect(game.dialog).toContainText("White wins");
  await expect(page.getByRole("menu").locator("button").first()).toBeFocused();
});

test("in Renju it moves on when its only block is forbidden", async ({ game }) => {
  await game.import(against("h8 g6 f6 g5 f7 g4 h7 g3 g2 a1", "6 0", { rule: "renju" }));
  await expect(game.stones).toHaveCount(11);
  await game.play("g7");
  await expect(game.dialog).toContainText("White wins");
});

test("two computers open with Swap2, and can be paused", async ({ game }) => {
  await game.newGame({
    Opening: "Swap2",
    Opponent: "Steady",
    "Plays for you": "Casual",
  });
  await expect(game.stones.nth(6)).toBeAttached({ timeout: 15_000 });
  await game.press("Pause");
  await expect(thinking(game)).toHaveCount(0);
  const count = await game.stones.count();
  await game.reload();
  await expect(game.button("Move now")).toBeHidden();
  await game.press("Resume");
  await expect(game.stones.nth(count)).toBeAttached();
});

test("a result between two computers leaves no greyed button", async ({ game }) => {
  await game.set("time for a move", "30 s");
  await game.import(against("h8 a1 i8 a3 j8 a5 k8 a7", "6 6"));
  await expect(game.dialog).toContainText("Black wins");
  await game.page.keyboard.press("Escape");
  await expect(game.page.locator(".panel").getByRole("button", { name: "Review" })).toBeVisible();
  await expect(game.button("Move now")).toBeHidden();
});

test("on a clock the top level takes less than its set time", async ({ game }) => {
  await longThought(game);
  await game.newGame({ Clock: "1 min each" });
  await game.play("c3");
  await expect(game.stones).toHaveCount(2, { timeout: 20_000 });
});

test("it declines a draw in a young game, and takes one when it is lost", async ({ game }) => {
  await game.import(against("h8 i9"));
  await expect(game.stones).toHaveCount(2);
  await game.menu("Game", "Offer a draw");
  await expect(game.alert).toContainText("declines");
  await game.import(against("h8 a1 i8 a3 j8 a5 c12 a7 m3 a9"));
  await expect(game.stones).toHaveCount(10);
  await game.menu("Game", "Offer a draw");
  await expect(game.dialog).toContainText("Draw");
});

test("if the worker fails, the page says so and two people can play on", async ({
  game,
  context,
}) => {
  await context.route(ENGINE, (route) => route.abort());
  await game.import(against("h8"));
  await expect(game.alert).toContainText("could not load");
  await game.play("i9 j8");
  await game.expectStones("h8 j8", "i9");
  await context.unrouteAll();
  await game.press("Move now");
  await expect(game.stones).toHaveCount(4);
});

async function offerWhite(game) {
  await game.menu("Game", "Play the computer");
  await game.dialog
    .getByRole("combobox", { name: "Game" })
    .selectOption("This one; it takes White");
}

for (const isReloaded of [false, true]) {
  test(`an import that the computer takes over keeps its moves${isReloaded ? " after a reload" : ""}`, async ({
    game,
  }) => {
    await game.import("e5 o1 o15");
    await game.expectStones("e5 o15", "o1");
    await offerWhite(game);
    await game.dialog.getByRole("button", { name: "Beginner" }).click();
    await expect(game.stones).toHaveCount(4);
    if (isReloaded) await game.reload();
    await game.tool("Undo").click();
    await game.expectStones("e5", "o1");
    await game.play("a15");
    const { nodes } = JSON.parse(await game.exportText());
    expect(nodes.map((it) => it.play)).toEqual(expect.arrayContaining(["o15", "a15"]));
  });
}

test.describe("on a phone", () => {
  test.use(PHONE);
  test("the computer can take over the game on the board", async ({ game }) => {
    await game.play("h8");
    await offerWhite(game);
    await game.dialog.getByRole("button", { name: "Beginner" }).tap();
    await expect(game.stones).toHaveCount(2);
  });
});
