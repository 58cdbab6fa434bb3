"""The shop, and the dialogs of the purse."""

from collections.abc import Callable

from tableside.play.calls import ENTERED
from tableside.play.oswr import gear as actions
from tableside.rules.oswr import numbers, purse
from tableside.rules.oswr.gear import Good, bundle, counted, in_the_book
from tableside.rules.oswr.hero import Hero
from tableside.rules.oswr.lookup import goods
from tableside.rules.oswr.purse import COIN_NAMES
from tableside.ui import handlers
from tableside.ui.forms import bound, fields, form_field
from tableside.ui.html import Child, Does, Html, el, join
from tableside.ui.oswr import dialogs as own
from tableside.ui.oswr.gear import counted_title, facts, slots_text
from tableside.ui.oswr.reference import EVERYDAY, tag_links
from tableside.ui.scene import Dialog, Scene
from tableside.ui.shell.numbers import amount_dialog
from tableside.ui.widgets import button, note, row, rows, then_open, toggle

_SHELVES = ("Weapons", "Armour", "Goods")


def good_line(good: Good) -> Child:
    """What `about_good` says, with each tag opening its entry."""
    item = bundle(good.name)
    tags = (tag_links(item.weapon.tags), " · ") if item.weapon else None
    text = (EVERYDAY.linked(good.text.removesuffix(".")), " · ") if good.text else None
    return [(fact, " · ") for fact in facts(item)], tags, text, slots_text(item)


def about_good(good: Good) -> str:
    item = bundle(good.name)
    tags = ", ".join(item.weapon.tags) if item.weapon else ""
    parts = (*facts(item), tags, good.text.removesuffix("."), slots_text(item))
    return " · ".join(filter(None, parts))


def buy_button(good: Good, does: Does, gold: int) -> Html | None:
    if good.price is None:
        return None
    label, short = f"Buy {good.price} gp: {good.name}", good.price > gold
    return button(f"Buy {good.price} gp", does, "buy", aria_label=label, disabled=short)


def shelves(scene: Scene, controls: Callable[[Good], Child]) -> Child:
    """A search over the book's goods, or one shelf of them, each with its own buttons."""
    typed, shelf = counted(scene.form("item").strip())[1], scene.form("shelf", _SHELVES[0])
    words, exact = typed.casefold().split(), in_the_book(typed)

    def on_show(good: Good) -> bool:
        if not words:
            return shelf == (good.shelf if good.shelf in _SHELVES else _SHELVES[-1])
        text = f"{good.name} {good.shelf} {about_good(good)}".casefold()
        return good.name == exact or all(word in text for word in words)

    found = sorted(filter(on_show, goods().values()), key=lambda good: good.name != exact)
    turners = (toggle(name, handlers.form.does("shelf", name), name == shelf) for name in _SHELVES)
    listed = (
        row(counted_title(bundle(good.name)), good_line(good), offered)
        for good in found
        if (offered := controls(good))
    )
    return (
        form_field(scene, "item", "Search the book, or name your own"),
        None if words else el("div.segments", turners, role="group", aria_label="Shelf"),
        rows(listed, empty="The book has nothing like that."),
    )


@own.add_item.draws_for(Hero)
def shop(scene: Scene, hero: Hero) -> Dialog:
    typed, gold = scene.form("item").strip(), purse.worth(hero.purse) // 100

    def controls(good: Good) -> Child:
        found = actions.add_item.does(hero, good.name)
        return (
            button("Found", found, "outline", aria_label=f"Found {good.name}"),
            buy_button(good, actions.buy.does(hero, good.name), gold),
        )

    mine = then_open(actions.new_item.does(hero, typed), own.item, len(hero.items))
    foot = join(
        button("Make it your own" if typed else "Your own item", mine),
        button("Done", handlers.close.does(), "main"),
    )
    room = f"{numbers.load(hero).value} of {numbers.capacity(hero).value} slots"
    return Dialog(f"{purse.in_words(hero.purse)} · {room}", join(shelves(scene, controls)), foot)


def coin_fields(scene: Scene, hero: Hero) -> Html:
    return fields((bound(scene, hero, coin, coin) for coin in purse.COINS), columns=4)


@own.coins.draws_for(Hero)
def coins(scene: Scene, hero: Hero) -> Dialog:
    total = purse.in_words(purse.change_for(purse.worth(hero.purse)))
    about = note(f"Worth {total} in all. 1 pp is 10 gp, 100 sp or 1,000 cp. 100 coins fill a slot.")
    done = button("Done", handlers.close.does(), "main")
    return Dialog("Coins", join(coin_fields(scene, hero), about), done)


def _money(scene: Scene, hero: Hero, verb: str, does: Callable[[str], Does]) -> Dialog:
    chosen = scene.form("coin", "gp")
    kinds = (
        toggle(name.capitalize(), handlers.form.does("coin", coin), coin == chosen)
        for coin, name in COIN_NAMES.items()
    )
    picker = el("div.segments", kinds, role="group", aria_label="Coin")
    title = f"You have {purse.in_words(hero.purse)}"
    return amount_dialog(scene, title, verb, does(chosen), picker)


@own.gain.draws_for(Hero)
def gain(scene: Scene, hero: Hero) -> Dialog:
    return _money(scene, hero, "Gain", lambda coin: actions.gain.does(hero, coin, ENTERED))


@own.spend.draws_for(Hero)
def spend(scene: Scene, hero: Hero) -> Dialog:
    return _money(scene, hero, "Spend", lambda coin: actions.spend.does(hero, coin, ENTERED))
