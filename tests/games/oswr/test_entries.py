"""A name is only a label, and whatever the book's entries do, anyone's do."""

import json
from pathlib import Path
from random import Random

import pytest

from tableside.content.library import book_of
from tableside.formats.codec import FormatError, decode, encode
from tableside.formats.links import link, read_link
from tableside.games.oswr.actions import (
    casting,
    gear,
    journeys,
    resting,
    spell_boosts,
)
from tableside.games.oswr.book.feats import FEATS
from tableside.games.oswr.readers.item_names import item_named
from tableside.games.oswr.readers.stat_lines.reading import read_foes
from tableside.games.oswr.rules import legality, numbers
from tableside.games.oswr.rules.aiming import armour_of
from tableside.games.oswr.rules.classes import ABILITIES, DRUIDIC, MAGIC_USER
from tableside.games.oswr.rules.hero import Hero
from tableside.games.oswr.rules.spell import Spell
from tableside.play.engine import fair_dice
from tableside.play.fighting import attacking
from tableside.play.party import owed, table
from tableside.play.sheets import characters
from tableside.play.transaction import Transaction
from tableside.rules import resolver, verdict
from tableside.rules.features import Feature
from tableside.rules.record import Refused
from tableside.rules.resolver import Setup
from tests.game_night import GameNight, hero, item, spell

BOOK = book_of("oswr").entries
CARRIED = {"feat": "features", "hindrance": "features", "item": "items", "spell": "spells"}
# Each of these once gave whatever had that name a rule.
LABELS = ("Brawler", "Potion of Longbow +2", "Asleep", "Invisibility", "Ranged")
GEAR = ("Longsword", "Shortbow", "Shield", "Plate")


def with_entry(kind, entry):
    who = hero(entry.caster if kind == "spell" else MAGIC_USER, 12, gear=GEAR, STR=1, DEX=3, INT=2)
    if kind == "ancestry":
        return who.replace(ancestry=entry)
    if kind == "item":
        kept = tuple(
            own for own in who.items if (own.worn_as, own.style) != (entry.worn_as, entry.style)
        )
        return who.replace(items=(entry.replace(ready=bool(entry.worn_as)), *kept))
    choice = {"choice": entry.terms.choices[0]} if kind == "feat" and entry.terms.choices else {}
    return who.replace(**{CARRIED[kind]: (entry.replace(**choice),)})


def unlabelled(roll):
    return verdict.formula(roll), roll.forced, roll.wins_ties, len(roll.notes)


def every_roll(who):
    """Each roll as planned, plain and with each chip that fits it, and each derived number."""
    rolls = [(kind, ability) for kind in ("check", "save") for ability in ABILITIES]
    rolls += [("initiative", "DEX"), ("death", ""), *(("attack", name) for name in who.attacks)]
    rolls += [("damage", name) for name, each in who.attacks.items() if each.weapon.damage]
    found = []
    for kind, subject in rolls:
        chips = resolver.offered(who, resolver.begin(who, kind, subject))
        for keys in ((), *((chip.key,) for chip in chips)):
            found.append(unlabelled(resolver.plan(who, kind, subject, Setup(keys))))
    derived = [numbers.named(who, key, ()).value for key in ("hp", "ac", "slots", "load", "speed")]
    return (
        found,
        derived,
        armour_of(who, ranged=True),
        who.stock("Supply"),
        legality.open_picks(who),
    )


def in_use(kind, who):
    """What comes of casting, drinking or spending it, with the same dice each time."""
    night = GameNight(who.replace(wounds=9, boosts=3))
    night.engine._dice = fair_dice(Random(1))
    taps = {
        "spell": (casting.cast.action.does(0), spell_boosts.boost_spell.does()),
        "item": (gear.use_item.action.does(0),),
        "feat": ((resting.mend if who.owned[0].heals else characters.use).action.does(0),),
    }
    seen = []
    for tap in taps.get(kind, ()):
        try:
            night.engine.do(tap)
        except Refused:
            seen.append("refused")
        card, me = night.state.play.card, night.hero
        roll = card and card.roll and (card.roll.total, threat_on(card))
        seen += [roll, me.life, me.boosts, list(me.timers.values()), me.idle, every_roll(me)]
    return seen


def threat_on(card):
    threat = card.threat
    return threat and (threat.title, threat.half, threat.brings.words, threat.brings.kinds)


def behaviour(kind, entry):
    who = with_entry(kind, entry)
    return every_roll(who), in_use(kind, who)


@pytest.mark.parametrize("kind", [*CARRIED, "ancestry"])
def test_an_entry_rolls_the_same_when_it_is_renamed_or_copied_and_sent_in_a_link(kind):
    for place, entry in enumerate(BOOK[kind].values()):
        usual = behaviour(kind, entry)
        renamed = entry.replace(name=LABELS[place % len(LABELS)])
        assert behaviour(kind, renamed) == usual, entry.name
        sent = read_link(link("", with_entry(kind, renamed.replace(entry=""))))
        assert sent.ancestry.entry or kind == "ancestry"
        assert (every_roll(sent), in_use(kind, sent)) == usual, entry.name


def fought(monster):
    night = GameNight(hero(overrides={"hp": 999}, feats=["Deflect Missiles"]))
    night.do(table.seat_here.does(night.me.id))
    tx = Transaction(night.state, fair_dice(Random(0)), Random(0), night.now)
    table.seat_foe(tx, monster)
    night.engine.state, night.engine._dice = tx.state, lambda dice: [n - 1 for _, n in dice]
    try:
        night.engine.do(attacking.foes_attack.does())
    except Refused:
        return None
    blows = night.state.table.fight.foe_attacks.blows
    saves = [
        (e.group.ability, e.group.target, e.count) for e in owed.saves_from_attacks(night.state)
    ]
    return [(blow.attack.total, blow.attack.target, blow.harm) for blow in blows], saves


def test_a_monster_fights_the_same_when_it_and_its_attacks_are_renamed_and_copied():
    for monster in BOOK["monster"].values():
        own = monster.replace(
            name="Mine",
            entry="",
            strikes=tuple(each.replace(name="Elbow") for each in monster.strikes),
            specials=tuple(e.replace(name=f"Bow {n}") for n, e in enumerate(monster.specials)),
        )
        sent = read_link(link("", hero(DRUIDIC, shape=own))).shape
        assert sent == own and fought(sent) == fought(monster), monster.name


def test_a_sheet_holds_only_an_id_and_what_differs():
    stored = json.loads(encode(hero(feats=["Tough"], gear=[item("Thorn", like="Rapier")])))
    assert stored["features"] == [{"entry": "oswr/feat/tough"}]
    assert stored["items"] == [{"name": "Thorn", "entry": "oswr/item/rapier"}]
    with pytest.raises(FormatError, match="book doesn't have, “oswr/feat/juggler”"):
        decode(Hero, stored | {"features": [{"entry": "oswr/feat/juggler"}]})


def test_no_id_ever_leaves_the_book():
    """Sheets hold these. To rename an entry, give it its old name as `entry`."""
    frozen = Path(__file__).with_name("ids.txt").read_text(encoding="utf-8").split()
    assert {id for kind in BOOK for id in BOOK[kind]} == {f"oswr/{id}" for id in frozen}


def test_an_empty_feat_gets_nothing_from_its_name():
    fists = [
        hero(features=[each]).attacks["Unarmed"] for each in (Feature("Brawler"), FEATS["Brawler"])
    ]
    assert [each.weapon.damage for each in fists] == ["1", "d4"]


@pytest.mark.parametrize(
    ("attack", "ranged"),
    [("Elbow", False), ("Crossbow shot", True), ("Tail spikes", True), ("Rock fist", False)],
)
def test_whether_an_attack_is_ranged_is_guessed_as_it_is_pasted(attack, ranged):
    assert read_foes(f"HD 2, Atk {attack} (d6)")[0].monster.strikes[0].ranged == ranged


@pytest.mark.parametrize(
    ("name", "verb"),
    [
        *(("Potion belt", ""), ("Scroll case", ""), ("Belt of Potions", "")),
        *(("Red potion (fizzy)", "Drink"), ("Potions of Flying", "Drink"), ("Scroll: Web", "Read")),
    ],
)
def test_whether_an_item_is_used_up_is_guessed_as_it_is_typed(name, verb):
    assert item_named(name).verb == verb


def test_a_renamed_feat_keeps_its_override_and_still_helps_the_guide():
    night = GameNight(hero(feats=["Shield Bash", "Natural Explorer"], gear=["Shield"]))
    night.do(characters.override.does(night.me, "attack:Shield Bash", 9))
    for place in (0, 1):
        night.do(characters.edit.does(night.me.id, f"features.{place}.name", "Name", f"N{place}"))
    assert night.roll("attack", "N0", 10).total == 19
    night.do(table.seat_here.does(night.me.id))
    night.do(journeys.set_overland.does(True))
    night.do(journeys.next_watch.does(), faces=[10, 2, 6])
    assert night.sizes == [20, 6, 6]


def test_a_spell_that_is_renamed_while_it_runs_runs_on():
    night = GameNight(hero(DRUIDIC, 9, spells=(spell("Call Lightning"), Spell("Hum"))))
    night.engine._dice = fair_dice(Random(1))
    night.engine.do(casting.cast.does(night.me, 0))
    before = verdict.formula(night.last), threat_on(night.card)
    night.do(characters.edit.does(night.me.id, "spells.0.name", "Spell", "Zap"))
    night.engine.do(casting.roll_again.does(night.me, "Zap"))
    assert (verdict.formula(night.last), threat_on(night.card)) == before
