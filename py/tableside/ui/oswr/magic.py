"""A caster's spells and slots, Turn Undead and Wild Shape."""

from tableside.play.calls import ENTERED, giving
from tableside.play.oswr import casting
from tableside.rules.oswr import numbers
from tableside.rules.oswr.game import BOOK
from tableside.rules.oswr.hero import Hero, Spell
from tableside.rules.oswr.spells import spell_list
from tableside.rules.record import Count
from tableside.ui import handlers
from tableside.ui.forms import bound, fields, text_field
from tableside.ui.html import Html, el, join
from tableside.ui.oswr import dialogs as own
from tableside.ui.play.odds import roll_odds
from tableside.ui.scene import Dialog, Scene
from tableside.ui.sheet.editors import editor
from tableside.ui.sheet.pieces import number_cell, shown
from tableside.ui.shell.numbers import number_grid
from tableside.ui.widgets import (
    button,
    closing,
    link_row,
    note,
    outside_link,
    row,
    rows,
    section,
    stepper,
    then_open,
)


def _slot_rows(hero: Hero) -> Html:
    listed = []
    for caster in hero.casters:
        for tier in range(1, 7):
            most, left = (
                numbers.spell_slots(hero, caster, tier).value,
                hero.slots_left(caster, tier),
            )
            does = casting.step_slot.does(hero, caster, tier, ENTERED)
            if most:
                control = stepper(
                    f"Tier {tier} slots",
                    (left, "/", shown(numbers.spell_slots(hero, caster, tier))),
                    giving(does, 1) if left else None,
                    giving(does, -1) if left < most else None,
                )
                listed.append(
                    row(f"Tier {tier} slots", caster if len(hero.casters) > 1 else None, control)
                )
    return rows(listed)


def about_spell(spell: Spell) -> str:
    marks = ["concentration"] * spell.concentration + ["not prepared"] * (not spell.prepared)
    return " · ".join(filter(None, (f"Tier {spell.tier}", spell.dice, *marks, spell.note)))


def magic_page(scene: Scene, hero: Hero) -> Html:
    ready = sum(spell.prepared for spell in hero.spells)
    figures = []
    for caster in hero.casters:
        attack, prepared = numbers.spell_attack(hero, caster), numbers.prepared(hero, caster)
        figures += [
            number_cell(numbers.spell_dc(hero, caster)),
            number_cell(attack.replace(signed=True)),
            number_cell(prepared, f"Prepared: {ready} of"),
        ]
    spells = (
        link_row(
            spell.title,
            (about_spell(spell), " ", casting.cannot_cast(hero, spell)),
            own.spell.opens(place),
            button(
                "Cast" if spell.prepared else "Ritual",
                casting.cast.does(hero, place),
                aria_label=f"Cast {spell.title}{'' if spell.prepared else ' as a ritual'}",
                disabled=bool(casting.cannot_cast(hero, spell)),
            ),
        )
        for place, spell in sorted(enumerate(hero.spells), key=lambda each: each[1].tier)
    )
    add = then_open(casting.add_spell.does(hero), own.spell, len(hero.spells))
    return section(
        "Magic",
        el("div.grid.of-3", figures),
        _slot_rows(hero),
        el("h3", "Spells"),
        rows(spells, empty="None yet."),
        aside=button("Add a spell", add, "outline"),
    )


@own.slots.draws_for(Hero)
def slots(scene: Scene, hero: Hero) -> Dialog:
    about = note("Casting spends the lowest slot that will do. A Night's Rest restores them all.")
    return Dialog(
        "Spell slots", join(_slot_rows(hero), about), button("Done", handlers.close.does(), "main")
    )


@own.spell.draws_for(Hero)
def spell_editor(scene: Scene, hero: Hero, index: Count) -> Dialog | None:
    if index >= len(hero.spells):
        return None
    path, spell = f"spells.{index}", hero.spells[index]
    anchor = "".join(c for c in spell.name.lower() if c.isalnum() or c in " -").replace(" ", "-")
    page = f"{BOOK}tier-{spell.tier}-spells.html#{anchor}"
    body = join(
        fields(
            text_field(
                scene,
                "Spell",
                spell.name,
                casting.name_spell.does(hero, index, ENTERED),
                kind="wide",
                suggestions=spell_list(casting.caster_of(hero, spell)),
                autofocus=not spell.name,
            ),
            bound(scene, hero, f"{path}.tier", "Tier", "123456"),
            bound(scene, hero, f"{path}.dice", "Dice, if any", keyboard="code", placeholder="3d6"),
            bound(scene, hero, f"{path}.caster", "Cast as", hero.casters)
            if len(hero.casters) > 1
            else None,
        ),
        bound(scene, hero, f"{path}.prepared", "Prepared"),
        bound(scene, hero, f"{path}.concentration", "Needs concentration"),
        bound(scene, hero, f"{path}.note", "Your note", keyboard="long", rows=2),
        el("p.link", outside_link(f"Read tier {spell.tier} spells in the book", page)),
    )
    return editor(scene, hero, path, "spell", body)


@own.turn_odds.draws_for(Hero)
def turn_odds(scene: Scene, hero: Hero) -> Dialog:
    return roll_odds(
        hero, casting.turning(hero, scene.state.play.pad.setup, scene.state.settings.house)
    )


@own.wild_shape.draws_for(Hero)
def wild_shape(scene: Scene, hero: Hero) -> Dialog:
    left = min(24, sum(hero.hit_dice_left().values()))
    about = (
        "How many HD has the beast? You pay that many Hit Dice."
        if left
        else "You have no Hit Dice left. A Safe Haven restores them."
    )
    grid = number_grid(
        range(1, left + 1), lambda count: closing(casting.wild_shape.does(hero, count))
    )
    return Dialog("Wild Shape", join(note(about), grid))
