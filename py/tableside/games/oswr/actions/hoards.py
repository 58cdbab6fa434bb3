"""A hoard for the pot."""

from tableside.content.ideas import thing
from tableside.games.oswr.book.items import ITEMS
from tableside.games.oswr.book.tables import GRADES, HOARDS, ITEM_TABLES
from tableside.games.oswr.rules.spellcasting import spell_list
from tableside.games.oswr.state import expedition
from tableside.play.fields import Typed, with_typed
from tableside.play.party.table import tell
from tableside.play.rolling.random_tables import amount_of, draw
from tableside.play.transaction import Transaction, action
from tableside.play.treasure import pot
from tableside.rules.goods import Find, Goods


@action("oswr-dungeon-level")
def set_dungeon_level(tx: Transaction, text: Typed) -> None:
    tx.state = tx.state.with_own(with_typed(expedition(tx.state), "level", text, "Dungeon level"))
    tx.label = "Dungeon level"


def treasure(tx: Transaction, id: str) -> str:
    """An item from one of the treasure tables. What the book has no table for is left to chance."""
    row = draw(tx, next(each for each in ITEM_TABLES if each.entry == id))[1]
    if row.on or not row.means:
        return treasure(tx, row.on[0]) if row.on else row.text
    kind, grade, *caster = row.means.split(":")
    if kind == "scroll":
        spells = (e.name for e in spell_list(caster[0]).values() if (e.tier - 1) // 2 == int(grade))
        return f"Scroll of {tx.chance.choice(list(spells))}"
    if kind == "wonder":
        return f"{thing(tx.chance)} ({GRADES[int(grade)].lower()} wonder)"
    names = [n for n, e in ITEMS.items() if (e.weapon if kind == "weapon" else e.worn_as)]
    return f"{tx.chance.choice(names)} +{int(grade) + 1}"


@action("oswr-hoard")
def roll_hoard(tx: Transaction) -> None:
    face, row = draw(tx, HOARDS, level := expedition(tx.state).level)
    # The gold comes last: with real dice, few will care to roll it themselves.
    items, gold = [treasure(tx, id) for id in row.on], amount_of(tx, row)
    dice = row.amount.count if row.amount else 0
    pot.gather(tx, Goods({"gp": gold}, items=tuple(map(Find, items))))
    tx.label = ""
    working = f"d6 [{face}] + level {level}: {dice:,}d10 gp. It is all in the pot"
    tell(tx, "A hoard", f"{gold:,} gp", [*items, working])
