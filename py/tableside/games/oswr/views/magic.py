"""The Sheet's Magic page, and the dialogs for slots and Turn Undead."""

from tableside.games.oswr.actions import casting, oaths, spellbook
from tableside.games.oswr.rules import numbers, spellcasting
from tableside.games.oswr.rules.bonuses import spell_attack
from tableside.games.oswr.rules.classes import MAGIC_USER
from tableside.games.oswr.rules.hero import Hero
from tableside.games.oswr.rules.spell import Spell
from tableside.games.oswr.rules.spellcasting import Casting
from tableside.games.oswr.views.magic_pad import slot_strip
from tableside.play.calls import ENTERED, giving
from tableside.ui import dialogs, handlers
from tableside.ui.html import Child, Html, el, join
from tableside.ui.names import character_dialog
from tableside.ui.play.odds import roll_odds
from tableside.ui.scene import Dialog, Scene
from tableside.ui.sheet.pieces import box, cell, listing, number_cell, shown
from tableside.ui.widgets import (
    button,
    buttons,
    link_row,
    note,
    row,
    rows,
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
                    f"{left}/{most}",
                    giving(does, 1) if left else None,
                    giving(does, -1) if left < most else None,
                )
                listed.append(
                    row(f"Tier {tier} slots", caster if len(hero.casters) > 1 else None, control)
                )
    return rows(listed)


def about_spell(spell: Spell, known: Casting) -> str:
    save = f"{spell.save} {known.dc}{', half' * spell.half}" if spell.save else ""
    return " · ".join(filter(None, (known.caption, known.dice, save, spell.note)))


def _spell_row(hero: Hero, place: int, spell: Spell, known: Casting) -> Html:
    why = casting.cannot_cast(hero, spell)
    label = f"Cast {known.name}" if spell.prepared else f"Ritual: {known.name}"
    cast = button(
        "Cast" if spell.prepared else "Ritual",
        casting.cast.does(hero, place),
        aria_label=label,
        disabled=bool(why),
    )
    castable = spell.prepared or known.spell.ritual
    about = about_spell(spell, known), f" · {why}" if why and castable else None
    return link_row(known.name, about, dialogs.oswr_spell.opens(place), *[cast] * castable)


def _ritual_row(hero: Hero, spell: Spell) -> Html:
    name = spell.name
    why, does = casting.cannot_cast(hero, spell), casting.pray.does(hero, name)
    return link_row(
        name,
        why or about_spell(spell, spellcasting.casting_of(hero, spell)),
        dialogs.entry.opens(hero.game.id, "spell", name),
        button("Ritual", does, aria_label=f"Ritual: {name}", disabled=bool(why)),
    )


def magic_page(scene: Scene, hero: Hero) -> Child:
    figures = []
    for caster in hero.casters:
        ready, most = spellbook.prepared_count(hero, caster), numbers.prepared(hero, caster)
        figures += [
            number_cell(numbers.spell_dc(hero, caster)),
            number_cell(spell_attack(hero, caster).replace(signed=True)),
            cell((ready, " of ", shown(most)), "Prepared", dialogs.derived.opens(most.key)),
        ]
    listed = {
        ready: [
            _spell_row(hero, *each)
            for each in spellcasting.castings(hero)
            if each[1].prepared == ready
        ]
        for ready in (True, False)
    }
    rituals = [_ritual_row(hero, each) for each in spellcasting.prayed_rituals(hero)]
    studies = MAGIC_USER in hero.casters
    first = (
        dialogs.oswr_spellbook
        if hero.casters == [MAGIC_USER] and not hero.spells
        else dialogs.oswr_prepare
    )
    mine = then_open(spellbook.add_spell.does(hero), dialogs.oswr_spell, len(hero.spells))
    return (
        box(el("div.cells", figures), slot_strip(hero)) if figures else None,
        buttons(
            button("Prepare", first.opens(), "outline") if hero.casters else None,
            button("Spellbook", dialogs.oswr_spellbook.opens(), "outline") if studies else None,
            button("Add a spell", mine, "outline"),
        ),
        listing("Prepared", listed[True], empty="None yet."),
        listing("In the spellbook" if studies else "Not prepared", listed[False], rituals),
    )


@character_dialog("oswr-slots", Hero)
def slots(scene: Scene, hero: Hero) -> Dialog:
    about = note("Casting spends the lowest slot that will do. A Night's Rest restores them all.")
    return Dialog(
        "Spell slots", join(_slot_rows(hero), about), button("Done", handlers.close.does(), "main")
    )


@character_dialog("oswr-turn-odds", Hero)
def turn_odds(scene: Scene, hero: Hero) -> Dialog:
    return roll_odds(
        hero, oaths.turning(hero, scene.state.play.pad.setup, scene.state.house_of(hero))
    )
