"""Take the manual's pictures from the built site: `python3 run.py screenshots`.

Given a directory, it saves every screen there instead, at every size, light and dark.
"""

import io
import sys
import tempfile
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

from tableside.site.build import build
from tests.e2e import chromium
from tests.e2e.host import Host
from tests.e2e.phone import Phone
from tests.tour import SIZES, TOURS, resize, the_sample

PICTURES = Path(__file__).parent.parent / "docs" / "pictures"
# Each picture is some screens of the tours, side by side.
WANTED = {
    "tableside": (("miss", "dark"), ("sheet-hero", "light"), ("fight", "dark")),
    "players": (("critical", "dark"), ("odds", "light"), ("rescued", "dark")),
    "sheet": (("sheet-gear", "dark"), ("flex-sheet", "light"), ("flex", "dark")),
    "magic": (("fireball", "dark"), ("prepare", "light"), ("book", "dark")),
    "evening": (("sample", "light"), ("explore", "dark"), ("spoils", "light")),
    "referees": (("foe-attacks", "dark"), ("group", "light"), ("breath", "dark")),
    "town": (("town", "light"), ("brew", "dark"), ("journal", "light")),
}
GAP = 32


def _viewport(size):
    return dict(zip(("width", "height"), SIZES[size], strict=True))


def every_screen(browser, url, size, scale, tours=TOURS):
    """Yields each stop of each tour, in both themes."""
    viewport = _viewport(size)
    for tour in tours:
        # Most tours use the Table's tabs, which a laptop lacks, so each is walked on a phone.
        walked = viewport if size != "laptop" or tour is the_sample else _viewport("phone")
        phone = Phone.new(
            browser, url, viewport=walked, device_scale_factor=scale, reduced_motion="reduce"
        )
        for name in tour(phone.open()):
            resize(phone.page, viewport)
            for theme in ("dark", "light"):
                phone.page.emulate_media(color_scheme=theme)
                yield name, theme, phone.page
            resize(phone.page, walked)
        phone.page.context.close()


def side_by_side(screens):
    width, height = screens[0].size
    picture = Image.new("RGB", (len(screens) * (width + GAP) + GAP, height + 2 * GAP), "#777")
    for place, screen in enumerate(screens):
        picture.paste(screen, (GAP + place * (width + GAP), GAP))
    return picture.quantize(128, dither=Image.Dither.NONE)


def for_the_manual(browser, url):
    needed = {each for screens in WANTED.values() for each in screens}
    taken = {
        (name, theme): Image.open(io.BytesIO(page.screenshot()))
        for name, theme, page in every_screen(browser, url, "phone", 2)
        if (name, theme) in needed
    }
    PICTURES.mkdir(exist_ok=True)
    for name, theme, page in every_screen(browser, url, "laptop", 1, [the_sample]):
        if (name, theme) == ("whole-table", "dark"):
            whole = Image.open(io.BytesIO(page.screenshot()))
            side_by_side([whole]).save(PICTURES / "laptop.png", optimize=True)
    for name, screens in WANTED.items():
        side_by_side([taken[each] for each in screens]).save(
            PICTURES / f"{name}.png", optimize=True
        )


def main(directory=None):
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        site = Path(scratch) / "site"
        build(site)
        browser = chromium.launch(playwright)
        with Host(site) as host:
            if directory is None:
                for_the_manual(browser, host.url)
                return
            for size in SIZES:
                for name, theme, page in every_screen(browser, host.url, size, 1):
                    page.screenshot(path=Path(directory) / size / theme / f"{name}.png")


if __name__ == "__main__":
    main(*sys.argv[1:])
