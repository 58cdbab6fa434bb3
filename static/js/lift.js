// Clicks a button as the finger lifts. The browser would first act out a mouse moving, pressing and
// releasing. A touch that may be anything but a plain tap is left for it to judge.
const LONGEST_MS = 400;
const FURTHEST_PX = 8;
// A touch this soon after a scroll may only be meant to stop it.
const SCROLLING_MS = 200;

let held;
let scrolled = -Infinity;

export function clickOnLift(control, { pointerType, isPrimary, clientX, clientY, timeStamp }) {
  const plain = pointerType === "touch" && isPrimary && timeStamp - scrolled > SCROLLING_MS;
  held = plain ? { control, does: control.outerHTML, clientX, clientY, timeStamp } : undefined;
}

function letGo() {
  held = undefined;
}

function onMove({ clientX, clientY }) {
  if (held && Math.hypot(clientX - held.clientX, clientY - held.clientY) > FURTHEST_PX) letGo();
}

function onScroll({ timeStamp }) {
  scrolled = timeStamp;
  letGo();
}

function onTouchEnd(event) {
  if (!held) return;
  const { control, does, clientX, clientY, timeStamp } = held;
  letGo();
  if (!event.cancelable || event.timeStamp - timeStamp > LONGEST_MS) return;
  // A redraw under the finger may have given the element another job.
  if (!control.isConnected || control.outerHTML !== does) return;
  event.preventDefault();
  control.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true, detail: 1, clientX, clientY }));
}

addEventListener("pointerdown", letGo, true);
addEventListener("pointercancel", letGo, true);
addEventListener("pointermove", onMove, true);
addEventListener("scroll", onScroll, true);
addEventListener("touchend", onTouchEnd, { passive: false });
