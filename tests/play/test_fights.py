"""Fights with scripted faces, checked against the book, and a random one that must add up."""

import re
from random import Random

import pytest

from tableside.formats.saves import Saves
from tableside.play import sides
from tableside.play.engine import fair_dice
from tableside.play.log import undone_steps
from tableside.play.oswr import morale
from tableside.rules.features import Feature
from tableside.rules.flex.sample import sample as ninja
from tableside.rules.oswr.hero import Spell
from tableside.rules.record import Refused
from tests.formats.test_versions import stored
from tests.game_night import GameNight, hero

BRAM = hero(level=9, name="Bram", gear=["Chain", "Shield", "Mace"])
TAMA = hero("Magic-User", 9, name="Tama", INT=3, spells=(Spell("Fireball"), Spell("Shield")))


class Fight(GameNight):
    def __init__(self, foes, *party):
        super().__init__(*party)
        self.do("seat-here", *self.ids)
        if foes:
            self.do("oswr-add-foe", "", foes)

    def id(self, name):
        everyone = sides.foes_of(self.state) + sides.party_of(self.state)
        return next(who.id for who in everyone if who.name == name)

    def life(self, name):
        return self.state.who(self.id(name)).life

    def attack(self, *faces):
        self.do("foes-attack", faces=faces)
        return [(b.name, b.attack.total, b.attack.outcome, b.harm) for b in self.volley.blows]

    @property
    def volley(self):
        return self.state.table.fight.volley

    @property
    def told(self):
        return self.state.table.card.title, self.state.table.card.lines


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
    fight.do("volley-apply", fight.id("Tama"))
    assert fight.life("Tama") == before - 11
    assert "no damage to apply" in fight.refusal("volley-apply", fight.id("Tama"))


def test_targets_are_remembered_until_the_victim_falls_or_the_referee_says():
    fight = Fight("3 goblins", BRAM, TAMA)
    bram, tama = fight.ids
    fight.attack(1, 1, 1)
    fight.do("hurt", fight.id("Goblin 2"), "4")
    assert list(sides.targets(fight.state).values()) == [bram, bram]
    fight.do("foes-target", tama, fight.id("Goblin 3"))
    assert list(sides.targets(fight.state).values()) == [bram, tama]
    fight.do("hurt", tama, "99")
    assert list(sides.targets(fight.state).values()) == [bram, bram]


def test_every_counted_attack_is_rolled_and_an_alternative_takes_its_place():
    fight = Fight("Newt HD 2, Atk 2 claws (d3), bite (d4) or sling (d6)", BRAM)
    assert [blow.attack.title for blow in (fight.attack(1, 1, 1) and fight.volley.blows)] == [
        "Claws",
        "Claws",
        "Bite",
    ]
    fight.do("foes-choice", 2, fight.id("Newt"))
    fight.attack(1, 1, 1)
    assert fight.volley.blows[-1].attack.title == "Sling"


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
            fight.do("oswr-mark", name, True, fight.id(who))
    assert fight.attack(5, *[3] * abs(step))[0][1] == 6 + 3 * step
    assert "Dodge" not in fight.me.states


def test_a_close_hit_on_the_paralyzed_is_critical_and_shield_counts_more_against_missiles():
    fight = Fight("Newt HD 1, Atk club (d6), longbow (d8)", TAMA)
    fight.do("oswr-cast", 1)
    fight.do("oswr-mark", "Paralyzed", True, fight.me.id)
    assert [blow[3] for blow in fight.attack(15, 1, 2, 3, 15, 1, 4)] == [5, 4]
    assert [blow.attack.target for blow in fight.volley.blows] == [12, 14]


def test_an_amendment_after_the_damage_is_applied_puts_it_right():
    fight = Fight("goblin", BRAM)
    full = fight.life("Bram")
    fight.attack(14, 5)
    fight.do("volley-apply", fight.me.id)
    fight.do("blow-amend", 0, "Setback", faces=[2])
    assert fight.life("Bram") == full
    fight.do("blow-amend", 0, "Setback", False)
    assert fight.life("Bram") == full - 5
    fight.do("oswr-sunder-blow", 0)
    assert (fight.life("Bram"), fight.hero.shield) == (full, None)


def test_a_name_has_no_ac_until_one_is_entered_and_a_copy_no_hp_until_it_is_tracked():
    fight = Fight("2 goblins")
    fight.do("seat-names", "Pip")
    fight.do("seat-copy", BRAM.replace(id="far"))
    assert [blow[2] for blow in fight.attack(12, 4, 19, 2)] == ["none", "success"]
    fight.do("volley-target", fight.id("Pip"), "13")
    assert fight.volley.harm(fight.id("Pip")) == 4
    assert "no damage to apply" in fight.refusal("volley-apply", "copy-far")
    fight.do("seat-track", "copy-far", True)
    fight.do("volley-apply", "copy-far")
    assert fight.state.who("copy-far").wounds == 2


def test_the_opening_and_rounds_that_end_effects_and_regenerate():
    raging = BRAM.replace(features=(Feature("Rage", book=True),))
    fight = Fight("troll", raging, TAMA)
    fight.do("oswr-opening", "surprise")
    fight.do("group-roll", faces=[12, 11])
    fight.do("fight-opened")
    fight.do("oswr-opening", "contact")
    fight.do("group-roll", faces=[12, 20])
    fight.do("fight-opened")
    assert list(fight.state.table.fight.opening.values()) == [
        "Surprised: Tama",
        "Before the foes: Bram",
    ]
    fight.do("use", 0)
    fight.do("hurt", fight.id("Troll"), "10")
    fight.attack(1, 1, 1)
    assert (fight.state.table.fight.round, fight.life("Troll")) == (1, 14)
    fight.do("heroes-act")
    fight.attack(1, 1, 1)
    assert (fight.state.table.fight.round, fight.life("Troll")) == (2, 17)
    assert fight.me.under_way["Rage"].left == 9 and not fight.state.who(fight.ids[1]).states
    fight.do("oswr-mark", "Seared", True, fight.id("Troll"))
    fight.attack(1, 1, 1)
    assert fight.life("Troll") == 17
    fight.do("fight-end")
    assert not fight.me.under_way


def test_surprised_foes_lose_the_first_round():
    fight = Fight("goblin", BRAM)
    fight.do("fight-state", "Surprised", True, fight.id("Goblin"))
    fight.attack(1)
    assert fight.state.table.fight.round == 2


def test_morale_is_offered_at_first_blood_half_down_and_the_leaders_fall():
    fight, calls = Fight("5 goblins, goblin boss", BRAM), []
    for name in ("Goblin", "Goblin 2", "Goblin 3", "Goblin Boss"):
        fight.do("hurt", fight.id(name), "99")
        calls.append(morale.calls(fight.state))
        fight.do("oswr-morale-skip")
    assert calls == [["First blood"], [], ["Half are down"], ["The leader falls"]]


def test_morale_holds_at_its_score_and_those_who_flee_count_for_xp():
    fight = Fight("3 goblins\ngoblin boss\nStatue HD 2, Ml 12", BRAM)
    fight.do("hurt", fight.id("Goblin"), "4")
    fight.do("oswr-morale", faces=[4, 4, 4, 4])
    assert fight.told[0] == "Some break" and not morale.calls(fight.state)
    assert [blow[0] for blow in fight.attack(1, 1)] == ["Goblin Boss", "Statue"]
    fight.do("fight-state", "Asleep", True, fight.id("Goblin Boss"))
    fight.do("fight-end")
    assert (fight.told[0], fight.state.table.pot.xp, sides.foes_of(fight.state)) == (
        "120 XP",
        120,
        [],
    )


def test_the_fearless_are_never_asked():
    fight = Fight("2 statues: HD 2, Ml 12", BRAM)
    fight.do("hurt", sides.foes_of(fight.state)[0].id, "99")
    assert not morale.calls(fight.state)


def test_a_fireball_at_the_table_halves_downward_for_those_who_save():
    fight = Fight("2 ogres", BRAM)
    ids = [foe.id for foe in sides.foes_of(fight.state)]
    fight.do("oswr-foes-save", "DEX", "14", "15", True, "", "", *ids, faces=[12, 11])
    assert [foe.wounds for foe in sides.foes_of(fight.state)] == [7, 15]


def test_a_fireball_from_play_lands_and_a_boost_follows_it():
    fight = Fight("2 trolls", TAMA)
    ids = [foe.id for foe in sides.foes_of(fight.state)]
    fight.do("oswr-cast", 0, faces=[1] * 9)
    fight.do("oswr-card-save", "", *ids, faces=[12, 11])
    fight.do("oswr-boost-spell", faces=[5])
    assert [foe.wounds for foe in sides.foes_of(fight.state)] == [7, 14]


def test_a_picked_foe_sets_the_ac_takes_the_damage_and_gives_way_to_the_next():
    fight = Fight("2 goblins", BRAM)
    fight.do("aim", fight.id("Goblin"))
    assert fight.roll("attack", "Mace", 9).target == 13
    fight.do("oswr-damage", "play", "crush", faces=[1])
    assert fight.roll("attack", "Mace", 5, 4).total == 13
    fight.damage(2)
    fight.boost(6)
    assert (fight.life("Goblin"), sides.aimed_at(fight.state, fight.me).name) == (0, "Goblin 2")


def test_a_special_starts_the_partys_saves_and_its_damage_is_applied():
    fight = Fight("red dragon", BRAM, TAMA)
    dragon = sides.foes_of(fight.state)[0]
    place = next(n for n, each in enumerate(dragon.specials) if each.half)
    count = int(dragon.specials[place].dice.split("d")[0])
    fight.do("oswr-special", dragon.id, place, faces=[1] * (count - 1) + [2])
    fight.do("group-roll", faces=[20, 1])
    fight.do("group-harm")
    assert [who.wounds for who in sides.party_of(fight.state)] == [(count + 1) // 2, count + 1]


def test_hidden_attacks_are_sealed_until_they_are_revealed():
    fight = Fight("goblin", BRAM)
    fight.do("edit-table", "hide", "Hidden", "1")
    change = fight.do("foes-attack", faces=[17, 5])
    assert not re.search(
        "17|18|takes", change.spoken + "".join(e.text + e.detail for e in change.entries)
    )
    assert "no damage" in fight.refusal("volley-apply", fight.me.id)
    assert "Bram takes 5" in fight.do("volley-reveal").spoken


def test_real_dice_are_asked_for_by_the_foes_name():
    fight = Fight("2 goblins", BRAM)
    fight.do("setting", "own_dice", "Dice", "1")
    fight.do("foes-attack")
    asked = []
    for face in (17, 5, 2):
        request = fight.state.play.request
        asked.append(request.wanted[len(request.faces)].label)
        fight.engine.give_face(face)
    assert (
        asked == ["Goblin", "Goblin’s damage", "Goblin 2"] and fight.volley.harm(fight.me.id) == 5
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
    fight.do("flex-new-foes", "Ronin", "1", "9", "4", "Katana", "d10", "PS", "2", *"8888")
    ronin, me = fight.id("Ronin"), fight.me.id
    fight.do("flex-first", faces=[4, 4, 2, 7])
    assert fight.told == ("Ronin", ("Ronin: d8 4, then 7", "Kasumi: d10 4, then 2"))
    fight.do("flex-strike", ronin, 0, me, "active", "PA", faces=[10, 3, 10, 5])
    assert fight.roll_on("table").outcome == "failure"
    fight.do("flex-strike", ronin, 0, me, "passive", "PA", faces=[10, 3, 10, 5])
    fight.do("flex-damage", "table", faces=[6])
    assert (fight.me.wounds, fight.flex.actions, fight.state.who(ronin).actions) == (6, 3, 2)
    fight.do("fight-round")
    assert fight.state.who(ronin).actions == 4
    fight.do("foe-keep", ronin)
    fight.do("fight-end")
    fight.do("foe-reuse", 0)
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
            ("foes-attack",),
            ("heroes-act",),
            ("volley-apply", friend),
            ("blow-amend", chance.randrange(3), chance.choice(("Edge", "Setback"))),
            ("hurt", foe, chance.randint(1, 6)),
            ("heal", friend, 9),
            ("oswr-foes-save", "", "12", "d6", True, "", "", foe),
            ("oswr-morale", foe),
        )
        try:
            if chance.random() < 0.15 and len(fight.engine.steps) > start:
                fight.undo()
            else:
                fight.do(*chance.choice(taps))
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
    beaten = [f for f in sides.foes_of(fight.state) if not f.life or "Fled" in f.states]
    fight.do("fight-end")
    assert fight.state.table.pot.xp == sum(10 * foe.hd**2 for foe in beaten)
    assert f"{fight.state.table.pot.xp:,} XP" in fight.log[-1].text or not beaten
