"""The book's monsters, ready to seat."""

import re

from tableside.content.library import shelve
from tableside.games.oswr.book.monsters import a_to_d, e_to_h, i_to_o, p_to_z
from tableside.games.oswr.rules.monster import Monster

Forms = dict[str, Monster]
_PAGES = "https://osreign.com/second-edition/refereeing/bestiary/monsters-"

# By the book's heading and then by form, the usual one first. A lone form's label is "".
BESTIARY: dict[str, Forms] = {}
for _each in shelve(
    "oswr/monster", (*a_to_d.MONSTERS, *e_to_h.MONSTERS, *i_to_o.MONSTERS, *p_to_z.MONSTERS)
):
    BESTIARY.setdefault(_each.heading, {})[_each.form] = _each


def usual(forms: Forms) -> Monster:
    return next(iter(forms.values()))


def url_of(monster: Monster) -> str:
    anchor = re.sub(r"[^\w -]", "", monster.heading.lower()).replace(" ", "-")
    return f"{_PAGES}{anchor[0]}.html#{anchor}"
