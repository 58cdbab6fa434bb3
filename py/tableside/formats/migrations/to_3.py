"""Version 3 makes a split a parcel of goods, which is stored apart from the table.

Items in the pot and in shares were only names, so their counts and prices are read from those.
What was due on the clock joins the table's list of what is owed. Sheets are in `to_3_sheets`,
and adventures in `to_3_prep`.
"""

import re
from contextlib import suppress
from typing import Any

from tableside.formats.codec import FormatError, decode
from tableside.formats.migrations.editing import (
    Change,
    as_data,
    each,
    fields,
    number,
    read,
    reshaped,
    take,
    whole,
)
from tableside.formats.migrations.to_3_ids import ADVENTURE, FOES, anchor
from tableside.formats.migrations.to_3_sheets import character, draft, feature
from tableside.play.exploring.between_fights import GameTable
from tableside.play.state import sheets
from tableside.rules.goods import Goods
from tableside.rules.record import LAST_MOMENT
from tableside.rules.spelling import folded

Data = dict[str, Any]

_SPLITTING = ("Back in town", "Gave awards")


def _listed(name: str, game: str) -> Goods:
    from tableside.rules.treasure import as_listed  # Few tables have items waiting.

    return as_listed(name, sheets()[game if game in sheets() else next(iter(sheets()))].game)


@reshaped
def _parcel(parcel: Data) -> None:
    def share_out(share: Data) -> None:
        gold, xp, boosts = (whole(take(share, name, 0)) for name in ("gold", "xp", "boosts"))
        found = (_listed(name, read(parcel, "game")) for name in take(share, "items", ()))
        tithe = whole(take(share, "tithe", 0))
        share["remark"] = f"A tithe of {tithe:,} gp is owed on it" * bool(tithe)
        share["goods"] = as_data(sum(found, Goods({"gp": gold} if gold else {}, xp, boosts)))

    step = whole(take(parcel, "number"))
    parcel["revisions"] = [{"shares": each(reshaped(share_out))(take(parcel, "shares", []))}]
    parcel |= {"id": str(step), "step": step, "time": min(LAST_MOMENT, step // 1_000_000)}


def _pot(game: str) -> Change:
    def change(pot: Data) -> None:
        besides, stacks = Goods(), []
        for item in take(pot, "items", ()):
            if not isinstance(name := read(item, "name"), str):
                stacks.append(item)
                continue
            found = _listed(name, game)
            besides += found.replace(items=())
            stacks += [{"find": as_data(one), "to": read(item, "to", "")} for one in found.items]
        gold = number(lambda n: n + besides.coins.get("gp", 0))(take(pot, "gold", 0))
        coins = [[coin, n] for coin, n in (besides.coins | {"gp": gold}).items() if n != 0]
        xp = number(lambda n: n + besides.xp)(take(pot, "xp", 0))
        counted = number(lambda n: n * 100)(take(pot, "counted", 0))
        pot |= {"coins": coins, "xp": xp, "counted": counted, "items": stacks}

    return reshaped(change)


_seat = fields(guest=character)


@reshaped
def _with_owed(table: Data) -> None:
    """The clock listed each kind that was due once, and counted a march's saves as `unrested`."""
    clock = {**take(table, "clock", {})}
    journey, unrested = read(clock, "journey"), whole(take(clock, "unrested", 0))
    terms = {
        "supply": {"count": 1 + (read(journey, "terrain") in ("Desert", "Arctic"))},
        "sleep": {"target": min(9_999, 9 + 3 * max(1, whole(read(journey, "sleepless", 0))))},
        "march": {"count": max(1, unrested)},
    }
    due = take(clock, "due", ())
    plain = {"cause": "Earlier", "target": 12}
    table["owed"] = [plain | {"id": kind, "kind": kind} | terms.get(kind, {}) for kind in due]
    counted = "march" in due or ("rest" in due and unrested >= 6)
    table["clock"] = clock | {"unrested": 0 if counted else unrested}


@reshaped
def _with_expedition(table: Data) -> None:
    """Olde Swords Reign's own part lay in the clock and the pot."""
    clock, pot = (
        fields(lights=each(feature))({**take(table, "clock", {})}),
        {**take(table, "pot", {})},
    )
    own = {name: take(clock, name) for name in ("unrested", "met", "counts", "overland", "journey")}
    if isinstance(own["journey"], dict):
        own["journey"] = {**own["journey"]}
        table |= {"day": day} if (day := take(own["journey"], "day", 1)) not in (1, "1") else {}
    own = {name: value for name, value in (own | {"level": take(pot, "level")}).items() if value}
    clock["face"] = take(clock, "hazard", 0)
    table |= {"clock": clock, "pot": pot}
    table["by_game"] = [own | {"type": "oswr"}] * bool(own)
    with suppress(FormatError):
        if own and (kept := decode(GameTable, table["by_game"][0])) == type(kept)():
            table["by_game"] = []


@reshaped
def _with_rooms(table: Data) -> None:
    """Entering a room brought its foes out, and a fight in one had all its foes from there."""

    def id(room: str) -> str:
        return room and f"{ADVENTURE}/{anchor(room)}"

    room, visited = id(take(table, "room", "")), [*map(id, take(table, "visited", []))]
    looted = [*map(id, take(table, "looted", []))]
    table |= {"room": room, "visited": visited, "fought": visited, "looted": looted}
    if room and read(read(table, "fight"), "place"):
        foes = (seat for seat in read(table, "seats", ()) if read(seat, "role") == "foe")
        table["lairs"] = [[read(seat, "id"), room] for seat in foes]


def _documents(prep: Any) -> list[dict[str, str]]:
    from tableside.formats.migrations.to_3_prep import documents  # Only a Referee has any.

    return documents(prep)


def _table(data: Any) -> tuple[Any, list[Any]]:
    """A table, and the parcel that it held."""
    if not isinstance(data, dict):
        return data, []
    table = fields(seats=each(_seat), pot=_pot(read(data, "game", "")))(_renamed(data))
    table = _with_rooms(_with_expedition(_with_owed(table)))
    parcel = _parcel(take(table, "spoils"))
    return table | ({"parcel": read(parcel, "id", "")} if parcel else {}), [parcel] * bool(parcel)


_RENAMED = {"stake": "consequence", "volley": "foe_attacks"}


@reshaped
def _threat(threat: Data) -> None:
    threat["brings"] = {"condition": take(threat, "inflicts", "")}


def _harm(amount: Any) -> Any:
    return amount if amount is None else {"amount": amount}


def _renamed(data: Any) -> Any:
    """Rolls lie at many depths, and no other record has a field with one of these names."""
    if isinstance(data, dict):
        own = {_RENAMED.get(folded(key), key): _renamed(data[key]) for key in data}
        return fields(threat=_threat, group=fields(harm=_harm))(own)
    return list(map(_renamed, data)) if isinstance(data, list) else data


def _request(request: Any) -> Any:
    """Dice that were asked for by a feature's or special's place, or a room, are asked for anew.

    Nothing has been paid or rolled yet, and that place may now hold another.
    """
    name, args = read(request, "action"), read(request, "args", ())
    by_place = name in ("roll", "roll-plain") and args[:1] == ["damage"] and args[1].isdecimal()
    by_place |= name.startswith("room-") and name != "room-peril"
    by_place |= name == "oswr-special" or (name == "table-roll" and args[1:2] == ["special"])
    if name == "oswr-foes-save":
        more = [*args[:3], "area", *args[3:5], "", "round", *args[5:]]
        return fields(action=lambda _: "oswr-foes-threat", args=lambda _: more)(request)
    if by_place or name in ("flex-attack", "flex-skill", "flex-strike", "flex-foe-skill", "use"):
        return None
    return fields(action=lambda name: re.sub("^volley-", "attacks-", name))(request)


def _play(data: Any) -> Any:
    return fields(request=_request)(_renamed(data))


_PARTS = {"character": character, "seat": _seat, "play": _play, "draft": draft}


def _parts(parts: Data, *, with_parcels: bool = True) -> Data:
    changed: Data = {}
    for key, data in parts.items():
        kind = key.partition(":")[0]
        if kind == "table":
            data, parcels = _table(data)
            changed |= {f"parcel:{one['id']}": one for one in parcels if with_parcels}
        if kind == "prep":
            made = {each["id"]: each for each in _documents(data)}
            changed |= {f"adventure:{id}": made.get(id) for id in (ADVENTURE, FOES)}
            data = {"adventures": list(made)}
        changed[key] = _PARTS[kind](data) if kind in _PARTS else data
    return changed


def _step(step: Data) -> Data:
    """Undoing a split withdraws its parcel, and redoing one brings its parcel back."""
    before, key = step["before"], f"parcel:{step['number']}"
    own = {key: _parts(before).get(key)} if step["label"] in _SPLITTING else {}
    return step | {"before": own | _parts(before, with_parcels=False)}


@reshaped
def _backup(backup: Data) -> None:
    table, parcels = _table(take(backup, "table", {}))
    backup |= fields(characters=each(character), draft=draft)(backup)
    with suppress(TypeError, AttributeError):
        made = _documents(prep) if (prep := read(backup, "prep")) else []
        take(backup, "prep")
        backup |= {"adventures": made, "prep": {"adventures": [each["id"] for each in made]}}
    backup |= {"table": table, "parcels": parcels}


DOCUMENTS: dict[str, Change] = {
    **_PARTS,
    "table": lambda data: _table(data)[0],
    "parcel": _parcel,
    "shelf": lambda prep: {"adventures": _documents(prep)},
    "parts": _parts,
    "backup": _backup,
    "undo": fields(steps=each(_step), undone=each(lambda pair: [pair[0], _step(pair[1])])),
}
