"""The rules in brief. Where the book disagrees with itself, they follow docs/rules.md.

A name is unique within its kind. Light is both a rule and a tag.
"""

from tableside.rules.oswr.book.rules.actions import ACTIONS
from tableside.rules.oswr.book.rules.combat import COMBAT
from tableside.rules.oswr.book.rules.downtime import DOWNTIME
from tableside.rules.oswr.book.rules.dungeons import DUNGEONS
from tableside.rules.oswr.book.rules.encounters import ENCOUNTERS
from tableside.rules.oswr.book.rules.heroes import HEROES
from tableside.rules.oswr.book.rules.magic import MAGIC
from tableside.rules.oswr.book.rules.movement import MOVEMENT
from tableside.rules.oswr.book.rules.resting import RESTING
from tableside.rules.oswr.book.rules.rolling import ROLLING
from tableside.rules.oswr.book.rules.tags import TAGS
from tableside.rules.oswr.book.rules.wealth import WEALTH
from tableside.rules.oswr.book.rules.wilderness import WILDERNESS

TOPICS = (
    *ROLLING,
    *COMBAT,
    *ACTIONS,
    *RESTING,
    *MOVEMENT,
    *DUNGEONS,
    *WILDERNESS,
    *ENCOUNTERS,
    *MAGIC,
    *HEROES,
    *WEALTH,
    *DOWNTIME,
    *TAGS,
)
