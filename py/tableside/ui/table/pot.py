"""The party's pot: its line on Party, where treasure is typed in, and its contents."""

from tableside.play.calls import ENTERED
from tableside.play.exploring.between_fights import Pot
from tableside.play.state import State
from tableside.play.treasure import pot, spoils
from tableside.play.treasure.gifts import COINS
from tableside.rules.game import Game
from tableside.ui import dialogs, handlers
from tableside.ui.forms import fields, form, form_field, text_field
from tableside.ui.games import table_views
from tableside.ui.html import Html, el, join
from tableside.ui.names import dialog
from tableside.ui.scene import Dialog, Scene
from tableside.ui.sheet.pieces import listing
from tableside.ui.sheet.treasure import reading
from tableside.ui.widgets import button, buttons, icon_button, link_row, row, rows, then_clear

_TYPED = "screen treasure"


def contents(held: Pot, game: Game) -> str:
    count = sum(each.find.count for each in held.items)
    parts = (
        game.money.in_words(held.coins) * bool(game.money.worth(held.coins)),
        f"{held.xp:,} XP" * bool(held.xp and game.counts_gold),
        f"{count:,} item{'s' * (count != 1)}" * bool(count),
    )
    return ", ".join(filter(None, parts))


def sharing_verb(state: State) -> str:
    return "Back in town" if state.table_game.counts_gold else "Give awards"


def pot_view(scene: Scene) -> Html:
    state, typed = scene.state, scene.form(_TYPED)
    held, game = state.table.pot, state.table_game
    worth, change = divmod(game.money.worth(held.coins), game.money.unit)
    line = link_row(
        "The pot",
        contents(held, game) or "Empty",
        dialogs.pot.opens(),
        button(sharing_verb(state), dialogs.shares.opens(), "outline", data_testid="split"),
        data_testid="pot",
        data_gp=str(worth + change / game.money.unit) if change else worth,
    )
    hint = "120 gp, 2 garnets (50 gp each)" if game.counts_gold else "2 smoke bombs, a jade seal"
    field = form_field(scene, _TYPED, "Treasure", placeholder=hint, data_testid="pot-text")
    add = then_clear(pot.add_treasure.does(typed), _TYPED)
    adding = el(
        "li.adding",
        form(add, "Add", field, kind="inline.unlabelled", test_id="pot-add"),
        reading(typed, game),
    )
    earlier = link_row("Shares given", "Show any code again", dialogs.parcels.opens())
    return join(
        listing("", line, adding, earlier if state.table.parcel or spoils.given(state) else None)
    )


@dialog("pot")
def pot_contents(scene: Scene) -> Dialog:
    held, game = scene.state.table.pot, scene.state.table_game
    coins = (
        text_field(scene, coin, held.coins.get(coin, 0), pot.set_coins.does(coin, ENTERED), "count")
        for coin in game.money.coins
    )
    xp = pot.edit_pot.does("xp", "XP from foes", ENTERED)
    listed = (
        row(
            each.find.in_words(game.money),
            None,
            button("Give", dialogs.hand_over.opens(n), aria_label=f"Give {each.find.name}"),
            icon_button(
                "close",
                f"Remove {each.find.name}",
                pot.drop_item.does(n),
                data_key=f"{n} of {len(held.items)}",
            ),
        )
        for n, each in enumerate(held.items)
    )
    amounts = fields(coins, columns=4), text_field(scene, "XP from foes", held.xp, xp, "count")
    body = join(
        table_views(game).treasure(scene),
        amounts if game.counts_gold else None,
        buttons(button("Give coins", dialogs.hand_over.opens(COINS), "outline"))
        if game.money.worth(held.coins)
        else None,
        rows(listed, empty="It holds no items."),
    )
    return Dialog("The pot", body, button("Done", handlers.close.does(), "main"))
