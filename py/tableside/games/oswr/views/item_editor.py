"""An item's editor, which shows every field that the rules read."""

from tableside.content.library import original
from tableside.games.oswr.actions import gear as actions
from tableside.games.oswr.book.items import ITEMS, WEAPONS
from tableside.games.oswr.readers.item_names import named_within
from tableside.games.oswr.rules.game import OSWR
from tableside.games.oswr.rules.gear import AMMUNITION, ARMOUR, SHIELD, STOCK, VERBS, Item
from tableside.games.oswr.rules.hero import Hero
from tableside.games.oswr.rules.spell import Spell
from tableside.games.oswr.views.reference import tag_links
from tableside.play.calls import ENTERED, giving
from tableside.play.library import library_of
from tableside.rules.features import Feature
from tableside.rules.record import Count
from tableside.ui import handlers
from tableside.ui.forms import Options, bound, checkbox, fields, or_none, select
from tableside.ui.html import Child, Html
from tableside.ui.names import character_dialog
from tableside.ui.scene import Dialog, Scene
from tableside.ui.sheet.editors import editor
from tableside.ui.sheet.features import (
    effect_fields,
    use_fields,
)
from tableside.ui.widgets import button, buttons, note

_WEIGHTS = {"1": "Light", "2": "Medium", "3": "Heavy"}


@character_dialog("oswr-item", Hero, edits=True)
def item_editor(scene: Scene, hero: Hero, index: Count) -> Dialog | None:
    if index >= len(hero.items):
        return None
    path, item = f"items.{index}", hero.items[index]

    def field(name: str, label: str, options: Options | None = None, hint: str = "") -> Html:
        keyboard = "code" if hint else ""
        return bound(
            scene, hero, f"{path}.{name}", label, options, keyboard, placeholder=hint or None
        )

    book = original(item)
    like = actions.make_like.does(hero, index, ENTERED)
    guess = None if book or item.weapon or item.verb else named_within(item.name)
    plain, more = not (item.weapon or item.worn_as), scene.form("more")
    held = "Worn" if item.worn_as else "Held in both hands"
    rest = (
        (
            field("two_handed", "In two hands", hint="The same"),
            field("ammunition", "It shoots", or_none("Nothing", AMMUNITION)),
            field("style", "Trained with as", or_none("No such weapon", WEAPONS)),
            field("tags", "Tags", hint="medium slashing"),
        )
        if item.weapon
        else field("worn_as", "Worn as", or_none("Not worn", (ARMOUR, SHIELD))),
        (
            field("weight", "Weight", _WEIGHTS),
            field("most_dex", "Most DEX"),
            field("least_str", "Least STR"),
        )
        if item.worn_as == ARMOUR
        else None,
        field("bundle", "How many share them"),
        (
            field("holds", "Slots it adds"),
            field("counts_as", "Counts as", or_none("Itself", STOCK)),
            field("burns", "Using it burns", or_none("Itself", STOCK)) if item.verb else None,
        )
        if plain
        else None,
    )
    body = (
        bound(scene, hero, f"{path}.name", "Item", autofocus=not item.name),
        buttons(button(f"Treat it as the book's {guess.name}", giving(like, guess.name), "outline"))
        if guess
        else None,
        fields(
            select(
                scene,
                "Works like",
                book.name if book else "",
                like,
                or_none("Nothing else", ITEMS),
            ),
            field("count", "Count"),
            None if item.worn_as or item.verb else field("damage", "Damage dice", hint="None"),
            field("extra", "Extra dice", hint="As in d6 fire") if item.weapon else None,
            field("ac", "AC") if item.worn_as else None,
            (
                field("heals", "Heals", hint="None"),
                field("verb", "To use it up", or_none("It lasts", VERBS)),
            )
            if plain
            else field("bonus", "Magic bonus"),
            _scroll(scene, hero, index) if item.verb == "Read" or item.casts else None,
            field("slots", "Slots"),
            rest if more else None,
        ),
        (field("silver", "Silver"), None if item.bonus > 0 else field("magic", "Magic"))
        if item.weapon and (more or item.silver or item.magic)
        else None,
        checkbox(scene, held, item.ready, actions.set_ready.does(hero, index, ENTERED))
        if item.worn_as or (item.weapon and "versatile" in item.weapon.tags)
        else None,
        note("It is ", tag_links(item.weapon.tags), ". Its effects are for its own blows.")
        if item.weapon
        else None,
        effect_fields(scene, hero, f"{path}.feature", len(hero.features) + index),
        _notes(scene, hero, path, item) if more or item.verb or item.feature != Feature() else None,
        None
        if more
        else buttons(button("Charges, notes and more", handlers.form.does("more", "1"), "outline")),
    )
    return editor(scene, hero, path, "item", body)


def _notes(scene: Scene, hero: Hero, path: str, item: Item) -> Child:
    if not item.verb:
        return use_fields(scene, hero, f"{path}.feature")
    return (
        bound(
            scene, hero, f"{path}.feature.dice", "Other dice", keyboard="code", placeholder="None"
        ),
        bound(scene, hero, f"{path}.feature.text", "Reminder", keyboard="long", rows=2),
    )


def _scroll(scene: Scene, hero: Hero, index: int) -> Html:
    casts, found = hero.items[index].casts, library_of(scene.state, OSWR).entries("spell")
    spells = sorted(
        ((id, each) for id, each in found if isinstance(each, Spell)),
        key=lambda each: each[1].title,
    )
    names = {id: each.title + f" ({each.caster})" * bool(each.caster) for id, each in spells}
    held = next((id for id, each in spells if each == casts), casts.title if casts else "")
    does = actions.set_scroll_spell.does(hero, index, ENTERED)
    return select(scene, "Its spell", held, does, {"": "None"} | names, "wide")
