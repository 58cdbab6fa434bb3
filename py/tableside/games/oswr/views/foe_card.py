"""What a monster's card says under its tiles: its guards, and each special."""

from tableside.games.oswr.actions import tactics
from tableside.games.oswr.rules.game import OSWR
from tableside.games.oswr.rules.monster import Monster, dc_for
from tableside.games.oswr.rules.strikes import Special
from tableside.games.oswr.rules.traits import guard_tags, rule_of, strike_notes
from tableside.games.oswr.views.reference import EVERYDAY
from tableside.ui.html import Child, Html, el, join
from tableside.ui.pages.taps import tappable
from tableside.ui.widgets import button, note


def yours(text: Child) -> Child:
    """Something that the app leaves to the Referee."""
    return el("small.yours", "Your call"), " ", text


def _special(foe: Monster, place: int, special: Special, party: bool) -> Html:
    text = el(
        "p",
        (el("b", f"{special.name}."), " ") if special.name.strip() else None,
        EVERYDAY.linked(rule_of(foe, special)),
        (" ", yours(tappable(OSWR, special.text, EVERYDAY.linked)))
        if special.text.strip()
        else None,
        dir="auto",
    )
    if not special.usable or (special.on_hit and not special.save):
        plain = not (special.name.strip() or special.dc)
        return el(
            "div.special", text, data_testid=None if plain else "foe-special", data_dc=special.dc
        )
    left = foe.uses_left(place)
    label = f"{special.save} {special.dc or dc_for(foe.hd)}" if special.save else "Use"
    uses = "" if left is None else f" {left} left"
    use = button(
        (label, el("em", uses) if uses else None),
        tactics.use_special.does(foe.id, place),
        aria_label=f"{label}{uses}: {'save against ' * bool(special.save)}{special.title}",
        disabled=left == 0 or not (party or not (special.save or special.brings.matters)),
        data_testid="foe-special",
        data_dc=special.dc,
        data_left=left,
    )
    return el("div.special", text, use)


def specials(group: list[Monster], party: bool) -> Html:
    """Each is used by the first of a group who still can."""
    foe = group[0]
    tags = [*(tag for tag in foe.tags if tag != "Darkvision"), *guard_tags(foe)]
    notes = (
        el(
            "p",
            el("b", f"{each.name}."),
            " ",
            [f"{words.capitalize()}. " for words in each.manner],
            each.note and yours(tappable(OSWR, each.note)),
        )
        for each in foe.strikes
        if strike_notes(each)
    )
    listed = (
        _special(next((e for e in group if e.uses_left(place) != 0), foe), place, each, party)
        for place, each in enumerate(foe.specials)
    )
    return join(note(" · ".join(tags)) if tags else None, notes, listed)
