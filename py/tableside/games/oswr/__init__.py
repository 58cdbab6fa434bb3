"""Olde Swords Reign 2e.

Names and numbers come from the book by Damien Fegan (Fumble Table), at osreign.com (CC BY-SA 4.0).
The wording is ours.
"""

NAME = "Olde Swords Reign"
SAMPLE = "Brannoc, a dwarf fighter"
SAMPLE_TABLE = "A dungeon for four"
RANK = 0
LICENCE = "CC BY-SA 4.0"
# What a feature can cost besides Boost Dice, as one and as many.
POOLS = {"hit die": ("Hit Die", "Hit Dice")}
# What an effect can change besides rolls.
NUMBERS = {
    "ac": "AC",
    "missile ac": "AC against missiles",
    "least ac": "AC of at least",
    "slots": "Item slots",
    "speed": "Speed steps",
    "languages": "Languages",
    "hands": "Hands",
    "armour": "Heavier armour trained in",
    "quiet armour": "Sneaks in heavy armour",
    "casting armour": "Casts in armour",
    "throw": "Throws any melee weapon",
    "fighter feats": "Fighter feats to pick",
    "general feats": "General feats to pick",
}


BOOK = "https://osreign.com/second-edition/players/"
