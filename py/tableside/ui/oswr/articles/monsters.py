"""Monsters in the Book."""

from collections.abc import Iterator
from functools import partial

from tableside.play.fields import as_whole
from tableside.play.oswr import foes
from tableside.rules.oswr.book.bestiary import BESTIARY, Entry
from tableside.rules.oswr.monster import Monster
from tableside.rules.oswr.special import Special
from tableside.rules.terms import signed
from tableside.ui import handlers
from tableside.ui.book.articles import Article
from tableside.ui.book.topics import roller
from tableside.ui.html import Child, el
from tableside.ui.oswr.articles.glossary import GLOSSARY, MONSTER_TAGS
from tableside.ui.scene import Scene
from tableside.ui.widgets import button, buttons, note, stepper, toggle

_MOST_AT_ONCE = 60


def articles() -> Iterator[Article]:
    for entry in BESTIARY.values():
        usual = entry.usual
        text = " ".join((*usual.tags, *(f"{each.name} {each.text}" for each in usual.specials)))
        draw, also = partial(_monster, entry), (entry.name,)
        yield Article("monster", usual.name, "Monsters", usual.summary, text, entry.url, draw, also)


def special_text(special: Special) -> Child:
    return f"{special.save_line}. " if special.dc else None, GLOSSARY.linked(special.text)


def traits(monster: Monster) -> Child:
    facts = (monster.movement and f"Moves {monster.movement}", *monster.tags)
    return MONSTER_TAGS.linked(" · ".join(filter(None, facts)))


def _monster(entry: Entry, scene: Scene) -> Child:
    which, many = f"screen form {entry.name}", f"screen count {entry.name}"
    label = scene.form(which) if scene.form(which) in entry.forms else next(iter(entry.forms))
    monster, count = entry.forms[label], as_whole(scene.form(many)) or 1
    forms = (toggle(each, handlers.form.does(which, each), each == label) for each in entry.forms)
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
            (" (", GLOSSARY.linked(each.note), ")") if each.note else None,
        )
        for place, each in enumerate(monster.strikes)
    )
    rollers = [
        roller(f"{each.name} {each.dice}", each.dice, f"{monster.name}: {each.name}")
        for each in monster.specials
        if each.dice
    ]
    less, more = (handlers.form.does(many, count + step) for step in (-1, 1))
    add = foes.add_foe.does("", f"{count} {entry.name} {label}".strip())
    return (
        el("div.cloud", forms, role="group", aria_label="Which") if len(entry.forms) > 1 else None,
        el("div.facts", (el("div", el("b", facts[name]), el("i", name)) for name in facts)),
        el("p", strikes) if monster.strikes else None,
        (el("p", el("b", f"{each.name}."), " ", special_text(each)) for each in monster.specials),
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
    )
