"""Fights with scripted faces, checked against the book, and a random one that must add up."""

import re
from random import Random

import pytest

from tableside.formats.saves import Saves
from tableside.games.flex.actions import fighting as flex_fighting
from tableside.games.flex.actions import tactics as flex_tactics
from tableside.games.flex.rules.sample import sample as ninja
from tableside.games.oswr.actions import (
    casting,
    fighting,
    foe_saves,
    morale,
    spell_boosts,
    tactics,
)
from tableside.games.oswr.book.feats import FEATS
from tableside.play.engine import fair_dice
from tableside.play.exploring import writing
from tableside.play.fighting import attacking, fights, mustering, sides
from tableside.play.log import undone_steps
from tableside.play.party import owed, sessions, table
from tableside.play.rolling import groups, pad
from tableside.play.sheets import characters
from tableside.rules.record import Refused
from tests.formats.test_versions import stored
from tests.game_night import hero, spell
from tests.play.skirmish import Fight

BRAM = hero(level=9, name="Bram", gear=["Chain", "Shield", "Mace"])
TAMA = hero("Magic-User", 9, name="Tama", INT=3, spells=(spell("Fireball"), spell("Shield")))


def test_foes_spread_out_hit_on_the_ac_and_double_a_criticals_dice():
    fight = Fight("3 goblins, goblin boss", BRAM, TAMA)
    assert fight.attack(14, 5, 8, 13, 20, 8, 3) == [
        ("Goblin", 15, "success", 5),
        ("Goblin 2", 9, "failure", 0),
        ("Goblin 3", 14, "failure", 0),
        ("Goblin Boss", 23, "success", 11),
    ]
    assert fight.sizes == [20, 6, 20, 20, 20, 8, 8]
    before = fight.life("Tama")
    fight.do(attacking.apply_damage.does(fight.id("Tama")))
    assert fight.life("Tama") == before - 11
    assert "no damage to apply" in fight.refusal(attacking.apply_damage.does(fight.id("Tama")))


def test_targets_are_remembered_until_the_victim_falls_or_the_referee_says():
    fight = Fight("3 goblins", BRAM, TAMA)
    bram, tama = fight.ids
    fight.attack(1, 1, 1)
    fight.do(characters.hurt.does(fight.id("Goblin 2"), "4"))
    assert list(sides.targets(fight.state).values()) == [bram, bram]
    fight.do(fights.set_target.does(tama, fight.id("Goblin 3")))
    assert list(sides.targets(fight.state).values()) == [bram, tama]
    fight.do(characters.hurt.does(tama, "99"))
    assert list(sides.targets(fight.state).values()) == [bram, bram]


def test_every_counted_attack_is_rolled_and_an_alternative_takes_its_place():
    fight = Fight("Newt HD 2, Atk 2 claws (d3), bite (d4) or sling (d6)", BRAM)
    assert [blow.attack.title for blow in (fight.attack(1, 1, 1) and fight.foe_attacks.blows)] == [
        "Claws",
        "Claws",
        "Bite",
    ]
    fight.do(fights.choose_attack.does(2, fight.id("Newt")))
    fight.attack(1)
    assert [blow.attack.title for blow in fight.foe_attacks.blows] == ["Sling"]


@pytest.mark.parametrize(
    ("weapon", "on_hero", "on_foe", "step"),
    [
        ("club", "Dodge", "", -1),
        ("club", "Prone", "", 1),
        ("sling", "Prone", "", -1),
        ("club", "Blinded", "", 1),
        ("sling", "Restrained", "", 1),
        ("club", "Stunned", "", 1),
        ("club", "", "Poisoned", -1),
        ("club", "", "Frightened", -1),
        ("club", "Prone", "Blinded", 0),
    ],
)
def test_conditions_on_either_side_give_edge_or_setback(weapon, on_hero, on_foe, step):
    fight = Fight(f"Newt HD 1, Atk {weapon} (d6)", BRAM)
    for name, who in ((on_hero, "Bram"), (on_foe, "Newt")):
        if name:
            fight.do(tactics.mark.does(name, True, fight.id(who)))
    assert fight.attack(5, *[3] * abs(step))[0][1] == 6 + 3 * step
    assert "Dodge" not in fight.me.conditions


def test_a_close_hit_on_the_paralyzed_is_critical_and_shield_counts_more_against_missiles():
    fight = Fight("Newt HD 1, Atk club (d6), longbow (d8)", TAMA)
    fight.do(casting.cast.does(fight.me, 1))
    fight.do(tactics.mark.does("Paralyzed", True, fight.me.id))
    assert [blow[3] for blow in fight.attack(15, 1, 2, 3, 15, 1, 4)] == [5, 4]
    assert [blow.attack.target for blow in fight.foe_attacks.blows] == [12, 14]


def test_an_amendment_after_the_damage_is_applied_puts_it_right():
    fight = Fight("goblin", BRAM)
    full = fight.life("Bram")
    fight.attack(14, 5)
    fight.do(attacking.apply_damage.does(fight.me.id))
    fight.do(attacking.amend.does(0, "Setback"), faces=[2])
    assert fight.life("Bram") == full
    fight.do(attacking.amend.does(0, "Setback", False))
    assert fight.life("Bram") == full - 5
    fight.do(tactics.sunder_against.does(0))
    assert (fight.life("Bram"), fight.hero.shield) == (full, None)


def test_a_name_has_no_ac_until_one_is_entered_and_a_copy_no_hp_until_it_is_tracked():
    fight = Fight("2 goblins")
    fight.do(table.seat_names.does("Pip"))
    fight.do(table.seat_copy.does(BRAM.replace(id="far")))
    assert [blow[2] for blow in fight.attack(12, 4, 19, 2)] == ["none", "success"]
    fight.do(attacking.retarget.does(fight.id("Pip"), "13"))
    assert fight.foe_attacks.harm(fight.id("Pip")) == 4
    assert "no damage to apply" in fight.refusal(attacking.apply_damage.does("copy-far"))
    fight.do(table.track.does("copy-far", True))
    fight.do(attacking.apply_damage.does("copy-far"))
    assert fight.state.who("copy-far").wounds == 2


def test_the_opening_and_rounds_that_end_effects_and_regenerate():
    raging = BRAM.replace(features=(FEATS["Rage"],))
    fight = Fight("troll", raging, TAMA)
    fight.do(tactics.roll_opening.does("surprise"))
    fight.do(groups.roll_members.does(), faces=[12, 11])
    fight.do(fights.close_opening.does())
    fight.do(tactics.roll_opening.does("contact"))
    fight.do(groups.roll_members.does(), faces=[12, 20])
    fight.do(fights.close_opening.does())
    assert list(fight.state.table.fight.opening.values()) == [
        "Surprised: Tama",
        "Before the foes: Bram",
    ]
    fight.do(characters.use.does(fight.me, 0))
    fight.do(characters.hurt.does(fight.id("Troll"), "10"))
    fight.attack(1, 1, 1)
    assert (fight.state.table.fight.round, fight.life("Troll")) == (1, 14)
    fight.do(fights.heroes_act.does())
    fight.attack(1, 1, 1)
    assert (fight.state.table.fight.round, fight.life("Troll")) == (2, 17)
    assert fight.me.timers["Rage"].left == 9 and not fight.state.who(fight.ids[1]).conditions
    fight.do(tactics.mark.does("Seared", True, fight.id("Troll")))
    fight.attack(1, 1, 1)
    assert fight.life("Troll") == 17
    fight.do(fights.end_fight.does())
    assert not fight.me.timers


def test_surprised_foes_lose_the_first_round():
    fight = Fight("goblin", BRAM)
    fight.do(fights.set_state.does("Surprised", True, fight.id("Goblin")))
    fight.attack(1)
    assert fight.state.table.fight.round == 2


def test_morale_is_offered_at_first_blood_half_down_and_the_leaders_fall():
    fight, calls = Fight("5 goblins, goblin boss", BRAM), []
    for name in ("Goblin", "Goblin 2", "Goblin 3", "Goblin Boss"):
        fight.do(characters.hurt.does(fight.id(name), "99"))
        calls.append(morale.calls(fight.state))
        fight.do(morale.skip.does())
    assert calls == [["First blood"], [], ["Half are down"], ["The leader falls"]]


def test_morale_holds_at_its_score_and_those_who_flee_count_for_xp():
    fight = Fight("3 goblins\ngoblin boss\nStatue HD 2, Ml 12", BRAM)
    fight.do(characters.hurt.does(fight.id("Goblin"), "4"))
    fight.do(morale.roll_morale.does(), faces=[4, 4, 4, 4])
    assert fight.told[0] == "Some break" and not morale.calls(fight.state)
    assert [blow[0] for blow in fight.attack(1, 1)] == ["Goblin Boss", "Statue"]
    fight.do(fights.set_state.does("Asleep", True, fight.id("Goblin Boss")))
    fight.do(fights.end_fight.does())
    assert (fight.told[0], fight.state.table.pot.xp, sides.foes_of(fight.state)) == (
        "120 XP",
        120,
        [],
    )


def test_the_fearless_are_never_asked():
    fight = Fight("2 statues: HD 2, Ml 12", BRAM)
    fight.do(characters.hurt.does(sides.foes_of(fight.state)[0].id, "99"))
    assert not morale.calls(fight.state)


def test_a_fireball_at_the_table_halves_downward_for_those_who_save():
    fight = Fight("2 ogres", BRAM)
    ids = [foe.id for foe in sides.foes_of(fight.state)]
    fight.do(
        foe_saves.save_at_table.does("DEX", "14", "15", "", True, "", "", "round", "", *ids),
        faces=[12, 11],
    )
    assert [foe.wounds for foe in sides.foes_of(fight.state)] == [7, 15]


def test_a_fireball_from_play_lands_and_a_boost_follows_it():
    fight = Fight("2 trolls", TAMA)
    ids = [foe.id for foe in sides.foes_of(fight.state)]
    fight.do(casting.cast.does(fight.me, 0), faces=[1] * 9)
    fight.do(foe_saves.save_against_card.does("", *ids), faces=[12, 11])
    fight.do(spell_boosts.boost_spell.does(), faces=[5])
    assert [foe.wounds for foe in sides.foes_of(fight.state)] == [7, 14]


def test_a_picked_foe_sets_the_ac_takes_the_damage_and_gives_way_to_the_next():
    fight = Fight("2 goblins", BRAM)
    fight.do(pad.aim.does(fight.id("Goblin")))
    assert fight.roll("attack", "Mace", 9).target == 13
    fight.do(fighting.roll_damage.does("play", "crush"), faces=[1])
    assert fight.roll("attack", "Mace", 5, 4).total == 13
    fight.damage(2)
    fight.boost(6)
    assert (fight.life("Goblin"), sides.aimed_at(fight.state, fight.me).name) == (0, "Goblin 2")


def test_a_special_starts_the_partys_saves_and_its_damage_is_applied():
    fight = Fight("red dragon", BRAM, TAMA)
    dragon = sides.foes_of(fight.state)[0]
    place = next(n for n, each in enumerate(dragon.specials) if each.half)
    count = int(dragon.specials[place].brings.dice.split("d")[0])
    fight.do(tactics.use_special.does(dragon.id, place), faces=[1] * (count - 1) + [2])
    fight.do(groups.roll_members.does(), faces=[20, 1])
    fight.do(owed.apply_harm.does())
    assert [who.wounds for who in sides.party_of(fight.state)] == [(count + 1) // 2, count + 1]


def test_hidden_attacks_are_sealed_until_they_are_revealed():
    fight = Fight("goblin", BRAM)
    fight.do(table.edit_table.does("hide", "Hidden", "1"))
    change = fight.do(attacking.foes_attack.does(), faces=[17, 5])
    assert not re.search(
        "17|18|takes", change.spoken + "".join(e.text + e.detail for e in change.entries)
    )
    assert "no damage" in fight.refusal(attacking.apply_damage.does(fight.me.id))
    assert "Bram takes 5" in fight.do(attacking.reveal.does()).spoken


def test_real_dice_are_asked_for_by_the_foes_name():
    fight = Fight("2 goblins", BRAM)
    fight.do(sessions.set_setting.does("own_dice", "Dice", "1"))
    fight.do(attacking.foes_attack.does())
    asked = []
    for face in (17, 5, 2):
        request = fight.state.play.request
        asked.append(request.wanted[len(request.faces)].label)
        fight.engine.give_face(face)
    assert (
        asked == ["Goblin", "Goblin’s damage", "Goblin 2"]
        and fight.foe_attacks.harm(fight.me.id) == 5
    )


def test_the_releases_foes_join_as_a_group_with_their_wounds():
    state = Saves(stored(1)).state
    (ogre,) = sides.foes_of(state)
    state = state.with_part(
        "seat:x",
        state.table.seats[1].replace(id="x", guest=ogre.replace(id="x", name="Ogre 2", wounds=0)),
    )
    assert [[foe.wounds for foe in group] for group in sides.foe_groups(state)] == [[5, 0]]


def test_a_flex_duel_pays_points_gives_ties_to_an_active_defence_and_saves_its_foe():
    fight = Fight("", ninja())
    fight.do(
        flex_tactics.add_foes.does("Ronin", "1", "9", "4", "Katana", "d10", "PS", "2", *"8888")
    )
    ronin, me = fight.id("Ronin"), fight.me.id
    fight.do(flex_tactics.who_goes_first.does(), faces=[4, 4, 2, 7])
    assert fight.told == ("Ronin", ("Ronin: d8 4, then 7", "Kasumi: d10 4, then 2"))
    fight.do(flex_tactics.strike.does(ronin, 0, me, "active", "PA"), faces=[10, 3, 10, 5])
    assert fight.roll_on("table").outcome == "failure"
    fight.do(flex_tactics.strike.does(ronin, 0, me, "passive", "PA"), faces=[10, 3, 10, 5])
    fight.do(flex_fighting.roll_damage.does("table"), faces=[6])
    assert (fight.me.wounds, fight.flex.actions, fight.state.who(ronin).actions) == (6, 3, 2)
    fight.do(fights.next_round.does())
    assert fight.state.who(ronin).actions == 4
    fight.do(writing.keep_foe.does(ronin))
    fight.do(fights.end_fight.does())
    fight.do(mustering.add_entry.does(f"{fight.state.adventure.id}/monster/ronin"))
    assert [each.title for each in sides.foes_of(fight.state)[0].attacks] == ["Katana"]


@pytest.mark.parametrize("seed", range(20))
def test_a_random_fight_never_leaves_hp_xp_and_the_log_in_disagreement(seed):
    chance, fight = Random(seed), Fight("4 goblins, troll, 2 ogres", BRAM, TAMA)
    fight.engine._dice = fair_dice(chance)
    everyone = {who.title: who for who in sides.foes_of(fight.state) + sides.party_of(fight.state)}
    start = len(fight.engine.steps)
    for _ in range(60):
        foe, friend = chance.choice(sides.foes_of(fight.state)).id, chance.choice(fight.ids)
        taps = (
            attacking.foes_attack.does(),
            fights.heroes_act.does(),
            attacking.apply_damage.does(friend),
            attacking.amend.does(chance.randrange(3), chance.choice(("Edge", "Setback"))),
            characters.hurt.does(foe, chance.randint(1, 6)),
            characters.heal.does(friend, 9),
            foe_saves.save_at_table.does("", "12", "d6", "", True, "", "", "round", "", foe),
            morale.roll_morale.does(foe),
        )
        try:
            if chance.random() < 0.15 and len(fight.engine.steps) > start:
                fight.undo()
            else:
                fight.do(chance.choice(taps))
        except Refused:
            continue
        # Each change of HP in the log starts from where the last one left off.
        lives, undone = {name: who.life for name, who in everyone.items()}, undone_steps(fight.log)
        for entry in (e for e in fight.log if e.step not in undone and not e.undoes):
            for line in f"{entry.text}; {entry.detail}".split("; "):
                if found := re.search(r"HP (\d+) → (\d+)", line):
                    name = max((n for n in everyone if n in line), key=len, default=entry.who)
                    assert lives[name] == int(found[1]), line
                    lives[name] = int(found[2])
        assert lives == {name: fight.life(name) for name in everyone}
    beaten = [f for f in sides.foes_of(fight.state) if not f.life or "Fled" in f.conditions]
    fight.do(fights.end_fight.does())
    assert fight.state.table.pot.xp == sum(10 * foe.hd**2 for foe in beaten)
    assert f"{fight.state.table.pot.xp:,} XP" in fight.log[-1].text or not beaten
