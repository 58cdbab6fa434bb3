"""Rounds, skill rolls, attacks with their damage, and a deficiency taken in place of harm."""

from typing import Annotated

from tableside.play import characters, pad, rolls
from tableside.play.characters import FeaturePlace, OwnedPlace
from tableside.play.fields import Typed, as_text, clean, whole, with_added
from tableside.play.passing import endings
from tableside.play.state import State
from tableside.play.turn import Turn, action, deed
from tableside.rules import resolver
from tableside.rules.character import Character
from tableside.rules.flex import plans
from tableside.rules.flex.character import Deficiency, FlexCharacter
from tableside.rules.flex.game import FLEX, STATS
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


@deed("flex-round", FlexCharacter)
def new_round(turn: Turn) -> None:
    before = turn.mine(FlexCharacter)
    me = before.at_new_round()
    turn.put(me)
    turn.say(me, "; ".join((f"Round {me.round}: {me.actions} action points", *endings(before, me))))


@deed("flex-end-fight", FlexCharacter)
def end_fight(turn: Turn) -> None:
    before = turn.mine(FlexCharacter)
    turn.put(before.out_of_combat())
    turn.say(before, "; ".join(("The fight is over", *endings(before, turn.me))))


@deed("flex-skill", FlexCharacter)
def roll_skill(turn: Turn, place: FeaturePlace) -> None:
    """Roll a skill against Play's target, with nothing else armed."""
    me = turn.mine(FlexCharacter)
    rule = FLEX.meet("stat", pad.target(turn.state, FLEX, "stat"), turn.house)
    rolls.make(turn, "play", me, plans.skill_roll(me, place, rule))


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


@deed("flex-attack", FlexCharacter)
def attack(turn: Turn, place: OwnedPlace, armed: bool = True) -> None:
    """A screen that does not show what is `armed` neither uses it nor clears it."""
    me, setup = turn.mine(FlexCharacter), turn.state.play.pad.setup
    rival = pad.rival_character(turn.state, me)
    turn.state = turn.state.with_pad(setup=setup if armed else Setup())
    planned = attack_plan(turn.state, me, place, turn.state.play.pad.setup)
    id = rival.id if rival else ""
    rolls.on_play(turn, me, planned, rival=id, victim=id if _is_foe(turn.state, id) else "")
    if not armed:
        turn.state = turn.state.with_pad(setup=setup)


def damage_plan(state: State, spot: str) -> Roll:
    """The damage for the attack on a card, with what was armed for it then or is armed now."""
    card, made = rolls.open_roll(state, spot)
    who = _flex(state, card.owner)
    armed = state.play.pad.setup if spot == "play" and who is state.me else Setup()
    features = (key for key in card.setup.chips if key in who.chips and not who.chips[key].general)
    chips = tuple(dict.fromkeys((*armed.chips, *features)))
    return plans.damage_after(who, made, armed.replace(chips=chips))


@action("flex-damage")
def roll_damage(turn: Turn, spot: str) -> None:
    planned = damage_plan(turn.state, spot)
    card, made = rolls.open_roll(turn.state, spot)
    who = turn.state.who(card.owner)
    unpaid = tuple(key for key in planned.chips if key not in made.chips)
    paid = resolver.paid_for(who, planned.replace(chips=unpaid))
    if spot == "play" and who is turn.state.me:
        # What damage has no use for, such as advantage, stays armed for the next attack.
        left = (key for key in turn.state.play.pad.setup.chips if key not in planned.chips)
        turn.state = turn.state.with_pad(setup=Setup(tuple(left)))
    hidden = spot == "table" and turn.state.table.hide
    rolls.lay(
        turn,
        spot,
        paid,
        turn.roll(planned),
        who.boosts - paid.boosts,
        hidden=hidden,
        victim=card.victim,
    )


@action("flex-trade")
def trade_damage(
    turn: Turn,
    id: str,
    damage: Typed,
    avoided: Typed,
    name: Name,
    points: Typed,
    stat: Annotated[str, OneOf("", *STATS)] = "",
    penalty: Typed = None,
    rounds: Typed = None,
) -> None:
    """Take a deficiency in place of some of a blow. The GM sets the terms: there is no rate."""
    who, blow = _flex(turn.state, id), whole(damage, "Damage", 1, 9_999)
    if not who.life:
        raise Refused(f"{who.title} is already dead.")
    if not name.strip():
        raise Refused("Give the deficiency a name first.")
    less = whole(avoided, "Damage avoided", 1, blow)
    fixed = whole(penalty, "Penalty", 0, 99) if as_text(penalty).strip() else None
    harm = Deficiency(clean(name).strip(), whole(points, "Points", 1, 99), stat, fixed)
    if as_text(rounds).strip():
        harm = harm.replace(timer=Timer(whole(rounds, "Rounds", 1, 9_999)))
    turn.put(with_added(who, "deficiencies", harm))
    turn.say(who, f"Took {harm.title} in place of {less} of {blow} damage")
    if blow > less:
        characters.hurt(turn, id, blow - less)
