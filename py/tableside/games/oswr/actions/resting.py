"""The three rests, and other ways to spend a Hit Die. Each lists what it changed."""

from typing import Annotated

from tableside.games.oswr.actions.fighting import con_save
from tableside.games.oswr.actions.rations import supper
from tableside.games.oswr.rules.gear import SUPPLY
from tableside.games.oswr.rules.hero import Hero
from tableside.games.oswr.rules.spell import PREPARE
from tableside.games.oswr.rules.town import HANGOVER
from tableside.games.oswr.state import expedition
from tableside.play.fields import Typed, whole
from tableside.play.fighting.sides import party_of
from tableside.play.rolling import rolls
from tableside.play.sheets.characters import OwnedPlace
from tableside.play.sheets.durations import endings, for_the_others
from tableside.play.transaction import Transaction, character_action
from tableside.rules import resolver
from tableside.rules.record import OneOf, Refused
from tableside.rules.resolver import Setup
from tableside.rules.roll import Roll
from tableside.rules.terms import Dice, Flat, Term
from tableside.rules.timer import DAY, HOUR, TURN


def _changes(before: Hero, after: Hero) -> list[str]:
    counts = (
        ("HP", before.life, after.life),
        ("Fatigue", before.fatigue, after.fatigue),
        ("Hit Dice", sum(before.hit_dice_left().values()), sum(after.hit_dice_left().values())),
        (SUPPLY, before.stock(SUPPLY), after.stock(SUPPLY)),
    )
    lines = [f"{name} {old} → {new}" for name, old, new in counts if old != new]
    if any(before.slots_spent.values()) and not after.slots_spent:
        lines.append("Spell slots restored")
    for old, new in zip(before.owned, after.owned, strict=True):
        lines += [f"{old.title} is ready again"] if new.spent < old.spent else []
    return lines + endings(before, after)


def _resting(tx: Transaction, rounds: int, *refreshing: str) -> tuple[Hero, list[str]]:
    """What any rest does, in the time that it takes, and what that time ends for others."""
    if tx.me.life == 0:
        raise Refused(f"{tx.me.title} must get up from 0 HP before resting.")
    left, lines = for_the_others(tx, rounds, resting=True)
    # On a journey, the table's watches bring the dawn.
    travelling = expedition(tx.state).overland and tx.me in party_of(tx.state)
    if "day" in refreshing and (rounds >= DAY or not travelling):
        from tableside.play.downtime import calendar  # Play starts without it.

        lines += calendar.rest_for(tx, max(1, rounds // DAY))
    calm = tx.mine(Hero).out_of_combat().after_time(left, "rest")
    calm = calm.free_of(HANGOVER.name) if "day" in refreshing else calm
    return calm.refreshed("rest", *refreshing), lines


def _hit_dice_roll(hero: Hero, title: str, dice: list[int]) -> Roll:
    """Each die has its own CON and effects, added up by name."""
    rolled: list[Term] = []
    bonuses: dict[str, int] = {}
    for sides in dice:
        one = Roll(
            "", (Dice("Hit Die", 1, sides), Flat("CON", hero.score("CON"))), None, ("hit-die",)
        )
        for term in resolver.checked(resolver.with_effects(hero, one, Setup())).terms:
            if isinstance(term, Flat):
                bonuses[term.label] = bonuses.get(term.label, 0) + term.value
            else:
                rolled.append(term)
    terms = (*rolled, *(Flat(label, amount) for label, amount in bonuses.items()))
    return resolver.limited(Roll(title, terms, tags=("heal",), floor=0))


@character_action("oswr-breather", Hero)
def breather(tx: Transaction, choice: Annotated[str, OneOf("heal", "shake", "both")]) -> None:
    """`choice` is `heal`, `shake` (off a level of Fatigue), or `both` with an ally's help."""
    before = tx.mine(Hero)
    hero, others = _resting(tx, TURN)
    hero = hero.after_using(SUPPLY)
    patch = (Dice("", 1, 4, "main"), Flat("CON", hero.score("CON")))
    healing = hero.healing(Roll("Breather: HP regained", patch, tags=("heal",), floor=0))
    if choice == "heal":
        rolls.make(tx, "play", hero, healing, lines=_changes(before, hero) + others)
        return
    if not hero.fatigue:
        raise Refused(f"{hero.title} has no Fatigue to shake off.")
    if choice == "both":
        hero = hero.healed(tx.roll(healing).total)
    save = con_save(tx, hero, "Breather: CON save", "shake off")
    rolls.on_play(tx, hero, save, lines=_changes(before, hero) + others)


@character_action("oswr-night", Hero)
def nights_rest(tx: Transaction, sheltered: bool, *counts: Typed) -> None:
    """`counts` gives how many Hit Dice of each size to spend, biggest size first."""
    before = tx.mine(Hero)
    dice = [
        sides
        for (sides, left), count in zip(before.hit_dice_left().items(), counts, strict=False)
        for _ in range(whole(count, f"d{sides} Hit Dice", 0, min(left, 99)))
    ]
    hero, others = _resting(tx, 8 * HOUR, "day")
    hero, fed = supper(tx, hero.after_spending_dice(dice).concentrating_on(""))
    eased = max(0, hero.fatigue - (2 if fed and sheltered else 1))
    owed = tuple(save for save in hero.due if save == "fatigue")
    hero = hero.replace(fatigue=eased, slots_spent={}, due=owed)
    lines = _changes(before, hero) + others + ([] if fed else ["No Supply: roughing it"])
    if fed and hero.stock(SUPPLY) == before.stock(SUPPLY):
        lines.append("The day's Supply was eaten already")
    if "heavy armour" in hero.standing:
        lines.append("Slept in heavy armour? Pass a DC 8 CON save, or undo this rest")
    if dice:
        healing = hero.healing(_hit_dice_roll(hero, "Night's Rest: HP regained", dice))
        rolls.make(tx, "play", hero, healing, lines=lines, offer=PREPARE)
    else:
        rolls.report(tx, hero, "Night's Rest", lines, offer=PREPARE)


@character_action("oswr-haven", Hero)
def safe_haven(tx: Transaction) -> None:
    before = tx.mine(Hero)
    days = tx.roll(Roll("", (Dice("Days", 1, 4), Flat("", 1)))).total
    hero, others = _resting(tx, days * DAY, "day")
    hero = hero.concentrating_on("").replace(
        wounds=0, fatigue=0, dice_spent={}, slots_spent={}, due=()
    )
    rolls.report(
        tx, hero, f"Safe Haven: {days} days", _changes(before, hero) + others, offer=PREPARE
    )


@character_action("oswr-mend", Hero)
def mend(tx: Transaction, index: OwnedPlace) -> None:
    """Roll the Hit Dice that a feature costs, as healing for the hero or for whoever is touched."""
    before = tx.mine(Hero)
    feature = before.owned[index]
    rolled = _hit_dice_roll(before, feature.title, before.biggest_hit_dice(feature.price))
    healing = before.healing(rolled) if feature.heals == "self" else rolled
    hero = before.after_paying(feature)
    left = sum(hero.hit_dice_left().values())
    rolls.make(tx, "play", hero, healing, lines=[f"Hit Dice {left + feature.price} → {left}"])
