import { expect, test } from "./support/game";

const moves = (game) => game.page.getByRole("listbox").getByRole("option");

test.beforeEach(async ({ game }) => {
  await game.play("h8 i9 j10");
  await game.press("Move list");
});

test("stepping, jumping and autoplay leave the game as it is", async ({ game }) => {
  await expect(moves(game)).toHaveText(["1 H8", "2 I9", "3 J10"]);
  await moves(game).first().click();
  await game.expectStones("h8");
  await game.page.keyboard.press("ArrowRight");
  await game.expectStones("h8", "i9");
  await game.press("To the start");
  expect(await game.export()).toMatchObject({ head: 3, cursor: 0 });
  await game.press("Autoplay");
  await game.expectStones("h8 j10", "i9");
  expect((await game.export()).nodes).toHaveLength(3);
});

test("a move from an earlier position is a variation, to promote or delete", async ({ game }) => {
  await moves(game).first().click();
  await game.play("a1");
  expect(await game.export()).toMatchObject({ head: 3, cursor: 4 });
  await game.press("Make main line");
  expect((await game.export()).nodes.map((node) => node.play)).toEqual(["h8", "a1", "i9", "j10"]);
  await game.press("I9");
  await game.press("Delete variation");
  expect((await game.export()).nodes).toHaveLength(2);
  await game.press("Bring it back");
  expect((await game.export()).nodes).toHaveLength(4);
});

test("a comment stays text, with its move, and typing it runs no shortcut", async ({
  game,
  page,
}) => {
  const [comment, words] = [page.getByRole("textbox", { name: "Comment" }), "<b>r</b> 妙手"];
  await comment.pressSequentially(words);
  await game.press("Step back");
  await expect(comment).toHaveValue("");
  await game.reload();
  await game.press("Step forward");
  await expect(comment).toHaveValue(words);
});

test("the editor sets up a position to play on from, and Undo returns to the game", async ({
  game,
  page,
}) => {
  await game.menu("Records", "Edit position");
  await game.play("a1 h8");
  await page.getByLabel("Erase").check();
  await game.play("i9");
  await page.getByRole("group", { name: "To move" }).getByLabel("Black").check();
  await game.press("Play on");
  await game.play("b2");
  await game.reload();
  await game.expectStones("a1 j10 b2");
  await game.tool("Undo").click();
  await game.tool("Undo").click();
  await game.expectStones("h8 j10", "i9");
});
