// Starts the worker. The query names the build, and is passed on to each file.
importScripts(`gobang-worker.js${location.search}`);
const ready = wasm_bindgen({ module_or_path: `gobang-worker_bg.wasm${location.search}` });

addEventListener("message", async ({ data: [build, request, body] }) => {
  try {
    await ready;
    postMessage(wasm_bindgen.answer(build, request, body));
  } catch {
    postMessage(null);
  }
});
