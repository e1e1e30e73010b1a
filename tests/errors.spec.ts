// The other tests rely on `errors` to fail them. These check that it hears every page.
import { expect, Game, test } from "./support/game";

function misbehave() {
  console.error("Gobang: a missing phrase");
  console.warn("Gobang: a failure that was handled");
  document.body.append(Object.assign(document.createElement("script"), { text: "0" }));
  setTimeout(() => {
    throw new Error("uncaught");
  });
}

for (const [where, open] of Object.entries({
  "the first tab": (game) => game,
  "a second tab": (game) => game.newTab(),
  "another browser": (_, browser) => Game.inNewBrowser(browser),
  "a page of its own": async (_, browser) => new Game(await browser.newPage()).open(),
})) {
  test(`errors in ${where} are noticed`, async ({ game, browser, errors }) => {
    await (await open(game, browser)).page.evaluate(misbehave);
    await expect
      .poll(() => errors.toSorted())
      .toEqual([
        expect.stringContaining("Content Security Policy"),
        "Gobang: a missing phrase",
        "uncaught",
      ]);
    errors.length = 0;
  });
}
