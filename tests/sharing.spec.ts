import { BLACK_WINS, drawnGame, expect, PHONE, test } from "./support/game";

/** Runs in the page. How light each frame of a picture is beside the middle of H8 and of H9. */
async function lightness([bytes, type]) {
  const decoder = new ImageDecoder({ data: new Uint8Array(bytes), type });
  await decoder.tracks.ready;
  await decoder.completed;
  const frames = [];
  for (let frameIndex = 0; frameIndex < decoder.tracks.selectedTrack.frameCount; frameIndex++) {
    const { image } = await decoder.decode({ frameIndex });
    const context = new OffscreenCanvas(1000, 1170).getContext("2d");
    context.drawImage(image, 0, 0, 1000, 1170);
    const blue = (y) => context.getImageData(482, y, 1, 1).data[2];
    frames.push([492, 432].map((y) => (blue(y) < 90 ? "X" : blue(y) > 190 ? "O" : ".")).join(""));
  }
  return frames;
}

async function saved(game, type) {
  await expect(game.button("Save")).toBeEnabled({ timeout: 30_000 });
  const { name, bytes } = await game.download(() => game.button("Save").click());
  return [name.split(".").pop(), await game.page.evaluate(lightness, [[...bytes], type])];
}

test("one press gives the final position, with the names, the score and the day", async ({
  game,
  page,
}) => {
  await page.clock.setFixedTime("2027-01-31T12:00");
  await game.name("Ann", "<b>小林");
  await game.winGames(1, 2);
  await game.play(BLACK_WINS);
  await game.button("Share").click();
  await expect(game.sheet.getByRole("img")).toHaveAccessibleName(
    "Ann 2 : 1 <b>小林 · Black wins · Five in a row · 2027-01-31",
  );
  expect(await saved(game, "image/png")).toEqual(["png", ["XO"]]);
});

test("the replay shows the end, and then each move from the empty board", async ({ game }) => {
  await game.play("h8 h9 a1 a2");
  await game.share();
  await game.button("Animated replay").click();
  expect(await saved(game, "image/gif")).toEqual(["gif", ["XO", "..", "X.", "XO", "XO"]]);
});

test("a replay stops when it is cancelled or left, and leaves no mark on a picture", async ({
  game,
  page,
}) => {
  const [picture, progress] = [game.sheet.getByRole("img"), page.getByRole("progressbar")];
  await game.import(drawnGame().join(" "));
  await game.button("Share").click();
  await game.button("Animated replay").click();
  await game.press("Cancel");
  await expect(picture).toHaveAttribute("src", /^data:image\/png/);
  await game.button("Animated replay").click();
  await expect(progress).toBeVisible();
  await game.sheet.locator(".sheet > .close").click();
  await game.share();
  await expect(picture).toHaveAccessibleName(/Draw · The board is full$/);
  await expect(progress).toHaveCount(0);
});

test("an empty board has nothing to share", async ({ game, page }) => {
  const share = page.getByRole("button", { name: "Share" });
  await expect(share).toBeHidden();
  await game.play("h8");
  await expect(share).toBeVisible();
});

test.describe("in a chat program's browser", () => {
  test.use({ ...PHONE, userAgent: "MicroMessenger" });

  test("the replay can be pressed and held", async ({ game }) => {
    await game.play("h8");
    await game.share();
    await game.button("Animated replay").tap();
    await expect(game.sheet.getByRole("img")).toHaveAttribute("src", /^data:image\/gif/);
    await expect(game.sheet).toContainText("Press and hold");
  });
});

test("the picture follows a language that is chosen in another tab", async ({ game }) => {
  await game.play(BLACK_WINS);
  await game.share();
  await expect(game.sheet.getByRole("img", { name: /Player 1/ })).toBeVisible();
  await (await game.newTab()).set("Language", "简体中文");
  await expect(game.sheet.getByRole("img", { name: /棋手/ })).toBeVisible();
});
