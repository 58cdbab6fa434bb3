"""The rules in brief. Where the book disagrees with itself, they follow docs/rules.md.

A name is unique within its kind. Light is both a rule and a tag.
"""

from tableside.games.oswr.book.rules.actions import ACTIONS
from tableside.games.oswr.book.rules.combat import COMBAT
from tableside.games.oswr.book.rules.downtime import DOWNTIME
from tableside.games.oswr.book.rules.dungeons import DUNGEONS
from tableside.games.oswr.book.rules.encounters import ENCOUNTERS
from tableside.games.oswr.book.rules.heroes import HEROES
from tableside.games.oswr.book.rules.magic import MAGIC
from tableside.games.oswr.book.rules.movement import MOVEMENT
from tableside.games.oswr.book.rules.resting import RESTING
from tableside.games.oswr.book.rules.rolling import ROLLING
from tableside.games.oswr.book.rules.tags import TAGS
from tableside.games.oswr.book.rules.wealth import WEALTH
from tableside.games.oswr.book.rules.wilderness import WILDERNESS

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
