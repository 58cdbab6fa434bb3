"""The three rests, and other ways to spend a Hit Die. Each lists what it changed."""

from typing import Annotated

from tableside.play import rolls
from tableside.play.characters import FeaturePlace
from tableside.play.fields import Typed, whole
from tableside.play.oswr.fighting import con_save
from tableside.play.oswr.spellbook import PREPARE
from tableside.play.passing import endings
from tableside.play.turn import Turn, deed
from tableside.rules import resolver
from tableside.rules.oswr.gear import SUPPLY
from tableside.rules.oswr.hero import Hero
from tableside.rules.oswr.town import HANGOVER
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
    lines += [f"No longer {name}" for name in before.conditions if name not in after.conditions]
    for old, new in zip(before.owned, after.owned, strict=True):
        lines += [f"{old.title} is ready again"] if new.spent < old.spent else []
    return lines + endings(before, after)


def _resting(hero: Hero, rounds: int, *refreshing: str) -> Hero:
    """What any rest does, in the time that it takes."""
    if hero.life == 0:
        raise Refused(f"{hero.title} must get up from 0 HP before resting.")
    conditions = tuple(name for name in hero.conditions if name != "Shaken")
    calm = hero.out_of_combat().after_time(rounds, "rest").replace(conditions=conditions)
    calm = calm.free_of(HANGOVER.name) if "day" in refreshing else calm
    return calm.refreshed("rest", *refreshing)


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


@deed("oswr-end-fight", Hero)
def end_fight(turn: Turn) -> None:
    before = turn.mine(Hero)
    turn.put(before.out_of_combat())
    turn.say(before, "; ".join(("The fight is over", *endings(before, turn.me))))


@deed("oswr-breather", Hero)
def breather(turn: Turn, choice: Annotated[str, OneOf("heal", "shake", "both")]) -> None:
    """`choice` is `heal`, `shake` (off a level of Fatigue), or `both` with an ally's help."""
    before = turn.mine(Hero)
    hero = _resting(before, TURN).after_using(SUPPLY)
    patch = (Dice("", 1, 4, "main"), Flat("CON", hero.score("CON")))
    healing = hero.healing(Roll("Breather: HP regained", patch, tags=("heal",), floor=0))
    if choice == "heal":
        rolls.make(turn, "play", hero, healing, lines=_changes(before, hero))
        return
    if not hero.fatigue:
        raise Refused(f"{hero.title} has no Fatigue to shake off.")
    if choice == "both":
        hero = hero.healed(turn.roll(healing).total)
    save = con_save(turn, hero, "Breather: CON save", "shake off")
    rolls.on_play(turn, hero, save, lines=_changes(before, hero))


@deed("oswr-night", Hero)
def nights_rest(turn: Turn, sheltered: bool, *counts: Typed) -> None:
    """`counts` gives how many Hit Dice of each size to spend, biggest size first."""
    before = turn.mine(Hero)
    dice = [
        sides
        for (sides, left), count in zip(before.hit_dice_left().items(), counts, strict=False)
        for _ in range(whole(count, f"d{sides} Hit Dice", 0, min(left, 99)))
    ]
    hero = _resting(before, 8 * HOUR, "day").after_spending_dice(dice)
    fed = hero.stock(SUPPLY) > 0
    eased = max(0, hero.fatigue - (2 if fed and sheltered else 1))
    hero = hero.after_using(SUPPLY) if fed else hero
    owed = tuple(save for save in hero.due if save == "fatigue")
    hero = hero.replace(fatigue=eased, slots_spent={}, concentrating="", due=owed)
    lines = _changes(before, hero) + ([] if fed else ["No Supply: roughing it"])
    if "heavy armour" in hero.standing:
        lines.append("Slept in heavy armour? Pass a DC 8 CON save, or undo this rest")
    if dice:
        healing = hero.healing(_hit_dice_roll(hero, "Night's Rest: HP regained", dice))
        rolls.make(turn, "play", hero, healing, lines=lines, offer=PREPARE)
    else:
        rolls.report(turn, hero, "Night's Rest", lines, offer=PREPARE)


@deed("oswr-haven", Hero)
def safe_haven(turn: Turn) -> None:
    before = turn.mine(Hero)
    days = turn.roll(Roll("", (Dice("Days", 1, 4), Flat("", 1)))).total
    hero = _resting(before, days * DAY, "day").replace(
        wounds=0, fatigue=0, dice_spent={}, slots_spent={}, concentrating="", due=()
    )
    rolls.report(turn, hero, f"Safe Haven: {days} days", _changes(before, hero), offer=PREPARE)


@deed("oswr-mend", Hero)
def mend(turn: Turn, index: FeaturePlace) -> None:
    """Second Wind heals the hero; Lay on Hands gives a total for whoever is touched."""
    before = turn.mine(Hero)
    feature = before.resolved(before.features[index])
    rolled = _hit_dice_roll(before, feature.title, before.biggest_hit_dice(1))
    healing = before.healing(rolled) if feature.name == "Second Wind" else rolled
    hero = before.after_paying(feature)
    left = sum(hero.hit_dice_left().values())
    rolls.make(turn, "play", hero, healing, lines=[f"Hit Dice {left + 1} → {left}"])
