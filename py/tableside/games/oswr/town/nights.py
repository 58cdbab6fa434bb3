"""Gold turned into XP by carousing or an offering, and the tithe."""

from typing import Annotated

from tableside.games.oswr.actions.gear import paying
from tableside.games.oswr.book.tables import MISHAPS
from tableside.games.oswr.rules.classes import DRUIDIC
from tableside.games.oswr.rules.game import NORMAL, OSWR
from tableside.games.oswr.rules.hero import Hero
from tableside.games.oswr.rules.purse import MONEY
from tableside.games.oswr.rules.town import HANGOVER, HUNG_OVER, LIMITS, ROBBED
from tableside.games.oswr.town.undertakings import able, spend_days
from tableside.play.fields import Typed, whole, with_value
from tableside.play.rolling import rolls
from tableside.play.rolling.random_tables import draw, text_of
from tableside.play.transaction import Transaction, character_action
from tableside.rules import resolver
from tableside.rules.record import OneOf, Refused
from tableside.rules.resolver import Setup
from tableside.rules.roll import FAILURE

Settlement = Annotated[str, OneOf(*LIMITS)]


def _spent(
    hero: Hero, place: str, text: Typed, *, limited: bool = True, owed: int = 0
) -> tuple[Hero, list[str]]:
    """Gold earns XP only beyond what is `owed`."""
    able(hero)
    most = LIMITS[place] if limited else 9_999_999
    gold = whole(text, f"The gold spent in a {place.lower()}", 1, most + owed)
    tithe = min(gold, owed)
    after = with_value(paying(hero, {"gp": gold}), "xp", hero.xp + gold - tithe, "XP")
    lines = [f"Spent {gold:,} gp: XP {hero.xp:,} → {after.xp:,}"]
    left = f", and {owed - tithe:,} gp is still owed" * (owed > tithe)
    return after.tithed(-tithe), lines + [f"{tithe:,} gp of it paid the tithe{left}"] * bool(tithe)


@character_action("oswr-offering", Hero)
def make_offering(tx: Transaction, place: Settlement, text: Typed) -> None:
    hero = tx.mine(Hero)
    if not hero.pious:
        raise Refused("Only a Cleric can make an offering.")
    # The book leaves a sacred site's limit to the Referee.
    limited = DRUIDIC not in hero.classes
    hero, lines = _spent(hero, place, text, limited=limited, owed=max(0, hero.tithe))
    rolls.report(tx, hero, "An offering", lines)


@character_action("oswr-tithe", Hero)
def settle_tithe(tx: Transaction, paid: bool) -> None:
    """Pay the tithe that is owed, or waive it."""
    hero = tx.mine(Hero)
    if hero.tithe <= 0:
        raise Refused(f"{hero.title} owes no tithe.")
    tx.put((paying(hero, {"gp": hero.tithe}) if paid else hero).replace(tithe=0))
    tx.say(hero, f"{'Paid' if paid else 'Waived'} a tithe of {hero.tithe:,} gp")


@character_action("oswr-carouse", Hero)
def carouse(tx: Transaction, place: Settlement, text: Typed) -> None:
    """The night, the morning's save and any mishap. A boost that rescues the save undoes that."""
    dated = spend_days(tx, 1)
    hero, lines = _spent(tx.mine(Hero), place, text)
    lines += dated
    planned = resolver.plan(hero, "save", "CON", Setup(), OSWR.meet("save", NORMAL, tx.house))
    save = tx.roll(planned.replace(title="After carousing", consequence="mishap", subject=""))
    if save.outcome == FAILURE:
        total, row = draw(tx, MISHAPS)
        lines.insert(0, f"Mishap {total}: {text_of(tx, row)}")
        stolen = {coin: count // 2 * (row.means == ROBBED) for coin, count in hero.purse.items()}
        lines += [f"Lost {MONEY.in_words(stolen)}"] if row.means == ROBBED else []
        hero = hero.replace(**{coin: hero.purse[coin] - stolen[coin] for coin in stolen})
        sickened = row.means == HUNG_OVER and HANGOVER.name not in hero.conditions
        hero = hero.under(HANGOVER) if sickened else hero
        save = save.replace(subject=" ".join(map(str, (*stolen.values(), int(sickened)))))
    rolls.lay(tx, "play", hero, save, 0, lines=lines)
