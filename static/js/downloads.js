// Fetches the three large files, counts their bytes, and unpacks and compiles them as they arrive.
import { keepForWorker } from "./offline.js";
import { isUnpacked, unpack } from "./unpack.js";

// Set by startDownloads: for each of wasm, library and package, its `url` and a promise `ready`.
export const downloads = {};

// What is left of the bar when every byte is in stands for Python starting.
const DOWNLOAD_SHARE = 0.9;

let total = 0;
let received = 0;

export function startDownloads(dataset) {
  const sizes = JSON.parse(dataset.sizes);
  const bytes = (response) => response.arrayBuffer();
  const readers = { wasm: (response) => WebAssembly.compileStreaming(response), library: bytes, package: bytes };
  for (const [name, read] of Object.entries(readers)) {
    const url = new URL(dataset[name], rescue.scope).href;
    const size = sizes[url.split("/").pop()];
    total += size;
    const ready = download(url, size).then(read);
    ready.catch((error) => rescue.fail("load", error));
    downloads[name] = { url, ready };
  }
}

async function download(url, size) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url}: ${response.status}`);
  if (isUnpacked(response)) {
    advance(size);
    return response;
  }
  // Counting a copy keeps the bytes coming while the decoder is busy with another file.
  const [counted, packed] = response.body.tee();
  count(counted).catch((error) => rescue.fail("load", error));
  const unpacked = unpack(url, packed);
  keepForWorker(url, unpacked);
  return unpacked;
}

async function count(stream) {
  const reader = stream.getReader();
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    advance(chunk.value.length);
  }
}

function advance(bytes) {
  received += bytes;
  rescue.stillLoading();
  const bar = document.querySelector("progress");
  if (bar) bar.value = (DOWNLOAD_SHARE * received) / total;
}
