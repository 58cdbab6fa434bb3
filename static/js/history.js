// The address bar and the Back button.
//
// To catch Back, a guard entry is pushed over the one that the app was opened at. It is never
// taken off again: history.back() is asynchronous, and would race with the next dialog, link or
// reload. A Back that is no longer wanted is passed on instead.
import { send } from "./controller.js";

const BASE = "tableside-base";
const GUARD = "tableside-guard";

let wanted = false;
let guarded = false;
let revisiting = false;
// The fragment that holds a spare copy of this phone's characters, if there is one.
let kept = "";

export const address = () => rescue.scope;
export const fragment = () => location.hash.slice(1);

const withoutLink = () => location.href.split("#")[0] + kept;

// Safari throws after too many changes in a short time.
function changeHistory(change) {
  try {
    change();
  } catch {
    // The next draw tries again.
  }
}

export function clearFragment() {
  changeHistory(() => history.replaceState(history.state, "", withoutLink()));
}

export function keepInAddress(text) {
  kept = text && `#${text}`;
  // A link that is being previewed stays until it is cleared.
  if (location.hash !== kept && waking.holdsNoLink()) clearFragment();
}

export function catchBack(wantedNow) {
  wanted = wantedNow;
  if (!wanted || history.state === GUARD) return;
  changeHistory(() => {
    const { href } = location;
    // A link left on the entry below would open again on the way back.
    history.replaceState(BASE, "", withoutLink());
    history.pushState(GUARD, "", href);
    guarded = true;
  });
}

export function listenToHistory() {
  // A reload keeps the entry that it was on.
  guarded = history.state === GUARD;
  // Following a link to a new fragment fires this too, with no state.
  addEventListener("popstate", ({ state }) => {
    const wentBack = guarded && state === BASE;
    guarded = state === GUARD;
    revisiting = state !== null;
    // Each entry holds the copy as it was when that entry was left.
    if (revisiting && kept && waking.holdsNoLink()) clearFragment();
    if (wentBack && wanted) send("back");
    else if (wentBack) history.back();
  });
  addEventListener("hashchange", () => {
    if (!revisiting && fragment()) send("openLink");
  });
}
