"""Flex's foes at the table: making one, its attacks, and who goes first."""

from typing import Annotated

from tableside.games.flex.actions.building import StatDie
from tableside.games.flex.actions.fighting import DEFENDS_WITH, defence
from tableside.games.flex.rules import plans
from tableside.games.flex.rules.attacks import Attack
from tableside.games.flex.rules.character import FlexCharacter
from tableside.games.flex.rules.game import FLEX, STATS
from tableside.games.flex.rules.skills import skill
from tableside.play.fields import Typed, as_text, clean, whole, with_added, with_typed
from tableside.play.fighting import sides
from tableside.play.fighting.encounter import Blow
from tableside.play.fighting.fights import Foe
from tableside.play.fighting.sides import TACTICS, Tactics
from tableside.play.party import table
from tableside.play.party.seating import MOST_SEATS
from tableside.play.rolling import pad, rolls
from tableside.play.state import State
from tableside.play.transaction import Transaction, action
from tableside.rules import resolver
from tableside.rules.character import Character
from tableside.rules.features import Effect, Feature
from tableside.rules.harm import Consequence
from tableside.rules.record import Count, Name, OneOf, Refused
from tableside.rules.resolver import Setup
from tableside.rules.roll import SUCCESS, Oppose, Roll
from tableside.rules.terms import Dice

Stat = Annotated[str, OneOf(*STATS)]
Defence = Annotated[str, OneOf("passive", "active")]
_MOST_TIES = 50


def _blows(tx: Transaction, foe: Character, victim: Character | None, _: bool) -> list[Roll]:
    """One attack, with the chosen weapon or else the first that can be paid for."""
    if not isinstance(foe, FlexCharacter):
        return []
    state = tx.state
    rule = defence(state, victim, "passive", DEFENDS_WITH) if victim else Oppose("", None, SUCCESS)
    chosen = state.table.fight.choices.get(foe.id)
    places = sorted(foe.arsenal, key=lambda place: place != chosen)
    planned = [plans.attack_roll(foe, place, Setup(), rule) for place in places]
    planned = planned or [resolver.plan(foe, "opposed", "PS", Setup(), rule)]
    return [each for each in planned if not resolver.obstacle(foe, each, ())][:1]


def _damage(foe: Character, attack: Roll) -> Roll | None:
    place = foe.place_of(attack) if isinstance(foe, FlexCharacter) else None
    if place is None or not isinstance(foe, FlexCharacter) or not foe.arsenal[place].damages:
        return None
    return plans.damage_after(foe, attack, Setup())


def _extras(foe: Character, blows: list[Blow]) -> list[Consequence]:
    place = foe.place_of(blows[-1].attack) if isinstance(foe, FlexCharacter) else None
    if place is None or not isinstance(foe, FlexCharacter):
        return []
    attack = foe.arsenal[place]
    return [attack.brings.replace(name=attack.title)] * attack.brings.matters


TACTICS.add(FLEX.id, Tactics(_blows, _damage, lambda _, attack, __: attack, extras=_extras))


def _flex(state: State, id: str) -> FlexCharacter:
    who = state.who(id)
    if not (id and isinstance(who, FlexCharacter)):
        raise Refused(f"{who.title} does not play {FLEX.name}.")
    return who


def duel_plan(state: State, id: str, place: int, victim: str, kind: str, stat: str) -> Roll:
    rule = defence(state, _flex(state, victim), kind, stat)
    return plans.attack_roll(_flex(state, id), place, Setup(), rule)


@action("flex-strike")
def strike(tx: Transaction, id: str, place: Count, victim: str, kind: Defence, stat: Stat) -> None:
    """Anyone at the table attacks anyone else, who defends."""
    if id == victim:
        raise Refused("An attack needs two different sides.")
    planned, state = duel_plan(tx.state, id, place, victim, kind, stat), tx.state
    tx.state = state.with_fight(round=state.table.fight.round or 1).with_table(group=None)
    rolls.make(
        tx, "table", state.who(id), planned, rival=victim, victim=victim, hidden=state.table.hide
    )


@action("flex-foe-defends")
def defend(tx: Transaction, id: Foe, kind: Defence, stat: Stat, text: Typed) -> None:
    """A foe defends against the total that a player has called."""
    total = whole(text, "The attack's total", -999, 9_999)
    rule, foe = (
        Oppose("", pad.called(total), FLEX.tie(kind, initiator=False)),
        _flex(tx.state, id),
    )
    table.roll_at_table(tx, foe, resolver.plan(foe, kind, stat, Setup(), rule))


def _order(tx: Transaction, sides_left: dict[str, int], rolled: dict[str, list[int]]) -> list[str]:
    """The names, highest roll first. Those who tie roll again among themselves."""
    by_face: dict[int, dict[str, int]] = {}
    for name, size in sides_left.items():
        face = tx.roll(Roll("", (Dice(name + ", after a tie" * (name in rolled), 1, size),))).total
        rolled.setdefault(name, []).append(face)
        by_face.setdefault(face, {})[name] = size
    order: list[str] = []
    for _, tied in sorted(by_face.items(), reverse=True):
        settled = len(tied) == 1 or len(rolled[next(iter(tied))]) >= _MOST_TIES
        order += tied if settled else _order(tx, tied, rolled)
    return order


@action("flex-first")
def who_goes_first(tx: Transaction) -> None:
    """Each of the party, and each group of foes, rolls its PA die."""
    state, dice = tx.state, dict[str, int]()
    groups = [[foe for foe in each if not foe.idle] for each in sides.foe_groups(state)]
    unknown = [who for who in sides.party_of(state) if state.only_a_name(who.id)]
    for group in [[who] for who in sides.party_of(state) if who not in unknown] + groups:
        if group and isinstance(group[0], FlexCharacter):
            name = sides.group_name(group)
            dice[name + "’" * (name in dice)] = group[0].stats["PA"]
    if not dice or len(dice) + len(unknown) < 2:
        raise Refused("It takes two to dispute who goes first.")
    rolled: dict[str, list[int]] = {}
    order = _order(tx, dice, rolled)
    lines = [f"{name}: d{dice[name]} {', then '.join(map(str, rolled[name]))}" for name in order]
    lines += [f"{who.title}: ask for their PA die's roll" for who in unknown]
    tx.state = state.with_fight(round=state.table.fight.round or 1)
    table.tell(tx, "Who goes first?", order[0] + ", so far" * bool(unknown), lines)


@action("flex-new-foes")
def add_foes(
    tx: Transaction,
    name: Name,
    count: Typed,
    life: Typed,
    actions: Typed,
    weapon: Name,
    dice: str,
    stat: Stat,
    bonus: Typed,
    *sizes: StatDie,
) -> None:
    if len(sizes) != len(STATS):
        raise Refused("A foe needs a die for each stat.")
    foe = FlexCharacter(
        name=clean(name).strip() or "Foe",
        stats=dict(zip(STATS, sizes, strict=True)),
        base_life=whole(life, "Life", 1, 9_999),
        base_actions=whole(actions, "Action points", 1, 20),
    )
    if weapon.strip() or dice.strip() or as_text(bonus).strip():
        gear = Feature(clean(weapon).strip() or "Attack", "equipment", refresh="never")
        plus = whole(bonus, "The weapon's bonus", -99, 99) if as_text(bonus).strip() else 0
        attack = Attack(with_typed(gear, "dice", dice, "Damage dice"), stat, bonus=plus)
        foe = foe.replace(attacks=(attack,))
    many = whole(count, "How many", 1, MOST_SEATS)
    for _ in range(many):
        table.seat_foe(tx, foe.rested())
    tx.label = f"{foe.title}{f' ×{many}' * (many > 1)} at the table"


@action("flex-equip-foe")
def equip(
    tx: Transaction, id: str, what: Annotated[str, OneOf("skill", "weapon", "trait")]
) -> None:
    foe = _flex(tx.state, id)
    if what == "skill":
        tx.put(with_added(foe, "features", skill("Skill", "PS", 1)))
    elif what == "trait":
        trait = Feature("Trait", "trait", effects=(Effect("soak"),), refresh="never")
        tx.put(with_added(foe, "features", trait))
    else:
        gear = Feature("Weapon", "equipment", refresh="never", dice="d6")
        tx.put(with_added(foe, "attacks", Attack(gear)))
    tx.say(foe, f"{foe.title} has a new {what}")


@action("flex-foe-skill")
def roll_skill(tx: Transaction, id: Foe, place: Count, target: Typed) -> None:
    foe = _flex(tx.state, id)
    if place >= len(foe.features):
        raise Refused(f"{foe.title} has no such skill.")
    number = whole(target, "A target", -999, 9_999) if as_text(target).strip() else None
    table.roll_at_table(tx, foe, plans.skill_roll(foe, place, FLEX.meet("stat", number, ())))
