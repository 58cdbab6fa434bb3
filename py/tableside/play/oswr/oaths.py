"""What a Cleric's oath gives: Turn Undead, or Wild Shape."""

from tableside.play import rolls
from tableside.play.fields import Typed, as_text, as_whole, whole
from tableside.play.turn import Turn, deed
from tableside.rules import resolver
from tableside.rules.features import passing
from tableside.rules.game import House
from tableside.rules.oswr.adventurer import WILD_SHAPE, Beast
from tableside.rules.oswr.game import NORMAL, OSWR
from tableside.rules.oswr.hero import Hero
from tableside.rules.oswr.strike import Strike
from tableside.rules.record import Refused
from tableside.rules.resolver import Setup
from tableside.rules.roll import Roll
from tableside.rules.terms import Dice, Flat
from tableside.rules.timer import Timer


def turning(hero: Hero, setup: Setup, house: House) -> Roll:
    """Turn Undead is a check that comes from the hero's class, so PB applies."""
    setup = setup.replace(chips=(*setup.chips, "PB"))
    planned = resolver.plan(hero, "check", "WIS", setup, OSWR.meet("check", NORMAL, house))
    return planned.replace(title="Turn Undead", stake="turn")


@deed("oswr-turn", Hero)
def turn_undead(turn: Turn) -> None:
    hero = turn.mine(Hero)
    rolls.on_play(turn, hero, turning(hero, turn.state.play.pad.setup, turn.house))


@deed("oswr-turned", Hero)
def roll_turned(turn: Turn) -> None:
    hero = turn.mine(Hero)
    affected = turn.roll(Roll("HD of undead affected", (Dice("", 2, 6), Flat("PB", hero.pb))))
    rounds = turn.roll(Roll("", (Dice("Rounds", 2, 6),))).total
    lines = [f"Weakest first, undead of up to {hero.level + 1} HD each flee for {rounds} rounds"]
    lines += [f"Those of up to {hero.level - 3} HD are destroyed"] if hero.level > 3 else []
    rolls.lay(turn, "play", hero, affected, 0, lines=lines)


def _beast(name: str) -> Beast:
    from tableside.rules.oswr.book import bestiary

    entry = bestiary.find(name)
    if entry is None or not entry.beast:
        raise Refused(f"The book has no natural beast called “{name[:40]}”.")
    form = entry.usual
    return Beast(form.name, form.hd, form.max_life.value, 0, form.strikes)


@deed("oswr-wild-shape", Hero)
def wild_shape(turn: Turn, text: Typed) -> None:
    """Take the shape of one of the book's beasts or, given only its HD, of any other.

    The roll is the number of rounds, so a Boost Die on it is the oath's special use.
    """
    hero, typed = turn.mine(Hero), as_text(text).strip()
    if not hero.life:
        raise Refused(f"{hero.title} is down at 0 HP.")
    if typed and as_whole(typed) is None:
        beast = _beast(typed)
    else:
        hd = whole(text, "The beast's HD", 1, 99)
        beast = Beast(f"{hd} HD beast", hd, 4 * hd, 0, (Strike(damage="d6"),))
    form = passing(WILD_SHAPE, "class", Timer(1), "You can't cast.").replace(choice=beast.name)
    hero = hero.after_spending("hit die", max(1, beast.hd)).under(form).replace(shape=beast)
    strikes = ", ".join(f"{each.title} {each.damage}".strip() for each in beast.strikes)
    lines = [
        f"{beast.name}: {beast.hp} HP, {strikes or 'no attacks'}",
        f"Hit Dice: {sum(hero.hit_dice_left().values())} left",
    ]
    rounds = Roll("Wild Shape: rounds", (Dice("", 1, 6),), stake="shape")
    rolls.make(turn, "play", hero, rounds, lines=lines)
