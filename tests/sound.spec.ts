import { BLACK_WINS, expect, test } from "./support/game";

const music = (page, property) => () =>
  page.locator("#music").evaluate((audio, name) => audio[name], property);

/** Notes the length of each effect that is started, and how many have been decoded. */
function spyOnEffects() {
  Object.assign(window, { effects: [], decoded: 0 });
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function () {
    window.effects.push(this.buffer.duration > 1 ? "chime" : "click");
    start.call(this);
  };
  const { decodeAudioData } = BaseAudioContext.prototype;
  BaseAudioContext.prototype.decodeAudioData = function (bytes) {
    return decodeAudioData.call(this, bytes).finally(() => window.decoded++);
  };
}

/** A browser's autoplay policy, which the test runner's own scripts would otherwise lift. */
function allowMusic(atOnce) {
  let allowed = atOnce;
  for (const name of ["pointerup", "keydown"]) addEventListener(name, () => (allowed = true), true);
  const { play } = HTMLMediaElement.prototype;
  HTMLMediaElement.prototype.play = function () {
    window.askedToPlay = allowed;
    return allowed ? play.call(this) : Promise.reject(new DOMException("", "NotAllowedError"));
  };
}

test("music asks to start by itself", async ({ unopened: game, page }) => {
  await page.addInitScript(allowMusic, true);
  await game.open();
  expect(await page.evaluate(() => window.askedToPlay)).toBe(true);
});

for (const [gesture, perform] of [
  ["click", (game) => game.play("h8")],
  ["key", (game) => game.page.keyboard.press("ArrowUp")],
]) {
  test(`music that was held back starts at the first ${gesture}`, async ({
    unopened: game,
    page,
  }) => {
    await page.addInitScript(allowMusic, false);
    await game.open();
    expect(await music(page, "paused")()).toBe(true);
    await perform(game);
    await expect.poll(music(page, "currentTime")).toBeGreaterThan(0);
    expect(await music(page, "duration")()).toBeGreaterThan(90);
  });
}

test("a stone clicks, a win chimes, and Mute silences everything for good", async ({
  unopened: game,
  page,
}) => {
  await page.addInitScript(spyOnEffects);
  await game.open();
  await page.waitForFunction(() => window.decoded === 2);
  await game.play(BLACK_WINS);
  expect(await page.evaluate(() => window.effects)).toEqual([...Array(9).fill("click"), "chime"]);

  await game.tool("Mute").click();
  await expect.poll(music(page, "paused")).toBe(true);
  await game.reload();
  await expect(game.tool("Mute")).toHaveAttribute("aria-pressed", "true");
  await page.waitForFunction(() => window.decoded === 2);
  await game.tool("Restart").click();
  await game.play("h8");
  expect(await page.evaluate(() => window.effects)).toEqual([]);
  expect(await music(page, "paused")()).toBe(true);
  await game.tool("Mute").click();
  await expect.poll(music(page, "paused")).toBe(false);
});

test("music and effects have their own volume", async ({ unopened: game, page }) => {
  await page.addInitScript(spyOnEffects);
  await game.open();
  await page.waitForFunction(() => window.decoded === 2);
  await game.openSettings();
  await game.dialog.getByLabel("Music").press("End");
  await game.dialog.getByLabel("Effects").press("Home");
  await game.button("Close").click();
  await game.play("h8");
  expect(await music(page, "volume")()).toBe(1);
  expect(await page.evaluate(() => window.effects)).toEqual([]);
});

test("Settings can mute too, for where the toolbar is away", async ({ game }) => {
  await game.set("Mute");
  await expect(game.tool("Mute")).toHaveAttribute("aria-pressed", "true");
});

test("a hidden tab is silent", async ({ game, page }) => {
  await game.play("h8");
  for (const hidden of [false, true, false]) {
    await page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
    }, hidden);
    await expect.poll(music(page, "paused")).toBe(hidden);
  }
});

test("sounds that fail to load do not disturb play", async ({ unopened: game, page }) => {
  await page.route("**/{music,stone}.mp3", (route) => route.abort());
  await page.route("**/win.mp3", (route) => route.fulfill({ body: "not a sound" }));
  await game.open();
  await game.play(BLACK_WINS);
  await expect(game.dialog).toContainText("Black wins");
  await expect(game.alert).toBeHidden();
});

for (const [how, fail] of Object.entries({
  "a lost connection": (route) => route.abort(),
  "a server's error": (route) => route.fulfill({ status: 503, body: "Try later" }),
})) {
  test(`after ${how}, the sounds load at a later click`, async ({ unopened: game, page }) => {
    await page.addInitScript(spyOnEffects);
    await page.route("**/*.mp3", fail);
    const failures = [];
    page.on("console", (it) => it.text().includes("loading a sound") && failures.push(it));
    await game.open();
    await game.play("h8");
    await expect.poll(() => failures.length).toBeGreaterThanOrEqual(2);
    await page.waitForFunction(() => document.querySelector("audio").error);

    await page.unrouteAll();
    await expect(async () => {
      await game.tool("Undo").click();
      await game.play("h8");
      expect(await page.evaluate(() => window.effects)).toContain("click");
      expect(await music(page, "currentTime")()).toBeGreaterThan(0);
    }).toPass();
  });
}

test("an effect that is on its way is not asked for again", async ({ unopened: game, page }) => {
  let requests = 0;
  await page.route("**/stone.mp3", () => requests++);
  await game.open();
  await game.play(BLACK_WINS);
  await expect(game.dialog).toContainText("Black wins");
  expect(requests).toBe(1);
});

/** An element's volume as iOS has it, if `kind` is given; notes the gain that the music is sent to. */
function fixVolume(kind) {
  const asked = new WeakMap();
  if (kind)
    Object.defineProperty(HTMLMediaElement.prototype, "volume", {
      get() {
        return asked.get(this) ?? 1;
      },
      set(volume) {
        if (kind === "is put back") asked.set(this, volume);
        setTimeout(() => asked.delete(this));
      },
    });
  MediaElementAudioSourceNode.prototype.connect = function (node) {
    window.musicGain = node.gain;
    return AudioNode.prototype.connect.call(this, node);
  };
}

for (const kind of ["is put back", "is ignored", ""]) {
  test(`where an element's volume ${kind || "works"}, the slider sets the music's`, async ({
    unopened: game,
    page,
  }) => {
    await page.addInitScript(fixVolume, kind);
    await game.open();
    await game.openSettings();
    const levels = () =>
      page.evaluate(() => [document.querySelector("audio").volume, window.musicGain?.value]);
    for (const [position, level] of [
      ["100", 1],
      ["50", 0.25],
    ]) {
      await game.dialog.getByLabel("Music").fill(position);
      await expect.poll(levels).toEqual(kind ? [1, level] : [level, undefined]);
    }
  });
}
