// Holds the page's scripts to package.json's browserslist. Biome does the rest of the linting.
import compat from "eslint-plugin-compat";
import { GLOBALS, isTooNew, partsOf, tooNewIn } from "./tools/too-new.js";

// The plugin cannot tell what a method is called on. These names are too new on whatever has them.
const owners = partsOf(GLOBALS).flatMap(([, owner]) => (isTooNew(owner) ? [] : [owner]));
const old = new Set(owners.flatMap(partsOf).flatMap(([name, it]) => (isTooNew(it) ? [] : [name])));
const members = [...new Set(owners.flatMap(tooNewIn))].filter((name) => !old.has(name));
const message = "A supported browser lacks it.";

export default [
  {
    files: ["src/**/*.js", "crates/*/src/**/*.js"],
    languageOptions: { ecmaVersion: 2022 },
    plugins: { compat },
    settings: { lintAllEsApis: true },
    rules: {
      "compat/compat": "error",
      "no-restricted-globals": ["error", ...tooNewIn(GLOBALS).map((name) => ({ name, message }))],
      "no-restricted-properties": ["error", ...members.map((property) => ({ property, message }))],
    },
  },
];
