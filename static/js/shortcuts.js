// Keys for a laptop. A key presses the control that names it in `aria-keyshortcuts`.
import { openDialog } from "./draw.js";

const SEARCH = "input[aria-keyshortcuts]";
const TYPING = 'textarea, select, input:not([type="checkbox"], [type="file"])';

function nameOf({ key, ctrlKey, metaKey, altKey, shiftKey }) {
  if (ctrlKey || metaKey) return key === "z" && !shiftKey && !altKey ? "U" : undefined;
  return altKey ? undefined : key?.toUpperCase();
}

function onKeyDown(event) {
  if (event.target.matches?.(TYPING)) {
    if (event.key === "Escape" && !event.isComposing && !openDialog()) event.target.blur();
    return;
  }
  const name = !event.repeat && nameOf(event);
  const scope = openDialog() ?? document.getElementById("app");
  const named = [...scope.querySelectorAll("[aria-keyshortcuts]")];
  const control = named.find((each) => each.getAttribute("aria-keyshortcuts") === name);
  if (!control) return;
  event.preventDefault();
  control.click();
  if (name === "/") document.querySelector(SEARCH)?.focus();
}

export function listenForShortcuts() {
  document.addEventListener("keydown", onKeyDown);
}
