"""What monsters' specials do to heroes: the book's, and pasted ones."""

import pytest

from tableside.content.library import impersonal
from tableside.games.oswr.actions import foes, tactics
from tableside.games.oswr.book.bestiary import BESTIARY
from tableside.games.oswr.readers.stat_lines.writing import written_out
from tableside.play.fighting import attacking, fights, mustering, sides
from tableside.play.party import owed, table
from tableside.play.rolling import groups
from tableside.rules.resolver import BOOST
from tableside.rules.timer import TURN
from tests.game_night import hero
from tests.games.oswr.foes import first_foe
from tests.play.skirmish import Fight

BRAM = hero(level=9, name="Bram", overrides={"hp": 900, "ac": 2})
FORMS = [each for forms in BESTIARY.values() for each in forms.values()]
IMP = """Bog imp
HD 5 | AC 14 | HP 20 | Regenerate 2 | Immune: cold, poison | Resist: fire | Incorporeal
Atk bite (d8 + poison) | Ml 9
Poison (DC 12 CON or 2d6 damage).
Numbing touch (DC 8 STR or paralysed 2d4 Turns).
Cinder breath (3/day): DC 16 DEX or 6d6 fire, half on a save.
Venom: save versus poison or die.
It hums when it is happy, for d6 rounds."""


def place_of(fight, name):
    foe = sides.foes_of(fight.state)[0]
    return foe.id, [each.name for each in foe.specials].index(name)


def test_a_pasted_monster_has_its_tags_and_specials():
    imp = first_foe(IMP)
    assert (imp.regenerates, imp.incorporeal) == (2, True)
    assert {(each.change, *each.needs) for each in imp.defences} == {
        ("immune", "cold"),
        ("immune", "poison"),
        ("resist", "fire"),
    }
    poison, _, breath, venom, rest = imp.specials
    assert (poison.on_hit, poison.save, poison.dc, poison.brings.dice) == ((0,), "CON", 12, "2d6")
    assert (breath.uses, breath.half, breath.brings.kinds) == (3, True, ("fire",))
    assert (venom.save, venom.dc, venom.brings.fells) == ("CON", 12, "dead")
    assert not rest.usable and "hums" in rest.text


def test_a_hit_calls_for_its_save_and_a_boost_takes_the_failure_back():
    fight = Fight(IMP, BRAM)
    bram = fight.id("Bram")
    fight.attack(10, 4)
    fight.do(attacking.apply_damage.does(bram))
    fight.do(owed.resume.does(owed.everything(fight.state)[0].id), [3, 5, 6])
    fight.do(owed.apply_harm.does())
    assert fight.life("Bram") == 900 - 4 - 8
    fight.do(groups.amend_member.does(bram, BOOST), [6])
    assert fight.roll_on(bram).outcome == "success" and fight.life("Bram") == 900 - 4


def test_a_condition_lasts_for_its_rolled_time():
    fight = Fight(IMP, BRAM)
    fight.do(tactics.use_special.does(*place_of(fight, "Numbing touch")), [1, 2])
    fight.do(groups.roll_members.does(), [1])
    fight.do(owed.apply_harm.does())
    assert "Paralyzed" in fight.hero.after_time(3 * TURN - 1).conditions
    assert "Paralyzed" not in fight.hero.after_time(3 * TURN).conditions


def test_uses_are_counted_and_a_pass_takes_half():
    fight = Fight(IMP, BRAM)
    breathe = tactics.use_special.does(*place_of(fight, "Cinder breath"))
    for _ in range(3):
        fight.do(breathe, [3] * 6)
        fight.do(groups.roll_members.does(), [20])
        fight.do(owed.apply_harm.does())
    assert fight.life("Bram") == 900 - 27
    assert "no uses" in fight.refusal(breathe)


def test_someone_who_is_only_a_name_is_a_line_to_tell():
    fight = Fight(IMP)
    fight.do(table.seat_names.does("Wat"))
    fight.play(tactics.use_special.does(*place_of(fight, "Numbing touch")))
    fight.do(groups.call_total.does(fight.id("Wat"), "3"))
    fight.do(attacking.foes_attack.does(), [1, 1])
    told = fight.state.table.owed[0]
    assert told.brings[0].condition == "Paralyzed" and not owed.can_apply(fight.state, told)


def test_a_drain_takes_a_level_and_undo_gives_it_back():
    fight = Fight("wight", BRAM)
    fight.play(attacking.foes_attack.does(), lambda n: min(n, 15))
    settle(fight)
    assert fight.hero.level == 8 and fight.hero.drained_levels
    while fight.hero.level == 8:
        fight.undo()
    assert not fight.hero.drained_levels


def test_rolled_hp_is_a_d8_for_each_hit_die_of_each_foe():
    fight = Fight("", BRAM)
    fight.do(foes.add_foe.does("", "2 gnolls", foes.ROLLED_HP), [1, 2, 8, 7])
    assert [foe.life for foe in sides.foes_of(fight.state)] == [3, 15] and fight.sizes == [8] * 4


def settle(fight):
    """Fail every save that is open or owed, and apply all that follows."""
    for _ in range(200):
        group, owing = fight.state.table.group, owed.everything(fight.state)
        if group and any(not row.done for row in groups.rows(fight.state, group)):
            fight.play(groups.roll_members.does(), lambda _: 1)
        elif group and owed.unapplied(fight.state, group):
            fight.do(owed.apply_harm.does())
        elif owing:
            does = owed.apply if owing[0].kind == owed.HARM else owed.resume
            fight.play(does.does(owing[0].id), lambda n: 1 if n == 20 else n)
        else:
            return
    raise AssertionError("It is never settled.")


def afflicted(bram, brings):
    """Whether he shows all that a consequence says."""
    return bool(
        (not brings.dice or bram.wounds)
        and (not brings.condition or brings.condition in (each.name for each in bram.ongoing))
        and (not brings.drains or bram.drained_levels or bram.sapped or bram.ongoing)
        and (not brings.fells or not bram.life)
    )


def a_round_with(monster, place):
    """Bram after one special has worked on him, and the foe after it."""
    special, fight = monster.specials[place], Fight("", BRAM)
    alone = monster.replace(
        specials=tuple(
            e if n == place else e.replace(on_hit=()) for n, e in enumerate(monster.specials)
        )
    )
    fight.do(foes.add_foe.does("", "goblin"))
    foe = alone.replace(id=fight.id("Goblin"))
    fight.engine.state = fight.state.with_character(foe)
    if special.on_hit:
        fight.do(fights.choose_attack.does(special.on_hit[0], foe.id))
        for _ in range(1 + special.holds):
            fight.play(attacking.foes_attack.does(), lambda n: n)
        assert not special.holds or special.title in (
            b.attack.title for b in fight.foe_attacks.blows
        )
    else:
        fight.play(tactics.use_special.does(foe.id, place), lambda n: n)
    settle(fight)
    return fight.hero, fight.state.who(foe.id)


@pytest.mark.parametrize("monster", FORMS, ids=lambda each: each.name)
def test_each_special_works_or_is_marked_as_the_referees(monster):
    assert not any(
        "special" in (each.damage + each.note).lower().split() for each in monster.strikes
    )
    for place, special in enumerate(monster.specials):
        if not (special.usable or special.holds):
            assert special.text or special.effects or special.exposes, special.name
            continue
        bram, foe = a_round_with(monster, place)
        assert afflicted(bram, special.brings), special.name
        assert special.brings.matters or special.text, special.name
        if special.uses and not special.on_hit:
            assert foe.uses_left(place) == special.uses - 1


def test_a_sure_hit_hits():
    sure = [each for each in FORMS if any(strike.sure for strike in each.strikes)]
    assert len(sure) > 2
    for monster in sure:
        fight = Fight("", BRAM.replace(overrides={"ac": 99}))
        fight.do(mustering.add_entry.does(monster.entry, 1))
        fight.play(attacking.foes_attack.does(), lambda _: 1)
        blows = [b for b in fight.foe_attacks.blows if "sure" in b.attack.tags]
        assert blows and all(blow.attack.outcome == "success" for blow in blows), monster.name


def fought(text_or_entry):
    fight = Fight("", BRAM)
    fight.do(text_or_entry)
    foe = sides.foes_of(fight.state)[0]
    for place, special in enumerate(foe.specials):
        if special.usable and fight.hero.life:
            fight.play(tactics.use_special.does(foe.id, place))
            settle(fight)
    if foe.strikes and sides.targets(fight.state):
        fight.play(attacking.foes_attack.does(), lambda n: n)
        settle(fight)
    rules = impersonal(foe).replace(name="", entry="", heading="", form="", beast=False, hp=None)
    strikes = [each.replace(name=each.name.lower()) for each in rules.strikes]
    return foe.life, rules.replace(strikes=(), changed=0, notes=""), strikes, impersonal(fight.hero)


@pytest.mark.parametrize("monster", FORMS, ids=lambda each: each.name)
def test_written_out_and_pasted_under_a_new_name_it_fights_the_same(monster):
    pasted = foes.add_foe.does("", written_out(monster.replace(name="Zorble")))
    assert fought(pasted) == fought(mustering.add_entry.does(monster.entry, 1))
