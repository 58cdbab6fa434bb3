"""The Referee's table: who is at it, and rolls by or between its party and foes."""

from collections.abc import Sequence
from typing import Annotated, Any

from tableside.play.calls import Known
from tableside.play.fields import Typed, clean, total_or_none, with_added, with_typed
from tableside.play.fighting.encounter import Fight
from tableside.play.fighting.sides import absence, members, seated
from tableside.play.log import DIED
from tableside.play.party.seating import DEAD, Group, Member, Seat
from tableside.play.party.sessions import enrol
from tableside.play.rolling import rolls
from tableside.play.rolling.cards import Card
from tableside.play.state import State, sheets
from tableside.play.transaction import GameId, Transaction, action
from tableside.rules.character import Character
from tableside.rules.record import Name, OneOf, Refused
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


def seat(tx: Transaction, who: Character, role: str) -> None:
    """Seat someone. If they have a row already, they take it over, with any result in it."""
    state = tx.state
    new = Seat(who.id, role, None if role == "here" else who)
    if role == "copy":
        new = refreshed(state.table.guests.get(who.id, new), who, tx.now)
        was = state.find(who.id)
        if was and who.dead and not was.dead:
            tx.tell(DIED, "", new.guest)
    olds = [old.id for old in same_person(state, who) if role != "foe" or old.id == who.id]
    seats = []
    for old in state.table.seats:
        if olds and old.id == olds[0]:
            seats.append(new)
        elif old.id not in olds and state.find(old.id):
            seats.append(old)
    table = state.table.replace(seats=tuple(seats))
    if not olds:
        bereaved = role != "foe" and any(absence(state, *each) == DEAD for each in members(state))
        table = with_added(table, "seats", new).replace(heir=who.id if bereaved else table.heir)
        tx.tops.add("table")
    if who.game is not state.table_game:
        table = table.replace(group=None, card=None, fight=Fight())
    tx.state = renamed(state.replace(table=table.replace(game=who.game.id)), olds, who.id)
    tx.say(who, f"{who.title} is at the table")
    if role != "foe":
        _tell_apart(tx, who.id)


def refreshed(seat: Seat, who: Character, now: int) -> Seat:
    """A copy's seat with a newer sheet, which keeps any name that it goes by here."""
    renamed = seat.guest is not None and seat.own_name == who.name != ""
    name = seat.guest.name if renamed and seat.guest else who.name
    guest = who.replace(id=seat.id, name=name)
    return seat.replace(guest=guest, since=now, marked="", own_name=seat.own_name * renamed)


def called(seat: Seat, name: str) -> Seat:
    """A guest's seat, as they go by another name at this table."""
    assert seat.guest
    own = (seat.own_name or seat.guest.name) * (seat.role == "copy")
    return seat.replace(guest=seat.guest.replace(name=name), own_name=own * (own != name))


def _tell_apart(tx: Transaction, id: str) -> None:
    """Of two with one name, a guest takes a number."""
    everyone, who = members(tx.state), tx.state.who(id)
    alike = [seat for seat, other in everyone if _namesakes(other, who)]
    guests = sorted((each for each in alike if each.guest), key=lambda each: each.id != id)
    if len(alike) > 1:
        taken = {other.title.casefold() for _, other in everyone}
        numbered = (f"{who.title[:190]} {n}" for n in range(2, len(taken) + 3))
        name = next(each for each in numbered if each.casefold() not in taken)
        if guests:
            tx.state = tx.state.with_part(f"seat:{guests[0].id}", called(guests[0], name))
        else:
            tx.put(who.replace(name=name))
        tx.say(None, f"One {who.title} is now {name}")


def renamed(state: State, olds: list[str], new: str) -> State:
    """The state with the table's open rolls, and Play's other side, following a change of id."""

    def now(id: str) -> str:
        return new if id in olds else id

    def moved(card: Card | None) -> Card | None:
        return card and card.replace(owner=now(card.owner), rival=now(card.rival))

    def regrouped(group: Group | None) -> Group | None:
        members: dict[str, Member] = {}
        for member in group.members if group else ():
            if now(member.id) not in members or not members[now(member.id)].card:
                landing = member.landing and member.landing.replace(
                    id=now(member.id), reversal=None
                )
                members[now(member.id)] = Member(
                    now(member.id), member.setup, moved(member.card), landing
                )
        return group and group.replace(members=tuple(members.values()))

    if not set(olds) - {new}:
        return state
    rival = state.play.pad.rival
    owed = (e.replace(victim=now(e.victim), group=regrouped(e.group)) for e in state.table.owed)
    state = state.with_table(owed=tuple(owed), group=regrouped(state.table.group))
    if foe_attacks := state.table.fight.foe_attacks:
        blows = tuple(each.replace(victim=now(each.victim)) for each in foe_attacks.blows)
        # Another sheet has taken the seat, and what was done to the last can't be taken off it.
        landed = tuple(
            each.replace(id=new, reversal=None) if each.id in olds else each
            for each in foe_attacks.landed
        )
        state = state.with_fight(foe_attacks=foe_attacks.replace(blows=blows, landed=landed))
    seats = (s.replace(employer=new) if s.employer in olds else s for s in state.table.seats)
    pot = state.table.pot
    state = state.with_table(seats=tuple(seats)).with_pot(
        items=tuple(each.replace(to=now(each.to)) for each in pot.items),
        boosts={now(id): count for id, count in pot.boosts.items()},
        halves={now(id): count for id, count in pot.halves.items()},
    )
    fight = state.table.fight
    aims = {foe: now(victim) for foe, victim in fight.targets.items()}
    state = state.with_fight(targets=aims) if aims != fight.targets else state
    if rival.id in olds and not state.find(rival.id):
        state = state.with_pad(rival=rival.replace(id=new))
    return state.with_table(card=moved(state.table.card))


def seat_foe(tx: Transaction, foe: Character) -> None:
    names = {who.name for _, who in seated(tx.state, foes=True)}
    numbered = (f"{foe.name[:190]} {n}" for n in range(2, len(names) + 2))
    name = next(each for each in (foe.name, *numbered) if each not in names)
    seat(tx, foe.replace(id=tx.new_id(), name=name), "foe")
    tx.state = tx.state.with_table(tab=FIGHT)


def tell(tx: Transaction, caption: str, title: str, lines: Sequence[str], **fields: Any) -> None:
    """Put a report on the table, where a roll would go. If dice decided it, it may be hidden."""
    fields |= {"caption": caption, "title": title, "lines": tuple(lines), "hidden": tx.secret}
    card = tx.new_card(tx.state.who(""), **fields)
    tx.seal(caption)
    tx.state = tx.state.with_table(group=None)
    tx.show("table", card)
    tx.say(None, f"{caption}: {title}", detail="; ".join(lines), own_dice=tx.own_dice)
    tx.spoken.append(f"{'. '.join((caption, title, *lines))}.")


@action("referee")
def become_referee(tx: Transaction, game: GameId) -> None:
    tx.state = tx.state.with_table(game=game, run=True)
    tx.say(None, f"A table for {tx.state.table_game.name}")


@action("table-tab", undoable=False)
def turn_to_tab(tx: Transaction, tab: Name) -> None:
    group = tx.state.table.group
    # A save that lay among the foes' attacks is owed from here on.
    tx.state = tx.state.with_table(
        tab=tab, card=None, group=None if group and group.after_hit else group
    )
    tx.tops.add("table")


@action("seat-track")
def track(
    tx: Transaction, id: Annotated[str, Known(lambda tx: tx.state.table.guests)], on: bool
) -> None:
    """Count a copy's life on this phone, or stop."""
    seat, who = tx.state.table.guests[id], tx.state.who(id)
    tx.state = tx.state.with_part(f"seat:{id}", seat.replace(tracked=on))
    tx.say(who, f"{who.title}’s {who.game.life} is {'' if on else 'not '}tracked here")


@action("seat-here")
def seat_here(
    tx: Transaction, *ids: Annotated[str, Known(lambda tx, *_: tx.state.characters.ids())]
) -> None:
    for id in ids:
        enrol(tx, id, tx.state.table.id)
        seat(tx, tx.state.who(id), "here")


@action("seat-names")
def seat_names(tx: Transaction, text: str) -> None:
    names = [name.strip()[:200] for name in clean(text).replace("\n", ",").split(",")]
    if not any(names):
        raise Refused("Type a name, or several with commas between them.")
    blank = sheets()[tx.state.table_game.id].blank().at_new_session(tx.house)
    for name in filter(None, names):
        named = blank.replace(id=tx.new_id(), name=name)
        if any(_namesakes(who, named) for _, who in members(tx.state)):
            raise Refused(f"{name} would be at the table twice. Add a surname or an initial.")
        seat(tx, named, "name")
    if len(tx.entries) > 1:
        tx.label = f"{len(tx.entries)} names are at the table"


@action("seat-copy")
def seat_copy(tx: Transaction, character: Character) -> None:
    seat(tx, character.replace(id=copy_id(character)), "copy")


def unhurt(foe: Character) -> Character:
    """Another of a foe's kind."""
    fresh = foe.out_of_combat().refreshed("rest", "day", "session", "never")
    return fresh.replace(name=foe.kind_name, wounds=0, ongoing=(), dormant=())


@action("copy-foe")
def copy_foe(tx: Transaction, id: str) -> None:
    foe = tx.state.who(id)
    seat_foe(tx, unhurt(foe))


@action("unseat")
def unseat(tx: Transaction, id: str) -> None:
    tx.say(None, f"{tx.state.who(id).title} leaves the table")
    seats = tuple(seat for seat in tx.state.table.seats if seat.id != id)
    tx.state = tx.state.with_table(seats=seats)


@action("edit-table")
def edit_table(
    tx: Transaction, field: Annotated[str, OneOf("name", "game", "hide")], label: str, text: Typed
) -> None:
    table = with_typed(tx.state.table, field, text, label)
    if field == "game":
        table = table.replace(group=None, card=None, fight=Fight())
    tx.state = tx.state.replace(table=table.replace(run=table.run or not tx.state.table.joined))
    tx.label = label


@action("table-target", undoable=False)
def set_table_target(tx: Transaction, text: Typed) -> None:
    tx.state = tx.state.with_table(target=total_or_none(text, "A target"))


def contest_between(
    first: Character, ability: str, second: Character, theirs: str, state: State | None = None
) -> Roll:
    """A contest that `first` starts. The `state` tells which of them are only names."""
    game, bare = first.game, (state or State()).only_a_name
    other = plan(second, game.contest, theirs, Setup(), bare=bare(second.id))
    rule = Oppose(second.title, other, game.tie(game.contest, initiator=True))
    return plan(first, game.contest, ability, Setup(), rule, bare=bare(first.id))


@action("table-contest")
def table_contest(tx: Transaction, first: str, ability: str, second: str, theirs: str) -> None:
    if first == second:
        raise Refused("A contest needs two different sides.")
    who = tx.state.who(first)
    planned = contest_between(who, ability, tx.state.who(second), theirs, tx.state)
    roll_at_table(tx, who, planned, rival=second)


def roll_at_table(tx: Transaction, who: Character, planned: Roll, rival: str = "") -> None:
    tx.state = tx.state.with_table(group=None)
    rolls.make(tx, "table", who, planned, rival=rival, hidden=tx.state.table.hide)


@action("table-roll")
def table_roll(tx: Transaction, id: str, kind: str, subject: str, target: Typed = None) -> None:
    who, number = tx.state.who(id), total_or_none(target, "A target")
    rule = who.game.meet(kind, number, tx.house) if kind in who.game.targeted else None
    planned = plan(who, kind, subject, Setup(), rule, bare=tx.state.only_a_name(id))
    roll_at_table(tx, who, planned)
