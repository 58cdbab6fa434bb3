"""What every character has, and what each game's character must add."""

from collections.abc import Iterator
from functools import cached_property
from typing import Annotated, ClassVar, Self

from tableside.rules.derived import Derived
from tableside.rules.features import (
    Chip,
    Effect,
    Feature,
)
from tableside.rules.game import House
from tableside.rules.goods import Find, Gear, Goods
from tableside.rules.living import Living
from tableside.rules.notation import Notation
from tableside.rules.parcels import Debt, Receipt
from tableside.rules.record import (
    LIST,
    Count,
    Length,
    LongText,
    Moment,
    Name,
    Record,
)
from tableside.rules.roll import Roll
from tableside.rules.terms import Dice, Term
from tableside.rules.timed import ASLEEP, FLED, SURPRISED
from tableside.rules.timer import Day


class Favourite(Record):
    name: Name
    dice: Annotated[str, Length(200), Notation(tray=True)]


class Affairs(Record):
    """What someone has under way between adventures. A subclass shares its game's `tag`."""

    tag: ClassVar[str] = ""

    def after_days(self, days: int) -> Self:
        return self


class Character(Living):
    """Anyone who rolls. A subclass names its `game`, and the `tag` that marks it in saves.

    `changed` is when the sheet last did, and never goes back, whatever a phone's clock says.
    Their `receipts` say which parcels they have taken, and their `debts` what must still go back.
    `day` is their calendar while they have no table's. They have `waited` so many days of a
    friend's rest, which a rest of their own shares. Their `stash` is what they do not carry.
    """

    stored_as: ClassVar[str] = "character"
    tag: ClassVar[str] = ""
    stopped_by: ClassVar[tuple[str, ...]] = (FLED, ASLEEP, SURPRISED)
    incidental: ClassVar[tuple[str, ...]] = ("changed",)

    favourites: Annotated[tuple[Favourite, ...], LIST] = ()
    notes: LongText = ""
    emblem: Name = ""
    colour: Name = ""
    receipts: Annotated[tuple[Receipt, ...], LIST] = ()
    debts: Annotated[tuple[Debt, ...], LIST] = ()
    changed: Moment = 0
    day: Day = 1
    waited: Count = 0
    stash: Goods = Goods()

    # Each game supplies these two, `max_life` and `all_features`, and may refine the rest.

    @property
    def summary(self) -> str:
        """A few words under the name, such as "Dwarf Fighter 9"."""
        raise NotImplementedError

    def begin(self, kind: str, subject: str, manner: frozenset[str]) -> Roll:
        """A roll before any effect. `subject` is an ability, or whatever else the kind takes."""
        raise NotImplementedError

    @classmethod
    def blank(cls) -> Self:
        """A sheet to type a paper character into."""
        return cls()

    def number(self, key: str, house: House) -> Derived:
        """The derived number that an override key names."""
        return self.max_life

    def term_named(self, name: str) -> Term | None:
        """The number or die that a typed roll means by a name such as STR, in any case."""
        return None

    def boost_die(self) -> Dice:
        return Dice("Boost", 1, self.game.boost_sides, "boost")

    def side_effects(self, chip: Chip) -> tuple[tuple[str, Effect], ...]:
        """Named effects that come with using a chip just now."""
        return ()

    def after_roll(self, roll: Roll, before: Roll | None, house: House) -> tuple[Self, list[str]]:
        """The character once a roll is made, or changed from `before`, and what happened."""
        return self, []

    def after_defending(self, *, undone: bool) -> Self:
        """The character once an active defence that was called out is paid for, or `undone`."""
        return self

    def after_editing(self, before: Self, path: str) -> Self:
        """The character once a field has been typed in, with whatever must move along with it."""
        return self

    def after_removing(self) -> Self:
        """The character once an entry has left a list, with no mention of it anywhere else."""
        return self

    def following(self, before: Self) -> Self:
        """The character after any action, with whatever their game has lapse along with it."""
        return self

    def after_days(self, days: int) -> Self:
        """With all that is counted in days moved on or, by a correction, back."""
        return self

    def at_new_session(self, house: House) -> Self:
        return self.replace(waited=0).in_play().after_time(0, "fight").refreshed("session")

    @cached_property
    def idle(self) -> str:
        """Why it takes no turn in a fight, or "" if it takes one."""
        if not self.life:
            return "Down"
        return next((name for name in self.stopped_by if name in self.conditions), "")

    @property
    def kind_name(self) -> str:
        """Its name without the number that tells it from others in its group."""
        return self.title.rstrip("0123456789").strip() or self.title

    @property
    def group_key(self) -> tuple[object, ...]:
        """Foes for which this is equal form one group."""
        return (self.kind_name,)

    @property
    def rank(self) -> int:
        """Its level, in a game that has them."""
        return 0

    @property
    def worth(self) -> int:
        """The XP for overcoming it."""
        return 0

    def receiving(self, goods: Goods) -> Self:
        """The character with some goods, as far as their game counts them."""
        gear = (Feature(each.title[:200], "equipment") for each in goods.items)
        return self.replace(boosts=self.boosts + goods.boosts, features=(*self.features, *gear))

    def giving_up(self, goods: Goods) -> tuple[Self, Goods]:
        """The reverse of `receiving`, and whatever they no longer have to give."""
        boosts = min(self.boosts, goods.boosts)
        who, given = self.replace(boosts=self.boosts - boosts), Goods(boosts=boosts)
        for each in goods.items:
            who, count = who.without(each)
            given += Goods(items=(each.replace(count=count),))
        return who, goods - given

    def without(self, find: Find) -> tuple[Self, int]:
        """The character with as many of a stack taken away as they have, and how many that is."""
        kept, left = [], find.count
        for own in reversed(self.features):
            held = find.count_in(own.name) if own.kind == "equipment" else 0
            taken = min(held, left)
            left -= taken
            if not taken:
                kept.append(own)
            elif taken < held:
                kept.append(own.replace(name=find.replace(count=held - taken).title[:200]))
        return self.replace(features=tuple(reversed(kept))), find.count - left

    @property
    def belongings(self) -> list[tuple[Gear, int]]:
        """Each thing that they could hand over, and how many of it they have."""
        return []

    def about_share(self, goods: Goods) -> str:
        """What their game has to say of a share that they are given."""
        return ""

    def after_share(self, had: Goods, goods: Goods) -> tuple[Self, list[str]]:
        """What follows when a share comes to some `goods`, in place of what they `had` of it."""
        return self, []

    def entries(self) -> Iterator[tuple[str, Record]]:
        """All that the sheet carries which a pack could hold, each with its kind."""
        return ((each.kind, each) for each in self.features)
