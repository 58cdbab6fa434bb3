"""Lists to tick: the spellbook, the day's spells, a friend's spell, and the beasts."""

from collections.abc import Callable

from tableside.games.oswr.actions import (
    healing,
    oaths,
    spell_boosts,
    spell_targets,
    spellbook,
)
from tableside.games.oswr.rules import numbers, spellcasting
from tableside.games.oswr.rules.classes import MAGIC_USER
from tableside.games.oswr.rules.hero import Hero
from tableside.games.oswr.rules.spell import Spell
from tableside.games.oswr.rules.spellcasting import spell_list
from tableside.play.calls import Call
from tableside.ui import dialogs, handlers
from tableside.ui.html import Child, Html, el, join
from tableside.ui.names import character_dialog, dialog
from tableside.ui.scene import Dialog, Scene
from tableside.ui.shell.numbers import number_grid
from tableside.ui.widgets import (
    button,
    choice_row,
    closing,
    link_row,
    note,
    row,
    rows,
    then_open,
    toggle,
)


def spell_facts(spell: Spell) -> str:
    return " · ".join(filter(None, (spell.range, spell.time, "ritual" * spell.ritual)))


def spell_row(spell: Spell, does: Call, on: bool) -> Html:
    return choice_row(spell.title, (el("strong", spell_facts(spell)), " ", spell.text), does, on)


def _by_tier(scene: Scene, hero: Hero, caster: str, tick: Callable[[Spell], Html]) -> Child:
    top = spellcasting.top_tier(hero, caster)
    chosen = scene.form(caster) if scene.form(caster) in tuple("123456") else "1"
    tiers = (
        toggle(n, handlers.form.does(caster, n), str(n) == chosen, aria_label=f"Tier {n}")
        for n in spellcasting.TIERS
    )
    listed = (tick(each) for each in spell_list(caster).values() if str(each.tier) == chosen)
    return (
        el("div.segments", tiers, role="group", aria_label="Tier"),
        note(f"{hero.title} has no slot of this tier yet.") if int(chosen) > top else None,
        rows(listed),
    )


def _foot(hero: Hero, *others: Child) -> Html:
    mine = then_open(spellbook.add_spell.does(hero), dialogs.oswr_spell, len(hero.spells))
    return join(button("Your own", mine), others, button("Done", handlers.close.does(), "main"))


@character_dialog("oswr-spellbook", Hero)
def book_list(scene: Scene, hero: Hero) -> Dialog:
    def tick(spell: Spell) -> Html:
        known = spellcasting.place_of(hero, spell.name) is not None
        does = spellbook.learn.does(hero, spell.name, not known)
        return spell_row(spell, does, known)

    count = sum(known.caster in ("", MAGIC_USER) for _, _, known in spellcasting.castings(hero))
    charge = note("In play, the book charges 100 gp and a day for each tier to copy one: see Town.")
    body = join(_by_tier(scene, hero, MAGIC_USER, tick), charge)
    return Dialog(f"Spellbook: {count} spell{'s' * (count != 1)}", body, _foot(hero))


@character_dialog("oswr-prepare", Hero)
def prepare(scene: Scene, hero: Hero) -> Dialog:
    def tick(spell: Spell) -> Html:
        place = spellcasting.place_of(hero, spell.name)
        on = place is not None and hero.spells[place].prepared
        return spell_row(spell, spellbook.prepare.does(hero, spell.name, not on), on)

    parts: list[Child] = []
    for caster in hero.casters:
        whole_list = caster != MAGIC_USER
        parts += [
            el("h3", caster) if len(hero.casters) > 1 else None,
            _by_tier(scene, hero, caster, tick) if whole_list else None,
            rows(
                spell_row(
                    own, spellbook.prepare_at.does(hero, place, not own.prepared), own.prepared
                )
                for place, own, known in spellcasting.castings(hero)
                if known.caster == caster
                if not (
                    whole_list
                    and spell_list(caster).get(own.name, Spell()).entry == own.entry != ""
                )
            ),
        ]
    ready = sum(spell.prepared for spell in hero.spells)
    most = sum(numbers.prepared(hero, caster).value for caster in hero.casters)
    over = f", {ready - most} too many" if ready > most else ""
    studies = MAGIC_USER in hero.casters
    about = note("The list changes at a Night's Rest or a Safe Haven. Rituals need no preparing.")
    foot = _foot(hero, button("Spellbook", dialogs.oswr_spellbook.opens()) if studies else None)
    return Dialog(f"Prepared: {ready} of {most}{over}", join(parts, about), foot)


@dialog("oswr-friends-spell")
def friends_spell(scene: Scene, id: str = "") -> Dialog | None:
    """On someone at the table or, with no id, on the active character."""
    found = scene.state.find(id) if id else scene.state.me
    if not isinstance(found, Hero):
        return None
    hero = found

    def offer(spell: Spell) -> Html:
        name, boost = spell.name, spell.boost

        def taking(label: str, boosted: bool, look: str, choice: str = "") -> Html:
            does = closing(spell_boosts.receive.does(hero, name, boosted, choice))
            return button(label, does, look, aria_label=f"{label}: {name}")

        stronger = taking("Boosted", True, "outline") if boost.effects or boost.lasts else None
        choices = [taking(each.capitalize(), False, "", each) for each in spell.choices]
        return row(
            name, spell.text, stronger, choices or taking("On them" if id else "On me", False, "")
        )

    return Dialog("A friend's spell", rows(map(offer, spellcasting.shared_spells().values())))


@dialog("oswr-recipients")
def recipients(scene: Scene) -> Dialog | None:
    state = scene.state
    card = state.card("play")
    if card is None:
        return None
    heals, reached = healing.heals(state, card), {each.id for each in card.landed}
    listed = []
    for who in sorted(healing.friends(state), key=lambda who: who.title.casefold()):
        if not heals:
            on = who.id in reached
            listed.append(
                choice_row(who.title, who.summary, spell_targets.put_on.does(who.id, not on), on)
            )
        elif who.id not in reached:
            life = "Dead" if who.dead else "{} of {} HP".format(*who.vitals)
            listed.append(link_row(who.title, life, closing(healing.heal.does(who.id))))
    done = button("Done", handlers.close.does(), "main")
    body = rows(listed, empty="It has reached everyone on this phone.")
    return Dialog("Heal whom?" if heals else "Who is it on?", body, done)


@character_dialog("oswr-wild-shape", Hero)
def wild_shape(scene: Scene, hero: Hero) -> Dialog:
    from tableside.games.oswr.book.bestiary import BESTIARY

    left = sum(hero.hit_dice_left().values())
    if not left:
        return Dialog("Wild Shape", note("You have no Hit Dice left. A Safe Haven restores them."))
    forms = (
        (f"{form.heading or form.name} {form.form}".strip(), form)
        for listed in (*({"": own} for own in oaths.own_beasts(scene.state)), *BESTIARY.values())
        for form in listed.values()
        if form.beast and form.hd <= left
    )
    listed = (
        link_row(
            form.name,
            " · ".join(
                (
                    f"{form.hd or '½'} HD",
                    f"{form.life} HP",
                    ", ".join(f"{each.title} {each.damage}".strip() for each in form.strikes),
                    form.movement,
                )
            ),
            closing(oaths.wild_shape.does(hero, name)),
        )
        for name, form in sorted(forms, key=lambda each: (each[1].hd, each[1].name))
    )
    other = number_grid(
        range(1, min(24, left) + 1), lambda hd: closing(oaths.wild_shape.does(hero, hd))
    )
    about = note(f"A beast costs its HD in Hit Dice, and you have {left}.")
    return Dialog(
        "Wild Shape", join(about, rows(listed), el("h3", "Another beast, by its HD"), other)
    )
