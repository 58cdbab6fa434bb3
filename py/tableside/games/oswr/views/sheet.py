"""A hero's sheet as it is read: its tabs, and the pages for the hero, their feats and story."""

from collections.abc import Callable

from tableside.games.oswr.actions import building, fighting, resting
from tableside.games.oswr.book.backgrounds import BACKGROUNDS
from tableside.games.oswr.rules import legality, weapons
from tableside.games.oswr.rules.classes import (
    ABILITIES,
    DRUIDIC,
    EXPERT,
    FIGHTER,
    HALLOWED,
    MAGIC_USER,
    TOP_LEVEL,
    XP,
)
from tableside.games.oswr.rules.hero import Hero
from tableside.games.oswr.views import editing, recovery
from tableside.games.oswr.views.facts import facts
from tableside.games.oswr.views.figures import about_attack, hit_dice, speed, subtitle
from tableside.games.oswr.views.gear import against_harm, gear_page
from tableside.games.oswr.views.levelling import add_feats
from tableside.games.oswr.views.magic import magic_page
from tableside.games.oswr.views.paper import paper
from tableside.games.oswr.views.reference import EVERYDAY, tag_links
from tableside.play.calls import ENTERED, Call
from tableside.play.fields import value_at
from tableside.rules import resolver
from tableside.ui import dialogs
from tableside.ui.forms import bound, fields
from tableside.ui.games import SheetViews
from tableside.ui.html import Child, Html, el
from tableside.ui.names import character_dialog
from tableside.ui.scene import Dialog, Scene
from tableside.ui.sheet.features import add_button, feature_rows
from tableside.ui.sheet.pieces import (
    as_planned,
    aside,
    bar,
    bonus,
    box,
    cell,
    figure,
    headline,
    life_box,
    line,
    listing,
    number_cell,
    roller,
)
from tableside.ui.shell.numbers import amount_dialog
from tableside.ui.widgets import button, buttons, link_row, note, row

_EMBLEMS = {FIGHTER: "sword", EXPERT: "key", HALLOWED: "sun", DRUIDIC: "leaf", MAGIC_USER: "moon"}


def _hero_page(scene: Scene, hero: Hero) -> Child:
    picks = len(legality.open_picks(hero))
    return (
        life_box(
            hero,
            aside(("Hit Dice: ", hit_dice(hero)), dialogs.oswr_rest.opens()),
            number_cell(hero.ac),
            number_cell(hero.number("pb", ())),
            cell(speed(hero), "Speed", dialogs.derived.opens("speed")),
        ),
        _scores(scene, hero),
        _warnings(hero),
        _attacks(scene, hero),
        _experience(hero),
        buttons(
            button("Rest", dialogs.oswr_rest.opens(), "outline"),
            button("Conditions", dialogs.oswr_conditions.opens(), "outline"),
            button(f"Choose {picks} feat{'s' * (picks > 1)}", dialogs.oswr_feats.opens(), "main")
            if picks
            else None,
        ),
    )


def _scores(scene: Scene, hero: Hero) -> Html:
    shields = (
        el(
            "div",
            roller(scene, hero, "check", name, el("span", name), look="score"),
            roller(scene, hero, "save", name, look="save"),
        )
        for name in ABILITIES
    )
    about = el("p.legend", "Saves below each ability · ● proficient")
    return el("div", el("div.scores", shields), about)


def _warnings(hero: Hero) -> Html | None:
    listed = (
        row(
            text,
            None,
            button("Allow", fighting.allow.does(hero, text), aria_label=f"Allow: {text}"),
        )
        for text in legality.warnings(hero)
    )
    return listing("Against the book, unless the Referee allows it", listed)


def _attacks(scene: Scene, hero: Hero) -> Child:
    house = scene.state.house_of(hero)
    listed = (
        link_row(
            name,
            resolver.obstacle(hero, as_planned(hero, "attack", name), house)
            or about_attack(hero, name),
            dialogs.derived.opens(
                f"spell attack:{each.caster}" if each.caster else f"attack:{name}"
            ),
            roller(scene, hero, "attack", name),
            roller(scene, hero, "damage", name) if each.weapon.damage else None,
        )
        for name, each in hero.attacks.items()
    )
    more = len(weapons.carried(hero)) > weapons.MOST_WEAPONS
    limit = f"Only the first {weapons.MOST_WEAPONS} weapons in your gear become attacks."
    return listing("", listed), el("p.warning", limit) if more else None


def _experience(hero: Hero) -> Html:
    gained = headline(figure("xp", f"{hero.xp:,}"), "XP", dialogs.oswr_xp.opens())
    if hero.level == TOP_LEVEL:
        return box(line(gained, note("The highest level")))
    start, goal = XP[hero.level - 1], XP[hero.level]
    onward = aside(f"Level {hero.level + 1} at {goal:,} ›", dialogs.oswr_level.opens())
    if hero.xp >= goal:
        onward = buttons(button("Level up", dialogs.oswr_level.opens(), "main"))
    return box(line(gained, onward), bar(hero.xp - start, goal - start))


@character_dialog("oswr-xp", Hero)
def gain_xp(scene: Scene, hero: Hero) -> Dialog:
    return amount_dialog(scene, f"{hero.xp:,} XP", "Gain XP", building.gain_xp.does(hero, ENTERED))


def _feats_page(scene: Scene, hero: Hero) -> Child:
    return (
        listing("Feats", feature_rows(hero, others=("hindrance", "item")), empty="None yet."),
        listing("Hindrances", feature_rows(hero, ("hindrance",))),
        listing(
            "Ancestry and class",
            (row(each.title, EVERYDAY.linked(each.text)) for each in hero.inborn),
        ),
        add_feats(hero),
        buttons(add_button(hero, "feat", "Make your own")),
    )


def _story(scene: Scene, hero: Hero) -> Child:
    knows = BACKGROUNDS.get(hero.background)
    return listing(
        "",
        row(hero.background, f"Add PB to checks about {knows}." if knows else "Background")
        if hero.background
        else None,
        row(hero.languages, "Languages") if hero.languages else None,
    )


class HeroSheet(SheetViews[Hero]):
    rolls_affected = {
        "d20": "All d20 rolls",
        "check": "Checks",
        "save": "Saves",
        "attack": "Attacks",
        "damage": "Damage",
        "contest": "Contests",
        "check fieldcraft": "Checks, a guide's too",
        "check save": "Checks and saves",
        "check attack": "Checks and attacks",
        "attack save": "Attacks and saves",
        "attack damage": "Attacks and damage",
        "death": "Death rolls",
    }
    changes = ("bonus", "die", "edge", "setback", "pb", "reroll", "twice", "tie", "succeed", "fail")
    forms = staticmethod(editing.forms)
    paper = staticmethod(paper)
    facts = staticmethod(facts)
    about_life = staticmethod(recovery.shortcuts)
    against_harm = staticmethod(against_harm)
    about_boosts = staticmethod(recovery.about_boosts)

    def tabs(self, hero: Hero) -> dict[str, Callable[[Scene, Hero], Child]]:
        magic = {"Magic": magic_page} if hero.casters or hero.spells else {}
        return {
            "Hero": _hero_page,
            "Gear": gear_page,
            **magic,
            "Feats": _feats_page,
            "Story": _story,
        }

    def owed(self, hero: Hero) -> Child:
        if hero.tithe <= 0:
            return None
        from tableside.games.oswr.town.tithe import tithe  # Few sheets need any of Town.

        return tithe(hero)

    def emblem(self, hero: Hero) -> str:
        return _EMBLEMS[hero.levels[0].name]

    def about_number(self, hero: Hero, key: str) -> Child:
        kind, _, name = key.partition(":")
        attack = hero.attacks.get(name) if kind in ("attack", "damage") else None
        return note("It is ", tag_links(attack.weapon.tags), ".") if attack else None

    def glance(self, who: Hero) -> Child:
        saves = [
            f"{name}\N{NO-BREAK SPACE}{bonus(as_planned(who, 'save', name))}" for name in ABILITIES
        ]
        tired = f" · Fatigue {who.fatigue}" * bool(who.fatigue)
        return el("strong", f"AC {who.ac.value}{tired}"), " · saves ", " ".join(saves)

    def subtitle(self, hero: Hero) -> str:
        return subtitle(hero)

    def use(self, hero: Hero, place: int) -> Call | None:
        feature = hero.owned[place]
        mends = feature.heals and feature.cost == "hit die"
        return resting.mend.does(hero, place) if mends else None

    def feature_fields(self, scene: Scene, hero: Hero, path: str) -> Child:
        feature, healed = value_at(hero, path), {"": "Nobody", "self": "Me", "anyone": "Anyone"}
        dice = f"{path}.attack.damage"
        more = (
            bound(scene, hero, f"{path}.attack.tags", "Its tags", keyboard="code"),
            bound(scene, hero, f"{path}.attack.grows", "Levels to a bigger die"),
        )
        return fields(
            bound(
                scene, hero, dice, "An attack that it gives", keyboard="code", placeholder="None"
            ),
            more if feature.attack.damage else None,
            bound(scene, hero, f"{path}.heals", "Its Hit Dice heal", healed)
            if feature.cost == "hit die"
            else None,
        )
