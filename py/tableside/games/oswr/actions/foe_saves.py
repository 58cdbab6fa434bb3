"""A spell or a trap that reaches several foes at once, with their saves and what follows."""

from collections.abc import Sequence
from typing import Annotated

from tableside.games.oswr.actions import casting
from tableside.games.oswr.rules.classes import ABILITIES
from tableside.games.oswr.rules.game import OSWR
from tableside.games.oswr.rules.spell import INFLICTS
from tableside.play.fields import Typed, as_text, as_whole, clean, whole
from tableside.play.fighting.fights import Foe
from tableside.play.party.table import tell
from tableside.play.rolling import rolls
from tableside.play.rolling.aftermath import Landing, Threat
from tableside.play.rolling.cards import Card
from tableside.play.rolling.landing import landed, rolled
from tableside.play.transaction import Transaction, action
from tableside.rules import resolver, verdict
from tableside.rules.character import Character
from tableside.rules.harm import Consequence, Harm, harm_of
from tableside.rules.notation import Notation
from tableside.rules.record import Name, OneOf, Record, Refused
from tableside.rules.resolver import Setup
from tableside.rules.roll import SUCCESS, Roll
from tableside.rules.timer import UNITS

Quality = Annotated[str, OneOf("", "excellent", "terrible")]

# In place of the kinds of some harm, while they matter and have not been given.
UNSAID = "?"


class Reached(Record):
    """What came of it for one foe: whether it `saved`, if it rolled, and a `line` for the card."""

    landing: Landing
    saved: bool | None
    line: str


def _save(tx: Transaction, foe: Character, threat: Threat, quality: str) -> Roll:
    kinds = frozenset(threat.brings.kinds)
    begun = resolver.begin(foe, "save", quality, kinds).replace(ability=threat.ability)
    begun = begun.labelled(foe.title)
    setup, rule = Setup(("Setback",) * threat.setback), OSWR.meet("save", threat.dc, tx.house)
    return tx.roll(resolver.with_effects(foe, begun, setup, rule))


def reach(
    tx: Transaction, id: str, threat: Threat, harm: Harm | None, quality: str = ""
) -> Reached:
    foe = tx.state.who(id)
    roll = _save(tx, foe, threat, quality) if threat.dc else None
    saved = roll is not None and roll.outcome == SUCCESS
    harms = () if harm is None or (saved and not threat.half) else (harm.halved if saved else harm,)
    brings = (threat.brings,) * (threat.brings.afflicts and not saved)
    landing, line = Landing(id), foe.title
    if harms or brings:
        landing, line = landed(tx, Landing(id, halved=saved, harms=harms, brings=brings))
    if roll is None:
        return Reached(landing, None, line)
    dice = f"{verdict.working(roll).removeprefix(foe.title).strip()} = {roll.total}"
    rest = line.removeprefix(foe.title)
    return Reached(landing, saved, f"{foe.title} {'saves' if saved else 'fails'} ({dice}){rest}")


def tally(reached: Sequence[Reached]) -> str:
    saves = [each.saved for each in reached if each.saved is not None]
    return f"{sum(saves)} of {len(saves)} save" if saves else f"It reaches {len(reached)}"


def tell_table(tx: Transaction, caption: str, reached: Sequence[Reached], *first: str) -> None:
    lines = [*first, *(each.line for each in reached)]
    tell(tx, caption, tally(reached), lines, landed=tuple(each.landing for each in reached))


def tell_play(tx: Transaction, card: Card, reached: Sequence[Reached]) -> None:
    title, lines = card.roll.title if card.roll else card.title, [each.line for each in reached]
    tx.say(tx.state.who(card.owner), f"{title}: {tally(reached)}", detail="; ".join(lines))
    landings = tuple(each.landing for each in reached)
    if tx.secret:
        tell_table(tx, f"Saves against {title}", reached)
        lines, landings = (
            ["Their saves are hidden, on the Table"],
            tuple(each.replace(why="") for each in landings),
        )
    else:
        lines = [tally(reached), *lines]
    tx.show(
        "play", card.replace(lines=(*lines, *card.lines), landed=(*card.landed, *landings)[-500:])
    )


def picked(ids: Sequence[str]) -> list[str]:
    if not ids:
        raise Refused("Tick at least one foe.")
    return list(dict.fromkeys(ids))


@action("oswr-foes-threat")
def save_at_table(
    tx: Transaction,
    ability: Annotated[str, OneOf("", *ABILITIES)],
    dc: Typed,
    damage: Typed,
    kinds: Name,
    half: bool,
    inflicts: Annotated[str, OneOf("", *INFLICTS)],
    lasts: Typed,
    unit: Annotated[str, OneOf(*UNITS)],
    quality: Quality,
    *ids: Foe,
) -> None:
    """`damage` and what it `lasts` are each a number, dice to roll, or nothing."""
    texts = {"Damage": clean(as_text(damage)).strip(), "Its time": clean(as_text(lasts)).strip()}
    for label, text in texts.items():
        if as_whole(text) is not None:
            texts[label] = str(whole(text, label, 0, 9_999))
        elif complaint := Notation().complaint(text):
            raise Refused(f"{label} {complaint}.")
    if kinds == UNSAID:
        raise Refused("Say what kind it is: that matters to some of them.")
    number, ids = whole(dc, "The DC", 1, 99), tuple(picked(ids))
    planned = Consequence(
        "Damage", texts["Damage"], tuple(kinds.split()[:20]), inflicts, texts["Its time"], unit
    )
    harm, brings, working = rolled(tx, planned)
    first = [f"Rolled {working}"] * any("d" in text.lower() for text in texts.values())
    reached = [reach(tx, id, Threat(ability, number, half, brings), harm, quality) for id in ids]
    caption = f"DC {number}" + (f", {harm.words} damage" if harm and not tx.secret else "")
    tell_table(tx, caption, reached, *first)


def still_open(card: Card) -> int | None:
    """How many more a card's spell can reach, or None for any number."""
    most = card.threat.targets if card.threat else 0
    return max(0, most - len(card.landed)) if most else None


@action("oswr-card-save")
def save_against_card(tx: Transaction, quality: Quality, *ids: Foe) -> None:
    """The spell on Play's card reaches some foes, who save if it allows one."""
    card = tx.state.card("play")
    if card is None or card.threat is None:
        raise Refused("Cast a spell that allows a save first.")
    if (room := still_open(card)) is not None and len(picked(ids)) > room:
        raise Refused(f"It can reach {room} more.")
    harm = harm_of(card.roll) if card.roll and "damage" in card.roll.tags else None
    reached = []
    for id in picked(ids):
        rolls.refuse_twice(tx, card, id)
        threat = casting.threat_to(tx.state, card, tx.state.who(id))
        reached.append(
            reach(tx, id, threat, harm if threat.dc or not threat.brings.fells else None, quality)
        )
    casting.after_reaching_foes(tx, card)
    tell_play(tx, card, reached)
