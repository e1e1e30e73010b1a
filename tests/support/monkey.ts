// A seeded player who does anything at all, through real clicks and keys.
import { save } from "./game";

const COLUMNS = "abcdefghi";

export function seeded(seed) {
  let state = seed;
  return (count) => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    return Math.floor((state / 2 ** 32) * count);
  };
}

/** What a monkey can do, each with its weight. Any of it may find its target gone, and give up. */
export function deeds(random) {
  const pick = (items) => items[random(items.length)];
  const key =
    (name) =>
    ({ page }) =>
      page.keyboard.press(name);
  const point = () => `${COLUMNS[2 + random(6)]}${3 + random(3)}`;
  const inDialog = (name, work) => async (game) => {
    await game.page.keyboard.press(name);
    await work(game.dialog.last()).finally(() => game.page.keyboard.press("Escape"));
  };
  const choose = (dialog, name, count) =>
    dialog.getByRole("combobox", { name }).selectOption({ index: random(count) });
  const file = () =>
    pick([save(`${point()} a1`), "h8 i9 j8", "(;B[hh];W[ii](;B[aa])(;B[bb]))", "{", ""]);

  return {
    move: [560, ({ page }) => click(page, point())],
    row: [
      10,
      async ({ page }) => {
        for (const name of "a1 a2 b1 b2 c1 c2 d1 d2 e1".split(" ")) await click(page, name);
      },
    ],
    undo: [90, key("Control+z")],
    redo: [60, key("Control+y")],
    restart: [30, key("r")],
    step: [50, (game) => key(pick([",", ".", "l", "n", "p", "k", "g"]))(game)],
    coach: [20, (game) => key(pick(["t", "a", "v"]))(game)],
    escape: [60, key("Escape")],
    import: [
      12,
      ({ page }) =>
        page
          .locator("input[type=file]")
          .setInputFiles({ name: "game", mimeType: "text/plain", buffer: Buffer.from(file()) }),
    ],
    rule: [
      10,
      inDialog("F2", async (dialog) => {
        await dialog.getByRole("radio").nth(random(3)).check();
        await dialog.getByLabel("Swap2").setChecked(random(4) === 0);
        await choose(dialog, "White", 2);
        await choose(dialog, "Board size", 12);
        await dialog.getByRole("button", { name: "Start" }).click();
      }),
    ],
    opponent: [
      8,
      inDialog("c", async (dialog) => {
        await choose(
          dialog,
          "Game",
          await dialog.getByRole("option", { name: /New;|This one/ }).count(),
        );
        await dialog.locator(".level").nth(random(6)).click();
      }),
    ],
    choice: [15, ({ page }) => page.locator(".swap2 button").first().click({ timeout: 50 })],
    history: [3, inDialog("h", (dialog) => dialog.locator(".game").nth(random(3)).click())],
    fill: [3, ({ page }) => page.evaluate(fillStorage)],
    free: [15, ({ page }) => page.evaluate(() => localStorage.removeItem("ballast"))],
  };
}

/** The board may be drawn anew at any moment, so a point's place is read in one step. */
async function click(page, name) {
  const place = (name) =>
    document.querySelector(`[data-point=${name}]`).getBoundingClientRect().toJSON();
  const { x, y, width } = await page.evaluate(place, name);
  await page.mouse.click(x + width / 2, y + width / 2);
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

/** Runs in the page: the stones on screen and those in storage, unless the page says that they differ. */
export function screenAndStore() {
  const id = sessionStorage["gobang.tab"];
  const text = localStorage[`gobang.game.${id}`];
  if (!text || document.documentElement.dataset.unsaved) return null;
  const { nodes, cursor, head, first } = JSON.parse(text);
  const line = [];
  for (let at = cursor; at > 0; at = nodes[at - 1].parent ?? at - 1)
    line.unshift(nodes[at - 1].play);
  const color = (index) => ((index % 2 === 0) === (first === "black") ? "black" : "white");
  const stored = line
    .map((point, index) => `${point} ${color(index)}`)
    .filter((it) => !it.startsWith("pass"));
  const shown = [...document.querySelectorAll("[data-stone]")].map(
    ({ dataset }) => `${dataset.point} ${dataset.stone}`,
  );
  const isFinished = cursor === head && document.querySelector(".result") !== null;
  return { id, isFinished, stored: stored.sort(), shown: shown.sort() };
}

/** Runs in the page: the keys of everything stored. */
export async function storedKeys() {
  const done = (request) =>
    new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  const local = Object.keys(localStorage);
  if ((await indexedDB.databases()).length === 0) return local;
  const database = await done(indexedDB.open("gobang"));
  return [
    ...local,
    ...(await done(database.transaction("entries").objectStore("entries").getAllKeys())),
  ];
}
