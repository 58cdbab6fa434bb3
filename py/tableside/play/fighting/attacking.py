"""Every foe's attacks in one go: rolling them, amending one, and applying their damage."""

from collections.abc import Sequence
from typing import Annotated

from tableside.play.calls import Known
from tableside.play.fields import Typed, whole
from tableside.play.fighting import fights, sides
from tableside.play.fighting.encounter import FOES, HOLDS, MOST_BLOWS, SURE, Blow, Extra, FoeAttacks
from tableside.play.fighting.fights import Foe
from tableside.play.party import owed
from tableside.play.rolling import pad
from tableside.play.rolling.landing import amended, briefly, landed, rolled
from tableside.play.state import State
from tableside.play.transaction import Transaction, action
from tableside.rules import resolver, verdict
from tableside.rules.character import Character
from tableside.rules.record import Between, Refused
from tableside.rules.resolver import BOOST
from tableside.rules.roll import FAILURE, NONE, SUCCESS, Meet, Oppose, Roll
from tableside.rules.timed import SURPRISED


def _foe_attacks(tx: Transaction) -> FoeAttacks:
    if tx.state.table.fight.foe_attacks is None:
        raise Refused("The foes have not attacked.")
    return tx.state.table.fight.foe_attacks


Place = Annotated[int, Known(lambda tx: range(len(_foe_attacks(tx).blows)))]
Victim = Annotated[str, Known(lambda tx: _foe_attacks(tx).by_victim)]


def _rolled(tx: Transaction, planned: Roll, name: str) -> Roll:
    """With real dice, the name tells the Referee whose die to type."""
    if not tx.state.settings.own_dice:
        return tx.roll_shared(planned)
    return tx.roll(planned.labelled(name)).labelled(planned.terms[0].label)


def _with_damage(tx: Transaction, blow: Blow, earlier: list[Blow]) -> Blow:
    """A blow with its damage and extras. Whatever it has rolled already stays."""
    foe = tx.state.find(blow.foe) if blow.attack.outcome != FAILURE else None
    if foe is None:
        return blow
    tactics = sides.tactics_of(tx.state)
    if blow.damage is None and (planned := tactics.damage(foe, blow.attack)):
        blow = blow.replace(damage=_rolled(tx, planned, f"{blow.name}’s damage"))
    had, extras = {each.brings.name: each for each in blow.extras}, []
    for each in tactics.extras(foe, [*earlier, blow]):
        if each.name not in had:
            harm, brings, _ = rolled(tx, each)
            had[each.name] = Extra(brings, harm)
        extras.append(had[each.name])
    return blow.replace(extras=tuple(extras)) if extras or had else blow


def _holding(state: State, blows: Sequence[Blow]) -> dict[str, str]:
    """Who holds on to whom, once some foes have attacked."""
    acted = {blow.foe for blow in blows}
    kept = {
        foe: id
        for foe, id in state.table.fight.holding.items()
        if foe not in acted and state.find(foe)
    }
    held = (b for b in blows if HOLDS in b.attack.tags and b.attack.outcome == SUCCESS)
    return kept | {blow.foe: blow.victim for blow in held}


def name_of(state: State, victim: str) -> str:
    who = state.find(victim)
    return who.title if who else "Someone"


def summary(state: State, foe_attacks: FoeAttacks, victim: str) -> str:
    name, harm = name_of(state, victim), foe_attacks.harm(victim)
    outcomes = {blow.attack.outcome for _, blow in foe_attacks.by_victim[victim]}
    if NONE in outcomes:
        return f"Attacks on {name}"
    return (
        f"{name} takes {harm}"
        if harm
        else f"{name} is {'hit' if SUCCESS in outcomes else 'missed'}"
    )


def working(roll: Roll) -> str:
    return roll.remembered("working", lambda: verdict.working(roll))


def extras_of(blow: Blow) -> list[str]:
    extras = blow.extras if blow.attack.outcome != FAILURE else ()
    return [f"{each.brings.name}: {briefly(each.harm, each.brings)}" for each in extras]


def _working(blow: Blow) -> str:
    attack = blow.attack
    told = attack.remembered("told", lambda: f"{verdict.caption(attack)}: {verdict.result(attack)}")
    text = f"{blow.name}, {told} ({working(attack)})"
    if blow.damage and attack.outcome != FAILURE:
        text += f", {blow.damage.total} damage ({working(blow.damage)})"
    text += "".join(f", {each}" for each in extras_of(blow))
    return text


def _record(tx: Transaction, foe_attacks: FoeAttacks, victims: list[str], how: str = "") -> None:
    for victim in victims:
        text = summary(tx.state, foe_attacks, victim)
        detail = "; ".join(_working(blow) for _, blow in foe_attacks.by_victim[victim])
        if foe_attacks.hidden:
            tx.say(None, "Foes attack, hidden", secret=f"{text}. {detail}")
        else:
            tx.say(None, how + text, detail=detail, own_dice=tx.own_dice)
            tx.spoken.append(f"{text}.")


def _strike(tx: Transaction, foes: list[Character]) -> None:
    state = tx.state
    tactics, aims, blows = sides.tactics_of(state), sides.targets(state), list[Blow]()
    if not aims and sides.fighters(state):
        raise Refused("Nobody in the party is standing and within reach.")
    attacked: set[str] = set()
    for foe in foes:
        victim = state.find(aims.get(foe.id, ""))
        id = victim.id if victim else ""
        first = len(blows)
        for planned in tactics.blows(tx, foe, victim, id not in attacked):
            if len(blows) == MOST_BLOWS:
                raise Refused(f"One phase can hold {MOST_BLOWS} attacks. Attack group by group.")
            attacked.add(id)
            attack = _rolled(tx, planned, foe.title)
            paid = resolver.paid_for(foe, planned).after_roll(attack, None, tx.house)[0]
            attack = tactics.struck(tx, id, attack) if attack.outcome == SUCCESS else attack
            blows.append(_with_damage(tx, Blow(foe.id, foe.title, id, attack), blows[first:]))
            if paid is not foe:
                tx.put(paid)
    if not blows:
        raise Refused("No foe has an attack that it can make.")
    foe_attacks = FoeAttacks(tx.step, tuple(blows), (), state.table.hide, tx.own_dice)
    tx.state = tx.state.with_fight(
        foe_attacks=foe_attacks, targets=aims, holding=_holding(state, blows)
    ).with_table(card=None, group=None)
    tx.tops.add("table")
    tx.toasts = False
    _record(tx, foe_attacks, list(foe_attacks.by_victim))


def acting(state: State) -> list[Character]:
    """The foes who would attack. If all of them are surprised, their first round is skipped."""
    foes = sides.foes_of(state)
    ready = [foe for foe in foes if not foe.idle]
    waiting = [foe for foe in foes if foe.idle == SURPRISED]
    return ready + waiting if state.table.fight.phase or not ready else ready


@action("foes-attack")
def foes_attack(tx: Transaction) -> None:
    """The foes' phase: of this round if nobody has had theirs, and otherwise of the next."""
    fight = tx.state.table.fight
    lines = fights.new_round(tx) if fight.phase or not fight.round else []
    if all(foe.idle for foe in sides.foes_of(tx.state)) and acting(tx.state):
        lines += fights.new_round(tx)
    foes = [foe for foe in sides.foes_of(tx.state) if not foe.idle]
    if not foes:
        raise Refused("No foe can act.")
    tx.say(None, "; ".join((f"Round {tx.state.table.fight.round}: the foes attack", *lines)))
    _strike(tx, foes)
    for who in sides.fighters(tx.state):
        for name in filter(who.conditions.__contains__, sides.tactics_of(tx.state).spent):
            tx.put(tx.state.who(who.id).free_of(name))
    tx.state = tx.state.with_fight(phase=FOES)
    tx.toasts = bool(lines)


@action("foes-strike")
def strike_out_of_turn(tx: Transaction, *ids: Foe) -> None:
    """Some foes attack, and the order stays where it is."""
    _strike(tx, [foe for foe in map(tx.state.who, ids) if not foe.idle])


@action("attacks-reveal")
def reveal(tx: Transaction) -> None:
    foe_attacks = _foe_attacks(tx).replace(hidden=False)
    tx.state, tx.toasts = tx.state.with_fight(foe_attacks=foe_attacks), False
    _record(tx, foe_attacks, list(foe_attacks.by_victim), "Revealed · ")


@action("attacks-apply")
def apply_damage(tx: Transaction, victim: Victim) -> None:
    if not any(each.victim == victim for each in owed.from_attacks(tx.state)):
        raise Refused("There is no damage to apply.")
    owed.apply(tx, f"{_foe_attacks(tx).id}-{victim}")


@action("attacks-overrule")
def overrule(tx: Transaction, victim: Victim) -> None:
    """Let what has been applied to someone reach them in full."""
    old = _foe_attacks(tx)
    if (landing := old.landing(victim)) is None or not landing.why:
        raise Refused("There is nothing to overrule.")
    done, line = landed(tx, landing.replace(overruled=True))
    now = tuple(done if each is landing else each for each in old.landed)
    tx.state = tx.state.with_fight(foe_attacks=old.replace(landed=now))
    tx.say(None, f"Overruled · {line}")


def revise(tx: Transaction, attacks: dict[int, Roll], how: str) -> None:
    """Change some attacks on one victim. Damage that was applied is put right."""
    old = _foe_attacks(tx)
    if old.hidden:
        raise Refused("Reveal the attacks first.")
    blows = list(old.blows)
    for place, attack in attacks.items():
        blows[place] = blows[place].replace(attack=tx.roll(attack))
    victim = blows[next(iter(attacks))].victim
    for place, blow in old.by_victim[victim]:
        earlier = [each for each in blows[:place] if each.foe == blow.foe]
        blows[place] = _with_damage(tx, blows[place], earlier)
    new = old.replace(blows=tuple(blows))
    tx.state = tx.state.with_fight(foe_attacks=new, holding=_holding(tx.state, blows))
    tx.toasts = False
    _record(tx, new, [victim], f"{how} · ")
    if not tx.state.tracks(victim) and new.dealt(victim) != old.dealt(victim):
        # What they were told no longer holds.
        untold = tuple(each for each in new.landed if each.id != victim)
        tx.state = tx.state.with_fight(foe_attacks=new.replace(landed=untold))
    elif landing := old.landing(victim):
        done, lines = amended(tx, landing, *new.dealt(victim))
        now = tuple(done if each is landing else each for each in new.landed)
        tx.state = tx.state.with_fight(foe_attacks=new.replace(landed=now))
        for line in lines:
            tx.say(tx.state.who(victim), line)


@action("blow-amend")
def amend(tx: Transaction, place: Place, key: str, on: bool = True) -> None:
    """Add one of the foe's chips to its attack, or take it off."""
    blow = _foe_attacks(tx).blows[place]
    change = resolver.amended if on else resolver.taken_off
    foe, attack = change(tx.state.who(blow.foe), blow.attack, key)
    tx.put(foe)
    revise(tx, {place: attack}, f"{'Added' if on else 'Took off'} {foe.chips[key].feature.title}")


@action("blow-called")
def call(tx: Transaction, place: Place, wins_ties: bool, text: Typed) -> None:
    """Judge an attack against the defence that its victim's player rolled."""
    attack, total = _foe_attacks(tx).blows[place].attack, whole(text, "A total", -999, 9_999)
    if not isinstance(attack.rule, Oppose):
        raise Refused("This attack has no defence roll.")
    rule = Oppose("", pad.called(total), FAILURE if wins_ties else SUCCESS)
    # Only an active defence wins a tie.
    victim, was_active = _foe_attacks(tx).blows[place].victim, attack.rule.tie == FAILURE
    if wins_ties != was_active and tx.state.tracks(victim):
        tx.put(tx.state.who(victim).after_defending(undone=was_active))
    revise(tx, {place: attack.replace(rule=rule)}, f"Called {total}")


@action("blow-boost")
def boost_defence(tx: Transaction, place: Place) -> None:
    """Its victim spends a boost die on the roll that they defended with."""
    blow = _foe_attacks(tx).blows[place]
    if blow.attack.other is None:
        raise Refused("Nobody rolled against that attack.")
    victim, defence = resolver.amended(tx.state.who(blow.victim), blow.attack.other, BOOST)
    tx.put(victim)
    revise(tx, {place: blow.attack.opposing(defence)}, f"{victim.title} boosts")


@action("blow-modifier")
def modify(tx: Transaction, place: Place, step: Annotated[int, Between(-1, 1)]) -> None:
    revise(tx, {place: resolver.modified(_foe_attacks(tx).blows[place].attack, step)}, "Modified")


@action("blow-cancel")
def cancel(tx: Transaction, place: Place, on: bool) -> None:
    """Rule that an attack does nothing, whatever its dice."""
    attack = _foe_attacks(tx).blows[place].attack
    attack = attack.replace(forced=FAILURE if on else SUCCESS if SURE in attack.tags else NONE)
    revise(tx, {place: attack}, "Cancelled a blow" if on else "Restored a blow")


@action("attacks-target")
def retarget(tx: Transaction, victim: Victim, text: Typed) -> None:
    """Judge the attacks on someone against another number. A guest's sheet remembers it."""
    name = tx.state.table_game.meet("attack", None, ()).name
    number, attacks = whole(text, name, 0, 99), {}
    for place, blow in _foe_attacks(tx).by_victim[victim]:
        if not isinstance(blow.attack.rule, Meet):
            raise Refused("These attacks have no target to change.")
        attacks[place] = blow.attack.replace(rule=blow.attack.rule.replace(target=number))
    if victim in tx.state.table.guests:
        who = tx.state.who(victim)
        tx.put(who.replace(overrides=who.overrides | {name.lower(): number}))
    revise(tx, attacks, f"{name} {number}")
