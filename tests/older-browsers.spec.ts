// Chromium, made to lack what an older browser lacks.
import { readFileSync } from "node:fs";
import { ESLint, Linter } from "eslint";
import stylelint from "stylelint";
import { GLOBALS, partsOf, tooNewIn } from "../tools/too-new.js";
import { BLACK_WINS, expect, PHONE, test } from "./support/game";

/** Changes the text of the files at these addresses. */
function rewrite(page, addresses, change) {
  return page.route(addresses, async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: change(await response.text()) });
  });
}

const lackDvh = (page) => page.addInitScript(() => Object.assign(CSS, { supports: () => false }));

function remove({ globals, members }) {
  for (const [owner, names] of members) {
    const holder = owner === "Window" ? window : window[owner];
    for (const name of holder ? names : []) {
      Reflect.deleteProperty(holder, name);
      Reflect.deleteProperty(holder.prototype ?? {}, name);
    }
  }
  for (const name of globals) Reflect.deleteProperty(window, name);
}

test("the page needs no API that a supported browser lacks", async ({ unopened: game, page }) => {
  const members = partsOf(GLOBALS).map(([name, owner]) => [name, tooNewIn(owner)]);
  await page.addInitScript(remove, { globals: tooNewIn(GLOBALS), members });
  await game.open();
  expect(await page.evaluate(() => [typeof [].toSorted, typeof document.body.role])).toEqual([
    "undefined",
    "undefined",
  ]);
  await game.name("Ann", "Bob");
  await game.play(BLACK_WINS);
  await game.expectHistory(/Ann won/);
  await game.restore(await game.backUp());
  await game.import("(;B[aa])");
  await game.expectStones("a15");
  expect(await game.showLink()).toMatch(/^#./);
  await game.closeSheet();
  await game.newGame({ Opponent: "Steady" });
  await game.play("h8");
  await expect(game.stones).toHaveCount(2);
  await game.reload();
  await expect(game.stones).toHaveCount(2);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("without dvh the board has the same place, whichever way up", async ({ game, page }) => {
    const places = async () => {
      const found = [];
      for (const [width, height] of [
        [740, 360],
        [360, 500],
      ]) {
        await page.setViewportSize({ width, height });
        await page.evaluate(() => new Promise(requestAnimationFrame));
        found.push(await game.board.boundingBox());
      }
      return found;
    };
    const wanted = await places();
    await lackDvh(page);
    // There `100vh` is more than can be seen.
    await rewrite(page, "**/*.css", (css) => css.replaceAll("dvh", "xx").replace("100vh", "120vh"));
    await game.reload();
    expect(await places()).toEqual(wanted);
  });
});

test("the wasm runs where 'wasm-unsafe-eval' is unknown", async ({ unopened: game, page }) => {
  await rewrite(page, /\/$/, (text) => text.replaceAll("'wasm-unsafe-eval'", ""));
  await game.open();
  await game.play("h8");
  await game.expectStones("h8");
});

for (const [lack, script] of Object.entries({
  dialogs: "delete window.HTMLDialogElement",
  "wasm's reference types": "WebAssembly.validate = () => false",
})) {
  for (const [language, words] of [
    ["en", "too old"],
    ["zh", "版本过旧"],
  ]) {
    test(`a browser without ${lack} is told in ${language} that it is too old`, async ({
      unopened: game,
      page,
    }) => {
      await lackDvh(page);
      await page.addInitScript(`${script}; delete Element.prototype.replaceChildren`);
      await page.goto(`./?lang=${language}`);
      await expect(game.alert).toContainText(words);
      const { browserslist } = JSON.parse(readFileSync("package.json", "utf8"));
      for (const browser of browserslist.filter((name) => !name.startsWith("ios")))
        await expect(game.alert).toContainText(browser, { ignoreCase: true });
      await expect(page.locator(".board")).toHaveCount(0);
    });
  }
}

test("a browser with wasm turned off is not called old", async ({ unopened: game, page }) => {
  await lackDvh(page);
  await page.addInitScript("delete window.WebAssembly");
  await page.goto("./");
  await expect(game.alert).toContainText("must allow WebAssembly");
});

test("an older browser is told if the test of its age cannot load", async ({ page }) => {
  await lackDvh(page);
  await page.route("**/older.js", (route) => route.abort());
  await page.goto("./");
  await expect(page.getByRole("alert")).toContainText("could not load");
});

test("but for import(), the scripts that test a browser's age are ES2017", () => {
  for (const file of ["dist/boot.js", "dist/older.js"]) {
    const script = readFileSync(file, "utf8").replaceAll("import(", "load(");
    expect(new Linter().verify(script, { languageOptions: { ecmaVersion: 2017 } })).toEqual([]);
  }
});

test("Safari is told not to select the board's labels", async ({ game, page }) => {
  const sheet = await game.page.locator("link[href*='style/main']").getAttribute("href");
  expect(await (await page.request.get(sheet)).text()).toContain("-webkit-user-select:none");
});

test("the linters refuse what is too new", async () => {
  const css = async (code) => (await stylelint.lint({ code, codeFilename: "style/a.css" })).errored;
  expect(await css("a:is(b) { height: 1vh }")).toBe(false);
  for (const code of [
    "a:has(b) { top: 0 }",
    "a { height: 1dvh }",
    "a { rotate: 1deg }",
    "a { contain: inline-size }",
    "a { color: color-mix(in srgb, red, blue) }",
  ])
    expect(await css(code), code).toBe(true);

  const eslint = new ESLint();
  const js = async (code) => (await eslint.lintText(code, { filePath: "src/a.js" }))[0].errorCount;
  expect(await js("a.at(0)")).toBe(0);
  for (const code of ["a.toSorted()", "structuredClone(a)", "a.role = 'alert'", "URL.canParse(a)"])
    expect(await js(code), code).toBeGreaterThan(0);
});
