"""Heroes and monsters on the Referee's screen."""

from tableside.play import table as seating
from tableside.play.fields import Typed
from tableside.play.fights import CONTACT
from tableside.play.oswr import morale, tactics
from tableside.rules.character import Character
from tableside.rules.oswr.game import ABILITIES, NORMAL
from tableside.rules.oswr.hero import Hero
from tableside.rules.oswr.monster import FEARLESS, Monster
from tableside.rules.terms import signed
from tableside.ui import handlers
from tableside.ui.forms import bound, fields, form_field
from tableside.ui.html import Child, Html, el
from tableside.ui.scene import Scene
from tableside.ui.sheet.pieces import as_planned, bonus
from tableside.ui.widgets import button, buttons, note, outside_link, row, rows, then_go


def glance(who: Character) -> Child:
    if not isinstance(who, Hero):
        return who.summary
    saves = [
        f"{name}\N{NO-BREAK SPACE}{bonus(as_planned(who, 'save', name))}" for name in ABILITIES
    ]
    tired = f" · Fatigue {who.fatigue}" * bool(who.fatigue)
    return el("strong", f"AC {who.ac.value}{tired}"), " · saves ", " ".join(saves)


def first_contact(scene: Scene) -> Html:
    does = then_go(tactics.roll_opening.does(CONTACT), "table")
    return buttons(button("First contact: who acts first?", does, "outline"))


def new_foe(scene: Scene) -> Html:
    from tableside.ui.oswr import new_foe  # Only this dialog needs the reader of stat lines.

    return new_foe.new_foe(scene)


def foe(scene: Scene, who: Character) -> Child:
    if not isinstance(who, Monster):
        return note(who.summary)
    from tableside.ui.oswr.articles import monsters

    dc, strong = scene.form("dc", str(NORMAL)), signed(who.strong_save_bonus)

    def roller(
        label: str, kind: str, subject: int | str = "", target: Typed = None, look: str = ""
    ) -> Html:
        return button(
            label,
            then_go(seating.table_roll.does(who.id, kind, str(subject), target), "table"),
            look,
        )

    specials = (
        row(
            each.name,
            monsters.special_text(each),
            roller(f"Roll {each.dice}", "special", n) if each.dice else None,
        )
        for n, each in enumerate(who.specials)
    )
    return (
        rows(specials),
        note(monsters.traits(who), f" · XP {who.xp:,}" if who.entry else f"XP {who.xp:,}"),
        el(
            "div.inline",
            form_field(scene, "dc", "Save DC", "count", str(NORMAL)),
            roller(f"Save {signed(who.save_bonus)}", "save", "", dc),
        ),
        buttons(
            roller(f"Strong save {strong}", "save", "excellent", dc, "outline"),
            roller("Weak save +0", "save", "terrible", dc, "outline"),
        ),
        buttons(
            button(f"Morale {who.morale}", then_go(morale.roll_morale.does(who.id), "table"))
            if who.morale < FEARLESS
            else button("Never breaks", handlers.close.does(), disabled=True),
            roller("Reaction", "reaction"),
        ),
        el("p.link", outside_link(f"{who.entry} in the book", who.url)) if who.url else None,
        el("h3", "Stats"),
        fields(
            bound(scene, who, "name", "Name", kind="wide"),
            bound(scene, who, "hd", "HD (0 for ½)"),
            bound(scene, who, "ac", "AC", placeholder=who.ac_note or None),
            bound(scene, who, "hp", "Max HP", placeholder=who.max_life.value),
            bound(scene, who, "morale", "Morale"),
            (
                bound(scene, who, f"strikes.{n}.damage", f"{each.name} damage", keyboard="code")
                for n, each in enumerate(who.strikes)
            ),
        ),
        bound(scene, who, "notes", "Notes", keyboard="long"),
    )
