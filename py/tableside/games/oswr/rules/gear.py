"""The items that a hero carries."""

from functools import cached_property
from typing import Annotated, ClassVar

from tableside.content.library import original
from tableside.games.oswr.rules.spell import Spell
from tableside.games.oswr.rules.strikes import Special
from tableside.rules.features import DiceText, Feature
from tableside.rules.goods import Gear
from tableside.rules.harm import PLUSES
from tableside.rules.record import (
    Amount,
    Between,
    Count,
    EntryId,
    Length,
    Modifier,
    Name,
    OneOf,
    Record,
)

ARMOUR, SHIELD, SUPPLY = "armour", "shield", "Supply"
AMMUNITION = ("Arrows", "Bolts", "Stones")
# What the rules count and use up, whatever a stack of it is called.
STOCK = (SUPPLY, *AMMUNITION, "Torches", "Candles", "Oil")
VERBS = {"Drink": "Drank", "Light": "Lit", "Read": "Read", "Use": "Used"}
WEAPON_TAGS = (
    *("light", "medium", "heavy", "bludgeoning", "piercing", "slashing", "finesse", "ranged"),
    *("thrown", "two-handed", "loading", "reach", "bulky", "cleave", "crush", "hook", "parry"),
)


class Weapon(Record):
    """Its `style` is the kind of weapon that a class or a feat trains with, such as Longsword.

    Its harm has its `kinds`, besides any among its tags.
    """

    damage: str
    tags: tuple[str, ...]
    two_handed_damage: str = ""
    ammunition: str = ""
    style: str = ""
    kinds: tuple[str, ...] = ()


class Item(Record):
    """Something carried. `feature` holds its effects, charges and note.

    With `damage` it is a weapon, and `extra` is rolled with that. What is `worn_as` armour or a
    shield gives `ac`, and armour's `weight` is 1, 2 or 3 for light, medium or heavy. `bonus` adds
    to attack and damage, or to AC. `ready` means worn, or held in both hands.

    Each `bundle` of it takes so many `slots`, and a bag `holds` more. One that has a `verb` goes
    when it is used, unless it `burns` other stock. One that is read `casts` a spell. Its `price` is
    for each, in copper. A weapon may be `silver`, and is `magic` if it says so or has a bonus.
    A potion or a `poison` that was brewed `carries` a monster's special.
    """

    personal: ClassVar[tuple[str, ...]] = ("count", "ready")

    name: Name = ""
    count: Count = 1
    ready: bool = False
    bonus: Modifier = 0
    damage: DiceText = ""
    two_handed: DiceText = ""
    extra: DiceText = ""
    tags: Annotated[tuple[Annotated[str, OneOf(*WEAPON_TAGS)], ...], Length(20)] = ()
    style: Name = ""
    ammunition: Annotated[str, OneOf("", *AMMUNITION)] = ""
    worn_as: Annotated[str, OneOf("", ARMOUR, SHIELD)] = ""
    ac: Annotated[int, Between(0, 99)] = 0
    weight: Annotated[int, Between(1, 3)] = 1
    most_dex: Modifier | None = None
    least_str: Modifier | None = None
    slots: Annotated[int, Between(0, 99)] = 1
    bundle: Annotated[int, Between(1, 999)] = 1
    holds: Annotated[int, Between(0, 99)] = 0
    counts_as: Annotated[str, OneOf("", *STOCK)] = ""
    verb: Annotated[str, OneOf("", *VERBS)] = ""
    heals: DiceText = ""
    feature: Feature = Feature()
    price: Amount = 0
    silver: bool = False
    magic: bool = False
    burns: Annotated[str, OneOf("", *STOCK)] = ""
    casts: Spell | None = None
    carries: Special | None = None
    poison: bool = False
    entry: EntryId = ""

    @property
    def title(self) -> str:
        return self.name or "Unnamed item"

    @cached_property
    def weapon(self) -> Weapon | None:
        if not self.damage.strip():
            return None
        both = self.two_handed.strip()
        tags = (*(self.tags or ("medium",)), *["versatile"] * bool(both))
        magic = ("magic",) * (self.magic or self.bonus > 0) + PLUSES[: max(0, self.bonus - 1)]
        kinds = ("silver",) * self.silver + magic
        return Weapon(self.damage, tags, both, self.ammunition, self.style, kinds)

    @property
    def slots_taken(self) -> int:
        return -(-self.count // self.bundle) * self.slots

    def working_like(self, other: "Item") -> "Item":
        """Another kind of thing, which keeps what is this one's own."""
        own = ("name", "count", "bonus", "extra", "price", "silver", "magic")
        kept = other.replace(**{name: getattr(self, name) for name in own})
        book = original(self)
        has_own = self.feature != (book or Item()).feature
        return kept.replace(feature=self.feature) if has_own else kept


class HeroGear(Gear):
    tag: ClassVar[str] = "oswr"

    item: Item = Item()

    @property
    def entry(self) -> Item:
        return self.item

    @property
    def price(self) -> int:
        return self.item.price


def worn_if_free(items: tuple[Item, ...], item: Item) -> Item:
    """Armour goes on at once if none is worn, and so does a shield."""
    taken = any(own.ready and own.count and own.worn_as == item.worn_as for own in items)
    return item.replace(ready=bool(item.worn_as) and not taken)


def stowed(items: tuple[Item, ...], item: Item) -> tuple[Item, ...]:
    """Some items with one more, which joins any stack of its exact kind."""
    for place, own in enumerate(items):
        if not item.worn_as and own.replace(count=item.count, ready=False) == item:
            more = own.replace(count=own.count + item.count)
            return (
                (*items[:place], more, *items[place + 1 :])
                if more.count < 10_000
                else (*items, item)
            )
    return (*items, worn_if_free(items, item))
