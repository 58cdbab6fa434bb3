"""A spell's editor: a note and dice on one of the book's, or everything on a home-made one."""

from tableside.play.calls import ENTERED
from tableside.play.oswr import spellbook
from tableside.rules.oswr.conditions import CONDITIONS
from tableside.rules.oswr.game import ABILITIES, OSWR
from tableside.rules.oswr.hero import Hero
from tableside.rules.oswr.spells import Casting, casting_of, spell_list
from tableside.rules.oswr.workings import CURES
from tableside.rules.record import Count
from tableside.ui.forms import Options, bound, fields, text_field
from tableside.ui.html import Child, Html, el
from tableside.ui.oswr import dialogs as own
from tableside.ui.oswr.reference import EVERYDAY
from tableside.ui.oswr.spell_lists import marks
from tableside.ui.play.terms import term
from tableside.ui.scene import Dialog, Scene
from tableside.ui.sheet.editors import editor
from tableside.ui.sheet.features import effect_list
from tableside.ui.widgets import button, buttons, note

_YIELDS = {
    "": "Something else",
    "damage": "Damage",
    "healing": "Healing",
    "all HP": "Heals fully",
    "HD": "HD affected",
}


@own.spell.draws_for(Hero)
def spell_editor(scene: Scene, hero: Hero, index: Count) -> Dialog | None:
    if index >= len(hero.spells):
        return None
    path, spell = f"spells.{index}", hero.spells[index]
    known = casting_of(hero, spell)
    name = text_field(
        scene,
        "Spell",
        spell.name,
        spellbook.name_spell.does(hero, index, ENTERED),
        suggestions=spell_list(known.caster),
        autofocus=not spell.name,
    )
    body = (
        name,
        _from_the_book(scene, hero, index, known) if known.book else _own(scene, hero, index),
        bound(scene, hero, f"{path}.caster", "Cast as", hero.casters)
        if len(hero.casters) > 1
        else None,
        bound(scene, hero, f"{path}.prepared", "Prepared"),
        bound(scene, hero, f"{path}.note", "Your note", keyboard="long", rows=2),
    )
    return editor(scene, hero, path, "spell", body)


def _from_the_book(scene: Scene, hero: Hero, index: int, known: Casting) -> Child:
    assert known.book
    working = known.book.working
    dice = working.dice or "None"
    return (
        note(term(OSWR.id, "spell", known.name), f": tier {known.tier} · {marks(working)}"),
        note(EVERYDAY.linked(working.text)),
        bound(
            scene, hero, f"spells.{index}.dice", "Dice, if any", keyboard="code", placeholder=dice
        ),
        buttons(button("Change how it works", spellbook.customise.does(hero, index), "outline")),
    )


def _own(scene: Scene, hero: Hero, index: int) -> Child:
    path, spell = f"spells.{index}", hero.spells[index]
    working = spell.working

    def field(name: str, label: str, options: Options | None = None, hint: str = "") -> Html:
        keyboard = "code" if name.endswith(("dice", "lasts", "later")) else ""
        at = f"{path}.working.{name}"
        return bound(scene, hero, at, label, options, keyboard, placeholder=hint or None)

    def effects(boosted: bool) -> Child:
        label = "Add a boosted effect" if boosted else "Add an effect"
        add = button(label, spellbook.add_effect.does(hero, index, boosted), "outline")
        return effect_list(scene, hero, f"{path}.working{'.boost' * boosted}.effects"), buttons(add)

    # What was typed before the spell had a working of its own stays where it can be changed.
    dice = f"{path}.dice" if spell.dice or not working.dice else f"{path}.working.dice"
    held = f"{path}.concentration" if spell.concentration else f"{path}.working.concentration"
    boost = (
        fields(
            field("boost.dice", "Boost adds dice", hint="1d6"),
            field("boost.lasts", "Boost adds time"),
        ),
        field("boost.instead", "Its dice replace the spell's") if working.boost.dice else None,
        field("boost.once", "Its dice count once")
        if working.boost.dice and working.again
        else None,
        field("boost.setback", "The save has Setback") if working.save else None,
        effects(True),
    )
    return (
        fields(
            bound(scene, hero, f"{path}.tier", "Tier", "123456"),
            field("range", "Range", hint="Near"),
            bound(scene, hero, dice, "Dice, if any", keyboard="code", placeholder="PB d6 + level"),
            field("yields", "They give", _YIELDS),
            field("cures", "It cures", {each: each.capitalize() or "Nothing" for each in CURES}),
            field("save", "Save", {"": "None"} | {each: each for each in ABILITIES}),
            field("inflicts", "A failure gives", {"": "Nothing"} | {c: c for c in CONDITIONS})
            if working.save
            else None,
            field("lasts", "Lasts", hint="1, PB or 1d4"),
            field("unit", "Counted in") if working.lasts.strip() else None,
        ),
        field("half", "A pass takes half") if working.save else None,
        None if working.lasts.strip() else field("open", "Lasts until it is ended"),
        bound(scene, hero, held, "Needs concentration"),
        field("ritual", "A ritual"),
        field("attack", "Needs a spell attack"),
        (
            field("again", "Rolls again while it lasts"),
            field("spent", "Ends once it is rolled again") if working.again else None,
            field("wielded", "Is wielded as a weapon"),
            field("later", "Later dice, if they differ")
            if working.again or working.wielded
            else None,
        )
        if working.lingers
        else None,
        bound(scene, hero, f"{path}.working.text", "What it does", keyboard="long", rows=2),
        effects(False),
        el("h3", "With a Boost Die"),
        field("boost.text", "What the boost does", hint="Nothing"),
        boost if working.boost.text else None,
    )
