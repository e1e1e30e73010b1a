// Members of a club, each at a desk of their own.
import { BLACK_WINS, WHITE_WINS } from "./game";
import { test as base, Desk, expect, playOut } from "./live";

export { expect };

export class Member extends Desk {
  constructor({ page, network }, name) {
    super(page, network);
    this.nickname = name;
    this.summons = page.locator(".summons");
    this.title = this.sheet.getByRole("heading", { level: 2 });
    this.ladder = page.getByRole("table", { name: "Ladder" });
    this.crossTable = page.getByRole("table", { name: "Cross-table" });
  }

  field(name) {
    return this.sheet.getByRole("textbox", { name, exact: true });
  }

  async enter() {
    await this.field("Your name").fill(this.nickname);
    await this.press("Join the club");
    await expect(this.field("Club link")).toBeVisible();
    return this;
  }

  /** Opens the club if it is closed, and goes back to its room. */
  async toRoom() {
    if (!(await this.sheet.count())) await this.menu("Game", "Club and tournaments");
    await expect(async () => {
      if (
        !(await this.field("Club link").count()) &&
        (await this.sheet.locator(".columns, .narrow, .about").count())
      )
        await this.press("Back");
      await expect(this.field("Club link")).toBeVisible({ timeout: 2000 });
    }).toPass();
  }

  async toPageOf(name) {
    await this.toRoom();
    await this.press("All members");
    await expect(this.title).toHaveText("Members");
    await this.button(name).first().click();
    await expect(this.title).toHaveText(name);
  }

  /** For what asks whether it is meant. */
  async insist(name) {
    await this.press(name);
    await this.press("Confirm");
  }

  async addPlayer(name) {
    await this.sheet.getByLabel("Add a player").selectOption(name);
    await this.press("Add");
    await expect(this.sheet.locator(".queue, .bracket")).toContainText(name);
  }

  async setResult(pair, result) {
    await this.press(`Result of ${pair}`);
    await this.press(result);
  }

  async expectRows(table, ...rows) {
    const read = (rows) =>
      rows.map((row) =>
        [...row.cells]
          .map((cell) => cell.textContent)
          .filter(Boolean)
          .join(" "),
      );
    const all = () => table.locator("tbody tr").evaluateAll(read);
    await expect.poll(all).toEqual(rows);
  }
}

/** Two members, whose game is beginning, play it to a win of the first. Gives who had Black. */
export async function beat(winner, loser) {
  for (const { sheet, stones, result } of [winner, loser]) {
    for (const gone of [sheet, stones, result]) await expect(gone).toHaveCount(0);
  }
  await expect(winner.news).toContainText(`${loser.nickname}`);
  const opens = (await winner.state.textContent()).includes("Your turn");
  await playOut(opens ? [winner, loser] : [loser, winner], opens ? BLACK_WINS : WHITE_WINS);
  for (const { result } of [winner, loser]) await expect(result).toContainText(winner.nickname);
  return opens ? winner : loser;
}

/** `club` has the first of some names start a club, and the others join it. */
export const test = base.extend({
  member: async ({ desk }, use) =>
    use(async (name, address, options) => new Member(await desk(address, options), name)),
  club: async ({ member }, use) =>
    use(async (names, options = {}) => {
      const [first, ...others] = names.split(" ");
      const members = [await member(first, "#club", options)];
      await members[0].field("Club name").fill("Third floor");
      await members[0].field("Your name").fill(first);
      await members[0].press("Start a club");
      const link = await members[0].link("Club link");
      for (const name of others) members.push(await (await member(name, link, options)).enter());
      return [...members, link];
    }),
});
