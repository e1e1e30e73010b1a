// The open History, which holds only the rows near its view.
import type { Page } from "@playwright/test";

/** A game's id, and its row as "Ann – Bob: Ann won · 9 moves". */
type Row = [string, string];

/** Runs in the page. */
async function scroll(count: number): Promise<Row[]> {
  const rows = new Map<string, string>();
  const words = (cell: Element): string => `${cell.textContent}`.replace(/[\u2066-\u2069]/g, "");
  for (let since = performance.now(); performance.now() - since < 2000; ) {
    const [held, known] = [[...document.querySelectorAll(".games li")], rows.size];
    for (const row of held) {
      const cells = [...row.querySelectorAll(".game b, .game b + span")];
      rows.set(`${row.getAttribute("data-game")}`, cells.map(words).join(": "));
    }
    if (rows.size >= count) break;
    if (rows.size > known) since = performance.now();
    held.at(-1)?.scrollIntoView({ block: "nearest" });
    await new Promise((resolve) => setTimeout(resolve, 20));
  }
  return [...rows];
}

/** Scrolls past so many rows, or until no more come, and gives them. */
export function scrollThrough({ page }: { page: Page }, count: number): Promise<Row[]> {
  return page.evaluate(scroll, count);
}

/** The text of the rows that the page holds now. */
export async function heldRows(game: { page: Page }): Promise<string[]> {
  return (await scrollThrough(game, 0)).map(([, text]) => text);
}
