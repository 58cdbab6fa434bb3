// All that Python calls: py/tableside/browser imports this as `pyscript.js_modules.bridge`.
import { call, connect } from "./controller.js";
import { listenToPage, reportWakingTaps } from "./events.js";
import { listenToHistory } from "./history.js";
import { followKeyboard } from "./keyboard.js";
import { goOffline } from "./offline.js";

export { askToPersist, copy, has, keepAwake, print, share, shareFile, utcOffset } from "./device.js";
export { announce, draw, feel, goToLine, mark, prepare, scrollTo } from "./draw.js";
export { address, catchBack, clearFragment, fragment, keepInAddress } from "./history.js";
export { applyUpdate } from "./offline.js";
export { wantSound } from "./sound.js";
export { storage } from "./storage.js";
export { claim } from "./tabs.js";
export const { download, repair } = rescue;
export const report = (fault) => console.error(fault);

export function later(milliseconds, callback) {
  setTimeout(() => call(callback), milliseconds);
}

// Called once the first screen is drawn.
export function goLive(handlers) {
  // Another tab's claim is delivered first, so that a roll is never made over its writes.
  connect(handlers);
  reportWakingTaps();
  if (rescue.failed) return;
  waking.end();
  rescue.loaded();
  listenToPage();
  listenToHistory();
  followKeyboard();
  document.documentElement.dataset.ready = "";
  performance.mark("tableside-ready");
  setTimeout(goOffline);
}
