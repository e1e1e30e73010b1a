import { backup } from "./support/backup";
import { BLACK_WINS, expect, Game, test } from "./support/game";
import { scrollThrough } from "./support/history";
import { footprint, watchMemory } from "./support/memory";

const rows = (game) => game.page.locator(".games li");

test("finished and abandoned games can be resumed, exported, deleted and brought back", async ({
  game,
}) => {
  await game.name("Lin", "Ana");
  await game.play("a1");
  await game.tool("Restart").click();
  await game.play(BLACK_WINS);
  await game.menu("Records", "History");
  await expect(rows(game)).toContainText(["Lin won · 9 moves", "Unfinished · 1 move"]);
  const exported = await game.download(() => rows(game).last().getByLabel("Export").click());
  expect(JSON.parse(exported.text).nodes).toEqual([{ play: "a1" }]);
  for (const left of [1, 0]) {
    await rows(game).first().getByLabel("Delete").click();
    await expect(rows(game)).toHaveCount(left);
  }
  for (const back of [1, 2]) {
    await game.press("Bring it back");
    await expect(rows(game)).toHaveCount(back);
  }
  await rows(game).getByText("Unfinished").click();
  await game.expectStones("a1");
  await game.play("b2");
  await game.reload();
  await game.expectStones("a1", "b2");
});

test("the game being played is brought back to the board, with its clock as it stood", async ({
  unopened: game,
  page,
}) => {
  await page.clock.install({ time: 0 });
  await game.open();
  await game.newGame({ Clock: "1 min each" });
  await page.clock.pauseAt("2027-01-01");
  await game.play("h8");
  await page.clock.runFor(20_000);
  await game.menu("Records", "History");
  await rows(game).getByLabel("Delete").click();
  await game.expectStones("");
  await page.clock.runFor(20_000);
  await game.press("Bring it back");
  await game.expectStones("h8");
  await game.closeSheet();
  await expect(game.clocks).toHaveText(["1:00", "0:40"]);
  await expect(game.button("Back to the game")).toHaveCount(0);
});

test("old games move out of local storage, and stay within reach", async ({ game, page }) => {
  await game.play("o15");
  const first = await game.newTab();
  for (let count = 0; count < 15; count++) {
    await page.keyboard.press("r");
    await game.play("h8");
  }
  const local = () => Object.keys(localStorage).filter((key) => key.includes(".game.")).length;
  await expect.poll(() => page.evaluate(local)).toBe(12);
  await game.menu("Records", "History");
  await expect(rows(game)).toHaveCount(16);
  await first.reload();
  await first.expectStones("o15");
});

test("a backup merges into another browser, and a second time adds nothing", async ({
  game,
  browser,
}) => {
  await game.import(backup(3));
  await expect(game.alert).toContainText("Games added: 3");
  await game.page.keyboard.press("Escape");
  await game.play("a1");
  await game.menu("Records", "History");
  const { bytes } = await game.download(() => game.button("Back up").click());

  const other = await Game.inNewBrowser(browser);
  await other.play("b2");
  await other.import(bytes);
  await expect(rows(other)).toHaveCount(5);
  await other.page.keyboard.press("Escape");
  await other.import(bytes);
  await expect(other.alert).toContainText("Games added: 0");
  await other.button("Standings").click();
  await expect(other.dialog.getByRole("cell")).toHaveText(
    "Lin,3,0,0,Ana,0,3,0,Lin – Ana,3,0,0".split(","),
  );
});

test.describe("a long history", () => {
  const idAt = (place) => `${1000 * (399 - place)}`;
  const rowAt = (page, place) => page.locator(`[data-game="${idAt(place)}"]`);

  test.beforeEach(async ({ game }) => {
    await game.import(backup(400));
    await expect(rows(game)).toHaveCount(30, { timeout: 30_000 });
  });

  test("is listed as it is scrolled, a few rows at a time", async ({ game, page }) => {
    const ids = (await scrollThrough(game, 400)).map(([id]) => id);
    expect(ids).toEqual(Array.from({ length: 400 }, (_, place) => idAt(place)));
    expect(await rows(game).count()).toBeLessThanOrEqual(60);
    await page.keyboard.press("Home");
    await expect(rowAt(page, 0)).toBeInViewport();
    await page.keyboard.press("End");
    await expect(rowAt(page, 399)).toBeInViewport();
  });

  test("is walked by Tab, there and back", async ({ game, page }) => {
    await rowAt(page, 0).locator(".game").focus();
    const walk = async (key, place) => {
      for (let buttons = 0; buttons < 4; buttons++) await page.keyboard.press(key);
      await expect(rowAt(page, place).locator(".game")).toBeFocused();
    };
    for (let place = 1; place <= 70; place++) await walk("Tab", place);
    for (let place = 69; place >= 0; place--) await walk("Shift+Tab", place);
    expect(await rows(game).count()).toBeLessThanOrEqual(60);
  });

  test("keeps its place through a deletion, Tab and a narrower window", async ({ game, page }) => {
    await scrollThrough(game, 300);
    await page.locator(".games").evaluate((list) => list.scrollTo(0, 200 * 80));
    const place = await rowAt(page, 200).boundingBox();
    await rowAt(page, 202).getByLabel("Delete").click();
    await expect(game.alert).toContainText("deleted");
    expect(await rowAt(page, 200).boundingBox()).toEqual(place);
    await page.keyboard.press("Tab");
    await expect(rowAt(page, 200).locator(".game")).toBeFocused();
    await page.setViewportSize({ width: 360, height: 740 });
    await expect.poll(async () => (await rowAt(page, 200).boundingBox()).y).toBe(place.y);
  });
});

test("2,000 games are restored, and one press of End reaches the oldest", async ({
  game,
  page,
}) => {
  await game.import(backup(2000));
  await expect(rows(game)).toHaveCount(30, { timeout: 30_000 });
  await page.keyboard.press("End");
  await expect(page.locator('[data-game="0"]')).toBeInViewport({ timeout: 30_000 });
  expect(await rows(game).count()).toBeLessThanOrEqual(60);
  await page.keyboard.press("Home");
  await expect(page.locator('[data-game="1999000"]')).toBeInViewport();
  expect(await scrollThrough(game, 2000)).toHaveLength(2000);
});

test("the browser is asked to keep our storage, and a backup is suggested", async ({
  unopened: game,
  page,
}) => {
  await page.addInitScript(() => {
    navigator.storage.persist = async () => (window.asked = true);
    localStorage.setItem("gobang.settings", '{"version":1,"value":{"games_since_backup":29}}');
  });
  await game.open();
  await game.play(BLACK_WINS);
  await expect.poll(() => page.evaluate(() => window.asked)).toBe(true);
  await game.button("Next game").click();
  expect((await game.download(() => game.press("Back up"))).text).toContain('"l8"');
});

test("when the archive is full the player is told, the console has the cause, and no game is dropped", async ({
  game,
  page,
}) => {
  const warnings = [];
  page.on("console", (it) => it.type() === "warning" && warnings.push(it));
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  for (let count = 0; count < 14; count++) {
    await game.play("h8");
    await page.keyboard.press("r");
  }
  await expect(game.alert).toContainText("short of storage");
  await game.menu("Records", "History");
  await expect(rows(game)).toHaveCount(14);
  const ours = warnings.filter((it) => it.text().startsWith("Gobang: "));
  const causes = await Promise.all(ours.map((it) => it.args()[1]?.evaluate((it) => `${it}`)));
  expect(causes).toContainEqual(expect.stringContaining("QuotaExceededError"));
});

test("reading the stored games leaves no connection to the database behind", async ({
  unopened,
  page,
}) => {
  await page.addInitScript(watchMemory);
  const game = await unopened.open();
  await game.play("h8");
  const listenersAfter = async (visits) => {
    for (let visit = 0; visit < visits; visit++) await game.expectHistory(/1 move/);
    return (await footprint(game)).listeners;
  };
  const before = await listenersAfter(2);
  expect(await listenersAfter(8)).toBeLessThan(before + 8);
});
