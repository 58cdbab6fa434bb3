"""Every field of a monster that the rules read."""

from tableside.games.oswr.actions import monsters
from tableside.games.oswr.rules.classes import ABILITIES
from tableside.games.oswr.rules.game import OSWR
from tableside.games.oswr.rules.monster import Monster, dc_for
from tableside.games.oswr.rules.traits import GUARD_TAGS, all_tags, rule_of
from tableside.play.state import STAND_IN
from tableside.rules.harm import DEAD, DOWN, TYPES
from tableside.ui import handlers
from tableside.ui.forms import Options, bound, fields, or_none
from tableside.ui.html import Child, Html, el
from tableside.ui.names import handler
from tableside.ui.scene import Scene
from tableside.ui.sheet.features import guard_fields
from tableside.ui.shell.app import App
from tableside.ui.shell.copying import copy_text
from tableside.ui.widgets import button, buttons, link_row, note, rows, toggle

_TYPES = {"": "None"} | {kind: kind.capitalize() for kind in TYPES}
_SEARS = {"": "Nothing", "fire acid": "Fire or acid"} | _TYPES | {"": "Nothing"}
_FELLS = {"": "No", DOWN: "Drops to 0 HP", DEAD: "Kills"}


class _Form:
    """The fields of one monster. One attack or special is open at a time."""

    def __init__(self, scene: Scene, foe: Monster) -> None:
        self.scene, self.foe = scene, foe

    def field(
        self, path: str, label: str, options: Options | None = None, hint: str | int | None = None
    ) -> Html:
        keyboard = "code" if path.endswith(("damage", "dice", "lasts", "times")) else ""
        return bound(self.scene, self.foe, path, label, options, keyboard, placeholder=hint)

    def remover(self, part: str, place: int, name: str) -> Html:
        does = monsters.remove_part.does(self.foe.id, part, place)
        return button(
            f"Remove {name}",
            does,
            "text.dim",
            data_key=f"{part} {place} of {len(getattr(self.foe, part))}",
        )

    def adder(self, part: str, label: str) -> Html:
        does = handlers.oswr_monster_part.does(self.foe.id, part)
        return button(label, does, "outline")

    def entry(self, part: str, place: int, title: str, about: str, body: Child) -> Html:
        if self.scene.form("part") == f"{part} {place}":
            return el("fieldset", el("legend", title), body, self.remover(part, place, title))
        return rows(link_row(title, about, handlers.form.does("part", f"{part} {place}")))

    def strike(self, place: int) -> Html:
        at, strike = f"strikes.{place}", self.foe.strikes[place]
        body = (
            fields(
                self.field(f"{at}.name", "Attack"),
                self.field(f"{at}.damage", f"{strike.name} damage", hint="d8 + d6 fire"),
                self.field(f"{at}.count", "Times a round"),
                self.field(f"{at}.times", "Or as rolled", hint="d4"),
                self.field(f"{at}.kinds", "Type", _TYPES),
                self.field(f"{at}.note", "Note"),
            ),
            self.field(f"{at}.ranged", f"{strike.name} is ranged"),
            self.field(f"{at}.sure", "Always hits"),
            self.field(f"{at}.opening", "First round only"),
            self.field(f"{at}.alternative", "In place of the one before") if place else None,
            self.field(f"{at}.afresh", "And of all the others before it")
            if place and strike.alternative
            else None,
        )
        return self.entry(
            "strikes",
            place,
            strike.title,
            ", ".join((strike.damage or "No damage", *strike.manner)),
            body,
        )

    def _when(self, place: int) -> Child:
        at, foe, special = f"specials.{place}", self.foe, self.foe.specials[place]
        hits = (
            toggle(
                each.name,
                monsters.set_on_hit.does(foe.id, place, n, n not in special.on_hit),
                n in special.on_hit,
            )
            for n, each in enumerate(foe.strikes)
        )
        on_hit = (
            self.field(f"{at}.natural", "Least natural roll (0: any)"),
            self.field(f"{at}.both", "Only when two hit"),
            self.field(f"{at}.holds", "Holds on, and deals its damage each later round")
            if special.brings.dice
            else None,
        )
        used = (
            self.field(f"{at}.uses", "Uses a day (0: no limit)"),
            self.field(f"{at}.shares", "Shares the last one’s uses") if place else None,
            self.field(f"{at}.one", "Only on its own target"),
        )
        picker = (
            el("h3", "On a hit with"),
            el("div.cloud", hits, role="group", aria_label="On a hit with"),
        )
        return picker if foe.strikes else None, on_hit if special.on_hit else used

    def special(self, place: int) -> Html:
        at, special = f"specials.{place}", self.foe.specials[place]
        brings, rule = special.brings, rule_of(self.foe, special, whom=True)
        timed = (
            self.field(f"{at}.brings.lasts", "For", hint="Until ended"),
            self.field(f"{at}.brings.unit", "Counted in"),
        )
        body = (
            note(rule or "The app applies nothing yet."),
            self.field(f"{at}.name", "Special"),
            fields(
                self.field(f"{at}.save", "Save", or_none("None", ABILITIES)),
                self.field(f"{at}.dc", "DC", hint=dc_for(self.foe.hd)),
                self.field(f"{at}.brings.dice", "Damage", hint="None"),
                self.field(
                    f"{at}.brings.kinds",
                    "Its kind",
                    _TYPES | or_none("None", ("sleep", "charm", "fear")),
                ),
                self.field(
                    f"{at}.brings.condition",
                    "Condition",
                    or_none(
                        "None",
                        sorted(OSWR.condition_words, key=lambda name: (name[0] == "−", name)),
                    ),
                ),
                self.field(f"{at}.brings.drains", "Drains", or_none("Nothing", OSWR.drainable)),
                self.field(f"{at}.brings.amount", "How much") if brings.drains else None,
                timed if brings.condition or brings.drains not in ("", "level") else None,
                self.field(f"{at}.brings.fells", "Fells", _FELLS),
            ),
            self.field(f"{at}.half", "A pass takes half") if special.save and brings.dice else None,
            self._when(place),
            bound(self.scene, self.foe, f"{at}.text", "Yours to judge", keyboard="long", rows=2),
        )
        return self.entry("specials", place, special.title, rule or special.text[:200], body)

    def guard(self, place: int) -> Html:
        at, guard = f"defences.{place}", self.foe.defences[place]
        body = fields(
            self.field(f"{at}.change", "Guard", GUARD_TAGS),
            guard_fields(self.scene, self.foe, at),
            self.field(f"{at}.amount", "How much") if guard.change == "soak" else None,
        )
        title = all_tags(Monster(defences=(guard,)))[0]
        return self.entry("defences", place, title, "", body)


def editor(scene: Scene, foe: Monster) -> Child:
    form = _Form(scene, foe)
    return (
        fields(
            bound(scene, foe, "name", "Name", kind="wide"),
            form.field("hd", "HD (0 for ½)"),
            form.field("ac", "AC", hint=foe.ac_note or None),
            form.field("hp", "Max HP", hint=foe.max_life.value),
            form.field("morale", "Morale"),
            form.field("movement", "Moves", hint="Normal"),
            form.field("regenerates", "Regenerates"),
            form.field("seared_by", "Stopped by", _SEARS) if foe.regenerates else None,
        ),
        el("h3", "Attacks and specials"),
        map(form.strike, range(len(foe.strikes))),
        map(form.special, range(len(foe.specials))),
        buttons(form.adder("strikes", "Add an attack"), form.adder("specials", "Add a special")),
        el("h3", "Against harm"),
        map(form.guard, range(len(foe.defences))),
        buttons(form.adder("defences", "Add an immunity")),
        form.field("undead", "Undead"),
        form.field("incorporeal", "Incorporeal"),
        form.field("swarm", "A swarm"),
        form.field("beast", "A natural beast, for Wild Shape") if foe.id == STAND_IN else None,
        bound(scene, foe, "notes", "Notes", keyboard="long"),
        buttons(button("Copy as text", handlers.oswr_copy_monster.does(foe.id), "outline")),
    )


@handler("oswr-monster-part")
def add_and_open(app: App, id: str, part: str) -> None:
    app.run(monsters.add_part.does(id, part))
    app.run(
        handlers.form.does(
            "part", f"{part} {len(getattr(app.store.working.state.who(id), part)) - 1}"
        )
    )


@handler("oswr-copy-monster")
def copy_monster(app: App, id: str) -> None:
    # A fight starts without the readers.
    from tableside.games.oswr.readers.stat_lines.writing import written_out

    if isinstance(foe := app.store.working.state.who(id), Monster):
        copy_text(app, written_out(foe))
