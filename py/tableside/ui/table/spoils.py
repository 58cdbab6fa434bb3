"""The shares as they would fall, and the codes that send them."""

from tableside.formats.links import link
from tableside.play.calls import ENTERED
from tableside.play.exploring.between_fights import Pot, Stack
from tableside.play.party.table import PARTY, turn_to_tab
from tableside.play.state import State
from tableside.play.treasure import pot, spoils
from tableside.play.treasure.claims import claims
from tableside.rules.character import Character
from tableside.rules.goods import Goods
from tableside.rules.parcels import FULL, HALF, Parcel
from tableside.ui import dialogs
from tableside.ui.forms import select
from tableside.ui.html import Child, Html, el, join
from tableside.ui.names import dialog
from tableside.ui.scene import Dialog, Scene
from tableside.ui.sharing.sending import link_and_code, send_buttons
from tableside.ui.sheet.pieces import listing
from tableside.ui.table.pot import contents, sharing_verb
from tableside.ui.widgets import button, link_row, note, row, rows, stepper, then_go

_DEALT = 6
_PORTIONS = {FULL: "Full", HALF: "Half", 0: "None", 4: "Double", 3: "1½"}


def _left_over(state: State, left: Pot) -> Html | None:
    held = contents(left, state.table_game)
    return note(f"Left in the pot: {held}.") if held else None


def _stack(scene: Scene, place: int, stack: Stack, names: dict[str, str]) -> Html:
    find, money = stack.find, scene.state.table_game.money
    key = f"{place} of {len(scene.state.table.pot.items)}"
    to, give = (
        stack.to * (stack.to in names),
        pot.edit_pot.does(f"items.{place}.to", find.name, ENTERED),
    )
    asking = f"Set how many of {find.count:,} {find.name} apart?"
    apart = dialogs.number.opens(asking, "", pot.divide_stack.does(place, ENTERED))
    # A few go one at a time, with no question.
    apart = pot.divide_stack.does(place, 1) if find.count <= _DEALT else apart
    sale = f"Sell for {money.price(find.price * find.count)}"
    return el(
        "div.inline.stack-of-items",
        select(scene, find.in_words(money), to, give, names),
        button("Divide", apart, "outline", aria_label=f"Divide {find.title}", data_key=find.name)
        if find.count > 1
        else None,
        button(
            sale,
            pot.sell_item.does(place),
            "outline",
            aria_label=f"{sale}: {find.title}",
            data_key=key,
        )
        if find.price and money.coins
        else None,
    )


def _portion(who: Character, halves: int) -> Html:
    """A tap goes on to the next size of share."""
    label = _PORTIONS.get(halves, f"{halves / 2:g} shares")
    order = [*_PORTIONS]
    after = order[(order.index(halves) + 1) % len(order)] if halves in order else FULL
    does = pot.set_share.does(who.id, after)
    return button(
        label, does, "outline.portion", aria_label=f"{who.title}: {label}", data_key=who.id
    )


@dialog("shares")
def shares(scene: Scene) -> Dialog:
    state, game, held = scene.state, scene.state.table_game, scene.state.table.pot
    planned, left = spoils.planned(state)
    halves = {who.id: each for who, each in spoils.sharers(state)}
    names = {"": "Stays in the pot"} | {who.id: who.title for who, _ in planned}
    hired = {seat.id for seat in state.table.seats if seat.role == "retainer"}

    def boosts(id: str, name: str, count: int) -> Html | None:
        less, more = (pot.set_boosts.does(id, count + step) for step in (-1, 1))
        label = f"{game.boost_names[1]} for {name}"
        return (
            None
            if id in hired
            else stepper(label, count, less if count else None, more if count < 99 else None)
        )

    listed = (
        row(
            who.title,
            share.in_words(game),
            _portion(who, halves[who.id]) if game.counts_gold else None,
            boosts(who.id, who.title, share.goods.boosts),
        )
        for who, share in planned
    )
    about = (
        f"{contents(held, game)}. ".removeprefix(". "),
        "Each gp also earns 1 XP. " * (game.money.worth(held.coins) > held.counted),
        "Tap a share's size to change it. " * game.counts_gold,
        f"The steppers award {game.boost_names[1]}.",
        " This corrects the split that was undone." * bool(spoils.withdrawn(state)),
    )
    body = join(
        note(about),
        rows(listed, empty="Add someone to the party first."),
        [_stack(scene, place, each, names) for place, each in enumerate(held.items)],
        _left_over(state, left),
    )
    split = then_go(spoils.split.does(), "table")
    foot = button("Share it out", split, "main", data_testid="split-confirm")
    return Dialog(sharing_verb(state), body, foot)


@dialog("parcels")
def parcels(scene: Scene) -> Dialog:
    def about(parcel: Parcel) -> str:
        total = sum((each.goods for each in parcel.shares), Goods())
        undone = "Undone. Its code takes the share back from anyone who took it."
        return total.in_words(scene.state.table_game)[:200] if parcel.shares else undone

    listed = (
        link_row(
            " at ".join(scene.local(each.time)),
            about(each),
            then_go(spoils.show_parcel.does(each.id), "table"),
        )
        for each in reversed(spoils.given(scene.state))
    )
    return Dialog("Shares given", rows(listed, empty="None in this game."))


def parcel_view(scene: Scene, parcel: Parcel) -> tuple[Child, Child]:
    state, url = scene.state, link(scene.device.address, parcel.sent)
    settled = {seat.id for seat in state.table.seats if seat.role == "retainer"}
    settled |= {each.share.id for each in claims(state, parcel) if each.receipt}
    listed = (
        row(
            each.name,
            each.in_words(state.table_game),
            el("i", "Has it") if each.id in settled else None,
        )
        for each in parcel.shares
    )
    about = "One code for everyone. Each player scans it, sees their own share, and takes it once."
    if len(parcel.shares) == 1:
        about = f"{parcel.shares[0].name} scans this, and takes it once."
    if not parcel.shares:
        about = "This split was undone. Anyone who took their share scans this to give it back."
    elif parcel.revision > 1:
        about = "A corrected code. Everyone scans it, and gets or gives back only the difference."
    waiting = any(each.id not in settled for was in parcel.revisions for each in was.shares)
    code = el("section.panel.code", link_and_code(url, "parcel-link"), note(about))
    done = button("Done", turn_to_tab.does(PARTY), "main")
    page = [code, (listing("Shares", listed), _left_over(state, state.table.pot))]
    # Someone with no sheet must be told theirs, so the list comes first.
    named = any(seat.role == "name" for seat in state.table.seats)
    return (page[::-1] if named or not waiting else page), (
        send_buttons(scene, "Your shares", url) if waiting else None,
        done,
    )
