"""A hero's Town: what they have under way, and what they can do."""

from collections.abc import Iterator
from fractions import Fraction

from tableside.games.oswr.rules import legality, spellcasting
from tableside.games.oswr.rules.classes import MAGIC_USER
from tableside.games.oswr.rules.hero import Hero
from tableside.games.oswr.rules.purse import MONEY
from tableside.games.oswr.rules.retainer import most_retainers
from tableside.games.oswr.rules.spell import Spell
from tableside.games.oswr.town import alchemy, prices, undertakings
from tableside.games.oswr.town.affairs import MONTH, WEEK, Undertaking, affairs_of
from tableside.games.oswr.town.tithe import tithe
from tableside.games.oswr.views.retainers import wages
from tableside.play.state import State
from tableside.rules import odds
from tableside.rules.features import Feature
from tableside.rules.resolver import Setup
from tableside.rules.timer import DAY, span
from tableside.ui import dialogs
from tableside.ui.controls import chip_row
from tableside.ui.games import TownViews
from tableside.ui.html import Child, Html, el
from tableside.ui.play.card import chance_text
from tableside.ui.scene import Scene
from tableside.ui.town.calendar import passing
from tableside.ui.widgets import button, icon_button, link_row, owed_row, row, words


def chance_of(state: State, hero: Hero, work: Undertaking, setup: Setup | None = None) -> str:
    return chance_text(odds.chance(undertakings.check_for(state, hero, work, setup)) or Fraction())


def terms_of(state: State, hero: Hero, work: Undertaking) -> str:
    """Its price, its time and its chance."""
    time = span(work.days * DAY) if work.days else f"{work.hours} hour{'s' * (work.hours != 1)}"
    check = (
        f"{work.ability} {work.dc}: {chance_of(state, hero, work, Setup())}" if work.ability else ""
    )
    return " · ".join(
        filter(None, (f"{work.cost:,} gp" * bool(work.cost), time * bool(work.hours), check))
    )


def _work(state: State, hero: Hero, place: int, work: Undertaking) -> Html:
    finish = undertakings.finish.does(hero, place)
    if work.failed:
        about = f"It failed. Another week costs {work.again:,} gp"
        control = button("Try again", undertakings.try_again.does(hero, place))
    elif work.left:
        about, control = (
            f"Ready on day {state.day_of(hero) + work.left:,}",
            passing(hero, work.left),
        )
    elif work.ability:
        about = f"Ready for its check: {work.ability} {work.dc}"
        control = button(f"Roll {chance_of(state, hero, work)}", finish, "main")
    else:
        about, control = "Ready", button("Finish", finish, "main")
    drop = icon_button("close", f"Give up: {work.name}", undertakings.give_up.does(hero, place))
    return el(
        "div.call",
        words(work.name, about),
        control,
        drop,
        data_testid="undertaking",
        id=f"work-{place}-{len(affairs_of(hero).work)}",
    )


def _bank(state: State, hero: Hero) -> str:
    own = affairs_of(hero).deposits
    if not own:
        return f"Free to draw after {MONTH} days, and {prices.FEE}% before"
    wait = MONTH - min(each.passed for each in own)
    free = f"free to draw on day {state.day_of(hero) + wait:,}" if wait > 0 else "free to draw"
    return f"{sum(each.gold for each in own):,} gp, {free}"


def _arcane(state: State, hero: Hero) -> Iterator[Html]:
    a_day = f"{prices.ARCANE_DAY} gp and a day for each tier"
    top = prices.researching(Spell(tier=spellcasting.top_tier(hero, MAGIC_USER)))
    chance = f"INT {top.dc}: {chance_of(state, hero, top, Setup())}"
    yield link_row("Copy a spell", a_day, dialogs.oswr_study.opens("copy"))
    yield link_row(
        "Learn from a mentor", f"{a_day}, and their price", dialogs.oswr_study.opens("mentor")
    )
    weekly = f"{top.again} gp and a week for each tier · {chance}"
    yield link_row("Research a spell", weekly, dialogs.oswr_study.opens("research"))
    if spells := undertakings.spellbook_of(hero):
        spare = prices.spare_book(spells)
        start = button(
            "Start", undertakings.make_spare_book.does(hero), aria_label=f"Start: {spare.name}"
        )
        yield row(spare.name, terms_of(state, hero, spare), start)


def _essences(hero: Hero) -> Html | None:
    fresh = [each for each in affairs_of(hero).essences if not each.spoiled]
    if not fresh:
        return None
    ages = [each.passed for each in fresh if not each.preserved]
    left = f", fresh for {span((WEEK - max(ages)) * DAY)}" if ages else ""
    names = ", ".join(f"{each.count} {each.source}" for each in fresh[:3])
    brews = any(alchemy.can_make(hero, poison=each) for each in (False, True))
    return link_row(
        "Brew" if brews else "Essences", f"Essences: {names}{left}", dialogs.oswr_brew.opens()
    )


class HeroTown(TownViews[Hero]):
    def about(self, hero: Hero) -> str:
        return MONEY.in_words(hero.purse)

    def pending(self, scene: Scene, hero: Hero) -> Child:
        state, own = scene.state, affairs_of(hero)
        checks = [("check", e.ability) for e in own.work if e.ability and not (e.left or e.failed)]
        spoiled = (
            owed_row(
                f"Spoiled: {each.count} {each.title}",
                "They keep for a week",
                None,
                button("Throw away", alchemy.pour_away.does(hero, place), data_key=each.title),
            )
            for place, each in enumerate(own.essences)
            if each.spoiled
        )
        return (
            [_work(state, hero, *each) for each in enumerate(own.work)],
            chip_row(scene, hero, checks) if checks else None,
            spoiled,
            tithe(hero),
            wages(state, hero.id),
        )

    def offers(self, scene: Scene, hero: Hero) -> Child:
        state = scene.state
        temple = link_row(
            "Temple", f"Cures and more, from {prices.TEMPLE[0]} gp", dialogs.oswr_temple.opens()
        )
        bank = link_row("Bank", _bank(state, hero), dialogs.oswr_bank.opens())
        if not hero.life:
            return temple, bank
        picks = len(legality.open_picks(undertakings.as_trained(hero)))
        feat = f"{terms_of(state, hero, prices.training(Feature()))} · {picks} to pick"
        night = "Carouse, or make an offering" if hero.pious else "Carouse"
        own = (
            row(
                each.name,
                " · ".join(filter(None, (terms_of(state, hero, each), each.treasure))),
                button(
                    "Start",
                    undertakings.undertake.does(hero, place),
                    aria_label=f"Start: {each.name}",
                ),
                icon_button("close", f"Remove {each.name}", undertakings.forget.does(hero, place)),
            )
            for place, each in enumerate(affairs_of(hero).own)
        )
        hire = link_row("Hire a retainer", "2 to 5 gp a day", dialogs.oswr_hire.opens(hero.id))
        return (
            link_row("Shop", "Gear and mounts", dialogs.oswr_add_item.opens()),
            link_row("Sell", "Gear at half, treasure in full", dialogs.oswr_sell.opens())
            if hero.belongings
            else None,
            link_row(night, "Gold into XP", dialogs.oswr_town.opens()),
            link_row("Train a feat", feat, dialogs.oswr_train.opens()) if picks else None,
            _arcane(state, hero) if MAGIC_USER in hero.casters else None,
            _essences(hero),
            link_row("Harvest", "Essences from a fallen monster", dialogs.oswr_harvest.opens()),
            own,
            temple,
            bank,
            hire if most_retainers(hero) and state.plays_here(hero) else None,
            link_row(
                "Services", "Inns, passage, porters and guides", dialogs.oswr_services.opens()
            ),
            link_row(
                "Your own undertaking",
                "A cost, a time, and what it yields",
                dialogs.oswr_devise.opens(),
            ),
        )
