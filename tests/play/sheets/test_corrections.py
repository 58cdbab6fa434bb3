"""A number never depends on the order in which a sheet was typed."""

from itertools import permutations
from random import Random

import pytest

from tableside.games.flex.rules.sample import sample as ninja
from tableside.games.oswr.actions import building, gear, spell_boosts
from tableside.games.oswr.rules.adventurer import Level
from tableside.play.calls import call, giving
from tableside.play.sheets import characters, durations
from tests.game_night import GameNight, hero, item

ROLLED = tuple(Level("Fighter", face) for face in (None, 8, 1, 7, 2, 8, 3, 6, 8))


def vitals(night):
    return night.me.life, night.me.max_life.value


def test_a_slip_in_con_heals_nobody():
    night = GameNight(hero(level=9, CON=2, wounds=55))
    seen = [vitals(night)]
    for score in ("0", "2"):
        night.do(characters.edit.does(night.me.id, "abilities.CON", "CON", score))
        seen.append(vitals(night))
    assert seen == [(3, 58), (1, 40), (3, 58)]


@pytest.mark.parametrize("seed", range(40))
def test_any_changes_and_their_reverse_leave_hp_and_its_maximum_as_they_were(seed):
    chance = Random(seed)
    typed = chance.choice(({}, {"hp": 47}, {"hp": 5}))
    who = hero(levels=ROLLED, CON=2, overrides=typed)
    night = GameNight(who.with_life(chance.choice((0, 1, 3, 30, 99))))
    id, before = night.me.id, vitals(night)
    slips = [
        (characters.edit.does(id, "abilities.CON", "CON"), chance.randint(-4, 5), 2),
        (building.set_class_levels.action.does("Fighter"), chance.randint(1, 12), 9),
        (building.set_class.action.does(0), "Magic-User", "Fighter"),
        (characters.override.action.does("hp"), chance.choice((1, 4, 470)), None),
    ]
    chosen, reverses = chance.sample(slips, chance.randint(1, 4)), []
    for does, wrong, right in chosen:
        does = call(does[0], *night.hero.classes) if does[0] == "oswr-class-levels" else does
        reverses.append(giving(does, night.me.max_life.value if right is None else right))
        was_typed = "hp" in night.me.overrides
        if right is None and night.me.overrides.get("hp", 1) < 1:
            reverses.pop()  # The field shows 1, so nobody could type it back.
            continue
        night.do(giving(does, wrong))
        if right is None:
            # The field is put back to what it showed, or cleared if it showed the book's.
            typed_back = reverses.pop()
            night.do(typed_back if was_typed else giving(does, ""))
            night.roll("check", "STR", 10)
        assert bool(night.me.life) == bool(before[0])
    for reverse in reversed(reverses):
        night.do(reverse)
    assert vitals(night) == before


def test_a_paper_sheet_typed_in_any_order_is_what_was_typed():
    def steps(id):
        yield characters.override.action.does("hp", "47")
        yield characters.set_life.does(id, "30")
        yield characters.edit.does(id, "abilities.CON", "CON", "2")
        yield building.set_class_levels.action.does("Fighter", "9")
        yield building.take.action.does("oswr/feat/tough")

    for order in permutations(range(5)):
        night = GameNight()
        night.do(characters.add_blank.does("oswr"))
        night.do(characters.override.does(night.me, "ac", "17"))
        for place in order:
            night.do(list(steps(night.me.id))[place])
        night.do(gear.add_item.does(night.me, "Chain"))
        assert (*vitals(night), night.hero.ac.value) == (30, 47, 17), order
    night.roll("check", "STR", 10)
    night.do(gear.add_item.does(night.me, "Shield"))
    night.do(characters.edit.does(night.me.id, "abilities.CON", "CON", "3"))
    assert (*vitals(night), night.hero.ac.value) == (39, 56, 18)


@pytest.mark.parametrize("order", list(permutations(range(3))))
def test_a_sheet_that_is_brought_up_to_date_is_too(order):
    night = GameNight(hero(level=4, wounds=3), ninja())
    steps = [
        characters.override.action.does("hp", "47"),
        characters.set_life.does(night.me.id, "30"),
        building.set_class_levels.action.does("Fighter", "5"),
    ]
    for place in order:
        night.do(steps[place])
    assert vitals(night) == (30, 47)
    night.do(characters.switch.does(id := night.ids[1]))
    steps = [
        characters.edit.does(id, "base_life", "Life", "47"),
        characters.set_life.does(id, "30"),
        characters.edit.does(id, "level", "Level", "3"),
    ]
    for place in order:
        night.do(steps[place])
    assert vitals(night) == (30, 47)


def test_a_kept_number_moves_as_the_books_does():
    kept = {"ac": 15, "save:STR": 6, "STR": 6, "attack:Mace": 9}
    night = GameNight(
        hero(level=4, STR=5, gear=["Chain", "Mace", item("Plate +1")], overrides=kept)
    )
    night.do(gear.set_ready.does(night.me, 2, True))
    assert night.hero.ac.value == 15 + 19 - 14
    night.do(gear.set_ready.does(night.me, 0, True))
    assert night.me.overrides == kept
    night.do(characters.edit.does(night.me.id, "abilities.STR", "STR", "3"))
    night.do(building.set_class_levels.does(night.me, "Fighter", "5"))
    assert night.me.overrides == {"ac": 15, "save:STR": 5, "STR": 4, "attack:Mace": 8}


@pytest.mark.parametrize(("kept", "under_it"), [(15, 16), (18, 18)])
def test_barkskin_is_a_floor_for_a_kept_ac_too(kept, under_it):
    night = GameNight(hero(overrides={"ac": kept}))
    night.do(spell_boosts.receive.does(night.me, "Barkskin"), faces=[])
    assert night.hero.ac.value == under_it
    night.do(durations.end_effect.does(night.me, "Barkskin"))
    assert night.hero.ac.value == kept
