"""Giving something: what, to whom, and the code that carries it to another phone."""

from collections.abc import Sequence

from tableside.formats.links import link
from tableside.play.calls import Call
from tableside.play.treasure import gifts, spoils
from tableside.play.treasure.gifts import COINS, Place
from tableside.rules.character import Character
from tableside.rules.goods import Find
from tableside.rules.parcels import Parcel
from tableside.ui import dialogs, handlers
from tableside.ui.forms import form_field
from tableside.ui.html import Child, el, join
from tableside.ui.names import character_dialog, dialog, handler
from tableside.ui.scene import Dialog, Scene
from tableside.ui.sharing.sending import link_and_code, send_buttons
from tableside.ui.shell.app import App
from tableside.ui.widgets import button, closing, link_row, note, rows, then_go

_AMOUNT = "amount"


def _contents(parcel: Parcel, who: Character) -> str:
    return parcel.revisions[0].shares[0].goods.in_words(who.game)


@character_dialog("give", Character)
def pick_gift(scene: Scene, me: Character) -> Dialog:
    coins = link_row("Coins", None, dialogs.give_to.opens(COINS)) if me.game.money.coins else None
    stacks = enumerate(gifts.stacks_of(me))
    items = (link_row(each.title, None, dialogs.give_to.opens(n)) for n, each in stacks)
    given = [
        link_row(
            _contents(each, me),
            scene.local(each.time)[0] + " · taken back" * (not each.shares),
            dialogs.gift.opens(each.id),
        )
        for each in gifts.given_by(scene.state, me)
    ]
    earlier = (el("h3", "Given by a code"), rows(given)) if given else None
    return Dialog("Give", join(rows(coins, items, empty="There is nothing to give."), earlier))


def _amount(scene: Scene, stacks: Sequence[Find], place: int) -> tuple[str, str, Child]:
    """What is being given, the amount as typed, and its field."""
    if place == COINS:
        field = form_field(scene, _AMOUNT, "How much?", placeholder="25 gp", autofocus=True)
        return "coins", scene.form(_AMOUNT), field
    stack = stacks[place]
    field = form_field(scene, _AMOUNT, f"How many of {stack.count:,}?", "count", "1")
    return stack.name, scene.form(_AMOUNT, "1"), field if stack.count > 1 else None


@character_dialog("give-to", Character)
def pick_taker(scene: Scene, me: Character, place: Place) -> Dialog | None:
    if place >= len(stacks := gifts.stacks_of(me)):
        return None
    what, amount, field = _amount(scene, stacks, place)
    takers = (
        link_row(
            who.title, who.summary, then_go(gifts.give.does(me, place, amount, who.id), "sheet")
        )
        for who in gifts.neighbours(scene.state, me)
    )
    by_code = handlers.give_by_code.does(gifts.give.does(me, place, amount, ""))
    elsewhere = link_row("Someone on another phone", "They scan a code", by_code)
    return Dialog(f"Give {what} to", join(field, rows(elsewhere, takers)))


@handler("give-by-code")
def give_by_code(app: App, does: Call) -> None:
    app.run(does)
    assert app.state.me
    app.view.dialogs.clear()
    app.open(dialogs.gift.opens(gifts.given_by(app.state, app.state.me)[0].id))


@character_dialog("gift", Character)
def gift_code(scene: Scene, me: Character, id: str) -> Dialog | None:
    parcel = next((each for each in gifts.given_by(scene.state, me) if each.id == id), None)
    if parcel is None:
        return None
    url, what = link(scene.device.address, parcel.sent), _contents(parcel, me)
    about = f"It has left {me.title}’s sheet. One player scans this, and takes it."
    if not parcel.shares:
        about = "It was taken back. Whoever had taken it scans this, and loses it."
    back = button("Take back", dialogs.gift_back.opens(id)) if parcel.shares else None
    body = join(link_and_code(url, "parcel-link"), note(about))
    return Dialog(what, body, join(back, send_buttons(scene, what, url)))


@dialog("gift-back")
def ask_first(scene: Scene, id: str, undoing: bool = False) -> Dialog | None:
    parcel = scene.state.parcels.get(id)
    if parcel is None or not parcel.shares or (who := scene.state.find(parcel.giver)) is None:
        return None
    does = handlers.undo.does(True) if undoing else gifts.take_back.does(who, id)
    about = note(
        "This phone can't know whether the code was scanned. If it was, both of you will have it "
        "until they scan its new code, which stays under Give."
    )
    foot = join(
        button("Leave it", handlers.close.does()), button("Take it back", closing(does), "harm")
    )
    return Dialog(f"Take back {_contents(parcel, who)}?", about, foot)


@dialog("hand-over")
def hand_over(scene: Scene, place: Place) -> Dialog | None:
    state = scene.state
    if place >= len(stacks := [each.find for each in state.table.pot.items]):
        return None
    what, amount, field = _amount(scene, stacks, place)

    def to(id: str) -> Call:
        does = gifts.hand_over.does(place, amount, id)
        return then_go(does, "table") if gifts.needs_code(state, id) else closing(does)

    takers = (link_row(who.title, None, to(who.id)) for who, _ in spoils.sharers(state))
    return Dialog(f"Give {what} to", join(field, rows(takers, empty="No one is here.")))
