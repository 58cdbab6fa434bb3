"""Rolling on a random table, the book's or anyone's."""

import re
from collections.abc import Iterator

from tableside.content.tables import RandomTable, Row
from tableside.play.fighting import mustering
from tableside.play.library import library_of, names_of
from tableside.play.party.table import tell
from tableside.play.state import game_named
from tableside.play.transaction import GameId, Transaction, action
from tableside.rules import verdict
from tableside.rules.notation import Notation, parse
from tableside.rules.record import Refused
from tableside.rules.roll import Roll

# What a card offers when it holds a table's result.
RESULT = "result"
_MOST_RESULTS = 12
_AGAIN = re.compile(
    r"(?i)\W*(?:re-?)?roll (?:again,? )?(twice|two times|thrice|three times|again)\b"
)


def _rolled(tx: Transaction, table: RandomTable) -> Roll:
    rolls = (tx.roll(table.plan) for _ in range(20))
    return next((e for e in rolls if e.total <= (table.oversize or e.total)), None) or tx.roll(
        table.plan
    )


def draw(tx: Transaction, table: RandomTable, bonus: int = 0) -> tuple[int, Row]:
    """The total of its dice, and the row that this gives with any `bonus`."""
    total = _rolled(tx, table).total
    return total, table.row(total + bonus)


def amount_of(tx: Transaction, row: Row) -> int:
    return tx.roll(Roll("", (row.amount,))).total * row.times if row.amount else 0


def text_of(tx: Transaction, row: Row) -> str:
    return row.text.replace("{}", f"{amount_of(tx, row):,}") if row.amount else row.text


def _filled(tx: Transaction, text: str) -> str:
    """With dice in double brackets rolled."""

    def total(found: re.Match[str]) -> str:
        dice = found[1].removeprefix("/r ")
        return (
            dice if Notation().complaint(dice) else str(tx.roll(Roll("", parse(dice).terms)).total)
        )

    return re.sub(r"\[\[([^][]{1,40})\]\]", total, text, count=20)


def results(
    tx: Transaction, id: str, table: RandomTable, column: int | None = None
) -> Iterator[tuple[str, Roll, Row]]:
    """A table's result and those that it leads to, each with its table's name and roll."""
    from tableside.content.adventures.markup import plain  # The hazard die needs none of this.

    home = tx.state.adventures.get(id.partition("/")[0])
    waiting, made = list[tuple[RandomTable, tuple[str, ...]]]([(table, (id,))]), 0
    while waiting and made < _MOST_RESULTS:
        (table, path), made = waiting.pop(0), made + 1
        roll = _rolled(tx, table)
        row = table.row(roll.total)
        own = column is not None and len(path) == 1 and column < len(row.cells)
        text = row.cells[column or 0] if own else text_of(tx, row)
        yield table.name, roll, row.replace(text=plain(_filled(tx, text)) or "Nothing")
        if again := _AGAIN.match(plain(text)):
            waiting += [(table, path)] * {"tw": 2, "th": 3}.get(again[1].lower()[:2], 1)
        for anchor in re.findall(r"\]\(#([^()\s]+)\)", text)[:_MOST_RESULTS] if home else ():
            entry = names_of(tx.state, home).linked(anchor)
            if entry and isinstance(entry.value, RandomTable) and entry.id not in path:
                waiting.append((entry.value, (*path, entry.id)))


@action("roll-table")
def roll_table(tx: Transaction, game: GameId, id: str, column: int | None = None) -> None:
    library = library_of(tx.state, game_named(game))
    if not isinstance(table := library.find(id), RandomTable):
        raise Refused("That table is no longer here.")
    (_, roll, row), *later = results(tx, id, table, column and abs(column))
    onward = (e for e in map(library.find, row.on) if isinstance(e, RandomTable))
    lines = [row.note, *(f"Then roll {each.name}" for each in onward)]
    lines += [f"{name}, {each.total}: {more.text}" for name, each, more in later]
    working = verdict.working(roll).removeprefix(table.name).strip()
    caption = f"{table.name}: {roll.total}" if table.oversize else f"{table.name}: {working}"
    caption = table.name if tx.secret else caption
    tell(tx, caption, row.text, [*filter(None, lines)], offer=RESULT, about=id)


@action("result-fight")
def fight_result(tx: Transaction) -> None:
    """Seat the foes that the table's last result names."""
    from tableside.content.adventures.foes import foes_in_results  # Nor this.

    card = tx.state.card("table")
    if card is None or card.offer != RESULT or card.hidden:
        raise Refused("Roll on a table first.")
    names = names_of(tx.state, tx.state.adventures.get(card.about.partition("/")[0]))
    mustering.muster(tx, foes_in_results((card.title, *card.lines), names))
    tx.state = tx.state.with_table(card=None)
