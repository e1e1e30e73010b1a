import { errors } from "@playwright/test";
import { expect, test } from "./support/game";
import { deeds, screenAndStore, seeded, storedKeys } from "./support/monkey";

const ACTIONS = Number(process.env.SOAK_ACTIONS ?? 500);
const SEED = Number(process.env.SOAK_SEED ?? 1);

/** Keeps hold of the page's wasm memory. */
function watchMemory() {
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = async (...args) => {
    const result = await instantiate(...args);
    window.memory ??= result.instance.exports.memory;
    return result;
  };
}

/** Megabytes of script heap and wasm memory, and thousands of DOM nodes, with a fresh game on view. */
async function footprint(game) {
  const session = await game.page.context().newCDPSession(game.page);
  await game.page.keyboard.press("r");
  await session.send("HeapProfiler.collectGarbage");
  const { usedSize } = await session.send("Runtime.getHeapUsage");
  const { nodes } = await session.send("Memory.getDOMCounters");
  const wasm = await game.page.evaluate(() => window.memory.buffer.byteLength);
  return { megabytes: (usedSize + wasm) / 2 ** 20, nodes };
}

test(`a monkey's ${ACTIONS} actions break nothing and lose no game`, async ({
  unopened: first,
  context,
}) => {
  test.setTimeout(120_000 + 200 * ACTIONS);
  const complaints = [];
  context.on("weberror", (error) => complaints.push(error.error().message));
  context.on("console", (it) => it.type() === "error" && complaints.push(it.text()));
  context.setDefaultTimeout(1500);
  context.setDefaultNavigationTimeout(30_000);
  await context.addInitScript(watchMemory);
  await first.page.emulateMedia({ reducedMotion: "reduce" });
  await first.open();

  const [random, finished, footprints] = [seeded(SEED), new Set(), []];
  let [second, game, compared] = [null, first, 0];
  const table = Object.entries({
    ...deeds(random),
    // A reload would hide a leak, so the first tab has none in the second half.
    reload: [6, (game, done) => (game !== first || done < ACTIONS / 2) && game.reload()],
    tab: [
      8,
      async () => {
        second = await (random(4) === 0 && second
          ? second.page.close().then(() => null)
          : (second ?? first.newTab()));
        game = game === first ? (second ?? first) : first;
      },
    ],
  }).flatMap(([name, [weight, deed]]) => Array(weight).fill([name, deed]));

  for (let done = 1; done <= ACTIONS; done++) {
    const [name, deed] = table[random(table.length)];
    await Promise.resolve(deed(game, done)).catch((error) => {
      if (!(error instanceof errors.TimeoutError)) throw error;
    });
    // Another tab's move takes a moment to arrive.
    await expect(async () => {
      const seen = await game.page.evaluate(screenAndStore);
      expect(seen?.shown, `action ${done}, ${name}`).toEqual(seen?.stored);
      if (seen?.isFinished) finished.add(`gobang.game.${seen.id}`);
      compared += seen ? 1 : 0;
    }).toPass({ timeout: 3000, intervals: [50] });
    expect(complaints, `action ${done}, ${name}`).toEqual([]);
    if (done === Math.ceil(0.6 * ACTIONS) || done === ACTIONS)
      footprints.push(await footprint(first));
  }

  const keys = new Set(await first.page.evaluate(storedKeys));
  expect([...finished].filter((key) => !keys.has(key))).toEqual([]);
  expect(finished.size).toBeGreaterThan(0);
  expect(compared).toBeGreaterThan(ACTIONS / 2);
  const [before, after] = footprints;
  console.log(
    `\nSoak: ${finished.size} finished games, ${compared} boards compared`,
    before,
    after,
  );
  expect(after.megabytes).toBeLessThan(before.megabytes + 3);
  expect(after.nodes).toBeLessThan(before.nodes + 1500);
});
