"""A hoard for the pot, and gold turned into XP by carousing or an offering."""

from typing import Annotated

from tableside.play import rolls, spoils
from tableside.play.fields import Typed, whole, with_value
from tableside.play.oswr.delving import die
from tableside.play.oswr.gear import paying
from tableside.play.table import tell
from tableside.play.turn import Turn, action, deed
from tableside.rules import resolver
from tableside.rules.oswr import purse, treasure
from tableside.rules.oswr.classes import DRUIDIC, HALLOWED
from tableside.rules.oswr.game import NORMAL, OSWR
from tableside.rules.oswr.hero import Hero
from tableside.rules.oswr.town import HANGOVER, HUNG_OVER, LIMITS, MISHAPS, ROBBED
from tableside.rules.record import OneOf, Refused
from tableside.rules.resolver import Setup
from tableside.rules.roll import FAILURE

Settlement = Annotated[str, OneOf(*LIMITS)]


@action("oswr-hoard")
def roll_hoard(turn: Turn) -> None:
    level, face = turn.state.table.pot.level, die(turn, "Hoard")
    dice, grades = treasure.hoard(face + level)
    # The gold comes last: with real dice, few will care to roll it themselves.
    items = [treasure.item(grade, lambda label: die(turn, label), turn.chance) for grade in grades]
    gold = die(turn, "Gold", 10, dice)
    spoils.gather(turn, gold, items)
    turn.label = ""
    working = f"d6 [{face}] + level {level}: {dice:,}d10 gp. It is all in the pot"
    tell(turn, "A hoard", f"{gold:,} gp", [*items, working])


def _spent(hero: Hero, place: str, text: Typed, *, limited: bool = True) -> tuple[Hero, list[str]]:
    if not hero.life:
        raise Refused(f"{hero.title} must get up from 0 HP first.")
    most = LIMITS[place] if limited else 9_999_999
    gold = whole(text, f"The gold spent in a {place.lower()}", 1, most)
    after = with_value(paying(hero, {"gp": gold}), "xp", hero.xp + gold, "XP")
    return after, [f"Spent {gold:,} gp: XP {hero.xp:,} → {after.xp:,}"]


@deed("oswr-offering", Hero)
def make_offering(turn: Turn, place: Settlement, text: Typed) -> None:
    hero = turn.mine(Hero)
    if HALLOWED not in hero.classes and DRUIDIC not in hero.classes:
        raise Refused("Only a Cleric can make an offering.")
    # The book leaves a sacred site's limit to the Referee.
    hero, lines = _spent(hero, place, text, limited=DRUIDIC not in hero.classes)
    rolls.report(turn, hero, "An offering", lines)


@deed("oswr-carouse", Hero)
def carouse(turn: Turn, place: Settlement, text: Typed) -> None:
    """The night, the morning's save and any mishap. A boost that rescues the save undoes that."""
    hero, lines = _spent(turn.mine(Hero), place, text)
    planned = resolver.plan(hero, "save", "CON", Setup(), OSWR.meet("save", NORMAL, turn.house))
    save = turn.roll(planned.replace(title="After carousing", stake="mishap", subject=""))
    if save.outcome == FAILURE:
        total = die(turn, "Mishap", 6, 2)
        words, dice, times = MISHAPS[total]
        lines.insert(
            0, f"Mishap {total}: {words.format(dice and die(turn, 'Gold', 6, dice) * times)}"
        )
        stolen = {coin: count // 2 * (total == ROBBED) for coin, count in hero.purse.items()}
        lines += [f"Lost {purse.in_words(stolen)}"] if total == ROBBED else []
        hero = hero.replace(**{coin: hero.purse[coin] - stolen[coin] for coin in stolen})
        sickened = total == HUNG_OVER and HANGOVER.name not in hero.under_way
        hero = hero.under(HANGOVER) if sickened else hero
        save = save.replace(subject=" ".join(map(str, (*stolen.values(), int(sickened)))))
    rolls.lay(turn, "play", hero, save, 0, lines=lines)
