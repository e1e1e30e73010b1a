// src/boot.js fetches this for a browser without `dvh`, which may or may not be able to play.

// On a phone, `100vh` reaches under the browser's own bars.
const measure = () =>
  document.documentElement.style.setProperty("--window-height", `${innerHeight}px`);
addEventListener("resize", measure);
measure();

// The smallest module that needs reference types: it declares a function type that takes one.
const sample = Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 1, 111, 0);
// Wasm that is absent has been turned off, which is not a matter of age.
const isTooOld = !window.HTMLDialogElement || window.WebAssembly?.validate(sample) === false;

/**
 * Why this browser cannot play, in English and in Chinese.
 * @type {[string, string] | null}
 */
export const objection = isTooOld
  ? [
      "This browser is too old for the game. It needs Chrome 96, Firefox 115, Safari 15.4 or later.",
      "浏览器版本过旧。本游戏需要 Chrome 96、Firefox 115、Safari 15.4 或更新版本。",
    ]
  : null;
