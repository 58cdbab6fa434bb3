"""Conditions, feats, hindrances and gear in the Book, with what the active hero can do."""

from collections.abc import Iterator
from functools import partial

from tableside.play.oswr import building, fighting
from tableside.play.oswr import gear as getting
from tableside.rules.features import Feature
from tableside.rules.oswr import legality, purse
from tableside.rules.oswr.book.goods import GOODS
from tableside.rules.oswr.conditions import CONDITIONS
from tableside.rules.oswr.feats import (
    EXPERT_FEATS,
    FEAT_CHOICES,
    FIGHTER_FEATS,
    GENERAL_FEATS,
    REPEATABLE,
    REQUIRES,
)
from tableside.rules.oswr.game import BOOK
from tableside.rules.oswr.gear import Good, bundle
from tableside.rules.oswr.hero import Hero
from tableside.rules.oswr.hindrances import HINDRANCES
from tableside.ui.book.articles import Article
from tableside.ui.book.topics import roller
from tableside.ui.html import Child, el
from tableside.ui.oswr import dialogs as own
from tableside.ui.oswr.articles.glossary import GLOSSARY
from tableside.ui.oswr.shop import about_good, buy_button, good_line
from tableside.ui.scene import Scene
from tableside.ui.sheet.features import cost_text
from tableside.ui.widgets import button, buttons, note

_FEATS = {
    "Fighter feat": (FIGHTER_FEATS, "fighter-feats"),
    "Expert feat": (EXPERT_FEATS, "expert-feats"),
    "General feat": (GENERAL_FEATS, "general-feats"),
    "Hindrance": (HINDRANCES, "hindrances"),
}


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
    for title, (listed, page) in _FEATS.items():
        for name, each in listed.items():
            line, draw = f"{title}: {each.text}", partial(_feat, title, each)
            yield Article(each.kind, name, "Feats", line, line, f"{BOOK}{page}.html", draw)


def _feat(title: str, feat: Feature, scene: Scene) -> Child:
    hero, name = scene.state.me, feat.name
    cost = cost_text(Hero(), feat.replace(uses=0))
    needs = f"Needs {REQUIRES[name]}." if name in REQUIRES else ""
    again = "Can be taken more than once." * (name in REPEATABLE)
    words = " ".join(filter(None, (feat.text, needs, again, cost)))
    text = el("h3", title), el("p", GLOSSARY.linked(words))
    if not isinstance(hero, Hero):
        return text
    if name not in FEAT_CHOICES and any(own.name == name and own.book for own in hero.features):
        return text, note(f"{hero.title} has it.")
    objection = legality.objection(hero, name) if feat.kind == "feat" else ""
    asks = feat.kind == "feat" and name in FEAT_CHOICES
    does = own.choice.opens(name) if asks else building.take.does(hero, feat.kind, name)
    against = note(f"Against the book: {objection}.") if objection else None
    return text, against, buttons(button(f"Give it to {hero.title}", does))


def gear() -> Iterator[Article]:
    for name, good in GOODS.items():
        line = f"{good.price} gp · " * bool(good.price) + about_good(good)
        yield Article(
            "gear", name, "Gear", line, line, good.url, partial(_good, good), (good.shelf,)
        )


def _good(good: Good, scene: Scene) -> Child:
    hero, item = scene.state.me, bundle(good.name)
    price = f"{good.price} gp" if good.price else "No price"
    dice = item.healing or (item.weapon.damage if item.weapon else "")
    offers = [roller(f"Roll {dice}", dice, good.name)] if dice else []
    if isinstance(hero, Hero):
        offers.append(button("Found", getting.add_item.does(hero, good.name)))
        gold = purse.worth(hero.purse) // 100
        offers += filter(None, [buy_button(good, getting.buy.does(hero, good.name), gold)])
    return (
        el("h3", price, f" for {item.count}" * (item.count > 1)),
        el("p", good_line(good)),
        buttons(offers) if offers else None,
    )
