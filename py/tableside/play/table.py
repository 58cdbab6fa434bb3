"""The Referee's table: who is at it, and rolls by or between its party and foes."""

from collections.abc import Sequence
from typing import Annotated, Any

from tableside.play import rolls
from tableside.play.calls import Known
from tableside.play.encounter import Fight
from tableside.play.fields import Typed, clean, total_or_none, with_added, with_typed
from tableside.play.sides import seated as seated
from tableside.play.state import Card, Member, Seat, State, sheets
from tableside.play.turn import GameId, Turn, action
from tableside.rules.character import Character
from tableside.rules.record import Name, Refused
from tableside.rules.resolver import Setup, plan
from tableside.rules.roll import Oppose, Roll

# A copy has its own id, so that it never stands in for a character kept on this phone.
COPY = "copy-"
PARTY, FIGHT, EXPLORE, PREP = "party", "fight", "explore", "prep"
# The Party tab, while it shows the last split.
SHARES = "shares"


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
    if role == "copy":
        new = new.replace(
            since=turn.now, tracked=who.id in state.table.guests and state.tracks(who.id)
        )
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
        table = table.replace(group=None, card=None, fight=Fight())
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
    seats = (s.replace(employer=new) if s.employer in olds else s for s in state.table.seats)
    pot = state.table.pot
    state = state.with_table(seats=tuple(seats)).with_pot(
        items=tuple(each.replace(to=now(each.to)) for each in pot.items),
        boosts={now(id): count for id, count in pot.boosts.items()},
    )
    fight = state.table.fight
    aims = {foe: now(victim) for foe, victim in fight.targets.items()}
    state = state.with_fight(targets=aims) if aims != fight.targets else state
    if rival.id in olds and not state.find(rival.id):
        state = state.with_pad(rival=rival.replace(id=new))
    return state.with_table(group=group, card=moved(state.table.card))


def seat_foe(turn: Turn, foe: Character) -> None:
    names = {who.name for _, who in seated(turn.state, foes=True)}
    numbered = (f"{foe.name[:190]} {n}" for n in range(2, len(names) + 2))
    name = next(each for each in (foe.name, *numbered) if each not in names)
    seat(turn, foe.replace(id=turn.new_id(), name=name), "foe")
    turn.state = turn.state.with_table(tab=FIGHT)


def tell(turn: Turn, caption: str, title: str, lines: Sequence[str], **fields: Any) -> None:
    """Put a report on the table, where a roll would go."""
    card = turn.new_card(
        turn.state.who(""), caption=caption, title=title, lines=tuple(lines), **fields
    )
    turn.state = turn.state.with_table(group=None)
    turn.show("table", card)
    turn.say(None, f"{caption}: {title}", detail="; ".join(lines), own_dice=turn.own_dice)
    turn.spoken.append(f"{'. '.join((caption, title, *lines))}.")


@action("referee")
def become_referee(turn: Turn, game: GameId) -> None:
    turn.state = turn.state.with_table(game=game, run=True)
    turn.say(None, f"A table for {turn.state.table_game.name}")


@action("table-tab", undoable=False)
def turn_to_tab(turn: Turn, tab: Name) -> None:
    turn.state = turn.state.with_table(tab=tab, card=None)
    turn.tops.add("table")


@action("seat-track")
def track(
    turn: Turn, id: Annotated[str, Known(lambda turn: turn.state.table.guests)], on: bool
) -> None:
    """Count a copy's life on this phone, or stop."""
    seat, who = turn.state.table.guests[id], turn.state.who(id)
    turn.state = turn.state.with_part(f"seat:{id}", seat.replace(tracked=on))
    turn.say(who, f"{who.title}’s {who.game.life} is {'' if on else 'not '}tracked here")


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
    if len(turn.entries) > 1:
        turn.label = f"{len(turn.entries)} names are at the table"


@action("seat-copy")
def seat_copy(turn: Turn, character: Character) -> None:
    seat(turn, character.replace(id=copy_id(character)), "copy")


def unhurt(foe: Character) -> Character:
    """Another of a foe's kind."""
    return foe.out_of_combat().replace(name=str(foe.kin[0]), wounds=0, passing=())


@action("copy-foe")
def copy_foe(turn: Turn, id: str) -> None:
    foe = turn.state.who(id)
    seat_foe(turn, unhurt(foe))


@action("unseat")
def unseat(turn: Turn, id: str) -> None:
    turn.say(None, f"{turn.state.who(id).title} leaves the table")
    seats = tuple(seat for seat in turn.state.table.seats if seat.id != id)
    turn.state = turn.state.with_table(seats=seats)


@action("edit-table")
def edit_table(turn: Turn, field: str, label: str, text: Typed) -> None:
    table = with_typed(turn.state.table, field, text, label)
    if field == "game":
        table = table.replace(group=None, card=None, fight=Fight())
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
