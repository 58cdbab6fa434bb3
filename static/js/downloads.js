// Has loader.js fetch the three large files, and shows its progress.

// Set by startDownloads: for each of wasm, library and package, its `url` and a promise `ready`.
export const downloads = {};

// What is left of the bar when every byte is in stands for Python starting.
const DOWNLOAD_SHARE = 0.9;

// It is never ended: the browser saves the compiled WebAssembly through it for the next launch.
let loader;
const waiting = new Map();
const resultOf = (name) => new Promise((resolve) => waiting.set(name, resolve));

export function startDownloads(dataset) {
  const sizes = JSON.parse(dataset.sizes);
  const files = {};
  let total = 0;
  for (const name of ["wasm", "library", "package"]) {
    const url = new URL(dataset[name], rescue.scope).href;
    downloads[name] = { url, ready: resultOf(name) };
    files[name] = { name, url, size: sizes[url.split("/").pop()] };
    total += files[name].size;
  }
  let received = 0;

  loader = new Worker(dataset.loader);
  loader.onerror = loader.onmessageerror = () => rescue.fail("load");
  loader.onmessage = ({ data: { name, result, bytes, error } }) => {
    if (error) return rescue.fail("load", error);
    if (name) return waiting.get(name)(result);
    received += bytes;
    showProgress(received / total);
  };
  loader.postMessage({ files });
}

// Resolves once what was unpacked is where the service worker will find it.
export function handOverDownloads() {
  loader.postMessage({ cacheName: `${rescue.cachePrefix}downloads` });
  return resultOf("kept");
}

function showProgress(share) {
  if (rescue.failed) return;
  rescue.stillLoading();
  const bar = document.querySelector("progress");
  if (bar) bar.value = DOWNLOAD_SHARE * share;
}
