"""The book's monsters, ready to seat."""

from tableside.rules.oswr.book.monsters.index import STAT_BLOCKS, Forms, forms_named, usual
from tableside.rules.oswr.book.monsters.index import nearest as nearest
from tableside.rules.oswr.monster import Monster, monster_from
from tableside.rules.record import Name, Record


class Entry(Record):
    """`name` is the book's heading. A `beast` is a natural one, which Wild Shape can take.

    `forms` has the usual one first, under labels such as "Young" or "7 HD". A lone one's is "".
    """

    name: Name
    url: str
    beast: bool
    forms: dict[str, Monster]

    @property
    def usual(self) -> Monster:
        return next(iter(self.forms.values()))


def _entry(forms: Forms) -> Entry:
    first = usual(forms)
    monsters = {label: monster_from(block) for label, block in forms.items()}
    return Entry(first.entry, first.url, first.beast, monsters)


BESTIARY = {name: _entry(forms) for name, forms in STAT_BLOCKS.items()}


def find(name: str) -> Entry | None:
    """An entry, whatever the name's case, punctuation, number or word order.

    If the name gives a form ("young red dragon", "hydra 7 HD"), the entry holds only that one.
    """
    forms = forms_named(name)
    return _entry(forms) if forms else None
