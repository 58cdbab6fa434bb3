"""Measuring one page from inside it, and through Chromium's DevTools protocol."""

import time
from pathlib import Path
from typing import NamedTuple

from playwright.sync_api import Locator, Playwright

from tests.e2e import chromium
from tests.e2e.phone import SCREEN, Phone

# A message posted from a frame's callback arrives once that frame has been painted.
INSTRUMENTS = """(() => {
  const afterPaint = (then) => requestAnimationFrame(() => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => { port1.close(); then(performance.now()); };
    port2.postMessage(0);
  });
  window.bench = {};
  new MutationObserver((_, observer) => {
    observer.disconnect();
    afterPaint((now) => { bench.seen = now; });
  }).observe(document, { subtree: true, attributeFilter: ["data-screen"] });
  let lifted;
  addEventListener("pointerup", ({ timeStamp }) => { lifted = timeStamp; }, true);
  for (const type of ["click", "input"]) addEventListener(type, (event) => {
    if (type === "click" && !event.detail) return;
    const timeStamp = type === "click" ? lifted : event.timeStamp;
    const began = performance.now();
    let script;
    addEventListener(type, () => { script = performance.now() - began; }, { once: true });
    bench.tap = new Promise((done) => afterPaint((now) => done([now - timeStamp, script])));
  }, true);
  addEventListener("pointerdown", (event) => bench.sudden && event.stopPropagation(), true);
  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = async (module, imports) => {
    const made = await instantiate(module, imports);
    bench.memory ??= imports?.env?.memory ?? made.exports?.memory;
    return made;
  };
})()"""

LAST_TAP = "() => { const { tap } = bench; delete bench.tap; return tap; }"

_TO_THE_MIDDLE = """(field) => {
  const at = field.value.indexOf("\\n\\n**Foes", field.value.length / 2);
  field.focus();
  field.setSelectionRange(at, at);
}"""

# How long a finger rests on a button, and then how long it stays off.
TOUCH_SECONDS = 0.15

ROLL_MANY = """async (count) => {
  for (let done = 0; done < count; done++) {
    document.querySelector("[data-testid=roll-STR]").click();
    await new Promise((next) => setTimeout(next));
  }
}"""

# WebPageTest's 4G profile: 9 Mbit/s each way, and a round trip of 170 ms.
FOUR_G = {
    "offline": False,
    "latency": 170,
    "downloadThroughput": 9e6 / 8,
    "uploadThroughput": 9e6 / 8,
}


class Tap(NamedTuple):
    """Milliseconds from the finger lifting to the painted result, and the app's part of them."""

    painted: float
    script: float


class Probe:
    """A browser of its own with a profile on disk, so that its caches work as a phone's do."""

    def __init__(self, playwright: Playwright, profile: Path, url: str) -> None:
        context = playwright.chromium.launch_persistent_context(
            profile,
            executable_path=chromium.executable(playwright),
            args=chromium.ARGUMENTS,
            **SCREEN,
        )
        context.set_default_timeout(120_000)
        context.add_init_script(INSTRUMENTS)
        self.phone = Phone.in_context(context, url)
        self.page = self.phone.page
        self.devtools = context.new_cdp_session(self.page)

    def settle_in(self, storage: dict[str, str]) -> None:
        """Visit once, with this stored, and roll so that there is a screen to wake to."""
        self.page.goto(f"{self.phone.url}licences.txt")
        self.page.evaluate("(items) => { Object.assign(localStorage, items); }", storage)
        # A text file has no icon, and the browser's guess at one is not found.
        self.phone.open().wait_for("offline").problems.clear()
        self.phone.tap("roll-STR")

    def backup(self, rate: int) -> float:
        """Milliseconds from a tap on Back up until the page has its file to hand over."""
        self.phone.press("Brannoc", "Settings")
        self.throttle(rate)
        with self.page.expect_download():
            self.phone.button("Back up everything").tap()
            script = self.page.evaluate(LAST_TAP)[1]
        self.throttle(1)
        self.phone.press("No", "Close", "Close")
        return float(script)

    def throttle(self, rate: int) -> None:
        """Slow the page's main thread down this many times."""
        self.devtools.send("Emulation.setCPUThrottlingRate", {"rate": rate})

    def use_4g(self) -> None:
        """Slow the page's requests down."""
        self.devtools.send("Network.enable")
        self.devtools.send("Network.emulateNetworkConditions", FOUR_G)

    def visit(self, rate: int) -> float:
        """Milliseconds from navigation to ready. Throttling spins a core, so it is kept brief."""
        self.page.goto("about:blank")
        self.throttle(rate)
        self.phone.open()
        self.throttle(1)
        self._wait_until_idle()
        script = "performance.getEntriesByName('tableside-ready')[0].startTime"
        return float(self.page.evaluate(script))

    def _wait_until_idle(self) -> None:
        """The app loads its other screens once it is ready, which would slow the next visit."""
        self.devtools.send("Performance.enable")
        before, busy = -1.0, 0.0
        while busy - before > 0.002:
            time.sleep(0.5)
            metrics = self.devtools.send("Performance.getMetrics")["metrics"]
            script = next(each for each in metrics if each["name"] == "ScriptDuration")
            before, busy = busy, script["value"]
        self.devtools.send("Performance.disable")

    def first_sight(self) -> float:
        """Milliseconds from the last navigation until the Play screen was painted."""
        return float(self.page.wait_for_function("() => bench.seen").json_value())

    def taps(self, count: int, rate: int) -> list[Tap]:
        """Time some rolls."""
        self.throttle(rate)
        times = [self._tap("roll-STR") for _ in range(count)]
        self.throttle(1)
        return times

    def sudden_taps(self, count: int, rate: int) -> list[Tap]:
        """Time rolls that the app gets no warning of, so that all its work follows the lift."""
        self.page.evaluate("bench.sudden = true")
        times = self.taps(count, rate)
        self.page.evaluate("bench.sudden = false")
        return times

    def boosts(self, count: int, rate: int) -> list[Tap]:
        """Time spending a boost die on a fresh roll. Undo gives it back."""
        times = []
        self.throttle(rate)
        for _ in range(count):
            self._tap("roll-STR")
            times.append(self._tap("spend-boost"))
            self._tap("undo")
        self.throttle(1)
        return times

    def keystrokes(self, rate: int) -> list[Tap]:
        """Time each letter of some searches of the Book, slips included."""
        times = []
        self.phone.tap("nav-book")
        for query in ("goblin", "firebal", "grapling"):
            self.phone["book-search"].fill("")
            times += self._typed(query, rate)
        self.phone.tap("nav-play")
        return times

    def searches(self, rate: int) -> list[Tap]:
        """Time each letter of some searches of the Journal."""
        times = []
        self.phone.tap("nav-log")
        for query in ("ferry", "vault 12", "nothing here"):
            self.phone["journal-search"].fill("")
            times += self._typed(query, rate)
        self.phone.tap("nav-play")
        return times

    def undone(self, test_id: str, count: int, rate: int) -> tuple[list[Tap], list[Tap]]:
        """Time a tap, and the Undo that takes it back."""
        self.throttle(rate)
        times = [(self._tap(test_id), self._tap("undo")) for _ in range(count)]
        self.throttle(1)
        return [done for done, _ in times], [undone for _, undone in times]

    def attacks(self, count: int, rate: int) -> list[Tap]:
        """Time attacks with the sample's first weapon."""
        self.phone.tap("mode-attack")
        self.throttle(rate)
        times = [
            self._tap(self.page.locator("#pad [data-action=roll]").first) for _ in range(count)
        ]
        self.throttle(1)
        self.phone.tap("mode-check")
        return times

    def casts(self, count: int, rate: int) -> list[Tap]:
        """Time casting Magic Missile. Undo gives the slot back."""
        self.phone.tap("mode-magic")
        return self.undone("cast-magic-missile", count, rate)[0]

    def turns(self, count: int, rate: int) -> list[Tap]:
        """Time Turns of the dungeon clock."""
        self.phone.tap("nav-table")
        self.phone.tap("table-explore")
        self.throttle(rate)
        times = [self._tap("next-turn") for _ in range(count)]
        self.throttle(1)
        self.phone.tap("nav-play")
        return times

    def foe_attacks(self, count: int, rate: int) -> list[Tap]:
        """Time thirty foes attacking, and leave the table as it was."""
        phone = self.phone
        phone.tap("nav-table")
        phone.tap("table-party")
        phone.tap("seat-mine")
        phone.tap("add-foes")
        phone.fill("foes-text", "30 goblins")
        phone.tap("foes-confirm")
        phone.tap("foes-attack")
        self.throttle(rate)
        times = [self._tap("foes-attack") for _ in range(count)]
        self.throttle(1)
        for _ in range(count + 3):
            phone.tap("undo")
        phone.tap("nav-play")
        return times

    def rooms_entered(self, count: int, rate: int) -> list[Tap]:
        """Time going on to rooms that have not been drawn before."""
        self.phone.tap("nav-table")
        self.throttle(rate)
        times = []
        for _ in range(count):
            self.phone["room-exit"].last.scroll_into_view_if_needed()
            # Any sooner, and it would be half of a double tap.
            time.sleep(2 * TOUCH_SECONDS)
            times.append(self._tap(self.phone["room-exit"].last))
        self.throttle(1)
        self.phone.tap("nav-play")
        return times

    def writing(self, rate: int) -> list[Tap]:
        """Time each letter typed into the middle of an adventure, on a laptop."""
        self.page.set_viewport_size({"width": 1280, "height": 800})
        self.phone["nav-table"].wait_for()
        self.phone.tap("nav-table")
        self.phone.tap("table-prep")
        self.phone["prep-text"].evaluate(_TO_THE_MIDDLE)
        times = self._typed(" A ghoul waits in 12.", rate)
        self.phone.tap("table-explore")
        self.phone.tap("nav-play")
        self.page.set_viewport_size(SCREEN["viewport"])
        return times

    def _typed(self, text: str, rate: int) -> list[Tap]:
        times = []
        self.throttle(rate)
        for letter in text:
            self.page.keyboard.type(letter)
            time.sleep(TOUCH_SECONDS)
            times.append(Tap(*self.page.evaluate(LAST_TAP)))
        self.throttle(1)
        return times

    def _tap(self, target: str | Locator) -> Tap:
        box = (self.phone[target] if isinstance(target, str) else target).bounding_box()
        assert box
        finger = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
        # Playwright's own tap lifts in the same instant, and polls the page while it works.
        for change, points in (("touchStart", [finger]), ("touchEnd", [])):
            self.devtools.send("Input.dispatchTouchEvent", {"type": change, "touchPoints": points})
            time.sleep(TOUCH_SECONDS)
        return Tap(*self.page.evaluate(LAST_TAP))

    def memory_after(self, rolls: int) -> int:
        """Bytes of JavaScript and WebAssembly heap after this many more rolls."""
        self.page.evaluate(ROLL_MANY, rolls)
        self.devtools.send("HeapProfiler.collectGarbage")
        javascript = self.devtools.send("Runtime.getHeapUsage")["usedSize"]
        return int(javascript + self.page.evaluate("bench.memory.buffer.byteLength"))

    def close(self) -> None:
        """End the browser. A figure from a page that raised errors is worth nothing."""
        self.page.context.close()
        assert not self.phone.problems, self.phone.problems
