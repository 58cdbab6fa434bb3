"""Version 3 puts in fields what version 2 read from names, and refers to the book by id.

Each guess that version 2 made whenever it rolled is made here, once.
"""

from typing import Any

from tableside.content.library import Library, book_of
from tableside.formats.codec import FormatError, decode
from tableside.formats.migrations import editing
from tableside.formats.migrations.editing import (
    Change,
    as_data,
    defaulting,
    fields,
    flag,
    read,
    reshaped,
    take,
    whole,
)
from tableside.index import GAMES
from tableside.rules.features import ROLL_CHANGES, Effect, Feature
from tableside.rules.record import LIST
from tableside.rules.spelling import folded

Data = dict[str, Any]
# So many splits were remembered. With a full list, any older one was taken to have been paid.
_SPLITS_REMEMBERED = 12
# The effects that stand for what a feat did by its name alone.
_BY_NAME = ("hands", "armour", "quiet armour", "casting armour", "throw", "fighter feats")
_FLEX_STATS = ("PS", "PA", "MS", "MA")


def each(change: Change) -> Change:
    """A list that is too long for a sheet is left for the decoder to refuse, unread."""
    return lambda data: editing.each(change)(data) if len(data) <= LIST.most else data


def _named(kind: str, name: str, *hints: str) -> Any:
    return Library(book_of("oswr")).named(kind, name, *hints) if "oswr" in GAMES else None


@reshaped
def _effect(effect: Data) -> None:
    ranged = read(effect, "cue", "").endswith(("against missiles", "against ranged attacks"))
    if ranged and read(effect, "change") == "ac":
        for name in ("change", "chip", "cue"):
            take(effect, name)
        effect["change"] = "missile ac"


@reshaped
def feature(own: Data) -> None:
    flag(take(own, "book"))
    own |= fields(effects=each(_effect))(own)


@reshaped
def _feat(own: Data) -> None:
    """One marked `book` held only what the player had set. Any other went by its name too."""
    kind, name = read(own, "kind", "feat"), read(own, "name", "")
    book = _named(kind, name) if kind in ("feat", "hindrance") else None
    if book and flag(read(own, "book")):
        decode(Feature, feature(own), unknown=[])
        kept = {key: take(own, key) for key in ("choice", "spent", "active", "timer")}
        own.clear()
        own |= {key: value for key, value in kept.items() if value is not None}
    else:
        changed = {**feature(own)}
        own.clear()
        own |= changed
        if book is None or book.name != name:
            return
        plain = {"text": "", "cost": "", "price": 1, "uses": 0, "refresh": "day", "lasting": False}
        defaulting(own, effects=[], timer=None, **plain)
        guided = any("fieldcraft" in one.kinds for one in book.effects)
        kinds = fields(kinds=lambda kinds: [*kinds, *["fieldcraft"] * guided])
        more = [as_data(one) for one in book.effects if one.change in _BY_NAME]
        own["effects"] = [*map(kinds, own["effects"]), *more][:20]
    own["entry"] = book.entry


@reshaped
def _item(item: Data) -> None:
    """It worked as the book's item of its name, or as the one that it was `like`."""
    name, like = take(item, "name", ""), take(item, "like", "")
    guess = _named("item", name)
    base = _named("item", like) or guess
    made = as_data(base) if base else {}
    made |= {"silver": True} if "silver" in name.lower() and base and base.damage else {}
    made |= {
        "name": name or like,
        "bonus": whole(take(item, "bonus", 0)) or (guess.bonus if guess else 0),
    }
    if (damage := take(item, "damage", "")).strip():
        made |= {"damage": damage, "two_handed": damage if base and base.two_handed else ""}
        if base and base.verb in ("Drink", "Read"):
            made["verb"] = "Use" * bool(base.heals)
    if (slots := take(item, "slots")) is not None:
        made |= {"slots": slots, "bundle": 1}
    if (heals := take(item, "heals", "")).strip():
        made["heals"] = heals
    if flag(take(item, "used_up")) or heals.strip():
        made["verb"] = made.get("verb", base.verb if base else "") or "Use"
    own = feature(take(item, "feature", {}))
    own = as_data(decode(Feature, own))
    if own and base and base.burns:
        # What was written on a lantern applied while it was carried, and must not wait for a light.
        made |= {"verb": made.get("verb", ""), "burns": ""}
    elif own and base and (usual := as_data(base.feature)):
        own = usual | own | {"effects": [*usual.get("effects", ()), *own.get("effects", ())][:20]}
    item |= made | ({"feature": own} if own else {})


def _is_blank(data: Any) -> bool:
    if isinstance(data, dict):
        return all(map(_is_blank, data.values()))
    return data in ("", False, []) or str(data).lower() in ("false", "turn")


def _spell(classes: list[str]) -> Change:
    @reshaped
    def change(spell: Data) -> None:
        """It was the book's spell of its name, unless it had a `working` of its own."""
        working, caster = take(spell, "working", {}), take(spell, "caster", "")
        dice, held = take(spell, "dice", ""), flag(take(spell, "concentration"))
        book = _named("spell", read(spell, "name", ""), *[caster] * (caster in classes), *classes)
        if not _is_blank(working):
            effects = fields(effects=each(_effect))
            spell |= fields(boost=effects)(effects({**working}))
            spell["reaches"] = {"Self": "self", "Touch": "touch"}.get(read(working, "range"), "")
            spell |= {"broken": book.broken, "toll": book.toll} if book else {}
        elif book:
            take(spell, "name")
            tier = whole(take(spell, "tier", 1))
            spell |= {"entry": book.entry, "tier": book.tier if tier == 1 else tier}
        if flag(take(spell, "concentration")) or held:
            spell["concentration"] = True
        working_dice = take(spell, "dice", "").strip()
        if dice := dice.strip() or working_dice:
            spell["dice"] = dice
        if caster:
            spell["caster"] = caster

    return change


@reshaped
def _ongoing(own: Data) -> None:
    if read(own, "kind") == "class":
        take(own, "kind")
        own["kind"] = "state"
    if read(own, "kind") == "spell" and (book := _named("spell", read(own, "name", ""))):
        own |= {"toll": book.toll, "after": f"{book.toll} Fatigue"} if book.toll else {}
        if book.broken:
            timer = {**(take(own, "timer") or {})}
            until = [*take(timer, "until", ()), "attack"]
            own["timer"] = timer | {"until": until}


@reshaped
def _strike(strike: Data) -> None:
    if guess := _named("attack", read(strike, "name", ""), read(strike, "note", "")):
        strike |= {"ranged": guess.ranged, "kinds": [*guess.kinds]}


def _as_the_books(strike: Any, book: Any) -> Any:
    """A book's attack that nobody had changed takes on the fields that its note stood for."""
    same = read(strike, "name", "").removesuffix("s") == book.name.removesuffix("s")
    if not same or read(strike, "count", 1) != book.count:
        return strike
    damage = read(strike, "damage", "")
    return as_data(book if damage == book.damage.split(" ")[0] else book.replace(damage=damage))


def _monster(who: Data) -> None:
    heading, form = take(who, "entry", ""), take(who, "form", "")
    book = _named("monster", heading, form)
    usual = {
        "name": "",
        "hd": 1,
        "ac": 12,
        "hp": None,
        "morale": 7,
        "ac_note": "",
        "regenerates": 0,
    }
    defaulting(who, strikes=[{"damage": "d6"}], **usual)
    who["strikes"] = each(_strike)(who["strikes"])
    plain = folded(read(who, "type")) == "oswrmonster"
    if book and plain and len(who["strikes"]) == len(book.strikes):
        who["strikes"] = list(map(_as_the_books, who["strikes"], book.strikes))
    who |= {"entry": book.entry} if book and plain else {"heading": heading, "form": form}


def _hero(who: Data) -> None:
    classes = [read(level, "name", "Fighter") for level in read(who, "levels", ())]
    name = take(who, "ancestry", "Human")
    book = _named("ancestry", name)
    who["ancestry"] = {"entry": book.entry} if book else {"name": name}
    who |= fields(items=each(_item), spells=each(_spell(classes)))(who)
    for condition in dict.fromkeys(take(who, "conditions", ())):
        book = _named("condition", condition)
        who["ongoing"].append({"entry": book.entry if book else condition})
    # A spell whose concentration had lapsed stayed in the list, and was passed over.
    for own in list(who["ongoing"]):
        held = "concentration" in read(read(own, "timer"), "until", ())
        if held and read(own, "name") != read(who, "concentrating"):
            who["ongoing"].remove(own)
            who["lapsed"] = own
    if isinstance(beast := read(who, "shape"), dict):
        take(who, "shape")
        defaulting(beast := {**beast}, hp=4, strikes=[])
        who["shape"] = beast | {"type": "oswr-monster", "strikes": each(_strike)(beast["strikes"])}


def _offensive(effect: Effect) -> bool:
    fits = {"d20", "opposed", "attack", "damage"} & {*effect.kinds}
    return effect.change in ROLL_CHANGES and bool(fits) and "passive" not in effect.kinds


def _as_attack(data: Any) -> Data | None:
    """Equipment, or a one-off ability or power, that had dice was read as an attack."""
    try:
        own = decode(Feature, data)
    except FormatError:
        return None
    once = own.kind in ("ability", "power") and not own.lasting
    if not (own.dice.strip() and (once or own.kind == "equipment")):
        return None
    named = (stat for e in own.effects if _offensive(e) for stat in e.abilities)
    stat = next((stat for stat in named if stat in _FLEX_STATS), "")
    effects, bonus, actions = list(own.effects), 0, 1
    if not own.lasting:
        if own.costly or own.kind != "equipment":
            # To attack with it is to choose it.
            effects = [e.replace(chip=False) if _offensive(e) and not e.cue else e for e in effects]
        for effect in effects:
            bare = effect.replace(abilities=(), sides=6) == Effect("bonus", effect.amount)
            if bare and (not effect.abilities or stat in effect.abilities):
                effects.remove(effect)
                bonus = effect.amount
                break
        # Each could also be chosen for a roll that was no attack.
        chosen = (e for e in own.effects if _offensive(e) and own.offers(e) and e.chip)
        effects += [e.replace(needs=(*e.needs, "!saved")) for e in chosen if e not in effects]
        if own.cost == "action":
            own, actions = own.replace(cost="", price=1), own.price
    held = as_data(own.replace(effects=tuple(effects[:20])))
    return {"feature": held, "stat": stat, "bonus": bonus, "actions": actions}


def _flex(who: Data) -> None:
    defaulting(who, base_life=20, base_actions=3, features=[], attacks=[])
    if len(who["features"]) > LIST.most:
        return
    read_as = [(own, _as_attack(own)) for own in who["features"]]
    saved = each(fields(feature=feature))(who["attacks"])
    who["attacks"] = [*(attack for _, attack in read_as if attack), *saved]
    who["features"] = [own for own, attack in read_as if not attack]


@reshaped
def character(who: Data) -> None:
    if numbers := [whole(one) for one in take(who, "received", ())]:
        before = min(numbers) if len(numbers) >= _SPLITS_REMEMBERED else 0
        who["receipts"] = [{"parcels": " ".join(map(str, numbers)), "before": before}]
    kind = folded(read(who, "type", ""))
    who["ongoing"] = each(_ongoing)(each(feature)(take(who, "passing", [])))
    who |= fields(features=each(_feat if kind == "oswr" else feature))(who)
    if change := {
        "oswr": _hero,
        "flex": _flex,
        "oswrmonster": _monster,
        "oswrretainer": _monster,
    }.get(kind):
        change(who)


@reshaped
def draft(choices: Data) -> None:
    if folded(read(choices, "type", "")) == "flex":
        defaulting(choices, base_life=20, base_actions=3)
