import { backup } from "./support/backup";
import { drawnGame, expect, test } from "./support/game";
import { scrollThrough } from "./support/history";
import { footprint, watchMemory } from "./support/memory";

test("a list that is closed gives back what its rows took", async ({ unopened: game, context }) => {
  await context.addInitScript(watchMemory);
  await game.open();
  await game.restore(backup(150));
  const browse = async (times) => {
    for (let done = 0; done < times; done++) {
      await game.page.keyboard.press("h");
      expect(await scrollThrough(game, 150)).toHaveLength(150);
      await game.closeSheet();
    }
    return (await footprint(game)).wasm;
  };
  const before = await browse(4);
  expect(await browse(12)).toBeLessThan(before + 512);
});

test("the board keeps nothing of the stones that it has drawn", async ({
  unopened: game,
  context,
}) => {
  test.slow();
  await context.addInitScript(watchMemory);
  await game.open();
  await game.import(drawnGame().slice(0, 200).join(" "));
  await expect(game.stones).toHaveCount(200);
  const redraw = async (times) => {
    for (let done = 0; done < times; done++) {
      await game.press("To the start");
      await game.press("To the end");
    }
    return (await footprint(game)).wasm;
  };
  const before = await redraw(4);
  expect(await redraw(60)).toBeLessThan(before + 512);
});
