"""The form that adds monsters, with a preview of how their stat lines were read."""

from tableside.play.calls import ENTERED
from tableside.play.oswr import foes as arriving
from tableside.rules.oswr.monster import monsters_of, read_foes
from tableside.rules.oswr.stat_lines.reading import LABELS, Doubt, Reading
from tableside.rules.record import Refused
from tableside.ui import handlers
from tableside.ui.forms import form, form_field, select
from tableside.ui.html import Html, el
from tableside.ui.scene import Scene
from tableside.ui.widgets import closing, note

_EXAMPLE = "6 goblins\n2d4 wolves\nHD 4 | AC 14 | HP 16 | Atk bite (d8) | Ml 9"
_HINT = "Name the book's monsters, one to a line, or paste stat lines from any old-school game."
_MOST_SHOWN = 300


def new_foe(scene: Scene) -> Html:
    name, line = scene.form("name"), scene.form("line")
    readings: list[Reading] = []
    hint: Html | None = note(_HINT)
    if line.strip() or name.strip():
        try:
            readings, hint = read_foes(line, name), None
        except Refused as refusal:
            hint = el("p.doubt", str(refusal), data_testid="foe-unread")
    previews, corrections = [], []
    for place, reading in enumerate(readings):
        asked: dict[str, Doubt] = {}
        for doubt in reading.doubts:
            if doubt.number:
                asked.setdefault(doubt.number, doubt)
        # A correction lapses when the text that it was about changes.
        keys = {number: f"foe {place} {doubt.text[:80]}" for number, doubt in asked.items()}
        corrections += [f"{place} {number} {scene.form(keys[number])}" for number in keys]
        previews.append(_preview(scene, reading, {keys[each]: asked[each] for each in asked}))
    count = sum(reading.count for reading in readings)
    label = f"Add {count} foes" if count > 1 else "Add the foe"
    return form(
        closing(arriving.add_foe.does(name, line, *corrections)),
        "Roll and add the foes" if any(reading.dice for reading in readings) else label,
        form_field(
            scene,
            "line",
            "Monsters or stat lines",
            "long",
            placeholder=_EXAMPLE,
            autofocus=True,
            data_testid="foes-text",
        ),
        el("div.previews", hint, previews),
        form_field(scene, "name", "Another name for them"),
        kind="stack.new-foe",
        test_id="foes-confirm",
    )


def _preview(scene: Scene, read: Reading, asked: dict[str, Doubt]) -> Html:
    reading, controls, mistakes = read, [], []
    for key, doubt in asked.items():
        assert doubt.number
        controls.append(_control(scene, key, doubt, read))
        try:
            reading = reading.corrected(doubt.number, scene.form(key))
        except Refused as refusal:
            mistakes.append(el("p.mistake", str(refusal), role="alert"))
    foes = monsters_of(reading)
    lives = [foe.life for foe in foes] if len(reading.hp) > 1 else [foes[0].life]
    strikes = (
        " ".join(filter(None, (each.title, each.damage, each.note and f"({each.note})")))
        for each in reading.strikes
    )
    kept = _brief(" · ".join(reading.kept))
    count = reading.dice or reading.count
    specials = ", ".join(each.name for each in foes[0].specials)
    return el(
        "div.preview",
        el("h3", el("bdi", reading.name), None if count == 1 else f" ×{count}"),
        el("p", el("b", f"{foes[0].summary} · HP {', '.join(map(str, lives))}")),
        el("p", ", ".join(strikes) or "No attacks"),
        note(f"From the bestiary{specials and ': '}{specials}") if reading.block else None,
        (el("p.doubt", _brief(doubt.text)) for doubt in reading.doubts),
        el("div.fields.of-2", controls) if controls else None,
        mistakes,
        note(f"In its notes: {kept}") if kept else None,
        data_testid="foe-preview",
    )


def _control(scene: Scene, key: str, doubt: Doubt, read: Reading) -> Html:
    assert doubt.number
    label, value = f"{LABELS[doubt.number]} of {read.name}", getattr(read, doubt.number)
    if doubt.options:
        does = handlers.form.does(key, ENTERED)
        return select(scene, label, scene.form(key, str(value)), does, doubt.options, "wide")
    return form_field(scene, key, label, "count", placeholder=value)


def _brief(text: str) -> str:
    return text if len(text) <= _MOST_SHOWN else f"{text[:_MOST_SHOWN]}…"
