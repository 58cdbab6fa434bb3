// Applies the views' HTML to the page, and keeps focus where a player expects it.
import { Idiomorph } from "idiomorph";
import { perform, settle } from "./feel.js";
import { isTextField } from "./keyboard.js";
import { editsFor } from "./patch.js";
import { fillCodes } from "./qr.js";
import { followViewfinder } from "./scan.js";
import { dismiss, understudy } from "./understudy.js";

const FIELDS = "input, select, textarea";
const REGIONS = ["head", "main", "pad", "side"];
// These redraw too often, or too much, to wait for a morph.
const PATCHED = ["play", "table", "book"];

const root = document.documentElement;
const app = document.getElementById("app");
const dialogs = document.getElementById("dialog");
const waiting = [];
let prepared = {};
let firstDraw = true;
let opener;
let thrown;

// A timer alone could run before the frame, and hold up the result.
function afterPaint(then) {
  if (waiting.push(then) > 1) return;
  requestAnimationFrame(() => {
    const due = waiting.splice(0);
    setTimeout(() => due.forEach((each) => each()), 10);
  });
}

export const openDialog = () => dialogs.querySelector('[role="dialog"], [role="alertdialog"]');

// Works out what the next draw is likely to do, and does none of it.
export function prepare(regions = {}) {
  prepared = Object.fromEntries(Object.entries(regions).map(([id, html]) => [id, { html, redraw: planAhead(id, html) }]));
}

export const isPrepared = () => Object.keys(prepared).length > 0;

function planAhead(id, html) {
  const swap = id === "main" && root.dataset.screen === "play" && understudy(document.getElementById(id), html);
  return swap ? () => swap() || plan(id, html)() : plan(id, html);
}

export function draw(regions = {}) {
  if (rescue.failed) return;
  const focused = describe(document.activeElement);
  const dialogBefore = openDialog()?.id;
  if ("main" in regions) {
    thrown = undefined;
    settle();
  }
  for (const [id, html] of Object.entries(regions)) {
    const redraw = prepared[id]?.html === html ? prepared[id].redraw : plan(id, html);
    redraw();
  }
  prepared = {};
  dismiss();
  firstDraw = false;
  if ("dialog" in regions) settleDialog(dialogBefore, focused);
  fillCodes();
  if ("dialog" in regions) followViewfinder();
}

// Follows the draw that shows a throw. If `main` is redrawn before the paint, the throw has gone.
export function feel(json) {
  thrown = json;
  afterPaint(() => thrown === json && perform(JSON.parse(json)));
}

// Returns a function that gives a region, as it is now, new HTML.
function plan(id, html) {
  const region = document.getElementById(id);
  // There is nothing worth keeping in the loading screen, or in a region that opens or closes.
  if (!html || !region.firstChild || (firstDraw && !waking.shown)) return () => (region.innerHTML = html);
  const template = document.createElement("template");
  template.innerHTML = html;
  if (!PATCHED.includes(root.dataset.screen) || !REGIONS.includes(id) || region.querySelector(`${FIELDS}, [data-qr]`)) {
    return () => morphKeepingTyping(region, template.content);
  }
  const edits = editsFor(region, template.content);
  return () => patchKeepingFocus(region, edits);
}

function patchKeepingFocus(region, edits) {
  const focused = describe(region.contains(document.activeElement) ? document.activeElement : undefined);
  for (const edit of edits) edit();
  // A boost that turns a miss into a hit puts Damage where Boost was.
  const control = focused.action && find(focused);
  if (control && control !== document.activeElement) control.focus({ preventScroll: true });
}

function morphKeepingTyping(region, content) {
  const active = document.activeElement;
  const typing = isTextField(active) && !active.readOnly;
  const drawn = typing && active.id ? content.getElementById(active.id) : null;
  Idiomorph.morph(region, content, {
    morphStyle: "innerHTML",
    // On anything but a text field, this option would freeze the label.
    ignoreActiveValue: typing && !drawn?.hasAttribute("data-reset"),
    callbacks: { beforeNodeMorphed: needsMorph },
  });
}

function needsMorph(old, drawn) {
  if (old.nodeType !== Node.ELEMENT_NODE) return true;
  if (old.matches("[data-qr], [data-scan]")) return !old.cloneNode(false).isEqualNode(drawn);
  // A field's live value is not in its markup.
  return !old.isEqualNode(drawn) || old.matches(FIELDS) || old.querySelector(FIELDS) !== null;
}

function settleDialog(idBefore, focused) {
  const dialog = openDialog();
  app.inert = dialogs.hasChildNodes();
  if (!dialog) {
    if (idBefore !== undefined) find(opener)?.focus({ preventScroll: true });
  } else if (dialog.id !== idBefore) {
    if (idBefore === undefined) opener = focused;
    (dialog.querySelector("[autofocus]") ?? dialog).focus();
  } else if (!dialog.contains(document.activeElement)) {
    dialog.focus({ preventScroll: true });
  }
}

// A redraw may replace a control, or reuse its element for another, so it is known by what it does.
function describe(element) {
  return { element, id: element?.id, action: element?.dataset?.action, args: element?.dataset?.args };
}

function find({ element, id, action, args }) {
  const same = (other) => other?.isConnected && other.dataset?.action === action && other.dataset?.args === args;
  const candidates = [id && document.getElementById(id), element, ...app.querySelectorAll("[data-action]")];
  return candidates.find(same);
}

export function mark(name, value) {
  // Setting it unchanged would still restyle the whole page.
  if (root.dataset[name] !== value) root.dataset[name] = value;
}

export function scrollTo(heading) {
  const main = document.getElementById("main");
  const found = heading && [...app.querySelectorAll(":is(#main, #side) h2")].find((h2) => h2.textContent === heading);
  // With large text the whole app scrolls, as does a full card, and a new result would be out of sight.
  for (const scroller of [app, ...main.querySelectorAll(".card > .body, .scrolls")]) {
    if (scroller?.scrollTop) scroller.scrollTop = 0;
  }
  const top = (element) => element.getBoundingClientRect().top;
  const holder = found?.closest?.(".scrolls, #main");
  if (holder) holder.scrollTop += top(found.closest("section")) - top(holder);
  else if (main.scrollTop) main.scrollTop = 0;
}

export function goToLine(id, line) {
  const field = document.getElementById(id);
  if (!field) return;
  const text = field.value;
  const above = text.split("\n", Number(line) - 1).join("\n");
  // Lines wrap, so only the field itself can say how far down this one lies.
  const measure = Object.assign(field.cloneNode(), { id: "", value: above });
  Object.assign(measure.style, { position: "absolute", width: `${field.offsetWidth}px`, height: 0, minHeight: 0 });
  field.after(measure);
  const at = above.length + (line > 1);
  field.focus({ preventScroll: true });
  field.setSelectionRange(at, at);
  field.scrollTop = measure.scrollHeight - 60;
  measure.remove();
}

// A new node is read out even when its text repeats the last one's.
export function announce(sentence) {
  const line = Object.assign(document.createElement("p"), { textContent: sentence });
  afterPaint(() => document.getElementById("announcer").replaceChildren(line));
}
