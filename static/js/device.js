// What the phone can do beyond the page. Any of it may be missing or refused, and nothing throws.
import { call } from "./controller.js";

let persistent = false;
let awakeWanted = false;
// The promise of a lock, while one is asked for or held.
let wakeLock;

const ignore = () => {};
const notePersistence = (answer) => answer?.then((granted) => (persistent = granted), ignore);

export const wide = matchMedia("(min-width: 1200px)");

const FEATURES = {
  share: () => "share" in navigator,
  "share-files": rescue.sharesFiles,
  "wake-lock": () => "wakeLock" in navigator,
  // Every browser on an iPhone is WebKit. `standalone` is true on the home screen or in the Dock.
  "safari-tab": () =>
    (navigator.standalone === false || /iPhone|iPad|Macintosh.*Version\/.*Safari/.test(navigator.userAgent)) &&
    !navigator.standalone &&
    !matchMedia("(display-mode: standalone)").matches,
  vibration: () => typeof navigator.vibrate === "function",
  wide: () => wide.matches,
  persistent: () => persistent,
  offline: () => "offline" in document.documentElement.dataset,
};

export const has = (feature) => FEATURES[feature]?.() ?? false;

export const utcOffset = (moment) => -60 * new Date(Number(moment) * 1000).getTimezoneOffset() || 0;

export function askToPersist() {
  notePersistence(navigator.storage?.persist?.());
}

export function share(title, url) {
  // Closing the sheet without sharing counts as a failure.
  navigator.share?.({ title, url }).catch(ignore);
}

export function shareFile(name, text, mediaType, done) {
  rescue.shareFile(name, text, mediaType, (shared) => call(() => done(shared)));
}

export function print() {
  window.print();
}

export function copy(text, done) {
  const copied = navigator.clipboard
    ? navigator.clipboard.writeText(text).then(() => true, () => copyBySelecting(text))
    : Promise.resolve(copyBySelecting(text));
  copied.then((worked) => call(() => done(worked)));
}

// Plain http has no clipboard API.
function copyBySelecting(text) {
  const focused = document.activeElement;
  const field = Object.assign(document.createElement("textarea"), { value: text, readOnly: true, className: "sr-only" });
  document.body.append(field);
  field.focus({ preventScroll: true });
  field.setSelectionRange(0, text.length);
  const worked = document.execCommand("copy");
  field.remove();
  focused?.focus({ preventScroll: true });
  return worked;
}

export function keepAwake(wanted) {
  if (wanted === awakeWanted) return;
  awakeWanted = wanted;
  renewWakeLock();
}

function renewWakeLock() {
  wakeLock?.then((lock) => lock.release()).catch(ignore);
  const request = awakeWanted && !document.hidden ? navigator.wakeLock?.request("screen") : undefined;
  const forget = () => {
    if (wakeLock === request) wakeLock = undefined;
  };
  request?.then((lock) => lock.addEventListener("release", forget), forget);
  wakeLock = request;
}

// The browser drops the lock whenever the page is hidden.
document.addEventListener("visibilitychange", renewWakeLock);
// Safari refuses a page's first lock outside a tap, and a phone low on power may take one back.
document.addEventListener("click", () => wakeLock || renewWakeLock());
notePersistence(navigator.storage?.persisted?.());
