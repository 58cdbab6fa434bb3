"""Opening a link or a file. It is previewed, and nothing changes until the player accepts it."""

import re
from collections.abc import Callable

from tableside.formats.codec import FormatError
from tableside.formats.documents import MOST_BACKUP_BYTES, check_size
from tableside.formats.files import Arrival, read_file, read_text
from tableside.formats.links import Linked, has_link, read_link
from tableside.index import GAMES
from tableside.play.calls import ENTERED
from tableside.play.campaigns import tables
from tableside.play.campaigns.backups import Backup
from tableside.play.campaigns.tables import Invitation
from tableside.play.exploring.prep import Shelf
from tableside.play.fields import GONE, clean
from tableside.play.party import table as seating
from tableside.play.party.table import copy_id, same_person
from tableside.play.sharing import arrivals as arriving
from tableside.play.sharing.arrivals import Spare, status
from tableside.play.sharing.choices import DIFFERENT, KEEP_BOTH, NEW, SAME, UPDATE
from tableside.play.state import game_named
from tableside.play.treasure import claims
from tableside.rules.character import Character
from tableside.rules.parcels import Parcel
from tableside.rules.record import Refused
from tableside.ui import dialogs, handlers
from tableside.ui.forms import checkbox, form, form_field
from tableside.ui.games import creation_views, sheet_views
from tableside.ui.html import Child, Html, el, join
from tableside.ui.names import dialog, handler
from tableside.ui.scene import Dialog, Scene
from tableside.ui.sharing.adventures import choices_made, file_preview
from tableside.ui.sharing.differences import differences, differing
from tableside.ui.sharing.restoring import prefer_the_newer, preview, restore
from tableside.ui.sharing.shares import share_preview
from tableside.ui.shell.app import App
from tableside.ui.shell.page import SPARE
from tableside.ui.widgets import bullets, button, buttons, note, row, rows


def _receive(app: App, what: str, read: Callable[[], Arrival]) -> None:
    try:
        app.view.arrival = read()
    except FormatError as error:
        raise Refused(f"{what} can't be opened: {error}.") from None
    app.view.dialogs.clear()
    app.open(dialogs.arrival.opens())
    if isinstance(app.view.arrival.content, Backup):
        prefer_the_newer(app, app.view.arrival.content)


@handler("open-fragment")
def open_fragment(app: App) -> None:
    if app.page.fragment() and not app.page.fragment().startswith(SPARE):
        _receive(app, "That link", lambda: Arrival(read_link(app.page.fragment())))


@handler("open-pasted")
def open_pasted(app: App, text: str) -> None:
    if re.search(r"(?m)^ *#{1,6} \S", text) and not has_link(text):
        _receive(app, "That text", lambda: read_text(text))
    else:
        _receive(app, "That link", lambda: Arrival(read_link(text)))


@handler("open-file")
def open_file(app: App, name: str, data: bytes) -> None:
    importers = [creation_views(game_named(id)).imported for id in GAMES]
    _receive(app, f"“{clean(name)[:80]}”", lambda: read_file(data, importers, name))


@handler("refuse-file")
def refuse_file(app: App, name: str, size: int) -> None:
    try:
        check_size(size, backup=size > MOST_BACKUP_BYTES)
    except FormatError as error:
        raise Refused(f"“{clean(name)[:80]}” can't be opened: {error}.") from None


def paste_form(scene: Scene) -> Html:
    field = form_field(scene, "link", "A link, or a whole message with one in it", "long", rows=3)
    scan = button("Scan a code", dialogs.scan.opens(), data_testid="scan")
    return form(handlers.open_pasted.does(scene.form("link")), "Open", scan, field, kind="stack")


@dialog("paste")
def paste(scene: Scene) -> Dialog:
    return Dialog("Paste a link", paste_form(scene))


def _confirm(label: str, choice: str = KEEP_BOTH, main: bool = True) -> Html:
    return button(
        label, handlers.accept.does(choice), "main" if main else "", data_testid="import-confirm"
    )


@dialog("arrival")
def arrival(scene: Scene) -> Dialog | None:
    arrived = scene.view.arrival
    if arrived is None:
        return None
    content = arrived.content
    assumed = (el("h3", "What was assumed"), bullets(arrived.assumed)) if arrived.assumed else None
    if isinstance(content, Invitation):
        return _invitation(scene, content)
    if isinstance(content, Parcel):
        return share_preview(scene, content)
    if isinstance(content, Shelf):
        body = join(assumed, (file_preview(scene, each, content) for each in content.adventures))
        title = content.adventures[0].title if content.adventures else "An empty adventure"
        return Dialog(title, body, _confirm("Open it"))
    if isinstance(content, Spare):
        return _spare(scene, content)
    if isinstance(content, Backup):
        return Dialog(
            "Restore a backup", join(preview(scene, content), assumed), _confirm("Restore")
        )
    return _character(scene, content, assumed)


def _spare(scene: Scene, spare: Spare) -> Dialog:
    lost = arriving.missing(scene.state, spare)
    if not lost:
        return Dialog(
            "Nobody is missing", note("Every character in that address is on this phone.")
        )
    about = note(
        "They are gone from this browser's storage. The address kept them, but not their notes."
    )
    body = join(about, rows(row(who.title, who.summary) for who in lost))
    forget = button("Forget them", handlers.forget_spare.does()) if scene.view.lost else None
    return Dialog(
        "Bring your characters back?", body, join(forget, _confirm("Bring them back")), sticky=True
    )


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
    mine = here if found == DIFFERENT else seated if found == NEW else None
    older = mine is not None and who.changed < mine.changed and bool(differences(mine, who))
    warning = f"This is older than the {who.title} here, who has changed since it was made."
    changes = el("p.warning", warning, role="status") if older else None, changes
    too = note("Their row at the table is refreshed too.") if seated else None
    body = join(rows(about), note(sheet_views(who.game).glance(who)), changes, assumed)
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
            button("Keep mine", handlers.close.does(), "main") if older else None,
            button("Keep both", handlers.accept.does(KEEP_BOTH)),
            _confirm("Use the older" if older else "Update", UPDATE, main=not older),
        )
    # A row that is this phone's own sheet changes with that sheet.
    tied = any(seat.id == who.id for seat in state.table.seats)
    at_table = (has_row or scene.view.screen == "table") and not tied
    return Dialog(who.title, join(body, too, buttons(seat) if at_table else None), foot)


@dialog("switch-game")
def switch_game(scene: Scene) -> Dialog | None:
    who = scene.view.arrival.content if scene.view.arrival else None
    if not isinstance(who, Character):
        return None
    table, new = scene.state.table, who.game.name
    about = note(f"{who.title} plays {new}, and this table plays {scene.state.table_game.name}.")
    foot = join(
        button("Stay here", handlers.close.does()),
        button("Start one, and add", handlers.accept_seat.does(table.stands), "main"),
    )
    return Dialog(f"Start a table for {new}?", about, foot)


def _joining(scene: Scene, invitation: Invitation) -> list[str]:
    likely, everyone = tables.likely_players(scene.state, invitation), scene.state.characters
    own = (who.id for who in everyone if who.game.id == invitation.game)
    return [id for id in own if scene.form(f"joins {id}", "1" * (id in likely))]


def _invitation(scene: Scene, invitation: Invitation) -> Dialog:
    state, game, name = scene.state, game_named(invitation.game), invitation.name or "the table"
    known = tables.invited_by(state, invitation)
    if known and not known.table.joined:
        ok = button("OK", handlers.close.does(), "main")
        return Dialog(
            known.table.title, note("You run this table. The link is for its players."), ok
        )
    listed = [
        row(rule.name, None, el("b", "On" if rule.id in invitation.house else "Turns off"))
        for rule in game.house_rules
        if rule.id in invitation.house or (known and rule.id in known.house)
    ]
    joining = _joining(scene, invitation)
    players = (
        checkbox(
            scene,
            f"{who.title} plays here",
            who.id in joining,
            handlers.form.does(f"joins {who.id}", ENTERED),
        )
        for who in state.characters
        if who.game is game
    )
    body = join(
        note(f"It plays {game.name}. Its house rules hold for those who play at it."),
        rows(listed, empty="It has no house rules."),
        players,
    )
    return Dialog(f"Join {name}", body, _confirm("Join"))


def _previewed(app: App) -> Linked | Backup | Shelf:
    if app.view.arrival is None:
        raise Refused(GONE)
    return app.view.arrival.content


@handler("accept")
def accept(app: App, choice: str = KEEP_BOTH) -> None:
    content = _previewed(app)
    if isinstance(content, Invitation):
        app.run(tables.join.does(content, *_joining(app.painter.scene(), content)))
    elif isinstance(content, Backup):
        restore(app, content)
    elif isinstance(content, Shelf):
        app.take_in(arriving.accept_adventure.does(content, choices_made(app.painter.scene())))
        _finish(app, "table")
        return
    elif isinstance(content, Spare):
        app.take_in(arriving.accept_spare.does(content))
        app.view.lost = None if content is app.view.lost else app.view.lost
        app.run(handlers.keep_spare.does())
    elif isinstance(content, Parcel):
        raise Refused("Pick whose share it is.")
    else:
        app.take_in(arriving.accept_character.does(content, choice))
    state = app.state
    playing = state.me and (state.plays_here(state.me) or not isinstance(content, Backup))
    _finish(app, "table" if state.refereeing and not playing else "play")


@handler("take-share")
def accept_share(app: App, id: str, share: str) -> None:
    if not isinstance(parcel := _previewed(app), Parcel):
        raise Refused(GONE)
    app.run(claims.accept_share.does(parcel, id, share))
    # Another character on this phone may have a share too, and the preview stays for them.
    if all(each.taken for each in claims.claims(app.state, parcel)):
        _finish(app, "play")


@handler("seat-linked")
def seat_linked(app: App, text: str) -> None:
    """A player's link, pasted where names go. It is previewed only if there is something to ask."""
    open_pasted(app, text)
    who = _previewed(app)
    if isinstance(who, Character) and who.id and who.game is app.state.table_game:
        seated = app.state.find(copy_id(who))
        if not (app.state.characters.get(who.id) or (seated and who.changed < seated.changed)):
            accept_seat(app)


@handler("accept-seat")
def accept_seat(app: App, at_a_new_table: bool = False) -> None:
    if not isinstance(who := _previewed(app), Character):
        raise Refused("Only a character can join the party.")
    if at_a_new_table:
        app.run(tables.begin.does(who.game.id))
    app.take_in(seating.seat_copy.does(who))
    _finish(app, "table")


def _finish(app: App, screen: str) -> None:
    app.view.arrival = None
    app.page.clear_fragment()
    app.show(screen)
