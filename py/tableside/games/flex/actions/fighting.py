"""Rounds, skill rolls, attacks with their damage, and a deficiency taken in place of harm."""

from typing import Annotated

from tableside.games.flex.rules import plans
from tableside.games.flex.rules.character import Deficiency, FlexCharacter
from tableside.games.flex.rules.game import FLEX, STATS
from tableside.play.fields import Typed, as_text, clean, whole, with_added
from tableside.play.rolling import pad, rolls
from tableside.play.sheets import characters
from tableside.play.sheets.characters import FeaturePlace, OwnedPlace
from tableside.play.sheets.durations import endings
from tableside.play.state import State
from tableside.play.transaction import Transaction, action, character_action
from tableside.rules import resolver
from tableside.rules.character import Character
from tableside.rules.record import Name, OneOf, Refused
from tableside.rules.resolver import Setup
from tableside.rules.roll import FAILURE, SUCCESS, Oppose, Roll
from tableside.rules.timer import Timer

DEFENDS_WITH = "PA"


def _flex(state: State, id: str) -> FlexCharacter:
    who = state.who(id)
    if not isinstance(who, FlexCharacter):
        raise Refused(f"That is not something a {who.game.name} character can do.")
    return who


@character_action("flex-round", FlexCharacter)
def new_round(tx: Transaction) -> None:
    before = tx.mine(FlexCharacter)
    me = before.at_new_round()
    tx.put(me)
    tx.say(me, "; ".join((f"Round {me.round}: {me.actions} action points", *endings(before, me))))


@character_action("flex-skill", FlexCharacter)
def roll_skill(tx: Transaction, place: FeaturePlace) -> None:
    """Roll a skill against Play's target, with nothing else armed."""
    me = tx.mine(FlexCharacter)
    rule = FLEX.meet("stat", pad.target(tx.state, FLEX, "stat"), tx.house)
    rolls.make(tx, "play", me, plans.skill_roll(me, place, rule))


def _is_foe(state: State, id: str) -> bool:
    return id in state.table.guests and state.table.guests[id].role == "foe"


def defence(state: State, who: Character, kind: str, stat: str) -> Oppose:
    """The other side of an attack. Only an active defence wins a tie.

    Someone who is only a name has no known dice, and calls their total.
    """
    tie = FAILURE if kind == "active" else SUCCESS
    if state.only_a_name(who.id):
        return Oppose("", None, tie)
    return Oppose(who.title, resolver.plan(who, kind, stat, Setup()), tie)


def attack_plan(state: State, who: FlexCharacter, place: int, setup: Setup) -> Roll:
    """An attack on the other side that Play has chosen. Whoever attacks has started it."""
    rule = pad.upcoming(state, who, "opposed", who.attack_at(place).ability, Setup()).rule
    assert isinstance(rule, Oppose)
    rule = rule.replace(tie=FLEX.tie("opposed", initiator=True))
    if (rival := pad.rival_character(state, who)) and _is_foe(state, rival.id):
        stat = state.play.pad.rival.ability
        rule = defence(state, rival, "passive", stat if stat in STATS else DEFENDS_WITH)
    return plans.attack_roll(who, place, setup, rule)


@character_action("flex-attack", FlexCharacter)
def attack(tx: Transaction, place: OwnedPlace, armed: bool = True) -> None:
    """A screen that does not show what is `armed` neither uses it nor clears it."""
    me, setup = tx.mine(FlexCharacter), tx.state.play.pad.setup
    rival = pad.rival_character(tx.state, me)
    tx.state = tx.state.with_pad(setup=setup if armed else Setup())
    planned = attack_plan(tx.state, me, place, tx.state.play.pad.setup)
    id = rival.id if rival else ""
    rolls.on_play(tx, me, planned, rival=id, victim=id if _is_foe(tx.state, id) else "")
    if not armed:
        tx.state = tx.state.with_pad(setup=setup)


def damage_plan(state: State, spot: str) -> Roll:
    """The damage for the attack on a card, with what was armed for it then or is armed now."""
    card, made = rolls.open_roll(state, spot)
    who = _flex(state, card.owner)
    armed = state.play.pad.setup if spot == "play" and who is state.me else Setup()
    features = (key for key in card.setup.chips if key in who.chips and not who.chips[key].general)
    chips = tuple(dict.fromkeys((*armed.chips, *features)))
    return plans.damage_after(who, made, armed.replace(chips=chips))


@action("flex-damage")
def roll_damage(tx: Transaction, spot: str) -> None:
    planned = damage_plan(tx.state, spot)
    card, made = rolls.open_roll(tx.state, spot)
    who = tx.state.who(card.owner)
    unpaid = tuple(key for key in planned.chips if key not in made.chips)
    paid = resolver.paid_for(who, planned.replace(chips=unpaid))
    if spot == "play" and who is tx.state.me:
        # What damage has no use for, such as advantage, stays armed for the next attack.
        left = (key for key in tx.state.play.pad.setup.chips if key not in planned.chips)
        tx.state = tx.state.with_pad(setup=Setup(tuple(left)))
    hidden = spot == "table" and tx.state.table.hide
    rolls.lay(
        tx,
        spot,
        paid,
        tx.roll(planned),
        who.boosts - paid.boosts,
        hidden=hidden,
        victim=card.victim,
    )
    attack = _flex(tx.state, who.id).attack_at(int(planned.subject))
    if attack.brings.matters and (victim := tx.state.find(card.victim)):
        from tableside.play.party import owed  # A player's phone has no need of them.
        from tableside.play.rolling.landing import rolled

        harm, brings, _ = rolled(tx, attack.brings.replace(name=attack.title))
        owed.owe_harm(tx, victim, harm, brings)


@action("flex-trade")
def trade_damage(
    tx: Transaction,
    id: str,
    damage: Typed,
    avoided: Typed,
    name: Name,
    points: Typed,
    stat: Annotated[str, OneOf("", *STATS)] = "",
    penalty: Typed = None,
    rounds: Typed = None,
    *chosen: Name,
) -> None:
    """Take a deficiency in place of some of a blow. The GM sets the terms: there is no rate.

    The blow is what is left after their guards, and those that were `chosen` are paid for.
    """
    who, blow = _flex(tx.state, id), whole(damage, "Damage", 1, 9_999)
    if not who.life:
        raise Refused(f"{who.title} is already dead.")
    if not name.strip():
        raise Refused("Give the deficiency a name first.")
    less = whole(avoided, "Damage avoided", 1, blow)
    fixed = whole(penalty, "Penalty", 0, 99) if as_text(penalty).strip() else None
    harm = Deficiency(clean(name).strip(), whole(points, "Points", 1, 99), stat, fixed)
    if as_text(rounds).strip():
        harm = harm.replace(timer=Timer(whole(rounds, "Rounds", 1, 9_999)))
    for each in filter(None, map(who.choosable_guards.get, dict.fromkeys(chosen))):
        who = who if each.lasting else who.after_paying(each)
    tx.put(with_added(who, "deficiencies", harm))
    tx.say(who, f"Took {harm.title} in place of {less} of {blow} damage")
    if blow > less:
        characters.hurt(tx, id, blow - less, characters.IN_FULL)
