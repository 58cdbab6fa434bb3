// While a finger is down on Play, the card that its tap would bring is styled and laid out unseen.
// The lift then only swaps the two, and the browser has just to paint.
let waiting;
let touching = false;

export function dismiss() {
  waiting?.remove();
  waiting = undefined;
}

// Returns the swap, which says whether it could be made.
export function understudy(region, html) {
  dismiss();
  if (!touching) return undefined;
  const twin = Object.assign(region.cloneNode(), { innerHTML: html, className: "understudy" });
  twin.setAttribute("aria-hidden", "true");
  region.after(twin);
  waiting = twin;
  return () => {
    if (waiting !== twin) return false;
    waiting = undefined;
    region.remove();
    twin.removeAttribute("class");
    twin.removeAttribute("aria-hidden");
    return true;
  };
}

function onPointerDown({ pointerType }) {
  dismiss();
  touching = pointerType === "touch";
}

addEventListener("pointerdown", onPointerDown, true);
addEventListener("pointercancel", dismiss);
// A long press ends with no click.
addEventListener("pointerup", () => {
  const twin = waiting;
  if (twin) setTimeout(() => waiting === twin && dismiss(), 400);
});
