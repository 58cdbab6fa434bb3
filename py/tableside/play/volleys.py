"""Every foe's attacks in one go: rolling them, amending one, and applying their damage."""

from typing import Annotated

from tableside.play import fights, pad, sides
from tableside.play.aftermath import Landing
from tableside.play.calls import Known
from tableside.play.encounter import FOES, MOST_BLOWS, Blow, Volley
from tableside.play.fields import Typed, whole
from tableside.play.fights import Foe
from tableside.play.rolls import life_line
from tableside.play.state import State
from tableside.play.turn import Turn, action
from tableside.rules import resolver, verdict
from tableside.rules.character import Character
from tableside.rules.record import Between, Refused
from tableside.rules.resolver import BOOST
from tableside.rules.roll import FAILURE, NONE, SUCCESS, Meet, Oppose, Roll
from tableside.rules.states import SURPRISED


def _volley(turn: Turn) -> Volley:
    if turn.state.table.fight.volley is None:
        raise Refused("The foes have not attacked.")
    return turn.state.table.fight.volley


Place = Annotated[int, Known(lambda turn: range(len(_volley(turn).blows)))]
Victim = Annotated[str, Known(lambda turn: _volley(turn).by_victim)]


def _rolled(turn: Turn, planned: Roll, name: str) -> Roll:
    """With real dice, the name tells the Referee whose die to type."""
    if not turn.state.settings.own_dice:
        return turn.roll_shared(planned)
    first, *rest = planned.terms
    made = turn.roll(planned.replace(terms=(first.replace(label=name), *rest)))
    return made.replace(terms=(made.terms[0].replace(label=first.label), *made.terms[1:]))


def _with_damage(turn: Turn, blow: Blow) -> Blow:
    foe = turn.state.find(blow.foe) if blow.wants_damage else None
    planned = sides.tactics_of(turn.state).damage(foe, blow.attack) if foe else None
    return blow.replace(damage=_rolled(turn, planned, f"{blow.name}’s damage")) if planned else blow


def name_of(state: State, victim: str) -> str:
    who = state.find(victim)
    return who.title if who else "Someone"


def summary(state: State, volley: Volley, victim: str) -> str:
    name, harm = name_of(state, victim), volley.harm(victim)
    outcomes = {blow.attack.outcome for _, blow in volley.by_victim[victim]}
    if NONE in outcomes:
        return f"Attacks on {name}"
    return (
        f"{name} takes {harm}"
        if harm
        else f"{name} is {'hit' if SUCCESS in outcomes else 'missed'}"
    )


def working(roll: Roll) -> str:
    return roll.remembered("working", lambda: verdict.working(roll))


def _working(blow: Blow) -> str:
    attack = blow.attack
    told = attack.remembered("told", lambda: f"{verdict.caption(attack)}: {verdict.result(attack)}")
    text = f"{blow.name}, {told} ({working(attack)})"
    if blow.damage and attack.outcome != FAILURE:
        text += f", {blow.damage.total} damage ({working(blow.damage)})"
    return text


def _record(turn: Turn, volley: Volley, victims: list[str], how: str = "") -> None:
    for victim in victims:
        text = summary(turn.state, volley, victim)
        detail = "; ".join(_working(blow) for _, blow in volley.by_victim[victim])
        if volley.hidden:
            turn.say(None, "Foes attack, hidden", secret=f"{text}. {detail}")
        else:
            turn.say(None, how + text, detail=detail, own_dice=turn.own_dice)
            turn.spoken.append(f"{text}.")


def _strike(turn: Turn, foes: list[Character]) -> None:
    state = turn.state
    tactics, aims, blows = sides.tactics_of(state), sides.targets(state), list[Blow]()
    if not aims and sides.fighters(state):
        raise Refused("Nobody in the party is standing and within reach.")
    attacked: set[str] = set()
    for foe in foes:
        victim = state.find(aims.get(foe.id, ""))
        id = victim.id if victim else ""
        for planned in tactics.blows(state, foe, victim, id not in attacked):
            if len(blows) == MOST_BLOWS:
                raise Refused(f"One phase can hold {MOST_BLOWS} attacks. Attack group by group.")
            attacked.add(id)
            attack = _rolled(turn, planned, foe.title)
            paid = resolver.paid_for(foe, planned).after_roll(attack, None, turn.house)[0]
            blows.append(_with_damage(turn, Blow(foe.id, foe.title, id, attack)))
            if paid is not foe:
                turn.put(paid)
    if not blows:
        raise Refused("No foe has an attack that it can make.")
    volley = Volley(turn.step, tuple(blows), (), state.table.hide, turn.own_dice)
    turn.state = turn.state.with_fight(volley=volley, targets=aims).with_table(
        card=None, group=None
    )
    turn.tops.add("table")
    turn.toasts = False
    _record(turn, volley, list(volley.by_victim))


def acting(state: State) -> list[Character]:
    """The foes who would attack. If all of them are surprised, their first round is skipped."""
    foes = sides.foes_of(state)
    ready = [foe for foe in foes if not foe.idle]
    waiting = [foe for foe in foes if foe.idle == SURPRISED]
    return ready + waiting if state.table.fight.phase or not ready else ready


@action("foes-attack")
def foes_attack(turn: Turn) -> None:
    """The foes' phase: of this round if nobody has had theirs, and otherwise of the next."""
    fight, lines = turn.state.table.fight, sides.unapplied(turn.state)
    lines += fights.new_round(turn) if fight.phase or not fight.round else []
    if all(foe.idle for foe in sides.foes_of(turn.state)) and acting(turn.state):
        lines += fights.new_round(turn)
    foes = [foe for foe in sides.foes_of(turn.state) if not foe.idle]
    if not foes:
        raise Refused("No foe can act.")
    turn.say(None, "; ".join((f"Round {turn.state.table.fight.round}: the foes attack", *lines)))
    _strike(turn, foes)
    for who in sides.fighters(turn.state):
        for name in filter(who.states.__contains__, sides.tactics_of(turn.state).spent):
            turn.put(turn.state.who(who.id).free_of(name))
    turn.state = turn.state.with_fight(phase=FOES)
    turn.toasts = bool(lines)


@action("foes-strike")
def strike_out_of_turn(turn: Turn, *ids: Foe) -> None:
    """Some foes attack, and the order stays where it is."""
    _strike(turn, [foe for foe in map(turn.state.who, ids) if not foe.idle])


@action("volley-reveal")
def reveal(turn: Turn) -> None:
    volley = _volley(turn).replace(hidden=False)
    turn.state, turn.toasts = turn.state.with_fight(volley=volley), False
    _record(turn, volley, list(volley.by_victim), "Revealed · ")


@action("volley-apply")
def apply_damage(turn: Turn, victim: Victim) -> None:
    volley = _volley(turn)
    if not sides.pending(turn.state, volley, victim):
        raise Refused("There is no damage to apply.")
    before = hurt = turn.state.who(victim)
    for _, blow in volley.by_victim[victim]:
        hurt = hurt.hurt(blow.harm)
    turn.put(hurt)
    landed = (*volley.landed, Landing(victim, before.endurance))
    turn.state = turn.state.with_fight(volley=volley.replace(landed=landed))
    turn.say(before, f"Took {volley.harm(victim)} · {life_line(before, hurt)}")


def revise(turn: Turn, attacks: dict[int, Roll], how: str) -> None:
    """Change some attacks on one victim. Damage that was applied is put right."""
    old = _volley(turn)
    if old.hidden:
        raise Refused("Reveal the attacks first.")
    blows = list(old.blows)
    for place, attack in attacks.items():
        blows[place] = _with_damage(turn, blows[place].replace(attack=turn.roll(attack)))
    new, victim = old.replace(blows=tuple(blows)), blows[next(iter(attacks))].victim
    turn.state, turn.toasts = turn.state.with_fight(volley=new), False
    _record(turn, new, [victim], f"{how} · ")
    if (landing := old.landing(victim)) and (who := turn.state.find(victim)):
        turn.put(moved := landing.moved(who, old.harm(victim), new.harm(victim)))
        turn.say(who, life_line(who, moved))


@action("blow-amend")
def amend(turn: Turn, place: Place, key: str, on: bool = True) -> None:
    """Add one of the foe's chips to its attack, or take it off."""
    blow = _volley(turn).blows[place]
    change = resolver.amended if on else resolver.taken_off
    foe, attack = change(turn.state.who(blow.foe), blow.attack, key)
    turn.put(foe)
    revise(turn, {place: attack}, f"{'Added' if on else 'Took off'} {foe.chips[key].feature.title}")


@action("blow-called")
def call(turn: Turn, place: Place, wins_ties: bool, text: Typed) -> None:
    """Judge an attack against the defence that its victim's player rolled."""
    attack, total = _volley(turn).blows[place].attack, whole(text, "A total", -999, 9_999)
    if not isinstance(attack.rule, Oppose):
        raise Refused("This attack has no defence roll.")
    rule = Oppose("", pad.called(total), FAILURE if wins_ties else SUCCESS)
    revise(turn, {place: attack.replace(rule=rule)}, f"Called {total}")


@action("blow-boost")
def boost_defence(turn: Turn, place: Place) -> None:
    """Its victim spends a boost die on the roll that they defended with."""
    blow = _volley(turn).blows[place]
    if blow.attack.other is None:
        raise Refused("Nobody rolled against that attack.")
    victim, defence = resolver.amended(turn.state.who(blow.victim), blow.attack.other, BOOST)
    turn.put(victim)
    revise(turn, {place: blow.attack.opposing(defence)}, f"{victim.title} boosts")


@action("blow-modifier")
def modify(turn: Turn, place: Place, step: Annotated[int, Between(-1, 1)]) -> None:
    revise(turn, {place: resolver.modified(_volley(turn).blows[place].attack, step)}, "Modified")


@action("blow-cancel")
def cancel(turn: Turn, place: Place, on: bool) -> None:
    """Rule that an attack does nothing, whatever its dice."""
    attack = _volley(turn).blows[place].attack.replace(forced=FAILURE if on else NONE)
    revise(turn, {place: attack}, "Cancelled a blow" if on else "Restored a blow")


@action("volley-target")
def retarget(turn: Turn, victim: Victim, text: Typed) -> None:
    """Judge the attacks on someone against another number. A guest's sheet remembers it."""
    number, attacks = whole(text, "AC", 0, 99), {}
    for place, blow in _volley(turn).by_victim[victim]:
        if not isinstance(blow.attack.rule, Meet):
            raise Refused("These attacks have no target to change.")
        attacks[place] = blow.attack.replace(rule=blow.attack.rule.replace(target=number))
    if victim in turn.state.table.guests:
        who = turn.state.who(victim)
        turn.put(who.replace(overrides=who.overrides | {"ac": number}))
    revise(turn, attacks, f"AC {number}")
