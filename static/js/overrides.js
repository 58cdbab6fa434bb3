// Shortcuts for which neither Pyodide nor PyScript has a setting. Each replaces a global during
// start-up and puts it back. They fit the pinned versions: check them when upgrading.
import { downloads } from "./downloads.js";

// Answers the next fetch of each large file from what has been downloaded already.
export function overrideDownloads(wasmUrl) {
  const original = fetch;
  const answers = new Map([
    [wasmUrl, null], // No host has it, and it is never read: see overrideCompiledModule.
    [downloads.library.url, downloads.library.ready],
    [downloads.package.url, downloads.package.ready],
  ]);
  globalThis.fetch = async (resource, options) => {
    const url = new URL(resource.url ?? resource, location.href).href;
    if (!answers.has(url)) return original(resource, options);
    const bytes = answers.get(url);
    answers.delete(url);
    if (!answers.size) globalThis.fetch = original;
    // A body of its own would copy megabytes twice.
    return Object.assign(new Response(), { arrayBuffer: async () => bytes });
  };
}

// Pyodide would compile the module again, and would swallow a failure and wait for ever.
export function overrideCompiledModule() {
  const original = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = async (_response, imports) => {
    WebAssembly.instantiateStreaming = original;
    try {
      const module = await downloads.wasm.ready;
      return { module, instance: await WebAssembly.instantiate(module, imports) };
    } catch (error) {
      rescue.fail("load", error);
      throw error;
    }
  };
}

// PyScript opens databases for features that we do not use, and cannot start where storage is
// blocked. It is shown empty ones until the returned function is called.
export function overrideEmptyDatabases() {
  const original = Object.getOwnPropertyDescriptor(globalThis, "indexedDB");
  const answer = (result) => {
    const request = { result };
    queueMicrotask(() => request.onsuccess({ target: request }));
    return request;
  };
  const store = { getAllKeys: () => answer([]) };
  const database = { transaction: () => ({ objectStore: () => store }), close() {} };
  Object.defineProperty(globalThis, "indexedDB", { value: { open: () => answer(database) }, configurable: true });
  return () => Object.defineProperty(globalThis, "indexedDB", original ?? { value: undefined });
}

// PyScript watches the document, and searches each node that is drawn for Python to run. That
// slows every tap, and would run injected Python that the Content-Security-Policy cannot stop.
// Its requests to watch are ignored until the returned function is called.
export function overrideIdleObserver(pyscriptUrl) {
  const directory = new URL("./", pyscriptUrl).href;
  const { observe } = MutationObserver.prototype;
  MutationObserver.prototype.observe = function (...what) {
    if (!new Error().stack?.includes(directory)) observe.apply(this, what);
  };
  return () => (MutationObserver.prototype.observe = observe);
}
