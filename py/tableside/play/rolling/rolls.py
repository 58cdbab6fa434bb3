"""Making a roll, and everything that can be done to one that is on the table."""

from typing import Annotated, Any

from tableside.play.fields import Typed, clean, total_or_none, whole
from tableside.play.fighting import sides
from tableside.play.rolling import pad
from tableside.play.rolling.aftermath import Landing
from tableside.play.rolling.cards import Card
from tableside.play.state import State, sheets
from tableside.play.transaction import Transaction, action, character_action
from tableside.rules import resolver, verdict
from tableside.rules.character import Character
from tableside.rules.effects import applied
from tableside.rules.game import Game
from tableside.rules.harm import harm_of
from tableside.rules.notation import Reading, parse
from tableside.rules.record import OneOf, Refused
from tableside.rules.resolver import BOOST, Setup
from tableside.rules.roll import SUCCESS, Meet, Oppose, Roll
from tableside.rules.terms import Dice, signed, written

MINE, THEIRS = "mine", "theirs"
Side = Annotated[str, OneOf(MINE, THEIRS)]
Tray = Annotated[str, OneOf("play", "table")]

# How many of the last ACs are kept as buttons.
_RECENT = 3


def make(tx: Transaction, spot: str, who: Character, planned: Roll, **fields: Any) -> Card:
    """Pay for a planned roll, roll it, and lay its card on a spot."""
    paid = resolver.paid_for(who, planned)
    spent = who.boosts - paid.boosts
    if spent and BOOST not in planned.chips:
        fields["lines"] = (*fields.get("lines", ()), f"Spent {who.game.boosts(spent)}")
    return lay(tx, spot, paid, tx.roll(planned), spent, **fields)


def lay(tx: Transaction, spot: str, who: Character, roll: Roll, boosts: int, **fields: Any) -> Card:
    """Lay down a roll that has been paid for, with `boosts` dice, and let it take effect."""
    # The Referee has no sheet, and so nothing to spend or earn.
    who, lines = (
        who.in_play().after_roll(roll, None, tx.state.house_of(who)) if who.id else (who, [])
    )
    tx.put(who)
    if fields.get("rival") and roll.other:
        rival, theirs = tx.state.who(fields["rival"]).after_roll(
            roll.other, None, tx.state.house_of(who)
        )
        tx.put(rival)
        lines += [f"{rival.title}: {line}" for line in theirs]
    card = tx.new_card(who, roll=roll, lines=(*fields.pop("lines", ()), *lines), **fields)
    tx.show(spot, card)
    record(tx, card, "", boosts)
    if "damage" in roll.tags and tx.state.tracks(card.victim) and not card.threat:
        land(tx, spot, card.victim)
    return card


def report(tx: Transaction, who: Character, title: str, lines: list[str], **fields: Any) -> None:
    """Put a list of what changed on Play, where a roll would go."""
    tx.put(who.in_play())
    card = tx.new_card(who, title=title, lines=tuple(lines), **fields)
    tx.show("play", card)
    lines = [*_threat(card), *lines]
    tx.say(who, title, detail="; ".join(lines), own_dice=tx.own_dice)
    tx.spoken.append(f"{'. '.join((title, *lines))}.")


def _threat(card: Card) -> list[str]:
    return [card.threat.title] if card.threat and card.threat.dc else []


def record(tx: Transaction, card: Card, how: str, boosts: int = 0) -> None:
    """Log and announce a roll as it now stands. `how` says what has just changed it."""
    roll, who = card.roll, tx.state.who(card.owner)
    assert roll is not None
    result = verdict.result(roll)
    if card.hidden:
        secret = f"{verdict.caption(roll)}: {result}. {verdict.working(roll)}"
        tx.say(who, f"{roll.title}, hidden", roll=card.id, boosts=boosts, secret=secret)
        return
    unboosted = roll.replace(terms=tuple(term for term in roll.terms if term.role != "boost"))
    tx.say(
        who,
        f"{how}{verdict.caption(roll)}: {result}",
        detail="; ".join((verdict.working(roll), *_threat(card), *card.lines)),
        roll=card.id,
        outcome=roll.outcome,
        boosts=boosts,
        rescued=roll.outcome == SUCCESS and unboosted.outcome != SUCCESS,
        own_dice=tx.own_dice,
    )
    tx.spoken.append(verdict.sentence(who.title, roll))


def on_play(tx: Transaction, who: Character, planned: Roll, **fields: Any) -> Card:
    """Make a roll from Play's pad. Its one-off choices clear; the target stays."""
    setup, rival = tx.state.play.pad.setup, tx.state.play.pad.rival
    card = make(tx, "play", who, planned, setup=setup, **fields)
    recent = tx.state.play.pad.recent
    called = "attack" in planned.tags and isinstance(planned.rule, Meet) and not card.victim
    if called and planned.target is not None and recent[-1:] != (planned.target,):
        others = [each for each in recent if each != planned.target]
        tx.state = tx.state.with_pad(recent=(*others[1 - _RECENT :], planned.target))
    if setup != Setup() or (planned.other and rival.total is not None):
        rival = rival.replace(total=None) if planned.other else rival
        tx.state = tx.state.with_pad(setup=Setup(), rival=rival)
    return card


@character_action("roll-plain", Character)
def roll_plain(tx: Transaction, kind: str, subject: str) -> None:
    """Roll from a screen that does not show what is armed, and so must not use it."""
    make(tx, "play", tx.me, pad.upcoming(tx.state, tx.me, kind, subject, Setup()))


@action("roll-dice")
def roll_dice(tx: Transaction, text: str, title: str) -> None:
    """Roll some dice with nothing armed: on Play, or at the table if there is no one to play."""
    me, planned = tx.state.me, typed_roll(clean(text), clean(title)[:200])
    tx.turn_to = "play" if me else "table"
    hidden = not me and tx.state.table.hide
    make(tx, tx.turn_to, me or tx.state.who(""), planned, hidden=hidden)


@character_action("roll", Character)
def roll(tx: Transaction, kind: str, subject: str) -> None:
    me = tx.me
    rival = pad.rival_character(tx.state, me) if kind in me.game.opposed else None
    planned = pad.upcoming(tx.state, me, kind, subject)
    foe = sides.aimed_at(tx.state, me) if "attack" in planned.tags else None
    on_play(tx, me, planned, rival=rival.id if rival else "", victim=foe.id if foe else "")
    if kind in me.game.one_off:
        tx.state = tx.state.with_pad(mode="")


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
        rule = who.game.meet(who.game.check, reading.target, state.house_of(who))
        planned = planned.replace(rule=rule)
    for key in reading.chips:
        if key not in who.chips:
            raise Refused(f"{who.game.name} has no {key}. Put # before it if it is a label.")
        planned = applied(planned, key, who.chips[key].effects[0], who)
    return resolver.with_effects(me, planned, state.play.pad.setup) if me else planned


@action("roll-typed")
def roll_typed(tx: Transaction, spot: Tray, text: str, title: str = "") -> None:
    """Roll a tray: Play's for the active character, or the table's for the Referee."""
    planned = tray_roll(tx.state, spot, text, title)
    if spot == "play":
        on_play(tx, tx.me, planned)
    else:
        make(tx, spot, tx.state.who(""), planned, hidden=tx.state.table.hide)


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


def revise(tx: Transaction, spot: str, side: str, who: Character, planned: Roll, how: str) -> None:
    card, whole_roll = open_roll(tx.state, spot)
    was, before = side_of(tx.state, card, side)
    after = tx.roll(planned)
    spent = was.boosts - who.boosts if who.id else 0
    tx.correcting = True
    who, lines = who.after_roll(after, before, tx.state.house_of(who))
    tx.put(who)
    # What it would take to go back is what the card has said, and no longer holds.
    turned = after.consequence and after.outcome != before.outcome
    untrue = who.after_roll(before, after, tx.state.house_of(who))[1] if turned else []
    landed = []
    for landing in card.landed:
        now, more = _moved(tx, landing, before.total, after) if side == MINE else (landing, [])
        landed.append(now)
        lines += more
    card = card.replace(
        landed=tuple(landed),
        roll=after if side == MINE else whole_roll.opposing(after),
        lines=(*(each for each in card.lines if each not in untrue), *filter(None, lines)),
        own_dice=card.own_dice or tx.own_dice,
        prompt="",
    )
    tx.show(spot, card)
    record(tx, card, f"{how} for {who.title} · " if side == THEIRS else f"{how} · ", spent)


def life_line(before: Character, after: Character) -> str:
    return f"{before.title}: {before.life_change(after)}"


def healed_by(tx: Transaction, landing: Landing, before: int, after: int) -> list[str]:
    """Give someone the difference, when some healing goes from one total to another."""
    who = tx.state.find(landing.id)
    gain = min(landing.most, max(0, after)) - min(landing.most, max(0, before))
    if who is None or not gain:
        return []
    tx.put(healed := who.healed(gain))
    return [life_line(who, healed)]


def _moved(
    tx: Transaction, landing: Landing, before: int, after: Roll
) -> tuple[Landing, list[str]]:
    if landing.heals or not landing.harms:
        return landing, healed_by(tx, landing, before, after.total) if landing.heals else []
    from tableside.play.rolling.landing import amended  # A player's phone seldom has foes.

    harm = harm_of(after)
    return amended(tx, landing, (harm.halved if landing.halved else harm,), landing.brings)


def land(tx: Transaction, spot: str, id: str) -> None:
    """Let a card's total hurt someone. A boost that comes later reaches them too."""
    from tableside.play.rolling.landing import landed  # A player's phone seldom has foes.

    card, roll = open_roll(tx.state, spot)
    refuse_twice(tx, card, id)
    reach(tx, spot, card, *landed(tx, Landing(id, harms=(harm_of(roll),))))


def refuse_twice(tx: Transaction, card: Card, id: str) -> None:
    if any(each.id == id for each in card.landed):
        raise Refused(f"That has already reached {tx.state.who(id).title}.")


def reach(tx: Transaction, spot: str, card: Card, landing: Landing, line: str) -> None:
    """Note on a card, and in the log, what it has done to someone."""
    tx.show(spot, card.replace(landed=(*card.landed[-499:], landing), lines=(line, *card.lines)))
    who, title = tx.state.who(card.owner), card.roll.title if card.roll else card.title
    if card.hidden:
        tx.say(who, f"{title} on {tx.state.who(landing.id).title}, hidden", secret=line)
    else:
        tx.say(who, f"{title} · {line}")


@action("overrule")
def overrule(tx: Transaction, spot: str, id: str) -> None:
    """Let a card reach someone in full, and with them all who were spared for the same reason."""
    from tableside.play.rolling.landing import landed  # A player's phone seldom has foes.

    card = tx.state.card(spot)
    why = next((each.why for each in card.landed if each.id == id), "") if card else ""
    if card is None or card.hidden or not why:
        raise Refused("There is nothing to overrule.")
    done = [
        landed(tx, each.replace(overruled=True))
        if each.why == why and tx.state.find(each.id)
        else (each, "")
        for each in card.landed
    ]
    lines = [line for _, line in done if line]
    kept = (line for line in card.lines if why not in line)
    tx.show(spot, card.replace(landed=tuple(each for each, _ in done), lines=(*lines, *kept)))
    tx.say(None, f"Overruled: {why}", detail="; ".join(lines))


@action("land")
def land_damage(tx: Transaction, spot: str, id: str) -> None:
    card, roll = open_roll(tx.state, spot)
    if "damage" not in roll.tags or card.hidden:
        raise Refused("Roll some damage first.")
    land(tx, spot, id)


@action("amend")
def amend(tx: Transaction, spot: str, key: str, side: Side = MINE) -> None:
    card, _ = open_roll(tx.state, spot)
    who, before = side_of(tx.state, card, side)
    paid, planned = resolver.amended(who, before, key)
    name = who.chips[key].feature.title
    revise(tx, spot, side, paid, planned, "Boosted" if key == BOOST else f"Added {name}")


@action("take-off")
def take_off(tx: Transaction, spot: str, key: str, side: Side = MINE) -> None:
    card, _ = open_roll(tx.state, spot)
    who, before = side_of(tx.state, card, side)
    repaid, planned = resolver.taken_off(who, before, key)
    revise(tx, spot, side, repaid, planned, f"Took off {who.chips[key].feature.title}")


def began_it(game: Game, roll: Roll) -> bool | None:
    """Whether a roll's owner began it, or None where that makes no difference."""
    if game.initiator_matters and isinstance(roll.rule, Oppose) and game.contest in roll.tags:
        return roll.rule.tie == game.tie(game.contest, initiator=True)
    return None


@action("amend-starter")
def amend_starter(tx: Transaction, spot: str, side: Side) -> None:
    """Say which side began an opposed roll, which settles a tie."""
    card, before = open_roll(tx.state, spot)
    who = tx.state.who(card.owner)
    if began_it(who.game, before) is None or not isinstance(before.rule, Oppose):
        raise Refused("It makes no difference who began this roll.")
    rule = before.rule.replace(tie=who.game.tie(who.game.contest, initiator=side == MINE))
    starter = who.title if side == MINE else rule.name or "The other side"
    revise(tx, spot, MINE, who, before.replace(rule=rule), f"{starter} began it")
    if spot == "play":
        rival = tx.state.play.pad.rival.replace(started_it=side != MINE)
        tx.state = tx.state.with_pad(rival=rival)


@action("amend-modifier")
def amend_modifier(tx: Transaction, spot: str, step: Typed, side: Side = MINE) -> None:
    card, _ = open_roll(tx.state, spot)
    who, before = side_of(tx.state, card, side)
    amount = whole(step, "A modifier", -99, 99)
    revise(tx, spot, side, who, resolver.modified(before, amount), f"Added {signed(amount)}")


def can_retarget(card: Card) -> bool:
    roll = card.roll
    if roll and isinstance(roll.rule, Oppose):
        return not roll.rule.name
    return roll is not None and (isinstance(roll.rule, Meet) or "typed" in roll.tags)


@action("retarget")
def retarget(tx: Transaction, spot: str, text: Typed) -> None:
    """Set or change the target, or the total that the other side called, without rerolling."""
    card, before = open_roll(tx.state, spot)
    number = total_or_none(text, "A target")
    if not can_retarget(card):
        raise Refused("This roll has no target to change.")
    if isinstance(before.rule, Oppose):
        after = before.opposing(pad.called(number))
    else:
        after = before.replace(rule=(before.rule or Meet(None, "Target")).replace(target=number))
    who = tx.state.who(card.owner)
    revise(tx, spot, MINE, who, after, "New target")
    # A target that came from the pad was wrong there too. One that the rules set did not.
    kinds = [kind for kind in who.game.targeted if kind in before.tags]
    if (
        spot == "play"
        and kinds
        and not (before.consequence or who.game.fixed_targets.keys() & kinds)
    ):
        tx.state = pad.with_target(tx.state, who.game, kinds[0], number)


@action("complication", undoable=False)
def suggest_complication(tx: Transaction, spot: str) -> None:
    card, _ = open_roll(tx.state, spot)
    prompts = tx.state.who(card.owner).game.complications
    if not prompts:
        raise Refused("This game has no prompts for a failure.")
    prompt = tx.chance.choice([each for each in prompts if each != card.prompt])
    tx.state = tx.state.with_card(spot, card.replace(prompt=prompt))
    tx.spoken.append(prompt)


@action("reveal")
def reveal(tx: Transaction, spot: str) -> None:
    if (card := tx.state.card(spot)) is None:
        raise Refused("There is no roll to reveal.")
    tx.show(spot, card := card.replace(hidden=False))
    if card.roll:
        record(tx, card, "Revealed · ")
    else:
        tx.say(None, f"Revealed · {card.caption}: {card.title}", detail="; ".join(card.lines))
        tx.spoken.append(f"{'. '.join((card.title, *card.lines))}.")


@action("clear-table")
def clear_table(tx: Transaction) -> None:
    tx.state = tx.state.with_table(group=None, card=None)
    tx.label = "Cleared the roll"
