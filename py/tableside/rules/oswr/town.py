"""A night in town: how much can be spent, and what the morning may bring."""

from tableside.rules.features import passing
from tableside.rules.oswr.shorthand import always
from tableside.rules.timer import Timer

LIMITS = {"Village": 100, "Town": 500, "City": 2_000}
ROBBED, HUNG_OVER = 5, 7
HANGOVER = passing("Hangover", "state", Timer(), "Until a full rest.", always("setback", "check"))
# By 2d6: what happens, and the dice and multiple for any sum of gold in it.
MISHAPS = {
    2: ("Jailed, with your arms impounded. Bail is {} gp, or a favour", 1, 100),
    3: ("Someone powerful is now your enemy", 0, 0),
    4: ("You owe {} gp from gambling, due in a week", 1, 50),
    ROBBED: ("Robbed of half your coin", 0, 0),
    6: ("Fined {} gp, or a night in the stocks", 2, 10),
    HUNG_OVER: ("A hangover: Setback on checks until a full rest", 0, 0),
    8: ("A shameful tattoo, which costs 100 gp to remove", 0, 0),
    9: ("You made a promise, and someone will collect", 0, 0),
    10: ("Word spreads: reactions are +1 with lowlifes, and −1 with the respectable", 0, 0),
    11: ("You have a useful new contact", 0, 0),
    12: ("A windfall, of the Referee's choice: {} gp, a rumour or a minor magic item", 1, 50),
}
