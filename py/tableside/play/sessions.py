"""Game nights, and the settings that hold from one to the next."""

from typing import Annotated

from tableside.play.calls import Known
from tableside.play.fields import Typed, as_text, with_typed
from tableside.play.state import State, sheets
from tableside.play.turn import GameId, Turn, action
from tableside.rules.resolver import Setup

# Longer than any break in a game, and shorter than the gap between two.
HOURS_BETWEEN_SESSIONS = 8

HouseRuleId = Annotated[str, Known(lambda _, id: [r.id for r in sheets()[id].game.house_rules])]
PresetName = Annotated[str, Known(lambda _, id: dict(sheets()[id].game.presets))]


def long_away(state: State, now: float) -> bool:
    return state.marks.acted > 0 and now - state.marks.acted > HOURS_BETWEEN_SESSIONS * 3_600


@action("new-session")
def new_session(turn: Turn) -> None:
    """Start a new session for everyone on this phone, the Referee's copies included."""
    guests = [seat.guest for seat in turn.state.table.seats if seat.guest and seat.role != "foe"]
    for who in [*turn.state.characters, *guests]:
        if (fresh := who.at_new_session(turn.house)) != who:
            turn.put(fresh)
    state = turn.state.with_play(session=turn.state.play.session + 1, card=None)
    turn.state = state.with_pad(setup=Setup(), mode="").with_table(group=None, card=None)
    turn.say(None, f"Session {turn.state.play.session} begins")


@action("carry-on", undoable=False)
def carry_on(turn: Turn) -> None:
    turn.state = turn.state.replace(marks=turn.state.marks.replace(acted=turn.now))


@action("backed-up", undoable=False)
def backed_up(turn: Turn) -> None:
    turn.state = turn.state.replace(marks=turn.state.marks.replace(backed_up=turn.now))


@action("setting")
def set_setting(turn: Turn, field: str, label: str, text: Typed) -> None:
    settings = with_typed(turn.state.settings, field, text, label)
    turn.state = turn.state.replace(settings=settings)
    turn.say(None, f"{label}: {({'1': 'on', '': 'off'}).get(as_text(text), text)}")


def set_house(turn: Turn, game: str, rules: tuple[str, ...]) -> None:
    """Replace one game's house rules, and leave any other game's alone."""
    own = [rule.id for rule in sheets()[game].game.house_rules]
    house = [id for id in turn.house if id not in own] + [id for id in own if id in rules]
    turn.state = turn.state.replace(settings=turn.state.settings.replace(house=tuple(house)))


@action("house-rule")
def set_house_rule(turn: Turn, game: GameId, id: HouseRuleId, on: bool) -> None:
    others = tuple(other for other in turn.house if other != id)
    set_house(turn, game, (*others, id) if on else others)
    name = next(rule.name for rule in sheets()[game].game.house_rules if rule.id == id)
    turn.say(None, f"{name}: {'on' if on else 'off'}")


@action("preset")
def set_preset(turn: Turn, game: GameId, name: PresetName) -> None:
    """A preset sets the rules that any preset names, and leaves the table's other house rules."""
    presets = dict(sheets()[game].game.presets)
    kept = [id for id in turn.house if not any(id in rules for rules in presets.values())]
    set_house(turn, game, (*kept, *presets[name]))
    turn.say(None, f"Rules: {name}")
