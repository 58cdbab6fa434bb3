// Stops the second half of a double tap when the first has put another control under the finger.
//
// A control is known by what it does. One whose arguments change as it repeats, such as a digit or
// a stepper, has a `data-key` that stays the same. One whose meaning changes while its arguments do
// not, such as a roll that uses up what was armed, has a key that changes.
const WITHIN_MS = 400;
const WITHIN_PX = 32;
const CONTROL = "[data-action], a, input, label";

let last;
let landing;

function controlAt(element) {
  const found = element?.closest?.(CONTROL);
  return found?.control ?? found;
}

function identity(control) {
  const { action, args, key } = control?.dataset ?? {};
  return action ? `${action} ${key ?? args}` : control;
}

// Automation aims at the very middle of a control, which a stray finger all but never hits.
function aimedAt(element, { clientX, clientY }) {
  const box = (element.closest?.("button") ?? element).getBoundingClientRect();
  const off = (x, y) => Math.hypot(clientX - x, clientY - y);
  return off(box.x + box.width / 2, box.y + box.height / 2) < 1 && off(last.x, last.y) >= 1;
}

function follows(event) {
  // A mouse counts its own clicks.
  if (!landing?.touch) return event.detail > 1;
  const near = Math.hypot(landing.clientX - last.x, landing.clientY - last.y) < WITHIN_PX;
  return near && landing.timeStamp - last.time < WITHIN_MS && !aimedAt(event.target, landing);
}

function isStray(event) {
  if (!last || !event.detail) return false;
  if (identity(controlAt(event.target)) === last.control || !follows(event)) return false;
  // If nothing has moved, this is a quick tap on a neighbour.
  return identity(controlAt(document.elementFromPoint(last.x, last.y))) !== last.control;
}

function onPointerDown({ pointerType, clientX, clientY, timeStamp }) {
  landing = { touch: pointerType !== "mouse", clientX, clientY, timeStamp };
}

// Without this, a stray tap would still focus a field or open a list.
function onMouseDown(event) {
  if (isStray(event)) event.preventDefault();
}

function onClick(event) {
  if (isStray(event)) {
    event.preventDefault();
    event.stopImmediatePropagation();
    // A third tap is no more meant than the second.
    last.time = event.timeStamp;
    return;
  }
  const control = identity(controlAt(event.target));
  const { clientX: x, clientY: y } = landing ?? event;
  last = control && event.detail ? { control, x, y, time: event.timeStamp } : undefined;
}

export function guardAgainstDoubleTaps() {
  addEventListener("pointerdown", onPointerDown, true);
  addEventListener("mousedown", onMouseDown, true);
  addEventListener("click", onClick, true);
}
