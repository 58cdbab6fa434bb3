"""One roll for the whole party: a group check, or the same roll judged for each member."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Any

from tableside.play.fields import Typed, total_or_none, whole
from tableside.play.fighting.sides import seated
from tableside.play.party.seating import Group, Member
from tableside.play.rolling import pad, rolls
from tableside.play.rolling.landing import amended, briefly, rolled
from tableside.play.state import State
from tableside.play.transaction import Transaction, action
from tableside.rules import odds, resolver
from tableside.rules.character import Character
from tableside.rules.harm import Consequence, Harm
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
            found.append(Row(who, member, planned.replace(consequence=group.consequence), False))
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


def new_group(tx: Transaction, kind: str, ability: str, target: int | None, each: bool) -> Group:
    members = tuple(Member(who.id) for _, who in seated(tx.state, foes=False))
    if not members:
        raise Refused("Add someone to the party first.")
    return Group(kind, ability, target, each, members, id=tx.step)


def under_way(tx: Transaction) -> Group:
    if tx.state.table.group is None:
        raise Refused("No group roll is under way.")
    return tx.state.table.group


def _row(tx: Transaction, id: str) -> Row:
    row = next((row for row in rows(tx.state, under_way(tx)) if row.who.id == id), None)
    if row is None or row.done:
        raise Refused("They have already rolled.")
    return row


def conclude(tx: Transaction, before: State) -> None:
    """Log and announce the group's verdict, if this action has changed it."""
    group, earlier = tx.state.table.group, before.table.group
    if group and earlier and group is not earlier:
        _put_right(tx)
        now = standing(tx.state, group)
        if now.outcome not in (NONE, standing(before, earlier).outcome):
            verb = "passes" if now.outcome == SUCCESS else "fails"
            text = f"The group {verb}: {now.successes} of {len(now.rows)}, needing {now.needed}"
            tx.say(None, text)
            tx.spoken.append(f"{text}.")


@action("group-start")
def start(tx: Transaction, kind: Name, ability: Name, each: bool, target: Typed) -> None:
    group = new_group(tx, kind, ability, total_or_none(target, "A target"), each)
    planned = rows(tx.state, group)
    if not planned:
        raise Refused(f"{tx.state.table_game.name} has no such roll.")
    tx.state = tx.state.with_table(group=group, card=None)
    tx.say(None, title(group, planned[0].roll))
    tx.toasts = False


def begin(tx: Transaction, kind: str, ability: str, target: int, title: str, **fields: Any) -> None:
    """Start a roll that each member makes for a named reason."""
    group = new_group(tx, kind, ability, target, True).replace(title=title[:200], **fields)
    tx.state = tx.state.with_table(group=group, card=None)
    tx.tops.add("table")
    tx.say(None, f"{title}: {ability} {kind}, DC {target}")


def dealt_to(group: Group, row: Row) -> tuple[tuple[Harm, ...], tuple[Consequence, ...]] | None:
    """What a member's roll lets through, once it is known."""
    if (
        not group.threatens
        or group.hidden
        or not row.done
        or row.hidden
        or row.roll.outcome == NONE
    ):
        return None
    failed = row.roll.outcome == FAILURE
    harm = group.harm if failed else group.harm.halved if group.harm and group.half else None
    return (harm,) if harm and harm.amount else (), (group.brings,) * (
        failed and group.brings.afflicts
    )


def threaten(tx: Transaction, brings: Consequence, by: Character | None = None) -> None:
    """Roll what the open saves are against."""
    group = under_way(tx)
    harm, rest, working = rolled(tx, brings)
    hidden = group.hidden or (tx.secret and bool(working))
    group = group.replace(harm=harm or group.harm, brings=rest, hidden=hidden)
    tx.state = tx.state.with_table(group=group)
    if working:
        tx.say_rolled(by, brings.name or "Damage", stakes(group), working)


def stakes(group: Group) -> str:
    return briefly(group.harm, group.brings)


def _put_right(tx: Transaction) -> None:
    """What has been applied follows its roll, so a boost that rescues a save takes it back."""
    for row in rows(tx.state, under_way(tx)):
        if row.member.landing:
            dealt = dealt_to(under_way(tx), row) or ((), ())
            landing, lines = amended(tx, row.member.landing, *dealt)
            tx.state = tx.state.with_member(row.who.id, landing=landing)
            for line in lines:
                tx.say(row.who, line)


@action("group-roll")
def roll_members(tx: Transaction, *ids: str) -> None:
    """Roll for the members named, or for all who have yet to."""
    before = tx.state
    for id in ids or [row.who.id for row in rows(before, under_way(tx)) if not row.done]:
        row = _row(tx, id)
        paid = resolver.paid_for(row.who, row.roll)
        # The name is there only so that a player with their own dice is told whose die to type.
        made = tx.roll(row.roll.labelled(row.who.title)).labelled("")
        rolls.lay(tx, id, paid, made, row.who.boosts - paid.boosts, hidden=before.table.hide)
    conclude(tx, before)


@action("group-reveal")
def reveal_members(tx: Transaction, *ids: str) -> None:
    """Reveal the rolls of the members named, or else everything, the damage too."""
    before, group = tx.state, under_way(tx)
    if group.hidden and not ids:
        tx.state, tx.toasts = before.with_table(group=group.replace(hidden=False)), False
        tx.say(None, f"Revealed · {stakes(group)}", detail=group.about)
    for row in rows(before, group):
        if row.hidden and row.who.id in (ids or (row.who.id,)):
            rolls.reveal(tx, row.who.id)
    conclude(tx, before)


def _recall(tx: Transaction, id: str, text: Typed) -> None:
    """Replace a roll that had a consequence, so that only the difference is applied."""
    before, (_, old) = tx.state, rolls.open_roll(tx.state, id)
    called = (Flat("Called", whole(text, "A total", -999, 9_999)),)
    rolls.revise(tx, id, rolls.MINE, before.who(id), old.replace(terms=called), "Called")
    conclude(tx, before)


@action("group-total")
def call_total(tx: Transaction, id: str, text: Typed) -> None:
    """Take a total that a player called. It replaces any result that they had."""
    before, _ = tx.state, under_way(tx)
    if (old := before.card(id)) and old.roll and old.roll.consequence:
        _recall(tx, id, text)
        return
    tx.state = before.with_member(id, card=None)
    row, total = _row(tx, id), whole(text, "A total", -999, 9_999)
    roll = Roll(row.roll.title, (Flat("Called", total),), row.roll.rule, ("d20", "called"))
    roll = roll.replace(consequence=row.roll.consequence)
    rolls.lay(tx, id, row.who, roll, 0)
    conclude(tx, before)


@action("group-amend")
def amend_member(tx: Transaction, id: str, key: str) -> None:
    before = tx.state
    rolls.amend(tx, id, key)
    conclude(tx, before)


@action("group-chip")
def set_member_chip(tx: Transaction, id: str, key: str, step: int | None = None) -> None:
    row = _row(tx, id)
    setup = pad.rechipped(row.who, row.member.setup, key, step)
    tx.state = tx.state.with_member(id, setup=setup)
    tx.label = f"{row.who.chips[key].feature.title} for {row.who.title}"


@action("group-take-off")
def take_off_member(tx: Transaction, id: str, key: str) -> None:
    before = tx.state
    rolls.take_off(tx, id, key)
    conclude(tx, before)


@action("group-modifier")
def step_member_modifier(tx: Transaction, id: str, step: int) -> None:
    before, member = tx.state, tx.state.member(id)
    if member and member.card:
        rolls.amend_modifier(tx, id, step)
        conclude(tx, before)
    else:
        row = _row(tx, id)
        tx.state = before.with_member(id, setup=pad.remodified(row.member.setup, step))
        tx.label = f"Modifier for {row.who.title}"


@action("group-skip")
def skip_member(tx: Transaction, id: str) -> None:
    before, group = tx.state, under_way(tx)
    if (member := before.member(id)) and member.landing:
        amended(tx, member.landing, (), ())
    members = tuple(member for member in group.members if member.id != id)
    tx.state = tx.state.with_table(group=group.replace(members=members) if members else None)
    tx.say(before.who(id), f"{before.who(id).title} sits this roll out")
    conclude(tx, before)


@action("group-target")
def set_group_target(tx: Transaction, text: Typed) -> None:
    before, target = tx.state, total_or_none(text, "A target")
    tx.say(None, f"Target for the party: {'secret' if target is None else plain(target)}")
    tx.state = before.with_table(group=under_way(tx).replace(target=target))
    if under_way(tx).kind not in before.table_game.fixed_targets:
        tx.state = tx.state.with_table(target=target)
    for row in rows(before, under_way(tx)):
        if row.done:
            rolls.retarget(tx, row.who.id, text)
    conclude(tx, before)


@action("group-harm-amount")
def set_harm(tx: Transaction, text: Typed) -> None:
    """Change what a failure takes. What has been applied is put right."""
    before, group = tx.state, under_way(tx)
    harm = Harm(whole(text, "Damage", 0, 9_999), group.harm.kinds if group.harm else ("area",))
    tx.state = before.with_table(group=group.replace(harm=harm))
    tx.say(
        None, "Changed what a failure takes" if group.hidden else f"A failure takes {harm.words}"
    )
    conclude(tx, before)


@action("group-half")
def set_half(tx: Transaction, on: bool) -> None:
    before = tx.state
    tx.state = before.with_table(group=under_way(tx).replace(half=on))
    tx.say(None, f"A pass takes {'half' if on else 'nothing'}")
    conclude(tx, before)
