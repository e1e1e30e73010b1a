import AxeBuilder from "@axe-core/playwright";
import { beat, expect, test } from "./support/club";
import { BLACK_WINS, MISSED, PHONE } from "./support/game";

const SCREENS = {
  "a game with a refusal": async (game) => {
    await game.play("h8 i9");
    await game.import("");
    await expect(game.alert).toBeVisible();
  },
  "the result": (game) => game.play(BLACK_WINS),
  "a menu": (_, menu) => menu("Game"),
  "a new game": async (game, menu) => {
    await menu("Game", "New game");
    await game.unfold();
  },
  settings: (game) => game.openSettings(),
  help: (game) => game.help(),
  "club rules": async (game) => {
    await game.help();
    await game.button("Standard, Renju and openings").click();
  },
  "a Swap2 choice": async (game) => {
    await game.newGame({ Opening: "Swap2" });
    await game.play("h8 i9 j8");
  },
  "the move list": async (game) => {
    await game.import("(;SZ[15];B[hh](;W[ig]C[main])(;W[gg]))");
    await expect(game.page.getByRole("listbox")).toBeVisible();
  },
  "the editor": (_, menu) => menu("Records", "Edit position"),
  "a file's games": async (game) => {
    await game.import("(;B[hh])(;B[aa])");
    await expect(game.dialog).toBeVisible();
  },
  "clocks and an offer": async (game, menu) => {
    await game.newGame({ Clock: "1 min each" });
    await game.play("h8");
    await menu("Game", "Offer a draw");
  },
  "the history": async (game, menu) => {
    await game.play("h8");
    await menu("Records", "History");
    await expect(game.dialog.getByRole("listitem")).toBeVisible();
  },
  "the standings": async (game, menu) => {
    await game.play(BLACK_WINS);
    await menu("Records", "Standings");
    await expect(game.dialog.getByRole("table")).toHaveCount(2);
  },
  "sending a move": async (game, menu) => {
    await game.play("h8");
    await menu("Game", "Send move");
  },
  "choosing an opponent": (game) => game.press("Play the computer"),
  "a game with the computer": (game) => game.newGame({ Opponent: "Casual" }),
  "a review": async (game) => {
    await game.play(MISSED);
    await game.button("Review").click();
    await game.page.getByRole("button", { name: "7 · missed win" }).click({ timeout: 30_000 });
    await game.press("Show me");
  },
  "an analysis": async (game, menu) => {
    await game.play("h8 h9 i8 i9 j8 j9 k8 k9");
    await menu("Coach", "Analysis");
    await expect(game.page.locator(".proved")).toBeVisible();
  },
  "fifth moves on offer": async (game) => {
    await game.newGame({ Opening: "RIF" });
    await game.play("h8 h9 i9");
    await game.press("Take White");
    await game.play("g7 g9 j9");
  },
  "the 26 openings": (_, menu) => menu("Game", "Start from an opening"),
  labels: async (game, menu) => {
    await menu("Records", "Labels and marks");
    await game.play("h8");
  },
  "the library": async (game, menu) => {
    await game.play(BLACK_WINS);
    await menu("Records", "Library");
    await expect(game.page.locator(".collected")).toBeVisible();
  },
  "the explorer": async (game, menu) => {
    await game.winGames(1);
    await menu("Coach", "Explorer");
    await expect(game.page.locator(".explored")).toBeVisible();
  },
  "the Learn page": async (game) => {
    await game.press("Learn");
    await expect(game.button("Make five: 0 of 100 solved")).toBeVisible();
  },
  "a lesson, with the threats": async (game, menu) => {
    await menu("Coach", "Show threats");
    await game.press("Learn");
    await game.button("Blocking a four: 0 of 4 steps").click();
    await expect(game.page.locator(".exercise .term")).toBeVisible();
  },
  "a term": async (game) => {
    await game.press("Learn");
    await game.button("open three").click();
    await expect(game.page.locator(".term-card")).toBeVisible();
  },
  "choosing a handicap": (_, menu) => menu("Game", "Handicap"),
  "looking elsewhere": async (game) => {
    await game.play("h8");
    await game.import("a1 a2");
    await expect(game.elsewhere).toBeVisible();
  },
  "a question about a name": async (game) => {
    await game.name("Ann");
    await game.rename(1, "Anna");
    await expect(game.naming).toBeVisible();
  },
  "known players": async (game) => {
    await game.name("Ann", "Bob");
    await game.winGames(1);
    await game.seat("Cho");
    await game.nameField(1).click();
    await expect(game.card(1).locator(".known")).toBeVisible();
  },
  "merging players": async (game, menu) => {
    await game.name("Ann", "Bob");
    await game.winGames(1);
    await menu("Records", "Players");
    await expect(game.button("Merge players")).toBeVisible();
  },
  pasting: (_, menu) => menu("Records", "Paste a record"),
  sharing: async (game) => {
    await game.play("h8");
    await game.listFiles();
    await expect(game.sheet.getByRole("img")).toBeVisible();
  },
};

/** Runs in the page. A term is part of a sentence, and the board has its second tap. */
function tooSmallToTouch() {
  const all = "button:not(.term), select, summary, textarea, label, .name, [role=option]";
  const isSmall = ({ width, height }) => width > 0 && (height < 43.9 || width < 43.9);
  return [...document.querySelectorAll(matchMedia("(pointer: coarse)").matches ? all : "nothing")]
    .filter((it) => it.checkVisibility() && isSmall(it.getBoundingClientRect()))
    .map((it) => it.outerHTML.slice(0, 120));
}

async function expectNoViolations(page, excluded = ".board") {
  // The board's 225 cells are slow to check, and are the same on every screen.
  const axe = () => new AxeBuilder({ page }).setLegacyMode().exclude(excluded);
  await page.emulateMedia({ colorScheme: "light" });
  const light = await axe().analyze();
  await page.emulateMedia({ colorScheme: "dark" });
  const dark = await axe().withRules("color-contrast").analyze();
  const violations = [...light.violations, ...dark.violations];
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
  expect(await page.evaluate(tooSmallToTouch)).toEqual([]);
}

for (const phone of [false, true]) {
  test.describe(phone ? "on a phone" : "on a desktop", () => {
    test.use({ reducedMotion: "reduce", ...(phone ? PHONE : {}) });

    for (const [name, show] of Object.entries(SCREENS)) {
      test(`axe reports nothing on ${name}, light or dark`, async ({ game, page }) => {
        await show(game, (title, item) => game.menu(title, item));
        await expectNoViolations(page, name === "the result" ? "title" : ".board");
      });
    }

    test("axe reports nothing on live play, light or dark", async ({ desk }) => {
      const ann = await desk();
      const bob = await desk(await ann.invite("Ann"));
      await expect(bob.button("Join")).toBeVisible();
      for (const { page } of [ann, bob]) await expectNoViolations(page);
      await bob.join();
      await expectNoViolations(bob.page);
      await bob.press("This table");
      await expectNoViolations(bob.page);
      await ann.menu("Game", "Your live games");
      await expect(ann.sheet).toContainText("Your turn");
      await expectNoViolations(ann.page);
    });

    test("axe reports nothing in the club, light or dark, and nothing is too wide", async ({
      club,
    }) => {
      test.slow();
      const [ann, bob] = await club(`Ann Bob ${"W".repeat(60)}`, phone ? PHONE : {});
      const check = async () => {
        await expectNoViolations(ann.page);
        expect(await ann.sheet.evaluate((it) => it.scrollWidth - it.clientWidth)).toBe(0);
      };
      await ann.page.emulateMedia({ reducedMotion: "reduce" });
      await bob.press("Challenge Ann");
      await expect(ann.summons).toBeVisible();
      await check();
      await ann.press("Accept");
      await beat(ann, bob);
      await ann.toPageOf("Bob");
      await check();
      for (const format of ["Knockout", "Swiss"]) {
        await ann.toRoom();
        await ann.press("Back");
        await ann.press("New tournament");
        await ann.sheet.getByLabel("Players, one").fill(`A,B,${"W".repeat(60)}`);
        await ann.sheet.getByLabel(format).check();
        await check();
        await ann.press("Start the tournament");
        await ann.sheet.getByText("Result", { exact: true }).click();
        await check();
        await ann.press("Back");
        await ann.button("Third floor").click();
      }
    });
  });
}
