// One delegated listener for each kind of event, turning `data-action` into a call to Python.
import { send } from "./controller.js";
import { wide } from "./device.js";
import { guardAgainstDoubleTaps } from "./double_taps.js";
import { isPrepared, openDialog, prepare } from "./draw.js";
import { clickOnLift } from "./lift.js";
import { listenForShortcuts } from "./shortcuts.js";

// The limit for a backup, which is the largest of all.
const MAX_FILE_BYTES = 100 * 1024 * 1024;
const FIELD = ':is(input:not([type="file"]), select, textarea)[data-action]';
const DISABLED = ':disabled, [aria-disabled="true"]';
const NOT_TAPPED = `input, select, textarea, form, ${DISABLED}`;

// A field loses focus as a press begins. Redrawing then could move or replace what is being
// pressed, so Python hears of it only when the press is over, or just before its action.
const leftFields = new Set();
let pressing = false;
let liveSince;

// An action's name and arguments, then any that the event adds, then who acts if anyone does.
const actionOf = ({ dataset }, ...more) => [dataset.action, dataset.args ?? "[]", ...more].concat(dataset.by ?? []);

function reportLeftFields() {
  for (const id of leftFields) {
    leftFields.delete(id);
    if (document.activeElement?.id !== id) send("leave", id);
  }
}

function reportLeftFieldsSoon() {
  if (leftFields.size) setTimeout(() => pressing || reportLeftFields());
}

function act(name, ...values) {
  reportLeftFields();
  send(name, ...values);
}

function tapped({ target }) {
  const control = target.closest?.("[data-action]");
  return control && !control.matches(NOT_TAPPED) ? control : undefined;
}

// A finger rests on a button for long enough to work out what its tap will do.
function onPointerDown(event) {
  const control = tapped(event);
  if (!control) return;
  prepare();
  send("press", ...actionOf(control));
  // Only the browser's own tap takes the focus from a field.
  const typing = document.activeElement.matches("input, select, textarea");
  if (isPrepared() && !typing && !openDialog()) clickOnLift(control, event);
}

export function reportWakingTaps() {
  const { roll, missed } = waking.take();
  if (roll) send("tapWhileWaking", ...roll);
  else if (missed) send("missedTaps");
}

function onClick(event) {
  // Starting Python blocks the page, so a tap on the waking screen can arrive only now.
  if (event.timeStamp > 0 && event.timeStamp < liveSince) {
    event.preventDefault();
    waking.remember(event);
    reportWakingTaps();
    return;
  }
  selectIfReadOnly(event);
  const control = tapped(event);
  if (!control) return;
  // A button with an action of its own does not also submit the form around it.
  if (control.form) event.preventDefault();
  act("tap", ...actionOf(control));
}

function onSubmit(event) {
  event.preventDefault();
  if (event.submitter?.matches(DISABLED)) return;
  if (event.target.hasAttribute("data-action")) act("tap", ...actionOf(event.target));
}

function onInput({ target }) {
  if (!target.matches(FIELD)) return;
  const value = target.type === "checkbox" ? (target.checked ? "1" : "") : target.value;
  act("enter", target.id, ...actionOf(target, value));
}

async function onChange({ target }) {
  const file = target.files?.[0];
  if (!file) return;
  if (file.size > MAX_FILE_BYTES) {
    target.value = "";
    act("refuseFile", file.name, file.size);
    return;
  }
  // A file that cannot be read is refused as an empty one.
  const bytes = new Uint8Array(await file.arrayBuffer().catch(() => 0));
  target.value = "";
  act("openFile", file.name, bytes);
}

function onFocusOut({ target }) {
  if (!target.matches?.(FIELD)) return;
  leftFields.add(target.id);
  reportLeftFieldsSoon();
}

function onKeyDown(event) {
  pressing = false;
  if (event.key === "Escape" && !event.isComposing && openDialog()) act("back");
}

function onRelease() {
  pressing = false;
  reportLeftFieldsSoon();
}

function onStorage({ key }) {
  // No key means that the whole store was cleared.
  if (key === null || key.startsWith(rescue.keyPrefix)) send("storageChanged");
}

function selectIfReadOnly({ target }) {
  if (target.readOnly) target.select();
}

// A number is nearly always replaced rather than edited.
function selectIfWhole({ target }) {
  if (target.readOnly || target.type === "number" || target.inputMode === "numeric") target.select();
}

export function listenToPage() {
  guardAgainstDoubleTaps();
  listenForShortcuts();
  liveSince = new Event("now").timeStamp;
  const listeners = {
    pointerdown: onPointerDown,
    click: onClick,
    submit: onSubmit,
    input: onInput,
    change: onChange,
    focusin: selectIfWhole,
    focusout: onFocusOut,
    keydown: onKeyDown,
    mousedown: () => (pressing = true),
    mouseup: onRelease,
    dragend: onRelease,
    visibilitychange: () => document.hidden || send("wake"),
  };
  for (const [type, listener] of Object.entries(listeners)) document.addEventListener(type, listener);
  addEventListener("storage", onStorage);
  wide.addEventListener("change", () => send("wake"));
}
