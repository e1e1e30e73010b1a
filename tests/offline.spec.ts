import { execFileSync } from "node:child_process";
import { appendFileSync, cpSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import sirv from "sirv";
import { test as base, expect, Game } from "./support/game";

/** A copy of the site, on a server of its own that can be changed or stopped. */
const test = base.extend({
  serviceWorkers: "allow",
  host: async ({ headless: _ }, use, info) => {
    const folder = info.outputPath("site");
    cpSync("dist", folder, { recursive: true });
    const server = createServer(sirv(folder, { dev: true })).listen(0, "127.0.0.1");
    await new Promise((resolve) => server.on("listening", resolve));
    const stop = () => server.close().closeAllConnections();
    await use({ folder, stop, address: `http://127.0.0.1:${server.address().port}/` });
    stop();
  },
  baseURL: ({ host }, use) => use(host.address),
});

const cached = (page) =>
  page.waitForFunction(() => navigator.serviceWorker.controller, null, { timeout: 60_000 });
const puzzles = (page) => page.evaluate(async () => (await fetch("puzzles/00.txt")).text());
const look = (page) =>
  page.evaluate(async () => (await navigator.serviceWorker.ready).update().then(() => {}));

test("after one visit the computer, puzzles, files, music and Chinese work with no network", async ({
  game,
  page,
  host,
}) => {
  await cached(page);
  host.stop();
  await game.open("?lang=en");
  await game.newGame({ Opponent: "Steady" });
  await game.play("h8");
  await expect(page.locator("[data-stone]")).toHaveCount(2);
  await expect
    .poll(() => page.locator("#music").evaluate((it) => it.currentTime))
    .toBeGreaterThan(0);
  await game.import("(;B[aa])");
  await game.expectStones("a15");
  await game.menu("Coach", "Learn");
  await game.press("Daily puzzle");
  await expect(page.locator(".exercise")).toContainText("Daily puzzle");
  await game.play("a1");
  await expect(page.locator(".exercise")).toContainText(/Not quite|still wins/, {
    timeout: 20_000,
  });
  await game.import("(;B[aa])");
  await game.expectStones("a15");

  const part = await page.evaluate(async () => {
    const response = await fetch("sound/music.mp3", { headers: { Range: "bytes=100-103" } });
    return [response.status, ...new Uint8Array(await response.arrayBuffer())];
  });
  expect(part).toEqual([206, ...readFileSync("dist/sound/music.mp3").subarray(100, 104)]);

  await game.open("?lang=zh");
  await expect(game.status).toHaveText("轮到白方");
});

test("another language is kept once it has been used, and not before", async ({
  unopened: game,
  page,
  host,
}) => {
  const kept = () =>
    page.evaluate(async () => {
      const keys = await (await caches.open((await caches.keys())[0])).keys();
      return keys.flatMap(({ url }) => url.match(/\/([\w-]+)-lazy\.txt/)?.[1] ?? []).sort();
    });
  await game.open("?lang=ru");
  const status = await game.status.textContent();
  await cached(page);
  await expect.poll(kept).toEqual(["en", "ru", "zh"]);
  host.stop();
  await game.reload();
  await expect(game.status).toHaveText(status);
});

test("nothing is cached until the board is playable", async ({ page }) => {
  await page.route("**/*_bg.wasm", () => {});
  await page.clock.install();
  await page.goto("./", { waitUntil: "domcontentloaded" });
  await page.clock.runFor(60_000);
  expect(await page.evaluate(() => navigator.serviceWorker.getRegistrations())).toEqual([]);
});

test("a new version waits to be asked for, and keeps the game in progress", async ({
  game,
  page,
  host,
}) => {
  await cached(page);
  await game.play("h8 i9");
  const old = await puzzles(page);
  appendFileSync(`${host.folder}/puzzles/00.txt`, "freestyle 15 black 1 a1 a2 a3 a4;\n");
  execFileSync("tools/finish-site.sh", [host.folder]);
  await look(page);
  await expect(page.getByRole("button", { name: "Update" })).toBeVisible({ timeout: 30_000 });
  await game.play("j8");
  await game.reload();
  expect(await puzzles(page)).toBe(old);

  const other = await new Game(await page.context().newPage()).open();
  await game.press("Update");
  await expect(game.alert).toContainText("other tabs");
  await other.page.close();
  await Promise.all([page.waitForEvent("load"), game.press("Update")]);
  await game.expectStones("h8 j8", "i9");
  expect(await puzzles(page)).toContain("a1 a2 a3 a4;");
  await expect.poll(() => page.evaluate(() => caches.keys())).toHaveLength(1);
});

test("a half-uploaded version is refused", async ({ game, page, host }) => {
  await cached(page);
  appendFileSync(`${host.folder}/service-worker.js`, "// another version");
  appendFileSync(`${host.folder}/puzzles/00.txt`, "not the listed file");
  const fate = await page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    return new Promise((resolve) => (installing.onstatechange = () => resolve(installing.state)));
  });
  expect(fate).toBe("redundant");
  await game.reload();
  expect(await puzzles(page)).not.toContain("listed");
});

test("the browser reads the manifest, and finds its icons", async ({ game, page }) => {
  const { errors, data } = await (await page.context().newCDPSession(game.page)).send(
    "Page.getAppManifest",
  );
  expect(errors).toEqual([]);
  for (const { src, sizes } of JSON.parse(data).icons) {
    const png = await (await page.request.get(src)).body();
    expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`).toBe(sizes);
  }
});
