// Costs that must not grow with what is stored. Each is measured at two sizes, in turn.
import { writeFileSync } from "node:fs";
import { type Browser, expect, type Page, test } from "@playwright/test";
import { backup } from "../../tests/support/backup";
import { scrollThrough } from "../../tests/support/history";
import { library } from "../../tests/support/library";
import { compare, open, report, watchLongTasks } from "./measure";

const ROUNDS = 9;

/** Imports a file into a new browser. Gives its page, and the longest that the page was held up. */
async function pageWith(browser: Browser, content: string): Promise<[Page, number]> {
  const page = await browser.newPage({ baseURL: test.info().project.use.baseURL });
  const path = test.info().outputPath("file");
  writeFileSync(path, content);
  await open(page);
  const longest = await watchLongTasks(page);
  await page.locator("input[type=file]").setInputFiles(path);
  await page.locator(".games li, [role=listbox]").first().waitFor({ timeout: 120_000 });
  return [page, await longest()];
}

/** The time in ms from an event that `act` causes until a frame after `selector` matches. */
async function timeUntil(
  page: Page,
  event: string,
  selector: string,
  act: () => Promise<void>,
): Promise<number> {
  const timer = await page.evaluateHandle(
    ([event, selector]) => ({
      done: new Promise<number>((resolve) => {
        const wait = (start: number): void => {
          if (document.querySelector(selector))
            setTimeout(() => resolve(performance.now() - start));
          else requestAnimationFrame(() => wait(start));
        };
        addEventListener(event, () => wait(performance.now()), { capture: true, once: true });
      }),
    }),
    [event, selector],
  );
  await act();
  return timer.evaluate(({ done }) => done);
}

test("a history of 20,000 games", async ({ browser }) => {
  const [[small], [large, longest]] = [
    await pageWith(browser, backup(2000)),
    await pageWith(browser, backup(20_000)),
  ];
  report("Restoring 20,000 games holds the page for at most", longest, "ms");
  const [openings, deletions]: number[][][] = [0, 1].map(() => [[], []]);
  for (let round = 0; round < 2 * ROUNDS; round++) {
    const page = [small, large][round % 2];
    await page.keyboard.press("Escape");
    await page.locator("dialog").waitFor({ state: "detached" });
    const press = (): Promise<void> => page.keyboard.press("h");
    openings[round % 2].push(await timeUntil(page, "keydown", ".games li", press));
    const click = (): Promise<void> => page.getByLabel("Delete").first().click();
    deletions[round % 2].push(await timeUntil(page, "click", "[role=alert]", click));
  }
  compare("Opening History", openings);
  compare("Deleting a game", deletions);
});

test("History, scrolled to 3,000 rows", async ({ browser }) => {
  const [page] = await pageWith(browser, backup(3000));
  const closings: number[][] = [[], []];
  for (let round = 0; round < 6; round++) {
    const count = [300, 3000][round % 2];
    expect((await scrollThrough({ page }, count)).length).toBeGreaterThanOrEqual(count);
    const close = (): Promise<void> => page.keyboard.press("Escape");
    closings[round % 2].push(await timeUntil(page, "keydown", "body:not(:has(dialog))", close));
    await page.keyboard.press("h");
  }
  compare("Closing History", closings);
});

test("a comment in a library of 2,000,000 moves", async ({ browser }) => {
  const pages = [
    (await pageWith(browser, library(199_000)))[0],
    (await pageWith(browser, library(1_990_000)))[0],
  ];
  const keys: number[][] = [[], []];
  for (let round = 0; round < 4 * ROUNDS; round++) {
    const field = pages[round % 2].getByRole("textbox", { name: "Comment" });
    keys[round % 2].push(await timeUntil(field.page(), "input", "body", () => field.press("x")));
  }
  compare("A key in a comment", keys);
});
