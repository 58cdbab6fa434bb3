"""Flex's foes and equipment, in an adventure's text.

Life 20 | AP 4 | PS d8 | PA d10 | MS d6 | MA d8
Skills: Stealth (PA +2)
Atk katana (d10, PS +1), kick (d4)
"""

import re
from collections.abc import Iterator
from typing import Any

from tableside.content.adventures.markup import escaped, plain
from tableside.content.adventures.scribe import Crowd, Scribe, Statted
from tableside.formats.exact import exact_line, made_exact
from tableside.games.flex.rules.attacks import Attack, FlexGear
from tableside.games.flex.rules.character import FlexCharacter
from tableside.games.flex.rules.game import STATS
from tableside.games.flex.rules.skills import is_plain, skill, stats_of
from tableside.play.fields import with_typed
from tableside.rules.character import Character
from tableside.rules.features import Feature
from tableside.rules.goods import Gear
from tableside.rules.notation import Notation
from tableside.rules.record import Record, Refused
from tableside.rules.spelling import SAME, lowered

_STATS = "|".join(STATS)
_NUMBERS = {"life": "base_life", "ap": "base_actions", "power": "base_power"}
_NUMBERS |= {stat.lower(): f"stats.{stat}" for stat in STATS}
_NUMBER = re.compile(rf"(?i)\b({'|'.join(_NUMBERS)}):? ?(?:1?d)?(\d{{1,5}})\b")
_LIST = re.compile(r"(?i)[-*> ]*(?:(skills?)|atk|attacks?|weapons?)\b:? *(.*)")
_ENTRY = re.compile(r"((?:\([^()]*\)|[^,;(])+)")
_DICE = re.compile(r"(?i)\b\d*d\d+(?:\+\d*d?\d+)*(?: (?!(?:ps|pa|ms|ma)\b)[a-z]+)?")
_KIND = re.compile(
    r"(?i)(?:an? )?(?:(weapon)|equipment|gear|item|armou?r)\b([^.\n]{0,40})(?:[.\n]|$)"
)


def _parts(text: str) -> tuple[str, str, str, int]:
    """The name, dice, stat and bonus in "katana (d10, PS +1)"."""
    dice = _DICE.search(text)
    rest = text.replace(dice[0], " ", 1) if dice else text
    stat, bonus = re.search(rf"\b({_STATS})\b", rest), re.search(r"[-+] ?\d{1,2}\b", rest)
    name = re.split(rf"[(+]|\b(?:{_STATS})\b", rest)[0].strip(" ,:")[:200]
    rolled = dice[0].lower() if dice and not Notation().complaint(dice[0]) else ""
    return (
        name[:1].upper() + name[1:],
        rolled,
        stat[1] if stat else "",
        int(bonus[0].replace(" ", "")) if bonus else 0,
    )


def _attack(name: str, dice: str, stat: str, bonus: int) -> Attack:
    return Attack(Feature(name, "equipment", refresh="never", dice=dice), stat or "PS", bonus=bonus)


def _foe(name: str, lines: list[str]) -> Crowd:
    foe, doubts, notes, given = FlexCharacter(name=name), [], [], set[str]()
    for line in lines:
        numbers = _NUMBER.findall(line)
        if listed := _LIST.fullmatch(line):
            for each in (_parts(text) for text in _ENTRY.findall(listed[2])[:50] if text.strip()):
                doubts += [f"{each[0]} is taken to use PS."] * (not each[2])
                if listed[1]:
                    foe = foe.replace(
                        features=(*foe.features, skill(each[0], each[2] or "PS", each[3]))
                    )
                else:
                    foe = foe.replace(attacks=(*foe.attacks, _attack(*each)))
        elif numbers and not re.search(r"\w", _NUMBER.sub("", line.rpartition(f"{name}:")[2])):
            for label, number in numbers:
                try:
                    foe = with_typed(foe, _NUMBERS[lowered(label)], number, label)
                    given.add(lowered(label))
                except Refused as refusal:
                    doubts.append(str(refusal))
        else:
            notes.append(line)
    assumed = [f"{stat} d{foe.stats[stat]}" for stat in STATS if stat.lower() not in given]
    assumed += [f"life {foe.life}"] * ("life" not in given)
    doubts += [f"Assumed: {', '.join(assumed)}."] * bool(assumed)
    return Crowd(
        foe.replace(notes="\n".join(notes).strip()[:50_000]).rested(), doubts=tuple(doubts)
    )


def _starts(lines: list[str]) -> Iterator[int]:
    """Where each block starts: at a line of numbers, one of which the last block has had."""
    had: set[str] | None = None
    for at, line in enumerate(lines):
        labels = {label.lower() for label, _ in _NUMBER.findall(line)}
        if len(labels) > 1 and (had is None or had & labels):
            had = set()
            yield at
        had = None if had is None else had | labels


class FlexScribe(Scribe):
    monster_template = "Life 20 | AP 4 | PS d8 | PA d8 | MS d8 | MA d8\nAtk sword (d8, PS)"
    item_template = "Weapon, d8, PS +1. What it does."

    def blocks(self, text: str, title: str, source: str) -> list[Statted]:
        if len(_NUMBER.findall(text.replace("*", ""), 0, 50_000)) < 2:
            return []
        lines = [plain(line.translate(SAME)).lstrip("> ") for line in text.split("\n")]
        starts, found = list(_starts(lines))[:200], []
        for start, end in zip(starts, [*starts[1:], len(lines)], strict=False):
            own = re.match(r"[-* ]*([^:|]{1,60}):", lines[start])
            name = own[1] if own and own[1].lower() not in _NUMBERS else title
            if not name and start and 0 < len(lines[start - 1]) < 60:
                name = lines[start - 1].strip("#: ")
            # In a room, its block is one paragraph.
            stop = end if title else next((n for n in range(start, end) if not lines[n]), end)
            stop = max(n for n in range(start, stop) if lines[n]) + 1
            found.append(Statted(start, stop, _foe(name or "Foe", lines[start:stop])))
        if len(found) == 1 and "<!-- tableside" in source:
            foe, said = made_exact(found[0].crowd.monster, source)
            return [found[0].replace(crowd=Crowd(foe, doubts=tuple(said)))]
        return found

    def gear(
        self, name: str, text: str, source: str, *, sure: bool
    ) -> tuple[Gear, list[str]] | None:
        kind = _KIND.match(text)
        if kind is None and not sure and '"item":' not in source:
            return None
        _, dice, stat, bonus = _parts(kind[2]) if kind and kind[1] else ("", "", "", 0)
        item, about = (
            _attack(name, dice, stat, bonus),
            text[kind.end() :] if kind and dice else text,
        )
        item = item.replace(feature=item.feature.replace(text=" ".join(about.split())[:2_000]))
        return made_exact(FlexGear(item, bool(dice)), source)

    def written(self, foe: Character) -> str:
        assert isinstance(foe, FlexCharacter)
        numbers = [f"Life {foe.base_life or foe.life}", f"AP {foe.base_actions}"]
        numbers += [f"Power {foe.base_power}"] * bool(foe.base_power)
        numbers += [f"{stat} d{sides}" for stat, sides in foe.stats.items()]
        plain_skills = (each for each in foe.features if is_plain(each))
        skills = [f"{e.name} ({stats_of(e)[0]} {e.effects[0].amount:+})" for e in plain_skills]
        attacks = [
            f"{e.name} ({e.feature.dice}{', ' * e.damages}{e.ability} {e.bonus:+})".replace(
                " +0", ""
            )
            for e in foe.attacks
        ]
        lines = [" | ".join(numbers), *[f"Skills: {', '.join(skills)}"] * bool(skills)]
        lines += [f"Atk {', '.join(attacks)}"] * bool(attacks)
        return escaped("\n".join((*lines, foe.notes))).strip()

    def exactly(self, read: Record, wanted: Record) -> str:
        return exact_line(read, wanted)

    def facts(self, foe: Character) -> dict[str, Any]:
        assert isinstance(foe, FlexCharacter)
        attacks = [
            {"name": each.name, "count": 1, "damage": each.feature.dice, "alternative": bool(place)}
            for place, each in enumerate(foe.attacks)
        ]
        absent = dict.fromkeys(("hd", "ac", "morale"))
        return absent | {"hp": foe.life, "stats": foe.stats, "attacks": attacks, "specials": []}
