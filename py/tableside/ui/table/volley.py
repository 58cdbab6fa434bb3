"""The foes' attacks, grouped by victim, and the dialog that amends one."""

from functools import lru_cache, partial

from tableside.play import sides, volleys
from tableside.play.calls import ENTERED
from tableside.play.encounter import MOST_BLOWS, Blow, Volley
from tableside.play.state import State
from tableside.rules import resolver, verdict
from tableside.rules.record import Count
from tableside.rules.resolver import BOOST
from tableside.rules.roll import FAILURE, NONE, SUCCESS, Meet, Oppose, Roll
from tableside.rules.terms import plain
from tableside.ui import dialogs, handlers
from tableside.ui.dice import pictures
from tableside.ui.games import GAMES
from tableside.ui.html import Attribute, Child, Html, el, join, wired
from tableside.ui.play.amending import amendment_rows, removal_rows
from tableside.ui.play.card import MARKS, frame, heading
from tableside.ui.play.rolling import modifier_row
from tableside.ui.scene import Dialog, Scene
from tableside.ui.table.party import copy_age
from tableside.ui.widgets import button, buttons, note, rows, words

_FITS = 8
_COUNTS = ("No", "One", "Two", "Three", "Four", "Five", "Six", "Seven", "Eight", "Nine")


def volley_view(scene: Scene, volley: Volley) -> Child:
    state, blows = scene.state, volley.blows
    foes = len({blow.foe for blow in blows})
    caption = f"{foes} foes attack" if foes > 1 else f"{blows[0].name} attacks" if blows else ""
    if volley.hidden:
        reveal = button("Reveal", volleys.reveal.does(), "main")
        return frame(heading(caption, "Hidden rolls", "?"), None, reveal)
    if volley.seen or state.card("table"):
        waiting = (each for each in volley.by_victim if sides.pending(state, volley, each))
        return [_victim(scene, volley, each, listed=False) for each in waiting]
    hits, total = sum(b.attack.outcome == SUCCESS for b in blows), sum(b.harm for b in blows)
    headline = f"{_COUNTS[hits] if hits < len(_COUNTS) else hits} hit{'s' * (hits != 1)}"
    if not hits and any(blow.attack.outcome == NONE for blow in blows):
        headline = "Tell the table"
    top = heading((caption, el("b", " · own dice") if volley.own_dice else None), headline, total)
    # Among many dice, every victim's total and its button come first.
    long = len(blows) > _FITS and len(volley.by_victim) > 1
    return (
        frame(top, None, None, "volley", data_testid="volley", data_total=total, data_hits=hits),
        [_victim(scene, volley, each, listed=not long) for each in volley.by_victim],
        [_details(state, volley, each) for each in volley.by_victim] if long else None,
    )


def _lines(volley: Volley, id: str) -> Html:
    return el("ul", (_blow(place, blow) for place, blow in volley.by_victim[id]))


def _details(state: State, volley: Volley, id: str) -> Html:
    title = el("h3", f"On {volleys.name_of(state, id)}")
    return el("section.victim", title, volley.remembered(id, partial(_lines, volley, id)))


def _victim(scene: Scene, volley: Volley, id: str, *, listed: bool) -> Html:
    state = scene.state
    who, blows = state.find(id), volley.by_victim[id]
    amount, rule = sides.pending(state, volley, id), blows[0][1].attack.rule
    about, control = [], None
    if isinstance(rule, Meet):
        about.append(f"{rule.name} {'not known' if rule.target is None else rule.target}")
        about += filter(None, [copy_age(scene, id)])
        if rule.target is None:
            picker = dialogs.number.opens(rule.name, "", volleys.retarget.does(id, ENTERED))
            control = button(f"Enter {rule.name}", picker)
    elif open_blows := [n for n, blow in blows if blow.attack.outcome == NONE]:
        control = button("Enter total", dialogs.blow.opens(open_blows[0]))
    if who and amount:
        about.append(f"{who.vitals[0]} → {max(0, who.vitals[0] - amount)} {who.game.life}")
        does, label = volleys.apply_damage.does(id), f"Apply {amount} to {who.title}"
        control = button(
            "Apply", does, "main", aria_label=label, data_testid="apply-damage", data_amount=amount
        )
    elif who and volley.landing(id):
        about.append(f"applied: {who.vitals[0]} {who.game.life} left")
    elif who and volley.harm(id):
        about.append("tell them")
    return el(
        "section.victim",
        el("div.line", words(volleys.summary(state, volley, id), " · ".join(about)), control),
        GAMES[state.table_game.id].more().table.riders(state, [blow for _, blow in blows]),
        volley.remembered(id, partial(_lines, volley, id)) if listed else None,
        data_testid="victim",
    )


def _dice(roll: Roll) -> str:
    return f"{roll.title}: {volleys.working(roll)}"


def _critical(attack: Roll) -> bool:
    twenty = isinstance(attack.rule, Meet) and attack.rule.twenty_wins and attack.natural == 20
    return twenty or "critical" in attack.tags


def _verdict(attack: Roll) -> Html:
    return el(f"b.{attack.outcome}", MARKS[attack.outcome], " ", plain(attack.total))


@lru_cache(maxsize=MOST_BLOWS)
def _opener(place: int) -> dict[str, Attribute]:
    return wired(dialogs.blow.opens(place))


def _blow(place: int, blow: Blow) -> Html:
    attack = blow.attack
    damage = blow.damage if attack.outcome != FAILURE else None
    dice = _dice(attack) + (f" → {volleys.working(damage)}" if damage else "")
    critical = ", critical" if damage and _critical(attack) else ""
    words = el("span", el("bdi", blow.name), critical, " ", el("i", dice))
    harm = el("strong", f" {damage.total}" if damage else None)
    face = words, attack.remembered("verdict", partial(_verdict, attack)), harm
    return el("li", el("button", face, type="button", data_testid="blow", **_opener(place)))


@dialogs.blow.draws
def amend(scene: Scene, place: Count) -> Dialog | None:
    state, volley = scene.state, scene.state.table.fight.volley
    if volley is None or volley.hidden or place >= len(volley.blows):
        return None
    blow = volley.blows[place]
    attack, foe, victim = blow.attack, state.find(blow.foe), state.find(blow.victim)
    off = attack.forced == FAILURE
    offers = [button("Let it stand" if off else "Cancel it", volleys.cancel.does(place, not off))]
    if isinstance(attack.rule, Meet):
        picker = dialogs.number.opens(
            attack.rule.name, "", volleys.retarget.does(blow.victim, ENTERED)
        )
        offers.append(button(f"Change {attack.rule.name}", picker))
    if isinstance(attack.rule, Oppose):
        offers += [
            button(label, dialogs.number.opens(label, "", volleys.call.does(place, wins, ENTERED)))
            for label, wins in (("Their passive total", False), ("Their active total", True))
        ]
    if attack.other and victim and victim.boosts:
        offers.append(button(f"{victim.title} boosts", volleys.boost_defence.does(place)))
    chips = [chip for chip in resolver.amendments(foe, attack) if chip.key != BOOST] if foe else []
    changes = (
        modifier_row(resolver.modifier_of(attack), partial(volleys.modify.does, place)),
        removal_rows(foe, attack, lambda key: volleys.amend.does(place, key, False))
        if foe
        else None,
        amendment_rows(foe, chips, partial(volleys.amend.does, place)) if foe else None,
    )
    damage = blow.damage if attack.outcome != FAILURE else None
    body = join(
        el("div.faces", pictures(attack.terms)),
        note(" · ".join((verdict.caption(attack), *attack.notes))),
        (el("h3", f"{damage.title}: {damage.total}"), el("div.faces", pictures(damage.terms)))
        if damage
        else None,
        buttons(offers, GAMES[state.table_game.id].more().table.blow(scene, place)),
        rows(changes),
    )
    done = button("Done", handlers.close.does(), "main")
    return Dialog(f"{blow.name}: {verdict.result(attack)}", body, done)
