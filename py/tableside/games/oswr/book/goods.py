"""What the book sells, in gold pieces. The dice, AC and slots of each are in `items`."""

from tableside.games.oswr import BOOK
from tableside.games.oswr.book.items import ITEMS
from tableside.rules.record import Record


class Good(Record):
    """What has no `price` in the book can only be found."""

    name: str
    price: int | None
    text: str
    shelf: str
    url: str


def _shelf(shelf: str, url: str, *rows: tuple[str, int | None, str]) -> dict[str, Good]:
    return {row[0]: Good(*row, shelf, url) for row in rows}


GOODS = (
    _shelf(
        "Weapons",
        f"{BOOK}weapons.html",
        ("Club", 1, ""),
        ("Dagger", 2, "Thrown to Near."),
        ("Dart", 1, "Reaches Near."),
        ("Flail", 8, ""),
        ("Greataxe", 16, ""),
        ("Greatsword", 18, ""),
        ("Hand Axe", 4, "Thrown to Near."),
        ("Heavy Crossbow", 50, "Reaches Far."),
        ("Javelin", 2, "Thrown to Near."),
        ("Light Crossbow", 25, "Reaches Far."),
        ("Longbow", 60, "Reaches Far."),
        ("Longsword", 10, ""),
        ("Mace", 6, ""),
        ("Maul", 12, ""),
        ("Poleaxe", 14, ""),
        ("Rapier", 12, ""),
        ("Shortbow", 25, "Reaches Far."),
        ("Shortsword", 10, ""),
        ("Sickle", 5, ""),
        ("Sling", 1, "Reaches Near."),
        ("Spear", 5, "Thrown to Near."),
        ("Staff", 2, ""),
        ("Warhammer", 8, ""),
    )
    | _shelf(
        "Armour",
        f"{BOOK}armor.html",
        ("Leather", 20, "Light. On or off in 1 minute."),
        ("Chain", 60, "Medium. Slows you below STR −1. On in 5 minutes, off in 1."),
        (
            "Plate",
            300,
            "Heavy: Setback to sneak. Slows you below STR +1. On in 10 minutes, off in 5.",
        ),
        ("Shield", 7, "Sunder it to take no damage. On or off in an action."),
    )
    | _shelf(
        "Goods",
        f"{BOOK}adventuring-gear.html",
        ("Candles", 1, "Each lights Close for 6 Turns."),
        ("Torches", 1, "Each lights Near for 6 Turns, and can serve as a club."),
        ("Lantern", 10, "Lights Near, burns oil, and can be shuttered."),
        ("Flask of Oil", 1, "Burns for 6 hours in a lantern."),
        ("Rope", 1, "50 ft."),
        ("Grappling Hook", 2, "Catches a rope on a ledge."),
        ("Pitons", 1, "Need a hammer."),
        ("Hammer", 1, "For pitons and spikes."),
        ("Iron Spikes", 1, "Wedge a door shut."),
        ("10-Foot Pole", 1, "Finds traps from afar."),
        ("Crowbar", 2, "Edge to prise or break."),
        ("Shovel", 2, ""),
        ("Supply", 3, "For rests and first aid."),
        ("Waterskin", 1, "A day's drink."),
        ("Backpack", 2, "Adds 10 slots."),
        ("Sack", 1, "Adds 5 slots, and takes a hand."),
        ("Small Chest", 5, "It locks."),
        ("Large Chest", 15, ""),
        ("Bedroll", 1, ""),
        ("Tent", 10, "Shelters two."),
        ("Tinderbox", 1, ""),
        ("Cook's Tools", 10, "Make Supply go further."),
        ("Thieves' Tools", 25, "Needed for locks. Without them, disarming a trap has Setback."),
        ("Healer's Kit", 10, "Edge to tend the hurt or sick. Good for 10 uses."),
        ("Herbalist's Kit", 15, "Needed for herbs and antidotes."),
        ("Disguise Kit", 15, "Needed for a disguise."),
        ("Climbing Kit", 10, "Edge to climb."),
        ("Poisoner's Kit", 50, "Needed to make poison. Good for 10 uses."),
        ("Alchemist's Supplies", 50, "Needed to make potions. Good for 10 uses."),
        ("Artisan's Tools", 20, "For one craft."),
        ("Brewer's Tools", 15, ""),
        ("Spellbook", 50, "A Magic-User prepares from it. Holds 20 spells."),
        ("Arcane Focus", 25, "A Magic-User casts through it."),
        ("Holy Symbol", 5, "A Cleric can't cast without one."),
        ("Holy Water", 25, "Deals d8 to undead, fiends and the unholy."),
        ("Chalk & Charcoal", 1, ""),
        ("Ink & Quill", 8, ""),
        ("Parchment", 2, ""),
        ("Blank Book", 25, "About 100 pages."),
        ("Playing Cards", 1, ""),
        ("Set of Dice", 1, ""),
        ("Musical Instrument", 30, ""),
        ("Fine Clothes", 30, "Fit for a court."),
        ("Perfume", 10, ""),
        ("Manacles", 10, "Broken by a DC 16 STR check."),
        ("Chain (10 ft)", 5, "Only tools break it."),
        ("Signal Whistle", 1, "Heard as far as Far."),
        ("Silver Mirror", 10, ""),
    )
    | _shelf(
        "Goods",
        f"{BOOK}economy.html",
        ("Riding Horse", 75, "Eats 1 Supply a day on a journey."),
        ("Warhorse", 400, "Trained for war. Eats 1 Supply a day on a journey."),
        ("Wooden Holy Symbol", 1, ""),
        ("Silver Holy Symbol", 25, ""),
        ("Gold Holy Symbol", 100, ""),
        ("Prayer Book", 50, ""),
        ("Simple Vestments", 10, ""),
        ("Ceremonial Vestments", 100, ""),
    )
    | _shelf(
        "Unpriced",
        f"{BOOK}weapons.html",
        ("Arrows", None, "For bows."),
        ("Bolts", None, "For crossbows."),
        ("Stones", None, "For a sling."),
    )
    | _shelf(
        "Unpriced",
        BOOK.replace("players/", "refereeing/treasure/treasure-tables.html"),
        *((name, None, "") for name, item in ITEMS.items() if item.heals),
    )
)
