"""Flex RPG. The app is unofficial, and uses none of the game's text."""

NAME = "Flex RPG"
SAMPLE = "Kasumi, a ninja"
SAMPLE_TABLE = "A short Flex job"
RANK = 1
POOLS = {"power": ("power", "power"), "action": ("action point", "action points")}
NUMBERS = {"power": "Maximum power", "actions": "Action points"}
