import { expect, Game, save, test } from "./support/game";
import { warnsOnLeaving } from "./support/storage";

/** Two real clicks at one place, with time for the page to answer the first. */
async function doubleClick(locator) {
  const [{ x, y, width, height }, page] = [await locator.boundingBox(), locator.page()];
  await page.mouse.move(x + width / 2, y + height / 2);
  for (const clickCount of [1, 2]) {
    await page.mouse.down({ clickCount });
    await page.mouse.up({ clickCount });
    await page.waitForTimeout(150);
  }
}

test.describe("a double click", () => {
  test("on a row of History, on Start or in a menu places no stone", async ({ game, page }) => {
    await game.play("a1 a2");
    await game.menu("View");
    await doubleClick(page.getByRole("menu").getByText("Move numbers"));
    await game.expectStones("a1", "a2");
    await page.keyboard.press("F2");
    await doubleClick(game.button("Start"));
    await game.expectStones("");
    await game.menu("Records", "History");
    await doubleClick(game.row("Unfinished").locator(".game"));
    await game.expectStones("a1", "a2");
  });

  test("on Pass passes once", async ({ game, page }) => {
    await game.newGame({ Rule: "Renju" });
    await game.play("h8");
    await doubleClick(page.getByRole("button", { name: "Pass", exact: true }));
    await expect(game.status).toHaveText("Black to move");
  });

  test("on Delete deletes one game", async ({ game }) => {
    await game.winGames(1, 2);
    await game.menu("Records", "History");
    await doubleClick(game.row("won").first().getByLabel("Delete"));
    await expect(game.row("won")).toHaveCount(1);
  });

  test("on Undo undoes twice, and on two points plays both", async ({ game, page }) => {
    await game.play("h8 i9 j10");
    await doubleClick(game.tool("Undo"));
    await game.point("a1").hover();
    await page.mouse.down({ clickCount: 1 });
    await page.mouse.up({ clickCount: 1 });
    await game.point("a2").hover();
    await page.mouse.down({ clickCount: 2 });
    await page.mouse.up({ clickCount: 2 });
    await game.expectStones("h8 a2", "a1");
  });
});

test("a held Enter passes once, and undoes again and again", async ({ game, page }) => {
  async function holdEnter(button) {
    await button.focus();
    await page.keyboard.down("Enter");
    await page.keyboard.down("Enter");
    await page.keyboard.up("Enter");
  }
  await game.newGame({ Rule: "Renju" });
  await game.play("h8 i9 j10");
  await holdEnter(page.getByRole("button", { name: "Pass", exact: true }));
  await expect(game.status).toHaveText("Black to move");
  await holdEnter(game.tool("Undo"));
  await game.expectStones("h8", "i9");
});

test("arrow keys work radio buttons and the review's slider", async ({ game, page }) => {
  await game.win(1);
  await game.press("Review");
  await expect(page.locator(".summary")).toContainText("decided the game", { timeout: 30_000 });
  await page.getByRole("slider").press("End");
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("ArrowLeft");
  await expect(game.stones).toHaveCount(7);
  await game.menu("Records", "Edit position");
  await page.getByRole("radio").first().press("ArrowRight");
  await expect(page.getByRole("radio").nth(1)).toBeChecked();
});

test("shortcuts work on a Cyrillic layout", async ({ game, page }) => {
  const session = await page.context().newCDPSession(page);
  const press = (key, code, modifiers = 0) =>
    session.send("Input.dispatchKeyEvent", { type: "rawKeyDown", key, code, modifiers });
  await game.play("h8 i9");
  await press("я", "KeyZ", 2);
  await game.expectStones("h8");
  await press("к", "KeyR");
  await game.expectStones("");
});

test.describe("pasting", () => {
  async function paste(game, text) {
    await game.menu("Records", "Paste a record");
    await game.sheet.getByRole("textbox").fill(text);
    await game.button("Open").click();
  }

  test("a chat's line with a move link goes on with the game", async ({ game, browser }) => {
    await game.play("h8");
    const other = await Game.inNewBrowser(browser, await game.send());
    await other.expectStones("h8");
    await other.play("i9");
    await paste(game, `Ana (10:32): #gobang https://example.org/${await other.send()} (your go)`);
    await game.expectStones("h8", "i9");
    await game.expectHistory(/Unfinished · 2 moves/);
  });

  test("a heading with # is no link", async ({ game }) => {
    await paste(game, "#game 1\nh8 i9");
    await game.expectStones("h8", "i9");
  });

  test("a text that is refused stays in the dialog", async ({ game }) => {
    await paste(game, "hello");
    await expect(game.alert).toContainText("Not opened");
    await expect(game.sheet.getByRole("textbox")).toHaveValue("hello");
  });
});

test.describe("in the editor", () => {
  test.beforeEach(async ({ game }) => {
    await game.import(save("h8 i9"));
    await game.expectStones("h8", "i9");
    await game.menu("Records", "Edit position");
    await game.play("a1 a2");
  });

  test("a draft that Escape has left can be brought back", async ({ game, page }) => {
    expect(await warnsOnLeaving(page)).toBe(true);
    await page.keyboard.press("Escape");
    await game.expectStones("h8", "i9");
    await game.press("Bring back the draft");
    await game.expectStones("h8 a1 a2", "i9");
    await game.tool("Undo").click();
    await game.expectStones("h8 a1", "i9");
  });

  test("a draft outlasts its notice", async ({ game, page }) => {
    await page.keyboard.down("Escape");
    await page.keyboard.down("Escape");
    await page.keyboard.up("Escape");
    await expect(game.alert).toContainText("put aside");
    await page.keyboard.press("Escape");
    await game.menu("Records", "Edit position");
    await game.press("Bring back the draft");
    await game.expectStones("h8 a1 a2", "i9");
  });

  test("a move in another tab leaves the draft on view", async ({ game, page }) => {
    const other = await game.newTab();
    await other.expectStones("h8", "i9");
    await other.play("j10");
    await other.expectStones("h8 j10", "i9");
    await game.play("a3");
    await game.expectStones("h8 a1 a2 a3", "i9");
    await page.keyboard.press("Escape");
    await game.expectStones("h8 j10", "i9");
  });

  test("an export is of the draft", async ({ game }) => {
    await game.listFiles();
    const { text } = await game.download(() => game.sheet.getByText("SGF").click());
    expect(text).toContain("AB[hh][ao][an]");
    expect(await game.export()).toMatchObject({ white: "i9", nodes: [] });
  });
});

test("while the page's second part is late, the page shows that it is busy", async ({
  unopened: game,
  page,
}) => {
  const held = new Promise((resolve) => page.route("**/*_lazy.wasm", resolve));
  await game.open();
  await page.keyboard.press("F2");
  await expect(page.locator(".table.busy")).toBeVisible();
  await (await held).continue();
  await expect(game.sheet).toBeVisible();
  await expect(page.locator(".table.busy")).toHaveCount(0);
});

test("a link outlasts a failure of the page's second part", async ({ game, browser }) => {
  await game.play("h8");
  const other = await Game.inNewBrowser(browser);
  await other.page.route("**/*_lazy.wasm", (route) => route.abort());
  await other.open(`?again${await game.send()}`);
  await expect(other.alert).toContainText("could not load");
  await other.page.unrouteAll();
  await other.reload();
  await other.expectStones("h8");
  await expect.poll(() => other.page.url()).not.toContain("#");
});
