"""The shop, and the dialogs of the purse."""

from collections.abc import Callable

from tableside.games.oswr.actions import gear as actions
from tableside.games.oswr.book.goods import GOODS, Good
from tableside.games.oswr.book.items import bundle
from tableside.games.oswr.readers.item_names import in_the_book
from tableside.games.oswr.rules import numbers
from tableside.games.oswr.rules.game import OSWR
from tableside.games.oswr.rules.hero import Hero
from tableside.games.oswr.rules.purse import MONEY
from tableside.games.oswr.views.gear import counted_title, facts, slots_text
from tableside.games.oswr.views.reference import EVERYDAY, tag_links
from tableside.play.calls import ENTERED, Call
from tableside.rules.goods import Find, Goods
from tableside.rules.treasure import as_listed
from tableside.ui import dialogs, handlers
from tableside.ui.forms import bound, fields, form_field
from tableside.ui.html import Child, Html, el, join
from tableside.ui.names import character_dialog
from tableside.ui.scene import Dialog, Scene
from tableside.ui.sheet.treasure import reading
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


def buy_button(good: Good, does: Call, gold: int, times: int = 1) -> Html | None:
    if good.price is None:
        return None
    price = good.price * times
    label, short = f"Buy {price:,} gp: {good.name}", price > gold
    # Its key changes with the purse, so the second half of a double tap buys nothing.
    key = f"{good.name} {gold}"
    return button(f"Buy {price:,} gp", does, "buy", aria_label=label, disabled=short, data_key=key)


def _sought(scene: Scene) -> Find:
    """The one item that the search field names."""
    typed = scene.form("item").strip()
    return next(iter(as_listed(typed, OSWR).items), Find(typed))


def shelves(scene: Scene, controls: Callable[[Good], Child], as_typed: Child = None) -> Child:
    """A search over the book's goods, or one shelf of them, each with its own buttons.

    `as_typed` offers whatever was typed that is not simply one of them.
    """
    typed, shelf = scene.form("item").strip(), scene.form("shelf", _SHELVES[0])
    numbered = any(map(str.isdigit, typed))
    typed = _sought(scene).name if numbered else typed
    words, exact = typed.casefold().split(), in_the_book(typed)

    def on_show(good: Good) -> bool:
        if not words:
            return shelf == (good.shelf if good.shelf in _SHELVES else _SHELVES[-1])
        text = f"{good.name} {good.shelf} {about_good(good)}".casefold()
        return good.name == exact or all(word in text for word in words)

    found = sorted(filter(on_show, GOODS.values()), key=lambda good: good.name != exact)
    turners = (toggle(name, handlers.form.does("shelf", name), name == shelf) for name in _SHELVES)
    listed = (
        row(counted_title(bundle(good.name)), good_line(good), offered)
        for good in found
        if (offered := controls(good))
    )
    return (
        form_field(scene, "item", "Search the book, or name your own"),
        None if words else el("div.segments", turners, role="group", aria_label="Shelf"),
        as_typed if numbered else None,
        rows(listed, empty="" if as_typed else "The book has nothing like that."),
        None if numbered else as_typed,
    )


def _as_typed(hero: Hero, typed: str) -> Html:
    found = actions.add_item.does(hero, typed)
    take = button("Found", found, "outline", aria_label=f"Found {typed[:200]}")
    return el("div.special", el("div.stack", reading(typed, OSWR)), take)


@character_dialog("oswr-add-item", Hero)
def shop(scene: Scene, hero: Hero) -> Dialog:
    typed, gold = scene.form("item").strip(), MONEY.worth(hero.purse) // 100

    sought = _sought(scene)
    # Whatever else is typed, such as a count or a bonus, is found as typed.
    plain = sought.name in GOODS and Goods(items=(sought,)) == as_listed(typed, OSWR)
    plain = plain and sought == Find(sought.name, bundle(sought.name).count)
    plain = not typed or (plain and not any(each in typed for each in ",;"))

    def controls(good: Good) -> Child:
        named = not plain and good.name == in_the_book(sought.name)
        times = -(-sought.count // bundle(good.name).count) if named else 1
        found = actions.add_item.does(hero, good.name)
        buy = buy_button(good, actions.buy.does(hero, good.name, times), gold, times)
        key = f"{good.name} {sum(each.count for each in hero.items)}"
        if named:
            return buy if good.name == sought.name else None
        return button("Found", found, "outline", aria_label=f"Found {good.name}", data_key=key), buy

    own_find = None if plain else _as_typed(hero, typed)
    mine = then_open(actions.new_item.does(hero, typed), dialogs.oswr_item, len(hero.items))
    foot = join(
        button("Make it your own" if typed else "Your own item", mine),
        button("Done", handlers.close.does(), "main"),
    )
    room = f"{numbers.load(hero).value} of {numbers.capacity(hero).value} slots"
    return Dialog(
        f"{MONEY.in_words(hero.purse)} · {room}", join(shelves(scene, controls, own_find)), foot
    )


def coin_fields(scene: Scene, hero: Hero) -> Html:
    return fields((bound(scene, hero, coin, coin) for coin in MONEY.coins), columns=4)


@character_dialog("oswr-coins", Hero)
def coins(scene: Scene, hero: Hero) -> Dialog:
    total = MONEY.in_words(MONEY.change_for(MONEY.worth(hero.purse)))
    about = note(f"Worth {total} in all. 1 pp is 10 gp, 100 sp or 1,000 cp. 100 coins fill a slot.")
    done = button("Done", handlers.close.does(), "main")
    return Dialog("Coins", join(coin_fields(scene, hero), about), done)


def _money(scene: Scene, hero: Hero, verb: str, does: Callable[[str], Call]) -> Dialog:
    chosen = scene.form("coin", "gp")
    kinds = (
        toggle(name.capitalize(), handlers.form.does("coin", coin), coin == chosen)
        for coin, name in MONEY.names.items()
    )
    picker = el("div.segments", kinds, role="group", aria_label="Coin")
    title = f"You have {MONEY.in_words(hero.purse)}"
    return amount_dialog(scene, title, verb, does(chosen), picker)


@character_dialog("oswr-gain", Hero)
def gain(scene: Scene, hero: Hero) -> Dialog:
    return _money(scene, hero, "Gain", lambda coin: actions.gain.does(hero, coin, ENTERED))


@character_dialog("oswr-spend", Hero)
def spend(scene: Scene, hero: Hero) -> Dialog:
    return _money(scene, hero, "Spend", lambda coin: actions.spend.does(hero, coin, ENTERED))
