"""Monsters in the Book."""

from collections.abc import Iterator
from functools import partial

from tableside.content.cues import cues_in
from tableside.games.oswr.book.bestiary import BESTIARY, Forms, url_of, usual
from tableside.games.oswr.rules.game import OSWR
from tableside.games.oswr.rules.monster import Monster
from tableside.games.oswr.rules.strikes import Special
from tableside.games.oswr.rules.traits import all_tags, rule_of, strike_notes
from tableside.games.oswr.views.articles.glossary import GLOSSARY, MONSTER_TAGS
from tableside.games.oswr.views.foe_card import yours
from tableside.play.fields import as_whole
from tableside.play.fighting import mustering
from tableside.rules.terms import signed
from tableside.ui import handlers
from tableside.ui.book.articles import Article
from tableside.ui.book.topics import roller
from tableside.ui.html import Child, el
from tableside.ui.scene import Scene
from tableside.ui.widgets import button, buttons, note, stepper, toggle

_MOST_AT_ONCE = 60


def articles() -> Iterator[Article]:
    return (article(forms, url_of(usual(forms))) for forms in BESTIARY.values())


def article(forms: Forms, url: str) -> Article:
    first = usual(forms)
    specials = (f"{each.name} {rule_of(first, each)} {each.text}" for each in first.specials)
    text = " ".join((*all_tags(first), *specials))
    draw, also = partial(_monster, forms), (first.heading,)
    return Article("monster", first.name, "Monsters", first.summary, text, url, draw, also)


def special_text(monster: Monster, special: Special) -> Child:
    uses = f"{special.uses} a day. " * bool(special.uses)
    own = (" ", yours(GLOSSARY.linked(special.text))) if special.text.strip() else None
    return uses, GLOSSARY.linked(rule_of(monster, special)), own


def traits(monster: Monster) -> Child:
    facts = (monster.movement and f"Moves {monster.movement}", *all_tags(monster))
    return MONSTER_TAGS.linked(" · ".join(filter(None, facts)))


def _monster(known: Forms, scene: Scene) -> Child:
    name = usual(known).heading or usual(known).name
    which, many = f"screen form {name}", f"screen count {name}"
    label = scene.form(which) if scene.form(which) in known else next(iter(known))
    monster, count = known[label], as_whole(scene.form(many)) or 1
    forms = (toggle(each, handlers.form.does(which, each), each == label) for each in known)
    facts = {
        "HD": monster.hd or "½",
        "AC": monster.ac_note if monster.ac is None else monster.ac,
        "HP": monster.life,
        "Morale": monster.morale,
        "XP": f"{monster.xp:,}",
    }
    strikes = (
        (
            ", " if place else None,
            el("b", each.title if place else each.title[:1].upper() + each.title[1:]),
            f" {signed(monster.hd)} {each.damage}".rstrip(),
            (" (", GLOSSARY.linked(", ".join(notes)), ")")
            if (notes := strike_notes(each))
            else None,
        )
        for place, each in enumerate(monster.strikes)
    )
    rollers = [
        roller(f"{each.title} {dice}", dice, f"{monster.name}: {each.title}")
        for each in monster.specials
        for dice in (each.brings.dice, *(cue.dice for cue in cues_in(each.text, OSWR)))
        if dice.strip()
    ]
    less, more = (handlers.form.does(many, count + step) for step in (-1, 1))
    add = mustering.add_entry.does(monster.entry, count)
    return (
        el("div.cloud", forms, role="group", aria_label="Which") if len(known) > 1 else None,
        el("div.facts", (el("div", el("b", facts[name]), el("i", name)) for name in facts)),
        el("p", strikes) if monster.strikes else None,
        (
            el("p", el("b", f"{each.title}."), " ", special_text(monster, each))
            for each in monster.specials
        ),
        note(traits(monster)),
        buttons(rollers) if rollers else None,
        buttons(
            stepper(
                "How many",
                count,
                less if count > 1 else None,
                more if count < _MOST_AT_ONCE else None,
            ),
            button("Add to the fight", add, "main"),
        ),
        buttons(
            button("Make my own from this", handlers.copy_entry.does(monster.entry), "outline")
        ),
    )
