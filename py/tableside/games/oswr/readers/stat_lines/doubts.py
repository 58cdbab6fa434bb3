"""What was made of some text, what is in doubt about it, and how the Referee corrects it."""

import re
from typing import Literal

from tableside.games.oswr.book.bestiary import BESTIARY
from tableside.games.oswr.rules.monster import Monster
from tableside.games.oswr.rules.strikes import MOST_REPEATS
from tableside.rules.record import Between, Record, Refused

Number = Literal["hd", "ac", "morale", "form", "blows"]
LABELS = {"hd": "HD", "ac": "AC", "hp": "HP", "morale": "Ml", "form": "Form", "blows": "Attacks"}
_LIMITS = {
    "hd": Between(0, 99),
    "ac": Between(0, 99),
    "hp": Between(1, 9_999),
    "morale": Between(2, 12),
    "blows": Between(1, MOST_REPEATS),
}


def checked(field: str, number: int) -> int:
    if complaint := _LIMITS[field].complaint(number):
        raise Refused(f"{LABELS[field]} {complaint}.")
    return number


class Doubt(Record):
    """Something assumed or not understood. It may be about a `number` that can be corrected."""

    text: str
    number: Number | None = None
    options: dict[str, str] = {}


class Reading(Record):
    """`count` of a monster. `hp` is one number for all or one for each, and `kept` was not used.

    If `dice` decide how many, they give from `count` to `most`. A pasted block may have several
    `forms`, or a strike, in the place `varying`, that is made as often as the Referee says.
    """

    monster: Monster = Monster()
    count: int = 1
    hp: tuple[int, ...] = ()
    hp_for_each_hd: int = 4
    kept: tuple[str, ...] = ()
    doubts: tuple[Doubt, ...] = ()
    dice: str = ""
    most: int = 0
    forms: "dict[str, Reading]" = {}
    form: str = ""
    varying: int = 0

    @property
    def name(self) -> str:
        return self.monster.name

    @property
    def foes(self) -> list[Monster]:
        """If their number is still to be rolled, the fewest that there can be."""
        foe = self.monster
        if self.hp_for_each_hd != 4:
            foe = foe.replace(hp=max(1, int((foe.hd or 0.5) * self.hp_for_each_hd)))
        foes = [foe.replace(hp=hp) for hp in self.hp] or [foe]
        return foes * (self.count // len(foes))

    @property
    def seats(self) -> int:
        """How many there may turn out to be."""
        return max(self.count, self.most)

    def setting(self, **fields: object) -> "Reading":
        return self.replace(monster=self.monster.replace(**fields))

    def doubting(
        self, text: str, number: Number | None = None, options: dict[str, str] | None = None
    ) -> "Reading":
        return self.replace(doubts=(*self.doubts, Doubt(text, number, options or {})))

    def value_of(self, number: Number) -> int | str | None:
        if number == "blows":
            return self.monster.strikes[self.varying].count
        return (self.form if number == "form" else "") or getattr(self.monster, number)

    def corrected(self, number: str, typed: str) -> "Reading":
        """With a number that the Referee gave. An empty field leaves what was read."""
        if number == "form" and self.forms:
            if typed and typed not in self.forms:
                raise Refused(f"{self.name} has no form “{typed[:40]}”.")
            return self.forms[typed].replace(forms=self.forms) if typed else self
        if number == "form" and self.monster.entry:
            forms = BESTIARY[self.monster.heading]
            if typed and typed not in forms:
                raise Refused(f"{self.name} has no form “{typed[:40]}”.")
            form = forms[typed or self.monster.form]
            # A name that the Referee gave stays.
            renamed = self.name != forms[self.monster.form].name
            return self.replace(monster=form.replace(name=self.name) if renamed else form)
        typed = re.sub("^(?:½|1/2)$", "0", typed.strip())
        if number not in ("hd", "ac", "morale") and all(e.number != number for e in self.doubts):
            raise Refused("Only HD, AC and Ml can be corrected.")
        if typed and not re.fullmatch(r"-?\d{1,9}", typed):
            raise Refused(f"{LABELS[number]} must be a whole number.")
        if typed and number == "blows":
            strikes, count = list(self.monster.strikes), checked(number, int(typed))
            strikes[self.varying] = strikes[self.varying].replace(count=count)
            return self.setting(strikes=tuple(strikes))
        return self.setting(**{number: checked(number, int(typed))}) if typed else self
