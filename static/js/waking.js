// Shows the last Play screen while Python starts, and remembers one roll tapped on it.
// A classic script, so that it runs before any module has loaded.
var waking = (() => {
  "use strict";

  const REGIONS = ["head", "main", "pad", "nav"];
  const THEMES = ["auto", "light", "dark"];
  // PyScript would run a Python tag or handler, which the Content-Security-Policy cannot stop.
  const UNSAFE_TAG = /^(script|style|link|meta|base|iframe|object|embed|m?py-.*)$/;
  const UNSAFE_ATTRIBUTE = /^(on|m?py-|micropython-|pyodide-|style$|src|href$)/;

  const root = document.documentElement;
  const self = { shown: false, remember, take, end, holdsNoLink };
  // The first control that was tapped decides: a roll is kept, and anything else spoils all rolls.
  let decided = false;
  let taps = {};

  // A fragment of the kind `k` is this phone's own spare copy, which opens nothing.
  function holdsNoLink() {
    return /^(#k[0-9]+-|$)/.test(location.hash);
  }

  function savedScreen() {
    try {
      const theme = localStorage.getItem(`${rescue.keyPrefix}screen`);
      const regions = Object.fromEntries(REGIONS.map((id) => [id, localStorage.getItem(`${rescue.keyPrefix}screen:${id}`)]));
      const whole = (html) => html?.startsWith("<") && html.endsWith(">");
      if (THEMES.includes(theme) && Object.values(regions).every(whole)) return { theme, regions };
    } catch {
      // The store is blocked: the loading screen will do.
    }
  }

  function lifeless(html) {
    const template = document.createElement("template");
    template.innerHTML = html;
    for (const element of template.content.querySelectorAll("*")) {
      if (UNSAFE_TAG.test(element.localName)) element.remove();
      for (const name of element.getAttributeNames()) {
        const localLink = name === "href" && element.getAttribute(name).startsWith("#");
        // Without test ids, automation cannot mistake this copy for the live screen.
        if (name === "data-testid" || (UNSAFE_ATTRIBUTE.test(name) && !localLink)) element.removeAttribute(name);
      }
    }
    return template.content;
  }

  function show({ theme, regions }) {
    for (const id of REGIONS) document.getElementById(id).replaceChildren(lifeless(regions[id]));
    document.getElementById("toast").innerHTML =
      '<div class="toast" role="status"><span>Waking up…</span> ' +
      '<progress max="1" value="0" aria-label="Loading"></progress></div>';
    Object.assign(root.dataset, { screen: "play", theme, waking: "" });
    self.shown = true;
    addEventListener("click", onClick);
    performance.mark("tableside-waking");
  }

  function onClick(event) {
    const button = remember(event);
    if (!button) return;
    if (taps.roll) button.classList.add("queued");
    const words = taps.roll ? "your roll is next" : "tap that again in a moment";
    document.querySelector("#toast span").textContent = `Waking up… ${words}`;
  }

  // The picture cannot show a new tab, DC or chip, so a roll tapped after one is not the roll meant.
  // Returns the control, if this tap is the one that decides.
  function remember(event) {
    const button = event.target.closest?.('[data-action]:not(:disabled, [aria-disabled="true"])');
    if (!button || !self.shown || decided) return undefined;
    decided = true;
    const { action, args, by } = button.dataset;
    taps = action === "roll" ? { roll: ["roll", args, by ?? ""] } : { missed: true };
    return button;
  }

  // Gives what was tapped, once.
  function take() {
    const taken = taps;
    taps = {};
    return taken;
  }

  function end() {
    removeEventListener("click", onClick);
    delete root.dataset.waking;
  }

  const screen = !rescue.failed && holdsNoLink() && savedScreen();
  if (screen) show(screen);
  return self;
})();
