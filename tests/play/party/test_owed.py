"""Nothing that is owed goes but by Apply or Waive, and foes who survive stay in their room."""

from collections import Counter
from contextlib import suppress
from random import Random

import pytest

from tableside.formats.files import backup_of
from tableside.games.oswr.actions import delving, foes, journeys
from tableside.play.engine import fair_dice
from tableside.play.exploring import rooms as rooms_actions
from tableside.play.exploring import traps
from tableside.play.fighting import attacking, fights, sides
from tableside.play.party import owed, sessions, table
from tableside.play.rolling import groups, rolls, solo
from tableside.play.sheets import characters
from tableside.play.treasure import pot, spoils
from tableside.rules.record import Refused
from tests.chapel import opening, room_id
from tests.game_night import hero
from tests.play.party_at_table import PartyAtTable

BRAM, TAMA = hero(level=9, name="Bram"), hero(level=9, name="Tama")


def harms(night):
    return [(each.name, each.amounts) for each in night.state.table.owed if each.kind == "harm"]


def after_a_hit():
    night = PartyAtTable(BRAM)
    night.do(foes.add_foe.does("", "goblin"))
    night.do(attacking.foes_attack.does(), faces=[15, 5])
    return night


@pytest.mark.parametrize(
    ("closing", "misses"),
    [
        (attacking.strike_out_of_turn.does, [1]),
        (lambda _: attacking.foes_attack.does(), [1]),
        (lambda _: fights.end_fight.does(), []),
        (table.unseat.does, []),
        (fights.dismiss.does, []),
        (lambda _: table.edit_table.does("game", "Game", "flex"), []),
    ],
)
def test_damage_outlives_whatever_closes_its_attack(closing, misses):
    night = after_a_hit()
    night.do(closing(night.foes[0].id), faces=misses)
    assert harms(night) == [("Bram", (5,))] and night.me.wounds == 0
    night.do(owed.apply.does(id := night.owing("harm")))
    assert night.me.wounds == 5 and night.refusal(owed.apply.does(id))


def test_a_backup_holds_the_damage_that_was_still_open():
    assert [each.amounts for each in backup_of(after_a_hit().state, ()).table.owed] == [(5,)]


@pytest.mark.parametrize("does", [table.unseat.does, fights.dismiss.does])
def test_the_next_fight_starts_afresh_once_the_last_foe_is_removed(does):
    night = after_a_hit()
    night.do(does(night.foes[0].id))
    night.do(foes.add_foe.does("", "orc"))
    assert (night.state.table.fight.round, night.state.table.fight.foe_attacks) == (0, None)


def test_a_player_on_another_phone_is_owed_the_news_and_again_if_it_is_amended():
    night = PartyAtTable(BRAM)
    night.do(table.unseat.does(night.me.id))
    night.do(table.seat_copy.does(TAMA.replace(id="tama")))
    night.do(foes.add_foe.does("", "goblin"))
    night.do(attacking.foes_attack.does(), faces=[15, 5])
    night.do(owed.told.does(owed.everything(night.state)[0].id))
    assert not owed.everything(night.state)
    night.do(attacking.cancel.does(0, True))
    night.do(attacking.cancel.does(0, False))
    night.do(fights.end_fight.does())
    assert harms(night) == [("Tama", (5,))] and night.refusal(owed.apply.does(night.owing("harm")))


@pytest.mark.parametrize(
    "closing", [rolls.clear_table.does(), solo.idea.does("NPC"), sessions.new_session.does()]
)
def test_a_part_rolled_breath_keeps_its_damage_and_its_saves(closing):
    night = PartyAtTable(BRAM, TAMA)
    night.do(traps.spring.does("save", "DEX", 12, "2d6", True), faces=[4, 4])
    night.do(groups.roll_members.does(night.ids[0]), faces=[2])
    night.do(closing)
    assert harms(night) == [("Bram", (8,))] and night.due == ("harm", "saves")
    night.do(owed.resume.does(night.owing("saves")))
    night.do(groups.roll_members.does(), faces=[19])
    night.do(owed.apply_harm.does())
    night.do(owed.apply.does(night.owing("harm")))
    assert [who.wounds for who in sides.party_of(night.state)] == [8, 4] and not night.due


def test_a_plain_check_that_is_closed_owes_nothing():
    night = PartyAtTable(BRAM, TAMA)
    night.do(groups.start.does("check", "DEX", False, 12))
    night.do(rolls.clear_table.does())
    assert not night.due


@pytest.mark.parametrize("hide", [False, True])
def test_the_save_that_a_hit_calls_for_outlives_the_attack(hide):
    night = PartyAtTable(BRAM)
    night.do(table.edit_table.does("hide", "Hide", hide))
    night.do(foes.add_foe.does("", "giant scorpion"))
    night.engine._dice = lambda wanted: [15 if sides == 20 else 1 for _, sides in wanted]
    for tap in (attacking.foes_attack.does(), fights.end_fight.does()):
        night.engine.do(tap)
    if hide:
        assert "Reveal" in night.refusal(owed.resume.does(night.owing("saves")))
        night.engine.do(owed.reveal.does(night.owing("harm")))
    night.engine.do(owed.resume.does(night.owing("saves")))
    group = night.state.table.group
    assert (group.title, group.ability, night.due) == ("Poison", "CON", ("harm",))


def test_each_hit_calls_for_its_own_save_and_one_that_is_begun_is_not_owed_twice():
    night = PartyAtTable(BRAM)
    night.do(foes.add_foe.does("", "2 giant scorpions"))
    night.engine._dice = lambda wanted: [19 if sides == 20 else 1 for _, sides in wanted]
    night.engine.do(attacking.foes_attack.does())
    [save] = owed.saves_from_attacks(night.state)
    for tap in (
        owed.resume.does(save.id),
        groups.roll_members.does(),
        rolls.clear_table.does(),
        fights.end_fight.does(),
    ):
        night.engine.do(tap)
    left = [each.count for each in night.state.table.owed if each.kind == "saves"]
    assert (save.count, left) == (2, [1])


def test_a_room_that_is_restocked_in_a_fight_has_all_its_foes():
    night = two_rooms()
    night.do(characters.hurt.does(night.foes[0].id, 9))
    night.do(rooms_actions.restock.does(room_id(night.state, 1)))
    night.do(fights.end_fight.does())
    night.do(fight_in(night, 1))
    assert lives(night) == [("Goblin", 4), ("Goblin 2", 4), ("Goblin 3", 4)]


def fight_in(night, key):
    return rooms_actions.fight.does(room_id(night.state, key))


def two_rooms():
    night = PartyAtTable(BRAM)
    night.do(opening("## 1. Den\nFoes: 3 goblins\n## 2. Lair\nFoes: ogre"))
    night.do(fight_in(night, 1))
    return night


def lives(night):
    return [(foe.name, foe.life) for foe in night.foes]


def test_survivors_wait_in_their_room_as_they_were_and_earn_their_xp_once():
    night = two_rooms()
    night.do(characters.hurt.does(night.foes[0].id, 9))
    night.do(characters.hurt.does(night.foes[1].id, 1))
    night.do(fights.end_fight.does())
    assert "2 stay in 1. Den" in night.told.lines and night.state.table.pot.xp == 10
    night.do(fight_in(night, 1))
    assert "fought already" in night.refusal(fight_in(night, 1))
    assert lives(night) == [("Goblin", 3), ("Goblin 2", 4)]
    for foe in night.foes:
        night.do(characters.hurt.does(foe.id, 9))
    night.do(fights.end_fight.does())
    assert night.refusal(fight_in(night, 1))
    assert (lives(night), night.state.table.pot.xp) == ([], 30)


def test_two_rooms_that_join_one_fight_each_get_their_own_back():
    night = two_rooms()
    night.do(fight_in(night, 2))
    night.do(characters.hurt.does(night.foes[-1].id, 5))
    night.do(fights.end_fight.does())
    night.do(fight_in(night, 2))
    assert [foe.wounds for foe in night.foes] == [5]
    night.do(fights.end_fight.does())
    night.do(rooms_actions.restock.does(room_id(night.state, 2)))
    night.do(fight_in(night, 1))
    night.do(fight_in(night, 2))
    assert [foe.wounds for foe in night.foes] == [0] * 4


def dealt(state):
    """The harm that the table's open rolls have decided, by roll and victim."""
    foe_attacks, group = state.table.fight.foe_attacks, state.table.group
    found = (
        {(foe_attacks.id, id): foe_attacks.harm(id) for id in foe_attacks.by_victim}
        if foe_attacks
        else {}
    )
    for member in group.members if group and group.harm else ():
        if member.card:
            passed = member.card.roll.outcome == "success"
            found[group.id, member.id] = group.harm.amount // (2 if passed else 1)
    return found


@pytest.mark.parametrize("seed", range(60))
def test_nothing_owed_disappears_but_by_apply_or_waive(seed):
    chance = Random(seed)
    tough = {"overrides": {"hp": 9_000}}
    night = PartyAtTable(BRAM.replace(**tough), TAMA.replace(**tough))
    night.do(table.seat_copy.does(hero(id="pip", name="Pip")))
    engine, harm, waived, saves = night.engine, {}, 0, Counter()
    engine._dice = fair_dice(chance)
    for _ in range(80):
        state = engine.state
        foe = chance.choice([*(each.id for each in night.foes), ""])
        due = chance.choice(owed.everything(state) or [None])
        taps = [
            *[
                foes.add_foe.does("", "2 goblins"),
                attacking.foes_attack.does(),
                attacking.strike_out_of_turn.does(foe),
            ]
            * 2,
            *(
                table.unseat.does(foe or "nobody"),
                fights.end_fight.does(),
                fights.heroes_act.does(),
                rolls.clear_table.does(),
            ),
            *(
                traps.spring.does("save", "DEX", 12, "2d6", True),
                groups.roll_members.does(night.ids[0]),
            ),
            *(
                groups.roll_members.does(),
                solo.ask.does("even"),
                sessions.new_session.does(),
                table.turn_to_tab.does("prep"),
            ),
            *(
                journeys.set_overland.does(chance.random() < 0.5),
                journeys.next_watch.does(),
                delving.next_turn.does(),
            ),
            *(
                pot.add_treasure.does("9 gp"),
                spoils.split.does(),
                groups.start.does("check", "STR", False, 12),
            ),
            *(each.does(due.id) for each in (owed.apply, owed.waive, owed.resume) if due),
        ]
        tap = chance.choice(taps)
        with suppress(Refused):
            engine.do(tap)
            if tap[0] == "owed-waive":
                waived += sum(due.amounts)
                saves -= Counter(
                    {(due.group.id, m.id): 1 for m in due.group.members} if due.group else {}
                )
            gone = [each for each in state.table.owed if each not in engine.state.table.owed]
            assert not gone or (gone == [due] and tap[0].startswith("owed-")), tap
            if tap[0] == "room-peril":
                group = engine.state.table.group
                saves.update((group.id, each.id) for each in group.members)
        harm |= dealt(engine.state)
        listed = owed.with_all_listed(engine.state).table.owed
        taken = sum(who.wounds for who in engine.state.characters)
        assert taken + waived + sum(sum(each.amounts) for each in listed) == sum(harm.values())
        waiting = {(e.group.id, m.id) for e in listed if e.group for m in e.group.members}
        assert waiting == saves.keys() - harm.keys()
