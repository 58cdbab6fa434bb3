"""Spells in the Book: one entry for a name, with each list's version where they differ."""

from collections.abc import Iterator
from functools import partial

from tableside.games.oswr.actions import casting, spell_boosts, spellbook
from tableside.games.oswr.book.spells import SPELLS, url_of
from tableside.games.oswr.rules import spellcasting
from tableside.games.oswr.rules.classes import MAGIC_USER
from tableside.games.oswr.rules.hero import Hero
from tableside.games.oswr.rules.spell import Spell
from tableside.games.oswr.views.articles.glossary import GLOSSARY
from tableside.games.oswr.views.spell_lists import spell_facts
from tableside.ui.book.articles import Article
from tableside.ui.html import Child, el
from tableside.ui.scene import Scene
from tableside.ui.widgets import button, buttons, note


def articles() -> Iterator[Article]:
    versions: dict[str, list[Spell]] = {}
    for spell in (spell for own in SPELLS.values() for spell in own.values()):
        versions.setdefault(spell.name, []).append(spell)
    for name, listed in sorted(versions.items()):
        first = listed[0]
        line = f"Tier {min(each.tier for each in listed)} · {first.text}"
        also = ("ritual",) * first.ritual + tuple(each.caster for each in listed)
        draw = partial(_spell, listed)
        yield Article("spell", name, "Spells", line, first.text, url_of(first), draw, also)


def described(listed: list[Spell]) -> Child:
    parts: list[Child] = []
    alike: dict[Spell, list[Spell]] = {}
    for each in listed:
        alike.setdefault(each.replace(caster="", tier=1, entry=""), []).append(each)
    for spell, same in alike.items():
        passed = " for half" if spell.half else ""
        parts += [
            el(
                "h3",
                " · ".join(f"{each.caster or 'Any caster'}, tier {each.tier}" for each in same),
            ),
            note(spell_facts(spell)),
            el("p", GLOSSARY.linked(spell.text, same[0].name)),
            el("p", el("b", "Save."), f" {spell.save}{passed}.") if spell.save else None,
            el("p", el("b", "Boost."), f" {spell.boost.text}.") if spell.boost.text else None,
        ]
    return parts


def _spell(listed: list[Spell], scene: Scene) -> Child:
    hero = scene.state.me
    offers = _offers(hero, listed) if isinstance(hero, Hero) else []
    return described(listed), buttons(offers) if offers else None


def _offers(hero: Hero, listed: list[Spell]) -> list[Child]:
    first, offers = listed[0], list[Child]()
    name, place = first.name, spellcasting.place_of(hero, first.name)
    caster = next((each.caster for each in listed if each.caster in hero.casters), "")
    castable = not casting.cannot_cast(
        hero,
        next((e for e in listed if e.caster == caster), first).replace(prepared=False)
        if place is None
        else hero.spells[place],
    )
    if castable and place is not None:
        offers.append(button("Cast", casting.cast.does(hero, place), "main"))
    elif castable and any(each.name == name for each in spellcasting.prayed_rituals(hero)):
        offers.append(button("Cast as a ritual", casting.pray.does(hero, name)))
    if place is None and caster == MAGIC_USER:
        offers.append(button("Learn", spellbook.learn.does(hero, name, True), "main"))
    elif caster and (place is None or not hero.spells[place].prepared):
        offers.append(button("Prepare", spellbook.prepare.does(hero, name, True)))
    if spellcasting.can_be_received(first) and all(each.name != name for each in hero.ongoing):
        for choice in first.choices or ("",):
            label = "A friend cast it on me" + f": {choice}" * bool(choice)
            offers.append(button(label, spell_boosts.receive.does(hero, name, False, choice)))
    return offers
