"""Several tables on one phone, and that nothing leaks between them."""

from contextlib import suppress
from random import Random

import pytest

from tableside.formats.files import backup_of, backup_text, read_file, table_file_of
from tableside.formats.links import link, read_link
from tableside.formats.markdown import journal_as_markdown, recap
from tableside.formats.saves import Saves
from tableside.games.flex.rules.sample import sample as ninja
from tableside.games.oswr.actions import foes
from tableside.games.oswr.rules.game import EXCEED, FULL_POOL
from tableside.play.campaigns import backups, tables
from tableside.play.campaigns.tables import Invitation
from tableside.play.engine import Engine, fair_dice
from tableside.play.exploring import rooms
from tableside.play.fighting import sides
from tableside.play.journal import notes, pages
from tableside.play.journal.story import chapters
from tableside.play.party import sessions, table
from tableside.play.rolling import pad
from tableside.play.sheets import characters
from tableside.play.state import State
from tableside.play.treasure import pot, spoils
from tableside.rules.record import Refused
from tests.chapel import CHAPEL, opening, room_id
from tests.crowd import Player
from tests.formats.stores import Store
from tests.game_night import GameNight, hero
from tests.play.monkey import Monkey


def thursday():
    night = GameNight(hero(level=5, name="Bram"))
    night.do(table.seat_here.does(night.me.id))
    night.do(table.edit_table.does("name", "Name", "Thursday"))
    night.do(sessions.set_house_rule.does("oswr", EXCEED, True))
    night.do(pot.add_treasure.does("1,000 gp"))
    night.do(opening())
    return night


def test_a_one_shot_pays_out_nothing_of_the_other_partys_and_resets_none_of_its_dice():
    night = thursday()
    night.do(characters.spend.does(night.me.id, "boost", "Spent"))
    before, bram = night.state.campaign(""), night.me
    night.do(tables.begin.does("flex"))
    night.do(table.seat_names.does("Kasumi"))
    assert "too little" in night.refusal(spoils.split.does())
    night.do(sessions.new_session.does())
    assert (night.state.prepared, night.state.settings.house) == ([], ())
    assert (night.state.campaign(""), night.me) == (before, bram)
    night.do(tables.turn_to.does(""))
    assert night.state.campaign("") == before and night.state.play.session == 1


def test_a_character_takes_their_own_tables_rules_whichever_is_in_use():
    night = thursday()
    night.do(tables.begin.does("oswr"))
    night.do(foes.add_foe.does("", "goblin"))
    night.do(pad.aim.does(sides.foes_of(night.state)[0].id))
    here = night.state.table
    assert night.roll("check", "STR", 12).outcome == "failure"
    night.roll("attack", "Unarmed", 19)
    assert not night.card.victim and night.state.table == here
    assert {each.table for each in night.log[-2:]} == {""}
    night.do(tables.play_at.does(night.me, here.id))
    assert night.roll("check", "STR", 12).outcome == "success"
    night.do(tables.turn_to.does(""))
    assert sides.party_of(night.state) == []


def test_joining_adds_a_table_and_changes_none_that_is_run():
    night = thursday()
    night.do(characters.add_character.does(hero(level=5, name="Pip")))
    mine, invitation = night.state.campaign(""), Invitation("oswr", "Friday", (FULL_POOL,), "abc")
    assert tables.likely_players(night.state, invitation) == [night.me.id]
    night.do(tables.join.does(invitation, night.me.id))
    assert night.state.campaign("") == mine and night.state.table.joined
    assert (night.me.boosts, night.state.who(night.ids[0]).boosts) == (3, 1)
    night.do(tables.join.does(invitation.replace(name="Saturday", house=())))
    assert [e.table.name for e in tables.every_table(night.state)] == ["Thursday", "Saturday"]
    own = Invitation("oswr", "Thursday", (), night.state.counters.first_id)
    assert "that you run" in night.refusal(tables.join.does(own))


def test_a_lone_player_who_joins_keeps_their_journal_and_has_one_table():
    night = GameNight(hero())
    night.do(notes.write_note.does("Before"))
    night.do(tables.join.does(Invitation("oswr", "Friday", (), "abc"), night.me.id))
    (only,) = tables.every_table(night.state)
    assert chapters(night.log, only.id)[0].public == ["Before"]


def test_deleting_a_table_leaves_its_characters_and_undo_brings_all_of_it_back():
    player = Player(store := Store())
    player.do(characters.add_character.does(hero()))
    player.do(table.seat_here.does(player.me.id))
    player.do(foes.add_foe.does("", "2 goblins"))
    player.do(opening())
    player.do(pages.begin.does("Sedge"))
    before = backup_of(player.engine.state, ())
    player.do(tables.delete.does())
    assert not [key for key in store.texts if key.startswith(("adventure", "page", "seat"))]
    again = Player(store)
    assert again.me and not any(
        each.table.stands for each in tables.every_table(again.engine.state)
    )
    again.engine.undo()
    assert backup_of(again.engine.state, ()) == before


@pytest.mark.parametrize("writes", range(16))
def test_a_switch_that_stops_after_any_write_mixes_no_foes(writes):
    player = Player(store := Store())
    player.do(foes.add_foe.does("", "2 goblins"))
    player.do(tables.begin.does("oswr"))
    player.do(foes.add_foe.does("", "troll"))
    left = [writes]

    def counted(write):
        def limited(*args):
            left[0] -= 1
            if left[0] < 0:
                raise KeyboardInterrupt
            write(*args)

        return limited

    store.set, store.remove = counted(store.set), counted(store.remove)
    with suppress(KeyboardInterrupt):
        player.do(tables.turn_to.does(""))
    found = tables.every_table(Saves(Store(dict(store.texts))).state)
    names = [[seat.guest.name for seat in each.table.seats] for each in found]
    assert names == [["Goblin", "Goblin 2"], ["Troll"]]


def test_a_tables_file_moves_it_whole_and_leaves_the_other_phones_own_alone():
    laptop, phone = thursday(), GameNight()
    phone.now += 60
    phone.engine._chance.seed(2)
    phone.do(characters.add_character.does(ninja()))
    laptop.do(pages.begin.does("Sedge"))
    laptop.do(tables.begin.does("flex"))
    laptop.do(pages.begin.does("Not this"))
    laptop.do(tables.turn_to.does(""))
    phone.do(table.seat_here.does(phone.me.id))
    mine = phone.state.campaign("")
    moved = read_file(backup_text(table_file_of(laptop.state), {}).encode()).content
    for _ in range(2):
        phone.do(backups.restore.does(moved, {}, False))
    state = phone.state
    assert state.campaign("") == mine and len(tables.every_table(state)) == 2
    assert state.table == laptop.state.table.replace(id=laptop.state.public_id)
    assert (state.settings.house, state.adventure.text) == ((EXCEED,), CHAPEL)
    assert [each.name for each in state.pages] == ["Sedge"]
    assert [who.name for who in sides.party_of(state)] == ["Bram"]
    back = read_file(backup_text(table_file_of(state), {}).encode()).content
    assert backups.places(laptop.state, back) == {state.table.id: ""}


SECRETS = ("Vestry", "hush-hush", "Undone words")
# These are about more tables than one.
ACROSS = ("restore", "accept-invitation", "table-new", "table-delete", "table-put-away")
DATED = ("oswr-night", "oswr-haven", "flex-rest", "oswr-carouse", "oswr-brew", "oswr-undertake")
DATED += ("oswr-spare-book",)
ACROSS += ("table-go", "my-session")


def owned(state, id):
    own = state.campaign(id)
    kept = [state.adventures.get(each) for each in own.prep.adventures]
    kept += [state.pages.get(each) for each in own.prep.pages]
    return own, kept, [each for each in state.parcels if each.home == id and not each.giver]


@pytest.mark.parametrize("seed", range(8))
def test_no_action_changes_another_table_and_no_secret_gets_out(seed):
    chance, log = Random(seed), []
    engine = Engine(State(), (), fair_dice(chance), chance, lambda: 1_800_000_000)

    def do(does):
        log.extend(engine.do(does).entries)

    for who in (hero(level=3, name="Bram"), ninja(), hero("Magic-User", 3, name="Tama")):
        do(tables.begin.does(who.game.id))
        do(characters.add_character.does(who))
        do(table.seat_here.does(engine.state.me.id))
        do(table.seat_names.does("Pip"))
        do(table.edit_table.does("hide", "Hide", True))
        do(opening())
        do(rooms.enter.does(room_id(engine.state, "4")))
        do(notes.write_note.does("hush-hush", True))
        do(notes.write_note.does("Undone words"))
        log.extend(engine.undo().entries)
    ids, monkey = [each.id for each in tables.every_table(engine.state)], Monkey(chance, set())
    monkey.names = [name for name in monkey.names if name not in ACROSS]
    entered = set()
    for _ in range(150):
        if chance.random() < 0.1:
            do(tables.turn_to.does(chance.choice(ids)))
        before, does = engine.state, monkey.tap(engine.state)
        with suppress(Refused):
            do(does)
            entered |= (
                {found[1].name} if (found := engine.state.room(engine.state.table.room)) else set()
            )
            # A character's rest moves the calendar of their own table.
            own = {before.table_of(before.me.id)} if before.me and does[0] in DATED else set()
            for id in set(ids) - {before.table.id} - own:
                assert owned(engine.state, id) == owned(before, id), does
    state = engine.state
    sealed = [each.secret for each in log if each.secret]
    for id in ids:
        story = chapters(log, id)
        out = [recap("Us", each) for each in story]
        out.append(journal_as_markdown("Us", story, (), lambda _: ("", ""), secrets=False))
        out += [repr(read_link(link("", each.sent))) for each in state.parcels]
        out.append(repr(Invitation("oswr", state.campaign(id).table.name, (), id)))
        assert "Nave" in out[0]
        assert not [each for each in (*{*SECRETS} - entered, *sealed) if each in "".join(out)]
