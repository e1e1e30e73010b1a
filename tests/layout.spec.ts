import { BLACK_WINS, expect, MISSED, PHONE, test } from "./support/game";

const overlap = (a, b) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

for (const [width, height, share] of [
  [320, 568, 1],
  [360, 740, 1],
  [568, 320, 1],
  [740, 360, 1],
  [768, 1024, 0.95],
  [800, 800, 0.75],
  [1024, 768, 0.9],
  [1440, 900, 0.9],
  [2560, 1440, 0.95],
]) {
  test(`at ${width}×${height} all is in view and the result hides no point`, async ({
    game,
    page,
  }) => {
    await page.setViewportSize({ width, height });
    await game.play(BLACK_WINS);
    const board = await game.board.boundingBox();
    expect(board.width).toBeGreaterThanOrEqual(share * Math.min(width, height));
    expect(overlap(board, await game.dialog.boundingBox())).toBe(false);
    for (const part of [
      game.board,
      game.dialog,
      page.getByRole("toolbar"),
      game.button("Close").locator("svg"),
      page.getByRole("menubar"),
    ]) {
      await expect(part).toBeInViewport({ ratio: 0.999 });
    }
    expect(await game.dialog.evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
  });
}

const ANALYSIS = [".analysis .chip", ".candidate .close", ".coach > .close"];
/** What can be opened, how, and what must then be in view. */
const STUDIES = [
  ["analysis", (game) => game.page.keyboard.press("a"), [...ANALYSIS, ".toolbar"]],
  [
    "analysis with the move list",
    (game) => game.press("Move list").then(() => game.page.keyboard.press("a")),
    [...ANALYSIS, ".steps"],
  ],
  ["the explorer", (game) => game.page.keyboard.press("e"), [".summary", ".coach > .close"]],
  [
    "another game",
    (game) => game.import("(;RU[renju]SZ[15];B[hh];W[hg]C[A direct opening.])"),
    [".elsewhere", ".steps", ".moves textarea"],
  ],
  [
    "the editor",
    (game) => game.menu("Records", "Edit position"),
    [".editor .strong", ".editor fieldset", ".editor fieldset + fieldset"],
  ],
  ["labels", (game) => game.menu("Records", "Labels and marks"), [".pen .chip", ".pen > .close"]],
];

for (const [width, height] of [
  [320, 568],
  [360, 740],
  [740, 360],
  [768, 1024],
]) {
  test.describe(`at ${width}×${height} by touch`, () => {
    test.use({ ...PHONE, viewport: { width, height } });

    test("the board keeps its place through questions, a hint and the result", async ({
      game,
      page,
    }) => {
      const place = await game.board.boundingBox();
      const expectBeside = async (part) => {
        await expect(part).toBeInViewport({ ratio: 0.999 });
        expect(await game.board.boundingBox()).toEqual(place);
      };
      await game.newGame({ Opening: "Swap2" });
      await game.play("h8 a1 i8");
      await expectBeside(page.getByRole("button", { name: "Take White" }));
      await game.press("Take White");
      await page.keyboard.press("t");
      await expectBeside(page.locator(".coach :is(.proved, .estimate)"));
      await game.play("a3 j8 a5 k8 a7 l8");
      await expectBeside(game.dialog);
    });

    test("the board keeps its place when the move list or a review opens", async ({
      game,
      page,
    }) => {
      const place = await game.board.boundingBox();
      await game.play("h8 h9 i8");
      await game.press("Move list");
      await expect(page.locator(".steps")).toBeInViewport({ ratio: 0.999 });
      await expect(game.tool("Undo")).toBeInViewport();
      expect(await game.board.boundingBox()).toEqual(place);
      await game.play("a1 j8 a3 k8 a5 l8");
      await game.button("Review").tap();
      await expect(page.locator(".moments .chip").first()).toBeInViewport({ ratio: 0.999 });
      if (height > width)
        await expect(page.locator(".offers .chip").first()).toBeInViewport({ ratio: 0.999 });
      expect(await game.board.boundingBox()).toEqual(place);
    });

    for (const [name, open, parts] of STUDIES) {
      test(`the board keeps its place for ${name}`, async ({ game, page }) => {
        await game.play("h8 h9 i8");
        const place = await game.board.boundingBox();
        await open(game);
        for (const selector of parts) {
          const part = page.locator(selector).first();
          await expect(part).toBeInViewport({ ratio: height > width ? 0.999 : 0 });
          expect(overlap(place, await part.boundingBox())).toBe(false);
        }
        expect(await game.board.boundingBox()).toEqual(place);
      });
    }

    test("analysis leaves the clocks in view, and the labels' tools in reach", async ({
      game,
      page,
    }) => {
      await game.newGame({ Clock: "3 min each" });
      await game.play("h8 h9");
      await page.keyboard.press("a");
      await page.locator(".candidate").first().waitFor();
      await expect(game.clocks.first()).toBeInViewport({ ratio: 0.999 });
      for (const selector of height > width ? [...ANALYSIS, ".candidate"] : [])
        await expect(page.locator(selector).first()).toBeInViewport({ ratio: 0.99 });
      await game.newGame({ Clock: "None" });
      await page.keyboard.press("a");
      await game.menu("Records", "Labels and marks");
      const triangle = page.getByRole("button", { name: "Triangle" });
      await triangle.tap();
      await expect(triangle).toHaveAttribute("aria-pressed", "true");
    });

    test("an earlier game's clocks stay in view when it is played on", async ({ game, page }) => {
      await game.newGame({ Clock: "3 min each" });
      await game.play("h8 h9");
      await game.press("Move list");
      await page.keyboard.press("r");
      await game.play("a1");
      await game.reopen("2 moves");
      await game.play("i8");
      for (const part of [game.clocks.first(), game.elsewhere.getByText("Back to the game")])
        await expect(part).toBeInViewport({ ratio: 0.999 });
    });

    test("an earlier game's result leaves the way back in view", async ({ game }) => {
      await game.winGames(1);
      await game.play("a1");
      await game.reopen("won");
      for (const part of [game.button("Review"), game.elsewhere.getByText("Back to the game")])
        await expect(part).toBeInViewport({ ratio: 0.999 });
    });

    test("a lesson's buttons are in view", async ({ game, page }) => {
      await game.press("Learn");
      await game.sheet.locator(".share").nth(2).tap();
      await expect(page.getByRole("button", { name: "Skip" })).toBeInViewport({ ratio: 0.999 });
    });

    test("another game's review covers no point, and a second try has the toolbar", async ({
      game,
      page,
    }) => {
      await game.import(MISSED);
      await game.button("Review").tap();
      await game.press("Show me");
      const board = await game.board.boundingBox();
      expect(overlap(board, await page.locator(".panel").boundingBox())).toBe(false);
      await game.press("Try again from here");
      for (const part of [
        game.tool("Undo"),
        game.elsewhere.getByText("Back to the game"),
        game.card(1),
      ])
        await expect(part).toBeInViewport({ ratio: 0.999 });
    });

    test("a first tap says what a second will do, and covers nothing", async ({ game, page }) => {
      const expectPrompt = async (point) => {
        await game.point(point).tap();
        const prompt = page.getByText(`Tap again to play ${point.toUpperCase()}`);
        await expect(prompt).toBeInViewport({ ratio: 0.999 });
        await expect(page.locator(".turn")).toHaveCSS("opacity", "1");
        const { y, height } = await prompt.boundingBox();
        const below = await page
          .locator(".panel")
          .evaluate((it) => it.getBoundingClientRect().top + it.clientTop);
        expect(y + height).toBeLessThanOrEqual(below);
      };
      await game.play("h8 h9 i8");
      await game.press("Move list");
      await expectPrompt("j9");
      for (const row of await page.locator(".moves :is(.steps, li):visible").all())
        if (height > width) await expect(row).toBeInViewport({ ratio: 0.999 });
      await game.set("Table-top");
      await page.keyboard.press("a");
      await expectPrompt("k9");
      await page.keyboard.press("a");
      await game.import("(;RU[renju]SZ[15];B[hh];W[hg])");
      await game.elsewhere.waitFor();
      await expectPrompt("l9");
    });

    test("the list of a file's games fits its dialog", async ({ game }) => {
      await game.import("(;SZ[15];B[hh])(;SZ[15];B[aa])", "two.sgf");
      await expect(game.dialog.locator(".rows button").last()).toHaveText(
        "2 Black – White · 1 move",
      );
      await expect(game.button("Add to the library")).toBeInViewport({ ratio: 0.999 });
      expect(await game.dialog.evaluate((it) => it.scrollWidth - it.clientWidth)).toBe(0);
    });

    test("the warning of a foul covers no point", async ({ game, page }) => {
      await game.newGame({ Rule: "Renju" });
      await game.play("h8 a1 i8 a3 j9 a5 j10 a7 j8");
      await expect(game.alert.getByText("Play anyway")).toBeInViewport({ ratio: 0.999 });
      await page.waitForFunction(() => document.getAnimations().length === 0);
      expect(overlap(await game.board.boundingBox(), await game.alert.boundingBox())).toBe(false);
    });

    test("a puzzle's buttons, its hint and the way back are in view", async ({ game, page }) => {
      await game.openPuzzle(45);
      await game.press("Hint");
      const back = page.getByRole("button", { name: "Back to the game" });
      for (const part of [
        page.locator(".coach .proved"),
        page.getByRole("button", { name: "Skip" }),
        back,
      ])
        await expect(part).toBeInViewport({ ratio: 0.999 });
      await back.tap();
      await game.expectStones("");
    });

    test("the table-top layout has the whole board in view", async ({ game }) => {
      await game.set("Table-top");
      await expect(game.board).toBeInViewport({ ratio: 0.999 });
    });

    test("the analysis's cross covers no other button", async ({ game, page }) => {
      await game.play("h8 i9");
      await page.keyboard.press("a");
      const ruleOut = page.locator(".candidate .close").nth(1);
      await ruleOut.waitFor();
      expect(
        overlap(await ruleOut.boundingBox(), await page.locator(".coach > .close").boundingBox()),
      ).toBe(false);
    });

    test("an opening is named, and each of its answers is wide enough", async ({ game, page }) => {
      await game.newGame({ Rule: "Renju", Opening: "Yamaguchi" });
      await game.play("h8 h9 i9");
      const [name, answers] = [page.locator(".opening-name"), page.locator(".opening .chip")];
      await expect(name).toHaveText("花月 Kagetsu, D4");
      await expect(name).toBeInViewport({ ratio: 0.999 });
      expect(await name.evaluate((it) => it.scrollWidth - it.clientWidth)).toBe(0);
      await expect(answers).toHaveCount(12);
      for (const answer of await answers.all())
        expect((await answer.boundingBox()).width).toBeGreaterThanOrEqual(44);
      await answers.last().tap();
      await expect(page.locator(".opening")).toContainText("12");
    });

    test("a match's result box says all, and covers nothing", async ({ game, page }) => {
      await game.newGame({ Match: "First to 1" });
      await game.name("Bartholomew Featherstone");
      await game.play(BLACK_WINS);
      for (const part of ["Five in a row", "wins the match", "Review", "Next game"])
        await expect(game.dialog.getByText(part)).toBeInViewport({ ratio: 0.999 });
      await page.waitForFunction(() => document.getAnimations().length === 0);
      const box = await game.dialog.boundingBox();
      for (const part of await page.locator(".toolbar, .panel").all())
        expect(overlap(box, await part.boundingBox())).toBe(false);
    });
  });
}

test("the three ways on are in view on a small laptop", async ({ game: { page } }) => {
  for (const [width, height] of [
    [1366, 650],
    [1280, 720],
    [1280, 600],
    [1024, 545],
  ]) {
    await page.setViewportSize({ width, height });
    for (const name of ["Invite a friend", "Play the computer", "Learn"])
      await expect(page.getByRole("button", { name })).toBeInViewport({ ratio: 0.999 });
  }
});

test("a menu offers only what can be done", async ({ game, page }) => {
  const items = page.getByRole("menu").locator("button");
  await game.menu("Game");
  await expect(items.filter({ hasText: /Resign|Send move|Next game/ })).toHaveCount(0);
  await page.keyboard.press("Escape");
  await game.play("h8");
  await game.menu("Game");
  await expect(items.filter({ hasText: /Resign|Send move/ })).toHaveCount(2);
  await expect(items.and(page.locator("[aria-disabled=true]"))).toHaveCount(0);
});

test("New game shows the opponent, rule and clock, and the rest only if it is unusual", async ({
  game,
  page,
}) => {
  const fields = game.sheet.getByRole("combobox");
  await page.keyboard.press("F2");
  await expect(fields).toHaveCount(3);
  await game.closeSheet();
  await game.newGame({ "Board size": "13" });
  await page.keyboard.press("F2");
  await expect(game.sheet.getByLabel("Board size")).toBeVisible();
});

test("the cards have no colours until Swap2's choice is made", async ({ game, page }) => {
  await game.newGame({ Opening: "Swap2" });
  await game.play("h8 i9 j8");
  await expect(page.locator(".role")).toHaveText(["No colour yet", "No colour yet"]);
  await game.press("Take Black");
  await expect(page.locator(".role")).toHaveText(["White", "Black"]);
});

test("light and dark follow the system, and so does motion", async ({ game, page }) => {
  await game.play("h8");
  await expect(page.locator("body")).toHaveCSS("background-color", "rgb(236, 230, 218)");
  await expect(page.locator(".stone image")).toHaveCSS("animation-name", "settle");
  await page.emulateMedia({ colorScheme: "dark", reducedMotion: "reduce" });
  await expect(page.locator("body")).toHaveCSS("background-color", "rgb(22, 20, 18)");
  await expect(page.locator(".stone image")).toHaveCSS("animation-name", "none");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the lines are at least 22 px apart, and there is one menu", async ({ game, page }) => {
    const [first, last] = [
      await game.point("a1").boundingBox(),
      await game.point("o1").boundingBox(),
    ];
    expect((last.x - first.x) / 14).toBeGreaterThanOrEqual(22);
    await expect(page.getByRole("menuitem")).toHaveText(["Menu"]);
  });

  test("a term in a sentence takes a tap that misses it by a line", async ({ game, page }) => {
    await game.press("Learn");
    await game.sheet.locator(".share").nth(2).tap();
    const term = await page.locator(".exercise .term").first().boundingBox();
    await page.mouse.click(term.x + term.width / 2, term.y + term.height / 2 - 21);
    await expect(page.locator(".term-card")).toBeVisible();
  });

  test("Escape takes back a first tap before it closes anything", async ({ game, page }) => {
    await game.play("h8");
    await page.keyboard.press("a");
    await page.locator(".candidate").first().waitFor();
    await game.point("j9").tap();
    await page.keyboard.press("Escape");
    await expect(page.getByText("Tap again")).toBeHidden();
    await expect(page.locator(".analysis")).toBeVisible();
  });

  test("help fits on one screen", async ({ game }) => {
    await game.menu("Game", "How to play");
    expect(await game.dialog.evaluate((box) => box.scrollHeight - box.clientHeight)).toBe(0);
  });

  test("a first tap previews and a second confirms, unless that is turned off", async ({
    game,
    page,
  }) => {
    await game.point("h8").tap();
    await expect(page.getByText("Tap again to play H8")).toBeVisible();
    await game.point("i9").tap();
    await game.expectStones("");
    await game.point("i9").tap();
    await game.expectStones("i9");
    await game.openSettings();
    await game.dialog.getByLabel("tap twice").tap();
    await game.button("Close").tap();
    await game.point("a1").tap();
    await game.expectStones("i9", "a1");
  });
});

test("with Black always opening, New game asks which person opens", async ({ game, page }) => {
  await game.win(1);
  await game.button("Next game").click();
  await expect(game.status).toHaveText("White to move");
  await game.set("Black always opens");
  await expect(game.status).toHaveText("Black to move");
  await expect(game.card(2)).toHaveAttribute("aria-current", "true");
  await page.keyboard.press("F2");
  await game.unfold();
  await expect(game.sheet.getByRole("radio")).toHaveCount(0);
  await game.sheet.getByLabel("First move").selectOption("Player 1");
  await game.button("Start").click();
  await expect(game.status).toHaveText("Black to move");
  await expect(game.card(1)).toHaveAttribute("aria-current", "true");
});

test("a lesson has no move list, which comes back after it", async ({ game, page }) => {
  await game.play("h8");
  await game.press("Move list");
  await game.menu("Coach", "Learn");
  await game.press("Start the course");
  await expect(page.locator(".exercise")).toBeVisible();
  await expect(page.locator(".moves")).toHaveCount(0);
  await game.press("Back to the game");
  await expect(page.locator(".moves")).toBeVisible();
});
