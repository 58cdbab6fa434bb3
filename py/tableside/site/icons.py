"""The app's icons, a gold d20 on the dark theme's ground, drawn from one set of triangles."""

import math
from pathlib import Path

from tableside.site import node
from tableside.site.cache import cached
from tableside.site.sources import SITE

Point = tuple[float, float]

GROUND = "#16141a"
GOLD = "#f2b544"

# Lengths are shares of the icon's side. A launcher may mask all beyond 0.4 of the centre.
_RADIUS = 0.37
_GAP = 0.008

_SIDES = ("180", "192", "512")
_HOST = SITE / "resvg_host.mjs"


def icons(packages: Path) -> dict[str, bytes]:
    """Each icon by file name."""
    # A launcher cuts its own shape from the whole square. A browser's tab shows what it is given.
    for_launchers, for_tabs = _svg(0, 1, rounding=0), _svg(0.08, 0.84, rounding=0.16)

    def draw(directory: Path) -> None:
        (directory / "icon.svg").write_bytes(for_launchers)
        node.run("node", [str(_HOST), str(packages / "@resvg/resvg-wasm"), *_SIDES], directory)

    inputs = [for_launchers, *map(str.encode, _SIDES), _HOST.read_bytes(), node.LOCK.read_bytes()]
    drawn = sorted(cached("icons", inputs, draw).glob("*.png"))
    return {"icon.svg": for_tabs, **{path.name: path.read_bytes() for path in drawn}}


def _faces() -> list[list[Point]]:
    """The ten faces that show when a d20 is seen square on."""

    def corner(radius: float, sixth: int) -> Point:
        angle = math.tau * sixth / 6
        return 0.5 + radius * math.sin(angle), 0.5 - radius * math.cos(angle)

    near = _RADIUS * 0.618
    faces = [[corner(near, 0), corner(near, 2), corner(near, 4)]]
    for at in (0, 2, 4):
        faces += [
            [corner(near, at), corner(_RADIUS, at + 1), corner(near, at + 2)],
            [corner(near, at), corner(_RADIUS, at), corner(_RADIUS, at + 1)],
            [corner(near, at), corner(_RADIUS, at), corner(_RADIUS, at - 1)],
        ]
    return [_inset(*face) for face in faces]


def _inset(a: Point, b: Point, c: Point) -> list[Point]:
    """Shrink a triangle about its incentre, which moves every side in by the same gap."""
    sides = math.dist(b, c), math.dist(a, c), math.dist(a, b)
    half = sum(sides) / 2
    inradius = math.sqrt(math.prod(half - side for side in sides) / half)
    x, y = ((sides[0] * a[i] + sides[1] * b[i] + sides[2] * c[i]) / (2 * half) for i in (0, 1))
    scale = 1 - _GAP / inradius
    return [(x + (px - x) * scale, y + (py - y) * scale) for px, py in (a, b, c)]


def _svg(start: float, side: float, rounding: float) -> bytes:
    """The square of the drawing that begins at (`start`, `start`)."""
    path = "".join("M" + " ".join(f"{x:.4f},{y:.4f}" for x, y in face) + "z" for face in _faces())
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{start} {start} {side} {side}">'
        f'<rect x="{start}" y="{start}" width="{side}" height="{side}" rx="{rounding}" '
        f'fill="{GROUND}"/><path d="{path}" fill="{GOLD}"/></svg>'
    ).encode()
