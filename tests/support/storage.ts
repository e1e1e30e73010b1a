// IndexedDB, as a test sees it and makes it fail.

/**
 * Makes the page's openings of IndexedDB from number `first` to `last` fail or, with `hang`, never
 * answer. They are counted from each load, in `window.openings`. Runs in the page.
 */
export function disturb({ first = 1, last = Infinity, hang = false }) {
  window.realOpen ??= IDBFactory.prototype.open;
  window.openings = 0;
  IDBFactory.prototype.open = function (...args) {
    window.openings += 1;
    if (window.openings < first || window.openings > last) return window.realOpen.apply(this, args);
    if (hang) return {};
    throw new DOMException("connection lost", "UnknownError");
  };
}

export const failDatabase = (page) => page.evaluate(disturb, {});
export const mendDatabase = (page) => page.evaluate(disturb, { first: Infinity });

/** Whether the page would ask before it is left. */
export function warnsOnLeaving(page) {
  return page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));
}
