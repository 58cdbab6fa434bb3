"""Choosing an undertaking: a feat, a spell, a harvest, a brew, or one's own."""

from collections.abc import Iterator
from functools import partial

from tableside.games.oswr.book.feats import FEATS
from tableside.games.oswr.rules import spellcasting
from tableside.games.oswr.rules.classes import ABILITIES, MAGIC_USER
from tableside.games.oswr.rules.game import OSWR
from tableside.games.oswr.rules.hero import Hero
from tableside.games.oswr.rules.spell import Spell
from tableside.games.oswr.town import alchemy, money, prices, undertakings
from tableside.games.oswr.town.affairs import Essence, affairs_of
from tableside.games.oswr.town.screen import chance_of, terms_of
from tableside.games.oswr.town.undertakings import Way, studying, why_not
from tableside.games.oswr.views.levelling import Asking, choices, feat_list
from tableside.play.calls import ENTERED, Call
from tableside.play.fighting import sides
from tableside.play.library import library_of
from tableside.rules.features import Feature
from tableside.rules.record import Count, Refused
from tableside.ui import dialogs, handlers
from tableside.ui.controls import chip_row
from tableside.ui.forms import checkbox, fields, form_field, form_select
from tableside.ui.html import Child, Html, el, join
from tableside.ui.names import character_dialog
from tableside.ui.scene import Dialog, Scene
from tableside.ui.sheet.treasure import reading
from tableside.ui.widgets import button, buttons, closing, link_row, note, row, rows, toggle

_WAYS = {
    "copy": ("Copy a spell", "From a scroll, which is used up, or from a spellbook that you have."),
    "mentor": ("Learn from a mentor", "The Referee says what else the mentor asks."),
    "research": ("Research a spell", "The Referee says if you have a library and materials."),
}


@character_dialog("oswr-train", Hero)
def train(scene: Scene, hero: Hero) -> Dialog:
    def training(feat: Feature) -> Call:
        asking = handlers.instead.does(dialogs.oswr_train_choice.opens(feat.name))
        return asking if feat.terms.choices else closing(undertakings.train.does(hero, feat.name))

    about = note(f"Each takes {terms_of(scene.state, hero, prices.training(Feature()))}.")
    return Dialog(
        "Train a feat", join(about, feat_list(scene, undertakings.as_trained(hero), training))
    )


@character_dialog("oswr-train-choice", Hero)
def train_choice(scene: Scene, hero: Hero, feat: Asking) -> Dialog:
    does = partial(undertakings.train.does, hero, feat)
    return choices(scene, undertakings.as_trained(hero), FEATS[feat], does)


def _scrolls(scene: Scene, hero: Hero) -> Iterator[Html]:
    for place, item in enumerate(hero.items):
        if item.casts and item.count and not why_not(hero, item.casts, "copy"):
            terms = terms_of(scene.state, hero, prices.copying(item.casts))
            yield link_row(item.title, terms, closing(undertakings.copy_scroll.does(hero, place)))


def _invention(scene: Scene, hero: Hero, top: int) -> Html:
    tier = scene.form("tier") if scene.form("tier") in tuple("123456") else "1"
    start = closing(undertakings.invent.does(hero, scene.form("name"), int(tier)))
    return el(
        "div.inline",
        form_field(scene, "name", "A spell of your own", maxlength=200),
        form_select(scene, "tier", "Tier", "123456"[:top], "1"),
        button("Start", start),
    )


@character_dialog("oswr-study", Hero)
def study(scene: Scene, hero: Hero, way: Way) -> Dialog:
    state, top, (title, about) = scene.state, spellcasting.top_tier(hero, MAGIC_USER), _WAYS[way]
    if why := why_not(hero, Spell(" "), way):
        return Dialog(title, note(why))
    found = library_of(state, OSWR).entries("spell")
    spells = [(id, e) for id, e in found if isinstance(e, Spell) and not why_not(hero, e, way)]
    tiers = (
        (
            el("h3", f"Tier {tier} · {terms_of(state, hero, studying(Spell(tier=tier), way))}"),
            rows(
                link_row(each.title, each.text, closing(undertakings.study.does(hero, way, id)))
                for id, each in spells
                if each.tier == tier
            ),
        )
        for tier in range(top, 0, -1)
    )
    scrolls = rows(_scrolls(scene, hero)) if way == "copy" else None
    own = _invention(scene, hero, top) if way == "research" else None
    return Dialog(title, join(note(about), scrolls, own, tiers))


def _harvests(scene: Scene, hero: Hero, line: str) -> Child:
    try:
        foe = alchemy.carcass(scene.state, line)
    except Refused as refusal:
        return el("p.doubt", str(refusal))
    if foe is None:
        return None
    listed = (
        row(
            f"{each.essence.count} {each.essence.title}",
            f"{each.ability} {each.dc} · a Turn",
            button(
                f"Roll {chance_of(scene.state, hero, each)}",
                closing(alchemy.harvest.does(hero, line, place)),
                "main",
            ),
        )
        for place, each in enumerate(alchemy.harvests(hero, foe))
        if each.essence
    )
    return rows(listed, empty=f"{foe.kind_name} has no special to harvest.")


@character_dialog("oswr-harvest", Hero)
def harvest(scene: Scene, hero: Hero) -> Dialog:
    fallen = {e.group_key: e for e in sides.foes_for(scene.state, hero) if not e.life}
    body = join(
        form_field(scene, "creature", "Which creature?", placeholder="Basilisk", maxlength=2_000),
        [
            _harvests(scene, hero, e)
            for e in (scene.form("creature"), *(e.id for e in fallen.values()))
        ],
        chip_row(scene, hero, [("check", max(("INT", "WIS"), key=hero.score))]),
        note("The Referee says what can be harvested, and allows a carcass one try."),
    )
    return Dialog("Harvest", body)


def _doses(scene: Scene, hero: Hero, place: int, essence: Essence, where: str) -> Iterator[Html]:
    for poison in (each for each in (False, True) if alchemy.can_make(hero, poison=each)):
        for count, dc in enumerate(prices.POTENCY[: essence.count], 1):
            name = f"{'Poison' if poison else 'Potion'}, DC {dc}"
            work = alchemy.batch(hero, essence, count, where, poison=poison)
            uses = f"{count} each of essence, Supply and kit · {terms_of(scene.state, hero, work)}"
            why = alchemy.lacks(hero, essence, count, poison=poison)
            does = closing(alchemy.brew.does(hero, place, count, poison, where))
            yield row(
                name,
                why or uses,
                button("Brew", does, aria_label=f"Brew: {name}", disabled=bool(why)),
            )


@character_dialog("oswr-brew", Hero)
def brew(scene: Scene, hero: Hero) -> Dialog | None:
    where = scene.form("where") if scene.form("where") in prices.WORKPLACES else "Workshop"
    places = (
        toggle(
            (el("b", name), " ", el("i", chips[0] if chips else "Normal")),
            handlers.form.does("where", name),
            name == where,
        )
        for name, chips in prices.WORKPLACES.items()
    )
    parts = [
        (
            el("h3", f"{each.count} {each.title}"),
            rows(_doses(scene, hero, place, each, where)),
            checkbox(
                scene,
                "Preserved",
                each.preserved,
                alchemy.preserve.does(hero, place, ENTERED),
                "The Referee says how.",
            ),
            buttons(
                button(
                    "Sell them",
                    dialogs.oswr_price.opens(
                        each.title, money.sell_essences.does(hero, place, ENTERED)
                    ),
                    "outline",
                )
            ),
        )
        for place, each in enumerate(affairs_of(hero).essences)
        if not each.spoiled
    ]
    brews = any(alchemy.can_make(hero, poison=each) for each in (False, True))
    top = el("div.segments", places, role="group", aria_label="Where")
    about = note("Brewing takes the Alchemist or Poisoner feat.")
    return Dialog("Essences", join(top if brews else about, parts)) if parts else None


@character_dialog("oswr-coat", Hero)
def coat(scene: Scene, hero: Hero, index: Count) -> Dialog:
    blades = (
        link_row(e, None, closing(alchemy.coat.does(hero, index, e))) for e in alchemy.blades(hero)
    )
    about = note("Its next hit delivers the poison.")
    return Dialog("Poison which weapon?", join(about, rows(blades, empty="No weapon is carried.")))


@character_dialog("oswr-devise", Hero)
def devise(scene: Scene, hero: Hero) -> Dialog:
    typed, ability = scene.form, scene.form("ability") * (scene.form("ability") in ABILITIES)
    body = join(
        form_field(scene, "name", "What is it?", maxlength=200, placeholder="Forge a blade"),
        fields(
            form_field(scene, "cost", "Cost in gp", "count", "0"),
            form_field(scene, "days", "Days", "count", "7"),
            form_select(scene, "ability", "Check", {"": "None"} | {e: e for e in ABILITIES}, ""),
            form_field(scene, "dc", "DC", "count", "12") if ability else None,
        ),
        form_field(scene, "yields", "It yields", maxlength=200, placeholder="Longsword, 2d6 gp"),
        reading(typed("yields"), OSWR),
    )
    numbers = typed("cost", "0"), typed("days", "7")
    add = undertakings.devise.does(
        hero, typed("name"), *numbers, ability, typed("dc", "12"), typed("yields")
    )
    return Dialog(
        "Your own undertaking",
        body,
        button("Add it to the list", closing(add), "main"),
        sticky=True,
    )
