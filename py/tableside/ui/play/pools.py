"""Dialogs for what goes up and down in play: life, boost dice, and any derived number."""

from tableside.play import characters
from tableside.play.calls import ENTERED
from tableside.rules.character import Character, Derived
from tableside.rules.resolver import number_named
from tableside.rules.terms import plain, signed
from tableside.ui import dialogs, handlers
from tableside.ui.forms import form, form_field, text_field
from tableside.ui.games import views_of
from tableside.ui.html import Html, el, join
from tableside.ui.scene import Dialog, Scene
from tableside.ui.sheet.features import usable_rows
from tableside.ui.shell.numbers import number_pad
from tableside.ui.widgets import button, buttons, closing, note, rows, toggle

REASONS = ("Played up a hindrance", "A memorable moment", "Made the game more fun")


def harm_typed(scene: Scene, who: Character) -> str:
    """The amount on the life dialog's pad, less whatever is switched on to soak it."""
    typed, soaks = scene.form("amount"), who.derive("soak", "", ()).sometimes
    soaked = [amount for n, (_, amount) in enumerate(soaks) if scene.form(f"soak {n}")]
    return str(max(0, int(typed[:9]) - sum(soaked))) if soaked and typed.isdecimal() else typed


@dialogs.life.draws
def life(scene: Scene, id: str) -> Dialog | None:
    who = scene.state.find(id)
    if who is None:
        return None
    typed = scene.form("amount")
    soaks = who.derive("soak", "", ()).sometimes
    soaked = [n for n, _ in enumerate(soaks) if scene.form(f"soak {n}")]
    harm = harm_typed(scene, who)
    resisted = (
        toggle(
            f"{name}: {amount} less",
            handlers.form.does(f"soak {n}", "" if n in soaked else "1"),
            n in soaked,
            data_key=f"soak {n}",
        )
        for n, (name, amount) in enumerate(soaks)
    )
    mine = who is scene.state.me and scene.view.screen != "table"
    body = join(
        views_of(who).more().life(scene, who) if mine else None,
        number_pad(scene),
        buttons(resisted) if soaks else None,
        views_of(who).more().against_harm(scene, who),
    )
    foot = join(
        button("Damage", closing(characters.hurt.does(id, harm)), "harm", disabled=not typed),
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


@dialogs.boosts.draws_for(Character)
def boosts(scene: Scene, me: Character) -> Dialog:
    one = me.game.boost_names[0]
    spend = characters.spend.does(me.id, "boost", f"Spent a {one} away from the app")
    usable = usable_rows(me, cost="boost")
    body = join(
        views_of(me).more().boosts(scene, me),
        el("h3", "Gain one"),
        award_form(scene, me.id),
        (el("h3", "Other uses"), usable) if usable else None,
    )
    foot = join(
        button("Spend one", closing(*spend), disabled=not me.boosts),
        button("New session", handlers.begin_session.does()),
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


@dialogs.derived.draws_for(Character)
def derived(scene: Scene, me: Character, key: str) -> Dialog:
    """Where a number comes from, and a field that overrides it."""
    number = number_named(me, key, scene.state.settings.house)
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
    kept = note(
        views_of(me).more().by_hand.get(key, "Set by hand, it stays whatever else changes.")
    )
    foot = join(
        button(f"Use the book's {book}", closing(characters.override.does(me, key, "")))
        if number.override is not None
        else None,
        button("Done", handlers.close.does(), "main"),
    )
    body = join(views_of(me).more().about_number(me, key), working(number), field, kept)
    return Dialog(f"{number.name}: {plain(number.value)}", body, foot)
