"""Game nights, and the settings that hold from one to the next."""

from typing import Annotated

from tableside.play.calls import Known
from tableside.play.fields import Typed, as_text, with_typed
from tableside.play.party.seating import Players
from tableside.play.state import game_named
from tableside.play.transaction import GameId, Transaction, action
from tableside.rules.character import Character
from tableside.rules.game import House
from tableside.rules.record import Moment
from tableside.rules.resolver import Setup

HouseRuleId = Annotated[str, Known(lambda _, id: [r.id for r in game_named(id).house_rules])]
PresetName = Annotated[str, Known(lambda _, id: dict(game_named(id).presets))]


@action("new-session")
def new_session(tx: Transaction) -> None:
    """Start a new session at the table in use, for all who play at it and its copies of others."""
    state = tx.state
    guests = [seat.guest for seat in state.table.seats if seat.guest and seat.role != "foe"]
    for who in [*filter(state.plays_here, state.characters), *guests]:
        if (fresh := who.at_new_session(state.settings.house)) != who:
            tx.put(fresh)
    tx.state = tx.state.with_play(session=state.play.session + 1).with_table(group=None, card=None)
    if state.me is None or state.plays_here(state.me):
        tx.state = tx.state.with_play(card=None).with_pad(setup=Setup(), mode="")
    tx.say(None, f"Session {tx.state.play.session} begins", table=state.table.id)


def _under_new_rules(tx: Transaction, who: Character, old: House) -> None:
    """A pool that is still as the session began it becomes what it would now have been."""
    was, now = (who.at_new_session(each).boosts for each in (old, tx.state.house_of(who)))
    if who.boosts == was != now:
        tx.put(who.replace(boosts=now))


def enrol(tx: Transaction, id: str, table: str, *, new: bool = False) -> None:
    """Have one of this phone's characters play at a table. A `new` one has had no other."""
    state, who = tx.state, tx.state.who(id)
    if state.table_of(id) != table:
        known = set(state.characters.ids())
        at = {k: v for k, v in (state.players.at | {id: table}).items() if v and k in known}
        tx.state = state.replace(players=Players(at))
        if not new:
            _under_new_rules(tx, who, state.house_of(who))


@action("carry-on", undoable=False)
def carry_on(tx: Transaction) -> None:
    tx.state = tx.state.replace(counters=tx.state.counters.replace(acted=tx.now))


@action("backed-up", undoable=False)
def backed_up(tx: Transaction, made: Moment) -> None:
    tx.state = tx.state.replace(counters=tx.state.counters.replace(backed_up=made))


@action("setting")
def set_setting(tx: Transaction, field: str, label: str, text: Typed) -> None:
    settings = with_typed(tx.state.settings, field, text, label)
    tx.state = tx.state.replace(settings=settings)
    tx.say(None, f"{label}: {({'1': 'on', '': 'off'}).get(as_text(text), text)}")


def set_house(tx: Transaction, game: str, rules: tuple[str, ...]) -> None:
    """Replace one game's house rules, and leave any other game's alone."""
    own = [rule.id for rule in game_named(game).house_rules]
    old = tx.state.settings.house
    house = (*(id for id in old if id not in own), *(id for id in own if id in rules))
    tx.state = tx.state.replace(settings=tx.state.settings.replace(house=house))
    for who in filter(tx.state.plays_here, tx.state.characters):
        _under_new_rules(tx, who, old)


@action("house-rule")
def set_house_rule(tx: Transaction, game: GameId, id: HouseRuleId, on: bool) -> None:
    others = tuple(other for other in tx.house if other != id)
    set_house(tx, game, (*others, id) if on else others)
    name = next(rule.name for rule in game_named(game).house_rules if rule.id == id)
    tx.say(None, f"{name}: {'on' if on else 'off'}")


@action("preset")
def set_preset(tx: Transaction, game: GameId, name: PresetName) -> None:
    """A preset sets the rules that any preset names, and leaves the table's other house rules."""
    presets = dict(game_named(game).presets)
    kept = [id for id in tx.house if not any(id in rules for rules in presets.values())]
    set_house(tx, game, (*kept, *presets[name]))
    tx.say(None, f"Rules: {name}")
