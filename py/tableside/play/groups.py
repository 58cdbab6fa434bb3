"""One roll for the whole party: a group check, or the same roll judged for each member."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Any

from tableside.play import pad, rolls
from tableside.play.fields import Typed, total_or_none, whole
from tableside.play.state import Group, Member, State
from tableside.play.table import seated, tell
from tableside.play.turn import Turn, action
from tableside.rules import odds, resolver
from tableside.rules.character import Character
from tableside.rules.record import Name, Record, Refused
from tableside.rules.resolver import Setup
from tableside.rules.roll import FAILURE, NONE, SUCCESS, Roll
from tableside.rules.terms import Flat, plain


class Row(Record):
    """A member's roll: as rolled if `done`, and otherwise as planned."""

    who: Character
    member: Member
    roll: Roll
    done: bool

    @property
    def hidden(self) -> bool:
        return self.member.card is not None and self.member.card.hidden


class Standing(Record):
    """`needed` is None when each is judged alone. `rescuer` is whose one boost die helps most."""

    rows: tuple[Row, ...]
    successes: int
    needed: int | None
    outcome: str = NONE
    chance: Fraction | None = None
    rescuer: Character | None = None
    rescued_chance: Fraction = Fraction(0)

    @property
    def hidden(self) -> bool:
        """Whether a result is sealed. The standing then counts none of them."""
        return any(row.hidden for row in self.rows)


def rows(state: State, group: Group) -> list[Row]:
    found = []
    for member in group.members:
        who = state.find(member.id)
        if who and member.card and member.card.roll:
            found.append(Row(who, member, member.card.roll, True))
        elif who and group.kind in who.game.targeted and group.ability in who.game.abilities:
            rule = who.game.meet(group.kind, group.target, state.settings.house)
            bare = state.only_a_name(who.id)
            planned = resolver.plan(who, group.kind, group.ability, member.setup, rule, bare=bare)
            found.append(Row(who, member, planned.replace(stake=group.stake), False))
    return found


def standing(state: State, group: Group) -> Standing:
    everyone = tuple(rows(state, group))
    successes = sum(row.done and row.roll.outcome == SUCCESS for row in everyone)
    needed = None if group.each else state.table_game.needed(len(everyone), state.settings.house)
    if any(row.hidden for row in everyone):
        return Standing(everyone, 0, needed)
    if needed is None or group.target is None or not everyone:
        return Standing(everyone, successes, needed)
    waiting = sum(not row.done for row in everyone)
    outcome = SUCCESS if successes >= needed else FAILURE if successes + waiting < needed else NONE
    chances = [each for row in everyone if (each := odds.chance(row.roll)) is not None]
    if len(chances) < len(everyone):
        return Standing(everyone, successes, needed, outcome)
    chance = odds.at_least(needed, chances)
    rescuer, best = None, chance
    for place, row in enumerate(everyone):
        if row.done and row.roll.outcome == FAILURE and row.who.boosts:
            boosted = resolver.rescue_chance(row.who, row.roll, 1) or Fraction(0)
            better = odds.at_least(needed, [*chances[:place], boosted, *chances[place + 1 :]])
            if better > best:
                rescuer, best = row.who, better
    return Standing(everyone, successes, needed, outcome, chance, rescuer, best)


def opening_chance(
    state: State, party: Sequence[Character], kind: str, ability: str
) -> Fraction | None:
    """The chance that a group roll at the table's target would pass, before anything is armed."""
    game, house = state.table_game, state.settings.house
    needed, rule = game.needed(len(party), house), game.meet(kind, state.table.target, house)

    def chance_of(who: Character) -> Fraction | None:
        bare = state.only_a_name(who.id)
        return who.remembered(
            (kind, ability, bare, rule.target, house),
            lambda: odds.chance(resolver.plan(who, kind, ability, Setup(), rule, bare=bare)),
        )

    chances = [each for who in party if (each := chance_of(who)) is not None]
    return odds.at_least(needed, chances) if needed and len(chances) == len(party) else None


def title(group: Group, roll: Roll) -> str:
    if group.title:
        return f"{group.title}: {roll.title}"
    return f"{'Everyone:' if group.each else 'Group'} {roll.title}"


def new_group(state: State, kind: str, ability: str, target: int | None, each: bool) -> Group:
    members = tuple(Member(who.id) for _, who in seated(state, foes=False))
    if not members:
        raise Refused("Add someone to the party first.")
    return Group(kind, ability, target, each, members)


def _group(turn: Turn) -> Group:
    if turn.state.table.group is None:
        raise Refused("No group roll is under way.")
    return turn.state.table.group


def _row(turn: Turn, id: str) -> Row:
    row = next((row for row in rows(turn.state, _group(turn)) if row.who.id == id), None)
    if row is None or row.done:
        raise Refused("They have already rolled.")
    return row


def conclude(turn: Turn, before: State) -> None:
    """Log and announce the group's verdict, if this action has changed it."""
    group, earlier = turn.state.table.group, before.table.group
    if group and earlier and group is not earlier:
        now = standing(turn.state, group)
        if now.outcome not in (NONE, standing(before, earlier).outcome):
            verb = "passes" if now.outcome == SUCCESS else "fails"
            text = f"The group {verb}: {now.successes} of {len(now.rows)}, needing {now.needed}"
            turn.say(None, text)
            turn.spoken.append(f"{text}.")


@action("group-start")
def start(turn: Turn, kind: Name, ability: Name, each: bool, target: Typed) -> None:
    group = new_group(turn.state, kind, ability, total_or_none(target, "A target"), each)
    planned = rows(turn.state, group)
    if not planned:
        raise Refused(f"{turn.state.table_game.name} has no such roll.")
    turn.state = turn.state.with_table(group=group, card=None)
    turn.say(None, title(group, planned[0].roll))


def begin(turn: Turn, kind: str, ability: str, target: int, title: str, **fields: Any) -> None:
    """Start a roll that each member makes for a named reason."""
    group = new_group(turn.state, kind, ability, target, True).replace(title=title[:200], **fields)
    turn.state = turn.state.with_table(group=group, card=None)
    turn.tops.add("table")
    turn.say(None, f"{title}: {ability} {kind}, DC {target}")


def harm_to(group: Group, row: Row) -> int | None:
    """What a member takes, once their roll is known."""
    if group.harm is None or not row.done or row.hidden or row.roll.outcome == NONE:
        return None
    return group.harm if row.roll.outcome == FAILURE else group.harm // 2 * group.half


@action("group-harm")
def apply_harm(turn: Turn) -> None:
    """Close a roll against harm, and hurt those whose life is kept here."""
    group, lines = _group(turn), []
    for row in rows(turn.state, group):
        harm = harm_to(group, row)
        if harm is None:
            raise Refused(f"{row.who.title} has no result yet.")
        if turn.state.tracks(row.who.id):
            turn.put(row.who.hurt(harm))
            lines.append(rolls.life_line(row.who, turn.state.who(row.who.id)))
        else:
            lines.append(f"Tell {row.who.title}: {harm} damage")
    tell(turn, group.title or "Saves", f"{group.harm} damage", lines)


@action("group-roll")
def roll_members(turn: Turn, *ids: str) -> None:
    """Roll for the members named, or for all who have yet to."""
    before = turn.state
    for id in ids or [row.who.id for row in rows(before, _group(turn)) if not row.done]:
        row = _row(turn, id)
        first, *rest = row.roll.terms
        named = row.roll.replace(terms=(first.replace(label=row.who.title), *rest))
        paid = resolver.paid_for(row.who, row.roll)
        # The name is there only so that a player with their own dice is told whose die to type.
        rolled = turn.roll(named)
        rolled = rolled.replace(terms=(rolled.terms[0].replace(label=""), *rolled.terms[1:]))
        rolls.lay(turn, id, paid, rolled, row.who.boosts - paid.boosts, hidden=before.table.hide)
    conclude(turn, before)


@action("group-reveal")
def reveal_members(turn: Turn) -> None:
    before = turn.state
    for row in rows(before, _group(turn)):
        if row.hidden:
            rolls.reveal(turn, row.who.id)
    conclude(turn, before)


def _recall(turn: Turn, id: str, text: Typed) -> None:
    """Replace a roll that had something at stake, so that only the difference is applied."""
    before, (_, old) = turn.state, rolls.open_roll(turn.state, id)
    called = (Flat("Called", whole(text, "A total", -999, 9_999)),)
    rolls.revise(turn, id, rolls.MINE, before.who(id), old.replace(terms=called), "Called")
    conclude(turn, before)


@action("group-total")
def call_total(turn: Turn, id: str, text: Typed) -> None:
    """Take a total that a player called. It replaces any result that they had."""
    before, _ = turn.state, _group(turn)
    if (old := before.card(id)) and old.roll and old.roll.stake:
        _recall(turn, id, text)
        return
    turn.state = before.with_member(id, card=None)
    row, total = _row(turn, id), whole(text, "A total", -999, 9_999)
    roll = Roll(row.roll.title, (Flat("Called", total),), row.roll.rule, ("d20", "called"))
    roll = roll.replace(stake=row.roll.stake)
    rolls.lay(turn, id, row.who, roll, 0)
    conclude(turn, before)


@action("group-amend")
def amend_member(turn: Turn, id: str, key: str) -> None:
    before = turn.state
    rolls.amend(turn, id, key)
    conclude(turn, before)


@action("group-chip")
def set_member_chip(turn: Turn, id: str, key: str, step: int | None = None) -> None:
    row = _row(turn, id)
    setup = pad.rechipped(row.who, row.member.setup, key, step)
    turn.state = turn.state.with_member(id, setup=setup)
    turn.label = f"{row.who.chips[key].feature.title} for {row.who.title}"


@action("group-take-off")
def take_off_member(turn: Turn, id: str, key: str) -> None:
    before = turn.state
    rolls.take_off(turn, id, key)
    conclude(turn, before)


@action("group-modifier")
def step_member_modifier(turn: Turn, id: str, step: int) -> None:
    before, member = turn.state, turn.state.member(id)
    if member and member.card:
        rolls.amend_modifier(turn, id, step)
        conclude(turn, before)
    else:
        row = _row(turn, id)
        turn.state = before.with_member(id, setup=pad.remodified(row.member.setup, step))
        turn.label = f"Modifier for {row.who.title}"


@action("group-skip")
def skip_member(turn: Turn, id: str) -> None:
    before, group = turn.state, _group(turn)
    members = tuple(member for member in group.members if member.id != id)
    turn.state = before.with_table(group=group.replace(members=members) if members else None)
    turn.say(before.who(id), f"{before.who(id).title} sits this roll out")
    conclude(turn, before)


@action("group-target")
def set_group_target(turn: Turn, text: Typed) -> None:
    before, target = turn.state, total_or_none(text, "A target")
    turn.say(None, f"Target for the party: {'secret' if target is None else plain(target)}")
    turn.state = before.with_table(group=_group(turn).replace(target=target))
    if _group(turn).kind not in before.table_game.fixed_targets:
        turn.state = turn.state.with_table(target=target)
    for row in rows(before, _group(turn)):
        if row.done:
            rolls.retarget(turn, row.who.id, text)
    conclude(turn, before)
