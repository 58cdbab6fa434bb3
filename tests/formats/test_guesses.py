"""Sheets that version 2's own code made give the same numbers once its guesses are in fields."""

import json
import os
import subprocess
import sys

from tableside.formats.codec import decode
from tableside.games.oswr.rules import legality
from tableside.games.oswr.rules.spellcasting import castings
from tableside.rules.character import Character
from tests.released import RELEASES, released_sources

# Both versions run this on each sheet.
NUMBERS = """
from tableside.rules import resolver, verdict
def numbers(who):
    rolls = [(who.game.check, ability) for ability in who.game.abilities]
    if who.tag == "oswr":
        rolls += [(kind, name) for name in who.attacks for kind in ("attack", "damage")]
    else:
        rolls += [(kind, str(place)) for place in who.arsenal for kind in ("attack", "damage")]
    found = [who.number(key, ()).value for key in ("hp", "ac", "slots", "load", "speed")]
    for kind, subject in rolls:
        if subject != "Spell attack" or kind == "attack":
            chips = resolver.offered(who, resolver.begin(who, kind, subject))
            plans = (resolver.plan(who, kind, subject, resolver.Setup(keys))
                     for keys in ((), *((chip.key,) for chip in chips)))
            found.append(sorted(set(map(verdict.formula, plans))))
    if who.tag == "oswr":
        found += [[e.verb.replace("Light", ""), e.slots_taken] for e in who.items]
        found += [sorted(who.conditions)]
        found += [[c.name, c.dice, c.caption, c.dc] for _, _, c in castings(who)]
        found += [sorted(map(str.lower, legality.warnings(who))), legality.open_picks(who)]
    return found
"""
MADE = """
import json
from random import Random
from tableside.formats.codec import encode
from tableside.rules.features import Effect, Feature
from tableside.rules.flex.character import FlexCharacter
from tableside.rules.oswr import creation, gear, legality, lookup
from tableside.rules.oswr.adventurer import Level, Spell
from tableside.rules.oswr.conditions import CONDITIONS
from tableside.rules.oswr.feats import FEATS
from tableside.rules.oswr.spells import casting_of, castings
chance, sheets = Random(1), []
names = [*gear.WEAPONS, *gear.ARMOUR, "Shield", *gear.GEAR]
spells = sorted({name for c in ("Magic-User", "Cleric (Druidic)") for name in lookup.spells(c)})
for _ in range(150):
    who = creation.random_draft(chance).finished()
    pick, some = chance.choice, lambda options, count: chance.sample(list(options), count)
    items = [gear.Item(name, pick((1, 7)), ready=True) for name in some(names, 4)]
    items += [gear.Item(pick(("mace +1", "+2 Chain mail", "Potion of Flying", "Scroll of Web")))]
    items += [gear.Item("Thorn", like=pick(names), damage=pick(("", "d12")), slots=pick((None, 3)))]
    items += [gear.Item("Salve", heals=pick(("", "d4")), used_up=pick((True, False)))]
    feats = [creation.from_the_book(who, "feat", name) for name in some(FEATS, 4)]
    feats[0] = who.resolved(feats[0]).replace(book=False)
    known = [Spell(name.lower(), pick((1, 4)), dice=pick(("", "d4"))) for name in some(spells, 3)]
    known[0] = known[0].replace(working=casting_of(who, known[0]).working)
    sheets.append(who.replace(
        levels=who.levels * pick((1, 5, 9)), items=tuple(items), features=(*who.features, *feats),
        spells=(*known, Spell("Ward")), conditions=tuple(some(CONDITIONS, 1)),
    ))
aim = Effect("bonus", 2, abilities=("MS",), chip=True)
for kind in ("equipment", "power", "ability"):
    sheets.append(FlexCharacter(features=(Feature("It", kind, effects=(aim,), dice="2d6"),)))
print(json.dumps([[encode(who), encode(who, full=True), numbers(who)] for who in sheets]))
"""


def test_every_sheet_rolls_as_it_did(tmp_path):
    sources = released_sources(tmp_path, RELEASES[2])
    env = os.environ | {"PYTHONPATH": str(sources / "py")}
    printed = subprocess.check_output([sys.executable, "-c", NUMBERS + MADE], cwd=sources, env=env)
    today = {"castings": castings, "legality": legality}
    exec(NUMBERS, today)
    for brief, full, numbers in json.loads(printed):
        who = decode(Character, json.loads(brief), 2)
        assert today["numbers"](who) == numbers, brief
        assert decode(Character, json.loads(full), 2) == who
