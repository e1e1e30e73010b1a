// Runs before the wasm: says so, in the player's language, if the page cannot load.
{
  /** @returns {boolean} */
  const prefersChinese = () => {
    let chosen = null;
    try {
      chosen = JSON.parse(localStorage.getItem("gobang.settings") ?? "").value.language;
    } catch {
      // Storage is blocked or holds no choice: the browser's language decides.
    }
    const tags = [new URLSearchParams(location.search).get("lang"), chosen, ...navigator.languages];
    return /^zh/i.test(tags.find((tag) => /^(en|zh)\b/i.test(tag)));
  };
  const [title, loading, failed] = prefersChinese()
    ? ["五子棋", "正在载入…", "游戏未能载入。请检查网络后刷新页面；浏览器需支持 WebAssembly。"]
    : [
        "Gobang",
        "Loading…",
        "The game could not load. Check the connection and reload; the browser must allow WebAssembly.",
      ];

  /** @type {(selector: string, text: string) => Element | null} */
  const say = (selector, text) => {
    const element = document.querySelector(`#loading ${selector}`);
    element?.replaceChildren(text);
    return element;
  };
  say("h1", title);
  say(".state p", loading);

  const fail = () => say(".state p", failed)?.setAttribute("role", "alert");
  addEventListener("unhandledrejection", fail);
  addEventListener(
    "error",
    (event) => {
      // A picture or a sound that is missing does not stop the game.
      if (event.target === window || event.target instanceof HTMLScriptElement) fail();
    },
    true,
  );
}
