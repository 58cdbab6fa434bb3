"""Making a hero and levelling them."""

from tableside.games.oswr.actions import building, fighting, gear
from tableside.games.oswr.rules import legality
from tableside.games.oswr.rules.adventurer import Level
from tableside.games.oswr.rules.classes import MAGIC_USER
from tableside.games.oswr.rules.creation import HeroDraft
from tableside.play.sheets import characters
from tests.game_night import GameNight, hero

THREE_D6_SIX_TIMES = [6, 6, 4, 4, 4, 4, 5, 5, 4, 1, 1, 1, 3, 3, 4, 3, 3, 3]


def drafting(method: str) -> GameNight:
    night = GameNight()
    night.do(characters.start_draft.does("oswr"))
    night.do(building.roll_abilities.does(method), faces=THREE_D6_SIX_TIMES)
    return night


def test_guided_creation_of_a_human_fighter() -> None:
    night = drafting("standard")
    night.do(building.swap_abilities.does("INT", "CHA"))
    night.do(characters.edit_draft.does("name", "Name", "Wat"))
    night.do(building.roll_for_draft.does("background"), faces=[50])
    night.do(building.roll_for_draft.does("hindrance"), faces=[7])
    night.do(characters.edit_draft.does("picks.0", "Weapon", "Warhammer"))
    for feat in ("Overpower", "Rage", "Tough", "Second Wind", "Rage"):
        night.do(building.toggle_draft_feat.does(feat))
    night.do(characters.finish_draft.does())
    wat = night.hero
    assert wat.abilities == {"STR": 4, "DEX": 1, "CON": 3, "INT": -1, "WIS": 0, "CHA": -4}
    assert (wat.background, wat.boosts, wat.gp) == ("Gravedigger", 0, 25)
    assert (wat.life, wat.ac.value) == (8 + 3 + 2, 14 + 1 + 1)
    assert list(wat.attacks) == ["Warhammer", "Light Crossbow", "Unarmed"]
    assert (len(legality.open_picks(wat)), night.state.draft) == (1, None)


def test_down_the_line_forbids_swaps_and_earns_a_feat() -> None:
    night = drafting("down the line")
    assert "stay where they fell" in night.refusal(building.swap_abilities.does("STR", "INT"))
    night.do(characters.finish_draft.does())
    assert legality.open_picks(night.hero) == ["Fighter", "Fighter", "General", "Bonus"]


def test_gold_replaces_the_kit_but_not_everyones_basics() -> None:
    night = drafting("standard")
    night.do(building.roll_for_draft.does("gold"), faces=[1, 2, 3, 4])
    night.do(characters.finish_draft.does())
    assert night.hero.gp == 125
    carried = {item.name: item.count for item in night.hero.items}
    assert carried == {"Backpack": 1, "Torches": 6, "Supply": 6, "Wineskin": 1}


def test_only_a_human_gets_the_free_ability_point() -> None:
    elf = HeroDraft(ancestry="Elf", hero_class=MAGIC_USER).finished()
    assert {name: n for name, n in elf.abilities.items() if n} == {"INT": 1}
    assert elf.languages == "Common, Elvish"


def test_a_level_adds_a_rolled_or_average_hit_die_and_con() -> None:
    night = GameNight(hero(CON=2, wounds=3))
    night.do(building.level_up.does(night.me, "Fighter", "roll"), faces=[7])
    assert (night.me.max_life.value, night.me.life) == (19, 16)
    night.do(building.level_up.does(night.me, MAGIC_USER, "average"))
    assert night.me.max_life.value == 23
    assert "Tier 1 slots 0 → 2" in night.card.lines


def test_level_4_raises_an_ability_but_not_past_5() -> None:
    night = GameNight(hero("Fighter", 3, STR=5))
    assert "below +5" in night.refusal(
        building.level_up.does(night.me, "Fighter", "average", "STR")
    )
    night.do(building.level_up.does(night.me, "Fighter", "average", "CON"))
    assert night.me.max_life.value == 8 + 3 * 4 + 4
    night.do(building.level_up.does(night.me, "Fighter", "average"))
    assert "PB is now +3" in night.card.lines


def test_level_12_is_the_highest() -> None:
    assert "highest" in GameNight(hero("Expert", 12)).refusal(
        building.level_up.does(GameNight(hero("Expert", 12)).me, "Expert", "roll")
    )


def test_a_hand_set_maximum_grows_with_a_level() -> None:
    night = GameNight(hero(CON=1, overrides={"hp": 30}))
    night.do(building.level_up.does(night.me, "Fighter", "average"))
    assert night.me.max_life.value == 35


def test_typing_in_a_paper_sheet_keeps_the_pool_in_step() -> None:
    night = GameNight()
    night.do(characters.add_blank.does("oswr"))
    night.do(building.set_class.does(night.me, "0", "Expert"))
    night.do(building.set_class_levels.does(night.me, "Expert", "9"))
    assert (night.me.summary, night.me.boosts) == ("Human Expert 9", 2)
    assert "not the 3–18 score" in night.refusal(
        characters.edit.does(night.me.id, "abilities.STR", "STR", "15")
    )


def test_correcting_the_class_keeps_rolled_hit_dice() -> None:
    night = GameNight(hero(levels=(Level("Fighter"), Level("Fighter", 5))))
    night.do(building.set_class.does(night.me, "0", "Expert"))
    assert night.me.max_life.value == 6 + 5


def test_the_referee_can_allow_an_illegal_choice() -> None:
    night = GameNight(hero(MAGIC_USER, ancestry="Dwarf"))
    (warning,) = legality.warnings(night.hero)
    night.do(fighting.allow.does(night.me, warning))
    assert legality.warnings(night.hero) == []


def test_items_come_in_bundles_and_one_suit_of_armour_is_worn() -> None:
    night = GameNight(hero(gear=["Leather"]))
    for name in ("arrows", "Arrows", "Plate"):
        night.do(gear.add_item.does(night.me, name))
    assert (night.hero.stock("Arrows"), night.hero.ac.value) == (40, 12)
    night.do(gear.set_ready.does(night.me, "2", "1"))
    assert [item.name for item in night.hero.worn] == ["Plate"]


def test_a_typed_maximum_moves_with_tough_con_and_levels() -> None:
    night = GameNight(hero(level=2))
    night.do(characters.override.does(night.me, "hp", "20"))
    night.roll("check", "STR", 10)
    night.do(characters.edit.does(night.me.id, "abilities.CON", "CON", "1"))
    assert night.me.max_life.value == 22
    night.do(building.level_up.does(night.me, "Fighter", "roll"), faces=[5])
    assert (night.me.max_life.value, night.card.lines[0]) == (28, "Maximum HP 22 → 28 (rolled 5)")
    night.do(building.take.does(night.me, "oswr/feat/tough"))
    assert night.me.max_life.value > 28


def test_a_new_maximum_neither_fells_nor_raises() -> None:
    night = GameNight(hero(wounds=6), hero(wounds=8, fate="dead"))
    night.do(characters.override.does(night.me, "hp", "3"))
    assert night.me.life == 1
    night.do(characters.switch.does(night.ids[1]))
    night.do(characters.override.does(night.me, "hp", "30"))
    night.do(building.take.does(night.me, "oswr/feat/tough"))
    assert night.hero.dead


def test_a_second_class_is_typed_in_as_it_stands_on_paper() -> None:
    night = GameNight(hero(level=4))
    night.do(building.add_class.does(night.me, "Expert"))
    night.do(building.set_class_levels.does(night.me, "Expert", "3"))
    assert (night.hero.summary, night.hero.pb) == ("Human Fighter 4 / Expert 3", 3)
    assert night.hero.hit_dice_left() == {8: 4, 6: 3}
