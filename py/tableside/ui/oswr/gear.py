"""A hero's inventory: items with counts, slots and coins."""

from tableside.play import characters
from tableside.play.calls import ENTERED, giving
from tableside.play.oswr import building
from tableside.rules.oswr import numbers
from tableside.rules.oswr.gear import ARMOUR, GEAR, SHIELD, TOOLS, WEAPONS, Item
from tableside.rules.oswr.hero import Hero
from tableside.rules.record import Count
from tableside.rules.terms import signed
from tableside.ui import dialogs, handlers
from tableside.ui.forms import bound, checkbox, fields, form, form_field
from tableside.ui.html import Html, el, join
from tableside.ui.oswr import dialogs as own
from tableside.ui.scene import Dialog, Scene
from tableside.ui.sheet.editors import editor
from tableside.ui.widgets import (
    button,
    link_row,
    note,
    rows,
    section,
    stepper,
    then_clear,
)


def _about(item: Item) -> str:
    slots = item.slots_taken
    parts = [item.weapon.damage] if item.weapon else []
    parts += [signed(item.bonus)] if item.bonus else []
    parts += ["worn" if item.ready else "not worn"] if item.wearable else []
    parts += [TOOLS[item.base].text.removesuffix(".")] if item.base in TOOLS else []
    return " · ".join((*parts, f"{slots} slot{'s' * (slots != 1)}"))


def gear(scene: Scene, hero: Hero) -> Html:
    listed = []
    for place, item in enumerate(hero.items):
        count = characters.edit.does(hero.id, f"items.{place}.count", item.title, ENTERED)
        less = giving(count, item.count - 1) if item.count else None
        control = stepper(item.title, item.count, less, giving(count, item.count + 1))
        listed.append(link_row(item.title, _about(item), own.item.opens(place), control))
    load, room = numbers.load(hero).value, numbers.capacity(hero).value
    burden = (
        "You can't move."
        if load > 2 * room
        else "You are Slow, and save against Fatigue for each new load."
    )
    return section(
        "Gear",
        el("p.warning", f"Overloaded. {burden}") if load > room else None,
        rows(listed, empty="Nothing yet. Weapons added here become attacks."),
        fields((bound(scene, hero, coin, coin) for coin in ("gp", "sp", "cp")), columns=3),
        aside=(
            button(f"{load}/{room} slots", dialogs.derived.opens("slots"), "text.dim"),
            button("Add", own.add_item.opens(), "outline", aria_label="Add an item"),
        ),
    )


@own.add_item.draws_for(Hero)
def add_item(scene: Scene, hero: Hero) -> Dialog:
    typed = scene.form("item")
    groups = {"Weapons": WEAPONS, "Armour": (*ARMOUR, SHIELD), "Gear": GEAR}
    offered = (
        (
            el("h3", title),
            el(
                "div.cloud",
                (
                    button(name, then_clear(building.add_item.does(hero, name), "item"))
                    for name in names
                ),
            ),
        )
        for title, everything in groups.items()
        if (names := [name for name in everything if typed.strip().lower() in name.lower()])
    )
    field = form_field(scene, "item", "Search the book, or name anything")
    body = join(
        form(then_clear(building.add_item.does(hero, typed), "item"), "Add", field), offered
    )
    return Dialog("Add an item", body, button("Done", handlers.close.does(), "main"))


@own.item.draws_for(Hero)
def item_editor(scene: Scene, hero: Hero, index: Count) -> Dialog | None:
    if index >= len(hero.items):
        return None
    path, item = f"items.{index}", hero.items[index]
    likes = {"": "Its own name"} | {name: name for name in (*WEAPONS, *ARMOUR, SHIELD, *GEAR)}
    versatile = item.weapon is not None and "versatile" in item.weapon.tags
    ready = checkbox(
        scene,
        "Worn" if item.wearable else "Held in both hands",
        item.ready,
        building.set_ready.does(hero, index, ENTERED),
    )
    usual = item.replace(count=1, slots=None).slots_taken
    body = join(
        fields(
            bound(scene, hero, f"{path}.name", "Item", kind="wide"),
            bound(scene, hero, f"{path}.count", "Count"),
            bound(scene, hero, f"{path}.slots", "Slots each", placeholder=usual),
            bound(scene, hero, f"{path}.like", "Works like", likes),
            bound(scene, hero, f"{path}.bonus", "Magic bonus")
            if item.weapon or item.wearable
            else None,
            None
            if item.wearable
            else bound(
                scene,
                hero,
                f"{path}.damage",
                "Damage dice",
                keyboard="code",
                placeholder=item.weapon.damage if item.weapon else "Not a weapon",
            ),
        ),
        ready if item.wearable or versatile else None,
        note(", ".join(item.weapon.tags).capitalize(), ".") if item.weapon else None,
    )
    return editor(scene, hero, path, "item", body)
