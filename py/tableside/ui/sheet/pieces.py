"""What the Sheet's pages are built from. Each number on them rolls or explains itself."""

from tableside.play.calls import Call
from tableside.play.rolling import rolls
from tableside.rules import resolver, verdict
from tableside.rules.character import Character
from tableside.rules.derived import Derived
from tableside.rules.resolver import Setup
from tableside.rules.roll import Roll
from tableside.rules.terms import Flat, plain, signed, written
from tableside.ui import dialogs
from tableside.ui.html import Child, Html, el, join
from tableside.ui.scene import Scene
from tableside.ui.widgets import button, rows

_BY_HAND = el("span.by-hand", "✎", role="img", aria_label="set by hand", title="Set by hand")


def figure(key: str, text: Child, *, by_hand: bool = False) -> Html:
    """A number under the key that it has on screen and on paper alike."""
    return join(el("span", text, data_number=key), _BY_HAND if by_hand else None)


def shown(number: Derived, text: str = "") -> Html:
    usual = signed(number.value) if number.signed else plain(number.value)
    return figure(number.key, text or usual, by_hand=number.override is not None)


def legend(page: Html) -> Html | None:
    """What the mark beside a number means, if a page has one."""
    return el("p.legend", "✎ set by hand") if _BY_HAND in page else None


def as_planned(who: Character, kind: str, subject: str) -> Roll:
    return resolver.plan(who, kind, subject, Setup())


def bonus(planned: Roll) -> str:
    """All that a roll adds to its d20, or all of its dice if it has none: "+5", "d6+3+d4"."""
    others = [
        term
        for term in planned.terms[bool(planned.d20) :]
        if term.role != "main" and not isinstance(term, Flat) and not planned.too_big
    ]
    if planned.has("twice"):
        return written(planned.terms)
    return verdict.formula(planned) + written([Flat("", 0), *others])[1:].replace(" ", "")


def roll_figure(who: Character, kind: str, subject: str) -> Html:
    planned = as_planned(who, kind, subject)
    touched = (f"{kind}:{subject}", planned.ability)
    by_hand = any(key in who.overrides for key in touched)
    return figure(f"roll {kind}:{subject}", bonus(planned), by_hand=by_hand)


def roller(
    scene: Scene, who: Character, kind: str, subject: str, *above: Child, look: str = "roller"
) -> Html:
    """A button that shows what a roll adds, and makes it with nothing armed."""
    planned = as_planned(who, kind, subject)
    why = resolver.obstacle(who, planned, scene.state.house_of(who))
    face = roll_figure(who, kind, subject)
    by_hand = ", set by hand" if _BY_HAND in face else ""
    named = f"{subject}: {bonus(planned)} {kind}" if above else f"{planned.title}: {bonus(planned)}"
    return button(
        (above, " " if above else None, el("b", face)),
        rolls.roll_plain.does(who, kind, subject),
        f"{look}.{'trained' if planned.has('pb') else ''}",
        aria_label=f"Roll {named}{by_hand}",
        disabled=bool(why),
        title=why or None,
    )


def cell(value: Child, name: str, does: Call, look: str = "") -> Html:
    return button((el("b", value), " ", el("i", name)), does, f"cell.{look}")


def number_cell(number: Derived, name: str = "", text: str = "") -> Html:
    return cell(shown(number, text), name or number.name, dialogs.derived.opens(number.key))


def bar(now: int, most: int, look: str = "") -> Html:
    return el(f"progress.{look}", value=max(0, now), max=max(1, most), aria_hidden="true")


def headline(big: Child, small: Child, does: Call, test_id: str | None = None) -> Html:
    return button((el("b", big), " ", el("i", small)), does, "headline", data_testid=test_id)


def aside(text: Child, does: Call) -> Html:
    return button(text, does, "text.dim")


def box(*children: Child) -> Html:
    return el("section.box", children)


def line(*children: Child) -> Html:
    return el("div.line", children)


def life_box(me: Character, beside: Child, *cells: Child) -> Html:
    """Life with its bar, and a row of the numbers that are asked for most."""
    (now, most), name = me.vitals, me.game.life
    # In another shape, harm reaches that first.
    own = me.endurance == me.life
    about = (
        ("of ", shown(me.max_life), f" {name}")
        if own
        else f"of {most} {name}, then your own {me.life}"
    )
    words = headline(figure("life", now), about, dialogs.life.opens(me.id))
    pool = cell(figure("pool", me.boosts), "Boost", dialogs.boosts.opens(), "pool")
    look = "life.low" if now * 3 <= most else "life"
    return box(line(words, beside), bar(now, most, look), el("div.cells", cells, pool))


def listing(title: str, *items: Child, empty: str = "") -> Html | None:
    """Rows in a box, under a small heading if they have one. No rows and no `empty` is nothing."""
    listed = rows(items, empty=empty)
    return el("section.listing", el("h2", title) if title else None, listed) if listed else None
