"""Conditions, feats, hindrances and gear in the Book, with what the active hero can do."""

from collections.abc import Iterator
from functools import partial

from tableside.content.library import in_book
from tableside.games.oswr import BOOK
from tableside.games.oswr.actions import building, fighting
from tableside.games.oswr.actions import gear as getting
from tableside.games.oswr.book.ancestries import ANCESTRIES
from tableside.games.oswr.book.feats import FEATS
from tableside.games.oswr.book.goods import GOODS, Good
from tableside.games.oswr.book.hindrances import HINDRANCES
from tableside.games.oswr.book.items import bundle
from tableside.games.oswr.rules import legality
from tableside.games.oswr.rules.classes import Ancestry
from tableside.games.oswr.rules.conditions import CONDITIONS
from tableside.games.oswr.rules.hero import Hero
from tableside.games.oswr.rules.purse import MONEY
from tableside.games.oswr.views.articles.glossary import GLOSSARY
from tableside.games.oswr.views.shop import about_good, buy_button, good_line
from tableside.rules.features import Feature
from tableside.ui import dialogs
from tableside.ui.book.articles import Article
from tableside.ui.book.topics import roller
from tableside.ui.html import Child, el
from tableside.ui.scene import Scene
from tableside.ui.sheet.features import cost_text, description
from tableside.ui.widgets import button, buttons, note


def conditions() -> Iterator[Article]:
    url = f"{BOOK}key-terms.html#conditions"
    for name, each in CONDITIONS.items():
        draw = partial(_condition, each)
        yield Article("condition", name, "Rules", each.text, each.text, url, draw, ("conditions",))


def _condition(condition: Feature, scene: Scene) -> Child:
    hero, name = scene.state.me, condition.name
    text = el("p", GLOSSARY.linked(condition.text, name))
    if not isinstance(hero, Hero):
        return text
    label = f"{hero.title} is {'no longer ' * (name in hero.conditions)}{name}"
    return text, buttons(button(label, fighting.toggle_condition.does(hero, name), data_key=label))


def feats() -> Iterator[Article]:
    for name, each in (FEATS | HINDRANCES).items():
        listed = each.terms.lists[-1] if each.terms.lists else ""
        title, page = (
            (f"{listed.capitalize()} feat", f"{listed}-feats")
            if listed
            else ("Hindrance", "hindrances")
        )
        line, draw = f"{title}: {each.text}", partial(_feat, title, each)
        yield Article(each.kind, name, "Feats", line, line, f"{BOOK}{page}.html", draw)


def _feat(title: str, feat: Feature, scene: Scene) -> Child:
    hero, terms = scene.state.me, feat.terms
    cost = cost_text(Hero(), feat.replace(uses=0))
    needs = f"Needs {first.name}." if isinstance(first := in_book(terms.requires), Feature) else ""
    again = "Can be taken more than once." * terms.repeatable
    words = " ".join(filter(None, (feat.text, needs, again, cost)))
    text = el("h3", title), el("p", GLOSSARY.linked(words))
    if not isinstance(hero, Hero):
        return text
    if not terms.choices and legality.copies(hero, feat):
        return text, note(f"{hero.title} has it.")
    objection = legality.objection(hero, feat) if feat.kind == "feat" else ""
    does = (
        dialogs.oswr_choice.opens(feat.name)
        if terms.choices
        else building.take.does(hero, feat.entry)
    )
    against = note(f"Against the book: {objection}.") if objection else None
    return text, against, buttons(button(f"Give it to {hero.title}", does))


def ancestries() -> Iterator[Article]:
    return (ancestry(each, f"{BOOK}ancestry.html") for each in ANCESTRIES.values())


def ancestry(people: Ancestry, url: str = "") -> Article:
    traits = [el("p", el("b", f"{e.title}."), " ", description(Hero(), e)) for e in people.traits]
    line = " · ".join(each.title for each in people.traits) or "No traits"
    speaks = note(f"Speaks {people.languages}.") if people.languages else None
    return Article("ancestry", people.name, "Feats", line, line, url, lambda _: (traits, speaks))


def gear() -> Iterator[Article]:
    for name, good in GOODS.items():
        line = f"{good.price} gp · " * bool(good.price) + about_good(good)
        yield Article(
            "gear", name, "Gear", line, line, good.url, partial(_good, good), (good.shelf,)
        )


def _good(good: Good, scene: Scene) -> Child:
    hero, item = scene.state.me, bundle(good.name)
    price = f"{good.price} gp" if good.price else "No price"
    dice = item.heals or (item.weapon.damage if item.weapon else "")
    offers = [roller(f"Roll {dice}", dice, good.name)] if dice else []
    if isinstance(hero, Hero):
        offers.append(button("Found", getting.add_item.does(hero, good.name)))
        gold = MONEY.worth(hero.purse) // 100
        offers += filter(None, [buy_button(good, getting.buy.does(hero, good.name), gold)])
    return (
        el("h3", price, f" for {item.count}" * (item.count > 1)),
        el("p", good_line(good)),
        buttons(offers) if offers else None,
    )
