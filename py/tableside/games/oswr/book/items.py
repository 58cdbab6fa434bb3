"""The book's weapons, armour and gear. What each costs is in `goods`."""

from typing import Any

from tableside.content.library import shelve
from tableside.games.oswr.rules.gear import ARMOUR, SHIELD, SUPPLY, Item
from tableside.games.oswr.rules.shorthand import by_name, chip
from tableside.rules.features import Feature
from tableside.rules.timer import HOUR, Timer


def _weapon(name: str, damage: str, tags: str, ammunition: str = "") -> Item:
    one_hand, _, two_hands = damage.partition("/")
    return Item(name, damage=one_hand, two_handed=two_hands, tags=tuple(tags.split())).replace(
        style=name, ammunition=ammunition, slots=1 + ("bulky" in tags)
    )


def _tool(name: str, abilities: str, cue: str) -> Item:
    return Item(name, feature=Feature(effects=(chip("edge", "check", abilities, cue),)))


def _stock(name: str, bundle: int, **more: Any) -> Item:
    return Item(name, bundle=bundle, counts_as=name, **more)


_WEAPONS = (
    _weapon("Club", "d4", "light bludgeoning"),
    _weapon("Dagger", "d4", "light piercing finesse thrown"),
    _weapon("Dart", "d4", "light piercing ranged"),
    _weapon("Flail", "d6", "medium bludgeoning hook"),
    _weapon("Greataxe", "d10", "heavy slashing two-handed bulky cleave"),
    _weapon("Greatsword", "d10", "heavy slashing two-handed bulky cleave"),
    _weapon("Hand Axe", "d6", "medium slashing thrown"),
    _weapon("Heavy Crossbow", "d8+1", "heavy piercing ranged two-handed loading", "Bolts"),
    _weapon("Javelin", "d6", "medium piercing thrown"),
    _weapon("Light Crossbow", "d6+1", "medium piercing ranged two-handed loading", "Bolts"),
    _weapon("Longbow", "d8", "heavy piercing ranged two-handed", "Arrows"),
    _weapon("Longsword", "d6/d8", "medium slashing"),
    _weapon("Mace", "d6", "medium bludgeoning crush"),
    _weapon("Maul", "d10", "heavy bludgeoning two-handed bulky crush"),
    _weapon("Poleaxe", "d10", "heavy slashing two-handed bulky reach hook"),
    _weapon("Rapier", "d6", "medium piercing finesse parry"),
    _weapon("Shortbow", "d6", "medium piercing ranged", "Arrows"),
    _weapon("Shortsword", "d6+1", "medium slashing finesse"),
    _weapon("Sickle", "d6", "medium slashing finesse hook"),
    _weapon("Sling", "d4", "light bludgeoning ranged", "Stones"),
    _weapon("Spear", "d6/d8", "medium piercing thrown"),
    _weapon("Staff", "d4", "light bludgeoning reach"),
    _weapon("Warhammer", "d6/d8", "medium bludgeoning"),
)
_ARMOUR = (
    Item("Leather", worn_as=ARMOUR, ac=12, weight=1),
    Item("Chain", worn_as=ARMOUR, ac=14, weight=2, most_dex=2, least_str=-1),
    Item("Plate", worn_as=ARMOUR, ac=18, weight=3, least_str=1, slots=2),
    Item("Shield", worn_as=SHIELD, ac=1),
)
_SUNDRIES = (
    "Rope, Grappling Hook, Hammer, Shovel, Wineskin, Waterskin, Small "
    "Chest, Bedroll, Tinderbox, Cook's Tools, Thieves' Tools, Herbalist's Kit, Disguise Kit, "
    "Artisan's Tools, Brewer's Tools, Spellbook, Arcane "
    "Focus, Holy Symbol, Chalk & Charcoal, Ink & Quill, Blank Book, Playing Cards, "
    "Set of Dice, Musical Instrument, Fine Clothes, Perfume, Manacles, Chain (10 ft), Signal "
    "Whistle, Silver Mirror, Wooden Holy Symbol, Silver Holy Symbol, Gold Holy Symbol, Prayer "
    "Book, Simple Vestments, Ceremonial Vestments"
)
_GEAR = (
    Item("Backpack", slots=0, holds=10),
    Item("Sack", slots=0, holds=5),
    _stock(SUPPLY, 6, verb="Use"),
    _stock("Torches", 6, verb="Light", feature=Feature("Torch", timer=Timer(HOUR))),
    _stock("Candles", 10, verb="Light", feature=Feature("Candle", timer=Timer(HOUR))),
    _stock("Arrows", 20),
    _stock("Bolts", 30),
    _stock("Stones", 20),
    *(Item(name, bundle=10) for name in ("Pitons", "Iron Spikes", "Parchment")),
    *(Item(name, slots=2) for name in ("10-Foot Pole", "Large Chest", "Tent")),
    _tool("Crowbar", "STR", "to prise or break"),
    _tool("Healer's Kit", "INT WIS", "to tend the hurt or sick"),
    _tool("Climbing Kit", "STR DEX", "to climb"),
    *(Item(name, slots=0) for name in ("Riding Horse", "Warhorse")),
    *(
        Item(name, feature=Feature(uses=10, refresh="never"))
        for name in ("Poisoner's Kit", "Alchemist's Supplies")
    ),
    Item("Potion of Healing", verb="Drink", heals="d6+1"),
    Item("Potion of Greater Healing", verb="Drink", heals="2d6+2"),
    Item("Potion of Supreme Healing", verb="Drink", heals="4d6+4"),
    Item("Holy Water", verb="Use", feature=Feature(dice="d8")),
    Item("Flask of Oil", verb="Use", counts_as="Oil"),
    Item("Lantern", verb="Light", burns="Oil", feature=Feature(timer=Timer(6 * HOUR))),
    *map(Item, _SUNDRIES.split(", ")),
)
ITEMS = by_name(shelve("oswr/item", (*_WEAPONS, *_ARMOUR, *sorted(_GEAR, key=lambda e: e.name))))
WEAPONS = {name: each for name, each in ITEMS.items() if each.damage}


def bundle(name: str) -> Item:
    """An item as it is sold: one of it, or a slot's worth."""
    return ITEMS[name].replace(count=ITEMS[name].bundle)


def with_shot(items: tuple[Item, ...], bought: Item) -> tuple[Item, ...]:
    """The book puts no price on ammunition, so a first bow or sling comes with a bundle."""
    listed = not bought.ammunition or any(each.counts_as == bought.ammunition for each in items)
    return items if listed else (*items, bundle(bought.ammunition))
