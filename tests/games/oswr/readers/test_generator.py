"""Files shaped like the official generator's, holding invented characters."""

import json
from typing import Any

import pytest

from tableside.formats.codec import FormatError
from tableside.formats.files import read_file
from tableside.games.oswr.book.feats import FEATS
from tableside.games.oswr.readers.generator import read_official
from tableside.games.oswr.rules.gear import Item
from tableside.games.oswr.rules.hero import Hero
from tableside.rules.features import Feature
from tests.formats.invent import AWKWARD
from tests.game_night import item as item_called
from tests.game_night import spell

OFFICIAL: dict[str, Any] = {
    "id": "char_1700000000000_k2m9x",
    "name": "Odalys Fenwíck 🦊",
    "ancestry": "Human",
    "classes": [{"name": "Fighter", "levels": 2}, {"name": "Magic-User", "levels": 1}],
    "totalLevel": 3,
    "background": "Sailor",
    "abilities": {"STR": 1, "DEX": 1, "CON": 0, "INT": 2, "WIS": -1, "CHA": 0},
    "finalAbilities": {"STR": 2, "DEX": 1, "CON": 1, "INT": 2, "WIS": -1, "CHA": 0},
    "humanBonusAbility": "CON",
    "feats": [{"name": "Second Wind", "source": "Fighter"}, {"name": "Rider", "source": "General"}],
    "humanFeat": "Tough",
    "maxHp": 9,
    "currentHp": 6,
    "ac": 14,
    "slots": 12,
    "fatigue": 1,
    "boostDice": 1,
    "equipment": ["Leather Armor", "Shield", "Shortbow", "20 Arrows", "Spear or Short Sword"],
    "weapons": [{"name": "Handaxe"}],
    "coins": {"gp": 14, "sp": 3, "cp": 8},
    "xp": 4_700,
    "languages": ["Common", "Goblin"],
    "spellSlots": {"t1": {"current": 1, "max": 2}, "t2": {"current": 0, "max": 0}},
    "spellbook": [{"name": "Light (MU)", "tier": 1}, {"name": "Web", "tier": 2}],
    "preparedSpells": [{"name": "Light (MU)", "tier": 1}],
    "hitDiceTracking": {"d8": {"current": 1, "max": 2}, "d4": {"current": 1, "max": 1}},
    "notes": "Afraid of geese.",
    "createdAt": "2025-01-02T03:04:05.000Z",
}


def imported(*without: str, **changes: Any) -> tuple[Hero, str]:
    """The hero, and all that was assumed."""
    document = {key: value for key, value in (OFFICIAL | changes).items() if key not in without}
    arrival = read_file(json.dumps(document).encode(), [read_official])
    assert isinstance(arrival.content, Hero)
    return arrival.content, "\n".join(arrival.assumed)


def test_the_files_own_numbers_are_kept() -> None:
    hero, assumed = imported()
    assert (hero.name, hero.summary) == ("Odalys Fenwíck 🦊", "Human Fighter 2 / Magic-User 1")
    assert hero.abilities == OFFICIAL["finalAbilities"]
    assert (hero.life, hero.max_life.value, hero.ac.value, hero.fatigue) == (6, 9, 14, 1)
    assert (hero.gp, hero.sp, hero.cp, hero.xp, hero.boosts) == (14, 3, 8, 4_700, 1)
    assert (hero.background, hero.languages) == ("Sailor", "Common, Goblin")
    assert hero.notes == "Afraid of geese."
    assert hero.spells == (spell("Light", 1, "Magic-User"), spell("Web", 2, prepared=False))
    assert (hero.slots_left("Magic-User", 1), hero.hit_dice_left()) == (1, {8: 1, 4: 1})
    # Leather, DEX and a shield come to 14 by the book too, so only HP needs an override.
    assert hero.overrides == {"hp": 9}
    assert f"9 is kept from the file. The book gives {hero.max_life.by_the_book}" in assumed


def test_known_feats_get_their_effects_and_others_stay_as_reminders() -> None:
    hero, assumed = imported()
    book = [FEATS[name] for name in ("Second Wind", "Tough")]
    assert hero.features == (book[0], Feature("Rider"), book[1])
    assert "Tough" in dict(hero.max_life.parts)
    assert "Rider is not in the book" in assumed


def test_weapons_become_attacks_wherever_they_are_listed() -> None:
    hero, assumed = imported()
    assert {"Shortbow", "Hand Axe"} <= set(hero.attacks)
    assert hero.stock("Arrows") == 20
    assert [item.name for item in hero.worn] == ["Leather", "Shield"]
    assert "“Spear or Short Sword” is a choice still to make" in assumed


@pytest.mark.parametrize(
    ("equipment", "weapons", "items"),
    [
        (["Staff"], ["Quarterstaff"], [item_called("Staff")]),
        (["2 Daggers"], ["Dagger", "Dagger"], [item_called("Dagger", 2)]),
        (["Dagger"], ["Dagger", "Dagger"], [item_called("Dagger"), item_called("Dagger")]),
        (["Sickle"], ["Scimitar"], [item_called("Sickle"), item_called("Scimitar", like="Sickle")]),
        (["Boathook"], ["Boathook", "Unarmed"], [item_called("Boathook", damage="d6")]),
        (["Sling & 20 stones"], [], [item_called("Sling"), item_called("Stones", 20)]),
        (["Torch (3)", "50 ft chain"], [], [item_called("Torches", 3), item_called("50 ft chain")]),
        (["Healer’s Kit"], [], [item_called("Healer's Kit")]),
        (
            ["Chain Mail", "Plate Armor"],
            [],
            [item_called("Chain", ready=True), item_called("Plate")],
        ),
    ],
)
def test_gear_is_neither_lost_nor_doubled(
    equipment: list[str], weapons: list[str], items: list[Item]
) -> None:
    hero, _ = imported(equipment=equipment, weapons=[{"name": name} for name in weapons])
    assert list(hero.items) == items


def test_the_old_shape_is_read() -> None:
    gone = ("classes", "totalLevel", "languages", "hitDiceTracking", "weapons", "spellSlots")
    hero, _ = imported(*gone, className="Expert", level=4, feats=["Lucky"], ancestry="Dwarf")
    assert (hero.summary, hero.hit_dice_left()) == ("Dwarf Expert 4", {6: 4})
    assert hero.features.count(FEATS["Lucky"]) == 1
    assert "Dwarvish" in hero.languages


def test_a_stale_old_level_gives_way_to_the_classes() -> None:
    assert imported(className="Expert", level=9) == imported()


def test_the_solo_tools_boost_dice_win_and_the_preview_says_so() -> None:
    hero, assumed = imported(boostDice=3, boostDiceCurrent=0)
    assert hero.boosts == 0
    assert "the solo tool's 0 is used, not the sheet's 3" in assumed


@pytest.mark.parametrize(
    ("changes", "said"),
    [
        ({"currentHp": -4}, "currentHp: the file has -4, but the least is 0"),
        (
            {"spellSlots": {"t1": {"current": 5, "max": 4}}},
            "Tier 1 slots left: the file has 5, but the most is 4",
        ),
        ({"classes": [{"name": "Fighter", "levels": 10}] * 2}, "the first 12 are kept"),
        ({"classes": [{"name": "Cleric", "levels": 1}]}, "taken to be Hallowed"),
        ({"classes": ["Fighter", "Expert"]}, "gives no Expert level"),
        ({"finalAbilities": None}, "class bonuses may be missing"),
        ({"finalAbilities": {"STR": 7}}, "STR +7 is beyond the book's range"),
        ({"ancestry": "Gnome"}, "no ancestry “Gnome”"),
        ({"maxSlots": 30}, "Item slots: 30 is kept"),
    ],
)
def test_each_guess_is_in_the_preview(changes: dict[str, Any], said: str) -> None:
    assert said in imported(**changes)[1]


def test_a_lone_class_without_its_level_takes_the_total() -> None:
    assert imported(classes=[{"name": "Expert", "levels": None}])[0].level == 3


def test_a_prepared_spell_named_without_its_tier_keeps_the_books() -> None:
    hero, _ = imported(preparedSpells=["Web"])
    assert hero.spells == (spell("Light", 1, "Magic-User", prepared=False), spell("Web", 2))


def test_anything_unknown_or_too_long_is_kept_as_text() -> None:
    hero, assumed = imported(name="N" * 300, familiar={"kind": "owl"}, coins={"gp": 1, "pp": 2})
    assert hero.name == "N" * 200
    assert hero.notes.split("\n") == [
        "Afraid of geese.",
        f"Full name: {'N' * 300}",
        'familiar: {"kind": "owl"}',
    ]
    assert "Kept as text in the notes: familiar." in assumed
    assert hero.pp == 2


def test_any_text_stays_as_it_was_typed() -> None:
    hero, _ = imported(name=AWKWARD, notes=AWKWARD, equipment=[AWKWARD], feats=[AWKWARD])
    assert {hero.name, hero.notes, hero.items[0].name, hero.features[0].name} == {AWKWARD}


def test_the_same_export_is_known_as_the_same_character() -> None:
    assert imported()[0].id == imported(xp=5_000)[0].id != imported(id="char_2")[0].id


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"classes": [{"name": "Bard", "levels": 1}]}, "no class called “Bard”"),
        ({"classes": []}, "names no class"),
        ({"maxHp": "lots"}, "maxHp must be a whole number, not “lots”"),
        ({"coins": 25}, "coins must be a JSON object"),
        ({"equipment": ["Rope"] * 501}, "more than 500 entries"),
    ],
)
def test_what_cannot_be_guessed_is_refused(changes: dict[str, Any], cause: str) -> None:
    with pytest.raises(FormatError, match=cause):
        imported(**changes)
