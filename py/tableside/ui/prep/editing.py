"""Editing one entry: as text, or a monster or an item in the editor that players have."""

from typing import Annotated

from tableside.content.adventures import editing
from tableside.content.adventures.editing import KINDS
from tableside.content.library import impersonal
from tableside.play.calls import ENTERED
from tableside.play.exploring import writing
from tableside.play.fields import GONE
from tableside.play.library import entry_at, library_of, own_monsters
from tableside.play.state import STAND_IN, sheets
from tableside.rules.character import Character
from tableside.rules.goods import Find, Gear, Goods
from tableside.rules.record import Amount, OneOf, Refused
from tableside.ui import dialogs, handlers
from tableside.ui.forms import text_field
from tableside.ui.games import table_views
from tableside.ui.html import join
from tableside.ui.names import dialog, handler
from tableside.ui.pages.entries import editor_button, reading
from tableside.ui.prep.outline import remark_rows, remarks_of
from tableside.ui.scene import Dialog, Scene
from tableside.ui.shell.app import App
from tableside.ui.widgets import button, buttons, closing, link_row, rows

# In the form: the id of the entry that is in an editor, or nothing for a new one.
_EDITED = "screen edited"
_ABOUT = {
    "room": "What they see, its foes, treasure and exits",
    "monster": "A stat block, which any room can name",
    "item": "A piece of gear, with a price and effects",
    "table": "Rumours, or wandering monsters",
    "page": "Background, people, anything else",
}


@dialog("new-entry")
def new_entry(scene: Scene) -> Dialog:
    listed = (link_row(e.capitalize(), _ABOUT[e], handlers.add_entry_text.does(e)) for e in KINDS)
    return Dialog("Add to the adventure", rows(listed))


@handler("add-entry-text")
def add_entry(app: App, kind: Annotated[str, OneOf(*KINDS)], in_view: bool = False) -> None:
    """It is opened in a dialog, unless the whole text is `in_view`."""
    had = app.state.adventure
    at = editing.template(had.outline, kind, app.state.table_game)[1] if had else 0
    app.run(writing.add_entry.does(kind))
    assert app.state.adventure
    adventure = app.state.adventure
    place = next(
        (e for e in adventure.outline.places if e.start >= at), adventure.outline.places[-1]
    )
    app.view.dialogs.clear()
    app.run(
        handlers.show_place.does(place.id)
        if in_view
        else handlers.edit_text.does(adventure.id, place.id)
    )


@handler("edit-text")
def edit_text(app: App, id: str, place_id: str) -> None:
    adventure = app.state.adventures.get(id)
    if adventure is None or (place := adventure.outline.place(place_id)) is None:
        raise Refused(GONE)
    after = len(adventure.text) - place.start - len(place.section.text.rstrip("\n"))
    app.view.dialogs[:] = [each for each in app.view.dialogs if each[0] == "remarks"]
    app.open(dialogs.entry_text.opens(id, place.start, after))


@dialog("entry-text")
def entry_text(scene: Scene, id: str, before: Amount, after: Amount) -> Dialog | None:
    """The text between so many characters `before` and `after` it, and how that is read."""
    state = scene.state
    adventure = state.adventures.get(id)
    if adventure is None or (end := len(adventure.text) - after) < before:
        return None
    text, does = adventure.text[before:end], writing.write_part.does(id, before, after, ENTERED)
    places = [
        e
        for e in adventure.outline.places
        if before < e.start + len(e.section.text) and e.start < end
    ]
    remarks = [each for each in remarks_of(state, adventure) if any(each[0] is e for e in places)]
    entries = adventure.contents(state.table_game).entries.values()
    tools = [
        tool
        for e in entries
        if places and e.place is places[0] and (tool := editor_button(state, e))
    ]
    body = join(
        text_field(
            scene, "Its text", text, does, "long", "source", rows=8, data_testid="entry-text"
        ),
        remark_rows(adventure, remarks, 10),
        buttons(tools) if tools else None,
        [reading(state, adventure, each, away=True) for each in places[:3]],
    )
    gap = min(2, after) if adventure.text[end : end + 2].strip("\n") == "" else 0
    foot = join(
        button("Remove", closing(writing.write_part.does(id, before, after - gap, "")), "harm"),
        button("Done", handlers.close.does(), "main"),
    )
    return Dialog((places[0].title if places else "") or adventure.title, body, foot, sticky=True)


def _on_trial(app: App, id: str, stand_in: Character) -> None:
    """Nothing that is done to a stand-in counts until it is kept."""
    state = app.state.with_part(f"character:{STAND_IN}", stand_in.replace(id=STAND_IN))
    app.store.start_trial(state.with_play(active=STAND_IN))
    app.view.form[_EDITED], app.view.adding = id, not id
    app.view.dialogs[:] = [each for each in app.view.dialogs if each[0] == "add-foe"]


@handler("edit-entry")
def edit_entry(app: App, id: str) -> None:
    value, game = entry_at(app.state, id)[1].value, app.state.table_game
    if isinstance(value, Gear):
        goods = Goods(items=(Find(value.name, 1, value.price, value),))
        _on_trial(app, id, sheets()[game.id]().receiving(goods))
        app.open(table_views(game).gear_editor(value))
    elif isinstance(value, Character):
        _on_trial(app, id, value)
        app.open(dialogs.own_foe.opens())


@handler("copy-entry")
def copy_entry(app: App, id: str) -> None:
    """Start a monster of one's own from any other or, with no id, from a plain one."""
    game = app.state.table_game
    found = library_of(app.state, game).find(id) if id else table_views(game).plain_foe()
    if not isinstance(found, Character):
        raise Refused(f"That is no monster of {game.name}, which the table plays.")
    taken, start = (
        {each.name for each in own_monsters(app.state, game)},
        f"My {found.name[:180].removeprefix('My ')}",
    )
    name = next(each for n in range(len(taken) + 1) if (each := start + "’" * n) not in taken)
    own = {field: "" for field in ("entry", "heading", "form") if field in found.field_types}
    _on_trial(
        app,
        "",
        impersonal(found).replace(name=name[:200], **own) if id else found.replace(name=name),
    )
    app.open(dialogs.own_foe.opens())


@dialog("own-foe", edits=True)
def own_foe(scene: Scene) -> Dialog | None:
    if (who := scene.state.find(STAND_IN)) is None:
        return None
    foot = join(
        button("Cancel", handlers.close.does()), button("Save", handlers.keep_entry.does(), "main")
    )
    return Dialog(who.title, join(table_views(who.game).editor(scene, who)), foot, sticky=True)


@handler("keep-entry")
def keep_entry(app: App) -> None:
    trial, id = app.store.trial, app.view.form.get(_EDITED, "")
    if trial is None or (who := trial.state.find(STAND_IN)) is None:
        raise Refused(GONE)
    if app.view.mistakes:
        raise Refused(f"Correct this first: {next(iter(app.view.mistakes.values()))[1]}")
    gear = id and isinstance(entry_at(app.state, id)[1].value, Gear)
    wanted = who.belongings[0][0] if gear else who.replace(id="")
    if not wanted.name.strip():
        raise Refused("Give it a name first.")
    app.run(
        handlers.instead.does(
            writing.write_entry.does(id, wanted) if id else writing.save_foe.does(who)
        )
    )
