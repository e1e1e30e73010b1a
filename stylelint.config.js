// Holds the style sheets to package.json's browserslist. Biome does the rest of the linting.
import { data, partsOf, tooNewIn } from "./tools/too-new.js";

const { properties, selectors, types } = data.css;
// The build adds the prefixes that these need.
const PREFIXED = ["appearance", "text-size-adjust", "user-select"];

export default {
  plugins: ["stylelint-no-unsupported-browser-features"],
  reportNeedlessDisables: true,
  rules: {
    "plugin/no-unsupported-browser-features": [
      true,
      // Each of these is of use only on the kind of device that has it.
      {
        ignorePartialSupport: true,
        ignore: ["css-resize", "css-touch-action", "text-size-adjust"],
      },
    ],
    // The plugin knows only what caniuse lists, which leaves out `rotate`, for one.
    "property-disallowed-list": tooNewIn(properties).filter((name) => !PREFIXED.includes(name)),
    "declaration-property-value-disallowed-list": Object.fromEntries(
      partsOf(properties).map(([name, values]) => [
        name,
        tooNewIn(values).map((value) => new RegExp(`(^| )${value}( |$)`)),
      ]),
    ),
    "function-disallowed-list": [types, types.color].flatMap(tooNewIn),
    "selector-pseudo-class-disallowed-list": tooNewIn(selectors),
    "at-rule-disallowed-list": tooNewIn(data.css["at-rules"]),
  },
};
