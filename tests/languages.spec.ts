import { execFileSync } from "node:child_process";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { BLACK_WINS, expect, MISSED, PHONE, test } from "./support/game";

for (const [locale, language, status, centre] of [
  ["zh-HK", "zh-TW", "輪到黑方", "H8，空點"],
  ["ja-JP", "ja", "黒の番です", "H8、空き"],
  ["ko-KR", "ko", "흑 차례", "H8, 빈자리"],
  ["ru-RU", "ru", "Ходят Чёрные", "H8, пусто"],
  ["vi-VN", "vi", "Lượt Đen", "H8, trống"],
]) {
  test.describe(`in a browser set to ${locale}`, () => {
    test.use({ ...PHONE, viewport: { width: 320, height: 568 }, locale });

    test("the page speaks that, fetches no other language, and fits", async ({
      unopened: game,
      page,
    }) => {
      const fetched = new Set();
      page.on("request", (it) => fetched.add(it.url().match(/locales.*\/(.+?)(-lazy)?\.txt/)?.[1]));
      const expectToFit = async (parts) => {
        const cut = (all) =>
          all.filter((it) => it.scrollWidth > it.clientWidth).map((it) => it.textContent);
        expect(await page.locator(parts).evaluateAll(cut)).toEqual([]);
      };
      await game.open();
      await expect(page.locator("html")).toHaveAttribute("lang", language);
      await expect(game.status).toHaveText(status);
      await expect(game.point("h8")).toHaveAccessibleName(centre);
      await expectToFit("header, .toolbar button, .quick, .way");
      await game.play(BLACK_WINS);
      await expect(game.dialog).toBeVisible();
      await expectToFit(".result, .result button");
      await game.openSettings();
      await expect(game.sheet.locator("legend").first()).not.toBeEmpty();
      await expectToFit("dialog");
      expect([...fetched].filter(Boolean)).toEqual([language]);
    });
  });
}

const LANGUAGES = ["en", "zh", "zh-TW", "ja", "ko", "ru", "vi"];

async function openIn(game, language) {
  await game.open(`?lang=${language}`);
  await expect(game.page.locator("html")).toHaveAttribute("lang", new RegExp(language));
}

/** Runs in the page: the options that would be cut if they were chosen. */
function cutOptions(lists) {
  return lists.flatMap((list) =>
    [...list.options].flatMap((option) => {
      const alone = list.cloneNode();
      alone.append(option.cloneNode(true));
      Object.assign(alone.style, { position: "absolute", width: "auto" });
      list.after(alone);
      const isCut = alone.offsetWidth > list.offsetWidth;
      alone.remove();
      return isCut ? [option.text] : [];
    }),
  );
}

test.describe("on the smallest phone", () => {
  test.use({ ...PHONE, viewport: { width: 320, height: 568 } });

  test("no choice of New game is cut, in any language", async ({ game, page }) => {
    await game.newGame({ Rule: "Renju", Match: "First to 3" });
    for (const language of LANGUAGES) {
      await openIn(game, language);
      await page.keyboard.press("F2");
      const lists = game.sheet.getByRole("combobox");
      await lists.nth(5).waitFor();
      expect.soft(await lists.evaluateAll(cutOptions)).toEqual([]);
    }
  });

  test("the header breaks no term in two", async ({ game }) => {
    await game.newGame({ Match: "First to 1" });
    for (const language of LANGUAGES) {
      await openIn(game, language);
      const last = game.terms.getByText("1");
      await expect.soft(last, language).toBeInViewport({ ratio: 0.99 });
      expect.soft((await last.boundingBox()).height, language).toBeLessThan(20);
    }
  });

  for (const language of LANGUAGES) {
    test(`a review's explanation and a puzzle's buttons are whole in ${language}`, async ({
      game,
      page,
    }) => {
      await openIn(game, language);
      await game.import(MISSED);
      await game.dialog.locator(".chip").first().tap();
      await page.locator(".offers .strong").tap();
      const offers = page.locator(".offers .chip");
      await expect(offers).toHaveCount(3);
      await expect(offers.last()).toBeInViewport({ ratio: 0.99 });
      const verdict = await page.locator(".verdict").boundingBox();
      expect(verdict.y + verdict.height).toBeLessThan((await offers.first().boundingBox()).y);

      await page.evaluate(() => location.assign("#puzzle=45"));
      const chips = page.locator(".exercise .chip");
      expect((await chips.last().boundingBox()).y).toBe((await chips.first().boundingBox()).y);
      await expect(chips.last()).toBeInViewport({ ratio: 0.99 });
    });
  }
});

test("a language that cannot be fetched gives way to English", async ({ unopened: game, page }) => {
  await page.route("**/ja.txt", (route) => route.abort());
  await game.open("?lang=ja");
  await expect(game.status).toHaveText("Black to move");
});

test("the site's catalogues have English where a translation has a gap", async ({
  page: _,
}, info) => {
  const folder = info.outputPath("locales");
  cpSync("crates/i18n/locales", folder, { recursive: true });
  writeFileSync(`${folder}/ru.ftl`, "# A note\ndraw = Ничья\n\ntitle = Гомоку\n");
  execFileSync("node", ["tools/catalogues.js", folder]);
  const [english, russian] = ["en", "ru"].map((it) =>
    readFileSync(`${folder}/${it}-lazy.txt`, "utf8"),
  );
  expect(russian).toBe(
    english.replace("= Gobang\n", "= Гомоку\n").replace("= Draw\n", "= Ничья\n"),
  );
});
