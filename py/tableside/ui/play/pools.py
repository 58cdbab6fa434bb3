"""Dialogs for what goes up and down in play: life, boost dice, and any derived number."""

from tableside.play.calls import ENTERED, Call
from tableside.play.fields import as_whole
from tableside.play.sheets import characters
from tableside.rules.character import Character
from tableside.rules.derived import Derived
from tableside.rules.harm import Harm
from tableside.rules.record import Count
from tableside.rules.resolver import number_named
from tableside.rules.suffering import kinds_that_matter, suffered
from tableside.rules.terms import plain, signed
from tableside.ui import dialogs, handlers
from tableside.ui.forms import form, form_field, text_field
from tableside.ui.games import sheet_views
from tableside.ui.html import Html, el, join
from tableside.ui.names import character_dialog, dialog
from tableside.ui.scene import Dialog, Scene
from tableside.ui.sheet.features import guard_text, usable_rows
from tableside.ui.shell.numbers import number_pad
from tableside.ui.widgets import button, buttons, closing, link_row, note, rows, toggle

REASONS = ("Played up a hindrance", "A memorable moment", "Made the game more fun")


def chosen_guards(scene: Scene, who: Character) -> list[str]:
    """Those that are switched on in the life dialog."""
    return [name for name in who.choosable_guards if scene.form(f"guard {name}")]


def taking(who: Character, amount: int | str, *chosen: str) -> Call:
    """From a dialog: some typed damage. Its kind is asked for only if that matters to them."""
    if kinds_that_matter(who) and as_whole(str(amount)) in range(1, 10_000):
        return handlers.instead.does(
            dialogs.harm_kind.opens(who.id, as_whole(str(amount)) or 0, *chosen)
        )
    return closing(characters.hurt.does(who.id, amount, "", *chosen))


@dialog("harm-kind")
def harm_kind(scene: Scene, id: str, amount: Count, *chosen: str) -> Dialog | None:
    who = scene.state.find(id)
    if who is None:
        return None
    ways, listed = kinds_that_matter(who) | {"Anything else": ()}, []
    outcomes = {name: suffered(who, [Harm(amount, ways[name])]) for name in ways}
    for name, outcome in outcomes.items():
        more = [each for each in outcome.who.conditions if each not in who.conditions]
        about = ", ".join((outcome.why or f"takes {outcome.amount}", *more))
        does = characters.hurt.does(id, amount, " ".join(ways[name]), *chosen)
        listed.append(link_row(name, about, closing(does), data_testid="harm-kind"))
    in_full = closing(characters.hurt.does(id, amount, characters.IN_FULL, *chosen))
    foot = button(f"Overrule: {amount}", in_full) if all(e.why for e in outcomes.values()) else None
    return Dialog(f"{amount} damage to {who.title}, from", rows(listed), join(foot))


@dialog("life")
def life(scene: Scene, id: str) -> Dialog | None:
    who = scene.state.find(id)
    if who is None:
        return None
    typed, chosen = scene.form("amount"), chosen_guards(scene, who)
    guards = [
        toggle(
            f"{name}: {guard_text(who, feature)}",
            handlers.form.does(f"guard {name}", "" if name in chosen else "1"),
            name in chosen,
            data_key=f"guard {name}",
        )
        for name, feature in who.choosable_guards.items()
    ]
    mine = who is scene.state.me and scene.view.screen != "table"
    body = join(
        sheet_views(who.game).about_life(scene, who) if mine else None,
        number_pad(scene),
        buttons(guards) if guards else None,
        sheet_views(who.game).against_harm(scene, who),
    )
    foot = join(
        button("Damage", taking(who, typed, *chosen), "harm", disabled=not typed),
        button("Heal", closing(characters.heal.does(id, typed)), "heal", disabled=not typed),
    )
    title = f"{who.game.life} {who.vitals[0]} of {who.vitals[1]}"
    return Dialog(title if mine else f"{who.title}: {title}", body, foot)


def award_form(scene: Scene, id: str) -> Html:
    usual = (button(reason, closing(characters.award.does(id, reason))) for reason in REASONS)
    other = form_field(scene, "reason", "Another reason, or none")
    return join(
        el("div.stack", usual),
        form(closing(characters.award.does(id, scene.form("reason"))), "Award", other),
    )


@character_dialog("boosts", Character)
def boosts(scene: Scene, me: Character) -> Dialog:
    one = me.game.boost_names[0]
    spend = characters.spend.does(me.id, "boost", f"Spent a {one} away from the app")
    usable = usable_rows(me, cost="boost")
    body = join(
        sheet_views(me.game).about_boosts(scene, me),
        el("h3", "Gain one"),
        award_form(scene, me.id),
        (el("h3", "Other uses"), usable) if usable else None,
    )
    foot = join(
        button("Spend one", closing(spend), disabled=not me.boosts),
        button("New session", handlers.begin_session.does(True)),
    )
    return Dialog(me.game.boosts(me.boosts), body, foot)


def working(number: Derived) -> Html:
    def line(name: str, amount: str, look: str = "") -> Html:
        return el(f"li.row.sum.{look}", el("span", name), el("b", amount))

    parts = (
        line(name, signed(amount) if place else plain(amount))
        for place, (name, amount) in enumerate(number.parts)
    )
    sometimes = (line(name, plain(number.value + amount)) for name, amount in number.sometimes)
    return rows(parts, line("By the book", plain(number.by_the_book), "result"), sometimes)


@character_dialog("derived", Character)
def derived(scene: Scene, me: Character, key: str) -> Dialog:
    """Where a number comes from, and a field that overrides it."""
    number = number_named(me, key, scene.state.house_of(me))
    book = plain(number.by_the_book)
    field = text_field(
        scene,
        "Set it by hand",
        number.override,
        characters.override.does(me, key, ENTERED),
        # A browser's number field drops a plus sign, which here means "add".
        "signed" if number.signed else "count",
        placeholder=book,
    )
    kept = note("Set by hand, it moves in play by as much as the book's does.")
    foot = join(
        button(f"Use the book's {book}", closing(characters.override.does(me, key, "")))
        if number.override is not None
        else None,
        button("Done", handlers.close.does(), "main"),
    )
    body = join(sheet_views(me.game).about_number(me, key), working(number), field, kept)
    return Dialog(f"{number.name}: {plain(number.value)}", body, foot)
