"""The Gear page, and an item's editor."""

from tableside.play import characters
from tableside.play.calls import ENTERED
from tableside.play.oswr import gear as actions
from tableside.rules.features import Feature
from tableside.rules.oswr import numbers
from tableside.rules.oswr.gear import ARMOUR, GEAR, SHIELD, WEAPONS, Item, named_within
from tableside.rules.oswr.hero import Hero
from tableside.rules.oswr.lookup import goods
from tableside.rules.oswr.purse import in_words
from tableside.rules.record import Count
from tableside.rules.terms import signed
from tableside.ui import dialogs, handlers
from tableside.ui.forms import bound, checkbox, fields
from tableside.ui.html import Child, Html, el
from tableside.ui.oswr import dialogs as own
from tableside.ui.oswr.reference import tag_links
from tableside.ui.scene import Dialog, Scene
from tableside.ui.sheet.editors import editor
from tableside.ui.sheet.features import (
    description,
    effect_fields,
    feature_rows,
    use_button,
    use_fields,
)
from tableside.ui.sheet.pieces import aside, bar, box, figure, headline, line, listing, shown
from tableside.ui.widgets import button, buttons, closing, link_row, note


def slots_text(item: Item) -> str:
    return f"{item.slots_taken:,}\N{NO-BREAK SPACE}slot{'s' * (item.slots_taken != 1)}"


def counted_title(item: Item) -> str:
    return item.title + f" ×{item.count:,}" * (item.count != 1)


def facts(item: Item) -> list[str]:
    """An item's dice or AC."""
    if weapon := item.weapon:
        two = weapon.two_handed_damage not in ("", weapon.damage)
        return [weapon.damage + f"/{weapon.two_handed_damage}" * two]
    if armour := ARMOUR.get(item.base):
        most = "" if armour.most_dex is None else f" (at most +{armour.most_dex})"
        return [f"AC {armour.ac + item.plus}" + f" + DEX{most}" * (armour.weight < 3)]
    if item.base == SHIELD:
        return [f"AC {signed(1 + item.plus)}"]
    return [f"Heals {item.healing}"] if item.healing else []


def about_item(hero: Hero, item: Item) -> str:
    what = item.base if item.like and item.name else ""
    plus = signed(item.plus) if item.bonus and (item.weapon or item.wearable) else ""
    parts = [f"{what} {plus}".strip(), *facts(item)]
    parts += (
        [f"+{item.extra.strip().removeprefix('+')}"] if item.weapon and item.extra.strip() else []
    )
    if item.base in goods() and not (item.weapon or item.wearable):
        parts.append(goods()[item.base].text)
    parts.append(description(hero, item.feature))
    return " · ".join(part.removesuffix(".") for part in parts if part)


def coins(hero: Hero) -> tuple[Html, Html]:
    """The gold, and any other coins."""
    others = in_words(hero.purse | {"gp": 0}) if hero.pp or hero.sp or hero.cp else ""
    return figure("gp", f"{hero.gp:,} gp"), figure("coins", others)


def carried(hero: Hero) -> Child:
    return shown(numbers.load(hero)), " of ", shown(numbers.capacity(hero)), " slots"


def _purse(hero: Hero) -> Html:
    load, room = numbers.load(hero).value, numbers.capacity(hero).value
    return box(
        line(
            el("div.purse", headline(*coins(hero), own.coins.opens(), "purse")),
            buttons(
                button("Gain", own.gain.opens(), data_testid="purse-gain"),
                button("Spend", own.spend.opens(), data_testid="purse-spend"),
                button("Shop", own.add_item.opens(), "main", data_testid="shop"),
            ),
        ),
        line(
            aside(carried(hero), dialogs.derived.opens("slots")),
            bar(load, room, "low" if load > room else ""),
        ),
    )


def _burden(hero: Hero) -> Html | None:
    load, room = numbers.load(hero).value, numbers.capacity(hero).value
    slowed = "You are Slow, and save against Fatigue for each new load."
    cost = "You can't move." if load > 2 * room else slowed
    return el("p.warning", f"Overloaded. {cost}") if load > room else None


def _item_row(hero: Hero, place: int) -> Html:
    item, owned = hero.items[place], len(hero.features) + place
    control = use_button(hero, owned, hero.owned[owned])
    if item.verb:
        does, label = actions.use_item.does(hero, place), f"{item.verb} {item.title}"
        control = button(item.verb, does, aria_label=label, disabled=not item.count)
    elif item.wearable and not item.ready and item.count:
        does = actions.set_ready.does(hero, place, True)
        control = button("Wear", does, aria_label=f"Wear {item.title}")
    opens = own.item.opens(place)
    return link_row(
        counted_title(item), about_item(hero, item), opens, control or el("i", slots_text(item))
    )


def _in_use(item: Item) -> bool:
    working = item.weapon or (item.ready if item.wearable else item.feature.effects)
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
        buttons(button("Carouse in town", own.town.opens(), "outline")),
    )


def sunder_button(scene: Scene, who: object) -> Html | None:
    if not (isinstance(who, Hero) and who.shield):
        return None
    label = f"Sunder {who.shield.title}: take no damage"
    return buttons(button(label, closing(actions.sunder.does(who)), "outline"))


@own.item.draws_for(Hero)
def item_editor(scene: Scene, hero: Hero, index: Count) -> Dialog | None:
    if index >= len(hero.items):
        return None
    path, item = f"items.{index}", hero.items[index]

    def field(name: str, label: str, placeholder: object = None, keyboard: str = "") -> Html:
        hint = None if placeholder is None else str(placeholder)
        return bound(scene, hero, f"{path}.{name}", label, keyboard=keyboard, placeholder=hint)

    own_name = f"Its name: {item.base}" if item.base and not item.like else "Nothing else"
    likes = {"": own_name} | {name: name for name in (*WEAPONS, *ARMOUR, SHIELD, *GEAR)}
    guess = "" if item.base or item.damage else named_within(item.name)
    treat = characters.edit.does(hero.id, f"{path}.like", "Works like", guess)
    plain = not (item.weapon or item.wearable)
    held = "Worn" if item.wearable else "Held in both hands"
    body = (
        bound(scene, hero, f"{path}.name", "Item", autofocus=not item.name),
        buttons(button(f"Treat it as the book's {guess}", treat, "outline")) if guess else None,
        fields(
            bound(scene, hero, f"{path}.like", "Works like", likes),
            field("count", "Count"),
            None
            if item.wearable or item.verb
            else field("damage", "Damage dice", facts(item)[0] if item.weapon else "None", "code"),
            field("extra", "Extra dice", "As in d6 fire", "code") if item.weapon else None,
            field("heals", "Heals", item.healing or "None", "code") if plain else None,
            None if plain else field("bonus", "Magic bonus"),
            field("slots", "Slots each", item.replace(count=1, slots=None).slots_taken),
        ),
        checkbox(scene, held, item.ready, actions.set_ready.does(hero, index, ENTERED))
        if item.wearable or (item.weapon and "versatile" in item.weapon.tags)
        else None,
        bound(scene, hero, f"{path}.used_up", "Used up, like a potion")
        if plain and (item.used_up or not item.verb)
        else None,
        note("It is ", tag_links(item.weapon.tags), ". Its effects are for its own blows.")
        if item.weapon
        else None,
        effect_fields(scene, hero, f"{path}.feature", len(hero.features) + index),
        use_fields(scene, hero, f"{path}.feature")
        if not item.verb and (item.feature != Feature() or scene.form("more"))
        else _more(scene, hero, path, item),
    )
    return editor(scene, hero, path, "item", body)


def _more(scene: Scene, hero: Hero, path: str, item: Item) -> Child:
    if not item.verb:
        return buttons(button("Charges and notes", handlers.form.does("more", "1"), "outline"))
    return (
        bound(
            scene, hero, f"{path}.feature.dice", "Other dice", keyboard="code", placeholder="None"
        ),
        bound(scene, hero, f"{path}.feature.text", "Reminder", keyboard="long", rows=2),
    )
