"""Putting things in a stash, and taking them out."""

from collections.abc import Callable, Iterator, Sequence

from tableside.play.calls import Call
from tableside.play.downtime import stash
from tableside.play.fields import Typed
from tableside.play.treasure.gifts import COINS, stacks_of
from tableside.rules.character import Character
from tableside.rules.goods import Find
from tableside.ui.forms import form_field
from tableside.ui.html import Html, el, join
from tableside.ui.names import character_dialog
from tableside.ui.scene import Dialog, Scene
from tableside.ui.widgets import button, note, row, rows, then_clear


def _lines(stacks: Sequence[Find], verb: str, does: Callable[[int, Typed], Call]) -> Iterator[Html]:
    for place, each in enumerate(stacks):
        one = button(
            "One",
            does(place, 1),
            "outline",
            aria_label=f"{verb} one: {each.name}",
            data_key=each.name,
        )
        label = f"{verb}: {each.title}"
        whole = button(verb, does(place, each.count), aria_label=label, data_key=label)
        yield row(each.title, None, one if each.count > 1 else None, whole)


@character_dialog("stash", Character)
def stash_dialog(scene: Scene, me: Character) -> Dialog:
    money, typed = me.game.money, scene.form("coins")
    coins = el(
        "div.inline",
        form_field(
            scene, "coins", f"Coins: {money.in_words(me.stash.coins)} here", placeholder="25 gp"
        ),
        button(
            "Stash", then_clear(stash.put.does(me, COINS, typed), "coins"), aria_label="Stash coins"
        ),
        button(
            "Take", then_clear(stash.take.does(me, COINS, typed), "coins"), aria_label="Take coins"
        ),
    )
    body = join(
        note("Nothing here is carried. The Referee says whether it is safe, and within reach."),
        coins if money.coins else None,
        rows(_lines(me.stash.items, "Take", lambda *args: stash.take.does(me, *args))),
        el("h3", "Carried"),
        rows(
            _lines(stacks_of(me), "Stash", lambda *args: stash.put.does(me, *args)),
            empty="Nothing.",
        ),
    )
    return Dialog("Stash", body)
