"""Whom a spell reaches, and for how long."""

import pytest

from tableside.games.oswr.actions import (
    by_hit_dice,
    casting,
    fighting,
    gear,
    healing,
    oaths,
    resting,
    scrolls,
    spell_boosts,
    spell_targets,
)
from tableside.games.oswr.rules import spellcasting
from tableside.games.oswr.rules.spell import Boost, Spell
from tableside.play.fighting import fights, sides
from tableside.play.sheets import characters, durations
from tableside.rules.timer import TURN
from tests.game_night import hero, item, spell
from tests.play.skirmish import Fight

FRIENDS = hero(level=5, name="Bram"), hero(level=5, name="Cade")


def casts(name, foes="", *, kind="Magic-User", friends=FRIENDS, **fields):
    known = spell(name, 0, kind) if isinstance(name, str) else name
    fight = Fight(foes, hero(kind, 12, name="Tama", spells=(known,), **fields), *friends)
    fight.play(casting.cast.does(fight.hero, 0), lambda n: min(n, 2))
    return fight


def under(fight, name):
    party = sides.party_of(fight.state)
    return [
        who.name
        for who in party
        if any(e.name == name and (e.effects or "attack" in e.timer.until) for e in who.ongoing)
    ]


def give(fight, *names):
    for name in names:
        fight.do(spell_targets.put_on.does(fight.id(name), True))


def test_sleep_takes_the_weakest_in_any_order_and_they_wake():
    fight = casts("Sleep", "ogre, 2 goblins, skeleton, troll")
    sweep = by_hit_dice.on_card(fight.state, fight.card).replace(hd=5)
    foes = by_hit_dice.weakest_first(fight.state)
    assert [fight.state.who(id).name for id, why in sweep.verdicts(foes).items() if not why] == [
        "Goblin",
        "Goblin 2",
    ]
    assert not sweep.verdicts(foes[::-1])[fight.id("Ogre")]
    fight.do(by_hit_dice.from_card.does(fight.id("Goblin"), fight.id("Skeleton")))
    assert [foe.name for foe in sides.foes_of(fight.state) if foe.idle] == ["Goblin"]
    fight.do(durations.pass_time.does(fight.hero, 100 * TURN))
    assert not fight.who("Goblin").idle


def test_turn_undead_destroys_the_least_and_routs_the_next_for_its_rounds():
    fight = Fight("skeleton, wight, goblin", hero("Cleric (Hallowed)", 4))
    fight.do(oaths.roll_turned.does(fight.hero), [3, 3, 1, 1])
    fight.do(
        by_hit_dice.from_card.does(*(foe.id for foe in by_hit_dice.weakest_first(fight.state)))
    )
    assert (fight.life("Skeleton"), fight.who("Wight").idle, fight.who("Goblin").idle) == (
        0,
        "Fled",
        "",
    )
    for _ in range(3):
        fight.do(fights.next_round.does())
    assert not fight.who("Wight").idle


@pytest.mark.parametrize("how", ["ended", "rest", "time", "lapse"])
def test_bless_leaves_a_friend_when_it_leaves_the_caster(how):
    fight = casts(spell("Bless", concentration=how == "lapse"), kind="Cleric (Hallowed)")
    give(fight, "Bram")
    assert under(fight, "Bless") == ["Tama", "Bram"]
    if how == "lapse":
        fight.do(characters.hurt.does(fight.id("Tama"), "1"))
    fight.play(
        {
            "ended": durations.end_effect.does(fight.hero, "Bless"),
            "rest": resting.safe_haven.does(fight.hero),
            "time": durations.pass_time.does(fight.who("Cade"), 100 * TURN),
            "lapse": fighting.roll_owed_save.does(fight.hero, "concentration"),
        }[how],
        lambda _: 1,
    )
    assert under(fight, "Bless") == []
    fight.undo()
    assert under(fight, "Bless") == ["Tama", "Bram"]


@pytest.mark.parametrize(
    ("name", "kind"),
    [
        ("Barkskin", "Cleric (Druidic)"),
        ("Protection from Evil", "Cleric (Hallowed)"),
        ("Invisibility", "Magic-User"),
    ],
)
def test_a_spell_for_one_moves_to_its_target(name, kind):
    fight = casts(name, kind=kind)
    give(fight, "Bram", "Cade")
    assert under(fight, name) == ["Cade"]


def test_haste_is_given_away_and_tires_whoever_had_it():
    fight = casts("Haste")
    give(fight, "Bram")
    fight.do(spell_targets.put_on.does(fight.id("Tama"), False))
    fight.do(durations.pass_time.does(fight.hero, 100 * TURN))
    assert [who.fatigue for who in sides.party_of(fight.state)] == [0, 1, 0]


@pytest.mark.parametrize("on", ["Tama", "Bram"])
def test_a_toll_falls_due_when_concentration_fails_and_goes_back_with_a_boost(on):
    fight = casts(spell("Haste", concentration=True))
    give(fight, on)
    fight.do(characters.hurt.does(fight.id("Tama"), "1"))
    fight.play(fighting.roll_owed_save.does(fight.hero, "concentration"), lambda _: 6)
    assert {e.name: e.fatigue for e in sides.party_of(fight.state) if e.fatigue} == {on: 1}
    fight.boost(6)
    assert [(e.name, e.toll) for e in fight.who(on).ongoing] == [("Haste", 1)]
    assert [who.fatigue for who in sides.party_of(fight.state)] == [0, 0, 0]


@pytest.mark.parametrize(("on", "toll"), [("Tama", 5), ("Bram", 4), ("Bram", 5)])
def test_a_boost_gives_back_only_as_much_of_a_toll_as_was_paid(on, toll):
    tired = hero(level=5, name="Bram", fatigue=2)
    fight = casts(spell("Haste", concentration=True, toll=toll), friends=(tired,), fatigue=1)
    give(fight, on)
    fight.do(characters.hurt.does(fight.id("Tama"), "1"))
    fight.play(fighting.roll_owed_save.does(fight.hero, "concentration"), lambda _: 7)
    assert fight.who(on).fatigue == 5
    fight.boost(6)
    assert [who.fatigue for who in sides.party_of(fight.state)] == [1, 2]


@pytest.mark.parametrize(
    ("name", "kind"), [("Shield", "Magic-User"), ("Faerie Fire", "Cleric (Druidic)")]
)
def test_some_spells_are_never_a_friends(name, kind):
    fight = casts(name, kind=kind)
    assert "cannot be put" in fight.refusal(spell_targets.put_on.does(fight.id("Bram"), True))


def test_a_boosted_cure_reaches_its_patient_and_no_other():
    hurt = [each.replace(wounds=9) for each in FRIENDS]
    fight = casts("Cure Disease", kind="Cleric (Hallowed)", friends=hurt)
    fight.do(healing.heal.does(fight.id("Bram")))
    fight.play(spell_boosts.boost_spell.does(), lambda _: 2)
    assert fight.who("Bram").wounds < 9 == fight.who("Cade").wounds
    assert fight.refusal(healing.heal.does(fight.id("Cade")))


@pytest.mark.parametrize("boosted", [False, True])
def test_raise_dead_brings_its_fatigue_boosted_or_not(boosted):
    fight = casts("Raise Dead", kind="Cleric (Hallowed)", friends=[FRIENDS[0].felled(dead=True)])
    if boosted:
        fight.play(spell_boosts.boost_spell.does(), lambda _: 2)
    fight.do(healing.heal.does(fight.id("Bram")))
    bram = fight.who("Bram")
    assert (bram.dead, bram.fatigue, bram.level, bram.life > 1) == (False, 2, 4, boosted)


def test_a_scroll_is_cast_without_a_slot_and_one_too_high_takes_a_check():
    bag = [item("Scroll of Sleep"), item("Scroll of Fireball")]
    fight = Fight("", hero("Magic-User", 1, gear=bag))
    fight.play(gear.use_item.does(fight.hero, 1), lambda _: 13)
    assert fight.last.rule.target == 13
    fight.play(scrolls.release.does())
    assert fight.card.about == "Fireball" and "damage" in fight.last.tags
    fight.play(gear.use_item.does(fight.hero, 0))
    assert fight.card.about == "Sleep" and not fight.hero.slots_spent
    assert not any(each.count for each in fight.hero.items)
    other = Fight("", hero(gear=bag))
    assert "Only a Magic-User" in other.refusal(gear.use_item.does(other.hero, 0))


def test_mirror_images_take_the_hits_one_by_one():
    fight = casts("Mirror Image", "ogre", friends=())
    images = fight.hero.decoys.uses_left
    for _ in range(images):
        assert fight.attack(19)[0][2] == "failure"
    assert fight.hero.decoys is None and fight.attack(19, 3)[0][2] == "success"


def test_a_rituals_ten_minutes_pass_for_the_table():
    fight = casts("Barkskin", kind="Cleric (Druidic)")
    give(fight, "Bram")
    left = fight.who("Bram").timers["Barkskin"].left
    ritual = next(each for each in spellcasting.prayed_rituals(fight.hero) if not each.slow)
    fight.play(casting.pray.does(fight.hero, ritual.name))
    timer = fight.who("Bram").timers.get("Barkskin")
    assert (timer.left if timer else 0) == left - TURN


def test_a_wild_shape_has_its_own_numbers_and_its_loss_is_told():
    fight = Fight("", hero("Cleric (Druidic)", 9))
    own = fight.hero.life
    fight.play(oaths.wild_shape.does(fight.hero, "black bear"))
    assert fight.hero.vitals == (fight.hero.beast.life,) * 2
    fight.do(characters.hurt.does(fight.hero.id, str(fight.hero.beast.life)))
    assert (fight.hero.beast, fight.hero.life) == (None, own)
    assert "shape" in fight.log[-1].text.lower()


def test_a_home_made_spell_keeps_its_own_text_dice_and_boost():
    own = Spell("Fireball", text="Green flames.", dice="2d6+INT", yields="damage")
    fight = casts(own.replace(boost=Boost("+1d4", "1d4")), INT=3)
    assert fight.last.total == 7 and "Green flames." in fight.card.lines
    fight.do(spell_boosts.boost_spell.does(), [4])
    assert fight.last.total == 11 and not healing.heals(fight.state, fight.card)
    plain = casts(own.replace(boost=Boost("Longer", lasts="1")))
    assert "no more" in plain.refusal(spell_boosts.boost_spell.does())


@pytest.mark.parametrize("ritual", [False, True])
def test_a_home_made_spell_is_a_ritual_as_its_box_says(ritual):
    caster = hero("Magic-User", 3, spells=(Spell("Detect Magic", prepared=False, ritual=ritual),))
    assert bool(casting.cannot_cast(caster, caster.spells[0])) != ritual
