// Starts the worker that it is named after. The query names the build, and is passed on to each file.
// The smallest module that needs SIMD: it declares a function type that takes a v128.
const hasSimd = WebAssembly.validate(
  Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 1, 123, 0),
);
const variant = self.name !== "engine-worker" ? "" : hasSimd ? "-simd" : "-scalar";
const program = `gobang-${self.name}${variant}`;
importScripts(`${program}.js${location.search}`);
const ready = wasm_bindgen({ module_or_path: `${program}_bg.wasm${location.search}` });
// The page hears of a failure when it asks for something.
ready.catch(() => {});

addEventListener("message", async ({ data: [build, request, body] }) => {
  try {
    await ready;
    postMessage(wasm_bindgen.answer(build, request, body));
  } catch (cause) {
    postMessage(String(cause));
  }
});
