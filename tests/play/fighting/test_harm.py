"""Harm and its kinds, through the guards of the book's monsters and of heroes."""

import pytest

from tableside.games.oswr.actions import casting, fighting, foe_saves
from tableside.games.oswr.rules.spell import Spell
from tableside.games.oswr.rules.strikes import Strike
from tableside.play.fighting import attacking, fights
from tableside.play.party import owed
from tableside.play.rolling import pad, rolls
from tableside.play.sheets import characters
from tableside.rules import resolver
from tableside.rules.features import Effect, Feature
from tableside.rules.harm import harm_of
from tableside.rules.suffering import kinds_that_matter, suffered
from tests.game_night import hero, item, spell
from tests.play.skirmish import Fight
from tests.ui.app import App

TAMA = hero("Magic-User", 9, name="Tama", spells=(spell("Fireball"),), gear=["Dagger"])
SALAMANDER = "Salamander HD 9 | AC 14 | HP 36 | Immune: fire | Resist: cold"


@pytest.mark.parametrize(
    ("foe", "kinds", "taken"),
    [
        ("werewolf", "weapon", 0),
        ("werewolf", "weapon silver", 6),
        ("werewolf", "weapon magic", 6),
        ("wraith", "weapon", 0),
        ("wraith", "spell magic", 6),
        ("bat swarm", "weapon", 0),
        ("bat swarm", "area fire", 6),
        ("zombie", "poison", 0),
        ("zombie", "weapon", 6),
        (SALAMANDER, "fire", 0),
        (SALAMANDER, "cold", 3),
        (SALAMANDER, "fire cold", 1),
        (SALAMANDER, characters.IN_FULL, 6),
    ],
)
def test_six_damage_of_a_kind(foe, kinds, taken):
    fight = Fight(foe, TAMA)
    fight.do(characters.edit.does(fight.state.table.seats[-1].id, "hp", "HP", "20"))
    before = fight.state.table.seats[-1].guest
    fight.do(characters.hurt.does(before.id, "6", kinds))
    assert before.life - fight.state.who(before.id).life == taken


def test_a_fireball_spares_the_immune_says_why_and_can_be_overruled_and_boosted():
    fight = Fight(f"{SALAMANDER}\n\nOx HD 9 | AC 10 | HP 90", TAMA.replace(boosts=2))
    fight.play(casting.cast.does(fight.hero, 0), lambda _: 3)
    damage = fight.last.total
    fight.do(foe_saves.save_against_card.does("", fight.id("Salamander"), fight.id("Ox")), [1, 1])
    assert (fight.life("Salamander"), fight.life("Ox")) == (36, 90 - damage)
    assert any("immune to fire: 0" in line for line in fight.card.lines)
    fight.do(rolls.overrule.does("play", fight.id("Salamander")))
    assert fight.life("Salamander") == 36 - damage
    fight.undo()
    assert fight.life("Salamander") == 36


@pytest.mark.parametrize(("kinds", "later"), [("weapon", 3), ("fire", 0), ("acid", 0)])
def test_a_burnt_troll_mends_no_more(kinds, later):
    fight = Fight("troll", TAMA)
    fight.do(fights.next_round.does())
    fight.do(characters.hurt.does(fight.id("Troll"), "9", kinds))
    hurt = fight.life("Troll")
    fight.do(fights.next_round.does())
    assert fight.life("Troll") == hurt + later


def test_a_punch_or_a_dagger_does_nothing_to_a_werewolf():
    fight = Fight("werewolf", TAMA)
    whole = fight.life("Werewolf")
    fight.do(pad.aim.does(fight.id("Werewolf")))
    for weapon in ("Unarmed", "Dagger"):
        fight.roll("attack", weapon, 19)
        fight.play(fighting.roll_damage.does("play"))
        assert fight.life("Werewolf") == whole and "immune" in fight.card.lines[0]


def test_a_heros_own_resistance_applies_to_a_foes_blow():
    ring = Feature("Ring", effects=(Effect("resist", needs=("fire",)),))
    fight = Fight("Ember HD 2 | AC 12 | Atk touch (d8 fire)", TAMA.replace(features=(ring,)))
    whole = fight.life("Tama")
    fight.attack(19, 7)
    fight.do(attacking.apply_damage.does(fight.id("Tama")))
    assert fight.life("Tama") == whole - 3
    fight.do(attacking.overrule.does(fight.id("Tama")))
    assert fight.life("Tama") == whole - 7 and not owed.everything(fight.state)


def test_the_kind_is_asked_only_of_a_foe_that_cares():
    fight = Fight("goblin, werewolf", TAMA)
    assert not kinds_that_matter(fight.who("Goblin"))
    app = App()
    app.tap("referee-oswr", "table-fight", "add-foes")
    app.enter(app["foes-text"], "ogre, werewolf")
    app.tap("foes-confirm")
    tiles = [e for e in app.elements() if e.attributes.get("data-testid") == "foe-tile"]
    lives = [int(each["data-hp"]) for each in tiles]
    app.click(tiles[0])
    app.press("5")
    assert app.find("harm-kind") is None
    app.click(tiles[1])
    app.press("5", "Silver weapon")
    assert [seat.guest.life for seat in app.state.table.seats] == [life - 5 for life in lives]


@pytest.mark.parametrize(
    ("dice", "taken"),
    [("d8 fire", 0), ("d8+2 fire", 0), ("d8+d6 fire", 4), ("d8 fire+d6 cold", 2), ("d8 # Fire", 0)],
)
def test_a_type_after_some_dice_is_theirs_on_a_strike_a_weapon_or_a_spell(dice, taken):
    own = Spell("Zap", dice=dice, yields="damage")
    brand = item("Brand", like="Dagger")
    fight = Fight(SALAMANDER, TAMA.replace(spells=(own,), items=(brand,)))
    fight.do(characters.edit.does(fight.hero.id, "items.0.damage", "Damage", dice))
    salamander = fight.who("Salamander").replace(strikes=(Strike(damage=dice),))
    rolled = [
        resolver.begin(salamander, "damage", "0"),
        resolver.begin(fight.hero, "damage", "Brand"),
    ]
    fight.play(casting.cast.does(fight.hero, 0), lambda _: 4)
    for roll in (*(each.filled(iter([4, 4])) for each in rolled), fight.last):
        assert suffered(salamander, [harm_of(roll)]).amount == taken


def test_a_fire_giants_flames_are_fire_and_its_sword_is_not():
    giant = Fight("fire giant", TAMA).who("Fire Giant")
    harm = harm_of(resolver.begin(giant, "damage", "0").filled(iter([2] * 6)))
    assert (harm.amount, harm.parts) == (12, {"fire": 2})
