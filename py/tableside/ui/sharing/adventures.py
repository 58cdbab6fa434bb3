"""Adventures from elsewhere: what is in them, and a choice wherever they differ from those here."""

from tableside.play.calls import ENTERED
from tableside.play.exploring.prep import Adventure, Shelf
from tableside.play.library import game_for
from tableside.play.sharing import merging
from tableside.play.sharing.choices import KEEP_BOTH, NEW, SAME, SKIP, UPDATE
from tableside.play.sharing.merging import (
    APART,
    BOTH_CHANGED,
    NEWER,
    OLDER,
    REMOVED,
    REMOVED_HERE,
    Part,
)
from tableside.ui import handlers
from tableside.ui.forms import checkbox
from tableside.ui.html import Child, Html, el
from tableside.ui.prep.outline import about_room, counts, remark_rows, remarks_of
from tableside.ui.scene import Scene
from tableside.ui.widgets import bullets, note, row, rows, shortened, toggle

STANDINGS = {
    NEW: "New",
    NEWER: "Newer",
    OLDER: "Older",
    BOTH_CHANGED: "Both changed",
    REMOVED: "Removed there",
    REMOVED_HERE: "Removed here",
}
_MOST_SHOWN = 100


def choice_picker(scene: Scene, key: str, title: str, usual: str, labels: dict[str, str]) -> Html:
    name = f"choice {key}"
    choices = (
        toggle(label, handlers.form.does(name, choice), choice == scene.form(name, usual))
        for choice, label in labels.items()
    )
    return el("div.segments", choices, role="group", aria_label=title)


def choices_made(scene: Scene) -> dict[str, str]:
    form = scene.view.form
    return {name.removeprefix("choice "): form[name] for name in form if name.startswith("choice ")}


def _changes(part: Part, source: str) -> list[str]:
    mine, theirs = (
        each.section.text.splitlines() if each else [] for each in (part.here, part.arriving)
    )
    sides = (("Here", mine, {*theirs}), (f"The {source}", theirs, {*mine}))
    return [
        f"{name}: {shortened(line, 120)}"
        for name, own, other in sides
        for line in [each for each in own if each.strip() and each not in other][:3]
    ]


def _part(scene: Scene, part: Part, source: str) -> Child:
    line = row(part.title, None, el("b", STANDINGS[part.standing]))
    if part.standing == NEW:
        return line
    labels = {
        REMOVED: {UPDATE: "Remove it", SKIP: "Keep mine"},
        REMOVED_HERE: {UPDATE: "Bring it back", SKIP: "Leave it out"},
    }.get(part.standing, {KEEP_BOTH: "Keep both", UPDATE: f"Use the {source}'s", SKIP: "Keep mine"})
    changes = bullets(_changes(part, source)) if part.here and part.arriving else None
    return line, el("li", changes, choice_picker(scene, part.key, part.title, part.usual, labels))


def _differences(
    scene: Scene, here: Adventure, other: Adventure, shelf: Shelf | None
) -> list[Child]:
    """Whatever needs a decision comes first."""
    parts = [each for each in merging.parts(here, other, shelf) if each.standing != SAME]
    parts.sort(key=lambda part: (part.standing == NEW, part.standing == NEWER))
    listed = [_part(scene, part, "file" if shelf else "backup") for part in parts[:_MOST_SHOWN]]
    more = len(parts) - _MOST_SHOWN
    return listed + [row(f"And {more:,} more", "The newer of each is kept, or both")] * (more > 0)


def backup_preview(scene: Scene, adventures: list[Adventure]) -> Html:
    listed: list[Child] = []
    for each in adventures:
        if (here := merging.counterpart(scene.state, each)) is None:
            listed.append(row(each.title, f"{len(each.outline.rooms)} rooms", el("b", "New")))
        else:
            listed += _differences(scene, here, each, None)
    return rows(listed)


def file_preview(scene: Scene, adventure: Adventure, shelf: Shelf) -> Child:
    state, game = scene.state, game_for(scene.state, adventure)
    contents, here = adventure.contents(game), merging.counterpart(state, adventure)
    found = (
        note(f"{adventure.title}: " * bool(shelf.adventures[1:]), counts(contents)),
        remark_rows(adventure.replace(id=""), remarks_of(state, adventure, game), 20),
    )
    key = f"choice {adventure.id} {APART}"
    apart = (
        checkbox(
            scene,
            "Keep it as another adventure",
            bool(scene.form(key)),
            handlers.form.does(key, ENTERED),
            f"Otherwise it revises {here.title}.",
        )
        if here
        else None
    )
    if here and not scene.form(key):
        same = "Every part of it is here already."
        return rows(_differences(scene, here, adventure, shelf), empty=same), apart, found
    listed = (
        row(
            e.name,
            about_room(e.place) if e.kind == "room" else None,
            el("i", f"{e.kind.capitalize()}, line {e.place.line + e.line + 1}"),
        )
        for e in list(contents.entries.values())[:_MOST_SHOWN]
    )
    return apart, found, rows(listed)
