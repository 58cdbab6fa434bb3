"""The book's spells as they are cast, boosted, shared and ended, and Wild Shape."""

from random import Random

import pytest

from tableside.play.engine import fair_dice
from tableside.rules.features import Effect, Feature
from tableside.rules.flex.character import Deficiency
from tableside.rules.flex.sample import sample as ninja
from tableside.rules.oswr import legality, spells
from tableside.rules.oswr.book.bestiary import BESTIARY
from tableside.rules.oswr.book.spells import SPELLS
from tableside.rules.oswr.classes import DRUIDIC, HALLOWED, MAGIC_USER
from tableside.rules.oswr.creation import HeroDraft
from tableside.rules.oswr.hero import Spell
from tableside.rules.oswr.workings import Boost, Working
from tableside.rules.timer import Timer
from tests.game_night import GameNight, hero

EVERY = [spell for own in SPELLS.values() for spell in own.values()]


def caster(*known, of=MAGIC_USER, level=5, others=(), **fields):
    """A game night whose first hero has these spells and three Boost Dice."""
    listed = tuple(Spell(each) if isinstance(each, str) else each for each in known)
    night = GameNight(hero(of, level, spells=listed, INT=3, WIS=3, **fields), *others)
    night.do("edit", night.me.id, "boosts", "Boosts", "3")
    return night


def left(who):
    return {name: timer.left for name, timer in who.under_way.items()}


@pytest.mark.parametrize("spell", EVERY, ids=lambda spell: f"{spell.name}, {spell.caster}")
def test_every_spell_is_cast_at_its_lowest_and_highest_level_boosted_and_not(spell):
    working = spell.working
    for level, pb in ((2 * spell.tier - 1, 2 + (spell.tier - 1) // 2), (12, 4)):
        night = caster(spell.name.upper(), of=spell.caster, level=level)
        night.engine._dice = fair_dice(Random(level))
        slots = night.hero.slots_left(spell.caster, spell.tier)
        night.do("oswr-cast", 0)
        assert night.hero.slots_left(spell.caster, spell.tier) == slots - 1
        assert (night.hero.concentrating == spell.name) == working.concentration
        assert (spell.name in night.hero.under_way) == working.lingers
        if working.save:
            assert (night.card.threat.ability, night.card.threat.dc) == (working.save, 11 + pb)
        assert bool(night.card.roll) == bool(working.dice)
        if working.dice and not working.attack:
            count = {"PB": pb, "level": level}.get(working.dice.split(" ")[0])
            assert night.last.terms[0].count == (count or int(working.dice.split("d")[0]))
        if working.attack and working.dice:
            night.do("retarget", "play", "1")
            night.do("oswr-spell-damage")
        plain, time = night.card, left(night.hero)
        if not working.boost.text:
            assert "can do no more" in night.refusal("oswr-boost-spell")
            continue
        night.do("oswr-boost-spell")
        assert night.me.boosts == 2 and f"Boosted: {working.boost.text}" in night.card.lines
        assert (left(night.hero) != time) == bool(working.boost.lasts)
        if working.boost.dice and plain.roll and not working.boost.instead:
            assert night.last.total > plain.roll.total
        assert not working.boost.setback or night.card.threat.setback


def test_magic_missile_grows_with_pb_and_a_boost_is_one_more_dart():
    night = caster("magic missile.")
    night.do("oswr-cast", 0, faces=[1, 2, 3])
    assert (night.last.total, night.sizes) == (9, [4, 4, 4])
    night.do("oswr-boost-spell", faces=[4])
    assert night.last.total == 14


def test_a_stored_name_takes_the_books_tier_but_typed_dice_and_notes_win():
    night = caster(Spell("FIRE-BALL", dice="2d6", note="Mind the rope."))
    night.do("oswr-cast", 0, faces=[6, 3])
    assert night.card.lines == ("Mind the rope.", "Tier 3 slots: 1 left")
    assert night.card.threat.outcome(night.last.total) == "A pass takes 4."


def test_only_a_ritual_can_be_cast_unprepared():
    night = caster(Spell("Lightning Bolt", prepared=False), Spell("Light", prepared=False))
    assert "is no ritual" in night.refusal("oswr-cast", 0)
    night.do("oswr-cast", 1)
    cleric = caster(of=HALLOWED)
    cleric.do("oswr-pray", "Detect Magic")
    assert left(cleric.hero) == {"Detect Magic": 300} and not cleric.hero.spells
    assert "not a ritual" in cleric.refusal("oswr-pray", "Bless")


def test_shield_lasts_a_turn_or_two_when_boosted():
    night = caster("Shield")
    night.do("oswr-cast", 0)
    night.do("oswr-boost-spell")
    night.do("pass-time", 100)
    assert (night.hero.ac.value, night.hero.ac.sometimes) == (12, (("Shield against missiles", 2),))
    night.do("pass-time", 100)
    assert night.hero.ac.value == 10 and "Shield ends" in night.log[-1].text


def test_concentration_ends_with_a_failed_save_or_another_spell():
    night = caster("Wall of Fire", "ESP", level=7)
    night.do("oswr-cast", 0, faces=[1, 1])
    night.do("oswr-again", "Wall of Fire", faces=[6, 6])
    night.do("oswr-cast", 1)
    assert list(night.hero.under_way) == ["ESP"]
    night.do("hurt", night.me.id, "1")
    night.do("oswr-save", "concentration", faces=[10])
    assert not night.hero.under_way
    night.boost(6)
    assert list(night.hero.under_way) == ["ESP"]


def test_healing_lands_on_a_friend_and_a_later_boost_follows_it():
    night = caster("Cure Light Wounds", of=HALLOWED, others=[hero(level=3, wounds=8)])
    friend = night.ids[1]
    night.do("oswr-cast", 0, faces=[2])
    night.do("oswr-heal", friend)
    assert night.state.who(friend).wounds == 3
    assert "already reached" in night.refusal("oswr-heal", friend)
    night.do("oswr-boost-spell", faces=[6])
    assert night.state.who(friend).wounds == 0


def test_heal_restores_all_hp_and_ends_fatigue_poison_and_blindness():
    ills = ("Blinded", "Poisoned", "Prone")
    night = caster("Heal", of=HALLOWED, level=11, wounds=30, fatigue=2, conditions=ills)
    night.do("oswr-cast", 0)
    night.do("oswr-heal", night.me.id)
    assert (night.me.wounds, night.hero.fatigue, night.hero.conditions) == (0, 0, ("Prone",))
    assert "already reached" in night.refusal("oswr-heal", night.me.id)


@pytest.mark.parametrize(
    ("name", "stays"),
    [
        ("Remove Fear", "Poisoned"),
        ("Cure Disease", "Frightened"),
        ("Neutralize Poison", "Frightened"),
    ],
)
def test_a_cure_ends_its_condition_and_heals_nothing(name, stays):
    friend = hero(level=3, wounds=8, fatigue=1, conditions=("Frightened", "Poisoned"))
    night = caster(name, of=HALLOWED, level=7, others=[friend])
    night.do("oswr-cast", 0)
    night.do("oswr-heal", night.ids[1])
    cured = night.state.who(night.ids[1])
    assert (cured.conditions, cured.wounds, cured.fatigue) == ((stays,), 8, 1)


@pytest.mark.parametrize("cured_first", [False, True])
def test_a_boosted_cure_also_heals(cured_first):
    night = caster("Neutralize Poison", of=HALLOWED, level=7, wounds=8, conditions=("Poisoned",))
    night.do("oswr-cast", 0)
    if cured_first:
        night.do("oswr-heal", night.me.id)
    night.do("oswr-boost-spell", faces=[5])
    night.do("oswr-heal", night.me.id)
    assert (night.hero.conditions, night.me.wounds) == ((), 3)


def test_a_thrown_flame_is_gone_and_keeps_its_boosted_damage():
    night = caster("Produce Flame", of=DRUIDIC)
    night.do("oswr-cast", 0)
    night.do("oswr-boost-spell")
    night.do("oswr-again", "Produce Flame", faces=[15])
    assert not night.hero.under_way
    night.do("oswr-spell-damage", faces=[2, 5])
    assert (night.last.total, night.sizes) == (7, [6, 6])


def test_a_spell_attack_deals_its_first_dice_and_then_its_later_ones():
    working = Working(lasts="1", dice="d8", later="d4", yields="damage", attack=True, again=True)
    night = caster(Spell("Leech", working=working))
    for tap in (("oswr-cast", 0), ("oswr-again", "Leech")):
        night.do(*tap, faces=[2])
        night.do("retarget", "play", "1")
        night.do("oswr-spell-damage", faces=[3])
        assert night.sizes == [8 if tap[0] == "oswr-cast" else 4]


def test_a_boosted_bless_reaches_whoever_it_is_on():
    night = caster("Bless", of=HALLOWED, others=[hero()])
    night.do("oswr-cast", 0)
    night.do("oswr-spell-on", night.ids[1], True)
    night.do("oswr-spell-on", night.ids[0], False)
    night.do("oswr-boost-spell")
    assert "can do no more" in night.refusal("oswr-boost-spell")
    assert night.roll("attack", "Unarmed", 10).total == 10
    night.do("switch", night.ids[1])
    assert night.roll("attack", "Unarmed", 10).total == 12


@pytest.mark.parametrize("name", spells.shared_spells())
def test_anyone_can_come_under_a_friends_spell_until_a_rest(name):
    night = GameNight(hero(gear=["Supply"]))
    night.do("oswr-receive", name)
    assert night.hero.running[0].effects
    night.do("oswr-night", True)
    assert not night.hero.running


def test_twelve_spells_change_a_roll_or_ac():
    assert len(spells.shared_spells()) == 12


def test_a_flame_blade_is_a_weapon_while_it_lasts():
    night = caster("Flame Blade", of=DRUIDIC, DEX=2)
    night.do("oswr-cast", 0)
    night.do("oswr-boost-spell")
    assert night.roll("attack", "Flame Blade", 10).total == 15
    assert (night.damage(8).total, night.sizes) == (10, [8])
    night.do("pass-time", 100)
    assert "Flame Blade" not in night.hero.attacks


def test_a_home_made_spell_has_all_that_the_books_have():
    working = Working(
        lasts="1d4", unit="round", dice="level d4", yields="damage", save="CON", half=True
    ).replace(effects=(Effect("ac", 1),), boost=Boost("+1 round", lasts="1"))
    night = caster(Spell("Fireball", working=working))
    night.do("oswr-cast", 0, faces=[3, 1, 1, 1, 1, 1])
    night.do("oswr-boost-spell")
    assert (night.last.total, night.card.threat.ability) == (5, "CON")
    assert (left(night.hero), night.hero.ac.value) == ({"Fireball": 4}, 11)


def test_rage_ends_with_its_rounds_its_fight_or_its_session():
    for ending in (("pass-time", 10), ("oswr-end-fight",), ("new-session",)):
        night = GameNight(hero(features=[Feature("Rage", book=True)]))
        night.do("use", 0)
        night.do("pass-time", 9 if ending[0] != "pass-time" else 1)
        assert "Rage" in night.hero.under_way
        night.do(*ending)
        assert not night.hero.under_way


def test_a_timed_deficiency_ends_with_its_rounds_and_others_stay():
    harms = (Deficiency("Dazed", timer=Timer(2)), Deficiency("Sprain", 9))
    night = GameNight(ninja())
    night.do("keep-sheet", night.me.replace(deficiencies=harms), "Hurt")
    for _ in range(3):
        assert len(night.flex.deficiencies) == 2
        night.do("flex-round")
    assert night.flex.deficiencies == harms[1:] and "Dazed ends" in night.log[-1].text


@pytest.mark.parametrize("of", SPELLS)
@pytest.mark.parametrize("score", [-3, 0, 4])
def test_a_new_caster_starts_with_a_legal_days_spells(of, score):
    draft = HeroDraft(hero_class=of, abilities=HeroDraft().abilities | {"INT": score, "WIS": score})
    made = draft.finished()
    assert sum(each.prepared for each in made.spells) == max(0, 2 + score)
    assert all(SPELLS[of][each.name].tier == 1 for each in made.spells)
    assert not [each for each in legality.warnings(made) if "prepared" in each]


def test_wild_shape_takes_a_beasts_attacks_and_hp_and_excess_carries_over():
    night = caster("Entangle", of=DRUIDIC)
    wolf, life = BESTIARY["Wolf"].usual, night.me.life
    night.do("oswr-wild-shape", "wolf", faces=[3])
    night.boost(2)
    assert left(night.hero) == {"Wild Shape (Wolf)": 5}
    assert night.hero.hit_dice_left() == {6: 5 - wolf.hd}
    assert night.roll("attack", "Bite", 10).total == 10 + wolf.hd
    assert "beast cannot cast" in night.refusal("oswr-cast", 0)
    night.do("hurt", night.me.id, "1")
    assert (night.me.vitals, night.me.life) == ((wolf.life - 1, wolf.life), life)
    night.do("hurt", night.me.id, wolf.life + 1)
    assert (night.hero.shape, night.me.life) == (None, life - 2)
    assert "no natural beast" in night.refusal("oswr-wild-shape", "Orc")
