"""The foes in a paste."""

import re
from collections.abc import Sequence

from tableside.games.oswr.book.bestiary import usual
from tableside.games.oswr.readers.monster_tags import with_tag
from tableside.games.oswr.readers.stat_lines.attacks import Attacks, read_attacks
from tableside.games.oswr.readers.stat_lines.blocks import Block
from tableside.games.oswr.readers.stat_lines.doubts import LABELS, Doubt, Reading
from tableside.games.oswr.readers.stat_lines.fields import mentions_stats
from tableside.games.oswr.readers.stat_lines.forms import forms_of
from tableside.games.oswr.readers.stat_lines.layouts import layouts_of
from tableside.games.oswr.readers.stat_lines.mentions import (
    Mention,
    counted,
    how_many,
    may_be_several,
    parts_of,
    slip_in,
)
from tableside.games.oswr.readers.stat_lines.numbers import MOST_FOES, with_numbers
from tableside.games.oswr.readers.stat_lines.specials import MOST_SPECIALS, YOURS, with_specials
from tableside.games.oswr.rules.monster import Monster
from tableside.rules.record import Refused

__all__ = ["LABELS", "Doubt", "Reading", "read_block", "read_foes"]

MOST_STAT_LINE = 20_000
_MOST_SLIPS = 5


def read_foes(text: str, name: str = "", own: Sequence[Monster] = ()) -> list[Reading]:
    """A `name` replaces a lone foe's own, and among several goes to those that have none.

    With no text, the name is itself looked up, among someone's `own` monsters before the book's.
    """
    if len(text) > MOST_STAT_LINE:
        raise Refused(f"A paste can be at most {MOST_STAT_LINE:,} characters long.")
    if not text.strip():
        text, name = name, ""
    if re.fullmatch(r"[\d½][-+–/\d*]*", text.strip()):
        text = f"HD {text.strip()}"
    parts, readings, name = parts_of(text, own), list[Reading](), name.strip()[:200]
    for part in parts:
        if isinstance(part, Mention):
            reading = _named(part)
            reading = reading.setting(name=name) if name and len(parts) == 1 else reading
        elif part.values:
            reading = _beside_names(part, name * (len(parts) == 1 or not part.title))
        else:
            raise Refused("Give its Hit Dice: a number, or a line such as HD 4 | AC 14 | HP 16.")
        readings.append(reading)
        if sum(each.seats for each in readings) > MOST_FOES:
            raise Refused(f"One paste can hold at most {MOST_FOES} foes.")
    if name and all(each.name != name for each in readings):
        readings[0] = readings[0].doubting("The typed name is not used: each foe has its own.")
    return readings


def read_block(block: Block, name: str = "") -> Reading:
    """It refuses nothing. A `name` replaces the block's own."""
    titled = _titled(block.title).setting(notes=block.text[: 2 * MOST_STAT_LINE])
    forms, readings = forms_of(block, titled.name), {}
    for label, (own, values) in forms.items():
        start = titled.setting(name=own[:200]).replace(form=label)
        if len(forms) > 1:
            text = f"It has {len(forms)} forms: {next(iter(forms))}, unless you change it."
            start = start.doubting(text, "form", {each: each for each in forms})
        reading = _with_the_rest(with_numbers(start, values), values, block)
        readings[label] = reading.setting(name=name or reading.name or "Foe")
    return next(iter(readings.values())).replace(forms=readings if len(forms) > 1 else {})


def _beside_names(block: Block, name: str) -> Reading:
    """A mistyped name among stat lines would otherwise pass for a remark."""
    reading, lines = read_block(block, name), set(block.text.split("\n"))
    if len(block.values) < 3 and may_be_several(block.title.strip(" #|:,.-(")[:200]):
        doubt = Doubt("This is read as one name. If they are several foes, give each a line.")
        reading = reading.replace(doubts=(doubt, *reading.doubts))
    for line in [e.text for e in block.rest if e.kind == "words" and e.text in lines][:_MOST_SLIPS]:
        if line[-1] not in ".:" and not line.isupper() and (offer := slip_in(line)):
            reading = reading.doubting(f"“{line}” adds no foe. {offer}")
    return reading


def _named(mention: Mention) -> Reading:
    first = usual(mention.forms)
    if mention.count < 1:
        raise Refused(f"{first.name}: their number must always come to 1 or more.")
    reading = Reading(first, mention.count, dice=mention.dice, most=mention.most)
    if len(mention.forms) == 1:
        return reading
    text = f"{first.name} has {len(mention.forms)} forms: {first.form}, unless you change it."
    return reading.doubting(text, "form", {label: label for label in mention.forms})


def _titled(title: str) -> Reading:
    title = title.strip(" #|:,.-(")[:200]
    # In "Monsters: 3 rats", the first word is no part of their name.
    name, count = counted(title := re.sub(r"^[^:]*: (?=\d|d\d)", "", title))
    try:
        least, most, dice = how_many(count)
    except Refused:
        least = 0
    if least < 1:
        return Reading(Monster(name=title)).doubting("Their number is not read: this adds one.")
    if not re.match(r"[^\W\d]", name) or re.match(r"(?i)(?:headed|eyed?|armed|hd)\b", name):
        return Reading(Monster(name=title))
    return Reading(Monster(name=name.strip(" :,")), least, dice=dice, most=most * bool(dice))


def _with_the_rest(reading: Reading, values: dict[str, str], block: Block) -> Reading:
    """Its attacks, Speed, tags and specials, and whatever is not used."""
    monster, attacks = reading.monster, Attacks(reading.monster.strikes)
    if values.get("attacks") or values.get("damage"):
        listed = (_for_its_hd(values.get(e, ""), monster.hd) for e in ("attacks", "damage"))
        attacks = read_attacks(next(listed), next(listed), layouts_of(block.text))
    monster, more = with_specials(monster.replace(strikes=attacks.strikes), block.prose)
    if re.fullmatch(r"immune to weapons", monster.ac_note, re.IGNORECASE):
        monster = with_tag(monster, monster.ac_note) or monster
    # An attack that brings a special needs no dice of its own.
    brought = {place for each in monster.specials for place in each.on_hit}
    bare = {e.name for n, e in enumerate(monster.strikes) if n not in brought}
    spared = {f"{e.name} has no damage dice." for e in attacks.strikes if e.name not in bare}
    doubts = [text for text in (*attacks.doubts, *more) if text not in spared]
    doubts += [piece.text for piece in block.rest if piece.kind == "doubt"]
    move = next((e.value.split("\t")[0] for e in block.rest if e.kind == "move"), "")
    specials = (*attacks.specials, *monster.specials)[:MOST_SPECIALS]
    reading = reading.replace(monster=monster.replace(movement=move[:200], specials=specials))
    if attacks.varying is not None and attacks.varying < len(monster.strikes):
        strike = attacks.strikes[attacks.varying]
        text = f"{strike.name}: their number varies. It is {strike.count}, unless you change it."
        reading = reading.replace(varying=attacks.varying).doubting(text, "blows")
    # Words are on its card, as tags or specials. Only labelled values lie in its notes alone.
    kept, unread = list[str](), list[str]()
    for piece in block.rest:
        if piece.kind in ("move", "other"):
            kept.append(piece.text.rstrip(","))
        elif piece.kind not in ("words", "special", "doubt", "heading") or mentions_stats(
            piece.text.partition(YOURS)[0]
        ):
            unread.append(piece.text.rstrip(","))
    doubts += [f"Only kept as text: “{' | '.join(unread)}”."] * bool(unread)
    return reading.replace(doubts=(*reading.doubts, *map(Doubt, doubts)), kept=tuple(kept))


def _for_its_hd(text: str, hd: int) -> str:
    return re.sub(
        r"(?i)\b1?(d\d{1,2})(?: per | ?/ ?)(?:HD|hit die)\b", rf"{hd or 1}\1, by HD", text
    )
