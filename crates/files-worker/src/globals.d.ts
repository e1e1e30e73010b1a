// What the worker's global scope holds, for the type checker.
declare function importScripts(address: string): void;
declare const wasm_bindgen: {
  (options: { module_or_path: string }): Promise<unknown>;
  answer(build: string, request: string, body: unknown): [string, unknown];
};
