"""How monsters attack, and what a Referee does to open a fight and to run it."""

from typing import Annotated

from tableside.play import fights, groups, volleys
from tableside.play.fights import CONTACT, SURPRISE, Foe
from tableside.play.oswr.foes import add_foe
from tableside.play.oswr.gear import sunder
from tableside.play.sides import TACTICS, Tactics
from tableside.play.state import Member, State
from tableside.play.turn import Turn, action
from tableside.rules import resolver, verdict
from tableside.rules.character import Character
from tableside.rules.notation import parse
from tableside.rules.oswr import aiming, weapons
from tableside.rules.oswr.conditions import CONDITIONS, DODGE, MARKS, PARRY
from tableside.rules.oswr.game import NORMAL, OSWR
from tableside.rules.oswr.hero import Hero
from tableside.rules.oswr.monster import Monster, read_foes
from tableside.rules.record import Count, OneOf, Refused
from tableside.rules.resolver import Setup
from tableside.rules.roll import Roll


def _blows(state: State, foe: Character, victim: Character | None, first: bool) -> list[Roll]:
    if not isinstance(foe, Monster):
        return []
    chosen = state.table.fight.choices.get(foe.id)
    bare = victim is not None and state.only_a_name(victim.id)

    def planned() -> list[Roll]:
        blows: list[Roll] = []
        for place in foe.routine(chosen):
            blow = resolver.plan(foe, "attack", str(place), Setup(), OSWR.meet("attack", None, ()))
            if victim:
                blow = aiming.aimed(foe, blow, victim, bare=bare, first=first and not blows)
            blows.append(blow)
        return blows

    if foe.passing or foe.features:
        return planned()
    # A horde plans once for each victim.
    return (victim or foe).remembered((foe.kin, chosen, bare, first), planned)


def _damage(foe: Character, attack: Roll) -> Roll | None:
    manner = weapons.damage_manner(attack)

    def planned() -> Roll | None:
        try:
            begun = resolver.begin(foe, "damage", attack.subject, manner)
        except Refused:
            return None  # It has no dice, and a hit does whatever its note says.
        return resolver.with_effects(foe, begun, Setup())

    return foe.remembered(("damage", attack.subject, manner), planned)


def _check(state: State, text: str) -> str:
    readings = read_foes(text)
    named = (f"{each.dice or each.count} × {each.name}" for each in readings)
    return " ".join((f"{'; '.join(named)}.", *(d.text for each in readings for d in each.doubts)))


def _muster(turn: Turn, text: str) -> None:
    add_foe(turn, "", text)


TACTICS.add(OSWR.id, Tactics(_blows, _damage, aiming.aimed, _muster, _check, (DODGE, PARRY)))


@action("oswr-opening")
def roll_opening(turn: Turn, step: Annotated[str, OneOf(SURPRISE, CONTACT)]) -> None:
    if step == SURPRISE:
        groups.begin(turn, "check", "WIS", NORMAL, "Surprise", purpose=step)
    else:
        groups.start(turn, "initiative", "DEX", True, NORMAL)
        assert turn.state.table.group
        turn.state = turn.state.with_table(group=turn.state.table.group.replace(purpose=step))


@action("oswr-mark")
def mark(turn: Turn, name: Annotated[str, OneOf(*MARKS)], on: bool, *ids: str) -> None:
    """Put a condition on some foes, or on one of the party. A hero's sheet lists it as its own."""
    hero = turn.state.find(ids[0]) if len(ids) == 1 else None
    if isinstance(hero, Hero) and name in CONDITIONS:
        others = tuple(each for each in hero.conditions if each != name)
        turn.put(hero.replace(conditions=(*others, name) if on else others))
        turn.say(hero, f"{hero.title}: {'' if on else 'no longer '}{name}")
    else:
        fights.mark(turn, MARKS[name], on, ids)


@action("oswr-special")
def use_special(turn: Turn, id: Foe, place: Count, victim: str = "") -> None:
    """Start the party's saves, or one victim's, against a special, and roll its damage."""
    foe = turn.state.who(id)
    specials = foe.specials[place : place + 1] if isinstance(foe, Monster) else ()
    if not (specials and specials[0].save and specials[0].dc):
        raise Refused(f"{foe.title} has no such special.")
    special, harm = specials[0], None
    if special.dice and special.yields == "damage":
        roll = turn.roll(Roll(special.name, parse(special.dice).terms, floor=0))
        harm = min(9_999, roll.total)
    assert special.dc
    terms: dict[str, object] = {"harm": harm, "half": special.half, "about": special.text}
    terms |= {"members": (Member(turn.state.who(victim).id),)} if victim else {}
    groups.begin(turn, "save", special.save, special.dc, special.name, **terms)
    if harm is not None:
        text = f"{special.name}: {harm} damage"
        turn.say(foe, text, detail=verdict.working(roll), own_dice=turn.own_dice)


@action("oswr-sunder-blow")
def sunder_against(turn: Turn, place: volleys.Place) -> None:
    """A blow's victim gives up their shield, and takes nothing from it."""
    volley = turn.state.table.fight.volley
    assert volley
    turn.by = turn.state.who(volley.blows[place].victim).id
    if not turn.by:
        raise Refused("Nobody was hit.")
    sunder(turn)
    volleys.cancel(turn, place, True)
