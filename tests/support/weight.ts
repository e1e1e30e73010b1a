// What a first visit has to fetch before it can play. A KB is 1000 bytes.
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import type { Page } from "@playwright/test";

export const LIMIT_KB = 249;

/** What is fetched early, though play does not wait for it. */
const LATER = /mp3|lazy|chunk|offline/;

export function gzippedKb(file: string): number {
  return gzipSync(readFileSync(`dist/${file}`), { level: 9 }).length / 1000;
}

/** Loads the page in a language, and gives the gzipped KB of each file that it took, and in all. */
export async function weigh(
  page: Page,
  language: string,
): Promise<{ files: Map<string, number>; total: number }> {
  const addresses: string[] = [];
  page.on("request", (request) => addresses.push(request.url().split("?")[0]));
  await page.goto(`./?lang=${language}`);
  await page.getByRole("status").waitFor();
  // These moves bring in every picture of a stone.
  for (const point of ["h8", "a1", "h9", "b1", "h10", "c1"])
    await page.locator(`[data-point=${point}]`).click();

  const folder = new URL(".", page.url()).href;
  const fetched = addresses
    .filter((address) => address.startsWith("http"))
    .map((address) => address.replace(folder, "") || "index.html");
  // A headless browser asks for no icon.
  const needed = [...fetched, "images/icon.svg"].filter((file) => !LATER.test(file)).sort();
  const files = new Map(needed.map((file) => [file, gzippedKb(file)]));
  return { files, total: [...files.values()].reduce((sum, size) => sum + size, 0) };
}
