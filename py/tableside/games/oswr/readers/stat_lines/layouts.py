"""How each game writes a stat block. To read another, add a `Layout` to `LAYOUTS`."""

import re
from typing import Literal

from tableside.rules.record import Record

Field = Literal["hd", "level", "ac", "hp", "morale", "attacks", "damage"]
# A `level` stands for the HD where there are none. `other` is kept as it was written.
Meaning = Field | Literal["name", "count", "move", "special", "other"]


class Layout(Record):
    """People mix layouts, so every label is known everywhere, in any case.

    The rest holds for text in which the pattern `sign` is found, or for all text if there is none.
    """

    name: str
    labels: dict[Meaning, str] = {}
    sign: str = ""
    # Characters that end a value.
    between: str = ""
    # A value with no label is the field after the one before it.
    order: tuple[Field, ...] = ()
    # A mark that means "or" between attacks.
    choice: str = ""
    # In "claw, bite or spit", the spit always replaces the bite alone.
    narrow_choice: bool = False
    # Even a low AC is ascending.
    ascending: bool = False
    # The classes in titles such as "Warden (Ftr3)", whose level stands for the HD.
    classes: str = ""
    # The word that opens a Markdown fence of `label: value` lines.
    fence: str = ""
    # The first and last label of a printed table, whose cells have only spaces between them.
    stack: tuple[str, ...] = ()


# Labels that count whatever follows them. Any other needs a colon, or a value that suits it.
NEVER_WORDS = "AC, AAC, DAC, Atk, Atks, Att, # AT, # Att, # Atk, MV, THAC0, THACO, SV, XP, TT, SZ"

LAYOUTS = [
    Layout(
        "Any",
        {
            "name": "Name, Monster, Creature, Foe, NPC",
            "count": "No., #, Qty, Count, Number",
            "hd": "HD, Hit Dice, Hit Die",
            "ac": "AC, AAC, DAC, Armour Class, Armor Class",
            "hp": "HP, HPs, Hit Points, Hit Point",
            "morale": "ML, Mor, Morale",
            "attacks": "Atk, Atks, Att, Attack, Attacks",
            "damage": "Damage, Dmg, Dam, Dg, D",
            "move": "MV, Move, Movement, Speed",
            "special": "Special",
            "other": "XP, Save, Saves, SV, AL, Alignment, Size, Init, Treasure",
        },
        between=";|•",
    ),
    Layout("Attacks after the HD", order=("hd", "attacks")),
    Layout("Attacks after the AC", {"other": "F"}, order=("ac", "attacks")),
    Layout("Attacks after the HP", order=("hp", "attacks")),
    Layout(
        "Olde Swords Reign",
        sign=r"\bHD [-/\d]+ \| AC [^|\n]{1,200}\| HP ",
        ascending=True,
        narrow_choice=True,
    ),
    Layout(
        "Old-School Essentials, B/X and Labyrinth Lord",
        {"other": "THAC0, THACO, Saving Throws, NA, Number Appearing, TT, Treasure Type, "
         "No. Enc., Hoard Class"},
    ),
    Layout("Terse B/X", sign=r"\bAC-?\d\S{0,20},HD\S", order=("hd", "attacks"), choice="/"),
    Layout(
        "Basic Fantasy",
        {
            "attacks": "No. of Attacks, Number of Attacks, No. Attacks, # AT, # Att, # Atk, "
            "# Attacks",
            "other": "No. Appearing, Save As, AB, BAB, Attack Bonus",
        },
    ),
    Layout(
        "AD&D",
        {
            "damage": "Damage/Attack",
            "special": "Special Attack, Special Attacks, Special Defences, Special Defenses, "
            "Special Defence, Special Defense, SA, SD",
            "other": "Frequency, % in Lair, MR, Magic Resistance, Int, Intelligence, SZ, Level/XP",
        },
    ),
    Layout(
        "OSRIC",
        {
            "attacks": "Melee Attacks, Melee Attack",
            "special": "Missile Attacks, Ranged Attacks",
            "other": "No. Encountered, Senses, Lair Chance, Lair Probability, Loot, Experience",
        },
        stack=("Frequency", "Experience"),
    ),
    Layout(
        "Swords & Wizardry",
        {"other": "Saving Throw, CL, CL/XP, HDE/XP, Challenge Level, Challenge Level/XP"},
        classes="Ftr, Fighter, Clr, Cleric, MU, Wiz, Magic-User, Thf, Thief, Pal, Paladin, Rgr, "
        "Ranger, Drd, Druid, Mnk, Monk, Asn, Assassin",
    ),
    Layout(
        "Shadowdark",
        {"level": "LV, Lvl, Level", "other": "S"},
        sign=r"(?s)\A(?=.*\bLV:? \d)(?=.*\bATK\b)",
        ascending=True,
    ),
    Layout("Fantasy Statblocks", fence="statblock"),
]  # fmt: skip


def layouts_of(text: str) -> list[Layout]:
    return [each for each in LAYOUTS if re.search(each.sign, text)]
