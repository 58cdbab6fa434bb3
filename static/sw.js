// Keeps one whole build in a cache of its own, and answers from it.
import { unpack } from "./js/unpack.js";

// `tableside build` declares these ahead of the bundle: the version, each file with the SHA-256
// of what is kept of it, and the names of those that the host has packed.
const { version: VERSION, files: FILES, packed: PACKED } = BUILD;

const SCOPE = self.registration.scope;
// Other sites, and other copies of this one, can share the origin. rescue.js has this prefix too.
const PREFIX = `tableside:${new URL(SCOPE).pathname}:`;
const CACHE = PREFIX + VERSION;
const urlOf = (name) => new URL(name, SCOPE).href;
const HASHES = new Map(Object.entries(FILES).map(([name, hash]) => [urlOf(name), hash]));

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));

self.addEventListener("message", (event) => {
  if (event.data === "take-over") event.waitUntil(self.skipWaiting());
  if (event.data === "is-whole") event.waitUntil(confirmWhole(event.source));
});

self.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const url = origin + pathname.replace(/\/index\.html$/, "/");
  if (event.request.method === "GET" && HASHES.has(url)) {
    const kept = lookUp(CACHE, url).catch(() => undefined);
    event.respondWith(kept.then((response) => response ?? fetch(event.request)));
  }
});

async function install() {
  // Going back to an earlier build can name the cache that is in use.
  const inUse = await caches.has(CACHE);
  try {
    await fill();
  } catch (error) {
    if (!inUse) await caches.delete(CACHE);
    throw error;
  }
}

async function activate() {
  // Names come oldest first, and a newer one than ours may be installing.
  const names = await ourCaches();
  const older = names.slice(0, Math.max(0, names.indexOf(CACHE)));
  await Promise.all(older.map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function confirmWhole(client) {
  try {
    await fill();
  } catch {
    return; // Part of the cache was cleared, and cannot be fetched now.
  }
  client.postMessage("whole");
}

async function fill() {
  const cache = await caches.open(CACHE);
  const present = new Set((await cache.keys()).map((request) => request.url));
  const missing = [...HASHES.keys()].filter((url) => !present.has(url));
  const results = await Promise.allSettled(missing.map(async (url) => cache.put(url, await obtain(url))));
  const failure = results.find((result) => result.status === "rejected");
  if (failure) throw failure.reason;
}

// The first true copy: from an earlier build or the page's downloads, the HTTP cache, or the host.
async function obtain(url) {
  const sources = [
    ...(await ourCaches()).map((name) => () => lookUp(name, url)),
    () => download(url, "force-cache"),
    () => download(url, "reload"),
  ];
  for (const source of sources) {
    const response = await source();
    // A damaged file can fail to unpack, and the next source may still have it whole.
    const hash = response?.ok && (await sha256(response.clone()).catch(() => undefined));
    if (hash === HASHES.get(url)) return response;
  }
  throw new Error(`${url} is missing, or belongs to another build`);
}

async function download(url, cache) {
  const response = await fetch(url, { cache });
  return response.ok && PACKED.map(urlOf).includes(url) ? unpack(url, response.body) : response;
}

function lookUp(cacheName, url) {
  return caches.match(url, { cacheName, ignoreVary: true });
}

async function ourCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX));
}

async function sha256(response) {
  const hash = await crypto.subtle.digest("SHA-256", await response.arrayBuffer());
  return Array.from(new Uint8Array(hash), (byte) => byte.toString(16).padStart(2, "0")).join("");
}
