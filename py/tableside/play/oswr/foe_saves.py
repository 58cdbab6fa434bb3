"""Several foes saving at once against a spell or a trap, with the damage that follows."""

from typing import Annotated

from tableside.play import rolls
from tableside.play.aftermath import Landing, Threat
from tableside.play.fields import Typed, as_text, as_whole, clean, whole
from tableside.play.fights import Foe
from tableside.play.table import tell
from tableside.play.turn import Turn, action
from tableside.rules import resolver, verdict
from tableside.rules.character import Character
from tableside.rules.oswr.conditions import MARKS
from tableside.rules.oswr.game import ABILITIES, OSWR
from tableside.rules.record import OneOf, Refused
from tableside.rules.resolver import Setup
from tableside.rules.roll import SUCCESS, Roll

Quality = Annotated[str, OneOf("", "excellent", "terrible")]


def _saves(
    turn: Turn, threat: Threat, quality: str, ids: tuple[str, ...]
) -> list[tuple[Character, Roll]]:
    """Each foe's save. A failure gets the threat's condition."""
    if not ids:
        raise Refused("Tick at least one foe.")
    made = []
    for foe in map(turn.state.who, dict.fromkeys(ids)):
        begun = resolver.begin(foe, "save", quality).replace(ability=threat.ability)
        begun = begun.replace(terms=(begun.terms[0].replace(label=foe.title), *begun.terms[1:]))
        setup, rule = Setup(("Setback",) * threat.setback), OSWR.meet("save", threat.dc, turn.house)
        roll = turn.roll(resolver.with_effects(foe, begun, setup, rule))
        if roll.outcome != SUCCESS and threat.inflicts in MARKS:
            turn.put(foe.under(MARKS[threat.inflicts]))
        made.append((foe, roll))
    return made


def _line(foe: Character, roll: Roll, threat: Threat, *, hidden: bool) -> str:
    dice = (
        ""
        if hidden
        else f" ({verdict.working(roll).removeprefix(foe.title).strip()} = {roll.total})"
    )
    if roll.outcome == SUCCESS:
        return f"{foe.title} saves{dice}"
    return f"{foe.title} fails{dice}{threat.inflicts and f', {threat.inflicts}'}"


def _tally(made: list[tuple[Character, Roll]]) -> str:
    return f"{sum(roll.outcome == SUCCESS for _, roll in made)} of {len(made)} save"


@action("oswr-foes-save")
def save_at_table(
    turn: Turn,
    ability: Annotated[str, OneOf("", *ABILITIES)],
    dc: Typed,
    damage: Typed,
    half: bool,
    inflicts: Annotated[str, OneOf("", *MARKS)],
    quality: Quality,
    *ids: Foe,
) -> None:
    """`damage` is a number, dice to roll, or nothing."""
    threat = Threat(ability, whole(dc, "The DC", 1, 99), half, inflicts)
    text, total, lines = clean(as_text(damage)).strip(), 0, []
    if text and as_whole(text) is None:
        rolled = turn.roll(rolls.typed_roll(text))
        lines, text = [f"Damage: {verdict.working(rolled)}"], str(rolled.total)
    total = whole(text, "Damage", 0, 9_999) if text else 0
    made = _saves(turn, threat, quality, ids)
    for foe, roll in made:
        harm = total // 2 * half if roll.outcome == SUCCESS else total
        turn.put(hurt := turn.state.who(foe.id).hurt(harm))
        taken = f", takes {harm}: HP {foe.life} → {hurt.life}" if harm else ""
        lines.append(_line(foe, roll, threat, hidden=turn.state.table.hide) + taken)
    caption = f"DC {threat.dc}{f', {total} damage' * bool(text)}"
    tell(turn, caption, _tally(made), lines)


@action("oswr-card-save")
def save_against_card(turn: Turn, quality: Quality, *ids: Foe) -> None:
    """Foes save against the spell on Play's card, and its damage lands on them."""
    card = turn.state.card("play")
    if card is None or card.threat is None:
        raise Refused("Cast a spell that allows a save first.")
    threat, harms = card.threat, card.roll is not None and "damage" in card.roll.tags
    made = _saves(turn, threat, quality, ids)
    lines = [_line(foe, roll, threat, hidden=False) for foe, roll in made]
    title = card.roll.title if card.roll else card.title
    turn.say(turn.state.who(card.owner), f"{title}: {_tally(made)}", detail="; ".join(lines))
    for foe, roll in made if harms else ():
        if threat.half or roll.outcome != SUCCESS:
            rolls.land(turn, "play", foe.id, heals=False, halved=roll.outcome == SUCCESS)
    card = turn.state.card("play") or card
    reached = {each.id for each in card.landed}
    spared = tuple(Landing(foe.id) for foe, _ in made if foe.id not in reached)
    lines = [_tally(made), *card.lines, *lines]
    turn.show("play", card.replace(lines=tuple(lines), landed=(*card.landed, *spared)[-500:]))
