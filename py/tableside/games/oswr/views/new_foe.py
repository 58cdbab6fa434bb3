"""The form that adds monsters, with a preview of how their stat lines were read."""

from tableside.games.oswr.actions import foes as arriving
from tableside.games.oswr.readers.stat_lines.reading import LABELS, Doubt, Reading
from tableside.games.oswr.rules.traits import guard_tags, rule_of
from tableside.games.oswr.views.foe_card import yours
from tableside.play.calls import ENTERED
from tableside.rules.record import Refused
from tableside.ui import handlers
from tableside.ui.forms import checkbox, form, form_field, select
from tableside.ui.html import Html, el
from tableside.ui.scene import Scene
from tableside.ui.widgets import button, buttons, closing, note

_EXAMPLE = "6 goblins\n2d4 wolves\nHD 4 | AC 14 | HP 16 | Atk bite (d8) | Ml 9"
_HINT = "Name monsters, one to a line, or paste stat lines from any old-school game."
_MOST_SHOWN = 300


def new_foe(scene: Scene) -> Html:
    name, line = scene.form("name"), scene.form("line")
    readings: list[Reading] = []
    hint: Html | None = note(_HINT)
    if line.strip() or name.strip():
        try:
            readings, hint = arriving.read(scene.state, line, name), None
        except Refused as refusal:
            hint = el("p.doubt", str(refusal), data_testid="foe-unread")
    previews, corrections = [], []
    for place, read in enumerate(readings):
        reading, asked = _in_its_form(scene, place, read), dict[str, Doubt]()
        for doubt in reading.doubts:
            if doubt.number:
                asked.setdefault(doubt.number, doubt)
        # A correction lapses when the text that it was about changes.
        keys = {number: _key(place, doubt) for number, doubt in asked.items()}
        corrections += [f"{place} {number} {scene.form(keys[number])}" for number in keys]
        previews.append(_preview(scene, reading, {keys[each]: asked[each] for each in asked}))
    rolled = bool(scene.form("rolled"))
    corrections += [arriving.ROLLED_HP] * rolled
    count = sum(reading.count for reading in readings)
    mine = handlers.copy_entry.does("")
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
        checkbox(
            scene,
            "Roll each one’s HP",
            rolled,
            handlers.form.does("rolled", ENTERED),
            "A d8 for each HD, in place of 4.",
        ),
        buttons(button("Make my own", mine, "outline")),
        kind="stack.new-foe",
        test_id="foes-confirm",
    )


def _key(place: int, doubt: Doubt) -> str:
    return f"foe {place} {doubt.text[:80]}"


def _in_its_form(scene: Scene, place: int, reading: Reading) -> Reading:
    """Each form of a pasted block has doubts of its own."""
    chosen = (scene.form(_key(place, e)) for e in reading.doubts if e.number == "form")
    form = next(chosen, "")
    return reading.corrected("form", form) if form in reading.forms else reading


def _preview(scene: Scene, read: Reading, asked: dict[str, Doubt]) -> Html:
    reading, controls, mistakes = read, [], []
    for key, doubt in asked.items():
        assert doubt.number
        controls.append(_control(scene, key, doubt, read))
        try:
            reading = reading.corrected(doubt.number, scene.form(key))
        except Refused as refusal:
            mistakes.append(el("p.mistake", str(refusal), role="alert"))
    foes = reading.foes
    lives = [foe.life for foe in foes] if len(reading.hp) > 1 else [foes[0].life]
    strikes = (
        " ".join(
            filter(
                None,
                (
                    each.title,
                    each.damage,
                    "at range" * each.ranged,
                    ", ".join(each.manner),
                    each.note and f"({each.note})",
                ),
            )
        )
        for each in reading.monster.strikes
    )
    monster = foes[0]
    kept = _brief(" · ".join(reading.kept))
    own = (
        el(
            "p",
            el("b", f"{each.name}. ") if each.name else None,
            rule_of(monster, each, whom=True),
            f" {each.uses} a day." * bool(each.uses),
            (" ", yours(_brief(each.text))) if each.text else None,
        )
        for each in monster.specials
    )
    count = reading.dice or reading.count
    specials = ", ".join(each.name for each in foes[0].specials)
    return el(
        "div.preview",
        el("h3", el("bdi", reading.name), None if count == 1 else f" ×{count}"),
        el("p", el("b", f"{foes[0].summary} · HP {', '.join(map(str, lives))}")),
        el("p", ", ".join(strikes) or "No attacks"),
        note(f"From the bestiary{specials and ': '}{specials}") if monster.entry else own,
        el("p", " · ".join(tags)) if (tags := guard_tags(monster)) else None,
        (el("p.doubt", _brief(doubt.text)) for doubt in reading.doubts),
        el("div.fields.of-2", controls) if controls else None,
        mistakes,
        note(f"In its notes: {kept}") if kept else None,
        data_testid="foe-preview",
    )


def _control(scene: Scene, key: str, doubt: Doubt, read: Reading) -> Html:
    assert doubt.number
    label, value = f"{LABELS[doubt.number]} of {read.name}", read.value_of(doubt.number)
    if doubt.options:
        does = handlers.form.does(key, ENTERED)
        return select(scene, label, scene.form(key, str(value)), does, doubt.options, "wide")
    return form_field(scene, key, label, "count", placeholder=value)


def _brief(text: str) -> str:
    return text if len(text) <= _MOST_SHOWN else f"{text[:_MOST_SHOWN]}…"
