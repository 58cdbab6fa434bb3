"""The Referee's table: who is at it, and rolls by or between its party and foes."""

from typing import Annotated

from tableside.play import rolls
from tableside.play.calls import Known
from tableside.play.fields import Typed, clean, total_or_none, with_added, with_typed
from tableside.play.state import Card, Member, Seat, State, sheets
from tableside.play.turn import Turn, action
from tableside.rules.character import Character
from tableside.rules.record import Refused
from tableside.rules.resolver import Setup, plan
from tableside.rules.roll import Oppose, Roll

# A copy has its own id, so that it never stands in for a character kept on this phone.
COPY = "copy-"


def seated(state: State, *, foes: bool) -> list[tuple[Seat, Character]]:
    """The party or the foes, among those who play the table's game."""
    game = state.table_game
    return [
        (seat, who)
        for seat in state.table.seats
        if (seat.role == "foe") == foes and (who := state.find(seat.id)) and who.game is game
    ]


def copy_id(character: Character) -> str:
    return (COPY + character.id.removeprefix(COPY))[:64]


def same_person(state: State, who: Character) -> list[Seat]:
    """The rows that a character already has: as kept here, as a copy, or as only their name."""
    return [
        seat
        for seat in state.table.seats
        if copy_id(who) in (seat.id, (COPY + seat.id)[:64])
        or (seat.role == "name" and seat.guest and _namesakes(seat.guest, who))
    ]


def _namesakes(one: Character, other: Character) -> bool:
    return one.game is other.game and one.title.casefold() == other.title.casefold()


def seat(turn: Turn, who: Character, role: str) -> None:
    """Seat someone. If they have a row already, they take it over, with any result in it."""
    state = turn.state
    new = Seat(who.id, role, None if role == "here" else who)
    olds = [old.id for old in same_person(state, who) if role != "foe" or old.id == who.id]
    seats = []
    for old in state.table.seats:
        if olds and old.id == olds[0]:
            seats.append(new)
        elif old.id not in olds and state.find(old.id):
            seats.append(old)
    table = state.table.replace(seats=tuple(seats))
    if not olds:
        table = with_added(table, "seats", new)
        turn.tops.add("table")
    if who.game is not state.table_game:
        table = table.replace(group=None, card=None)
    turn.state = _renamed(state.replace(table=table.replace(game=who.game.id)), olds, who.id)
    turn.say(who, f"{who.title} is at the table")


def _renamed(state: State, olds: list[str], new: str) -> State:
    """The state with the table's open rolls, and Play's other side, following a change of id."""

    def now(id: str) -> str:
        return new if id in olds else id

    def moved(card: Card | None) -> Card | None:
        return card and card.replace(owner=now(card.owner), rival=now(card.rival))

    if not set(olds) - {new}:
        return state
    group, rival = state.table.group, state.play.pad.rival
    if group:
        members: dict[str, Member] = {}
        for member in group.members:
            if now(member.id) not in members or not members[now(member.id)].card:
                members[now(member.id)] = Member(now(member.id), member.setup, moved(member.card))
        group = group.replace(members=tuple(members.values()))
    if rival.id in olds and not state.find(rival.id):
        state = state.with_pad(rival=rival.replace(id=new))
    return state.with_table(group=group, card=moved(state.table.card))


def seat_foe(turn: Turn, foe: Character) -> None:
    names = {who.name for _, who in seated(turn.state, foes=True)}
    numbered = (f"{foe.name[:190]} {n}" for n in range(2, len(names) + 2))
    name = next(each for each in (foe.name, *numbered) if each not in names)
    seat(turn, foe.replace(id=turn.new_id(), name=name), "foe")


@action("seat-here")
def seat_here(
    turn: Turn, *ids: Annotated[str, Known(lambda turn, *_: turn.state.characters.ids())]
) -> None:
    for id in ids:
        seat(turn, turn.state.who(id), "here")


@action("seat-names")
def seat_names(turn: Turn, text: str) -> None:
    names = [name.strip()[:200] for name in clean(text).replace("\n", ",").split(",")]
    if not any(names):
        raise Refused("Type a name, or several with commas between them.")
    blank = sheets()[turn.state.table_game.id].blank().at_new_session(turn.house)
    for name in filter(None, names):
        named = blank.replace(id=turn.new_id(), name=name)
        if any(_namesakes(who, named) for _, who in seated(turn.state, foes=False)):
            raise Refused(f"{name} would be at the table twice. Add a surname or an initial.")
        seat(turn, named, "name")


@action("seat-copy")
def seat_copy(turn: Turn, character: Character) -> None:
    seat(turn, character.replace(id=copy_id(character)), "copy")


@action("copy-foe")
def copy_foe(turn: Turn, id: str) -> None:
    foe = turn.state.who(id)
    seat_foe(turn, foe.replace(name=foe.name.rstrip("0123456789").strip(), wounds=0))


@action("unseat")
def unseat(turn: Turn, id: str) -> None:
    turn.say(None, f"{turn.state.who(id).title} leaves the table")
    seats = tuple(seat for seat in turn.state.table.seats if seat.id != id)
    turn.state = turn.state.with_table(seats=seats)


@action("edit-table")
def edit_table(turn: Turn, field: str, label: str, text: Typed) -> None:
    table = with_typed(turn.state.table, field, text, label)
    if field == "game":
        table = table.replace(group=None, card=None)
    turn.state = turn.state.replace(table=table)
    turn.label = label


@action("table-target", undoable=False)
def set_table_target(turn: Turn, text: Typed) -> None:
    turn.state = turn.state.with_table(target=total_or_none(text, "A target"))


def contest_between(
    first: Character, ability: str, second: Character, theirs: str, state: State | None = None
) -> Roll:
    """A contest that `first` starts. The `state` tells which of them are only names."""
    game, bare = first.game, (state or State()).only_a_name
    other = plan(second, game.contest, theirs, Setup(), bare=bare(second.id))
    rule = Oppose(second.title, other, game.tie(game.contest, initiator=True))
    return plan(first, game.contest, ability, Setup(), rule, bare=bare(first.id))


@action("table-contest")
def table_contest(turn: Turn, first: str, ability: str, second: str, theirs: str) -> None:
    if first == second:
        raise Refused("A contest needs two different sides.")
    who = turn.state.who(first)
    planned = contest_between(who, ability, turn.state.who(second), theirs, turn.state)
    roll_at_table(turn, who, planned, rival=second)


def roll_at_table(turn: Turn, who: Character, planned: Roll, rival: str = "") -> None:
    turn.state = turn.state.with_table(group=None)
    rolls.make(turn, "table", who, planned, rival=rival, hidden=turn.state.table.hide)


@action("table-roll")
def table_roll(turn: Turn, id: str, kind: str, subject: str, target: Typed = None) -> None:
    who, number = turn.state.who(id), total_or_none(target, "A target")
    rule = who.game.meet(kind, number, turn.house) if kind in who.game.targeted else None
    planned = plan(who, kind, subject, Setup(), rule, bare=turn.state.only_a_name(id))
    roll_at_table(turn, who, planned)


@action("clear-table")
def clear_table(turn: Turn) -> None:
    turn.state = turn.state.with_table(group=None, card=None)
    turn.label = "Cleared the roll"
