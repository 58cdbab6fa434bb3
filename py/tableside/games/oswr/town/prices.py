"""The book's undertakings, services and prices."""

from tableside.content.library import original
from tableside.games.oswr.book.goods import GOODS
from tableside.games.oswr.book.items import ITEMS
from tableside.games.oswr.rules.gear import HeroGear, Item
from tableside.games.oswr.rules.monster import Monster, dc_for
from tableside.games.oswr.rules.purse import MONEY
from tableside.games.oswr.rules.spell import Spell
from tableside.games.oswr.rules.strikes import Special
from tableside.games.oswr.town.affairs import HOURS, WEEK, Essence, Undertaking
from tableside.rules.features import Feature
from tableside.rules.goods import Find, Goods

ARCANE_DAY, BLANK_BOOK, BOOK_HOLDS, WATCH = 100, 200, 20, 4
FEE = 10
# A temple's price for a spell of each tier.
TEMPLE = (100, 200, 500, 1_000, 2_500, 5_000)
# The DC of a dose of one, two or three essences.
POTENCY = (8, 12, 16)
WORKPLACES = {"Camp": ("Setback",), "Workshop": (), "Laboratory": ("Edge",)}
# For a potion, and then for a poison: the feat and the kit that it takes.
CRAFTS = (
    ("oswr/feat/alchemist", ITEMS["Alchemist's Supplies"]),
    ("oswr/feat/poisoner", ITEMS["Poisoner's Kit"]),
)
# The least and the most that each costs, in copper, and what one buys.
SERVICES = {
    "Inn, common room": (50, 50, "night"),
    "Inn, private room": (200, 200, "night"),
    "Common meal": (10, 10, ""),
    "Good meal": (50, 50, ""),
    "Stabling": (50, 50, "night"),
    "Bath house": (30, 30, ""),
    "Laundry": (10, 10, ""),
    "Sage": (2_000, 10_000, ""),
    "Scribe, a letter": (100, 100, ""),
    "Scribe, a contract": (500, 500, ""),
    "Ship's passage": (100, 500, "day"),
    "Coach": (20, 20, "day"),
    "River ferry": (10, 10, ""),
    "Wilderness guide": (500, 500, "day"),
    "Porter or torchbearer": (100, 100, "day"),
    "Skilled hireling": (200, 500, "day"),
    "Mercenary": (300, 500, "day"),
    "Wergild": (5_000, 5_000, "level"),
}


def at_a_temple(spell: Spell) -> int:
    """By its tier, but for one that the book's temple list puts a tier lower."""
    return TEMPLE[spell.tier - 1 - (spell.entry == "oswr/spell/cleric-dispel-magic")]


def training(feat: Feature) -> Undertaking:
    return Undertaking(name=f"Training {feat.title}"[:200], cost=500, hours=WEEK * HOURS, feat=feat)


def copying(spell: Spell, verb: str = "Copying") -> Undertaking:
    """From a scroll or a book, and the same from a mentor."""
    name, unprepared = f"{verb} {spell.title}"[:200], spell.replace(prepared=False)
    days = spell.tier
    return Undertaking(name=name, cost=ARCANE_DAY * days, hours=HOURS * days, spell=unprepared)


def researching(spell: Spell) -> Undertaking:
    week = WEEK * ARCANE_DAY
    return copying(spell, "Researching").replace(
        cost=week * spell.tier,
        hours=WEEK * HOURS * spell.tier,
        ability="INT",
        dc=8 + 4 * ((spell.tier - 1) // 2),
        again=week,
    )


def spare_book(spells: list[Spell]) -> Undertaking:
    tiers, books = sum(each.tier for each in spells), -(-len(spells) // BOOK_HOLDS)
    held = Feature(text=f"It holds {', '.join(each.title for each in spells)}."[:2_000])
    spare = Item("Spare spellbook", feature=held)
    return Undertaking(
        name="A spare spellbook",
        cost=BLANK_BOOK * books + 50 * tiers,
        hours=tiers,
        goods=Goods(items=(Find(spare.name, max(1, books), 0, HeroGear(spare)),)),
    )


def harvesting(foe: Monster, special: Special, ability: str, chips: tuple[str, ...]) -> Undertaking:
    essence = Essence(source=foe.kind_name, hd=foe.hd, special=special, count=max(1, foe.hd))
    name = f"Harvesting {foe.kind_name}"[:200]
    return Undertaking(name=name, ability=ability, dc=dc_for(foe.hd), chips=chips, essence=essence)


def dose(essence: Essence, count: int, *, poison: bool) -> Item:
    """It has the special's save and what that brings, at the DC of its potency."""
    source, dc = essence.special, POTENCY[count - 1]
    special = Special(
        source.name, source.text, "CON" if poison else source.save, dc, source.brings, source.half
    )
    name = f"{essence.source[:150]} {'poison' if poison else 'potion'}, DC {dc}"
    return Item(name, verb="Use", carries=special, poison=poison)


def brewing(essence: Essence, count: int, chips: tuple[str, ...], *, poison: bool) -> Undertaking:
    made = dose(essence, count, poison=poison)
    return Undertaking(
        name=f"Brewing {made.name}",
        hours=WATCH * count,
        ability="INT",
        dc=dc_for(essence.hd),
        chips=chips,
        goods=Goods(items=(Find(made.name, 1, 0, HeroGear(made)),)),
    )


def offer_for(item: Item, count: int) -> int | None:
    """What so many of an item fetch, in copper, or None if that is for the Referee to say."""
    if item.price:
        return item.price * count
    book = original(item)
    listed = GOODS[book.name].price if book and book.name in GOODS else None
    plain = book and item.replace(name=book.name, count=1, ready=False) == book
    return listed * MONEY.unit * count // (2 * item.bundle) if listed and plain else None
