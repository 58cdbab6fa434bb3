"""The Gear page."""

from tableside.content.library import original
from tableside.games.oswr.actions import gear as actions
from tableside.games.oswr.actions import spell_targets
from tableside.games.oswr.book.goods import GOODS
from tableside.games.oswr.rules import numbers
from tableside.games.oswr.rules.classes import MAGIC_USER
from tableside.games.oswr.rules.gear import ARMOUR, Item
from tableside.games.oswr.rules.hero import Hero
from tableside.games.oswr.rules.purse import MONEY
from tableside.rules.spelling import folded
from tableside.rules.terms import signed
from tableside.ui import dialogs
from tableside.ui.html import Child, Html, el
from tableside.ui.scene import Scene
from tableside.ui.sheet.features import (
    description,
    feature_rows,
    use_button,
)
from tableside.ui.sheet.pieces import aside, bar, box, figure, headline, line, listing, shown
from tableside.ui.widgets import button, buttons, closing, link_row


def slots_text(item: Item) -> str:
    return f"{item.slots_taken:,}\N{NO-BREAK SPACE}slot{'s' * (item.slots_taken != 1)}"


def counted_title(item: Item) -> str:
    return item.title + f" ×{item.count:,}" * (item.count != 1)


def facts(item: Item) -> list[str]:
    """An item's dice or AC."""
    if weapon := item.weapon:
        two = weapon.two_handed_damage not in ("", weapon.damage)
        return [weapon.damage + f"/{weapon.two_handed_damage}" * two]
    if item.worn_as == ARMOUR:
        most = "" if item.most_dex is None else f" (at most +{item.most_dex})"
        return [f"AC {item.ac + item.bonus}" + f" + DEX{most}" * bool(most or item.weight == 1)]
    if item.worn_as:
        return [f"AC {signed(item.ac + item.bonus)}"]
    if special := item.carries:
        return [f"{special.save} save, or {special.brings.words or special.title}"]
    if item.casts:
        kind = "Magic-User" if item.casts.caster in ("", MAGIC_USER) else "Cleric"
        return [f"Casts {item.casts.title}, a tier {item.casts.tier} {kind} spell"]
    return [f"Heals {item.heals}"] if item.heals.strip() else []


def about_item(hero: Hero, item: Item) -> str:
    book = original(item)
    what = book.name if book and folded(book.name) not in folded(item.name) else ""
    plus = (
        signed(item.bonus)
        if item.bonus and (item.weapon or item.worn_as) and signed(item.bonus) not in item.name
        else ""
    )
    parts = [f"{what} {plus}".strip(), *facts(item)]
    parts += (
        [f"+{item.extra.strip().removeprefix('+')}"] if item.weapon and item.extra.strip() else []
    )
    if book and book.name in GOODS and not (item.weapon or item.worn_as):
        parts.append(GOODS[book.name].text)
    parts.append(f"Worth {MONEY.price(item.price)}{' each' * (item.count > 1)}" * bool(item.price))
    parts.append("" if book and book.feature == item.feature else description(hero, item.feature))
    return " · ".join(part.removesuffix(".") for part in parts if part)


def coins(hero: Hero) -> tuple[Html, Html]:
    """The gold, and any other coins."""
    others = MONEY.in_words(hero.purse | {"gp": 0}) if hero.pp or hero.sp or hero.cp else ""
    return figure("gp", f"{hero.gp:,} gp"), figure("coins", others)


def carried(hero: Hero) -> Child:
    return shown(numbers.load(hero)), " of ", shown(numbers.capacity(hero)), " slots"


def _purse(hero: Hero) -> Html:
    load, room = numbers.load(hero).value, numbers.capacity(hero).value
    return box(
        line(
            el("div.purse", headline(*coins(hero), dialogs.oswr_coins.opens(), "purse")),
            buttons(
                button("Gain", dialogs.oswr_gain.opens(), data_testid="purse-gain"),
                button("Spend", dialogs.oswr_spend.opens(), data_testid="purse-spend"),
                button("Give", dialogs.give.opens(), data_testid="give"),
                button("Shop", dialogs.oswr_add_item.opens(), "main", data_testid="shop"),
            ),
        ),
        line(
            aside(carried(hero), dialogs.derived.opens("slots")),
            bar(load, room, "low" if load > room else ""),
        ),
    )


def _burden(hero: Hero) -> Html | None:
    burden = numbers.burden(hero)
    slowed = "You are Slow, and save against Fatigue for each new load."
    cost = slowed if burden == "Overloaded" else "You can't move."
    return el("p.warning", f"Overloaded. {cost}") if burden else None


def _item_row(hero: Hero, place: int) -> Html:
    item, owned = hero.items[place], len(hero.features) + place
    control = use_button(hero, owned, hero.owned[owned])
    if item.verb:
        does, label = actions.use_item.does(hero, place), f"{item.verb} {item.title}"
        does = dialogs.oswr_coat.opens(place) if item.poison and item.carries else does
        control = button(item.verb, does, aria_label=label, disabled=not item.count)
    elif item.worn_as and not item.ready and item.count:
        does = actions.set_ready.does(hero, place, True)
        control = button("Wear", does, aria_label=f"Wear {item.title}")
    opens = dialogs.oswr_item.opens(place)
    return link_row(
        counted_title(item),
        about_item(hero, item),
        opens,
        control or el("i", slots_text(item)),
        data_testid="gear-item",
        data_count=item.count,
    )


def _in_use(item: Item) -> bool:
    always = any(not each.chip for each in item.feature.effects) or item.feature.costly
    working = item.weapon or (item.ready if item.worn_as else always)
    return bool(working and item.count and not item.verb)


def gear_page(scene: Scene, hero: Hero) -> Child:
    places = sorted(range(len(hero.items)), key=lambda place: not hero.items[place].verb)
    using = [_item_row(hero, place) for place in places if _in_use(hero.items[place])]
    packed = [_item_row(hero, place) for place in places if not _in_use(hero.items[place])]
    return (
        _purse(hero),
        _burden(hero),
        listing("In use", using, feature_rows(hero, ("item",))),
        listing("Pack", packed, empty="Empty. The Shop has the book's gear, and takes your own."),
    )


def against_harm(scene: Scene, who: object) -> Html | None:
    if not isinstance(who, Hero):
        return None
    ways = []
    if decoys := who.decoys:
        ways.append(
            (f"An image takes it: {decoys.uses_left} left", spell_targets.lose_decoy.does(who))
        )
    if who.shield:
        ways.append((f"Sunder {who.shield.title}: take no damage", actions.sunder.does(who)))
    return (
        buttons(button(label, closing(does), "outline") for label, does in ways) if ways else None
    )
