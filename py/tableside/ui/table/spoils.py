"""The party's pot, the shares as they would fall, and the one code that sends them."""

from tableside.formats.links import link
from tableside.play import spoils
from tableside.play.calls import ENTERED
from tableside.play.expedition import Pot
from tableside.play.state import State, sheets
from tableside.play.table import PARTY, SHARES, turn_to_tab
from tableside.rules.shares import HALF, Spoils
from tableside.ui import dialogs, handlers
from tableside.ui.forms import fields, form, form_field, select, text_field
from tableside.ui.games import GAMES
from tableside.ui.html import Child, Html, el, join
from tableside.ui.scene import Dialog, Scene
from tableside.ui.sharing.sending import link_and_code, send_buttons
from tableside.ui.sheet.pieces import listing
from tableside.ui.widgets import (
    button,
    closing,
    icon_button,
    link_row,
    note,
    row,
    rows,
    stepper,
    then_clear,
    then_go,
)


def _contents(pot: Pot) -> str:
    count = len(pot.items)
    parts = (
        f"{pot.gold:,} gp" * bool(pot.gold),
        f"{pot.xp:,} XP" * bool(pot.xp),
        f"{count} item{'s' * (count != 1)}" * bool(count),
    )
    return ", ".join(filter(None, parts)) or "Empty"


def _left_over(pot: Pot) -> Html | None:
    return note(f"Left in the pot: {_contents(pot)}.") if pot.gold or pot.xp or pot.items else None


def _verb(state: State) -> str:
    return "Back in town" if state.table_game.counts_gold else "Give awards"


def pot_row(state: State) -> Html | None:
    share = button(_verb(state), dialogs.shares.opens(), "outline", data_testid="back-in-town")
    last = link_row("The last shares", None, turn_to_tab.does(SHARES))
    pot = link_row("The pot", _contents(state.table.pot), dialogs.pot.opens(), share)
    return listing("", pot, last if state.table.spoils else None)


@dialogs.pot.draws
def pot(scene: Scene) -> Dialog:
    state = scene.state
    now, game = state.table.pot, state.table_game

    def amount(name: str, label: str) -> Html:
        return text_field(
            scene, label, getattr(now, name), spoils.edit_pot.does(name, label, ENTERED), "count"
        )

    listed = (
        row(
            each.name,
            None,
            icon_button(
                "close",
                f"Remove {each.name}",
                spoils.drop_item.does(n),
                data_key=f"{n} of {len(now.items)}",
            ),
        )
        for n, each in enumerate(now.items)
    )
    add = then_clear(spoils.add_item.does(scene.form("item")), "item")
    body = join(
        GAMES[game.id].more().table.treasure(scene),
        fields(amount("gold", "Gold"), amount("xp", "XP from foes")) if game.counts_gold else None,
        rows(listed),
        form(add, "Add", form_field(scene, "item", "An item", maxlength=200)),
    )
    done = closing(add) if scene.form("item").strip() else handlers.close.does()
    return Dialog("The pot", body, button("Done", done, "main"))


@dialogs.shares.draws
def shares(scene: Scene) -> Dialog:
    state = scene.state
    planned, left = spoils.planned(state)
    halves = {who.id: each for who, each in spoils.sharers(state)}
    names = {"": "Stays in the pot"} | {who.id: who.title for who, _ in planned}
    hired = {seat.id for seat in state.table.seats if seat.role == "retainer"}

    def boosts(id: str, name: str, count: int) -> Html | None:
        less, more = (spoils.set_boosts.does(id, count + step) for step in (-1, 1))
        label = f"{state.table_game.boost_names[1]} for {name}"
        return (
            None
            if id in hired
            else stepper(label, count, less if count else None, more if count < 99 else None)
        )

    listed = (
        row(
            who.title + ", half a share" * (halves[who.id] == HALF),
            spoils.in_words(who, share),
            boosts(who.id, who.title, share.boosts),
        )
        for who, share in planned
    )
    items = (
        select(
            scene,
            each.name,
            each.to if each.to in names else "",
            spoils.edit_pot.does(f"items.{n}.to", each.name, ENTERED),
            names,
        )
        for n, each in enumerate(state.table.pot.items)
    )
    sales = [
        button(f"Sell {each.name}", spoils.sell_item.does(n), "outline", data_key=each.name)
        for n, each in enumerate(state.table.pot.items)
        if state.table_game.counts_gold and spoils.price_in(each.name)
    ]
    held = f"{_contents(state.table.pot)}. ".removeprefix("Empty. ")
    earning = "Each gp also earns 1 XP. " * (state.table.pot.gold > state.table.pot.counted)
    body = join(
        note(f"{held}{earning}The steppers award {state.table_game.boost_names[1]}."),
        rows(listed, empty="Add someone to the party first."),
        fields(items),
        el("div.cloud", sales) if sales else None,
        _left_over(left),
    )
    split = button(
        "Share it out", then_go(spoils.split.does(), "table"), "main", data_testid="split"
    )
    return Dialog(_verb(state), body, split)


def spoils_view(scene: Scene, made: Spoils) -> tuple[Child, Child]:
    state, url = scene.state, link(scene.device.address, made)
    anyone = sheets()[made.game]() if made.game in sheets() else state.who("")
    settled = {seat.id for seat in state.table.seats if seat.role in ("here", "retainer")}
    listed = (
        row(
            each.name,
            spoils.in_words(anyone, each),
            el("i", "Has it") if each.id in settled else None,
        )
        for each in made.shares
    )
    about = note(
        "One code for everyone. Each player scans it, sees their own share, and takes it once."
    )
    waiting = any(each.id not in settled for each in made.shares)
    code = el("section.panel.code", link_and_code(url), about) if waiting else None
    done = button("Done", turn_to_tab.does(PARTY), "main")
    page = [code, (listing("Shares", listed), _left_over(state.table.pot))]
    # Someone with no sheet must be told theirs, so the list comes first.
    named = any(seat.role == "name" for seat in state.table.seats)
    return (page[::-1] if named else page), (
        send_buttons(scene, "Your shares", url) if waiting else None,
        done,
    )
