// The page's side of the service worker: installing it, and changing builds only between rolls.
import { send } from "./controller.js";
import { handOverDownloads } from "./downloads.js";

const TAKE_OVER_MS = 3000;
const ICONS_MS = 300;
const CHECK_EVERY_MS = 60 * 60 * 1000;

// Absent on plain http, and refused where storage is blocked. Play goes on without it.
const workers = (() => {
  try {
    return navigator.serviceWorker;
  } catch {
    return undefined;
  }
})();

async function waitingWorker() {
  const registration = await workers?.getRegistration(rescue.scope).catch(() => undefined);
  return registration?.scope === rescue.scope ? registration.waiting : undefined;
}

// Resolves whether the worker took over, which an old one that is still busy can delay.
function takeOver(worker) {
  return new Promise((resolve) => {
    worker.addEventListener("statechange", () => resolve(true));
    worker.postMessage("take-over");
    setTimeout(resolve, TAKE_OVER_MS, false);
  });
}

// Chrome puts a take-over off if the old worker is asked for anything meanwhile. The page's icons
// are asked for just after it has loaded.
function requestsDone() {
  return new Promise((resolve) => {
    const soon = () => setTimeout(resolve, ICONS_MS);
    if (document.readyState === "complete") soon();
    else addEventListener("load", soon);
  });
}

// At launch nothing is under way, so a build that is waiting comes in before Python starts.
export async function takeWaitingUpdate() {
  const worker = workers?.controller && (await waitingWorker());
  if (!worker) return;
  await requestsDone();
  if (await takeOver(worker)) {
    location.reload();
    await new Promise(() => {});
  }
}

export async function applyUpdate() {
  const worker = await waitingWorker();
  if (worker) await takeOver(worker);
  location.reload();
}

export async function goOffline() {
  if (!workers) return;
  if (!workers.controller) await handOverDownloads();
  const registration = await workers.register("sw.js", { updateViaCache: "none" }).catch(() => undefined);
  if (!registration) return;

  workers.onmessage = ({ data }) => {
    if (data === "whole") document.documentElement.dataset.offline = "";
  };
  const review = () => {
    if (registration.active?.state === "activated") {
      registration.active.postMessage("is-whole");
      if (registration.waiting) send("updateReady");
    }
  };
  const watch = (worker) => worker?.addEventListener("statechange", review);
  [registration.installing, registration.waiting, registration.active].forEach(watch);
  registration.addEventListener("updatefound", () => watch(registration.installing));
  review();

  // The browser looks for a new build at each launch, but a phone can keep one page for weeks.
  let checked = Date.now();
  document.addEventListener("visibilitychange", () => {
    if (document.hidden || Date.now() - checked < CHECK_EVERY_MS) return;
    checked = Date.now();
    registration.update().catch(() => {});
  });
}
