"""What a hero's roll costs or earns them.

A roll takes effect at once, so that nothing waits on a forgotten tap. When a boost or an amendment
then changes its outcome, the difference is applied.
"""

from typing import TypeVar

from tableside.games.oswr.rules.adventurer import DECOYS, WILD_SHAPE, Adventurer
from tableside.games.oswr.rules.game import ONES_EARN
from tableside.games.oswr.rules.town import HANGOVER
from tableside.rules.features import STATE
from tableside.rules.game import House
from tableside.rules.record import Refused
from tableside.rules.roll import FAILURE, NONE, SUCCESS, Band, Bands, Roll
from tableside.rules.terms import Dice

Who = TypeVar("Who", bound=Adventurer)

_FATES = {
    "dead": Band(3, "Dead", FAILURE),
    "last action": Band(4, "One last action", FAILURE),
    "": Band(5, "Still dying", NONE),
    "stable": Band(10, "Stable", SUCCESS),
    "up": Band(11, "Back up", SUCCESS),
}
_DEATH = Bands(tuple(_FATES.values()))
DEATH_ROLL = Roll("Death roll", (Dice("", 2, 6, "main"),), _DEATH, ("death",), consequence="death")


def unveiled(hero: Who) -> tuple[Who, list[str]]:
    """The hero without whatever an attack or a cast ends."""
    hidden = [each.name for each in hero.ongoing if each.timer and "attack" in each.timer.until]
    return (
        (hero.after_time(0, "attack"), [f"{name} ends" for name in hidden])
        if hidden
        else (hero, [])
    )


def settled(hero: Who, roll: Roll, before: Roll | None, house: House) -> tuple[Who, list[str]]:
    lines: list[str] = []
    if before is None and roll.consequence == "death" and hero.dead:
        raise Refused(f"{hero.title} is dead. Heal them if the Referee brings them back.")
    if before is None and roll.consequence == "turn" and hero.turning_failed:
        raise Refused("Turn Undead failed in this fight. End the fight from Rest to try again.")
    if before is None and "attack" in roll.tags:
        hero, lines = unveiled(hero)
        ammunition = hero.attacks[roll.subject].weapon.ammunition
        # A sheet that lists none at all is not counting them.
        if ammunition and any(item.counts_as == ammunition for item in hero.items):
            hero = hero.after_using(ammunition)
            lines.append(f"{ammunition}: {hero.stock(ammunition)} left")
    if ONES_EARN in house and roll.natural == 1 and (before is None or before.natural != 1):
        hero = hero.replace(boosts=min(9_999, hero.boosts + 1))
        lines.append("The natural 1 earns a Boost Die")
    if roll.consequence:
        hero, line = _brought_about(hero, roll, before)
        lines += [line] if line else []
    return hero, lines


def _morning(hero: Who, save: Roll) -> tuple[Who, str]:
    """Take a mishap back, or restore it. The subject has the coins lost, then 1 if hung over."""
    failed = save.outcome == FAILURE
    numbers = [int(each) for each in save.subject.split() if each.isdecimal()]
    if not numbers:
        return hero, "A mishap is owed: roll 2d6 on the book's table" if failed else "No mishap"
    purse = {
        coin: min(999_999_999, max(0, count + (-stolen if failed else stolen)))
        for (coin, count), stolen in zip(hero.purse.items(), numbers, strict=False)
    }
    if any(numbers[len(purse) :]):
        hero = hero.under(HANGOVER) if failed else hero.free_of(HANGOVER.name)
    return hero.replace(**purse), "The mishap stands" if failed else "The mishap never happens"


def _brought_about(hero: Who, roll: Roll, before: Roll | None) -> tuple[Who, str]:
    def change(outcome: str) -> int:
        return (roll.outcome == outcome) - (before is not None and before.outcome == outcome)

    match roll.consequence:
        case "heal":
            healed = hero.after_healing(roll, before)
            return healed, f"HP {hero.vitals[0]} → {healed.vitals[0]}"
        case "death" if hero.life == 0:
            row = _DEATH.row(roll.total)
            return hero.replace(fate=next(fate for fate in _FATES if _FATES[fate] is row)), ""
        case "fatigue" | "shake off":
            step = change(FAILURE) if roll.consequence == "fatigue" else -change(SUCCESS)
            fatigue = min(5, max(0, hero.fatigue + step))
            line = f"Fatigue {hero.fatigue} → {fatigue}" if step else ""
            return hero.replace(fatigue=fatigue), line
        case "concentration" if change(FAILURE) > 0:
            due = tuple(save for save in hero.due if save != "concentration")
            return hero.concentrating_on("").replace(due=due), f"{roll.subject} ends"
        case "concentration" if change(FAILURE) < 0 and hero.life:
            return hero.concentrating_on(roll.subject), f"{roll.subject} holds"
        case "shape":
            timed = (
                each.replace(timer=each.timer.replace(rounds=max(1, roll.total)))
                if (each.kind, each.name) == (STATE, WILD_SHAPE) and each.timer
                else each
                for each in hero.ongoing
            )
            return hero.replace(ongoing=tuple(timed)), ""
        case "decoys":
            counted = (
                each.replace(uses=max(0, min(9_999, roll.total)))
                if (each.kind, each.name) == (DECOYS, roll.subject)
                else each
                for each in hero.ongoing
            )
            return hero.replace(ongoing=tuple(counted)), ""
        case "mishap" if before and change(FAILURE):
            return _morning(hero, roll)
        case "undertaking":
            from tableside.games.oswr.town.affairs import judged  # Play starts without it.

            return judged(hero, roll.outcome, before.outcome if before else None)
        case "turn":
            return hero.replace(turning_failed=roll.outcome == FAILURE), ""
    return hero, ""
