"""A foe whose numbers all follow from its Hit Dice, and the stat lines that describe one."""

from functools import cached_property
from typing import TYPE_CHECKING, Annotated, ClassVar, Self

from tableside.rules.character import Character, Derived
from tableside.rules.features import Feature
from tableside.rules.game import Game, House
from tableside.rules.notation import parse
from tableside.rules.oswr.conditions import HELPLESS, SEARED
from tableside.rules.oswr.game import GENERAL_RULES, OSWR
from tableside.rules.oswr.strike import MOST_STRIKES
from tableside.rules.oswr.strike import Strike as Strike
from tableside.rules.record import Between, Count, Length, Name, Refused
from tableside.rules.roll import FAILURE, SUCCESS, Band, Bands, Roll, Under
from tableside.rules.terms import Dice, Flat, doubled
from tableside.rules.timer import ROUND

if TYPE_CHECKING:
    from tableside.rules.oswr.book.monsters.stat_block import StatBlock
    from tableside.rules.oswr.special import Special
    from tableside.rules.oswr.stat_lines.reading import Reading

MOST_STAT_LINE = 20_000
FEARLESS = 12
_REACTIONS = Bands(
    (
        Band(2, "Hostile", FAILURE),
        Band(3, "Unfriendly", FAILURE),
        Band(6, "Uncertain"),
        Band(9, "Friendly", SUCCESS),
        Band(12, "Helpful", SUCCESS),
    )
)
_RULES = tuple(rule for rule in GENERAL_RULES if rule.name != "PB")
_TWO_D6 = (Dice("", 2, 6, "main"),)


class Monster(Character):
    """`hd` is 0 for half a Hit Die. `ac_note` stands for an AC that is not a number.

    One of the book's keeps its numbers, and names its `entry` and `form` for the rest. So a table
    is drawn without the bestiary, which loads for `movement`, `tags`, `specials` or `url`.
    """

    tag: ClassVar[str] = "oswr-monster"
    game: ClassVar[Game] = OSWR
    stopped_by: ClassVar[tuple[str, ...]] = (*Character.stopped_by, *HELPLESS)

    hd: Annotated[int, Between(0, 99)] = 1
    ac: Annotated[int, Between(0, 99)] | None = 12
    hp: Annotated[int, Between(1, 9_999)] | None = None
    morale: Annotated[int, Between(2, 12)] = 7
    strikes: Annotated[tuple[Strike, ...], Length(MOST_STRIKES)] = (Strike(damage="d6"),)
    ac_note: Name = ""
    entry: Name = ""
    form: Name = ""
    regenerates: Count = 0

    @property
    def summary(self) -> str:
        ac = (self.ac_note or "?") if self.ac is None else self.ac
        return f"HD {self.hd or '½'} · AC {ac} · Ml {self.morale}"

    @cached_property
    def max_life(self) -> Derived:
        part = ("Stat line", self.hp) if self.hp else ("4 for each HD", self.hd * 4 or 2)
        return self.derive("hp", "Maximum HP", [part], least=1)

    @property
    def save_bonus(self) -> int:
        """Half its HD, rounded up: the one fraction in the game that is."""
        return max(1, (self.hd + 1) // 2)

    @property
    def strong_save_bonus(self) -> int:
        """Its HD, but never less than its ordinary save."""
        return max(self.hd, self.save_bonus)

    @property
    def xp(self) -> int:
        return self.hd**2 * 10 or 5

    @property
    def movement(self) -> str:
        return self._in_book.movement if self._in_book else ""

    @property
    def tags(self) -> tuple[str, ...]:
        tags = self._in_book.tags if self._in_book else ()
        return (*tags, f"Regenerate {self.regenerates}") if self.regenerates else tags

    @property
    def specials(self) -> "tuple[Special, ...]":
        return self._in_book.specials if self._in_book else ()

    @property
    def url(self) -> str:
        return self._in_book.url if self._in_book else ""

    @property
    def _in_book(self) -> "StatBlock | None":
        if not self.entry:
            return None
        from tableside.rules.oswr.book.monsters.index import STAT_BLOCKS

        return STAT_BLOCKS.get(self.entry, {}).get(self.form)

    def all_features(self) -> tuple[Feature, ...]:
        return _RULES

    def begin(self, kind: str, subject: str, manner: frozenset[str]) -> Roll:
        d20 = Dice("", 1, 20, "d20")
        if kind == "morale":
            return Roll("Morale", _TWO_D6, Under(self.morale, "Ml", "Holds", "Breaks"))
        if kind == "reaction":
            return Roll("Reaction", _TWO_D6, _REACTIONS)
        if kind == "attack":
            name = self.strikes[int(subject)].name
            return Roll(
                name,
                (d20, Flat("HD", self.hd)),
                tags=("d20", "attack", "ranged" if self.strikes[int(subject)].ranged else "melee"),
                subject=subject,
            )
        if kind == "damage":
            strike, critical = self.strikes[int(subject)], "critical" in manner
            if not strike.damage.strip():
                raise Refused(f"{strike.name} has no damage dice.")
            terms = tuple(doubled(t) if critical else t for t in parse(strike.damage).terms)
            title = f"{strike.name} {'critical ' if critical else ''}damage"
            return Roll(title, terms, tags=("damage",), floor=0)
        if kind == "special":
            special = self.specials[int(subject)]
            if not special.dice:
                raise Refused(f"{special.name} has no dice.")
            notes = (special.save_line,) if special.save_line else ()
            roll = Roll(f"{special.name}: {special.yields}", parse(special.dice).terms, notes=notes)
            return roll.replace(tags=("damage",), floor=0) if special.yields == "damage" else roll
        # The book has no abilities for monsters, so any check uses the save bonus.
        bonus = {"excellent": Flat("HD", self.strong_save_bonus), "terrible": Flat("Terrible", 0)}
        term = bonus.get(subject, Flat("Half HD", self.save_bonus))
        return Roll(kind.capitalize(), (d20, term), tags=("d20", kind))

    @cached_property
    def kin(self) -> tuple[object, ...]:
        return (
            *super().kin,
            self.hd,
            self.ac,
            self.morale,
            repr(self.strikes),
            self.entry,
            self.form,
        )

    @property
    def worth(self) -> int:
        return self.xp

    def at_new_round(self) -> Self:
        mends = self.regenerates and self.life and self.wounds and SEARED not in self.states
        return (self.healed(self.regenerates) if mends else self).after_time(ROUND)

    def routine(self, chosen: int | None = None) -> list[int]:
        """The places of a round's attacks. A `chosen` alternative replaces the one before it."""
        places: list[int] = []
        for place, strike in enumerate(self.strikes):
            if not (strike.alternative and places):
                places.append(place)
            elif place == chosen:
                places[-1] = place
        return [place for place in places for _ in range(self.strikes[place].count)]

    def at_new_session(self, house: House) -> "Monster":
        return self


def read_foes(text: str, name: str = "") -> "list[Reading]":
    """How each stat line or name in some text is read, with whatever was assumed."""
    # A table with foes at it starts without the reader.
    from tableside.rules.oswr.stat_lines.reading import readings_of

    if len(text) > MOST_STAT_LINE:
        raise Refused(f"A paste can be at most {MOST_STAT_LINE:,} characters long.")
    return readings_of(text, name)


def monster_from(block: "StatBlock") -> Monster:
    stored = block.field_types.keys() & Monster.field_types.keys()
    return Monster(**{field: getattr(block, field) for field in stored})


def monsters_of(reading: "Reading") -> list[Monster]:
    """A reading's foes. If their number is still to be rolled, the fewest that there can be."""
    foe = Monster(
        name=reading.name,
        notes=reading.notes[: 2 * MOST_STAT_LINE],
        hd=reading.hd,
        ac=reading.ac,
        ac_note=reading.ac_note,
        morale=reading.morale,
        strikes=reading.strikes,
    )
    if reading.block:
        foe = monster_from(reading.block).replace(
            name=foe.name, hd=foe.hd, ac=foe.ac, morale=foe.morale
        )
    if reading.hp_for_each_hd != 4:
        foe = foe.replace(hp=max(1, int((reading.hd or 0.5) * reading.hp_for_each_hd)))
    foes = [foe.replace(hp=hp) for hp in reading.hp] or [foe]
    return foes * (reading.count // len(foes))


def read_stat_line(text: str, name: str = "") -> Monster:
    """The first foe in some text, or one from a bare HD. `read_foes` gives them all."""
    return monsters_of(read_foes(text, name)[0])[0]
