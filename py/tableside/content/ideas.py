"""Prompts for a person, a name, an item or a faction, put together from our own lists."""

from collections.abc import Callable
from random import Random

from tableside.content.tables import RandomTable, listing


def _table(text: str) -> RandomTable:
    return listing("Ideas", map(str.strip, text.split(",")))


_STARTS = _table(
    "Ab, Ans, Bel, Brom, Cad, Cress, Dov, Edr, Elsp, Farr, Gam, Gisl, Hest, Idr, Jor, Kesh, Lov, "
    "Mab, Nerr, Odd, Pell, Quen, Rosm, Sab, Teod, Ulm, Vesp, Wen, Yorr, Zell"
)
_ENDS = _table(
    "a, an, ard, ec, ella, en, eth, ic, ima, in, is, o, ock, ora, ott, ric, us, wen, y, yn"
)
_BYNAMES = _table(
    "Ashgrove, Barleycorn, Coldharbour, Dray, Eelmarsh, Farthing, Gullwing, Hollin, Inkpen, "
    "Jessop, Kettleby, Longmire, Mudlark, Nettlebed, Oxley, Pennywhistle, Quill, Rushlight, "
    "Saltmarsh, Tallow, Underhay, Vetch, Wickerman, Yarrow, the Younger, Two-Coats, No-Thumbs, "
    "of the Ferry, the Unpaid, Half-Awake"
)
_TRADES = _table(
    "ferry keeper, rat catcher, bell founder, tax clerk, lapsed monk, salt carter, midwife, "
    "map seller, eel trapper, deserter, puppeteer, bailiff, beekeeper, gravedigger, tooth puller, "
    "horse thief, lamplighter, exiled heir, charcoal burner, pilgrim, forger, well sinker, "
    "duelling tutor, toll collector"
)
_MANNERS = _table(
    "counts things under their breath, never sits with their back to a door, agrees too quickly, "
    "is always eating, answers with proverbs, mends something while talking, laughs a beat late, "
    "uses your full name, has ink up to the elbows, whispers outdoors, bets on everything, "
    "wears a dead friend's boots, corrects small errors, smells of smoke, asks what things cost, "
    "has not slept for days, flatters the weakest of you, keeps a toad in a pocket"
)
_WANTS = _table(
    "passage out by dawn, a debt forgotten, a letter carried unread, their old post back, "
    "proof that they were right, a rival shamed, someone to take the blame, a grave moved, "
    "a child brought home, one night's safe sleep, a witness silenced, a seat at the high table, "
    "the other half of a key, a cure kept quiet, to see the sea, an apology"
)
_SECRETS = _table(
    "reports to your enemy, is using a stolen name, started the fire, cannot read, "
    "knows a way under the wall, has been paid twice, is the last of a hunted family, "
    "buried something last night, has met one of you before, is dying, "
    "keeps a monster fed, left a partner below, is much richer than they look, made it all up"
)
_THINGS = _table(
    "lantern, comb, hand bell, gauntlet, flute, ladle, mask, compass, needle, hourglass, cloak "
    "pin, drinking horn, key ring, walking stick, inkwell, mirror, fish hook, saddle bag, chess "
    "queen, snuff box, anvil charm, veil, spur, kettle"
)
_MAKES = _table(
    "bog oak, green bronze, whale bone, smoked glass, plaited hair, river pearl, cold iron, "
    "painted tin, black wax, petrified bread, moth silk, salt crystal, antler, cracked jade"
)
_POWERS = _table(
    "points to the last liar who held it, grows warm near running water, repeats the final thing "
    "said in a room, hides one small object from all searching, makes its bearer weigh nothing "
    "for a breath, opens what it has once locked, shows footprints a day old, puts out every "
    "flame nearby, lets two holders share a dream, calls the nearest crow, turns ale to ink and "
    "back, keeps a wound from worsening, makes a promise binding until dusk, is never lost twice"
)
_PRICES = _table(
    "it hums when you hide, its maker wants it back, it works only when borrowed, it takes a "
    "memory each time, dogs hate it, it must be thanked aloud, it fails in daylight, it is "
    "slowly getting heavier, it has a jealous twin, it has three uses left"
)
_BANNERS = _table(
    "Ninth, Quiet, Drowned, Honest, Unshod, Ember, Winter, Low, Gilded, Last, Patient, Hollow, "
    "Crooked, Borrowed, Waking, Tin"
)
_BODIES = _table(
    "Lantern Company, Orchard, Assize, Ferrymen, Choir, Ledger, Cousins, Vigil, Kennel, Table, "
    "Tollhouse, Sextons, Hive, Regiment, Almshouse, Wake"
)
_AIMS = _table(
    "own every bridge, wake a buried saint, put their own heir in the keep, drain the marsh, "
    "buy up all the salt, close the dungeon for good, free one prisoner, rewrite the town's "
    "charter, keep an old war going, find their founder, be left alone, outlaw magic"
)
_MEANS = _table(
    "loans, marriages, forged relics, hired blades, children who run messages, free soup, "
    "blackmail, a tame monster, tunnels, lawsuits, prophecies, the only good doctor"
)
_CRACKS = _table(
    "the money ran out last month, two lieutenants want the same chair, their leader is an "
    "impostor, the young ones have stopped believing, they owe something inhuman, a spy keeps "
    "their books, their oath has a loophole, they have already won and don't know it"
)

Idea = tuple[str, list[str]]


def name(chance: Random) -> str:
    return f"{_STARTS.pick(chance)}{_ENDS.pick(chance)} {_BYNAMES.pick(chance)}"


def _names(chance: Random) -> Idea:
    return name(chance), [f"Or {name(chance)}" for _ in range(2)]


def _person(chance: Random) -> Idea:
    lines = [
        f"The {_TRADES.pick(chance)}, who {_MANNERS.pick(chance)}",
        f"Wants {_WANTS.pick(chance)}",
    ]
    return name(chance), [*lines, f"Secretly {_SECRETS.pick(chance)}"]


def thing(chance: Random) -> str:
    return f"{_THINGS.pick(chance).capitalize()} of {_MAKES.pick(chance)}"


def _item(chance: Random) -> Idea:
    return thing(chance), [f"It {_POWERS.pick(chance)}", f"But {_PRICES.pick(chance)}"]


def _faction(chance: Random) -> Idea:
    lines = [f"They mean to {_AIMS.pick(chance)}", f"They work through {_MEANS.pick(chance)}"]
    return f"The {_BANNERS.pick(chance)} {_BODIES.pick(chance)}", [
        *lines,
        f"But {_CRACKS.pick(chance)}",
    ]


IDEAS: dict[str, Callable[[Random], Idea]] = {
    "NPC": _person,
    "Name": _names,
    "Item": _item,
    "Faction": _faction,
}
