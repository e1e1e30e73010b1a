// The library, with 20,000 games and with 200,000.

import { writeFileSync } from "node:fs";
import { type Browser, type Page, test } from "@playwright/test";
import { database } from "../../tests/support/database";
import { compare, open, report, watchLongTasks } from "./measure";

const STEPS = 8;
const ROUNDS = 5;

/** Looks at every frame, where a locator would look too seldom to tell one stage from the next. */
async function until(page: Page, selector: string, words: string): Promise<void> {
  const isShown = ([selector, words]: string[]): boolean =>
    [...document.querySelectorAll(selector)].some((it) => it.textContent?.includes(words));
  await page.waitForFunction(isShown, [selector, words], { timeout: 300_000 });
}

/** A new browser with so many games in its library, and the explorer open. */
async function explorerWith(browser: Browser, games: number): Promise<Page> {
  const page = await browser.newPage({ baseURL: test.info().project.use.baseURL });
  const path = test.info().outputPath(`${games}.rif`);
  writeFileSync(path, database(games));
  await page.route("**/loader.js*", async (route) => {
    const script = await (await route.fetch()).text();
    // Each of a worker's messages is preceded by the size of its memory.
    const spy = `{const post = postMessage; self.postMessage = (it) => wasm_bindgen().then((wasm) => { console.log("memory", wasm.memory.buffer.byteLength); post(it); });}`;
    await route.fulfill({ contentType: "text/javascript", body: `${script};${spy}` });
  });
  let memory = 0;
  page.on("console", (it) => {
    if (it.text().startsWith("memory")) memory = Number(it.text().split(" ")[1]) / 2 ** 20;
  });
  await open(page);
  await page.keyboard.press("e");
  await page.getByRole("button", { name: "Library" }).click();
  await page.getByText("No games yet").waitFor();
  const longest = await watchLongTasks(page);
  let start = Date.now();
  await page.locator("dialog input[type=file]").setInputFiles(path);
  await until(page, "dialog", "is in the library");
  report(`Adding ${games} games`, (Date.now() - start) / 1000, "s");
  report("  the worker's memory", memory, "MB");
  start = Date.now();
  await until(page, ".found h3", `${games} games`);
  report("  loading them", (Date.now() - start) / 1000, "s");
  report("  the worker's memory", memory, "MB");
  report("  the page is held for at most", await longest(), "ms");
  await page.keyboard.press("Escape");
  await page.getByText(`${games} games have this position`).waitFor();
  return page;
}

/** The time in ms from a click on the commonest move until a frame after its position's answer. */
async function step(page: Page): Promise<number> {
  const timer = await page.evaluateHandle(() => ({
    done: new Promise<number>((resolve) => {
      const first = (): unknown => document.querySelector(".explored")?.getAttribute("title");
      const before = first();
      const wait = (start: number): void => {
        if (first() !== before) setTimeout(() => resolve(performance.now() - start));
        else requestAnimationFrame(() => wait(start));
      };
      addEventListener("click", () => wait(performance.now()), { capture: true, once: true });
    }),
  }));
  await page.locator(".explored").first().click();
  return timer.evaluate(({ done }) => done);
}

test("a step in the explorer of 200,000 games", async ({ browser }) => {
  const pages = [await explorerWith(browser, 20_000), await explorerWith(browser, 200_000)];
  const longest = await watchLongTasks(pages[1]);
  const times: number[][] = [[], []];
  for (let round = 0; round < 2 * ROUNDS; round++) {
    const page = pages[round % 2];
    for (let move = 0; move < STEPS; move++) times[round % 2].push(await step(page));
    for (let move = 0; move < STEPS; move++) await page.keyboard.press("Control+z");
    await page.locator(".explored", { hasText: "H8" }).waitFor();
  }
  compare("A step in the explorer", times);
  report("  the page is held for at most", await longest(), "ms");
});
