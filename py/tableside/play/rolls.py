"""Making a roll, and everything that can be done to one that is on the table."""

from typing import Annotated, Any

from tableside.play import pad, sides
from tableside.play.aftermath import Landing
from tableside.play.fields import Typed, clean, total_or_none, whole
from tableside.play.state import Card, State, sheets
from tableside.play.turn import Turn, action, deed
from tableside.rules import resolver, verdict
from tableside.rules.character import Character
from tableside.rules.effects import applied
from tableside.rules.game import Game
from tableside.rules.notation import Reading, parse
from tableside.rules.record import OneOf, Refused
from tableside.rules.resolver import BOOST, Setup
from tableside.rules.roll import SUCCESS, Meet, Oppose, Roll
from tableside.rules.terms import Dice, signed, written

MINE, THEIRS = "mine", "theirs"
Side = Annotated[str, OneOf(MINE, THEIRS)]
Tray = Annotated[str, OneOf("play", "table")]


def make(turn: Turn, spot: str, who: Character, planned: Roll, **fields: Any) -> Card:
    """Pay for a planned roll, roll it, and lay its card on a spot."""
    paid = resolver.paid_for(who, planned)
    spent = who.boosts - paid.boosts
    if spent and BOOST not in planned.chips:
        fields["lines"] = (*fields.get("lines", ()), f"Spent {who.game.boosts(spent)}")
    return lay(turn, spot, paid, turn.roll(planned), spent, **fields)


def lay(turn: Turn, spot: str, who: Character, roll: Roll, boosts: int, **fields: Any) -> Card:
    """Lay down a roll that has been paid for, with `boosts` dice, and let it take effect."""
    # The Referee has no sheet, and so nothing to spend or earn.
    who, lines = who.after_roll(roll, None, turn.house) if who.id else (who, [])
    turn.put(who)
    if fields.get("rival") and roll.other:
        rival, theirs = turn.state.who(fields["rival"]).after_roll(roll.other, None, turn.house)
        turn.put(rival)
        lines += [f"{rival.title}: {line}" for line in theirs]
    card = turn.new_card(who, roll=roll, lines=(*fields.pop("lines", ()), *lines), **fields)
    turn.show(spot, card)
    record(turn, card, "", boosts)
    if (
        "damage" in roll.tags
        and turn.state.tracks(card.victim)
        and not (card.hidden or card.threat)
    ):
        land(turn, spot, card.victim, heals=False)
    return card


def report(turn: Turn, who: Character, title: str, lines: list[str], **fields: Any) -> None:
    """Put a list of what changed on Play, where a roll would go."""
    turn.put(who)
    card = turn.new_card(who, title=title, lines=tuple(lines), **fields)
    turn.show("play", card)
    lines = [*_threat(card), *lines]
    turn.say(who, title, detail="; ".join(lines), own_dice=turn.own_dice)
    turn.spoken.append(f"{'. '.join((title, *lines))}.")


def _threat(card: Card) -> list[str]:
    return [card.threat.title] if card.threat else []


def record(turn: Turn, card: Card, how: str, boosts: int = 0) -> None:
    """Log and announce a roll as it now stands. `how` says what has just changed it."""
    roll, who = card.roll, turn.state.who(card.owner)
    assert roll is not None
    result = verdict.result(roll)
    if card.hidden:
        secret = f"{verdict.caption(roll)}: {result}. {verdict.working(roll)}"
        turn.say(who, f"{roll.title}, hidden", roll=card.id, boosts=boosts, secret=secret)
        return
    unboosted = roll.replace(terms=tuple(term for term in roll.terms if term.role != "boost"))
    turn.say(
        who,
        f"{how}{verdict.caption(roll)}: {result}",
        detail="; ".join((verdict.working(roll), *_threat(card), *card.lines)),
        roll=card.id,
        outcome=roll.outcome,
        boosts=boosts,
        rescued=roll.outcome == SUCCESS and unboosted.outcome != SUCCESS,
        own_dice=turn.own_dice,
    )
    turn.spoken.append(verdict.sentence(who.title, roll))


def on_play(turn: Turn, who: Character, planned: Roll, **fields: Any) -> Card:
    """Make a roll from Play's pad. Its one-off choices clear; the target stays."""
    setup, rival = turn.state.play.pad.setup, turn.state.play.pad.rival
    card = make(turn, "play", who, planned, setup=setup, **fields)
    if setup != Setup() or (planned.other and rival.total is not None):
        rival = rival.replace(total=None) if planned.other else rival
        turn.state = turn.state.with_pad(setup=Setup(), rival=rival)
    return card


@deed("roll-plain", Character)
def roll_plain(turn: Turn, kind: str, subject: str) -> None:
    """Roll from a screen that does not show what is armed, and so must not use it."""
    make(turn, "play", turn.me, pad.upcoming(turn.state, turn.me, kind, subject, Setup()))


@action("roll-dice")
def roll_dice(turn: Turn, text: str, title: str) -> None:
    """Roll some dice with nothing armed: on Play, or at the table if there is no one to play."""
    me, planned = turn.state.me, typed_roll(clean(text), clean(title)[:200])
    turn.turn_to = "play" if me else "table"
    hidden = not me and turn.state.table.hide
    make(turn, turn.turn_to, me or turn.state.who(""), planned, hidden=hidden)


@deed("roll", Character)
def roll(turn: Turn, kind: str, subject: str) -> None:
    me = turn.me
    rival = pad.rival_character(turn.state, me) if kind in me.game.opposed else None
    planned = pad.upcoming(turn.state, me, kind, subject)
    foe = sides.aimed_at(turn.state, me) if "attack" in planned.tags else None
    on_play(turn, me, planned, rival=rival.id if rival else "", victim=foe.id if foe else "")
    if kind in me.game.one_off:
        turn.state = turn.state.with_pad(mode="")


def typed_roll(text: str, title: str = "") -> Roll:
    return _as_roll(parse(text), title)


def _as_roll(reading: Reading, title: str) -> Roll:
    first, *rest = reading.terms
    if isinstance(first, Dice) and first.sides == 20 and (abs(first.keep) or first.count) == 1:
        first = first.replace(role="d20") if first.sign > 0 else first
    rule = None
    if reading.target is not None:
        rule = Meet(reading.target, {"dc": "DC", "ac": "AC"}.get(reading.against, "Target"))
    return Roll(title or reading.label or written(reading.terms), (first, *rest), rule, ("typed",))


def tray_roll(state: State, spot: str, text: str, title: str = "") -> Roll:
    """The roll that the tray would make. On Play it takes whatever is armed for any roll."""
    me = state.me if spot == "play" else None
    who, reading = me or state.who(""), parse(clean(text), pad.names_of(me))
    planned = _as_roll(reading, clean(title))
    if reading.against in ("dc", "vs"):
        rule = who.game.meet(who.game.check, reading.target, state.settings.house)
        planned = planned.replace(rule=rule)
    for key in reading.chips:
        if key not in who.chips:
            raise Refused(f"{who.game.name} has no {key}. Put # before it if it is a label.")
        planned = applied(planned, key, who.chips[key].effects[0], who)
    return resolver.with_effects(me, planned, state.play.pad.setup) if me else planned


@action("roll-typed")
def roll_typed(turn: Turn, spot: Tray, text: str, title: str = "") -> None:
    """Roll a tray: Play's for the active character, or the table's for the Referee."""
    planned = tray_roll(turn.state, spot, text, title)
    if spot == "play":
        on_play(turn, turn.me, planned)
    else:
        make(turn, spot, turn.state.who(""), planned, hidden=turn.state.table.hide)


def open_roll(state: State, spot: str) -> tuple[Card, Roll]:
    card = state.card(spot)
    if card is None or card.roll is None:
        raise Refused("There is no roll to change.")
    return card, card.roll


def side_of(state: State, card: Card, side: str) -> tuple[Character, Roll]:
    """One side of a card: who rolled, and their roll. An NPC never runs out of boosts."""
    owner = state.who(card.owner)
    assert card.roll is not None
    if side == MINE:
        return owner, card.roll
    if card.roll.other is None:
        raise Refused("The other side has not rolled.")
    npc = sheets()[owner.game.id](name="NPC", boosts=99)
    return state.find(card.rival) or npc, card.roll.other


def revise(turn: Turn, spot: str, side: str, who: Character, planned: Roll, how: str) -> None:
    card, whole_roll = open_roll(turn.state, spot)
    was, before = side_of(turn.state, card, side)
    after = turn.roll(planned)
    spent = was.boosts - who.boosts if who.id else 0
    who, lines = who.after_roll(after, before, turn.house)
    turn.put(who)
    for landing in card.landed if side == MINE else ():
        lines += _move(turn, landing, before.total, after.total)
    card = card.replace(
        roll=after if side == MINE else whole_roll.opposing(after),
        lines=(*card.lines, *filter(None, lines)),
        own_dice=card.own_dice or turn.own_dice,
        prompt="",
    )
    turn.show(spot, card)
    record(turn, card, f"{how} for {who.title} · " if side == THEIRS else f"{how} · ", spent)


def life_line(before: Character, after: Character) -> str:
    return f"{before.title}: {before.game.life} {before.vitals[0]} → {after.vitals[0]}"


def _move(turn: Turn, landing: Landing, before: int, after: int) -> list[str]:
    who = turn.state.find(landing.id)
    if who is None or (moved := landing.moved(who, before, after)) is who:
        return []
    turn.put(moved)
    return [life_line(who, moved)]


def land(turn: Turn, spot: str, id: str, *, heals: bool, halved: bool = False) -> None:
    """Let a card's total hurt or heal someone. A boost that comes later reaches them too."""
    (card, roll), who = open_roll(turn.state, spot), turn.state.who(id)
    now, most = who.vitals
    landing = Landing(id, most - now if heals else who.endurance, heals, halved)
    reach(turn, spot, card, landing, roll.total)


def reach(turn: Turn, spot: str, card: Card, landing: Landing, total: int, also: str = "") -> None:
    """Apply a landing, once for each card. `also` tells what else the card did to them."""
    name = turn.state.who(landing.id).title
    if any(each.id == landing.id for each in card.landed):
        raise Refused(f"That has already reached {name}.")
    moved = _move(turn, landing, 0, total)
    line = ", ".join(filter(None, (*moved, also))) if moved else f"{name}: {also or 'no change'}"
    turn.show(spot, card.replace(landed=(*card.landed[-499:], landing), lines=(line, *card.lines)))
    turn.say(turn.state.who(card.owner), f"{card.roll.title if card.roll else card.title} · {line}")


@action("land")
def land_damage(turn: Turn, spot: str, id: str) -> None:
    card, roll = open_roll(turn.state, spot)
    if "damage" not in roll.tags or card.hidden:
        raise Refused("Roll some damage first.")
    land(turn, spot, id, heals=False)


@action("amend")
def amend(turn: Turn, spot: str, key: str, side: Side = MINE) -> None:
    card, _ = open_roll(turn.state, spot)
    who, before = side_of(turn.state, card, side)
    paid, planned = resolver.amended(who, before, key)
    name = who.chips[key].feature.title
    revise(turn, spot, side, paid, planned, "Boosted" if key == BOOST else f"Added {name}")


@action("take-off")
def take_off(turn: Turn, spot: str, key: str, side: Side = MINE) -> None:
    card, _ = open_roll(turn.state, spot)
    who, before = side_of(turn.state, card, side)
    repaid, planned = resolver.taken_off(who, before, key)
    revise(turn, spot, side, repaid, planned, f"Took off {who.chips[key].feature.title}")


def began_it(game: Game, roll: Roll) -> bool | None:
    """Whether a roll's owner began it, or None where that makes no difference."""
    if game.initiator_matters and isinstance(roll.rule, Oppose) and game.contest in roll.tags:
        return roll.rule.tie == game.tie(game.contest, initiator=True)
    return None


@action("amend-starter")
def amend_starter(turn: Turn, spot: str, side: Side) -> None:
    """Say which side began an opposed roll, which settles a tie."""
    card, before = open_roll(turn.state, spot)
    who = turn.state.who(card.owner)
    if began_it(who.game, before) is None or not isinstance(before.rule, Oppose):
        raise Refused("It makes no difference who began this roll.")
    rule = before.rule.replace(tie=who.game.tie(who.game.contest, initiator=side == MINE))
    starter = who.title if side == MINE else rule.name or "The other side"
    revise(turn, spot, MINE, who, before.replace(rule=rule), f"{starter} began it")
    if spot == "play":
        rival = turn.state.play.pad.rival.replace(started_it=side != MINE)
        turn.state = turn.state.with_pad(rival=rival)


@action("amend-modifier")
def amend_modifier(turn: Turn, spot: str, step: Typed, side: Side = MINE) -> None:
    card, _ = open_roll(turn.state, spot)
    who, before = side_of(turn.state, card, side)
    amount = whole(step, "A modifier", -99, 99)
    revise(turn, spot, side, who, resolver.modified(before, amount), f"Added {signed(amount)}")


def can_retarget(card: Card) -> bool:
    roll = card.roll
    if roll and isinstance(roll.rule, Oppose):
        return not roll.rule.name
    return roll is not None and (isinstance(roll.rule, Meet) or "typed" in roll.tags)


@action("retarget")
def retarget(turn: Turn, spot: str, text: Typed) -> None:
    """Set or change the target, or the total that the other side called, without rerolling."""
    card, before = open_roll(turn.state, spot)
    number = total_or_none(text, "A target")
    if not can_retarget(card):
        raise Refused("This roll has no target to change.")
    if isinstance(before.rule, Oppose):
        after = before.opposing(pad.called(number))
    else:
        after = before.replace(rule=(before.rule or Meet(None, "Target")).replace(target=number))
    who = turn.state.who(card.owner)
    revise(turn, spot, MINE, who, after, "New target")
    # A target that came from the pad was wrong there too. One that the rules set did not.
    kinds = [kind for kind in who.game.targeted if kind in before.tags]
    if spot == "play" and kinds and not (before.stake or who.game.fixed_targets.keys() & kinds):
        turn.state = pad.with_target(turn.state, who.game, kinds[0], number)


@action("complication", undoable=False)
def suggest_complication(turn: Turn, spot: str) -> None:
    card, _ = open_roll(turn.state, spot)
    prompts = turn.state.who(card.owner).game.complications
    if not prompts:
        raise Refused("This game has no prompts for a failure.")
    prompt = turn.chance.choice([each for each in prompts if each != card.prompt])
    turn.state = turn.state.with_card(spot, card.replace(prompt=prompt))
    turn.spoken.append(prompt)


@action("reveal")
def reveal(turn: Turn, spot: str) -> None:
    card = open_roll(turn.state, spot)[0].replace(hidden=False)
    turn.show(spot, card)
    record(turn, card, "Revealed · ")
