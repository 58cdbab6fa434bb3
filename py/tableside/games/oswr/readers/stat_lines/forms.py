"""A block that gives several sizes or kinds of one monster."""

import re

from tableside.games.oswr.readers.stat_lines.blocks import Block
from tableside.games.oswr.readers.stat_lines.tables import CELL
from tableside.rules.spelling import words

_MOST_FORMS = 20
_ITEM = r"-?\d[-+d\d]{0,9}(?: ?\[\d{1,3}\])?"
_LIST = re.compile(rf"(?<![\w/+-]){_ITEM}(?: ?/ ?{_ITEM})+")


def forms_of(block: Block, name: str) -> dict[str, tuple[str, dict[str, str]]]:
    """Each form's label, with its name and values. There is always at least one."""
    cells = {field: value.split(CELL) for field, value in block.values.items()}
    width = min(_MOST_FORMS, max(map(len, cells.values()), default=1))
    if width == 1:
        sizes = _sizes(block.values)
        return {f"{hd} HD": (name, each) for hd, each in sizes.items()} or {
            "": (name, block.values)
        }
    forms: dict[str, tuple[str, dict[str, str]]] = {}
    for place, head in enumerate((*block.forms, *[""] * width)[:width]):
        values = {field: each[min(place, len(each) - 1)] for field, each in cells.items()}
        label = head if head and head not in forms else f"Column {place + 1}"
        whole = not name or bool(set(words(head)) & set(words(name)) - {"giant", "and"})
        forms[label[:100]] = (head if whole else f"{name} ({head})") if head else name, values
    return forms


def _sizes(values: dict[str, str]) -> dict[int, dict[str, str]]:
    """In `HD 8 / 12, AC 2 / 0`, each list that is as long as that of the HD follows it."""
    hd, sizes = values.get("hd", ""), list[int]()
    if found := re.match(r"(?!1/[2348](?![\d/]))\d\d?(?: ?/ ?\d\d?\b)+", hd):
        sizes = [int(each) for each in found[0].split("/")]
    elif (found := re.match(r"(\d\d?) ?(?:to|or|-) ?(\d\d?)\b", hd)) and _LIST.search(hd):
        sizes = list(range(int(found[1]), int(found[2]) + 1))
    if not found or not 1 < len(sizes) <= _MOST_FORMS or sizes != sorted(set(sizes)):
        return {}
    # Three dice after "3" attacks are one for each blow, however many sizes there are.
    blows = re.match(rf"{len(sizes)}(?: ?\(|$)|[^()]*[,/]", values.get("attacks", ""))

    def sized(field: str, value: str, place: int) -> str:
        def item(found: re.Match[str]) -> str:
            items = found[0].split("/")
            return items[place].strip() if len(items) == len(sizes) else found[0]

        return value if blows and field in ("attacks", "damage") else _LIST.sub(item, value)

    return {
        size: {field: sized(field, value, place) for field, value in values.items()}
        | {"hd": f"{size}{sized('hd', hd[found.end() :], place)}"}
        for place, size in enumerate(sizes)
    }
