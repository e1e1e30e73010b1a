// number-imports.js WASM SCRIPT: wasm-bindgen ends each import's name with a hash, which does not
// compress. This puts a count of the same length in its place, in both files.
import { readFileSync, writeFileSync } from "node:fs";

/** @type {Map<string, string>} */
const counts = new Map();

for (const file of process.argv.slice(2)) {
  const numbered = readFileSync(file, "latin1").replace(
    /(__wbg_\w+?_)([0-9a-f]{16})/g,
    (whole, name) => {
      const namesakes = [...counts.keys()].filter((other) => other.slice(0, -16) === name);
      if (!counts.has(whole)) counts.set(whole, String(namesakes.length).padStart(16, "0"));
      return name + counts.get(whole);
    },
  );
  writeFileSync(file, numbered, "latin1");
}
