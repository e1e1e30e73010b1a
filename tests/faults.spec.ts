// Each use of IndexedDB in an evening's play fails in turn, or never answers and a reload comes.
// `src/storage/tests/faults.rs` does the same to each write to local storage.
import { backup } from "./support/backup";
import { BLACK_WINS, expect, test } from "./support/game";
import { library } from "./support/library";
import { disturb, warnsOnLeaving } from "./support/storage";

/** At least as many as the evening makes. */
const OPENINGS = 16;

const isSeeded = (game) => game.players?.[0].name === "Lin";

/** Each deed, and what a backup has to show for it. */
const EVENING = [
  [
    async (game) => {
      await game.play(BLACK_WINS);
      await game.tool("Restart").click();
    },
    (games) => games.some((it) => it.nodes.length === 9 && !it.players),
  ],
  [
    async (game) => {
      await game.import(library(3000));
      await expect(game.stones).toHaveCount(3);
    },
    (games) => games.some((it) => it.nodes.length > 3000),
  ],
  [
    (game) => game.page.getByRole("textbox", { name: "Comment" }).fill("remember"),
    (games) => games.some((it) => it.nodes.some((node) => node.comment === "remember")),
  ],
  [
    (game) => game.play("h8"),
    (games) => games.some((it) => it.nodes.length > 3000 && it.head > 3000),
  ],
  [
    async (game) => {
      await game.tool("Restart").click();
      await game.play("o1");
    },
    (games) => games.some((it) => it.nodes[0].play === "o1"),
  ],
  [
    async (game) => {
      await game.page.keyboard.press("h");
      const keys = await game.page.evaluate(() => Object.keys(localStorage).join(" "));
      const [, id] = keys.match(/game\.(\d{1,5})\b/);
      await game.page.locator(`[data-game="${id}"]`).getByLabel("Delete").click();
      await game.press("Bring it back");
      await expect(game.page.getByRole("button", { name: "Bring it back" })).toHaveCount(0);
    },
    (games) => games.filter(isSeeded).length === 12,
  ],
];

/** Plays until the page hangs, and gives the checks for all that it showed as saved. */
async function play(game, fault) {
  const { page } = game;
  const games = Object.entries(JSON.parse(backup(12)).games);
  await page.evaluate((games) => {
    for (const [id, it] of games) localStorage[`gobang.game.${id}`] = JSON.stringify(it);
  }, games);
  await page.evaluate(disturb, fault);
  const hung = page
    .waitForFunction(({ first, hang }) => hang && window.openings >= first, fault)
    .then(() => true, String);
  const checks = [];
  for (const [deed, check] of EVENING) {
    const done = deed(game).then(() => false);
    done.catch(() => {});
    if ((await Promise.race([done, hung])) === true) break;
    await page.evaluate(() => new Promise((resolve) => setTimeout(resolve, 150)));
    if (!(await warnsOnLeaving(page))) checks.push(check);
  }
  return checks;
}

async function expectKept(game, checks) {
  await game.page.close();
  const again = await game.newTab();
  const games = Object.values(JSON.parse(await again.backUp()).games);
  for (const check of checks) expect(check(games), String(check)).toBe(true);
  expect(games.filter(isSeeded).length).toBeGreaterThanOrEqual(11);
}

test("the evening loses nothing, and every opening of IndexedDB in it is tried", async ({
  game,
  page,
}) => {
  const checks = await play(game, { first: Infinity });
  expect(await page.evaluate(() => window.openings)).toBeLessThanOrEqual(OPENINGS);
  expect(checks.length).toBeGreaterThan(3);
  await expectKept(game, checks);
});

for (let first = 1; first <= OPENINGS; first++) {
  test(`nothing is lost if opening ${first} fails, and its second try`, async ({ game }) => {
    await expectKept(game, await play(game, { first, last: first + 1 }));
  });

  test(`nothing is lost to a reload at opening ${first}`, async ({ game }) => {
    await expectKept(game, await play(game, { first, hang: true }));
  });
}
