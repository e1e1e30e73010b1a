// A seeded player who does anything at all, through real clicks and keys.
import assert from "node:assert/strict";
import { save } from "./game";
import { heldRows } from "./history";
import {
  audit,
  expectPointsOfStoredGames,
  mayWakeTheComputer,
  storedGames,
  until,
  wonGames,
} from "./ledger";

const COLUMNS = "abcdefghi";
const NAMES = ["Ann", "Bob", "Cho", "Dee", "Eve"];

export function seeded(seed) {
  let state = seed;
  return (count) => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    return Math.floor((state / 2 ** 32) * count);
  };
}

/**
 * What a monkey can do, each with its weight. A deed first looks whether it applies, and returns
 * `false` if not. After that it must succeed. None leaves a dialog, a menu or the editor open.
 */
export function deeds(random, ledger) {
  const pick = (items) => items[random(items.length)];
  const key =
    (...names) =>
    ({ page }) =>
      page.keyboard.press(pick(names));
  const point = () => `${COLUMNS[2 + random(6)]}${3 + random(3)}`;
  const inDialog = (name, work) => async (game) => {
    await game.page.keyboard.press(name);
    await game.sheet.waitFor();
    return work(game.sheet, game);
  };
  const choose = (dialog, name, count) =>
    dialog.getByRole("combobox", { name }).selectOption({ index: random(count) });
  const pressing =
    (name) =>
    ({ page }) =>
      clickIfThere(page.getByRole("button", { name }));

  /** Whether storage has room and no computer is about to move. A short thought is waited for. */
  const isCalm = async ({ page }) => {
    for (let tries = 0; ledger.isExact && tries < 15; tries++) {
      const tabs = page.context().pages();
      const thinkers = await Promise.all(tabs.map((tab) => tab.locator("[data-thinking]").count()));
      if (thinkers.every((count) => count === 0)) return true;
      await page.waitForTimeout(100);
    }
    return false;
  };
  const isAtHome = async (game) => (await isCalm(game)) && (await game.elsewhere.isHidden());

  async function importRecord(game) {
    const first = `${COLUMNS[1 + random(8)]}${2 + random(8)}`;
    const letters = `${first[0]}${String.fromCharCode(112 - Number(first[1]))}`;
    const [file, white, last] = pick([
      [save(`${first} a1`), "a1", ""],
      [`${first} o1 o15`, "o1", "o15"],
      [`(;B[${letters}];W[nn](;B[aa])(;B[bb]))`, "n2", "a15"],
    ]);
    await game.import(file);
    await game.expectStones(`${first} ${last}`, white);
    await ledger.keepNodes(game);
  }

  /** Opens History, and gives one of its first rows, if it has any. */
  const inHistory = (work) =>
    inDialog("h", async (dialog, game) => {
      const rows = dialog.locator(".games li");
      await rows.first().or(dialog.getByText("No games yet")).waitFor();
      const count = await rows.count();
      if (count > 0) return work(rows.nth(random(Math.min(count, 6))), game);
      await game.closeSheet();
      return false;
    });

  const reopen = inHistory(async (row, game) => {
    const id = await row.getAttribute("data-game");
    await row.locator(".game").click();
    await game.sheet.waitFor({ state: "hidden" });
    // An older game is still to be fetched from the archive.
    const onBoard = () => game.page.evaluate(() => sessionStorage["gobang.tab"]);
    if (ledger.isExact) await until(async () => assert.equal(await onBoard(), id));
  });

  async function puzzle(game) {
    await game.menu("Coach", "Learn");
    await game.sheet.locator(".share").nth(random(18)).click();
    await game.sheet.waitFor({ state: "hidden" });
  }

  async function editor(game) {
    if (!(await command(game, "Records", "Edit position"))) return false;
    await game.page.locator(".editor").waitFor();
    const stones = random(4) === 0 ? ["i5", "i6", "i7", "i8", "i9"] : [point(), point()];
    for (const name of stones) await click(game.page, name);
    await game.page
      .locator(".editor")
      .getByRole("button", { name: random(4) === 0 ? "Cancel" : "Play on" })
      .click();
    await game.page.locator(".editor").waitFor({ state: "hidden" });
  }

  /** Looking elsewhere and coming back leaves the names, the score, the rule and the size. */
  async function visit(game) {
    const restarts = random(2) === 0;
    if (!(await isAtHome(game))) return false;
    if (restarts) {
      // Another tab may have changed the match's terms since this board was set up.
      await game.page.keyboard.press("r");
      if (!(await isCalm(game))) return false;
    }
    const before = await game.page.evaluate(matchOnView);
    const wonBefore = await wonGames(game);
    const [kind, goThere] = pick(Object.entries({ importRecord, reopen, puzzle, editor }));
    await goThere(game);
    const visited = await game.page.evaluate(() => sessionStorage["gobang.tab"]);
    // In a lesson, Restart begins the step again.
    const isInLesson = await game.page.locator(".exercise", { hasText: "· Step" }).isVisible();
    const back = game.elsewhere.getByRole("button", { name: "Back to the game" });
    // A game that was left in a second try reopens in it, and the first press ends only the try.
    if (!restarts && (await game.elsewhere.getByText("second try").isVisible())) await back.click();
    if (restarts && !isInLesson) await game.page.keyboard.press("r");
    else if (await back.isVisible()) await back.click();
    await until(async () => {
      const after = await game.page.evaluate(matchOnView);
      // The computer plays on in an earlier game that it finds unfinished, and that win counts.
      const couldBeWon = kind === "reopen" && !wonBefore.includes(visited);
      if (couldBeWon && (await wonGames(game)).includes(visited)) after.score = before.score;
      const change = `${JSON.stringify(before)} became ${JSON.stringify(after)}`;
      assert.deepEqual(after, before, `${kind}, then ${restarts ? "Restart" : "back"}: ${change}`);
    });
  }

  async function naming(game) {
    if (!(await isAtHome(game))) return false;
    const card = 1 + random(2);
    if (await game.nameField(card).isHidden()) return false;
    const { names } = await game.page.evaluate(matchOnView);
    const name = pick(NAMES.filter((it) => !names.includes(it)));
    const answer = pick(["Same person", "Another player"]);
    const hasResult = (await game.page.locator(".score", { hasText: /[1-9]/ }).count()) > 0;
    await game.rename(card, name);
    // A draw, or a result in another tab, does not show on the cards.
    if (names[card - 1] || hasResult || (await game.naming.isVisible()))
      await game.naming.getByRole("button", { name: answer }).click();
    // Two who have played each other cannot be one person.
    const refusal = game.alert.getByText("played each other");
    await until(async () => {
      const kept = answer === "Same person" && (await refusal.isVisible()) ? [names[card - 1]] : [];
      const shown = await game.nameField(card).inputValue();
      assert([name, ...kept].includes(shown), `${answer}: the card says ${shown}, not ${name}`);
    });
  }

  const deleteAndBringBack = inHistory(async (row, game) => {
    if (await mayWakeTheComputer(game, await row.getAttribute("data-game"))) {
      await game.closeSheet();
      return false;
    }
    const before = await heldRows(game);
    await row.getByLabel("Delete").click();
    await game.alert.getByText("The game is deleted").waitFor();
    await until(() => expectPointsOfStoredGames(game));
    await game.press("Bring it back");
    await until(async () => assert.deepEqual(await heldRows(game), before));
    await game.closeSheet();
    await audit(game, ledger);
  });

  async function importOwnExport(game) {
    const canExport = (await isCalm(game)) && (await game.tool("Export").isEnabled());
    if (!canExport) return false;
    const text = await game.exportText();
    const { nodes, tags = {} } = JSON.parse(text);
    if (nodes.length === 0 || tags.puzzle) return false;
    const copies = async () =>
      (await storedGames(game)).filter(
        (it) => it.tags?.id === tags.id || (tags.started && it.tags?.started === tags.started),
      ).length;
    const [before, tab] = [await copies(), () => sessionStorage["gobang.tab"]];
    await game.page.keyboard.press("r");
    const empty = await game.page.evaluate(tab);
    await game.import(text);
    await until(async () => assert.notEqual(await game.page.evaluate(tab), empty));
    await until(async () => assert.equal(await copies(), before, "copies of an exported game"));
  }

  async function tryAgain(game) {
    const review = game.page.locator(".review");
    if ((await game.stones.count()) < 2) return false;
    if ((await review.isHidden()) && !(await command(game, "Coach", "Review"))) return false;
    await review.waitFor();
    await game.page.keyboard.press(",");
    if ((await pressing("Try again from here")(game)) === false) return false;
    await click(game.page, point());
  }

  async function share(game) {
    if (!(await isCalm(game)) || (await game.stones.count()) === 0) return false;
    await game.drawPicture(random(4) === 0);
  }

  async function library(game) {
    await game.menu("Records", "Library");
    await game.sheet
      .locator(".collected")
      .first()
      .or(game.sheet.getByText("No games yet"))
      .waitFor();
    await game.closeSheet();
  }

  return {
    share: [8, share],
    library: [4, library],
    setting: [6, (game) => game.set(pick(["Black always opens", "Celadon", "Wood"]))],
    move: [300, ({ page }) => click(page, point())],
    row: [
      55,
      async ({ page }) => {
        for (const name of "a1 a2 b1 b2 c1 c2 d1 d2 e1".split(" ")) await click(page, name);
      },
    ],
    undo: [80, key("Control+z")],
    heldUndo: [20, (game) => game.holdUndo(3 + random(12))],
    redo: [35, key("Control+y")],
    restart: [40, key("r")],
    step: [40, key(",", ".", "l", "n", "p", "k", "g")],
    coach: [20, key("t", "a", "v", "e")],
    escape: [35, key("Escape")],
    import: [15, importRecord],
    badImport: [
      4,
      async (game) => {
        if (!(await isCalm(game))) return false;
        await game.import(pick(["{", ""]));
        await game.alert.getByText("Not opened").waitFor();
      },
    ],
    importOwnExport: [20, importOwnExport],
    rule: [
      10,
      inDialog("F2", async (dialog) => {
        await choose(dialog, "Rule", 3);
        await clickIfThere(dialog.locator("details:not([open]) summary"));
        await dialog
          .getByRole("combobox", { name: "Opening" })
          .selectOption({ index: random(4) === 0 ? 1 : 0 });
        await choose(dialog, "Opponent", 2);
        if (await dialog.getByLabel("Plays for you").isVisible())
          await dialog.getByLabel("Plays for you").selectOption({ index: Number(random(4) === 0) });
        await choose(dialog, "Board size", 12);
        await dialog.getByRole("button", { name: "Start" }).click();
        await dialog.waitFor({ state: "hidden" });
      }),
    ],
    opponent: [
      6,
      inDialog("c", async (dialog) => {
        const ways = await dialog.getByRole("option", { name: /New;|This one/ }).count();
        await choose(dialog, "Game", ways);
        const levels = dialog.locator(".level");
        await levels.nth(random(await levels.count())).click();
        await dialog.waitFor({ state: "hidden" });
      }),
    ],
    choice: [15, ({ page }) => clickIfThere(page.locator(".opening button"), random(3))],
    history: [25, reopen],
    deleteAndBringBack: [15, async (game) => (await isCalm(game)) && deleteAndBringBack(game)],
    naming: [30, naming],
    editor: [12, editor],
    puzzle: [8, puzzle],
    tryAgain: [15, tryAgain],
    visit: [40, visit],
    back: [25, pressing("Back to the game")],
    continue: [6, pressing("Continue this match")],
    promote: [8, pressing("Make main line")],
    changeResult: [
      25,
      async (game) => {
        const press = pressing(/^(Take back|Change) the result$/);
        if ((await press(game)) !== false) return;
        if (!/wins|Draw/.test(await game.status.textContent())) return false;
        await game.page.keyboard.press("Control+z");
        await ledger.check(game, "undo");
        return press(game);
      },
    ],
    audit: [35, async (game) => (await isCalm(game)) && audit(game, ledger)],
    // What is not saved can be lost, so the books are kept exactly only until then.
    fill: [
      6,
      async ({ page }, progress) => {
        if (progress < 0.75) return false;
        ledger.isExact = false;
        await page.evaluate(fillStorage);
      },
    ],
    free: [15, ({ page }) => page.evaluate(() => localStorage.removeItem("ballast"))],
  };
}

/** Chooses a menu's item, if it is on offer. */
async function command(game, title, name) {
  await game.menu(title);
  const item = game.page.getByRole("menu").locator("button", { hasText: name });
  const isEnabled =
    (await game.page
      .getByRole("menu")
      .waitFor()
      .then(() => item.count())) > 0 && (await item.isEnabled());
  await (isEnabled ? item.click() : game.page.keyboard.press("Escape"));
  return isEnabled;
}

/**
 * Clicks what the computer or another tab may take away at any moment, so its place is read in one
 * step. Gives `false` if it is not there, or is covered.
 */
async function clickIfThere(locator, index = 0) {
  const place = await locator.evaluateAll((all, index) => {
    const element = all[index % all.length];
    if (!element) return null;
    const { x, y, width, height } = element.getBoundingClientRect();
    const middle = [x + width / 2, y + height / 2];
    const target = element.closest(".board") ?? element;
    return target.contains(document.elementFromPoint(...middle)) ? middle : null;
  }, index);
  return place !== null && locator.page().mouse.click(...place);
}

const click = (page, name) => clickIfThere(page.locator(`[data-point=${name}]`));

/** Runs in the page. */
function matchOnView() {
  const all = (selector) => [...document.querySelectorAll(selector)];
  // A review hides the cards, which keep their names.
  const names = all(".player .name").filter((it) => !it.closest("[hidden]"));
  return {
    names: names.map((it) => it.value || it.textContent),
    score: all(".score").map((it) => it.textContent),
    terms: document.querySelector("header .rule").textContent,
    points: all("[data-point]").length,
  };
}

function fillStorage() {
  let ballast = localStorage.ballast ?? "";
  for (let size = 1 << 22; size >= 1; size >>= 1) {
    try {
      localStorage.ballast = ballast + "x".repeat(size);
      ballast = localStorage.ballast;
    } catch {
      // No room for so much.
    }
  }
}
