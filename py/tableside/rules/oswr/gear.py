"""The book's weapons, armour and gear, and the items that a hero carries."""

import re
from functools import lru_cache
from typing import Annotated

from tableside.rules.features import DiceText, Feature
from tableside.rules.oswr.shorthand import edge, listed
from tableside.rules.record import Between, Count, Modifier, Name, Note, Record


class Weapon(Record):
    damage: str
    tags: tuple[str, ...]
    two_handed_damage: str = ""
    ammunition: str = ""


class Armour(Record):
    """`weight` is 1, 2 or 3 for light, medium or heavy. The book's minimum STR is a 3d6 score."""

    ac: int
    weight: int
    most_dex: int | None = None
    least_str: int = -99


def _weapon(damage: str, tags: str, ammunition: str = "") -> Weapon:
    one_hand, _, two_hands = damage.partition("/")
    versatile = ("versatile",) if two_hands else ()
    return Weapon(one_hand, (*tags.split(), *versatile), two_hands, ammunition)


WEAPONS = {
    "Club": _weapon("d4", "light bludgeoning"),
    "Dagger": _weapon("d4", "light piercing finesse thrown"),
    "Dart": _weapon("d4", "light piercing ranged"),
    "Flail": _weapon("d6", "medium bludgeoning hook"),
    "Greataxe": _weapon("d10", "heavy slashing two-handed bulky cleave"),
    "Greatsword": _weapon("d10", "heavy slashing two-handed bulky cleave"),
    "Hand Axe": _weapon("d6", "medium slashing thrown"),
    "Heavy Crossbow": _weapon("d8+1", "heavy piercing ranged two-handed loading", "Bolts"),
    "Javelin": _weapon("d6", "medium piercing thrown"),
    "Light Crossbow": _weapon("d6+1", "medium piercing ranged two-handed loading", "Bolts"),
    "Longbow": _weapon("d8", "heavy piercing ranged two-handed", "Arrows"),
    "Longsword": _weapon("d6/d8", "medium slashing"),
    "Mace": _weapon("d6", "medium bludgeoning crush"),
    "Maul": _weapon("d10", "heavy bludgeoning two-handed bulky crush"),
    "Poleaxe": _weapon("d10", "heavy slashing two-handed bulky reach hook"),
    "Rapier": _weapon("d6", "medium piercing finesse parry"),
    "Shortbow": _weapon("d6", "medium piercing ranged", "Arrows"),
    "Shortsword": _weapon("d6+1", "medium slashing finesse"),
    "Sickle": _weapon("d6", "medium slashing finesse hook"),
    "Sling": _weapon("d4", "light bludgeoning ranged", "Stones"),
    "Spear": _weapon("d6/d8", "medium piercing thrown"),
    "Staff": _weapon("d4", "light bludgeoning reach"),
    "Warhammer": _weapon("d6/d8", "medium bludgeoning"),
}
ARMOUR = {
    "Leather": Armour(12, 1),
    "Chain": Armour(14, 2, most_dex=2, least_str=-1),
    "Plate": Armour(18, 3, least_str=1),
}
SHIELD, SUPPLY = "Shield", "Supply"
CONTAINERS = {"Backpack": 10, "Sack": 5}
# How many of something share one slot.
BUNDLES = {
    SUPPLY: 6,
    "Torches": 6,
    "Arrows": 20,
    "Bolts": 30,
    "Stones": 20,
    "Candles": 10,
    "Pitons": 10,
    "Iron Spikes": 10,
    "Parchment": 10,
}
BULKY = ("Plate", "10-Foot Pole", "Large Chest", "Tent")
TOOLS = listed(
    "item",
    edge("Crowbar", "check", "STR", "to prise or break"),
    edge("Healer's Kit", "check", "INT WIS", "to tend the hurt or sick"),
    edge("Climbing Kit", "check", "STR DEX", "to climb"),
)
HEALING = {
    "Potion of Healing": "d6+1",
    "Potion of Greater Healing": "2d6+2",
    "Potion of Supreme Healing": "4d6+4",
}
# What burns for an hour, by what one of them is called.
LIGHTS = {"Torches": "Torch", "Candles": "Candle"}
HOLY_WATER = "Holy Water"
_SUNDRIES = (
    "Lantern, Flask of Oil, Rope, Grappling Hook, Hammer, Shovel, Wineskin, Waterskin, Small "
    "Chest, Bedroll, Tinderbox, Cook's Tools, Thieves' Tools, Herbalist's Kit, Disguise Kit, "
    "Poisoner's Kit, Alchemist's Supplies, Artisan's Tools, Brewer's Tools, Spellbook, Arcane "
    "Focus, Holy Symbol, Holy Water, Chalk & Charcoal, Ink & Quill, Blank Book, Playing Cards, "
    "Set of Dice, Musical Instrument, Fine Clothes, Perfume, Manacles, Chain (10 ft), Signal "
    "Whistle, Silver Mirror"
)
OTHER_GEAR = tuple(_SUNDRIES.split(", "))
GEAR = tuple(sorted({*CONTAINERS, *BUNDLES, *BULKY, *TOOLS, *HEALING, *OTHER_GEAR} - set(ARMOUR)))
_ALIASES = {
    "Staff": "Quarterstaff, Arcane Staff, Staff (Arcane)",
    "Stones": "Sling Stones",
    "Bolts": "Crossbow Bolts",
    SHIELD: "Wooden Shield",
    "Plate": "Full Plate",
    SUPPLY: "Supplies, Rations",
    "Rope": "50 ft Rope, Rope (50 ft)",
    "Flask of Oil": "Oil, Oil Flask",
    "10-Foot Pole": "10 ft Pole",
    **{name: f"{name.removeprefix('Potion of ')} Potion" for name in HEALING},
}
# A bonus in a name, as in "Mace +1" or "+2 Chain".
_PLUS = re.compile(r"^\+ ?(\d)(?= )|\(?\+ ?(\d)\)?$")
_WORD = re.compile(r"[^\W_]+")
_DOSES = {"potion": "Drink", "elixir": "Drink", "antidote": "Drink", "scroll": "Read"}


@lru_cache(maxsize=1_024)
def _key(name: str) -> str:
    """A name without its case, spaces, punctuation, bonus, plural, or a last "armour" or "mail"."""
    words = _WORD.findall(_PLUS.sub("", name.strip()).casefold())
    joined = "".join(word for word in words if word not in ("a", "an", "and"))
    return re.sub(r"(?:mail)?(?:armou?r)?(?:(?<=ch)es|s)?$", "", joined, count=1)


_BY_NAME = {
    _key(spelling): name
    for name in (*WEAPONS, *ARMOUR, SHIELD, *GEAR)
    for spelling in (name, *_ALIASES.get(name, name).split(", "))
}


def in_the_book(name: str) -> str:
    """The book's spelling of an item's name, or "" if it has no such item."""
    return _BY_NAME.get(_key(name), "")


def named_within(name: str) -> str:
    """The weapon or armour that a longer name mentions, such as the Mace in "Mace of Dawn"."""
    words = _WORD.findall(name)
    runs = (" ".join(words[at : at + size]) for size in (2, 1) for at in range(len(words)))
    return next((b for b in map(in_the_book, runs) if b in (*WEAPONS, *ARMOUR, SHIELD)), "")


def counted(text: str) -> tuple[int | None, str]:
    """The count in "2 daggers", "Arrows (20)" or "Torches x6", if there is one, and the name."""
    if found := re.fullmatch(r"([0-9]{1,4}) ?[x×]? (?!ft\b|foot\b|feet\b)(.+)", text):
        return int(found[1]), found[2]
    if found := re.fullmatch(r"(.+?)(?: \(([0-9]{1,4})\)|(?: x| ?×) ?([0-9]{1,4}))", text):
        return int(found[2] or found[3]), found[1]
    return None, text


class Good(Record):
    """What has no `price` in the book can only be found."""

    name: Name
    price: Count | None
    text: Note
    shelf: Name
    url: Name


class Item(Record):
    """Something carried. It works as the book's item of the same name, or as the one it is `like`.

    `damage` replaces a weapon's dice, or makes anything else a Medium melee weapon, and `extra` is
    rolled with them. `bonus` adds to a weapon's attack and damage, or to armour's AC. `ready` means
    worn or, for a versatile weapon, held in both hands. `feature` holds its effects, charges and
    note. What `heals`, or is `used_up`, goes when it is used.
    """

    name: Name = ""
    count: Count = 1
    like: Name = ""
    ready: bool = False
    bonus: Modifier = 0
    damage: DiceText = ""
    slots: Annotated[int, Between(0, 99)] | None = None
    extra: DiceText = ""
    heals: DiceText = ""
    used_up: bool = False
    feature: Feature = Feature()

    @property
    def title(self) -> str:
        return self.name or self.like or "Unnamed item"

    @property
    def base(self) -> str:
        return in_the_book(self.like or self.name)

    @property
    def plus(self) -> int:
        """Its magic bonus, which its name may give."""
        found = None if self.bonus else _PLUS.search(self.name.strip())
        return int(found[1] or found[2]) if found else self.bonus

    @property
    def weapon(self) -> Weapon | None:
        weapon = WEAPONS.get(self.base)
        if not self.damage.strip():
            return weapon
        if weapon is None:
            return Weapon(self.damage, ("medium",))
        return weapon.replace(damage=self.damage, two_handed_damage=self.damage)

    @property
    def wearable(self) -> bool:
        return self.base in ARMOUR or self.base == SHIELD

    @property
    def healing(self) -> str:
        return self.heals.strip() or HEALING.get(self.base, "")

    @property
    def verb(self) -> str:
        """What using one up is called, or "" if it is not that kind of thing."""
        words = _WORD.findall((self.base or self.name).casefold())
        dose = next((_DOSES[word] for word in words if word in _DOSES), "")
        if dose and not self.weapon and "case" not in words:
            return dose
        if self.base in LIGHTS:
            return "Light"
        spent = self.used_up or self.healing or self.base in (SUPPLY, HOLY_WATER, "Flask of Oil")
        return "Use" if spent else ""

    @property
    def slots_taken(self) -> int:
        if self.slots is not None:
            return self.slots * self.count
        if self.base in CONTAINERS:
            return 0
        bulky = self.base in BULKY or (self.base in WEAPONS and "bulky" in WEAPONS[self.base].tags)
        bundles = -(-self.count // BUNDLES.get(self.base, 1))
        return bundles * (2 if bulky else 1)

    def renamed_from(self, old: "Item") -> "Item":
        """It stays what it was, unless its new name is exactly that of another in the book."""
        if in_the_book(self.name):
            return self.replace(like="") if self.like == old.base else self
        kept = self.replace(like=old.base, bonus=self.bonus if self.plus else old.plus)
        return kept.replace(used_up=True) if old.verb and not kept.verb else kept


def bundle(name: str) -> Item:
    """An item as it is sold: one of it, or a slot's worth."""
    return Item(name, BUNDLES.get(name, 1))


def worn_if_free(items: tuple[Item, ...], item: Item) -> Item:
    """Armour goes on at once if none is worn, and so does a shield."""
    rivals = (own for own in items if own.ready and own.count and own.wearable)
    taken = any((own.base == SHIELD) == (item.base == SHIELD) for own in rivals)
    return item.replace(ready=item.wearable and not taken)


def stowed(items: tuple[Item, ...], item: Item) -> tuple[Item, ...]:
    """Some items with one more, which joins any stack of its exact kind."""
    for place, own in enumerate(items):
        if not item.wearable and own.replace(count=item.count, ready=False) == item:
            more = own.replace(count=own.count + item.count)
            return (
                (*items[:place], more, *items[place + 1 :])
                if more.count < 10_000
                else (*items, item)
            )
    return (*items, worn_if_free(items, item))
