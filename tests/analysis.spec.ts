import { ENGINE, expect, lineTo, PHONE, test } from "./support/game";

async function analyse(game, moves) {
  await game.play(moves);
  await game.menu("Coach", "Analysis");
  await expect(game.page.locator(".line").first()).toBeVisible({ timeout: 20_000 });
}

const firstMove = async (line) => (await line.locator("small").textContent()).split(" ")[0];
const depth = async (page) =>
  Number((await page.locator(".summary").textContent()).match(/\d+/)?.[0] ?? 0);

test("it shows up to ten lines, runs until stopped, and goes on from there", async ({
  game,
  page,
}) => {
  await analyse(game, "h8 i9");
  await page.getByRole("combobox", { name: "Lines" }).selectOption("10");
  await expect(page.locator(".line:visible")).toHaveCount(10);
  await expect.poll(() => depth(page), { timeout: 30_000 }).toBeGreaterThan(7);
  await game.press("Stop");
  await expect(page.locator(".summary")).toContainText("Stopped");
  const [reached, words] = [await depth(page), await page.locator(".candidates").textContent()];
  await page.waitForTimeout(1000);
  await expect(page.locator(".candidates")).toHaveText(words);
  await game.press("Go on");
  await expect.poll(() => depth(page), { timeout: 30_000 }).toBeGreaterThan(reached);
});

test("stepping through a game starts the engine once", async ({ game, page, context }) => {
  let starts = 0;
  await context.route(ENGINE, (route) => {
    starts++;
    return route.continue();
  });
  await analyse(game, "h8 i9");
  for (const point of ["g10", "h9", "j9"]) {
    await game.play(point);
    await expect(page.locator(".line").first()).toBeVisible();
  }
  expect(starts).toBe(1);
});

test("pointing previews a line, and one press keeps it", async ({ game, page }) => {
  await analyse(game, "h8 i9");
  await game.press("Stop");
  const second = page.locator(".candidate").nth(1);
  await second.hover();
  const line = (await second.locator("small").textContent()).toLowerCase();
  const [stone, cell] = [page.locator(".phantom circle").first(), game.point(line.split(" ")[0])];
  await expect(stone).toHaveAttribute("cx", String(Number(await cell.getAttribute("x")) + 50));
  await expect(stone).toHaveAttribute("cy", String(Number(await cell.getAttribute("y")) + 50));
  await second.getByRole("button", { name: "Keep as a variation" }).click();
  await game.expectStones("h8", "i9");
  await game.play("a1");
  const save = await game.export();
  expect(lineTo(save, save.nodes.length)).toBe(`h8 i9 ${line}`);
});

test("a move is ruled out, and allowed again", async ({ game, page }) => {
  await analyse(game, "h8 a1 i8 a15 j8 g8 k8 l8 h9 o1 h10 o15");
  const first = page.locator(".candidate").first();
  await expect(first).toContainText("wins by force");
  const best = await firstMove(first);
  await first.getByRole("button", { name: "Rule this move out" }).click();
  await expect(first).toContainText(new RegExp(`Proved (?!${best})`));
  await game.press(`Allow ${best} again`);
  await expect(first).toContainText(`Proved ${best}`);
});

test("the defences against a three are marked, and a balanced move is found", async ({
  game,
  page,
}) => {
  await analyse(game, "h8 a1 i8 a15 j8");
  await game.press("All defences");
  await expect(page.locator(".summary")).toContainText(/G8 K8\.$/, { timeout: 60_000 });
  await expect(page.locator(".holds")).toHaveCount(2);
  await game.tool("Restart").click();
  await analyse(game, "h8 h9");
  await game.press("Balanced move");
  await expect(page.locator(".summary")).toContainText(/round [3-9]/, { timeout: 60_000 });
  await expect(page.locator(".line").first()).toContainText(/chances (4[5-9]|5[0-5])%/);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the word that a line is kept leaves the controls free", async ({ game, page }) => {
    await analyse(game, "h8 i9");
    await page.getByRole("button", { name: "Keep as a variation" }).first().tap();
    await expect(game.alert).toContainText("kept");
    await game.press("Stop");
    await expect(game.alert).toContainText("kept");
    await expect(page.getByRole("button", { name: "Balanced move" })).toBeInViewport({
      ratio: 1,
    });
  });
});
