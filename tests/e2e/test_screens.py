"""Every screen and state, in both themes, at five sizes and at 200% text."""

import pytest
from playwright.sync_api import expect

from tests.e2e.words import BROKEN_WORDS
from tests.tour import SIZES, TOURS, a_ninja, resize

pytestmark = pytest.mark.long

AA = {"type": "tag", "values": ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]}
AXE = """async (only) => {
  const { violations } = await axe.run(document, { runOnly: only, resultTypes: ["violations"] });
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}"""
LAYOUT = """() => {
  const front = document.querySelector('[role="dialog"]') ?? document.getElementById("app");
  const faults = [];
  const name = (it) => (it.getAttribute("aria-label") ?? it.id + it.textContent).slice(0, 40);
  const scrollsSideways = (it) => it.closest(".strip, .status, .slots");
  for (const it of front.querySelectorAll("button, input, select, textarea, a")) {
    const box = it.getBoundingClientRect();
    if (!box.width || it.closest(".note, .term")) continue; // Hidden, or a link within a sentence.
    if (box.width < 43.9 || box.height < 43.9) faults.push(`small: ${name(it)}`);
    const outside = box.left < -1 || box.right > innerWidth + 1;
    if (outside && !scrollsSideways(it)) faults.push(`off the screen: ${name(it)}`);
    const cut = it.tagName === "BUTTON" && it.scrollWidth > it.clientWidth + 3;
    if (cut && !it.matches(".more")) faults.push(`cut off: ${name(it)}`);
  }
  const parts = front.querySelectorAll("#main, #pad, #head, #side, .scrolls, .dialog > .body");
  for (const it of [front, ...parts]) {
    if (it.scrollWidth > it.clientWidth + 1) faults.push(`too wide: ${it.id || it.className}`);
  }
  return faults;
}"""
WIDE = "!dialog.hasChildNodes() && !!document.querySelector('.whole-table, .beside, #at-writing')"
SCROLLS = "() => app.scrollHeight > app.clientHeight + 1"


def misfits(page):
    return page.evaluate(LAYOUT) + page.evaluate(BROKEN_WORDS)


def faults_here(page):
    found = [f"dark, {each}" for each in page.evaluate(AXE, AA)]
    page.emulate_media(color_scheme="light")
    found += [f"light, {each}" for each in page.evaluate(AXE, ["color-contrast"])]
    page.emulate_media(color_scheme="dark")
    for size, (width, height) in reversed(SIZES.items()):
        resize(page, {"width": width, "height": height})
        if size == "laptop" and page.evaluate(WIDE):
            found += [f"laptop, {each}" for each in page.evaluate(AXE, AA)]
        found += [f"{size}, {each}" for each in misfits(page)]
        found += [f"{size}, the page scrolls"] if page.evaluate(SCROLLS) else []
    page.evaluate("document.documentElement.style.fontSize = '200%'")
    found += [f"200% text, {each}" for each in misfits(page)]
    page.evaluate("document.documentElement.style.fontSize = ''")
    return found


@pytest.mark.parametrize("tour", TOURS, ids=lambda tour: tour.__name__)
def test_every_screen_is_accessible_and_fits(new_phone, axe_path, tour):
    phone = new_phone(color_scheme="dark", reduced_motion="reduce", device_scale_factor=1).open()
    phone.page.evaluate(axe_path.read_text(encoding="utf-8"))
    faults = [f"{name}: {fault}" for name in tour(phone) for fault in faults_here(phone.page)]
    assert not faults, "\n".join(faults)


def test_a_flex_fights_dice_are_in_view_on_the_smallest_phone(new_phone):
    phone = new_phone(viewport={"width": 320, "height": 568}).open()
    stops = ["flex", "flex-defence", "flex-attack", "flex-barred"]
    for name in a_ninja(phone):
        if name == stops[0]:
            expect(phone["result"].locator(".shape").first).to_be_in_viewport(ratio=0.99)
            del stops[0]
        if not stops:
            break
    assert not stops
