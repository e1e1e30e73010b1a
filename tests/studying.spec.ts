import { expect, lineTo, save, test } from "./support/game";

const TEN = "h8 i9 j8 g7 i7 k9 g9 f10 j6 k5";
const SEVEN = "h8 i9 j8 g7 i7 k9 g9";
/** The same ten moves. It names no rule, and has a variation at the last. */
const SGF = `(;GM[4]SZ[15];B[hh];W[ig]C[The usual reply];B[jh];W[gi];B[ii];W[kg];B[gg];W[ff];B[jj]
  (;W[kk])(;W[oo]C[Too slow]))`;

async function undo(game, times) {
  for (let count = 0; count < times; count++) await game.tool("Undo").click();
}

for (const [name, open] of Object.entries({
  "an imported SGF": (game) => game.import(SGF),
  "an imported save": (game) => game.import(save(TEN)),
  "an import, after a reload": async (game) => {
    await game.import(SGF);
    await expect(game.stones).toHaveCount(10);
    await game.reload();
  },
  "a game from the history": async (game) => {
    await game.play(TEN);
    await game.tool("Restart").click();
    await game.reopen("10 moves");
  },
})) {
  test(`in ${name}, a move after Undo is a variation`, async ({ game }) => {
    await open(game);
    await expect(game.stones).toHaveCount(10);
    const before = await game.export();
    await undo(game, 3);
    await expect(game.stones).toHaveCount(7);
    await game.play("a1");
    await game.reload();
    const after = await game.export();
    expect(after.nodes).toHaveLength(before.nodes.length + 1);
    expect([lineTo(after, after.head), lineTo(after, after.cursor)]).toEqual([TEN, `${SEVEN} a1`]);
    await game.expectHistory(/Unfinished · 10 moves/);
  });
}

test("one's own moves after an import's last are still taken back", async ({ game }) => {
  await game.import(save(TEN));
  await expect(game.stones).toHaveCount(10);
  await game.play("a1");
  await undo(game, 1);
  await game.play("b2");
  const record = await game.export();
  expect([record.nodes.length, lineTo(record, record.head)]).toEqual([11, `${TEN} b2`]);
});

for (const [when, wait] of Object.entries({
  "at once": () => {},
  "after a reload": (game) => game.reload(),
  "when it is reopened": async (game) => {
    await game.tool("Restart").click();
    await game.reload();
    await game.reopen("10 moves");
  },
})) {
  test(`a change of an import's rule ${when} keeps comments and variations`, async ({
    game,
    page,
  }) => {
    await game.import(SGF);
    await page.getByRole("option", { name: /^7 / }).click();
    await game.play("a1");
    await page.getByRole("textbox", { name: "Comment" }).fill("My own idea");
    await wait(game);
    await game.menu("Records", "Imported file");
    await game.sheet.getByLabel("Rule").selectOption("Renju");
    await game.button("Open").click();
    await expect.poll(async () => (await game.export()).rule).toBe("renju");

    await game.reload();
    const record = await game.export();
    const comments = record.nodes.flatMap(({ play, comment }) => (comment ? [play, comment] : []));
    for (const pair of ["i9,The usual reply", "o1,Too slow", "a1,My own idea"])
      expect(comments.join()).toContain(pair);
    expect([record.nodes.length, lineTo(record, record.head)]).toEqual([12, TEN]);
    await game.expectHistory(/Unfinished · 10 moves/);
  });
}

test("a change of an import's size after a reload keeps its comments", async ({ game }) => {
  await game.import(SGF);
  await expect(game.stones).toHaveCount(10);
  await game.reload();
  await game.menu("Records", "Imported file");
  await game.sheet.getByLabel("Board size").selectOption("19");
  await game.button("Open").click();
  await expect(game.board.getByRole("gridcell")).toHaveCount(361);
  const { nodes } = await game.export();
  expect(nodes.flatMap((node) => node.comment ?? [])).toEqual(["The usual reply", "Too slow"]);
  await game.expectHistory(/Unfinished · 10 moves/);
});
