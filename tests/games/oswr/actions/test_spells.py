"""The book's spells as they are cast, boosted, shared and ended, and Wild Shape."""

from random import Random

import pytest

from tableside.games.flex.actions import fighting as flex_fighting
from tableside.games.flex.rules.character import Deficiency
from tableside.games.flex.rules.sample import sample as ninja
from tableside.games.oswr.actions import (
    casting,
    fighting,
    healing,
    oaths,
    resting,
    spell_boosts,
    spell_targets,
)
from tableside.games.oswr.book.bestiary import BESTIARY, usual
from tableside.games.oswr.book.feats import FEATS
from tableside.games.oswr.book.spells import SPELLS
from tableside.games.oswr.rules import legality, spellcasting
from tableside.games.oswr.rules.classes import DRUIDIC, HALLOWED, MAGIC_USER
from tableside.games.oswr.rules.creation import HeroDraft
from tableside.games.oswr.rules.spell import Boost, Spell
from tableside.play.engine import fair_dice
from tableside.play.party import sessions
from tableside.play.rolling import rolls
from tableside.play.sheets import characters, durations
from tableside.rules.features import Effect
from tableside.rules.timer import Timer
from tests.game_night import GameNight, hero
from tests.game_night import spell as spell_called

EVERY = [spell for own in SPELLS.values() for spell in own.values()]


def caster(*known, of=MAGIC_USER, level=5, others=(), **fields):
    """A game night whose first hero has these spells and three Boost Dice."""
    listed = tuple(spell_called(each, 0, of) if isinstance(each, str) else each for each in known)
    night = GameNight(hero(of, level, spells=listed, INT=3, WIS=3, **fields), *others)
    night.do(characters.edit.does(night.me.id, "boosts", "Boosts", "3"))
    return night


def left(who):
    return {name: timer.left for name, timer in who.timers.items()}


@pytest.mark.parametrize("spell", EVERY, ids=lambda spell: f"{spell.name}, {spell.caster}")
def test_every_spell_is_cast_at_its_lowest_and_highest_level_boosted_and_not(spell):
    working = spell
    for level, pb in ((2 * spell.tier - 1, 2 + (spell.tier - 1) // 2), (12, 4)):
        night = caster(spell, of=spell.caster, level=level)
        night.engine._dice = fair_dice(Random(level))
        slots = night.hero.slots_left(spell.caster, spell.tier)
        night.do(casting.cast.does(night.me, 0))
        assert night.hero.slots_left(spell.caster, spell.tier) == slots - 1
        assert (night.hero.concentrating == spell.name) == working.concentration
        assert any(name.startswith(spell.name) for name in night.hero.timers) == working.lingers
        if working.save and working.hostile:
            assert (night.card.threat.ability, night.card.threat.dc) == (working.save, 11 + pb)
        assert bool(night.card.roll) == bool(working.dice)
        if working.dice and not working.attack:
            count = {"PB": pb, "level": level}.get(working.dice.split(" ")[0])
            assert night.last.terms[0].count == (count or int(working.dice.split("d")[0]))
        if working.attack and working.dice:
            night.do(rolls.retarget.does("play", "1"))
            night.do(casting.roll_damage.does())
        plain, time = night.card, left(night.hero)
        if not working.boost.text:
            assert "can do no more" in night.refusal(spell_boosts.boost_spell.does())
            continue
        night.do(spell_boosts.boost_spell.does())
        assert night.me.boosts == 2
        assert any(line.startswith(f"Boosted: {working.boost.text}") for line in night.card.lines)
        assert (left(night.hero) != time) == bool(working.boost.lasts)
        if working.boost.dice and plain.roll and not working.boost.instead:
            assert night.last.total > plain.roll.total
        assert not working.boost.setback or night.card.threat.setback


def test_magic_missile_grows_with_pb_and_a_boost_is_one_more_dart():
    night = caster("magic missile.")
    night.do(casting.cast.does(night.me, 0), faces=[1, 2, 3])
    assert (night.last.total, night.sizes) == (9, [4, 4, 4])
    night.do(spell_boosts.boost_spell.does(), faces=[4])
    assert night.last.total == 14


def test_a_stored_name_takes_the_books_tier_but_typed_dice_and_notes_win():
    night = caster(spell_called("FIRE-BALL", dice="2d6", note="Mind the rope."))
    night.do(casting.cast.does(night.me, 0), faces=[6, 3])
    assert night.card.lines == ("Mind the rope.", "Tier 3 slots: 1 left")
    assert night.card.threat.outcome(night.last.total) == "A pass takes 4."


def test_only_a_ritual_can_be_cast_unprepared():
    night = caster(
        spell_called("Lightning Bolt", prepared=False), spell_called("Light", prepared=False)
    )
    assert "is no ritual" in night.refusal(casting.cast.does(night.me, 0))
    night.do(casting.cast.does(night.me, 1))
    cleric = caster(of=HALLOWED)
    cleric.do(casting.pray.does(cleric.me, "Detect Magic"))
    assert left(cleric.hero) == {"Detect Magic": 300} and not cleric.hero.spells
    assert "not a ritual" in cleric.refusal(casting.pray.does(cleric.me, "Bless"))


def test_shield_lasts_a_turn_or_two_when_boosted():
    night = caster("Shield")
    night.do(casting.cast.does(night.me, 0))
    night.do(spell_boosts.boost_spell.does())
    night.do(durations.pass_time.does(night.me, 100))
    assert (night.hero.ac.value, night.hero.ac.sometimes) == (12, (("Shield against missiles", 2),))
    night.do(durations.pass_time.does(night.me, 100))
    assert night.hero.ac.value == 10 and "Shield ends" in night.log[-1].text


def test_concentration_ends_with_a_failed_save_or_another_spell():
    night = caster("Wall of Fire", "ESP", level=7)
    night.do(casting.cast.does(night.me, 0), faces=[1, 1])
    night.do(casting.roll_again.does(night.me, "Wall of Fire"), faces=[6, 6])
    night.do(casting.cast.does(night.me, 1))
    assert list(night.hero.timers) == ["ESP"]
    night.do(characters.hurt.does(night.me.id, "1"))
    night.do(fighting.roll_owed_save.does(night.me, "concentration"), faces=[10])
    assert not night.hero.timers
    night.boost(6)
    assert list(night.hero.timers) == ["ESP"]


def test_healing_lands_on_a_friend_and_a_later_boost_follows_it():
    night = caster("Cure Light Wounds", of=HALLOWED, others=[hero(level=3, wounds=8)])
    friend = night.ids[1]
    night.do(casting.cast.does(night.me, 0), faces=[2])
    night.do(healing.heal.does(friend))
    assert night.state.who(friend).wounds == 3
    assert "already reached" in night.refusal(healing.heal.does(friend))
    night.do(spell_boosts.boost_spell.does(), faces=[6])
    assert night.state.who(friend).wounds == 0


def test_heal_restores_all_hp_and_ends_fatigue_poison_and_blindness():
    ills = ("Blinded", "Poisoned", "Prone")
    night = caster("Heal", of=HALLOWED, level=11, wounds=30, fatigue=2, conditions=ills)
    night.do(casting.cast.does(night.me, 0))
    night.do(healing.heal.does(night.me.id))
    assert (night.me.wounds, night.hero.fatigue, night.hero.conditions) == (0, 0, ("Prone",))
    assert "already reached" in night.refusal(healing.heal.does(night.me.id))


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
    night.do(casting.cast.does(night.me, 0))
    night.do(healing.heal.does(night.ids[1]))
    cured = night.state.who(night.ids[1])
    assert (cured.conditions, cured.wounds, cured.fatigue) == ((stays,), 8, 1)


@pytest.mark.parametrize("cured_first", [False, True])
def test_a_boosted_cure_also_heals(cured_first):
    night = caster("Neutralize Poison", of=HALLOWED, level=7, wounds=8, conditions=("Poisoned",))
    night.do(casting.cast.does(night.me, 0))
    if cured_first:
        night.do(healing.heal.does(night.me.id))
    night.do(spell_boosts.boost_spell.does(), faces=[5])
    if not cured_first:
        night.do(healing.heal.does(night.me.id))
    assert (night.hero.conditions, night.me.wounds) == ((), 3)


def test_a_thrown_flame_is_gone_and_keeps_its_boosted_damage():
    night = caster("Produce Flame", of=DRUIDIC)
    night.do(casting.cast.does(night.me, 0))
    night.do(spell_boosts.boost_spell.does())
    night.do(casting.roll_again.does(night.me, "Produce Flame"), faces=[15])
    assert not night.hero.timers
    night.do(casting.roll_damage.does(), faces=[2, 5])
    assert (night.last.total, night.sizes) == (7, [6, 6])


def test_a_spell_attack_deals_its_first_dice_and_then_its_later_ones():
    working = Spell(lasts="1", dice="d8", later="d4", yields="damage", attack=True, again=True)
    night = caster(working.replace(name="Leech"))
    for tap in (casting.cast.action.does(0), casting.roll_again.action.does("Leech")):
        night.do(tap, faces=[2])
        night.do(rolls.retarget.does("play", "1"))
        night.do(casting.roll_damage.does(), faces=[3])
        assert night.sizes == [8 if tap[0] == "oswr-cast" else 4]


def test_a_boosted_bless_reaches_whoever_it_is_on():
    night = caster("Bless", of=HALLOWED, others=[hero()])
    night.do(casting.cast.does(night.me, 0))
    night.do(spell_targets.put_on.does(night.ids[1], True))
    night.do(spell_targets.put_on.does(night.ids[0], False))
    night.do(spell_boosts.boost_spell.does())
    assert "can do no more" in night.refusal(spell_boosts.boost_spell.does())
    assert night.roll("attack", "Unarmed", 10).total == 10
    night.do(characters.switch.does(night.ids[1]))
    assert night.roll("attack", "Unarmed", 10).total == 12


@pytest.mark.parametrize("name", spellcasting.shared_spells())
def test_anyone_can_come_under_a_friends_spell_until_a_rest(name):
    night = GameNight(hero(gear=["Supply"]))
    night.do(spell_boosts.receive.does(night.me, name))
    assert night.hero.ongoing[0].name == name
    night.do(resting.nights_rest.does(night.me, True))
    assert bool(night.hero.ongoing) == name.startswith("Invisibility")


def test_a_friends_spell_is_one_that_can_be_on_someone_else():
    offered = spellcasting.shared_spells()
    assert {"Bless", "Haste", "Invisibility", "Fly", "Faerie Fire"} <= offered.keys()
    assert offered.keys().isdisjoint(("Shield", "Mirror Image", "Sleep", "Web", "Hold Portal"))


def test_a_flame_blade_is_a_weapon_while_it_lasts():
    night = caster("Flame Blade", of=DRUIDIC, DEX=2)
    night.do(casting.cast.does(night.me, 0))
    night.do(spell_boosts.boost_spell.does())
    assert night.roll("attack", "Flame Blade", 10).total == 15
    assert (night.damage(8).total, night.sizes) == (10, [8])
    night.do(durations.pass_time.does(night.me, 100))
    assert "Flame Blade" not in night.hero.attacks


def test_a_home_made_spell_has_all_that_the_books_have():
    working = Spell(
        lasts="1d4", unit="round", dice="level d4", yields="damage", save="CON", half=True
    ).replace(effects=(Effect("ac", 1),), boost=Boost("+1 round", lasts="1"))
    night = caster(working.replace(name="Fireball"))
    night.do(casting.cast.does(night.me, 0), faces=[3, 1, 1, 1, 1, 1])
    night.do(spell_boosts.boost_spell.does())
    assert (night.last.total, night.card.threat.ability) == (5, "CON")
    assert (left(night.hero), night.hero.ac.value) == ({"Fireball": 4}, 11)


def test_rage_ends_with_its_rounds_its_fight_or_its_session():
    for ending in (
        durations.pass_time.action.does(10),
        durations.leave_fight.action.does(),
        sessions.new_session.does(),
    ):
        night = GameNight(hero(features=[FEATS["Rage"]]))
        night.do(characters.use.does(night.me, 0))
        night.do(durations.pass_time.does(night.me, 9 if ending[0] != "pass-time" else 1))
        assert "Rage" in night.hero.timers
        night.do(ending)
        assert not night.hero.timers


def test_a_timed_deficiency_ends_with_its_rounds_and_others_stay():
    harms = (Deficiency("Dazed", timer=Timer(2)), Deficiency("Sprain", 9))
    night = GameNight(ninja())
    night.do(characters.keep_sheet.does(night.me.replace(deficiencies=harms), "Hurt"))
    for _ in range(3):
        assert len(night.flex.deficiencies) == 2
        night.do(flex_fighting.new_round.does(night.me))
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
    wolf, life = usual(BESTIARY["Wolf"]), night.me.life
    night.do(oaths.wild_shape.does(night.me, "wolf"), faces=[3])
    night.boost(2)
    assert left(night.hero) == {"Wild Shape (Wolf)": 5}
    assert night.hero.hit_dice_left() == {6: 5 - wolf.hd}
    assert night.roll("attack", "Bite", 10).total == 10 + wolf.hd
    assert "beast cannot cast" in night.refusal(casting.cast.does(night.me, 0))
    night.do(characters.hurt.does(night.me.id, "1"))
    assert (night.me.vitals, night.me.life) == ((wolf.life - 1, wolf.life), life)
    night.do(characters.hurt.does(night.me.id, wolf.life + 1))
    assert (night.hero.shape, night.me.life) == (None, life - 2)
    assert "no natural beast" in night.refusal(oaths.wild_shape.does(night.me, "Orc"))
