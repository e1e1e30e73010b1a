// What MDN's data says that a supported browser lacks, for the linters and the tests.
import { createRequire } from "node:module";
import browserslist from "browserslist";

/** @typedef {import("@mdn/browser-compat-data").Identifier} Feature */

/** @type {import("@mdn/browser-compat-data").CompatData} */
export const data = createRequire(import.meta.url)("@mdn/browser-compat-data");

const BROWSERS = browserslist().map((entry) => entry.replace("ios_saf", "safari_ios").split(" "));

/**
 * Whether a browser gained the feature after its oldest supported version. What it has never had,
 * such as a phone's lack of `cursor`, is not a matter of age.
 * @param {Feature} feature
 */
export function isTooNew(feature) {
  return BROWSERS.some(([browser, oldest]) => {
    const support = /** @type {Record<string, object> | undefined} */ (feature.__compat?.support);
    const statements = /** @type {import("@mdn/browser-compat-data").SimpleSupportStatement[]} */ (
      [support?.[browser] ?? []].flat()
    );
    const versions = statements
      .filter((it) => it.version_added && !it.flags && !it.alternative_name && !it.prefix)
      .map((it) => `${it.version_added}`.replace("≤", ""));
    /** @param {string} version */
    const isLater = (version) => version.localeCompare(oldest, "en", { numeric: true }) > 0;
    return versions.length > 0 && versions.every(isLater);
  });
}

/**
 * A feature's parts by name, such as a class's members or a property's values.
 * @param {Feature} feature
 * @returns {[string, Feature][]}
 */
export function partsOf(feature) {
  return Object.keys(feature)
    .filter((name) => name !== "__compat")
    .map((name) => [name.replace(/_static$/, ""), feature[name]]);
}

/** @param {Feature} feature */
export function tooNewIn(feature) {
  return partsOf(feature).flatMap(([name, part]) => (isTooNew(part) ? [name] : []));
}

/** The interfaces of the browser and the classes of JavaScript. */
export const GLOBALS = /** @type {Feature} */ ({ ...data.api, ...data.javascript.builtins });
