"""A spell's editor: a note and dice on one of the book's, or everything on a home-made one."""

from tableside.content.library import is_the_books, original
from tableside.games.oswr.actions import spellbook
from tableside.games.oswr.rules.classes import ABILITIES, MAGIC_USER
from tableside.games.oswr.rules.game import OSWR
from tableside.games.oswr.rules.hero import Hero
from tableside.games.oswr.rules.spell import CURES, INFLICTS, Spell
from tableside.games.oswr.rules.spellcasting import casting_of, spell_list
from tableside.games.oswr.views.reference import EVERYDAY
from tableside.games.oswr.views.spell_lists import spell_facts
from tableside.play.calls import ENTERED
from tableside.play.sheets import characters
from tableside.rules.harm import TYPES
from tableside.rules.record import Count
from tableside.ui.forms import Options, bound, fields, text_field
from tableside.ui.html import Child, Html, el
from tableside.ui.names import character_dialog
from tableside.ui.play.terms import term
from tableside.ui.scene import Dialog, Scene
from tableside.ui.sheet.editors import editor
from tableside.ui.sheet.features import change_button, effect_list
from tableside.ui.widgets import button, buttons, note

_REACHES = {"": "Anyone", "touch": "By touch", "self": "Only me", "away": "Foes, or a place"}
_GUIDANCE = (
    "small help to one creature: healing of d6 + PB, a light, sensing something, or a simple "
    "command",
    "a resistance, an illusion, hiding or holding one person, or a lock, over a small area at most",
    "turning a fight: a blast of a d6 a level with a save for half, flight, haste, or a cure",
    "a change of shape, a short jump, a wall of 2d6, a lesser summons, or healing of PB d6 + PB",
    "what lasts for good or reaches many: raising the dead, a far jump, or death on a condition",
    "remaking things: full healing, utter destruction, a binding quest, or the weather",
)
_YIELDS = {
    "": "Something else",
    "damage": "Damage",
    "healing": "Healing",
    "all HP": "Heals fully",
    "HD": "HD affected",
    "images": "Images of me",
}


@character_dialog("oswr-spell", Hero, edits=True)
def spell_editor(scene: Scene, hero: Hero, index: Count) -> Dialog | None:
    if index >= len(hero.spells):
        return None
    path, spell = f"spells.{index}", hero.spells[index]
    # A name is looked up only as a spell is added. After that it is a label.
    does = characters.edit.does(hero.id, f"{path}.name", "Spell", ENTERED)
    name = text_field(
        scene,
        "Spell",
        spell.name,
        spellbook.name_spell.does(hero, index, ENTERED) if scene.view.adding else does,
        suggestions=spell_list(casting_of(hero, spell).caster) if scene.view.adding else (),
        autofocus=not spell.name,
    )
    book = None if scene.form("change") else original(spell)
    same = book and is_the_books(spell.replace(name=book.name, dice=book.dice))
    body = (
        name,
        _from_the_book(scene, hero, index, book) if book and same else _own(scene, hero, index),
        bound(scene, hero, f"{path}.caster", "Cast as", hero.casters)
        if len(hero.casters) > 1
        else None,
        bound(scene, hero, f"{path}.prepared", "Prepared"),
        bound(scene, hero, f"{path}.note", "Your note", keyboard="long", rows=2),
    )
    return editor(scene, hero, path, "spell", body)


def _from_the_book(scene: Scene, hero: Hero, index: int, book: Spell) -> Child:
    dice = f"spells.{index}.dice"
    return (
        note(term(OSWR.id, "spell", book.name), f": tier {book.tier} · {spell_facts(book)}"),
        note(EVERYDAY.linked(book.text)),
        bound(scene, hero, dice, "Dice, if any", keyboard="code", placeholder="None"),
        change_button(),
    )


def _own(scene: Scene, hero: Hero, index: int) -> Child:
    path, spell = f"spells.{index}", hero.spells[index]

    def field(name: str, label: str, options: Options | None = None, hint: str = "") -> Html:
        keyboard = "code" if name.endswith(("dice", "lasts", "later", "targets")) else ""
        at = f"{path}.{name}"
        return bound(scene, hero, at, label, options, keyboard, placeholder=hint or None)

    def effects(boosted: bool) -> Child:
        label = "Add a boosted effect" if boosted else "Add an effect"
        add = button(label, spellbook.add_effect.does(hero, index, boosted), "outline")
        return effect_list(scene, hero, f"{path}{'.boost' * boosted}.effects"), buttons(add)

    boost = (
        fields(
            field("boost.dice", "Boost adds dice", hint="1d6"),
            field("boost.lasts", "Boost adds time") if spell.lasts.strip() else None,
            field("boost.targets", "Boost adds targets")
            if casting_of(hero, spell).most_targets(0)
            else None,
        ),
        field("boost.instead", "Its dice replace the spell's") if spell.boost.dice else None,
        field("boost.once", "Its dice count once") if spell.boost.dice and spell.again else None,
        field("boost.setback", "The save has Setback") if spell.save else None,
        effects(True),
    )
    charge = f" Researching it costs {700 * spell.tier:,} gp: see Town."
    studied = scene.view.adding and MAGIC_USER in hero.casters
    return (
        note(f"Tier {spell.tier} suits {_GUIDANCE[spell.tier - 1]}.", charge * studied),
        fields(
            bound(scene, hero, f"{path}.tier", "Tier", "123456"),
            field("range", "Range", hint="Near"),
            field("reaches", "It reaches", _REACHES),
            None
            if spell.reaches == "self"
            else field("targets", "How many", hint="1" if spell.reaches == "touch" else "Any"),
            field("dice", "Dice, if any", hint="PB d6 + level"),
            field("yields", "They give", _YIELDS),
            field("label", "Type of damage", {"": "None"} | {t: t.capitalize() for t in TYPES})
            if spell.yields == "damage"
            else None,
            field("most_hd", "Most HD each (0: any)") if spell.yields == "HD" else None,
            field("cures", "It cures", {each: each.capitalize() or "Nothing" for each in CURES}),
            field("save", "Save", {"": "None"} | {each: each for each in ABILITIES}),
            field(
                "inflicts",
                "A failure gives" if spell.save else "It gives foes",
                {"": "Nothing"} | {c: c for c in INFLICTS},
            ),
            field("lasts", "Lasts", hint="1, PB or 1d4"),
            field("unit", "Counted in") if spell.lasts.strip() else None,
        ),
        field("half", "A pass takes half") if spell.save else None,
        field("area", "Fills an area") if spell.yields == "damage" or spell.hostile else None,
        field("killed", "Kills those it takes") if spell.hostile else None,
        field("slow", "Takes a Turn to cast"),
        None if spell.lasts.strip() else field("open", "Lasts until it is ended"),
        field("concentration", "Needs concentration"),
        field("ritual", "A ritual"),
        field("attack", "Needs a spell attack"),
        (
            field("again", "Rolls again while it lasts"),
            field("spent", "Ends once it is rolled again") if spell.again else None,
            field("broken", "Ends at an attack or a cast"),
            field("toll", "Fatigue when it ends"),
            field("after", "When it ends", hint="Nothing follows"),
            field("wielded", "Is wielded as a weapon"),
            field("later", "Later dice, if they differ") if spell.again or spell.wielded else None,
        )
        if spell.lingers
        else None,
        bound(scene, hero, f"{path}.text", "What it does", keyboard="long", rows=2),
        effects(False),
        el("h3", "With a Boost Die"),
        field("boost.text", "What the boost does", hint="Nothing"),
        boost if spell.boost.text else None,
    )
