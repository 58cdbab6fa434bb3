"""Undertakings and alchemy, with the book's worked examples."""

import pytest

from tableside.formats.links import link, read_link
from tableside.games.oswr.actions import foe_saves, gear
from tableside.games.oswr.town import alchemy, undertakings
from tableside.games.oswr.town.affairs import affairs_of
from tableside.play.calls import call
from tableside.play.downtime import calendar
from tableside.play.rolling import pad
from tests.game_night import GameNight, hero, item, spell
from tests.play.skirmish import Fight

WEB = "oswr/spell/mu-web"
KITS = ["Dagger", "Alchemist's Supplies", "Poisoner's Kit", item("Supply", 9)]


def wizard(level=3, **more):
    fields = {"spells": (spell("Read Magic"),), "gp": 10_000, "INT": 2} | more
    return hero("Magic-User", level, **fields)


def wait(night, days):
    night.do(call(calendar.pass_days.does(days), by=night.me.id))


def work(night):
    return affairs_of(night.hero).work


def known(night):
    return [each.name for each in night.hero.spells]


@pytest.mark.parametrize(
    ("tier", "weeks", "gold", "dc"),
    [
        (1, 1, 700, 8),
        (2, 2, 1_400, 8),
        (3, 3, 2_100, 12),
        (4, 4, 2_800, 12),
        (5, 5, 3_500, 16),
        (6, 6, 4_200, 16),
    ],
)
def test_the_books_research_costs(tier, weeks, gold, dc):
    night = GameNight(wizard(11))
    night.do(undertakings.invent.does(night.hero, "Grease", tier))
    wait(night, 7 * weeks - 1)
    assert "not ready" in night.refusal(undertakings.finish.does(night.hero, 0))
    wait(night, 1)
    night.do(undertakings.finish.does(night.hero, 0), faces=[dc - 3])
    assert (night.hero.gp, night.last.target, "Grease" in known(night)) == (
        10_000 - gold,
        dc,
        False,
    )
    night.do(undertakings.try_again.does(night.hero, 0))
    assert night.state.play.card is None
    wait(night, 7)
    night.do(undertakings.finish.does(night.hero, 0), faces=[dc - 2])
    assert (night.hero.gp, known(night)[-1], work(night)) == (9_300 - gold, "Grease", ())


def test_a_boost_rescues_research_and_a_setback_takes_it_back_again():
    night = GameNight(wizard())
    night.do(undertakings.study.does(night.hero, "research", WEB))
    wait(night, 14)
    night.choose("Edge")
    night.do(undertakings.finish.does(night.hero, 0), faces=[3, 1])
    assert [each.failed for each in work(night)] == [True]
    night.boost(2)
    assert (known(night), work(night)) == (["Read Magic", "Web"], ())
    night.amend("Setback")
    assert (known(night), [each.failed for each in work(night)]) == (["Read Magic"], [True])
    for _ in range(2):
        night.undo()
    assert len(work(night)) == 1 and night.hero.boosts == 1


def test_a_scroll_is_used_up_and_a_second_undertaking_waits_its_turn():
    night = GameNight(wizard(gear=[item("Scroll of Web"), item("Scroll of Fireball")]))
    assert "tier 3" in night.refusal(undertakings.copy_scroll.does(night.hero, 1))
    night.do(undertakings.copy_scroll.does(night.hero, 0))
    assert "already" in night.refusal(undertakings.study.does(night.hero, "mentor", WEB))
    night.do(undertakings.train.does(night.hero, "Tough"))
    assert (night.hero.gp, night.hero.items[0].count) == (9_300, 0)
    assert [each.left for each in work(night)] == [2, 9]
    night.do(undertakings.give_up.does(night.hero, 0))
    wait(night, 7)
    before = night.hero.max_life.value
    night.do(undertakings.finish.does(night.hero, 0))
    assert night.hero.max_life.value > before and night.state.day_of(night.me) == 8


def test_copying_takes_read_magic_and_room_in_the_book():
    night = GameNight(wizard(spells=()), wizard(spells=(spell("Read Magic"),) * 20))
    assert "Read Magic" in night.refusal(undertakings.study.does(night.hero, "copy", WEB))
    assert "holds 20" in night.refusal(
        undertakings.study.does(night.state.who(night.ids[1]), "copy", WEB)
    )


def test_a_spare_spellbook_takes_an_hour_and_50_gp_a_tier():
    night = GameNight(wizard(spells=tuple(map(spell, ("Read Magic", "Sleep", "Web")))))
    night.do(undertakings.make_spare_book.does(night.hero))
    night.do(undertakings.finish.does(night.hero, 0))
    assert (night.hero.gp, affairs_of(night.hero).hours) == (10_000 - 200 - 200, 4)
    assert night.hero.items[0].feature.text == "It holds Read Magic, Sleep, Web."


def test_ones_own_has_a_cost_a_time_a_check_and_a_yield():
    night = GameNight(hero(gp=30, STR=1))
    night.do(undertakings.devise.does(night.hero, "Forge", "20", "3", "STR", "12", "Longsword +1"))
    night.do(undertakings.undertake.does(night.hero, 0))
    assert "you have 10 gp" in night.refusal(undertakings.undertake.does(night.hero, 0))
    wait(night, 3)
    night.do(undertakings.finish.does(night.hero, 0), faces=[11])
    assert night.hero.items[0].bonus == 1 and read_link(link("", night.hero)) == night.hero


def harvested(foes=""):
    fight = Fight(foes, wizard(5, feats=["Alchemist", "Poisoner"], gear=KITS))
    fight.do(alchemy.harvest.does(fight.hero, "basilisk", 0), faces=[9, 1])
    return fight


def test_the_books_basilisk_gives_six_essences_and_two_potions_at_dc_16():
    fight = harvested("ogre")
    assert (fight.last.target, affairs_of(fight.hero).essences[0].count) == (12, 6)
    for _ in range(2):
        fight.do(alchemy.brew.does(fight.hero, 0, 3, False, "Workshop"))
        fight.do(undertakings.finish.does(fight.hero, 0), faces=[9, 1])
        assert fight.last.target == 12
    _, kit, _, supply, potions = fight.hero.items
    assert (kit.feature.uses_left, supply.count, potions.count) == (4, 3, 2)
    assert (affairs_of(fight.hero).essences, fight.state.day_of(fight.me)) == ((), 2)
    fight.do(gear.use_item.does(fight.hero, 4))
    assert fight.card.threat.title == "CON save, DC 16"
    fight.do(foe_saves.save_against_card.does("", fight.id("Ogre")), faces=[13])
    assert "Petrified" in fight.who("Ogre").conditions and fight.hero.items[4].count == 1


def test_a_failed_brew_loses_all_that_went_in_and_a_camp_cancels_the_feats_edge():
    fight = harvested()
    fight.do(alchemy.brew.does(fight.hero, 0, 2, False, "Camp"))
    fight.do(undertakings.finish.does(fight.hero, 0), faces=[9])
    assert (len(fight.hero.items), fight.hero.stock("Supply"), work(fight)) == (4, 7, ())
    assert affairs_of(fight.hero).essences[0].count == 4


def test_a_boost_that_is_spent_on_a_harvest_gives_its_essences_once():
    fight = Fight("", wizard(5, boosts=0))
    fight.do(
        alchemy.harvest.does(
            fight.hero, "Imp: HD 2, AC 12\nAtk bite (d4)\nSting (DC 8 CON or 2d6).", 0
        ),
        faces=[5],
    )
    assert affairs_of(fight.hero).essences == ()
    fight.boost(1)
    fight.amend("Edge", 3)
    assert [each.count for each in affairs_of(fight.hero).essences] == [2]
    assert "no such special" in fight.refusal(alchemy.harvest.does(fight.hero, "HD 1, AC 12", 0))


def test_essences_spoil_in_a_week_unless_preserved():
    fight = harvested()
    wait(fight, 6)
    assert not affairs_of(fight.hero).essences[0].spoiled
    wait(fight, 1)
    assert "spoiled" in fight.refusal(alchemy.brew.does(fight.hero, 0, 1, False, "Camp"))
    fight.do(alchemy.preserve.does(fight.hero, 0, True))
    fight.do(alchemy.brew.does(fight.hero, 0, 1, False, "Camp"))


def test_a_kit_is_gone_at_its_tenth_use_and_the_next_is_begun():
    kit = item("Alchemist's Supplies", 2)
    nearly = kit.replace(feature=kit.feature.replace(spent=8))
    fight = Fight("", wizard(5, feats=["Alchemist"], gear=[nearly, item("Supply", 6)]))
    fight.do(alchemy.harvest.does(fight.hero, "basilisk", 0), faces=[20, 1])
    fight.do(alchemy.brew.does(fight.hero, 0, 3, False, "Workshop"))
    assert (fight.hero.items[0].count, fight.hero.items[0].feature.spent) == (1, 1)


def test_a_poison_lands_with_the_next_hit_of_its_weapon_and_a_boost_leaves_it_be():
    fight = harvested("ogre")
    fight.do(alchemy.brew.does(fight.hero, 0, 2, True, "Laboratory"))
    fight.do(undertakings.finish.does(fight.hero, 0), faces=[9, 1, 1])
    fight.do(alchemy.coat.does(fight.hero, 4, "Dagger"))
    fight.do(pad.aim.does(fight.id("Ogre")))
    fight.roll("attack", "Unarmed", 19)
    fight.damage()
    assert "Petrified" not in fight.who("Ogre").conditions
    fight.roll("attack", "Dagger", 19)
    fight.damage(2, 9)
    fight.boost(3)
    ogre = fight.who("Ogre")
    assert ("Petrified" in ogre.conditions, ogre.wounds, fight.hero.ongoing) == (True, 6, ())


def test_a_black_puddings_acid_is_harvested_and_its_potion_asks_no_save():
    night = GameNight(hero(feats=["Alchemist"], gear=KITS))
    night.do(alchemy.harvest.does(night.hero, "Black Pudding", 0), faces=[20, 6])
    night.do(alchemy.brew.does(night.hero, 0, 1, False, "Workshop"))
    night.do(undertakings.finish.does(night.hero, 0), faces=[20, 6])
    night.do(gear.use_item.does(night.hero, len(night.hero.items) - 1))
    assert (night.hero.items[-1].count, night.card.threat) == (0, None)


def test_a_renamed_spell_is_not_copied_again():
    doze = spell("Sleep").replace(name="Doze")
    night = GameNight(wizard(spells=(spell("Read Magic"), doze)))
    assert "already" in night.refusal(undertakings.study.does(night.hero, "copy", "own/spell/doze"))
