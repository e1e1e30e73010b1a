// Starts the worker that it is named after. The query names the build, and is passed on to each file.
const program = `gobang-${self.name}`;
importScripts(`${program}.js${location.search}`);
const ready = wasm_bindgen({ module_or_path: `${program}_bg.wasm${location.search}` });
// The page hears of a failure when it asks for something.
ready.catch(() => {});

addEventListener("message", async ({ data: [build, request, body] }) => {
  try {
    await ready;
    postMessage(wasm_bindgen.answer(build, request, body));
  } catch {
    postMessage(null);
  }
});
