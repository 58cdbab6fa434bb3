"""What a Cleric's oath gives: Turn Undead, or Wild Shape."""

from tableside.games.oswr.rules.adventurer import WILD_SHAPE
from tableside.games.oswr.rules.game import NORMAL, OSWR
from tableside.games.oswr.rules.hero import Hero
from tableside.games.oswr.rules.monster import Monster
from tableside.play.fields import Typed, as_text, as_whole, whole
from tableside.play.library import own_monsters
from tableside.play.rolling import rolls
from tableside.play.rolling.aftermath import Threat
from tableside.play.state import State
from tableside.play.transaction import Transaction, character_action
from tableside.rules import resolver
from tableside.rules.features import STATE, ongoing
from tableside.rules.game import House
from tableside.rules.harm import Consequence
from tableside.rules.record import Refused
from tableside.rules.resolver import Setup
from tableside.rules.roll import Roll
from tableside.rules.terms import Dice, Flat
from tableside.rules.timed import FLED
from tableside.rules.timer import Timer


def turning(hero: Hero, setup: Setup, house: House) -> Roll:
    """Turn Undead is a check that comes from the hero's class, so PB applies."""
    setup = setup.replace(chips=(*setup.chips, "PB"))
    planned = resolver.plan(hero, "check", "WIS", setup, OSWR.meet("check", NORMAL, house))
    return planned.replace(title="Turn Undead", consequence="turn")


@character_action("oswr-turn", Hero)
def turn_undead(tx: Transaction) -> None:
    hero = tx.mine(Hero)
    rolls.on_play(tx, hero, turning(hero, tx.state.play.pad.setup, tx.house))


@character_action("oswr-turned", Hero)
def roll_turned(tx: Transaction) -> None:
    hero = tx.mine(Hero)
    affected = tx.roll(
        Roll("HD of undead affected", (Dice("", 2, 6), Flat("PB", hero.pb)), tags=("hd",))
    )
    rounds = tx.roll(Roll("", (Dice("Rounds", 2, 6),))).total
    lines = [f"Weakest first, undead of up to {hero.level + 1} HD each flee for {rounds} rounds"]
    lines += [f"Those of up to {hero.level - 3} HD are destroyed"] if hero.level > 3 else []
    fleeing = Threat(brings=Consequence("Turn Undead", condition=FLED, rounds=rounds))
    rolls.lay(tx, "play", hero, affected, 0, lines=lines, threat=fleeing)


def own_beasts(state: State) -> list[Monster]:
    return [foe for foe in own_monsters(state, OSWR) if isinstance(foe, Monster) and foe.beast]


def _beast(state: State, name: str) -> Monster:
    from tableside.games.oswr.readers.monster_names import forms_named  # Only a druid needs it.

    found = next(iter(forms_named(name, own_beasts(state)).values()), None)
    if found is None or not found.beast:
        raise Refused(f"The book has no natural beast called “{name[:40]}”.")
    return found


@character_action("oswr-wild-shape", Hero)
def wild_shape(tx: Transaction, text: Typed) -> None:
    """Take the shape of one of the book's beasts or, given only its HD, of any other.

    The roll is the number of rounds, so a Boost Die on it is the oath's special use.
    """
    hero, typed = tx.mine(Hero), as_text(text).strip()
    if not hero.life:
        raise Refused(f"{hero.title} is down at 0 HP.")
    if typed and as_whole(typed) is None:
        beast = _beast(tx.state, typed)
    else:
        hd = whole(text, "The beast's HD", 1, 99)
        beast = Monster(name=f"{hd} HD beast", hd=hd)
    form = ongoing(WILD_SHAPE, STATE, Timer(1), "You can't cast.").replace(choice=beast.name)
    hero = hero.after_spending("hit die", max(1, beast.hd)).under(form).replace(shape=beast)
    strikes = ", ".join(f"{each.title} {each.damage}".strip() for each in beast.strikes)
    lines = [
        f"{beast.name}: {beast.life} HP, {strikes or 'no attacks'}",
        f"Hit Dice: {sum(hero.hit_dice_left().values())} left",
    ]
    rounds = Roll("Wild Shape: rounds", (Dice("", 1, 6),), consequence="shape")
    rolls.make(tx, "play", hero, rounds, lines=lines)
