"""How monsters attack, and what a Referee does to open a fight and to run it."""

from typing import Annotated

from tableside.games.oswr.actions.gear import sunder
from tableside.games.oswr.rules import aiming, weapons
from tableside.games.oswr.rules.conditions import CONDITIONS, DODGE, INFLICTED, PARRY
from tableside.games.oswr.rules.game import NORMAL, OSWR
from tableside.games.oswr.rules.hero import Hero
from tableside.games.oswr.rules.monster import HELD, Monster, dc_for
from tableside.games.oswr.rules.strikes import MOST_REPEATS, Special, Strike
from tableside.play.fighting import attacking, fights, sides
from tableside.play.fighting.encounter import HOLDS, SURE, Blow
from tableside.play.fighting.fights import CONTACT, SURPRISE, Foe
from tableside.play.fighting.sides import TACTICS, Tactics
from tableside.play.party import owed
from tableside.play.party.seating import Group, Member
from tableside.play.rolling import groups
from tableside.play.rolling.landing import in_words, rolled
from tableside.play.state import State
from tableside.play.transaction import Transaction, action
from tableside.rules import resolver
from tableside.rules.character import Character
from tableside.rules.harm import Consequence
from tableside.rules.notation import parse
from tableside.rules.record import Count, OneOf, Refused
from tableside.rules.resolver import Setup
from tableside.rules.roll import FAILURE, Roll
from tableside.rules.timed import APART


def _plight(victim: Character | None, *, bare: bool) -> frozenset[str]:
    """What about a victim a monster's specials can turn on."""
    if victim is None or bare:
        return frozenset()
    now, most = victim.vitals
    naked = isinstance(victim, Hero) and (victim.beast or not victim.armour)
    return frozenset(["bloodied"] * (2 * now <= most) + ["unarmoured"] * bool(naked))


def _subjects(tx: Transaction, foe: Monster, victim: Character | None) -> tuple[str, ...]:
    """A round's attacks, one for each blow. While it holds on, that takes their place."""
    fight, subjects = tx.state.table.fight, list[str]()
    held = victim is not None and fight.holding.get(foe.id) == victim.id
    holds = {n: each for n, each in enumerate(foe.specials) if held and each.holds}
    for place in foe.routine(fight.choices.get(foe.id)):
        strike = foe.strikes[place]
        busy = any(place in each.on_hit for each in holds.values())
        if not (busy or (strike.opening and fight.round > 1)):
            subjects += [str(place)] * _count(tx, strike)
    return (*subjects, *(f"{HELD}{place}" for place in holds))


def _count(tx: Transaction, strike: Strike) -> int:
    if not strike.times.strip():
        return strike.count
    return min(MOST_REPEATS, tx.roll(Roll(strike.name, parse(strike.times).terms, floor=0)).total)


def _blows(tx: Transaction, foe: Character, victim: Character | None, first: bool) -> list[Roll]:
    if not isinstance(foe, Monster):
        return []
    subjects = _subjects(tx, foe, victim)
    bare = victim is not None and tx.state.only_a_name(victim.id)

    def planned() -> list[Roll]:
        blows: list[Roll] = []
        holding = {str(place) for each in foe.specials if each.holds for place in each.on_hit}
        for subject in subjects:
            holds = {HOLDS} if subject in holding or subject.startswith(HELD) else set()
            begun = resolver.begin(foe, "attack", subject, _plight(victim, bare=bare) | holds)
            blow = begun.replace(rule=OSWR.meet("attack", None, ()))
            blow = blow if SURE in blow.tags else resolver.with_effects(foe, blow, Setup())
            if victim:
                blow = aiming.aimed(foe, blow, victim, bare=bare, first=first and not blows)
            blows.append(blow)
        return blows

    if foe.ongoing or foe.features:
        return planned()
    # A horde plans once for each victim.
    return (victim or foe).remembered((foe.group_key, subjects, bare, first), planned)


def _damage(foe: Character, attack: Roll) -> Roll | None:
    manner = weapons.damage_manner(attack) | {"bloodied", "unarmoured"}.intersection(attack.tags)

    def planned() -> Roll | None:
        try:
            begun = resolver.begin(foe, "damage", attack.subject, manner)
        except Refused:
            return None  # It has no dice, and a hit does whatever its note says.
        return resolver.with_effects(foe, begun, Setup())

    return foe.remembered(("damage", attack.subject, manner), planned)


def _set_off(foe: Character, blows: list[Blow]) -> list[Special]:
    """The specials that come with the last of a foe's blows."""
    attack, found = blows[-1].attack, []
    for each in foe.specials if isinstance(foe, Monster) else ():
        if attack.subject in map(str, each.on_hit) and not each.holds:
            hits = [
                b
                for b in blows
                if b.attack.subject == attack.subject and b.attack.outcome != FAILURE
            ]
            if (attack.natural or 0) >= each.natural and (len(hits) == 2 or not each.both):
                found.append(each)
    return found


def _saves(special: Special, foe: Monster, *ids: str) -> Group:
    members, dc = tuple(map(Member, ids)), special.dc or dc_for(foe.hd)
    group = Group("save", special.save, dc, True, members, title=special.title, half=special.half)
    return group.replace(brings=special.consequence, about=special.text)


def _on_hit(foe: Character, blows: list[Blow]) -> list[Group]:
    specials = (each for each in _set_off(foe, blows) if each.save)
    return [_saves(each, foe, blows[-1].victim) for each in specials if isinstance(foe, Monster)]


def _extras(foe: Character, blows: list[Blow]) -> list[Consequence]:
    return [e.consequence for e in _set_off(foe, blows) if not e.save and e.brings.matters]


def _struck(tx: Transaction, id: str, attack: Roll) -> Roll:
    victim = tx.state.find(id)
    if not (isinstance(victim, Hero) and (decoys := victim.decoys) and tx.state.tracks(id)):
        return attack
    tx.put(victim.without_a_decoy())
    return attack.replace(title=f"{attack.title}, on {decoys.name}", forced=FAILURE)


TACTICS.add(
    OSWR.id,
    Tactics(_blows, _damage, aiming.aimed, (DODGE, PARRY), _on_hit, _extras, _struck),
)


@action("oswr-opening")
def roll_opening(tx: Transaction, step: Annotated[str, OneOf(SURPRISE, CONTACT)]) -> None:
    if step == SURPRISE:
        groups.begin(tx, "check", "WIS", NORMAL, "Surprise", purpose=step)
    else:
        groups.start(tx, "initiative", "DEX", True, NORMAL)
        assert tx.state.table.group
        tx.state = tx.state.with_table(group=tx.state.table.group.replace(purpose=step))


@action("oswr-mark")
def mark(tx: Transaction, name: Annotated[str, OneOf(*INFLICTED)], on: bool, *ids: str) -> None:
    """Put a condition on some foes, or on one of the party. A hero's outlasts the fight."""
    hero = len(ids) == 1 and isinstance(tx.state.find(ids[0]), Hero)
    fights.mark(tx, (INFLICTED | CONDITIONS if hero else INFLICTED)[name], on, ids)


def victims_of(state: State, foe: Monster, special: Special) -> list[Character]:
    """What comes with a hit, or is for one, falls on the foe's own target."""
    if special.one or special.on_hit:
        return [who for who in sides.fighters(state) if who.id == sides.targets(state).get(foe.id)]
    return [who for who in sides.fighters(state) if APART not in who.conditions]


@action("oswr-special")
def use_special(tx: Transaction, id: Foe, place: Count) -> None:
    """Count a use, and start its victims' saves or, with none allowed, owe what it brings."""
    foe = tx.state.who(id)
    if not (isinstance(foe, Monster) and place < len(foe.specials) and foe.specials[place].usable):
        raise Refused(f"{foe.title} has no such special.")
    special = foe.specials[place]
    victims = victims_of(tx.state, foe, special)
    if (special.save or special.brings.matters) and not victims:
        raise Refused("Nobody in the party is within reach.")
    tx.put(foe := foe.after_using(place))
    left = "" if (uses := foe.uses_left(place)) is None else f", {uses} left"
    tx.tops.add("table")
    if special.save:
        group = _saves(special, foe, *(who.id for who in victims)).replace(id=tx.step)
        tx.state = tx.state.with_table(group=group, card=None)
        tx.say(None, f"{special.title}: {group.ability} save, DC {group.target}{left}")
        groups.threaten(tx, special.consequence, foe)
        return
    tx.say(foe, f"{foe.title} uses {special.title}{left}")
    harm, brings, working = rolled(tx, special.consequence)
    if working:
        tx.say_rolled(
            foe,
            special.title,
            in_words((harm,) if harm else (), (brings,) * brings.afflicts),
            working,
        )
    for who in victims if special.brings.matters else ():
        owed.owe_harm(tx, who, harm, brings)


@action("oswr-sunder-blow")
def sunder_against(tx: Transaction, place: attacking.Place) -> None:
    """A blow's victim gives up their shield, and takes nothing from it."""
    foe_attacks = tx.state.table.fight.foe_attacks
    assert foe_attacks
    tx.by = tx.state.who(foe_attacks.blows[place].victim).id
    if not tx.by:
        raise Refused("Nobody was hit.")
    sunder(tx)
    attacking.cancel(tx, place, True)
