// A worker that fetches the three large files, and unpacks and compiles them as they arrive, while
// the page paints and starts PyScript. downloads.js is the page's side.
import { isUnpacked, unpack } from "./unpack.js";

// Unread copies of what was unpacked, so that the service worker need not do it again.
const spares = new Map();

self.onmessage = async ({ data: { files, cacheName } }) => {
  if (files) {
    await Promise.all([load(files.wasm), load(files.library)]);
    // Python starts without our package, which can arrive meanwhile.
    await load(files.package);
  } else {
    await keepSpares(cacheName);
    postMessage({ name: "kept" });
  }
};

async function load({ name, url, size }) {
  try {
    const response = await download(url, size);
    if (name === "wasm") return postMessage({ name, result: await WebAssembly.compileStreaming(response) });
    const result = await response.arrayBuffer();
    postMessage({ name, result }, [result]);
  } catch (error) {
    postMessage({ error: `${url}: ${error}` });
  }
}

async function download(url, size) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(response.status);
  if (isUnpacked(response)) {
    postMessage({ bytes: size });
    return response;
  }
  // Counting a copy keeps the bytes coming while the decoder is busy with another file.
  const [counted, packed] = response.body.tee();
  count(counted).catch(() => {}); // The other copy reports the failure.
  const unpacked = unpack(url, packed);
  if (isSecureContext) spares.set(url, unpacked.clone());
  return unpacked;
}

async function count(stream) {
  const reader = stream.getReader();
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    postMessage({ bytes: chunk.value.length });
  }
}

async function keepSpares(cacheName) {
  if (!spares.size) return;
  try {
    const cache = await caches.open(cacheName);
    await Promise.all([...spares].map(([url, response]) => cache.put(url, response)));
  } catch {
    // No room, or no permission. The service worker will try for itself.
  }
  spares.clear();
}
