"""The foes' attacks, grouped by victim, and the dialog that amends one."""

from functools import lru_cache, partial

from tableside.play.calls import ENTERED
from tableside.play.fighting import attacking
from tableside.play.fighting.encounter import MOST_BLOWS, SURE, Blow, FoeAttacks
from tableside.play.party import owed
from tableside.play.party.seating import Owed
from tableside.play.rolling import groups
from tableside.play.rolling.aftermath import Landing
from tableside.play.rolling.landing import in_words, to_tell
from tableside.play.state import State
from tableside.rules import resolver, verdict
from tableside.rules.character import Character
from tableside.rules.record import Count, Record
from tableside.rules.resolver import BOOST
from tableside.rules.roll import FAILURE, NONE, SUCCESS, Meet, Oppose, Roll
from tableside.rules.terms import plain
from tableside.ui import dialogs, handlers
from tableside.ui.dice import pictures
from tableside.ui.games import table_views
from tableside.ui.html import Attribute, Child, Html, el, join, wired
from tableside.ui.names import dialog
from tableside.ui.play.amending import amendment_rows, removal_rows
from tableside.ui.play.card import SIGNS, frame, heading
from tableside.ui.play.rolling import modifier_row
from tableside.ui.scene import Dialog, Scene
from tableside.ui.table.group import boost_button, outcome_for, save_among_attacks
from tableside.ui.table.owed import other_ways
from tableside.ui.table.party import copy_age
from tableside.ui.widgets import button, buttons, note, rows, words

_FITS = 8
_COUNTS = ("No", "One", "Two", "Three", "Four", "Five", "Six", "Seven", "Eight", "Nine")


def attacks_view(scene: Scene, foe_attacks: FoeAttacks) -> Child:
    state, blows = scene.state, foe_attacks.blows
    foes = len({blow.foe for blow in blows})
    caption = f"{foes} foes attack" if foes > 1 else f"{blows[0].name} attacks" if blows else ""
    if foe_attacks.hidden:
        reveal = button("Reveal", attacking.reveal.does(), "main")
        return frame(heading(caption, "Hidden rolls", "?"), None, reveal)
    if foe_attacks.seen or state.card("table"):
        saving = [each.id for each in group.members] if (group := save_among_attacks(state)) else []
        victims = dict.fromkeys((*saving, *(each.victim for each in owed.still_open(state))))
        victims = {id: None for id in victims if id in foe_attacks.by_victim}
        return [_victim(scene, foe_attacks, id, listed=False) for id in victims]
    hits, total = sum(b.attack.outcome == SUCCESS for b in blows), sum(b.harm for b in blows)
    headline = f"{_COUNTS[hits] if hits < len(_COUNTS) else hits} hit{'s' * (hits != 1)}"
    if not hits and any(blow.attack.outcome == NONE for blow in blows):
        headline = "Tell the table"
    top = heading(
        (caption, el("b", " · own dice") if foe_attacks.own_dice else None), headline, total
    )
    # Among many dice, every victim's total and its button come first.
    long = len(blows) > _FITS and len(foe_attacks.by_victim) > 1
    return (
        frame(
            top,
            None,
            None,
            "foe-attacks",
            data_testid="foe-attacks",
            data_total=total,
            data_hits=hits,
        ),
        [_victim(scene, foe_attacks, each, listed=not long) for each in foe_attacks.by_victim],
        [_details(state, foe_attacks, each) for each in foe_attacks.by_victim] if long else None,
    )


def _lines(foe_attacks: FoeAttacks, id: str) -> Html:
    return el("ul", (_blow(place, blow) for place, blow in foe_attacks.by_victim[id]))


def _details(state: State, foe_attacks: FoeAttacks, id: str) -> Html:
    title = el("h3", f"On {attacking.name_of(state, id)}")
    return el("section.victim", title, foe_attacks.remembered(id, partial(_lines, foe_attacks, id)))


def _unjudged(id: str, blows: list[tuple[int, Blow]]) -> Html | None:
    """The way to give what some attacks are still to be judged against."""
    rule = blows[0][1].attack.rule
    waiting = [place for place, blow in blows if blow.attack.outcome == NONE]
    if isinstance(rule, Meet) and waiting:
        picker = dialogs.number.opens(rule.name, "", attacking.retarget.does(id, ENTERED))
        return button(f"Enter {rule.name}", picker)
    return button("Enter total", dialogs.blow.opens(waiting[0])) if waiting else None


class _Settling(Record):
    """What the attacks come to for someone, and how to settle that."""

    title: str = ""
    remarks: tuple[str, ...] = ()
    control: Html | None = None
    other_ways: Html | None = None


def _to_tell(foe_attacks: FoeAttacks, who: Character, *, judged: bool) -> _Settling:
    harms, brings = foe_attacks.dealt(who.id)
    title = f"{who.title} {in_words(to_tell(harms), brings)}" * bool(harms or brings)
    if foe_attacks.landing(who.id):
        return _Settling(title, ("told",))
    does, label = owed.told.does(f"{foe_attacks.id}-{who.id}"), f"Told {who.title}"
    told = button("Told", does, "outline", aria_label=label)
    return _Settling(title, ("tell them",), told) if title or not judged else _Settling()


def _applied(who: Character, landing: Landing) -> _Settling:
    left = f"{'applied' if landing.most else 'waived'}: {who.vitals[0]} {who.game.life} left"
    title = f"{who.title} {landing.outcome}" * bool(landing.harms or landing.brings)
    if not landing.why or landing.overruled:
        return _Settling(title, (left,))
    overrule = button(
        "Overrule", attacking.overrule.does(who.id), "outline", data_testid="overrule"
    )
    return _Settling(title, (landing.why, left), overrule)


def _to_apply(state: State, who: Character) -> _Settling:
    harm = next((each for each in owed.from_attacks(state) if each.victim == who.id), None)
    if harm is None or not owed.can_apply(state, harm):
        return _Settling()
    outcome, ways = owed.outcome_of(state, harm), other_ways(state, harm)
    now, most = who.vitals
    life = f"{now} → {min(most, max(0, now - outcome.amount))} {who.game.life}" * bool(harm.harms)
    apply = button(
        "Apply",
        attacking.apply_damage.does(who.id),
        "main",
        aria_label=f"Apply {outcome.amount} to {who.title}",
        data_testid="apply-damage",
        data_amount=outcome.amount,
    )
    title = f"{who.title} {outcome.words}"
    return _Settling(
        title, tuple(filter(None, (life, outcome.why))), apply, buttons(ways) if ways else None
    )


def _settling(state: State, foe_attacks: FoeAttacks, id: str, *, judged: bool) -> _Settling:
    if (who := state.find(id)) is None:
        return _Settling()
    if not state.tracks(id):
        return _to_tell(foe_attacks, who, judged=judged)
    landing = foe_attacks.landing(id)
    return _applied(who, landing) if landing else _to_apply(state, who)


def _victim(scene: Scene, foe_attacks: FoeAttacks, id: str, *, listed: bool) -> Html:
    state = scene.state
    blows = foe_attacks.by_victim[id]
    rule, about = blows[0][1].attack.rule, []
    if isinstance(rule, Meet):
        about.append(f"{rule.name} {'not known' if rule.target is None else rule.target}")
        about += filter(None, [copy_age(scene, id)])
    control = _unjudged(id, blows)
    now = _settling(state, foe_attacks, id, judged=control is None)
    title = now.title * (control is None) or attacking.summary(state, foe_attacks, id)
    return el(
        "section.victim",
        el("div.line", words(title, " · ".join((*about, *now.remarks))), control, now.control),
        now.other_ways,
        _open_save(state, id),
        [_save_offer(each) for each in owed.saves_from_attacks(state) if each.victim == id],
        [note(line) for line in owed.needless_saves(state, id)],
        foe_attacks.remembered(id, partial(_lines, foe_attacks, id)) if listed else None,
        data_testid="victim",
    )


def _open_save(state: State, id: str) -> Html | None:
    group = save_among_attacks(state)
    row = (
        next((each for each in groups.rows(state, group) if each.who.id == id), None)
        if group
        else None
    )
    if group is None or row is None:
        return None
    outcome, about, overrule = outcome_for(state, group, row)
    passed = row.roll.outcome == SUCCESS
    result = el(
        f"strong.{row.roll.outcome}",
        f"{'Passed' if passed else 'Failed'} with {plain(row.roll.total)}",
    )
    detail = result, [f" · {each.removeprefix('is ')}" for each in (outcome, about) if each]
    apply = button("Apply", owed.apply_harm.does(), "main", data_testid="apply-saves")
    return el(
        "div.line",
        button(
            words(f"{group.title}: {group.ability} {group.target}", detail),
            dialogs.member.opens(id),
            "opener",
        ),
        overrule,
        boost_button(row, "outline"),
        apply if owed.unapplied(state, group) else None,
        data_testid="hit-save",
    )


def _save_offer(save: Owed) -> Html:
    assert save.group
    label = f"{save.group.title}: {save.group.ability} {save.group.target}" + f" ×{save.count}" * (
        save.count > 1
    )
    about = save.group.brings.words and f"or {save.group.brings.words}"
    return el(
        "div.line",
        words(label, about),
        button("Save", owed.resume.does(save.id), aria_label=f"Save: {label}"),
    )


def _dice(roll: Roll) -> str:
    return f"{roll.title}: {attacking.working(roll)}"


def _critical(attack: Roll) -> bool:
    twenty = isinstance(attack.rule, Meet) and attack.rule.twenty_wins and attack.natural == 20
    return twenty or "critical" in attack.tags


def _verdict(attack: Roll) -> Html:
    if SURE in attack.tags:
        return el(f"b.{attack.outcome}", SIGNS[attack.outcome])
    return el(f"b.{attack.outcome}", SIGNS[attack.outcome], " ", plain(attack.total))


@lru_cache(maxsize=MOST_BLOWS)
def _opener(place: int) -> dict[str, Attribute]:
    return wired(dialogs.blow.opens(place))


def _blow(place: int, blow: Blow) -> Html:
    attack = blow.attack
    damage = blow.damage if attack.outcome != FAILURE else None
    dice = _dice(attack) + (f" → {attacking.working(damage)}" if damage else "")
    dice += "".join(f" · {each}" for each in attacking.extras_of(blow)) if blow.extras else ""
    critical = ", critical" if damage and _critical(attack) else ""
    words = el("span", el("bdi", blow.name), critical, " ", el("i", dice))
    harm = el("strong", f" {blow.harm or damage.total}" if damage else None)
    face = words, attack.remembered("verdict", partial(_verdict, attack)), harm
    return el("li", el("button", face, type="button", data_testid="blow", **_opener(place)))


@dialog("blow")
def amend(scene: Scene, place: Count) -> Dialog | None:
    state, foe_attacks = scene.state, scene.state.table.fight.foe_attacks
    if foe_attacks is None or foe_attacks.hidden or place >= len(foe_attacks.blows):
        return None
    blow = foe_attacks.blows[place]
    attack, foe, victim = blow.attack, state.find(blow.foe), state.find(blow.victim)
    off = attack.forced == FAILURE
    offers = [button("Let it stand" if off else "Cancel it", attacking.cancel.does(place, not off))]
    if isinstance(attack.rule, Meet):
        picker = dialogs.number.opens(
            attack.rule.name, "", attacking.retarget.does(blow.victim, ENTERED)
        )
        offers.append(button(f"Change {attack.rule.name}", picker))
    if isinstance(attack.rule, Oppose):
        offers += [
            button(
                label, dialogs.number.opens(label, "", attacking.call.does(place, wins, ENTERED))
            )
            for label, wins in (("Their passive total", False), ("Their active total", True))
        ]
    if attack.other and victim and victim.boosts:
        offers.append(button(f"{victim.title} boosts", attacking.boost_defence.does(place)))
    chips = [chip for chip in resolver.amendments(foe, attack) if chip.key != BOOST] if foe else []
    changes = (
        modifier_row(resolver.modifier_of(attack), partial(attacking.modify.does, place)),
        removal_rows(foe, attack, lambda key: attacking.amend.does(place, key, False))
        if foe
        else None,
        amendment_rows(foe, chips, partial(attacking.amend.does, place)) if foe else None,
    )
    damage = blow.damage if attack.outcome != FAILURE else None
    body = join(
        el("div.faces", pictures(attack.terms)),
        note(" · ".join((verdict.caption(attack), *attack.notes))),
        (el("h3", f"{damage.title}: {damage.total}"), el("div.faces", pictures(damage.terms)))
        if damage
        else None,
        buttons(offers, table_views(state.table_game).blow(scene, place)),
        rows(changes),
    )
    done = button("Done", handlers.close.does(), "main")
    return Dialog(f"{blow.name}: {verdict.result(attack)}", body, done)
