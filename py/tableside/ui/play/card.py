"""The result card: a roll with its dice and margin, and what can be done about it."""

from collections.abc import Sequence
from fractions import Fraction
from functools import cache

from tableside.play.calls import ENTERED
from tableside.play.fighting import sides
from tableside.play.rolling import rolls
from tableside.play.rolling.cards import Card
from tableside.play.rolling.rolls import THEIRS, can_retarget
from tableside.rules import resolver, verdict
from tableside.rules.character import Character
from tableside.rules.odds import percent
from tableside.rules.resolver import BOOST, MOST_BOOSTS_COUNTED
from tableside.rules.roll import FAILURE, NONE, SUCCESS, TIE, Meet, Oppose, Roll, Under
from tableside.rules.terms import Flat, plain, value, written
from tableside.ui import dialogs, handlers
from tableside.ui.controls import armed_text
from tableside.ui.dice import pictures
from tableside.ui.games import play_views
from tableside.ui.html import Child, Html, el, join
from tableside.ui.play.moments import moment
from tableside.ui.scene import Scene
from tableside.ui.widgets import bullets, button, icon_button, undo_button

# The chances that one boost die, and all that are left, would rescue a roll.
Hopes = tuple[Fraction | None, Fraction | None]
SIGNS = {SUCCESS: "✓", FAILURE: "✕", TIE: "=", NONE: ""}


def chance_text(chance: Fraction) -> str:
    return f"{percent(chance)}%"


def frame(
    top: Child, body: Child, acts: Child, look: str = "", **attributes: str | int | None
) -> Html:
    return el(
        f"section.card.{look}",
        el("div.top", top),
        # It can scroll, so a keyboard must be able to reach it.
        el("div.body", body, tabindex=0, role="group", aria_label="Details") if body else None,
        el("div.acts", acts) if acts else None,
        **attributes,
    )


def heading(caption: Child, headline: Child, total: Child = None) -> Html:
    words = el("div", el("p", caption), el("h2", headline) if headline else None)
    return join(words, el("strong.total", total) if total is not None else None)


def card_view(scene: Scene, card: Card, spot: str) -> Html:
    who, roll = scene.state.who(card.owner), card.roll
    follow_ups = play_views(who.game).follow_ups(card, who, spot)
    undo = undo_button(scene, words=True) if spot == "play" else None
    owner = "" if spot == "play" else f"{who.title}: "
    if card.hidden:
        about = owner + roll.title if roll else card.caption
        top = heading(about, "Hidden roll", el("span", "?", data_pulse=card.id))
        reveal = button("Reveal", rolls.reveal.does(spot), "main")
        return frame(top, None, (reveal, _done()))
    if roll is None:
        return _report(
            scene, card, who, spot, (follow_ups, _own_boost(scene, card, who), undo or _done())
        )
    caption = owner + verdict.caption(roll)
    headline: Child = verdict.headline(roll) or _unjudged(roll)
    if _rolled_rival(roll):
        caption = caption.replace(" · against ", " vs ")
    if not headline:
        caption = owner + (card.caption or written(roll.terms))
        headline = play_views(who.game).headline(scene.state, card) or roll.title
    total = plain(roll.total)
    amend, copy = _usual_buttons(spot)
    hopes = _hopes(who, roll)
    acts = (
        follow_ups,
        _own_boost(scene, card, who)
        or _boost_button(who, roll, hopes, spot, brief=bool(follow_ups)),
        amend,
        undo or _done(),
    )
    look = moment(roll)
    stamp = el("b.stamp", look.capitalize(), data_testid="moment") if look else None
    faces = el("div.faces", pictures(roll.terms), _their_faces(roll), stamp, data_pulse=card.id)
    remarks, offers = _remarks(card, who, roll), _offers(scene, card, who, spot)
    caution = _caution(who, card)
    body = (
        el("div.dice", faces, copy),
        caution,
        _threat(card, who),
        # A spell's text or a warning can be long, and must not push an offer out of sight.
        (offers, remarks) if card.caption or caution else (remarks, offers),
        _next_roll(scene, card, who, spot),
        _aside(scene, card, roll, spot, hopes[1]),
    )
    return frame(
        heading((caption, el("b", " · own dice") if card.own_dice else None), headline, total),
        body,
        acts,
        f"{roll.outcome}.{look}.{'big-number' if len(total) > 3 else ''}",
        data_testid="result",
        data_total=roll.total,
        data_target="" if roll.target is None else roll.target,
        data_outcome=roll.outcome,
        aria_label="Result",
    )


def _report(scene: Scene, card: Card, who: Character, spot: str, acts: Child) -> Html:
    views = play_views(who.game)
    top = heading(card.caption or "What changed", views.headline(scene.state, card) or card.title)
    lines = bullets(map(views.linked, card.lines or ["Nothing changed"]))
    offers = _offers(scene, card, who, spot)
    if not card.about:
        return frame(top, (lines, offers), acts, "report", data_testid="report")
    sentences = _run_on(card.lines)
    body = _caution(who, card), _threat(card, who), offers, el("p.remarks", views.linked(sentences))
    return frame(top, body, acts, "report", data_testid="report")


def _run_on(lines: Sequence[str]) -> str:
    return " · ".join(line.removesuffix(".") for line in lines)


def _own_boost(scene: Scene, card: Card, who: Character) -> Html | None:
    found = play_views(who.game).boost(scene.state, card) if who.boosts else None
    if found is None:
        return None
    return button(
        ("Boost ", el("em", found[0])),
        found[1],
        "boost",
        data_testid="spend-boost",
        aria_keyshortcuts="B",
    )


def _threat(card: Card, who: Character) -> Html | None:
    if card.threat is None:
        return None
    damage = card.roll.total if card.roll and "damage" in card.roll.tags else None
    words = play_views(who.game).linked(card.threat.outcome(damage))
    return el(
        "p.remarks.armed.threat", el("b", f"{card.threat.title}."), " ", words, data_testid="threat"
    )


def _unjudged(roll: Roll) -> str:
    if isinstance(roll.rule, Oppose):
        return "Over to them"
    return "Tell the table" if isinstance(roll.rule, Meet) else ""


def _done() -> Html:
    return button("Done", rolls.clear_table.does())


@cache
def _usual_buttons(spot: str) -> tuple[Html, Html]:
    amend = button("Amend", dialogs.amend.opens(spot), "outline")
    return amend, icon_button("copy", "Copy as text", handlers.copy_roll.does(spot))


def _hopes(who: Character, roll: Roll) -> Hopes:
    if roll.outcome == SUCCESS or not who.boosts:
        return None, None
    one = resolver.rescue_chance(who, roll, 1)
    return one, one if who.boosts == 1 else resolver.rescue_chance(who, roll, who.boosts)


def boost_prospect(who: Character, roll: Roll, one: Fraction, pool: Fraction | None) -> str:
    """The chance that one die rescues a roll or, if only more could, the fewest that it takes."""
    if pool and not one:
        for count in range(2, min(who.boosts, MOST_BOOSTS_COUNTED) + 1):
            if roll.adding(Flat("", count * who.boost_die().sides)).outcome == SUCCESS:
                return f"needs {count}"
    return chance_text(one)


def _boost_button(
    who: Character, roll: Roll, hopes: Hopes, spot: str, *, brief: bool
) -> Html | None:
    if not who.boosts:
        # It holds the place, and the focus, so a second tap for the last die doesn't land on Undo.
        words = "No boosts" if brief else f"No {who.game.boost_names[1]} left"
        empty = button(words, rolls.amend.does(spot, BOOST), "spent", aria_disabled="true")
        return empty if spot == "play" else None
    chance, hope = hopes
    label: Child = "Boost" if brief else f"Boost +d{who.game.boost_sides}"
    if chance is not None:
        name = el("span.long", f"Spend a {who.game.boost_names[0]}"), el("span.short", "Boost")
        prospect = el("em", boost_prospect(who, roll, chance, hope))
        label = ("Boost" if brief or (hope and not chance) else name, " ", prospect)
    look = "boost" if chance else "spare"
    return button(
        label, rolls.amend.does(spot, BOOST), look, data_testid="spend-boost", aria_keyshortcuts="B"
    )


def _rolled_rival(roll: Roll) -> Roll | None:
    return roll.other if isinstance(roll.rule, Oppose) and roll.rule.name else None


def _their_faces(roll: Roll) -> Child:
    other = _rolled_rival(roll)
    return (el("span.symbol.versus", "vs"), pictures(other.terms)) if other else None


def _remarks(card: Card, who: Character, roll: Roll) -> Html | None:
    natural = [f"Natural {roll.natural}"] if roll.natural in (1, 20) else []
    remark = play_views(who.game).remark(card)
    theirs = roll.other.notes if roll.other else ()
    raised = [f"At least {roll.floor}"] if roll.total != sum(map(value, roll.terms)) else []
    lines = [*([remark] if remark else natural), *raised, *roll.notes, *theirs, *card.lines]
    return el("p.remarks", play_views(who.game).linked(_run_on(lines))) if lines else None


def _caution(who: Character, card: Card) -> Html | None:
    text = play_views(who.game).caution(who, card)
    return el("p.remarks.caution", text, data_testid="caution") if text else None


def _landing(scene: Scene, card: Card, spot: str) -> Html | None:
    """The way to give damage to a foe on this phone, if nothing else has."""
    loose = card.roll and "damage" in card.roll.tags and not (card.threat or card.victim)
    foes = sides.foes_for(scene.state, scene.state.who(card.owner)) if loose else []
    if not any(map(sides.present, foes)) or any(foe.id == card.owner for foe in foes):
        return None
    return button("Hurt a foe ›", dialogs.land.opens(spot), "text")


def _offers(scene: Scene, card: Card, who: Character, spot: str) -> Html | None:
    spared = {each.why: each.id for each in card.landed if each.why and not each.overruled}
    overrule = (
        button(
            f"Overrule “{why}” ›",
            rolls.overrule.does(spot, id),
            "text.whole",
            data_testid="overrule",
        )
        for why, id in spared.items()
    )
    own = play_views(who.game).offers(scene, card, spot)
    offers = join(overrule, own, _landing(scene, card, spot))
    return el("div.aside", offers) if offers else None


def _next_roll(scene: Scene, card: Card, who: Character, spot: str) -> Html | None:
    """What is armed for the roll that follows from this one."""
    planned = play_views(who.game).next_roll(scene.state, card, spot)
    armed = armed_text(who, planned) if planned else ""
    if planned is None or not armed:
        return None
    return el("p.remarks.armed", f"Next: {written(planned.terms)} with {armed}")


def _aside(scene: Scene, card: Card, roll: Roll, spot: str, hope: Fraction | None) -> Child:
    who, rival = scene.state.who(card.owner), scene.state.find(card.rival)
    if roll.outcome == NONE and can_retarget(card) and roll.rule is not None:
        name = roll.rule.name if isinstance(roll.rule, Meet) else "their total"
        picker = dialogs.number.opens(f"Enter {name}", "", rolls.retarget.does(spot, ENTERED))
        return el("div.aside", button(f"Enter {name} ›", picker, "text"))
    may_answer = _rolled_rival(roll) and roll.outcome != FAILURE and (not rival or rival.boosts)
    theirs = (
        button("They boost ›", rolls.amend.does(spot, BOOST, THEIRS), "text")
        if may_answer
        else None
    )
    if roll.outcome == SUCCESS or isinstance(roll.rule, Under):
        return el("div.aside", theirs) if theirs else None
    rerolls = [c for c in who.chips.values() if not (c.general or c.cue) and c.only_after]
    again = [
        button(f"Reroll: {chip.feature.title}", rolls.amend.does(spot, chip.key), "text")
        for chip in rerolls
        if (chip.feature.uses_left or not chip.feature.uses) and resolver.can_add(who, roll, chip)
    ]
    prompts = who.game.complications and (
        roll.outcome == TIE or (roll.outcome == FAILURE and "check" in roll.tags)
    )
    ask = "Complication? ›" if roll.outcome == TIE else "What goes wrong? ›"
    prompt = button(
        "Another ›" if card.prompt else ask, rolls.suggest_complication.does(spot), "text"
    )
    rescue = None if roll.outcome == TIE or hope is None else _rescue(who, hope, spot)
    left = el("p.prompt", card.prompt) if card.prompt else rescue
    offers = join(left, again, theirs, prompt if prompts else None)
    return el("div.aside", offers) if offers else None


def _rescue(who: Character, chance: Fraction, spot: str) -> Html:
    """What all of the boost dice that are left could do."""
    one, many = who.game.boost_names
    if not chance and who.boosts <= MOST_BOOSTS_COUNTED:
        return el("span", f"No {one} can rescue this")
    count = min(who.boosts, MOST_BOOSTS_COUNTED)
    whole_pool = f"all {count} {many}" if count == who.boosts else f"{count} {many}"
    dice = {1: "your last die", 2: f"both {many}"}.get(count, whole_pool)
    text = f"With {dice}: {'certain' if chance == 1 else chance_text(chance)}"
    return button(text, dialogs.odds_card.opens(spot), "text.dim")
