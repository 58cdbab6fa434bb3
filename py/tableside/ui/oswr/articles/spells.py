"""Spells in the Book: one entry for a name, with each list's version where they differ."""

from collections.abc import Iterator
from functools import partial

from tableside.play.oswr import casting, spellbook
from tableside.rules.oswr import spells
from tableside.rules.oswr.book.spells import SPELLS
from tableside.rules.oswr.classes import MAGIC_USER
from tableside.rules.oswr.hero import Hero
from tableside.rules.oswr.workings import BookSpell
from tableside.ui.book.articles import Article
from tableside.ui.html import Child, el
from tableside.ui.oswr.articles.glossary import GLOSSARY
from tableside.ui.oswr.spell_lists import marks
from tableside.ui.scene import Scene
from tableside.ui.widgets import button, buttons, note


def articles() -> Iterator[Article]:
    versions: dict[str, list[BookSpell]] = {}
    for spell in (spell for own in SPELLS.values() for spell in own.values()):
        versions.setdefault(spell.name, []).append(spell)
    for name, listed in sorted(versions.items()):
        first = listed[0]
        line = f"Tier {min(each.tier for each in listed)} · {first.working.text}"
        also = ("ritual",) * first.working.ritual + tuple(each.caster for each in listed)
        draw = partial(_spell, listed)
        yield Article("spell", name, "Spells", line, first.working.text, first.url, draw, also)


def _spell(listed: list[BookSpell], scene: Scene) -> Child:
    parts: list[Child] = []
    for working in dict.fromkeys(each.working for each in listed):
        same = [each for each in listed if each.working == working]
        passed = " for half" if working.half else ""
        parts += [
            el("h3", " · ".join(f"{each.caster}, tier {each.tier}" for each in same)),
            note(marks(working)),
            el("p", GLOSSARY.linked(working.text, same[0].name)),
            el("p", el("b", "Save."), f" {working.save}{passed}.") if working.save else None,
            el("p", el("b", "Boost."), f" {working.boost.text}.") if working.boost.text else None,
        ]
    hero = scene.state.me
    offers = _offers(hero, listed) if isinstance(hero, Hero) else []
    return parts, buttons(offers) if offers else None


def _offers(hero: Hero, listed: list[BookSpell]) -> list[Child]:
    first, offers = listed[0], list[Child]()
    name, place = first.name, spells.place_of(hero, first.name)
    caster = next((each.caster for each in listed if each.caster in hero.casters), "")
    castable = not casting.cannot_cast(hero, spells.named(hero, name))
    if castable and place is not None:
        offers.append(button("Cast", casting.cast.does(hero, place), "main"))
    elif castable and any(each.name == name for each in spells.prayed_rituals(hero)):
        offers.append(button("Cast as a ritual", casting.pray.does(hero, name)))
    if place is None and caster == MAGIC_USER:
        offers.append(button("Learn", spellbook.learn.does(hero, name, True), "main"))
    elif caster and (place is None or not hero.spells[place].prepared):
        offers.append(button("Prepare", spellbook.prepare.does(hero, name, True)))
    helpful = first.working.effects or not (first.working.save or first.working.range == "Self")
    if first.working.lingers and helpful and name not in hero.under_way:
        offers.append(button("A friend cast it on me", casting.receive.does(hero, name)))
    return offers
