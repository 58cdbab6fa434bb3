"""Setting up the next roll: its kind, target, chips and other side."""

from tableside.play.fields import Typed, clean, total_or_none, whole, with_typed
from tableside.play.fighting import sides
from tableside.play.rolling.cards import USUAL_TARGET
from tableside.play.state import State
from tableside.play.transaction import Transaction, action, character_action
from tableside.rules.character import Character
from tableside.rules.game import Game
from tableside.rules.notation import Names, NotationError, Reading, parse
from tableside.rules.record import Refused
from tableside.rules.resolver import BOOST, Setup, affordable, plan, unpayable
from tableside.rules.roll import Oppose, Roll, Rule
from tableside.rules.terms import Calc, Dice, Flat, Term, written

# Tapping a chip that stacks counts up to this and then clears it. Its stepper goes on to the most.
TAPS_STACK_TO = 3
MOST_STACKED = 9


def _target_key(game: Game, kind: str) -> str:
    """Kinds of roll whose targets have one name share one target: so AC is apart from DC."""
    return f"{game.id}:{game.meet(kind, None, ()).name}"


def with_target(state: State, game: Game, kind: str, number: int | None) -> State:
    return state.with_pad(targets=state.play.pad.targets | {_target_key(game, kind): number})


def target(state: State, game: Game, kind: str) -> int | None:
    chosen = state.play.pad.targets.get(_target_key(game, kind), USUAL_TARGET)
    return game.fixed_targets.get(kind, chosen)


def called(total: int | None) -> Roll | None:
    return None if total is None else Roll("", (Flat("Called", total),))


def rival_character(state: State, me: Character) -> Character | None:
    rival = state.play.pad.rival
    found = state.find(rival.id) if rival.kind == "character" else None
    return found if found and found.game is me.game and found.id != me.id else None


def _opposition(state: State, me: Character, kind: str, ability: str) -> Oppose:
    game, rival = me.game, state.play.pad.rival
    tie = game.tie(kind, initiator=not rival.started_it)
    if other := rival_character(state, me):
        ability = rival.ability if rival.ability in game.abilities else ability
        theirs = plan(other, game.contest, ability, Setup(), bare=state.only_a_name(other.id))
        return Oppose(other.title, theirs, tie)
    if rival.kind != "npc":
        return Oppose("", called(rival.total), tie)
    terms: list[Term] = [Dice("", 1, 20, "d20")]
    terms += [Dice("Stat", 1, rival.sides, "main")] if game.npc_dice else []
    terms += [Flat("Bonus", rival.bonus)] if rival.bonus else []
    return Oppose("NPC", Roll("NPC", tuple(terms), tags=("d20",)), tie)


def upcoming(
    state: State, me: Character, kind: str, subject: str, setup: Setup | None = None
) -> Roll:
    """The roll that a button would make. Its odds are shown from this same plan."""
    rule: Rule = None
    if kind in me.game.opposed:
        rule = _opposition(state, me, kind, subject)
    elif kind in me.game.targeted:
        rule = me.game.meet(kind, target(state, me.game, kind), state.house_of(me))
    planned = plan(me, kind, subject, setup or state.play.pad.setup, rule)
    foe = sides.aimed_at(state, me) if "attack" in planned.tags else None
    return sides.TACTICS[me.game.id].aimed(me, planned, foe) if foe else planned


def settled(state: State) -> State:
    """The state with nothing armed that its owner has lost or could not pay for."""
    armed = state.play.pad.setup
    if armed.chips and state.me and (kept := affordable(state.me, armed)) is not armed:
        state = state.with_pad(setup=kept)
    for member in state.table.group.members if state.table.group else ():
        who = state.find(member.id) if member.setup.chips and not member.card else None
        if who and (kept := affordable(who, member.setup)) is not member.setup:
            state = state.with_member(member.id, setup=kept)
    return state


def rechipped(who: Character, setup: Setup, key: str, step: Typed) -> Setup:
    """The setup after a tap on a chip (`step` is None) or on its stepper."""
    chip = who.chips.get(key)
    if chip is None:
        raise Refused(f"{who.title} no longer has that.")
    count, most = setup.chips.count(key), MOST_STACKED if chip.stacks else 1
    others = [other for other in setup.chips if other != key and other in who.chips][-90:]
    if key == BOOST and not who.boosts and not count:
        raise Refused(f"{who.title} has no {who.game.boost_names[1]} left.")
    if not count and (why := unpayable(who, [*others, key])):
        raise Refused(why)
    most = affordable(who, Setup((*others, *[key] * most))).chips.count(key)
    if step:
        count = max(0, min(most, count + int(step)))
    else:
        count = count + 1 if count < min(most, TAPS_STACK_TO) else 0
    return setup.replace(chips=(*others, *[key] * count))


def remodified(setup: Setup, step: int | str) -> Setup:
    return setup.replace(modifier=whole(setup.modifier + int(step), "A modifier", -99, 99))


@action("mode", undoable=False)
def set_mode(tx: Transaction, mode: str) -> None:
    tx.state = tx.state.with_pad(mode=mode)


@character_action("target", Character, undoable=False)
def set_target(tx: Transaction, kind: str, text: Typed) -> None:
    tx.state = with_target(tx.state, tx.me.game, kind, total_or_none(text, "A target"))


@character_action("chip", Character, undoable=False)
def set_chip(tx: Transaction, key: str, step: int | None = None) -> None:
    tx.state = tx.state.with_pad(setup=rechipped(tx.me, tx.state.play.pad.setup, key, step))


@action("modifier", undoable=False)
def step_modifier(tx: Transaction, step: int) -> None:
    tx.state = tx.state.with_pad(setup=remodified(tx.state.play.pad.setup, step))


@action("clear-setup", undoable=False)
def clear_setup(tx: Transaction) -> None:
    tx.state = tx.state.with_pad(setup=Setup())


@action("rival", undoable=False)
def set_rival(tx: Transaction, field: str, text: Typed) -> None:
    rival = with_typed(tx.state.play.pad.rival, field, text, f"Their {field}")
    kind = {"total": "called", "id": "character"}.get(field, rival.kind)
    tx.state = tx.state.with_pad(rival=rival.replace(kind=kind))


@action("aim", undoable=False)
def aim(tx: Transaction, id: str) -> None:
    """Pick a foe to attack, or with the empty id none."""
    tx.state = tx.state.with_pad(foe=id and tx.state.who(id).id)


@action("tray-text", undoable=False)
def set_tray_text(tx: Transaction, text: str) -> None:
    tx.state = tx.state.with_pad(typed=clean(text)[:1_000])


def names_of(who: Character | None) -> Names:
    """What names mean in a tray. The Referee has no sheet, so in theirs none means anything."""
    return who.term_named if who else lambda _: None


@action("tray-add", undoable=False)
def add_to_tray(tx: Transaction, text: str) -> None:
    """Add a tapped die or number to the tray's text, joining it to a term of its own kind."""
    typed, names = tx.state.play.pad.typed, names_of(tx.state.me)
    try:
        reading = parse(typed, names) if typed.strip() else Reading(())
    except NotationError:
        raise Refused("Correct or clear what is typed first.") from None
    new = parse(text).terms[0]
    if _can_be_rewritten(reading):
        terms = _joined(list(reading.terms), new)
        label = f" # {reading.label}" if reading.label else ""
        typed = written(terms) + label if terms else ""
    else:
        added = written([Flat("", 0), new]).removeprefix("0")
        typed = f"{typed[: reading.end].rstrip()}{added} {typed[reading.end :]}".strip()
    if typed:
        parse(typed, names)  # A tap that would pass a limit is refused, and the tray still rolls.
    tx.state = tx.state.with_pad(typed=typed)


def _can_be_rewritten(reading: Reading) -> bool:
    """Whether plain notation and one label can say all that was typed."""

    def plain(term: Term) -> bool:
        inside = term.terms if isinstance(term, Calc) and term.role != "d66" else ()
        return not term.label and all(map(plain, inside))

    return reading.target is None and not reading.chips and all(map(plain, reading.terms))


def _joined(terms: list[Term], new: Term) -> list[Term]:
    for place, term in enumerate(terms):
        if isinstance(term, Flat) and isinstance(new, Flat):
            summed = term.value + new.value
            terms[place : place + 1] = [term.replace(value=summed)] if summed else []
            break
        if isinstance(term, Dice) and term.replace(count=1) == new:
            terms[place] = term.replace(count=term.count + 1)
            break
    else:
        terms.append(new)
    return sorted(terms, key=lambda term: isinstance(term, Flat))
