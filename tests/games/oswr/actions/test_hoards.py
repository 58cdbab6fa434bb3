"""The treasure tables with scripted faces, checked against the book."""

import re
from random import Random

import pytest

from tableside.content.library import original
from tableside.games.oswr.actions import hoards
from tableside.games.oswr.book.items import WEAPONS
from tableside.games.oswr.book.tables import ITEM_TABLES
from tableside.games.oswr.rules.classes import DRUIDIC, HALLOWED, MAGIC_USER
from tableside.games.oswr.rules.spellcasting import spell_list
from tableside.play.party import sessions
from tableside.play.state import State
from tableside.play.transaction import Transaction
from tests.game_night import hero, item
from tests.play.party_at_table import PartyAtTable

# By d6 + level: the d10s of gold, and a letter for each minor (m), major (M) or epic (E) item.
HOARDS = {
    **{2: (15, "m"), 3: (15, "m"), 4: (30, "m"), 5: (45, "mm"), 6: (60, "mm"), 7: (75, "mmm")},
    **{8: (90, "M"), 9: (120, "Mm"), 10: (150, "Mmm"), 11: (180, "MM"), 12: (210, "MMm")},
    **{13: (240, "E"), 14: (300, "Em"), 15: (360, "EM"), 16: (450, "EE"), 17: (600, "EEm")},
    **{18: (900, "EEE"), 19: (1_200, "EEEMM")},
    **dict.fromkeys((20, 21, 26), (1_500, "EEEMMMmm")),
}
POTIONS = {
    "m": "Healing, Climbing, Water Breathing, Darkvision, Resistance, Antidote",
    "M": "Greater Healing, Invisibility, Gaseous Form, Haste, Heroism, Fire Resistance",
    "E": "Supreme Healing, Invulnerability, Etherealness, Giant Strength, Longevity, Flying",
}


def potion(letter, face):
    return f"Potion of {POTIONS[letter].split(', ')[face - 1]}"


def at_level(level):
    night = PartyAtTable(hero())
    night.do(hoards.set_dungeon_level.does(level))
    return night


def items(grade, *faces):
    """All that these faces give, in many tries."""
    found, chance = set(), Random(1)
    for _ in range(500):
        left = list(faces)
        tx = Transaction(State(), lambda _, left=left: [left.pop(0)], chance, 0)
        found.add(hoards.treasure(tx, ITEM_TABLES[3 * grade].entry))
        assert not left
    return found


@pytest.mark.parametrize("total", HOARDS)
def test_each_hoard_goes_into_the_pot(total):
    (dice, letters), face = HOARDS[total], min(6, total - 1)
    night = at_level(total - face)
    night.do(hoards.roll_hoard.does(), faces=[face, *[1, 1] * len(letters), *[7] * dice])
    pot = night.state.table.pot
    assert night.sizes == [6] * (1 + 2 * len(letters)) + [10] * dice
    assert [each.find.name for each in pot.items] == [potion(letter, 1) for letter in letters]
    assert (pot.coins["gp"], night.told.title) == (7 * dice, f"{7 * dice:,} gp")


def test_hoards_add_up_and_each_is_undone_as_one():
    night = at_level(1)
    night.do(hoards.roll_hoard.does(), faces=[1, 1, 2, *[10] * 15])
    first = night.state.table.pot
    night.do(hoards.roll_hoard.does(), faces=[2, 2, 6, *[1] * 15])
    assert (night.state.table.pot.coins["gp"], len(night.state.table.pot.items)) == (165, 2)
    night.undo()
    assert night.state.table.pot == first


def test_real_dice_pick_the_items_and_the_app_can_roll_the_gold():
    night = at_level(1)
    night.do(sessions.set_setting.does("own_dice", "My own dice", "1"))
    night.do(hoards.roll_hoard.does())
    for face in (1, 1, 3):
        night.engine.give_face(face)
    night.faces = [2] * 15
    night.engine.roll_the_rest()
    assert (night.told.title, night.told.lines[0]) == ("30 gp", "Potion of Water Breathing")


@pytest.mark.parametrize(("grade", "letter"), list(enumerate("mME")))
def test_potions(grade, letter):
    for face in range(1, 7):
        assert items(grade, 1, face) == {potion(letter, face)}


@pytest.mark.parametrize(("grade", "tiers"), list(enumerate([(1, 2), (3, 4), (5, 6)])))
def test_a_scroll_holds_any_spell_of_its_list_and_tiers_or_else_protection(grade, tiers):
    for face, caster in enumerate([MAGIC_USER, MAGIC_USER, HALLOWED, HALLOWED, DRUIDIC], 1):
        spells = [each for each in spell_list(caster).values() if each.tier in tiers]
        assert items(grade, 2, face) == {f"Scroll of {each.name}" for each in spells}
    assert items(grade, 2, 6) == {"Scroll of Protection"}


@pytest.mark.parametrize(("grade", "plus"), list(enumerate([1, 2, 3])))
def test_weapons_and_armour_have_their_grades_bonus_and_a_sheet_knows_them(grade, plus):
    for face, kinds in [(3, set(WEAPONS)), (4, {"Leather", "Chain", "Plate", "Shield"})]:
        found = items(grade, face)
        assert found == {f"{kind} +{plus}" for kind in kinds}
        assert {original(item(name)).name for name in found} == kinds


@pytest.mark.parametrize("face", [5, 6])
@pytest.mark.parametrize(("grade", "word"), list(enumerate(["minor", "major", "epic"])))
def test_wonders(grade, word, face):
    found = items(grade, face)
    assert len(found) > 100
    assert all(re.fullmatch(rf"\w[\w ]+ of [\w ]+ \({word} wonder\)", name) for name in found)
