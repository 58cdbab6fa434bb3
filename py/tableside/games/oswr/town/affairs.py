"""What a hero has under way between adventures: undertakings, essences and deposits."""

from typing import Annotated, Any, ClassVar, Self, TypeVar

from tableside.games.oswr.rules.adventurer import Adventurer
from tableside.games.oswr.rules.classes import ABILITIES
from tableside.games.oswr.rules.game import OSWR
from tableside.games.oswr.rules.spell import Spell
from tableside.games.oswr.rules.strikes import Special
from tableside.rules.character import Affairs
from tableside.rules.features import Feature, Words
from tableside.rules.goods import Goods
from tableside.rules.record import LIST, Amount, Between, Count, Name, OneOf, Record
from tableside.rules.roll import SUCCESS
from tableside.rules.timer import LAST_DAY

WEEK, MONTH, HOURS = 7, 30, 24
Who = TypeVar("Who", bound=Adventurer)
Kept = TypeVar("Kept")


class Dated(Record):
    """So many days have `passed` since it began. Below 0, it has yet to."""

    passed: Annotated[int, Between(-LAST_DAY, LAST_DAY)] = 0

    def after_days(self, days: int) -> Self:
        return self.replace(passed=max(-LAST_DAY, min(LAST_DAY, self.passed + days)))


class Essence(Dated):
    """Of a `special`, from a `source` with so many Hit Dice."""

    source: Name = ""
    hd: Count = 1
    special: Special = Special()
    count: Count = 1
    preserved: bool = False

    @property
    def title(self) -> str:
        return f"{self.source} essence{'s' * (self.count != 1)} ({self.special.title})"

    @property
    def spoiled(self) -> bool:
        return self.passed >= WEEK and not self.preserved


class Deposit(Dated):
    gold: Amount = 0


class Undertaking(Dated):
    """It has a `cost` in gold and takes some `hours`, and then perhaps a check, with its `chips`.

    It yields a `feat`, a `spell`, an `essence` or some `goods`, which a player's own gives as a
    line of `treasure`. One that has `failed` is lost, unless it can be tried
    `again` for so much gold and another week.
    """

    name: Name = ""
    cost: Amount = 0
    hours: Amount = 0
    ability: Annotated[str, OneOf("", *ABILITIES)] = ""
    dc: Annotated[int, Between(1, 99)] = 12
    chips: Words = ()
    feat: Feature | None = None
    spell: Spell | None = None
    essence: Essence | None = None
    goods: Goods = Goods()
    treasure: Name = ""
    again: Amount = 0
    failed: bool = False

    @property
    def days(self) -> int:
        """Work of under a day is done on the day that it begins."""
        return -(-self.hours // HOURS) if self.hours >= HOURS else 0

    @property
    def left(self) -> int:
        return max(0, self.days - self.passed) if self.days else 0

    @property
    def yields(self) -> str:
        names = [each.title for each in (self.feat, self.spell) if each]
        names += [f"{self.essence.count} {self.essence.title}"] if self.essence else []
        return ", ".join(names + [self.goods.in_words(OSWR)] * bool(self.goods))


class HeroAffairs(Affairs):
    """`own` are undertakings that a player has made up. Short work has taken `hours` of today.

    The one that was last `rolled` for is kept, as a boost may change how it came out.
    A weapon's `coating` is the poison that is on it. `odd` is the copper from treasure sold that
    has yet to make up a whole XP, or a whole gp of tithe.
    """

    tag: ClassVar[str] = "oswr"

    work: Annotated[tuple[Undertaking, ...], LIST] = ()
    essences: Annotated[tuple[Essence, ...], LIST] = ()
    deposits: Annotated[tuple[Deposit, ...], LIST] = ()
    own: Annotated[tuple[Undertaking, ...], LIST] = ()
    hours: Annotated[int, Between(0, HOURS - 1)] = 0
    rolled: Undertaking | None = None
    coating: Special | None = None
    odd: Count = 0

    def after_days(self, days: int) -> Self:
        return self.replace(
            work=tuple(each.after_days(days) for each in self.work),
            essences=tuple(each.after_days(days) for each in self.essences),
            deposits=tuple(each.after_days(days) for each in self.deposits),
            hours=0,
        )


def affairs_of(hero: Adventurer) -> HeroAffairs:
    return hero.affairs if isinstance(hero.affairs, HeroAffairs) else HeroAffairs()


def with_affairs(hero: Who, **changes: Any) -> Who:
    affairs = affairs_of(hero).replace(**changes)
    return hero.replace(affairs=None if affairs == HeroAffairs() else affairs)


def without(kept: tuple[Kept, ...], place: int) -> tuple[Kept, ...]:
    return kept[:place] + kept[place + 1 :]


def _less(kept: tuple[Kept, ...], is_it: list[bool]) -> tuple[Kept, ...]:
    """Without the last that it is true of."""
    return without(kept, len(kept) - 1 - is_it[::-1].index(True)) if any(is_it) else kept


def yielding(hero: Who, done: Undertaking) -> Who:
    essences = (*affairs_of(hero).essences, *filter(None, [done.essence]))
    return (
        with_affairs(hero, essences=essences)
        .receiving(done.goods)
        .replace(
            features=(*hero.features, *filter(None, [done.feat])),
            spells=(*hero.spells, *filter(None, [done.spell])),
        )
    )


def _taken_back(hero: Who, done: Undertaking) -> Who:
    own = affairs_of(hero).essences
    same = [each.replace(passed=0) == done.essence for each in own]
    spells = [bool(done.spell and each.name == done.spell.name) for each in hero.spells]
    return (
        with_affairs(hero, essences=_less(own, same))
        .giving_up(done.goods)[0]
        .replace(
            features=_less(hero.features, [each == done.feat for each in hero.features]),
            spells=_less(hero.spells, spells),
        )
    )


def judged(hero: Who, outcome: str, before: str | None) -> tuple[Who, str]:
    """The hero once an undertaking's check has been made, or changed from how it was `before`."""
    done, works = affairs_of(hero).rolled, outcome == SUCCESS
    if done is None or (before is not None and works == (before == SUCCESS)):
        return hero, ""
    work = affairs_of(hero).work
    if before is not None:
        hero = hero if works else _taken_back(hero, done)
        work = _less(work, [each.failed and each.name == done.name for each in work])
    if works:
        return yielding(with_affairs(hero, work=work), done), f"Gained {done.yields or 'it'}"
    if not done.again:
        return hero, "It comes to nothing"
    failed = with_affairs(hero, work=(*work, done.replace(failed=True)))
    return failed, f"Another week and {done.again:,} gp buy another try"
