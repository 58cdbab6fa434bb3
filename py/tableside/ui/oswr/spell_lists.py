"""Lists to tick: the spellbook, the day's spells, a friend's spell, and the beasts."""

from collections.abc import Callable

from tableside.play.oswr import casting, healing, oaths, spellbook
from tableside.rules.oswr import lookup, numbers, spells
from tableside.rules.oswr.classes import MAGIC_USER
from tableside.rules.oswr.hero import Hero
from tableside.rules.oswr.workings import BookSpell, Working
from tableside.ui import handlers
from tableside.ui.html import Child, Does, Html, el, join
from tableside.ui.oswr import dialogs as own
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


def marks(working: Working) -> str:
    return " · ".join(filter(None, (working.range, working.time, "ritual" * working.ritual)))


def spell_row(name: str, working: Working, does: Does, on: bool) -> Html:
    return choice_row(name, (el("strong", marks(working)), " ", working.text), does, on)


def _by_tier(scene: Scene, hero: Hero, caster: str, tick: Callable[[BookSpell], Html]) -> Child:
    top = spells.top_tier(hero, caster)
    chosen = scene.form(caster) if scene.form(caster) in tuple("123456") else "1"
    tiers = (
        toggle(n, handlers.form.does(caster, n), str(n) == chosen, aria_label=f"Tier {n}")
        for n in spells.TIERS
    )
    listed = (tick(each) for each in lookup.spells(caster).values() if str(each.tier) == chosen)
    return (
        el("div.segments", tiers, role="group", aria_label="Tier"),
        note(f"{hero.title} has no slot of this tier yet.") if int(chosen) > top else None,
        rows(listed),
    )


def _foot(hero: Hero, *others: Child) -> Html:
    mine = then_open(spellbook.add_spell.does(hero), own.spell, len(hero.spells))
    return join(button("Your own", mine), others, button("Done", handlers.close.does(), "main"))


@own.spellbook.draws_for(Hero)
def book_list(scene: Scene, hero: Hero) -> Dialog:
    def tick(spell: BookSpell) -> Html:
        known = spells.place_of(hero, spell.name) is not None
        does = spellbook.learn.does(hero, spell.name, not known)
        return spell_row(spell.name, spell.working, does, known)

    count = sum(known.caster in ("", MAGIC_USER) for _, _, known in spells.castings(hero))
    body = join(_by_tier(scene, hero, MAGIC_USER, tick))
    return Dialog(f"Spellbook: {count} spell{'s' * (count != 1)}", body, _foot(hero))


@own.prepare.draws_for(Hero)
def prepare(scene: Scene, hero: Hero) -> Dialog:
    def tick(name: str, working: Working) -> Html:
        on = spells.named(hero, name).prepared
        return spell_row(name, working, spellbook.prepare.does(hero, name, not on), on)

    parts: list[Child] = []
    for caster in hero.casters:
        whole_list = caster != MAGIC_USER
        parts += [
            el("h3", caster) if len(hero.casters) > 1 else None,
            _by_tier(scene, hero, caster, lambda each: tick(each.name, each.working))
            if whole_list
            else None,
            rows(
                tick(known.name, known.working)
                for _, _, known in spells.castings(hero)
                if known.caster == caster
                if not (whole_list and known.name in lookup.spells(caster))
            ),
        ]
    ready = sum(spell.prepared for spell in hero.spells)
    most = sum(numbers.prepared(hero, caster).value for caster in hero.casters)
    over = f", {ready - most} too many" if ready > most else ""
    studies = MAGIC_USER in hero.casters
    about = note("The list changes at a Night's Rest or a Safe Haven. Rituals need no preparing.")
    foot = _foot(hero, button("Spellbook", own.spellbook.opens()) if studies else None)
    return Dialog(f"Prepared: {ready} of {most}{over}", join(parts, about), foot)


@own.friends_spell.draws_for(Hero)
def friends_spell(scene: Scene, hero: Hero) -> Dialog:
    def offer(spell: BookSpell) -> Html:
        name, boost = spell.name, spell.working.boost

        def taking(label: str, boosted: bool, look: str) -> Html:
            does = closing(casting.receive.does(hero, name, boosted))
            return button(label, does, look, aria_label=f"{label}: {name}")

        stronger = taking("Boosted", True, "outline") if boost.effects or boost.lasts else None
        return row(name, spell.working.text, stronger, taking("On me", False, ""))

    about = note("These change a roll or AC. Any other lasting spell can be put on from the Book.")
    return Dialog(
        "A friend's spell", join(rows(map(offer, spells.shared_spells().values())), about)
    )


@own.recipients.draws
def recipients(scene: Scene) -> Dialog | None:
    state = scene.state
    card = state.card("play")
    if card is None:
        return None
    heals, reached = healing.heals(state, card), {each.id for each in card.landed}
    listed = []
    for who in sorted(state.characters, key=lambda who: who.title.casefold()):
        if isinstance(who, Hero) and not heals:
            on = who.id in reached
            listed.append(
                choice_row(who.title, who.summary, casting.put_on.does(who.id, not on), on)
            )
        elif isinstance(who, Hero) and who.id not in reached:
            life = "{} of {} HP".format(*who.vitals)
            listed.append(link_row(who.title, life, closing(healing.heal.does(who.id))))
    done = button("Done", handlers.close.does(), "main")
    body = rows(listed, empty="It has reached everyone on this phone.")
    return Dialog("Heal whom?" if heals else "Who is it on?", body, done)


@own.wild_shape.draws_for(Hero)
def wild_shape(scene: Scene, hero: Hero) -> Dialog:
    from tableside.rules.oswr.book.bestiary import BESTIARY

    left = sum(hero.hit_dice_left().values())
    if not left:
        return Dialog("Wild Shape", note("You have no Hit Dice left. A Safe Haven restores them."))
    forms = (
        (f"{entry.name} {label}".strip(), form)
        for entry in BESTIARY.values()
        for label, form in entry.forms.items()
        if entry.beast and form.hd <= left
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
