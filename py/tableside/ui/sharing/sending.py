"""Sending a character or an invitation: as a link, a QR code or a file."""

from tableside.formats.files import character_text
from tableside.formats.links import MOST_CHARACTERS, link
from tableside.play.calls import ENTERED
from tableside.play.campaigns.tables import Invitation
from tableside.play.party.table import COPY
from tableside.rules.character import Character
from tableside.ui import handlers
from tableside.ui.forms import checkbox
from tableside.ui.html import Html, el, join
from tableside.ui.names import character_dialog, dialog, handler
from tableside.ui.scene import Dialog, Scene
from tableside.ui.shell.app import App
from tableside.ui.shell.downloads import file_name, hand_over
from tableside.ui.widgets import button, note

# A camera needs 2.6 pixels to a module. It barely gets them at 2,000 characters, and 3.3 at this.
MOST_IN_A_CODE = 1_200


def link_and_code(url: str, test_id: str = "share-link") -> Html:
    field = el(
        "input", type="text", readonly=True, value=url, aria_label="Link", data_testid=test_id
    )
    code = el("div.qr", data_qr=url, role="img", aria_label="QR code of the link")
    instead = note("This is too much for a QR code that a camera could read, so send the link.")
    shown = code if len(url) <= MOST_IN_A_CODE else instead if len(url) <= MOST_CHARACTERS else None
    return join(shown, el("div.field", field))


def send_buttons(scene: Scene, title: str, url: str) -> Html:
    share = (
        button("Share…", handlers.share.does(title, url), "main")
        if "share" in scene.device.features
        else None
    )
    return join(button("Copy link", handlers.copy.does(url), "" if share else "main"), share)


@character_dialog("share", Character)
def share_character(scene: Scene, me: Character) -> Dialog:
    bare = bool(scene.form("no notes"))
    url = link(scene.device.address, me.replace(notes="") if bare else me)
    too_long = el(
        "p.warning",
        f"This link has {len(url):,} characters. That won't fit a QR code, and some chat apps cut "
        f"it off at {MOST_CHARACTERS:,}. Send the file instead",
        ", or leave out the notes." if me.notes and not bare else ".",
    )
    body = join(
        too_long if len(url) > MOST_CHARACTERS else None,
        link_and_code(url),
        checkbox(scene, "Leave out the notes", bare, handlers.form.does("no notes", ENTERED))
        if me.notes
        else None,
        note("The link holds a copy of the sheet as it is now. Nothing is uploaded."),
    )
    foot = join(
        button("Save file", handlers.save_character.does()), send_buttons(scene, me.title, url)
    )
    return Dialog(f"Share {me.title}", body, foot)


@dialog("hand-back")
def hand_back(scene: Scene, id: str) -> Dialog | None:
    """A Referee's copy, for a player whose phone has lost their own."""
    if (seat := scene.state.table.guests.get(id)) is None or (copy := seat.guest) is None:
        return None
    url = link(
        scene.device.address,
        copy.replace(id=id.removeprefix(COPY), name=seat.own_name or copy.name),
    )
    about = note("It is the sheet as it stands here, with the shares that it has had.")
    return Dialog(
        f"Hand {copy.title} back",
        join(link_and_code(url), about),
        send_buttons(scene, copy.title, url),
    )


@dialog("invite")
def invite(scene: Scene) -> Dialog:
    state = scene.state
    game = state.table_game
    rules = [rule for rule in game.house_rules if rule.id in state.settings.house]
    invitation = Invitation(
        game.id,
        state.table.name,
        tuple(rule.id for rule in rules),
        state.public_id,
        state.table.day,
    )
    url = link(scene.device.address, invitation)
    house = f"with: {'; '.join(rule.name for rule in rules)}" if rules else "with no house rules"
    about = note(f"Players get Tableside set to {game.name}, {house}.")
    title = state.table.name or "Join our table"
    return Dialog(
        "Invite the table", join(link_and_code(url), about), send_buttons(scene, title, url)
    )


@handler("share")
def share(app: App, title: str, url: str) -> None:
    app.page.share(title, url)


@handler("save-character")
def save_character(app: App) -> None:
    if me := app.state.me:
        name = file_name(me.title) or "character"
        hand_over(app, f"{name}.json", character_text(me), "application/json")
