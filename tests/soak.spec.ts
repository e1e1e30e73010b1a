import assert from "node:assert/strict";
import { errors } from "@playwright/test";
import { expect, test } from "./support/game";
import { deeds, screenAndStore, seeded, storedKeys } from "./support/monkey";

const ACTIONS = Number(process.env.SOAK_ACTIONS ?? 500);
const SEED = Number(process.env.SOAK_SEED ?? 1);
const BATCH = 500;

/** Keeps hold of the page's wasm memory. */
function watchMemory() {
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = async (...args) => {
    const result = await instantiate(...args);
    window.memory ??= result.instance.exports.memory;
    return result;
  };
}

/** The board on screen and in storage. Another tab's move takes a moment to arrive. */
async function settledView(page) {
  for (let tries = 60; ; tries--) {
    const seen = await page.evaluate(screenAndStore);
    if (tries === 0 || String(seen?.shown) === String(seen?.stored)) return seen;
    await page.waitForTimeout(50);
  }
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

  const act = async (done) => {
    const [name, deed] = table[random(table.length)];
    await Promise.resolve(deed(game, done)).catch((error) => {
      if (!(error instanceof errors.TimeoutError)) throw error;
    });
    const seen = await settledView(game.page);
    assert.deepEqual(seen?.shown, seen?.stored, `action ${done}, ${name}: ${JSON.stringify(seen)}`);
    assert.deepEqual(complaints, [], `action ${done}, ${name}: ${complaints}`);
    if (seen?.isFinished) finished.add(`gobang.game.${seen.id}`);
    compared += seen ? 1 : 0;
    if (done === Math.ceil(0.6 * ACTIONS) || done === ACTIONS)
      footprints.push(await footprint(first));
  };
  // Playwright slows down as one step gathers calls, and each `expect` is one more.
  for (let start = 0; start < ACTIONS; start += BATCH) {
    await test.step(`from action ${start}`, async () => {
      for (let done = start + 1; done <= Math.min(start + BATCH, ACTIONS); done++) await act(done);
    });
    if (ACTIONS > BATCH) console.log(`${start + BATCH} actions, ${finished.size} finished games`);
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
