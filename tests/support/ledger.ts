// What must stay true, whatever the monkey does.
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { lineTo } from "./game";
import { scrollThrough } from "./history";

const GAME = "gobang.game.";
/** The page keeps this many matches, and lets older ones go. */
const RECENT_MATCHES = 24;
/** The deeds after which a finished game that has come to the board is settled. */
const SETTLING = ["history", "undo", "heldUndo"];

/** Repeats a check until it passes. Another tab's change, or a worker's answer, takes a moment. */
export async function until(check) {
  for (const end = Date.now() + 10_000; ; await sleep(50)) {
    try {
      return await check();
    } catch (error) {
      if (!(error instanceof assert.AssertionError) || Date.now() > end) throw error;
    }
  }
}

/** Runs in the page. */
function glance() {
  return {
    id: sessionStorage["gobang.tab"],
    home: sessionStorage["gobang.home"],
    stored: Object.fromEntries(Object.entries(localStorage).filter(([key]) => key !== "ballast")),
    isSaved: !document.documentElement.dataset.unsaved,
    hasResult: document.querySelector(".result") !== null,
    stones: [...document.querySelectorAll("[data-stone]")]
      .map(({ dataset }) => `${dataset.point} ${dataset.stone}`)
      .sort(),
  };
}

/** Runs in the page: every stored key and its value. */
async function everything() {
  const done = (request) =>
    new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  const local = Object.entries(localStorage).filter(([key]) => key !== "ballast");
  if ((await indexedDB.databases()).length === 0) return local;
  const database = await done(indexedDB.open("gobang"));
  const archived = await done(database.transaction("entries").objectStore("entries").getAll());
  database.close();
  return [...new Map([...archived, ...local])];
}

/** Every stored save, with its id as `key`. */
export async function storedGames({ page }) {
  return (await page.evaluate(everything))
    .filter(([key]) => key.startsWith(GAME))
    .map(([key, text]) => ({ ...JSON.parse(text), key: key.slice(GAME.length) }));
}

function savedGame({ stored }, id) {
  return JSON.parse(stored[GAME + id] ?? "null");
}

/** Ids are quoted first, since they do not fit a number. */
function matchesOf({ stored }) {
  const text = stored["gobang.matches"]?.replace(/("id":\s*)(\d+)/g, '$1"$2"');
  return text ? JSON.parse(text).value : [];
}

function scoreOf({ carried, games }) {
  return carried.map((wins, card) => wins + games.filter((it) => it.winner === card).length);
}

function stonesOf(record) {
  const words = (text = "") => text.split(" ").filter(Boolean);
  const colors = record.first === "black" ? ["black", "white"] : ["white", "black"];
  const setUp = colors.flatMap((color) => words(record[color]).map((it) => `${it} ${color}`));
  const moves = words(lineTo(record, record.cursor)).map((it, at) => `${it} ${colors[at % 2]}`);
  return [...setUp, ...moves.filter((it) => !it.startsWith("pass"))].sort();
}

const resultOf = (record) => [lineTo(record, record.head), record.ending?.undone ?? false].join();

const linesOf = (record) => record.nodes.map((_, index) => lineTo(record, index + 1));
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

export class Ledger {
  /** Whether storage has always had room, so that all that was on screen was also stored. */
  isExact = true;
  boardsCompared = 0;
  /** The ids of the games that were seen to be finished. */
  finished = new Set();
  /** How each of those ended, by id, until someone changes that. */
  #results = new Map();
  /** The lines that came with each imported record, by id. */
  #imports = new Map();
  /** For each tab, the id of the game on its board and whether that is settled. */
  #boards = new Map();
  /** The ids of the games that lay in one tab while another was used. Only there can two moves cross. */
  #shared = new Set();
  /** Each match's games as last seen, by its id. */
  #matches = new Map();
  /** How each game stood when it was last seen in a match, and who had its point there, by id. */
  #scored = new Map();

  /** Checks the screen and storage after a deed in this tab. */
  async check(game, deed) {
    const seen = await until(async () => {
      const seen = await game.page.evaluate(glance);
      const record = seen.isSaved ? savedGame(seen, seen.id) : null;
      if (record) assert.deepEqual(seen.stones, stonesOf(record), "the board is the stored one");
      return { ...seen, record };
    });
    const { id, record } = seen;
    if (this.isExact) {
      this.#checkResults(seen, deed, this.#boards.get(game));
      this.#checkImports(seen);
      this.#noteMatches(seen);
    }
    for (const [other, board] of this.#boards)
      if (other !== game && !other.page.isClosed()) this.#shared.add(board.id);
    this.boardsCompared += record ? 1 : 0;
    // Puzzles, and boards with no move, are not kept.
    const isKept = record?.nodes.length > 0 && !record.tags?.puzzle;
    if (isKept && seen.hasResult && record.cursor === record.head) {
      this.finished.add(id);
      this.#results.set(id, resultOf(record));
    }
    if (deed === "history" || id !== this.#boards.get(game)?.id)
      this.#boards.set(game, { id, isSettled: SETTLING.includes(deed) && this.#results.has(id) });
  }

  /** A result changes only on the board, and in a settled game only by the button that says so. */
  #checkResults(seen, deed, board) {
    const isLightlyMeant = !board?.isSettled && ["undo", "heldUndo", "promote"].includes(deed);
    for (const [id, result] of this.#results) {
      const record = savedGame(seen, id);
      if (!record || resultOf(record) === result) continue;
      const isMeant = id === board?.id && (isLightlyMeant || deed === "changeResult");
      assert(isMeant, `game ${id} ended with ${result}, and now has ${resultOf(record)}`);
      this.#results.delete(id);
      for (const other of this.#boards.values()) other.isSettled &&= other.id !== id;
    }
  }

  #checkImports(seen) {
    for (const [id, lines] of this.#imports) {
      const record = savedGame(seen, id);
      const lost = record ? lines.filter((line) => !linesOf(record).includes(line)) : [];
      assert.deepEqual(lost, [], `import ${id} has lost moves`);
    }
  }

  #noteMatches(seen) {
    for (const { id, games } of matchesOf(seen)) {
      this.#matches.set(id, games);
      for (const game of games) {
        const record = savedGame(seen, game.id);
        const result = record ? resultOf(record) : this.#scored.get(game.id)?.result;
        this.#scored.set(game.id, { result, winner: game.winner });
      }
    }
  }

  /**
   * Of the stored games whose matches have been let go: those that were won and stand as they did,
   * and how many have been played on since, so that no match says how they ended.
   */
  gamesLetGo(kept, stored) {
    const older = [...this.#matches].filter(([id]) => !kept.some((it) => it.id === id));
    const games = new Set(older.flatMap(([, games]) => games).map((it) => it.id));
    for (const { id } of kept.flatMap((it) => it.games)) games.delete(id);
    const records = stored.filter(({ key }) => games.has(key));
    assert(records.length === 0 || kept.length >= RECENT_MATCHES - 1, "a recent match is lost");
    // A game that becomes practice keeps its result and loses its point.
    const counted = records.filter(({ tags }) => !tags?.practice);
    const same = counted.filter((it) => resultOf(it) === this.#scored.get(it.key).result);
    const won = same.filter(({ key }) => this.#scored.get(key).winner !== null);
    return { won, changed: counted.length - same.length, all: records.length };
  }

  /** Notes that the record on the board is an import, which must never lose a node. */
  async keepNodes(game) {
    const seen = await game.page.evaluate(glance);
    const record = savedGame(seen, seen.id);
    if (record) this.#imports.set(seen.id, linesOf(record));
  }

  /** A game is stored once, unless two tabs changed it in the same moment, and so each keeps its own. */
  expectNoCopies(stored) {
    const ids = stored.flatMap(({ tags }) => tags?.id ?? []);
    for (const id of ids.filter((it, index) => ids.indexOf(it) !== index)) {
      const versions = stored.filter(({ tags }) => tags?.id === id);
      const isParted = versions.some(({ key }) => this.#shared.has(key));
      assert(isParted, `a game is stored twice: ${JSON.stringify(versions)}`);
    }
  }

  async expectNoGameLost(game) {
    const ids = (await storedGames(game)).map(({ key }) => key);
    const lost = [...this.finished].filter((id) => !ids.includes(id));
    assert.deepEqual(lost, [], "finished games are lost");
  }
}

/**
 * Whether deleting this game may set the computer going: a tab would go back to a game with it, or
 * a match would lose a game that the computer opened, and begin another.
 */
export async function mayWakeTheComputer({ page }, deleted) {
  const tabs = await Promise.all(
    page
      .context()
      .pages()
      .map((tab) => tab.evaluate(glance)),
  );
  return tabs.some((seen) => {
    const [match, game] = seen.home?.split(" ") ?? [];
    const home = matchesOf(seen).find(({ id }) => id === match);
    if (game !== seen.id) return home?.players.some((it) => it.computer > 0);
    const openersLevel = Number.parseInt(savedGame(seen, game)?.tags?.computer ?? "0", 10);
    return game === deleted && openersLevel > 0;
  });
}

/** The game of each point of each match. */
export async function wonGames({ page }) {
  return matchesOf(await page.evaluate(glance))
    .flatMap(({ games }) => games)
    .filter(({ winner }) => winner !== null)
    .map(({ id }) => id);
}

/** Every point of every match is for a stored game, and for no game twice. */
export async function expectPointsOfStoredGames(game) {
  const ids = (await storedGames(game)).map(({ key }) => key);
  const won = await wonGames(game);
  assert.deepEqual(
    won.filter((id, index) => !ids.includes(id) || won.indexOf(id) !== index),
    [],
    "points without a game of their own",
  );
}

async function allRows(game) {
  const items = game.sheet.locator(".games li");
  await items.first().or(game.sheet.getByText("No games yet")).waitFor();
  const isListed = (it) => (it.nodes.length || it.black || it.white) && !it.tags?.puzzle;
  const stored = (await storedGames(game)).filter(isListed);
  return new Map(await scrollThrough(game, stored.length));
}

/** Adds up wins, losses and draws by name. */
function totals(entries) {
  const table = {};
  for (const [name, tally] of entries)
    table[name] = tally.map((count, index) => count + (table[name]?.[index] ?? 0));
  return table;
}

/** What a row of History adds to Standings. Only the monkey's imports have colours for names. */
function talliesOf(row) {
  const [, black, white, result] = row.match(/^(.*) – (.*): (.*)$/);
  if (/^Unfinished|not counted/.test(result) || black === "Black" || white === "White") return [];
  if (result.startsWith("Draw")) return [black, white].map((name) => [name, [0, 0, 1]]);
  const [winner, loser] = result.startsWith(`${black} won`) ? [black, white] : [white, black];
  return [
    [winner, [1, 0, 0]],
    [loser, [0, 1, 0]],
  ];
}

/** The cards, History and Standings agree, and no game is listed twice. */
export async function audit(game, ledger) {
  await game.page.keyboard.press("h");
  const listed = await allRows(game);
  const rows = [...listed.values()];
  const games = await storedGames(game);
  ledger.expectNoCopies(games);
  assert(rows.length <= games.length, `${rows.length} rows for ${games.length} games`);

  const wanted = totals(rows.flatMap(talliesOf));
  await game.button("Standings").click();
  const table = game.sheet.getByRole("table").first();
  await table.or(game.sheet.getByText("No game has been finished")).waitFor();
  const standings = (await game.table(0))
    .map((row) => row.split(" "))
    .map((words) => [words.slice(0, -3).join(" "), words.slice(-3).map(Number)]);
  assert.deepEqual(totals(standings), wanted, "Standings against History");
  await game.closeSheet();

  await expectPointsOfStoredGames(game);
  const seen = await game.page.evaluate(glance);
  const matches = matchesOf(seen);
  const wins = sum(Object.values(wanted).map(([won]) => won));
  const older = ledger.gamesLetGo(matches, games);
  // A match that is made again from an older game carries points that `older` has already.
  const scores = matches.flatMap((it) => scoreOf(older.all ? { ...it, carried: [0, 0] } : it));
  const points = sum(scores) + older.won.length;
  const recent = matches.flatMap((it) => it.games).filter((it) => it.winner !== null);
  const unlisted = [...older.won.map((it) => it.key), ...recent.map((it) => it.id)]
    .filter((id) => !listed.has(id) || talliesOf(listed.get(id)).length === 0)
    .map((id) => [listed.get(id), games.find((it) => it.key === id)]);
  assert(
    points <= wins && wins <= points + older.changed,
    `${points} points for ${wins} wins in History, where these are no wins: ${JSON.stringify(unlisted)}`,
  );

  // Elsewhere, and in a finished game, the cards may show another match or an earlier score.
  const isOver = /wins|Draw/.test(await game.status.textContent());
  const isAtHead = savedGame(seen, seen.id)?.cursor === savedGame(seen, seen.id)?.head;
  if (isOver || !isAtHead || (await game.elsewhere.isVisible())) return;
  const home = matches.find(({ id }) => id === seen.home?.split(" ")[0]);
  await game.expectScore(...(home ? scoreOf(home) : [0, 0]));
}
