"""Opening a link or a file. It is previewed, and nothing changes until the player accepts it."""

from collections.abc import Callable

from tableside.formats.codec import FormatError
from tableside.formats.documents import MOST_BACKUP_BYTES, check_size
from tableside.formats.files import Arrival, read_file
from tableside.formats.links import Linked, read_link
from tableside.play import arrivals as arriving
from tableside.play import spoils
from tableside.play import table as seating
from tableside.play.arrivals import (
    DIFFERENT,
    KEEP_BOTH,
    NEW,
    SAME,
    UPDATE,
    Backup,
    Invitation,
    status,
)
from tableside.play.fields import GONE, clean
from tableside.play.prep import Prep
from tableside.play.table import copy_id, same_person
from tableside.rules.character import Character
from tableside.rules.record import Refused
from tableside.rules.shares import Spoils
from tableside.ui import dialogs, handlers
from tableside.ui.forms import form, form_field
from tableside.ui.games import GAMES, views_of
from tableside.ui.html import Child, Html, el, join
from tableside.ui.scene import Dialog, Scene
from tableside.ui.sharing.differences import differences, differing
from tableside.ui.sharing.restoring import preview, restore
from tableside.ui.sharing.shares import adventure_preview, share_preview
from tableside.ui.shell.app import App
from tableside.ui.widgets import bullets, button, buttons, note, row, rows


def _receive(app: App, what: str, read: Callable[[], Arrival]) -> None:
    try:
        app.view.arrival = read()
    except FormatError as error:
        raise Refused(f"{what} can't be opened: {error}.") from None
    app.view.dialogs.clear()
    app.open(dialogs.arrival.opens())


@handlers.open_fragment.handles
def open_fragment(app: App) -> None:
    if app.page.fragment():
        open_pasted(app, app.page.fragment())


@handlers.open_pasted.handles
def open_pasted(app: App, text: str) -> None:
    _receive(app, "That link", lambda: Arrival(read_link(text)))


@handlers.open_file.handles
def open_file(app: App, name: str, data: bytes) -> None:
    importers = [views.more().importer for views in GAMES.values()]
    _receive(app, f"“{clean(name)[:80]}”", lambda: read_file(data, importers))


@handlers.refuse_file.handles
def refuse_file(app: App, name: str, size: int) -> None:
    try:
        check_size(size, backup=size > MOST_BACKUP_BYTES)
    except FormatError as error:
        raise Refused(f"“{clean(name)[:80]}” can't be opened: {error}.") from None


def paste_form(scene: Scene) -> Html:
    field = form_field(scene, "link", "A link, or a whole message with one in it", "long", rows=3)
    scan = button("Scan a code", dialogs.scan.opens(), data_testid="scan")
    return form(handlers.open_pasted.does(scene.form("link")), "Open", scan, field, kind="stack")


@dialogs.paste.draws
def paste(scene: Scene) -> Dialog:
    return Dialog("Paste a link", paste_form(scene))


def _confirm(label: str, choice: str = KEEP_BOTH, main: bool = True) -> Html:
    return button(
        label, handlers.accept.does(choice), "main" if main else "", data_testid="import-confirm"
    )


@dialogs.arrival.draws
def arrival(scene: Scene) -> Dialog | None:
    arrived = scene.view.arrival
    if arrived is None:
        return None
    content = arrived.content
    assumed = (el("h3", "What was assumed"), bullets(arrived.assumed)) if arrived.assumed else None
    if isinstance(content, Invitation):
        return _invitation(scene, content)
    if isinstance(content, Spoils):
        return share_preview(scene, content)
    if isinstance(content, Prep):
        body = join(adventure_preview(scene, content), assumed)
        return Dialog(content.name or "An adventure", body, _confirm("Open it"))
    if isinstance(content, Backup):
        return Dialog(
            "Restore a backup", join(preview(scene, content), assumed), _confirm("Restore")
        )
    return _character(scene, content, assumed)


def _character(scene: Scene, who: Character, assumed: Child) -> Dialog:
    state = scene.state
    here, seated = state.characters.get(who.id), state.find(copy_id(who))
    found, has_row = status(state, who), bool(same_person(state, who))
    refereeing = scene.view.screen == "table" or (state.refereeing and state.me is None)
    for_table = found == NEW and bool(who.id) and (has_row or refereeing)
    changes: Child = None
    if here and found == DIFFERENT:
        changes = (
            el("h3", f"How it differs from the {here.title} on this phone"),
            differing(here, who),
        )
    elif found == SAME:
        changes = note("This character is already on this phone, exactly like this.")
    elif seated and differences(seated, who):
        changes = (el("h3", "Changed since your copy"), differing(seated, who))
    about = row(
        who.summary, f"{who.game.name} · {who.game.life} {who.life} of {who.max_life.value}"
    )
    too = note("Their row at the table is refreshed too.") if seated else None
    body = join(rows(about), note(views_of(who).more().glance(who)), changes, assumed)
    # Nothing is asked of a phone that has yet to play any game.
    switches = who.game is not state.table_game and bool(state.me or state.table.game)
    seat = button(
        "Refresh in the party" if has_row else "Add to my party",
        dialogs.switch_game.opens() if switches else handlers.accept_seat.does(),
        "main" if for_table else "",
    )
    if found == NEW:
        foot = join(seat if who.id else None, _confirm("Keep on this phone", main=not for_table))
        return Dialog(who.title, body, foot)
    foot = _confirm("Play")
    if found == DIFFERENT:
        foot = join(
            button("Keep both", handlers.accept.does(KEEP_BOTH)), _confirm("Update", UPDATE)
        )
    # A row that is this phone's own sheet changes with that sheet.
    tied = any(seat.id == who.id for seat in state.table.seats)
    at_table = (has_row or scene.view.screen == "table") and not tied
    return Dialog(who.title, join(body, too, buttons(seat) if at_table else None), foot)


@dialogs.switch_game.draws
def switch_game(scene: Scene) -> Dialog | None:
    who = scene.view.arrival.content if scene.view.arrival else None
    if not isinstance(who, Character):
        return None
    now, new = scene.state.table_game.name, who.game.name
    about = note(
        f"{who.title} plays {new}, and your table plays {now}. Switching ends any open roll, and "
        f"puts the {now} party and foes away until you switch back."
    )
    foot = join(
        button(f"Stay with {now}", handlers.close.does()),
        button("Switch and add", handlers.accept_seat.does(), "main"),
    )
    return Dialog(f"Switch the table to {new}?", about, foot)


def _invitation(scene: Scene, invitation: Invitation) -> Dialog:
    game, house = GAMES[invitation.game].game, scene.state.settings.house
    listed = [
        row(rule.name, None, el("b", "On" if rule.id in invitation.house else "Turns off"))
        for rule in game.house_rules
        if rule.id in invitation.house or rule.id in house
    ]
    body = join(
        note(
            f"This table plays {game.name}. Joining sets this phone's house rules, and changes "
            "no character."
        ),
        rows(listed, empty="It has no house rules."),
    )
    return Dialog(f"Join {invitation.name or 'the table'}", body, _confirm("Join"))


def _previewed(app: App) -> Linked | Backup | Prep:
    if app.view.arrival is None:
        raise Refused(GONE)
    return app.view.arrival.content


@handlers.accept.handles
def accept(app: App, choice: str = KEEP_BOTH) -> None:
    content = _previewed(app)
    if isinstance(content, Invitation):
        app.run(arriving.accept_invitation.does(content))
    elif isinstance(content, Backup):
        restore(app, content)
    elif isinstance(content, Prep):
        app.run(arriving.accept_adventure.does(content))
        _finish(app, "table")
        return
    elif isinstance(content, Spoils):
        raise Refused("Pick whose share it is.")
    else:
        app.run(arriving.accept_character.does(content, choice))
    _finish(app, "table" if app.state.refereeing and not app.state.me else "play")


@handlers.accept_share.handles
def accept_share(app: App, id: str, place: int) -> None:
    if not isinstance(split := _previewed(app), Spoils):
        raise Refused(GONE)
    app.run(spoils.accept_share.does(split, id, place))
    # Another character on this phone may have a share too, and the preview stays for them.
    if all(spoils.has_taken(who, split) for who, _ in spoils.claims(app.state, split)):
        _finish(app, "play")


@handlers.accept_seat.handles
def accept_seat(app: App) -> None:
    if not isinstance(who := _previewed(app), Character):
        raise Refused("Only a character can join the party.")
    app.run(seating.seat_copy.does(who))
    _finish(app, "table")


def _finish(app: App, screen: str) -> None:
    app.view.arrival = None
    app.page.clear_fragment()
    app.show(screen)
