import { expect, playOut, SLOWLY, test } from "./support/live";

test("a reload and a second tab keep the seat", async ({ pair }) => {
  const [ann, bob, invitation] = await pair();
  await playOut([ann, bob], "h8");
  await bob.reload();
  await playOut([bob, ann], "h9");
  const [tab, reopened] = [await ann.newTab(), await bob.newTab(invitation)];
  await playOut([tab, reopened], "i8 i9");
  await playOut([ann, bob], "j8 j9 k8 k9 l8");
  for (const desk of [tab, reopened]) await expect(desk.result).toContainText("Black wins");
  await tab.button("Next game").click();
  await bob.button("Next game").click();
  await playOut([reopened, ann], "a1");
  for (const desk of [ann, tab, bob, reopened])
    await desk.expectHistory(/Unfinished · 1 move/, /Ann won/);
});

test("offline, the page says so, and a move made meanwhile arrives once", async ({ pair }) => {
  const [ann, bob] = await pair();
  await playOut([ann, bob], "h8 h9");
  ann.network.cut();
  await expect(ann.news).toContainText("Offline");
  await expect(bob.news).toContainText("is away");
  await ann.play("i8");
  await expect(ann.news).toContainText("Your move will be sent");
  await ann.expectStones("h8 i8", "h9");
  ann.network.mend();
  await bob.move("i9");
  await ann.expectStones("h8 i8", "h9 i9");
});

test("a five made offline scores only once it has arrived", async ({ pair }) => {
  const [ann, bob] = await pair();
  await playOut([ann, bob], "h8 h9 i8 i9 j8 j9 k8 k9");
  ann.network.cut();
  await ann.move("l8");
  await expect(ann.news).toContainText("Your move will be sent");
  await expect(ann.state).toContainText("Waiting for the server");
  await ann.expectScore(0, 0);
  await expect(ann.button("Next game")).toHaveCount(0);
  ann.network.mend();
  await expect(ann.result).toContainText("Black wins", SLOWLY);
  await ann.expectScore(1, 0);
});

test("a move made offline outlasts its tab", async ({ pair }) => {
  const [ann, bob] = await pair();
  ann.network.cut();
  await ann.move("h8");
  await ann.page.close();
  ann.network.mend();
  const later = await ann.newTab();
  await bob.move("h9");
  await later.expectStones("h8", "h9");
});

test("a connection that has died in silence is replaced", async ({ pair }) => {
  const [ann, bob] = await pair();
  ann.network.loseAnswers();
  await playOut([ann, bob], "h8");
  await bob.move("h9");
  await expect(ann.stones).toHaveCount(2, SLOWLY);
  await playOut([ann, bob], "i8");
});

test("a move that came too late is taken back, with the reason", async ({ pair }) => {
  const [ann, bob] = await pair();
  await playOut([ann, bob], "h8 h9");
  ann.network.cut();
  await ann.move("i8");
  await bob.resign();
  await expect(bob.result).toBeVisible();
  ann.network.mend();
  await expect(ann.alert).toContainText("Your move was not played", SLOWLY);
  await ann.expectStones("h8", "h9");
  await ann.expectHistory(/Ann won by resignation · 2 moves/);
});

test("play goes on after the server is killed", async ({ pair, server }) => {
  const [ann, bob] = await pair({ Clock: "1 min each" });
  await playOut([ann, bob], "h8 h9");
  await server.kill();
  await ann.move("i8");
  await server.start();
  await playOut([bob, ann], "i9 j8");
});

test("a player who has gone loses on time, and finds that result later", async ({ pair }) => {
  const [ann, bob] = await pair({ Clock: "15 s a move" });
  await playOut([ann, bob], "h8 h9 i8");
  await bob.page.close();
  await expect(ann.result).toContainText("Black wins", { timeout: 40_000 });
  const later = await bob.newTab();
  await expect(later.result).toContainText("Black wins");
  await later.expectStandings("Ann 1 0 0", "Bob 0 1 0");
});

test("a first mover who has gone runs out of time, and the game is void", async ({ pair }) => {
  const [ann, bob] = await pair({ Clock: "15 s a move" });
  await ann.page.close();
  await expect(bob.result).toContainText("Game void", { timeout: 40_000 });
});

test("an offer that is answered offline is not asked again", async ({ pair }) => {
  const [ann, bob] = await pair();
  await playOut([ann, bob], "h8 h9");
  await bob.press("Offer a draw");
  await expect(ann.offer).toContainText("offers a draw");
  ann.network.cut();
  await ann.answer("Accept");
  await expect(ann.button("Accept")).toHaveCount(0);
  ann.network.mend();
  await expect(bob.result).toContainText("Draw", SLOWLY);
});

test("Continue on another device moves the seat, once", async ({ pair, desk }) => {
  const [ann, bob] = await pair();
  await playOut([ann, bob], "h8");
  await bob.press("This table");
  await bob.press("Continue on another device");
  const link = await bob.link("Link to your seat");
  const phone = await desk(link);
  await phone.button("Continue here").click();
  await expect(bob.alert).toContainText("Your seat has moved");
  await playOut([phone, ann], "h9");
  await phone.expectNames("Ann", "Bob");
  await bob.expectStones("h8", "h9");
  const late = await desk(link);
  await late.button("Continue here").click();
  await expect(late.alert).toContainText("used already");
  await late.button("Watch").click();
  await late.expectStones("h8", "h9");
});

test("leaving returns to the match here, and Your live games leads back", async ({ desk }) => {
  const ann = await desk();
  const bob = await desk();
  await bob.play("c3 d4");
  await bob.open(await ann.invite("Ann"));
  await bob.join("Bob");
  await playOut([ann, bob], "h8 h9");
  await bob.press("This table");
  await bob.press("Leave the table");
  await bob.expectStones("c3", "d4");
  await expect(ann.news).toContainText("is away");
  await ann.move("i8");
  await bob.reload();
  await bob.menu("Game", "Your live games");
  await bob.sheet.getByRole("button", { name: /Against.*Ann/ }).click();
  await playOut([bob, ann], "i9");
  await bob.expectStones("h8 i8", "h9 i9");
});

test("a table that the server lacks is named, and its game stays", async ({
  pair,
  desk,
  server,
}) => {
  const [ann, bob, invitation] = await pair();
  await playOut([ann, bob], "h8 h9");
  await server.kill();
  server.database += ".new";
  await server.start();
  await expect(ann.alert).toContainText("no longer has this live game", SLOWLY);
  await ann.play("i8 i9");
  await ann.expectStones("h8 i8", "h9 i9");
  await expect((await desk(invitation)).alert).toContainText("no longer has");
  await expect((await desk(invitation.slice(0, -3))).alert).toContainText("damaged");
});

test("neither an export nor a backup holds a seat's key", async ({ pair }) => {
  const [ann, bob, invitation] = await pair();
  await playOut([ann, bob], "h8 h9");
  const table = invitation.slice("#join=".length, -32);
  const seat = await ann.page.evaluate(`localStorage["gobang.seat.${table}"]`);
  const { key } = JSON.parse(seat).value;
  expect(Object.keys((await ann.export()).tags)).not.toContain("table");
  expect(await ann.backUp()).not.toContain(key);
});

test("the service worker keeps none of the server's answers", async ({ pair }) => {
  const [ann, bob] = await pair({}, { serviceWorkers: "allow" });
  await ann.page.waitForFunction(() => navigator.serviceWorker.controller);
  await ann.reload();
  await playOut([ann, bob], "h8 h9");
  const kept = await ann.page.evaluate(async () => {
    const cache = await caches.open((await caches.keys())[0]);
    return (await cache.keys()).map((request) => new URL(request.url).pathname);
  });
  expect(kept).toContain("/index.html");
  expect(kept.filter((path) => /live\/|\.(br|gz)$/.test(path))).toEqual([]);
});
