"""A night in town: how much can be spent, and what the morning may bring."""

from tableside.games.oswr.rules.shorthand import always
from tableside.rules.features import ongoing
from tableside.rules.timer import Timer

LIMITS = {"Village": 100, "Town": 500, "City": 2_000}
# What a mishap means to the rules.
ROBBED, HUNG_OVER = "robbed", "hung over"
HANGOVER = ongoing("Hangover", "state", Timer(), "Until a full rest.", always("setback", "check"))
