// The page as a player meets it, through the roles and names of the page contract.
import { readFile } from "node:fs/promises";
import { setTimeout as sleep } from "node:timers/promises";
import { test as base, expect } from "@playwright/test";
import { heldRows } from "./history";

export { expect };

export const BLACK_WINS = "h8 h9 i8 i9 j8 j9 k8 k9 l8";
export const WHITE_WINS = "a1 h9 i8 i9 j8 j9 k8 k9 a2 l9";
/** Black misses an open four at move 7, and later lets White's diagonal grow. */
export const MISSED = "b2 c3 c2 d4 d2 m13 e5 e2 a2 f2 h8 g3 h9 h4 b7 i5 b8 j6";
/** The files of the computer's worker. */
export const ENGINE = "**/gobang-engine-worker*.wasm*";
export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

export class Game {
  constructor(page) {
    this.page = page;
    this.board = page.getByRole("grid");
    this.status = page.getByRole("status");
    this.dialog = page.getByRole("dialog");
    this.alert = page.getByRole("alert");
    /** The modal dialog, which the result box is not. */
    this.sheet = page.locator("dialog[open]");
    this.stones = page.locator("[data-stone]");
    this.clocks = page.getByRole("timer");
    this.terms = page.locator("header .rule");
    /** The box that says that the board shows something else, and leads back to the game. */
    this.elsewhere = page.locator(".elsewhere, .exercise");
    this.naming = page.locator(".naming");
  }

  /** The page in another browser, which shares no storage with this one. */
  static async inNewBrowser(browser, address = "") {
    return new Game(await (await browser.newContext()).newPage()).open(address);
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

  /** Opens Share, which a small screen has in its menu. */
  async share() {
    const button = this.page.getByRole("banner").getByRole("button", { name: "Share" });
    const isSingle = await this.page.getByRole("menuitem", { name: "Menu" }).isVisible();
    await (isSingle ? this.menu("Game", "Share") : button.click());
  }

  /** Opens Share, waits for the picture and perhaps the replay, and closes it. */
  async drawPicture(withReplay = false) {
    await this.share();
    await this.sheet.getByRole("img").waitFor();
    if (withReplay) {
      await this.button("Animated replay").click();
      await this.sheet.locator("img[src^='data:image/gif']").waitFor();
    }
    await this.closeSheet();
  }

  /** Opens Share and its list of files. */
  async listFiles() {
    await this.share();
    await this.sheet.getByText("As a file").click();
  }

  async copyLink() {
    await this.share();
    await this.button("Copy link").click();
  }

  openSettings() {
    return this.page.locator("header > .close:not(.roomy)").click();
  }

  help() {
    return this.page.keyboard.press("F1");
  }

  /** Changes one setting: ticks or unticks it, or picks an option of it. */
  async set(label, option) {
    await this.openSettings();
    const field = this.sheet.getByLabel(label);
    await (option ? field.selectOption(option) : field.click());
    await this.closeSheet();
  }

  /** Shows the open form's other fields. */
  async unfold() {
    const fold = this.sheet.locator("details");
    if ((await fold.getAttribute("open")) === null) await fold.locator("summary").click();
  }

  /** Starts a game from the New game dialog, with these options picked. */
  async newGame(options = {}) {
    await this.page.keyboard.press("F2");
    await this.unfold();
    for (const [name, option] of Object.entries(options)) {
      await this.dialog.getByRole("combobox", { name }).selectOption(option);
    }
    await this.button("Start").click();
  }

  card(number) {
    return this.page.locator(".player").nth(number - 1);
  }

  nameField(number) {
    return this.card(number).getByRole("textbox");
  }

  /** Names players who have no name and no result yet. */
  async name(...names) {
    for (const [index, name] of names.entries()) await this.rename(index + 1, name);
  }

  /** Enters a name on a card, and gives `answer` to the question that follows. */
  async rename(number, name, answer) {
    await this.nameField(number).fill(name);
    await this.page.keyboard.press("Enter");
    if (answer) await this.naming.getByRole("button", { name: answer, exact: true }).click();
  }

  /** Seats other people in the place of those who have names. */
  async seat(...names) {
    for (const [index, name] of names.entries())
      await this.rename(index + 1, name, "Another player");
  }

  async expectNames(...names) {
    for (const [index, name] of names.entries())
      await expect(this.nameField(index + 1)).toHaveValue(name);
  }

  /** Plays a game from the empty board, which the player on this card wins, whoever opens. */
  async win(number) {
    await this.expectStones("");
    const opens = (await this.card(number).getAttribute("aria-current")) === "true";
    await this.play(opens ? BLACK_WINS : WHITE_WINS);
    await expect(this.page.locator(".result")).toBeVisible();
  }

  /** Plays a game for each winner's card, and leaves the next one's empty board. */
  async winGames(...numbers) {
    for (const number of numbers) {
      await this.win(number);
      await this.button("Next game").click();
    }
  }

  async closeSheet() {
    await this.page.keyboard.press("Escape");
    await expect(this.sheet).toHaveCount(0);
  }

  /** The rows of the open History that have these words. */
  row(words) {
    return this.page.locator(".games li", { hasText: words });
  }

  /** Opens the game whose row in History has these words. */
  async reopen(words) {
    await this.menu("Records", "History");
    await this.row(words).locator(".game").click();
    await expect(this.sheet).toHaveCount(0);
  }

  /** A table of the open Standings, a row as "Ann 2 1 0". */
  table(index) {
    const rows = this.sheet.getByRole("table").nth(index).locator("tr:has(td)");
    return rows.evaluateAll((rows) =>
      rows.map((row) =>
        [...row.querySelectorAll("td")]
          .map((cell) => cell.textContent.replace(/[\u2066-\u2069]/g, ""))
          .join(" "),
      ),
    );
  }

  /** Expects History to list exactly these games, newest first. Each is a row, or a pattern. */
  async expectHistory(...rows) {
    await this.menu("Records", "History");
    if (rows.length === 0) await expect(this.sheet).toContainText("No games yet");
    const wanted = rows.map((row) => (row instanceof RegExp ? expect.stringMatching(row) : row));
    await expect.poll(() => heldRows(this)).toEqual(wanted);
    await this.closeSheet();
  }

  /** Expects exactly these players in Standings, each with their wins, losses and draws. */
  async expectStandings(...players) {
    await this.menu("Records", "Standings");
    if (players.length === 0) await expect(this.sheet).toContainText("No game has been finished");
    await expect.poll(() => this.table(0)).toEqual(players);
    await this.closeSheet();
  }

  /** Holds Ctrl+Z down until it has repeated this often. */
  async holdUndo(repeats) {
    await this.page.keyboard.down("Control");
    for (let count = 0; count <= repeats; count++) await this.page.keyboard.down("z");
    await this.page.keyboard.up("z");
    await this.page.keyboard.up("Control");
  }

  async openPuzzle(number) {
    await this.page.evaluate((it) => location.assign(`#puzzle=${it}`), number);
    await expect(this.page.locator(".exercise")).toContainText(`Puzzle ${number} `);
  }

  /** Asks for a hint, and plays it. */
  async followHint() {
    await this.press("Hint");
    const words = await this.page.locator(".coach :is(.proved, .estimate)").textContent();
    await this.play(words.match(/[A-O]\d+/)[0].toLowerCase());
  }

  /** Opens Send move, and gives the fragment of its link. */
  async showLink() {
    await this.menu("Game", "Send move");
    return new URL(await this.sheet.getByRole("textbox", { name: "Send this" }).inputValue()).hash;
  }

  /** Sends the move as a player does, by copying its link, and gives the link's fragment. */
  async send() {
    const link = await this.showLink();
    await this.button("Copy").click();
    await this.closeSheet();
    return link;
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
    const tool = this.page.locator(".toolbar button").last();
    await ((await tool.isVisible()) ? tool.click() : this.page.keyboard.press("Control+o"));
    await (await chooser).setFiles({ name, mimeType: "text/plain", buffer: Buffer.from(content) });
  }

  async download(start) {
    const started = this.page.waitForEvent("download");
    await start();
    const download = await started;
    const bytes = await readFile(await download.path());
    return { name: download.suggestedFilename(), bytes, text: bytes.toString() };
  }

  async exportText() {
    return (await this.download(() => this.tool("Export").click())).text;
  }

  async export() {
    return JSON.parse(await this.exportText());
  }

  async backUp() {
    await this.menu("Records", "History");
    const { text } = await this.download(() => this.sheet.getByText("Back up").first().click());
    await this.closeSheet();
    return text;
  }

  /** Imports a backup, and closes the History that this opens. */
  async restore(backup) {
    await this.import(backup);
    await expect(this.sheet.getByRole("alert")).toContainText("Backup restored");
    await this.closeSheet();
  }
}

/** The moves that lead to a node of a save. */
export function lineTo({ nodes }, node) {
  const line = [];
  for (let at = node; at > 0; at = nodes[at - 1].parent ?? at - 1) line.unshift(nodes[at - 1].play);
  return line.join(" ");
}

function isComplaint(message) {
  const isOurs = message.type() === "error" && message.text().startsWith("Gobang:");
  return isOurs || message.text().includes("Content Security Policy");
}

/**
 * `unopened` is the page before it loads; `game` is playable. `errors` gathers uncaught errors, CSP
 * reports and the page's own error messages from every tab of every browser, and any fails the test.
 */
export const test = base.extend({
  errors: [
    async ({ browser, context }, use) => {
      const [errors, others] = [[], []];
      const watch = (watched) => {
        watched.on("weberror", (it) => errors.push(it.error().message));
        watched.on("console", (it) => isComplaint(it) && errors.push(it.text()));
      };
      const adopt = (other) => {
        others.push(other);
        watch(other);
      };
      watch(context);
      browser.on("context", adopt);
      await use(errors);
      browser.off("context", adopt);
      // A page answers only after it has sent what it had to report. One that is loading may not.
      const pages = [context, ...others].flatMap((it) => it.pages());
      await Promise.race([
        Promise.allSettled(pages.map((page) => page.evaluate("0"))),
        sleep(1000),
      ]);
      const found = [...errors];
      await Promise.all(others.map((other) => other.close()));
      expect(found).toEqual([]);
    },
    { auto: true },
  ],
  unopened: async ({ page }, use) => use(new Game(page)),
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
