"""A copy of this phone's characters in the address, which outlives Safari's erasing the store."""

from tableside.formats.codec import FormatError, encode
from tableside.formats.links import link, read_link
from tableside.play.sharing.arrivals import Spare, missing
from tableside.rules.character import Character
from tableside.rules.record import Refused
from tableside.ui import dialogs, handlers
from tableside.ui.names import handler
from tableside.ui.shell.app import App
from tableside.ui.shell.page import SPARE

MOST_KEPT = 20
MOST_TEXT = 200_000


@handler("keep-spare")
def keep_spare(app: App) -> None:
    """The one in play comes first, then any waiting to be brought back, then the latest."""
    if not app.page.has("safari-tab"):
        app.page.keep_in_address("")
        return
    state, lost = app.state, app.view.lost
    others = sorted(state.characters, key=lambda who: -who.changed)
    kept: dict[str, Character] = {}
    room = MOST_TEXT
    for who in (*filter(None, [state.me]), *(missing(state, lost) if lost else ()), *others):
        if who.id not in kept and len(kept) < MOST_KEPT:
            bare = who.replace(notes="") if who.notes else who
            if len(encode(bare)) <= room:
                kept[who.id], room = bare, room - len(encode(bare))
    app.page.keep_in_address(link("", Spare(tuple(kept.values())))[1:] if kept else "")
    if app.view.arrival is None and app.page.fragment()[:1] not in ("", SPARE):
        app.page.clear_fragment()  # It is a link that could not be opened.


@handler("check-spare")
def check_spare(app: App) -> None:
    """Offer back whoever the address holds and the store lacks."""
    try:
        spare = read_link(app.page.fragment())
    except FormatError as error:
        if app.state.me:
            return
        raise Refused(f"The copy of your characters can't be opened: {error}.") from None
    if isinstance(spare, Spare) and missing(app.state, spare):
        app.view.lost = spare
        app.page.keep_in_address(app.page.fragment())
        offer_spare(app)
    else:
        keep_spare(app)


@handler("offer-spare")
def offer_spare(app: App) -> None:
    if app.view.lost:
        from tableside.formats.files import Arrival  # Most starts find nobody missing.

        app.view.arrival = Arrival(app.view.lost)
        app.open(dialogs.arrival.opens())


@handler("forget-spare")
def forget_spare(app: App) -> None:
    app.view.lost = None
    app.run(handlers.close.does())
    keep_spare(app)
