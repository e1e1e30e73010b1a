// What a build of release 1 stored and exported when it was played. The files are never edited.
import { readFileSync } from "node:fs";

export function golden(name) {
  return readFileSync(new URL(`../golden/release-1/${name}.json`, import.meta.url), "utf8");
}

export const LINKS = JSON.parse(golden("links"));

/** Opens the page in a browser and a tab that hold what release 1 left in them. */
export async function openAfterRelease1(game, name, address = "") {
  await game.page.route("**/blank", (route) => route.fulfill({ contentType: "text/html" }));
  await game.page.goto("./blank");
  await game.page.evaluate(plant, JSON.parse(golden(name)));
  return game.open(address);
}

async function plant(dump) {
  Object.assign(localStorage, dump.localStorage);
  Object.assign(sessionStorage, dump.sessionStorage);
  const entries = Object.entries(dump.indexedDb);
  if (entries.length === 0) return;
  const request = indexedDB.open("gobang", 1);
  request.onupgradeneeded = () => {
    const store = request.result.createObjectStore("entries");
    const bytes = ({ base64 }) => Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
    for (const [key, value] of entries)
      store.put([key, typeof value === "string" ? value : bytes(value)], key);
  };
  await new Promise((onsuccess, onerror) => Object.assign(request, { onsuccess, onerror }));
  request.result.close();
}
