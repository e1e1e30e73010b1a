// The page as a player meets it, through the roles and names of the page contract.
import { readFile } from "node:fs/promises";
import { test as base, expect } from "@playwright/test";

export { expect };

export const BLACK_WINS = "h8 h9 i8 i9 j8 j9 k8 k9 l8";
export const WHITE_WINS = "a1 h9 i8 i9 j8 j9 k8 k9 a2 l9";
export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

export class Game {
  constructor(page) {
    this.page = page;
    this.board = page.getByRole("grid");
    this.status = page.getByRole("status");
    this.dialog = page.getByRole("dialog");
    this.alert = page.getByRole("alert");
    this.errors = [];
    page.on("pageerror", (error) => this.errors.push(error.message));
    page.on(
      "console",
      (it) => it.text().includes("Content Security Policy") && this.errors.push(it.text()),
    );
  }

  async open(address = "") {
    await this.page.goto(`./${address}`);
    await expect(this.status).not.toBeEmpty();
    return this;
  }

  async reload() {
    await this.page.reload();
    await expect(this.status).not.toBeEmpty();
  }

  /** The same browser's next tab. */
  async newTab(address = "") {
    return new Game(await this.page.context().newPage()).open(address);
  }

  point(name) {
    return this.page.locator(`[role=gridcell][data-point=${name}]`);
  }

  async play(moves) {
    for (const name of moves.split(" ")) {
      const box = await this.point(name).boundingBox();
      await this.page.mouse.click(box.x + box.width / 2, box.y + box.height / 2);
    }
  }

  tool(name) {
    return this.page.getByRole("toolbar").getByRole("button", { name, exact: true });
  }

  button(name) {
    return this.dialog.getByRole("button", { name, exact: true });
  }

  async menu(title, item) {
    const entry = (name) => this.page.getByRole("menuitem", { name, exact: true });
    const isSingle = await entry("Menu").isVisible();
    if (isSingle) await entry("Menu").click();
    if (!isSingle || title !== "Game") await entry(title).click();
    if (item) await this.page.getByRole("menu").getByText(item).click();
  }

  /** Starts a game from the New game dialog, ticking `choices` and picking `options`. */
  async newGame(choices, options = {}) {
    await this.page.keyboard.press("F2");
    for (const choice of choices) await this.dialog.getByLabel(choice).check();
    for (const [name, option] of Object.entries(options)) {
      await this.dialog.getByRole("combobox", { name }).selectOption(option);
    }
    await this.button("Start").click();
  }

  card(number) {
    return this.page.locator(".player").nth(number - 1);
  }

  async name(...names) {
    for (const [index, name] of names.entries())
      await this.card(index + 1)
        .getByRole("textbox")
        .fill(name);
    await this.page.keyboard.press("Enter");
  }

  async expectScore(...wins) {
    await expect(this.page.locator(".score")).toHaveText(wins.map((count) => `Wins: ${count}`));
  }

  /** A button anywhere on the page. */
  press(name) {
    return this.page.getByRole("button", { name, exact: true }).click();
  }

  /** Expects exactly these stones, each colour's in any order. */
  async expectStones(black, white = "") {
    const sorted = (names) => names.split(" ").filter(Boolean).sort();
    const onBoard = () =>
      this.page.evaluate(() =>
        ["black", "white"].map((color) =>
          [...document.querySelectorAll(`[data-stone=${color}]`)]
            .map((cell) => cell.dataset.point)
            .sort(),
        ),
      );
    await expect.poll(onBoard).toEqual([sorted(black), sorted(white)]);
  }

  async import(content, name = "game.json") {
    const chooser = this.page.waitForEvent("filechooser");
    await this.page.getByRole("toolbar").getByRole("button").last().click();
    await (await chooser).setFiles({ name, mimeType: "text/plain", buffer: Buffer.from(content) });
  }

  async download(start) {
    const started = this.page.waitForEvent("download");
    await start();
    const download = await started;
    const bytes = await readFile(await download.path());
    return { name: download.suggestedFilename(), bytes, text: bytes.toString() };
  }

  async export() {
    return JSON.parse((await this.download(() => this.tool("Export").click())).text);
  }
}

/** `unopened` is the page before it loads; `game` is playable. Any uncaught error fails the test. */
export const test = base.extend({
  unopened: async ({ page }, use) => {
    const game = new Game(page);
    await use(game);
    expect(game.errors).toEqual([]);
  },
  game: async ({ unopened }, use) => use(await unopened.open()),
});

export function save(moves, fields = {}) {
  const nodes = moves
    .split(" ")
    .filter(Boolean)
    .map((play) => ({ play }));
  return JSON.stringify({ format: "gobang", version: 1, nodes, ...fields }, null, 1);
}

/** All 225 points, in an order that never makes a five. */
export function drawnGame() {
  const sides = [[], []];
  for (let row = 0; row < 15; row++) {
    for (let column = 0; column < 15; column++) {
      sides[(Math.floor(column / 2) + row) % 2].push(`${"abcdefghijklmno"[column]}${row + 1}`);
    }
  }
  return sides[0].flatMap((point, index) => [point, sides[1][index]]).filter(Boolean);
}
