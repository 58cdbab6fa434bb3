"""Selling, the bank, services, the temple, and a night out."""

from collections.abc import Iterator

from tableside.games.oswr.actions import healing
from tableside.games.oswr.rules.classes import HALLOWED
from tableside.games.oswr.rules.hero import Hero
from tableside.games.oswr.rules.purse import MONEY
from tableside.games.oswr.rules.spellcasting import spell_list
from tableside.games.oswr.rules.town import LIMITS
from tableside.games.oswr.town import money, nights, prices
from tableside.games.oswr.town.affairs import MONTH, affairs_of
from tableside.games.oswr.views.gear import counted_title
from tableside.play.calls import ENTERED, Call
from tableside.play.fields import as_whole
from tableside.ui import dialogs, handlers
from tableside.ui.forms import fields, form_field, form_select
from tableside.ui.html import Html, el, join
from tableside.ui.names import character_dialog, dialog
from tableside.ui.scene import Dialog, Scene
from tableside.ui.shell.numbers import amount_dialog, number_pad
from tableside.ui.widgets import button, closing, note, row, rows, toggle


@dialog("oswr-price")
def name_a_price(scene: Scene, title: str, does: Call) -> Dialog:
    return amount_dialog(scene, title, "Agreed", does, note("The Referee names its price, in gp."))


def _wares(hero: Hero) -> Iterator[Html]:
    for place, item in enumerate(hero.items):
        if not item.count:
            continue
        title, worth = counted_title(item), prices.offer_for(item, item.count)
        asking = dialogs.oswr_price.opens(title, money.sell.does(hero, place, item.count, ENTERED))
        label = "Name a price" if worth is None else f"Sell {MONEY.price(worth)}"
        does = asking if worth is None else money.sell.does(hero, place, item.count)
        one = button(
            "One",
            money.sell.does(hero, place, 1),
            "outline",
            aria_label=f"Sell one: {item.title}",
            data_key=title,
        )
        yield row(
            title,
            "Treasure, which earns its XP"
            if item.price
            else "Worn" * bool(item.ready and item.worn_as),
            one if worth is not None and item.count > 1 else None,
            button(label, does, "buy", aria_label=f"{label}: {title}", data_key=title),
        )


@character_dialog("oswr-sell", Hero)
def sell(scene: Scene, hero: Hero) -> Dialog:
    body = rows(_wares(hero), empty="There is nothing left to sell.")
    return Dialog(
        f"Sell · {MONEY.in_words(hero.purse)}", body, button("Done", handlers.close.does(), "main")
    )


@character_dialog("oswr-bank", Hero)
def bank(scene: Scene, hero: Hero) -> Dialog:
    typed, own, today = scene.form("amount"), affairs_of(hero).deposits, scene.state.day_of(hero)
    gold, held = as_whole(typed) or 0, sum(each.gold for each in own)
    fee = money.drawn(hero, gold)[1] if 0 < gold <= held else 0
    free = sum(each.gold for each in own if each.passed >= MONTH)
    waiting = (
        f"{e.gold:,} gp on day {today + MONTH - e.passed:,}" for e in own if e.passed < MONTH
    )
    when = ", ".join((*[f"{free:,} gp now"] * bool(free), *waiting))
    about = f"Free to draw: {when}. Sooner" if own else f"Within {MONTH} days, drawing it out"
    foot = join(
        button(
            "Withdraw" + f", less {MONEY.price(fee)}" * bool(fee),
            closing(money.withdraw.does(hero, typed)),
            disabled=not (typed and own),
        ),
        button("Deposit", closing(money.deposit.does(hero, typed)), "main", disabled=not typed),
    )
    body = join(
        note(f"You carry {MONEY.in_words(hero.purse)}. {about} costs {prices.FEE}%."),
        number_pad(scene, "Gold"),
    )
    return Dialog(f"Bank · {held:,} gp", body, foot)


@character_dialog("oswr-services", Hero)
def services(scene: Scene, hero: Hero) -> Dialog:
    count = scene.form("count", "1")

    def line(name: str, least: int, most: int, unit: str) -> Html:
        price = MONEY.price(least) + f" to {MONEY.price(most)}" * (most > least)
        does = money.buy_service.does(hero, name, count)
        asking = dialogs.oswr_price.opens(
            f"{name}: {price} {f'a {unit}' if unit else 'each'}",
            money.buy_service.does(hero, name, count, ENTERED),
        )
        pay = button(
            "Pay",
            asking if most > least else does,
            aria_label=f"Pay: {name}",
            data_key=f"{name} {MONEY.worth(hero.purse)}",
        )
        return row(name, price + f" a {unit}" * bool(unit), pay)

    listed = (line(name, *terms) for name, terms in prices.SERVICES.items())
    body = join(
        form_field(scene, "count", "How many, or for how long?", "count", "1"), rows(listed)
    )
    return Dialog(f"Services · {MONEY.in_words(hero.purse)}", body)


@character_dialog("oswr-temple", Hero)
def temple(scene: Scene, hero: Hero) -> Dialog:
    names = {who.id: who.title for who in healing.friends(scene.state)}
    patient, price = scene.form("for", hero.id), scene.form("price").strip()
    # What mends someone comes first, as it is what most come for.
    spells = sorted(
        spell_list(HALLOWED).values(),
        key=lambda e: not (e.cures or e.yields in ("healing", "all HP")),
    )
    listed = (
        row(
            each.name,
            money.by_a_priest(each).text,
            button(
                cost,
                closing(money.temple.does(hero, each.name, patient, price)),
                "buy",
                aria_label=f"{each.name}: {cost}",
            ),
        )
        for each in spells
        if (cost := "Pay" if price else f"{prices.at_a_temple(each):,} gp")
    )
    body = join(
        note("The Referee says which a temple has: a village shrine, only the cheapest."),
        fields(
            form_select(scene, "for", "For", names, hero.id) if len(names) > 1 else None,
            form_field(scene, "price", "Another price", placeholder="The book's"),
        ),
        rows(listed),
    )
    return Dialog(f"Temple · {MONEY.in_words(hero.purse)}", body)


@character_dialog("oswr-town", Hero)
def night_out(scene: Scene, hero: Hero) -> Dialog:
    place = scene.form("place") if scene.form("place") in LIMITS else "Town"
    typed = scene.form("amount")
    places = (
        toggle(
            (el("b", name), " ", el("i", f"{most:,} gp at most")),
            handlers.form.does("place", name),
            name == place,
        )
        for name, most in LIMITS.items()
    )
    tithe = f" Its first {hero.tithe:,} gp pay the tithe, and earn none." * (hero.tithe > 0)
    body = join(
        el("div.segments", places, role="group", aria_label="Settlement"),
        note(
            "Each gp spent earns 1 XP. Carousing risks a mishap",
            f"; an offering does not.{tithe}" if hero.pious else ".",
        ),
        number_pad(scene, "Gold to spend"),
    )
    foot = join(
        button(
            "Make an offering",
            closing(nights.make_offering.does(hero, place, typed)),
            disabled=not typed,
        )
        if hero.pious
        else None,
        button(
            "Carouse", closing(nights.carouse.does(hero, place, typed)), "main", disabled=not typed
        ),
    )
    return Dialog(f"In town with {MONEY.in_words(hero.purse)}", body, foot)
