import { expect, test } from "./support/game";

/** Marks the table as busy, and gives the bar's look at each of these milliseconds. */
function looksAt(page, times) {
  return page.locator(".table").evaluate((table, times) => {
    table.classList.add("busy");
    return times.map((currentTime) => {
      for (const animation of table.getAnimations({ subtree: true }))
        Object.assign(animation, { currentTime });
      const { opacity, transform, top, height } = getComputedStyle(table, "::after");
      return { opacity, transform, top, height };
    });
  }, times);
}

for (const [reducedMotion, moves] of [
  ["no-preference", true],
  ["reduce", false],
]) {
  test(`a long wait shows a bar that ${moves ? "runs" : "is still"}`, async ({ game, page }) => {
    await page.emulateMedia({ reducedMotion });
    const board = await game.board.boundingBox();
    const [early, late, later] = await looksAt(page, [290, 310, 600]);
    expect(early.opacity).toBe("0");
    expect(late).toMatchObject({ opacity: "1", top: "0px", height: "3px" });
    expect(late.transform !== later.transform).toBe(moves);
    expect(await game.board.boundingBox()).toEqual(board);
  });
}
