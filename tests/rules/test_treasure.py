"""Treasure as people write it."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tableside.formats.codec import readable
from tableside.games.flex.rules.game import FLEX
from tableside.games.oswr.readers.item_names import item_named
from tableside.games.oswr.rules.game import OSWR
from tableside.rules.goods import Find, Goods
from tableside.rules.record import Refused
from tableside.rules.treasure import read_treasure


def found(text, game=OSWR, rolled=3):
    return read_treasure(text, game).found(game, lambda dice, what: rolled)


@pytest.mark.parametrize(
    ("text", "coins"),
    [
        ("120 gp, 300 sp, 1,000 cp", {"gp": 120, "sp": 300, "cp": 1_000}),
        ("100 sp", {"sp": 100}),
        ("120gp,300SP;4 pp.", {"gp": 120, "sp": 300, "pp": 4}),
        ("**Treasure:** 120 gold pieces and 30 silver", {"gp": 120, "sp": 30}),
        ("- 3 gp 5 sp\r\n- 2 500 gp\n\n", {"gp": 2_503, "sp": 5}),
        ("１２０\u00a0ＧＰ", {"gp": 120}),
        ("2\u202f500 g.p.", {"gp": 2_500}),
        ("GP: 40", {"gp": 40}),
        ("50g", {"gp": 50}),
        ("Coins: 300 sp, 120 gp", {"sp": 300, "gp": 120}),
        ("200 ancient gold coins", {"gp": 200}),
        ("150 gold coins of an old mint", {"gp": 150}),
        ("two hundred gold pieces", {"gp": 200}),
        ("one thousand two hundred fifty-five gp", {"gp": 1_255}),
        ("120 gp/45 sp", {"gp": 120, "sp": 45}),
        ("cp 400 sp 200 gp 50", {"cp": 400, "sp": 200, "gp": 50}),
        ("1,000 gp in mixed coins", {"gp": 1_000}),
        ("10 gp + 5 sp", {"gp": 10, "sp": 5}),
        ("2.5 gp", {"gp": 2, "sp": 5}),
        ("5 x 100 gp", {"gp": 500}),
        ("101 ep", {"gp": 50, "sp": 5}),
        ("100 gp in a sack", {"gp": 100}),
        ("12 platinum coins (hidden)", {"pp": 12}),
    ],
)
def test_coins(text, coins):
    assert found(text) == Goods(coins)


@pytest.mark.parametrize(
    ("text", "name", "count", "gp"),
    [
        ("500 gp necklace", "necklace", 1, 500),
        ("1,500gp necklace", "necklace", 1, 1_500),
        ("2 500 gp necklace", "necklace", 1, 2_500),
        ("500 gp worth of spices", "spices", 1, 500),
        ("10 foot pole", "10-Foot Pole", 1, 0),
        ("50 ft rope", "Rope", 1, 0),
        ("7 League Boots", "7 League Boots", 1, 0),
        ("Seven League Boots", "Seven League Boots", 1, 0),
        ("2 handed sword", "2 handed sword", 1, 0),
        ("2 hand axes", "Hand Axe", 2, 0),
        ("2 x 10 foot pole", "10-Foot Pole", 2, 0),
        ("Wand of Fire (12)", "Wand of Fire (12)", 1, 0),
        ("Ruby (250)", "Ruby (250)", 1, 0),
        ("4 x opal (50 gp)", "opal", 4, 50),
        ("4× opal [50 gp]", "opal", 4, 50),
        ("opal (50 gp) x4", "opal", 4, 50),
        ("3 gems, 50 gp ea.", "gems", 3, 50),
        ("5 x 100gp gems", "gems", 5, 100),
        ("5x100gp gems", "gems", 5, 100),
        ("3 50 gp gems", "gems", 3, 50),
        ("3 100 gp gems", "gems", 3, 100),
        ("6 agates at 10 gp per stone", "agates", 6, 10),
        ("2 garnets (50 gp each)", "garnets", 2, 50),
        ("two garnets, each worth 50 gold", "garnets", 2, 50),
        ("3 gems (150 gp total)", "gems", 3, 50),
        ("3 gems worth 100 gp in all", "3 gems", 1, 100),
        ("tin crown (2 500 gp)", "tin crown", 1, 2_500),
        ("ring (gold, 50 gp)", "ring (gold)", 1, 50),
        ("A ruby, worth 50 gp", "A ruby", 1, 50),
        ("Ruby - 250gp", "Ruby", 1, 250),
        ("4 gems totalling 200 gp", "gems", 4, 50),
        ("4 gems worth a total of 200 gp", "gems", 4, 50),
        ("18 karat gold ring (100 gp)", "18 karat gold ring", 1, 100),
        ("five 100 gp gems", "gems", 5, 100),
        ("four 50-gp gems", "gems", 4, 50),
        ("fifteen silver bars (25 gp each)", "silver bars", 15, 25),
        ("half a dozen pearls (100 gp each)", "pearls", 6, 100),
        ("two dozen arrows", "Arrows", 24, 0),
        ("set of 6 silver spoons (5 gp each)", "silver spoons", 6, 5),
        ("pair of candlesticks worth 25 gp each", "candlesticks", 2, 25),
        ("pair of boots (25 gp)", "pair of boots", 1, 25),
        ("gems (4 @ 50gp)", "gems", 4, 50),
        ("3 gold rings", "gold rings", 3, 0),
        ("50 silver arrows", "silver arrows", 50, 0),
        ("40 arrows", "Arrows", 40, 0),
        ("Arrows (12)", "Arrows", 12, 0),
        ("Torches x6", "Torches", 6, 0),
        ("torches", "Torches", 6, 0),
        ("torch", "Torches", 1, 0),
        ("Rapier +2", "Rapier +2", 1, 0),
        ("2 +1 daggers", "+1 daggers", 2, 0),
        ("Ink and quill", "Ink & Quill", 1, 0),
        ("“Sword of Dawn, which hums”", "Sword of Dawn, which hums", 1, 0),
    ],
)
def test_one_item(text, name, count, gp):
    assert found(text) == Goods(items=(Find(name, count, gp * 100),))


def test_a_whole_line():
    goods = found("120 gp, 300 sp, 2 garnets (50 gp each), Tide blade and a key, 40 XP")
    assert (goods.coins, goods.xp) == ({"gp": 120, "sp": 300}, 40)
    assert goods.items == (Find("garnets", 2, 5_000), Find("Tide blade"), Find("a key"))
    assert found("pouch with 30 sp") == Goods({"sp": 30}, items=(Find("pouch"),))
    assert found("9 gp and a key") == Goods({"gp": 9}, items=(Find("a key"),))
    assert found("9 gp and tin key") == Goods({"gp": 9}, items=(Find("tin key"),))
    assert found("Bag of 100 sp under the bed").coins == {"sp": 100}
    assert found("2 sacks of 300 gp each, 3 jars each containing 20 sp").coins == {
        "gp": 600,
        "sp": 60,
    }


@pytest.mark.parametrize(
    ("text", "dice", "goods"),
    [
        ("1d6 x 100 gp", "1d6*100", Goods({"gp": 7})),
        ("1d4 × 1,000 gp", "1d4*1000", Goods({"gp": 7})),
        ("600 (2d6 x 100) cp", "2d6*100", Goods({"cp": 7})),
        ("2d6+1 sp", "2d6+1", Goods({"sp": 7})),
        ("bag of beads (1d6 x 100 gp)", "1d6*100", Goods(items=(Find("bag of beads", 1, 700),))),
        ("1d6 x 100 gp necklace", "1d6*100", Goods(items=(Find("necklace", 1, 700),))),
        ("2d6 gems (10 gp each)", "2d6", Goods(items=(Find("gems", 7, 1_000),))),
    ],
)
def test_dice_are_rolled_once_when_it_is_found(text, dice, goods):
    asked = []
    assert read_treasure(text, OSWR).found(OSWR, lambda d, _: asked.append(d) or 7) == goods
    assert asked == [dice]


def test_what_is_found_works():
    potions, scrolls, sword = found("2 potions of healing, 2 scrolls of Sleep, Longsword +1").items
    assert (potions.count, item_named(potions.name).verb, item_named(potions.name).heals) == (
        *(2, "Drink", "d6+1"),
    )
    assert item_named(scrolls.name).verb == "Read"
    assert (item_named(sword.name).style, item_named(sword.name).bonus) == ("Longsword", 1)


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("A ruby, 50 gp", "write A ruby (50 gp)"),
        ("3 gems worth 150 gp", "read as for each"),
        ("Jade idol, 250 gp; ivory comb, 30 gp", "write ivory comb (30 gp)"),
        ("3 gems: 10 gp, 50 gp, 100 gp", "50 gp is read as coins"),
        ("several pearls (10 gp each)", "read as one"),
        ("30 gold crowns", "not as coins"),
        ("100 ep", "changed for 5 sp"),
        ("ruby (10-60 gp)", "No price"),
        ("3 100 gp gems", "3 × 100 gp gems"),
    ],
)
def test_a_guess_is_announced(text, said):
    assert said in " ".join(read_treasure(text, OSWR).remarks)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("250", "how many of what"),
        ("-50 gp", "can't be read"),
        ("10-60 gp", "can't be read"),
        ("20% chance of 100 gp", "left to chance"),
        ("2k gp", "can't be read"),
        ("1.000 gp", "Write thousands"),
        ("0 gems", "from 1 to 9,999"),
        ("10000 arrows", "from 1 to 9,999"),
        ("9999999999 gp", "at most 999,999,999"),
        ("x" * 201, "200 characters"),
        ("a, " * 4_000, "10,000 characters"),
    ],
)
def test_a_refusal_names_its_cause(text, cause):
    with pytest.raises(Refused, match=cause):
        found(text)


def test_a_game_with_no_coins_counts_only_items():
    assert found("3 smoke bombs, Jade seal (50 gp)", FLEX) == Goods(
        items=(Find("smoke bombs", 3), Find("Jade seal (50 gp)"))
    )


PIECES = '1 20 500 1,000 2.5 d6 1d4 x × gp sp ep g gold xp gems each total ( ) , and + - " ft of ٣'
PIECES += " two dozen coins"


@settings(max_examples=400, deadline=None, derandomize=True)
@given(st.lists(st.sampled_from([*PIECES.split(), " ", " ", " "]), max_size=9).map("".join))
def test_any_text_is_read_into_something_that_can_be_stored_or_is_refused(text):
    for game in (OSWR, FLEX):
        try:
            goods = found(text, game)
        except Refused:
            continue
        assert readable(goods)
