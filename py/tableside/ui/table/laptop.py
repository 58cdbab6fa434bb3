"""The whole table at once: the adventure's contents, the room, the fight and the party."""

from tableside.play.party.table import EXPLORE, FIGHT, PARTY, PREP, turn_to_tab
from tableside.play.state import State
from tableside.ui.html import NOTHING, Child, Html, el, join
from tableside.ui.scene import Scene, Screen
from tableside.ui.table.explore import explore_tab
from tableside.ui.table.fight import fight_tab, last_attacks
from tableside.ui.table.owed import owed_rows
from tableside.ui.table.party import party_tab
from tableside.ui.widgets import button, buttons


def _contents(state: State) -> Html:
    here = state.room(state.table.room)
    if (adventure := here[0] if here else state.adventure) is None:
        return NOTHING
    from tableside.ui.prep.outline import entry_lists, room_list  # Only an adventure needs them.

    return join(room_list(state, adventure, None), entry_lists(state, adventure, None))


def _turner(name: str, look: str, label: str = "") -> Html:
    """What is a tab on a phone. Here it puts any result away, and scrolls the columns back up."""
    does = turn_to_tab.does(name)
    return button(label or name.capitalize(), does, look, data_testid=f"table-{name}")


def _column(name: str, page: Child, pad: Child) -> Html:
    return el(
        "section.column",
        el("h2", _turner(name, "text")),
        el("div.page.scrolls", page, tabindex=0, role="group", aria_label=name.capitalize()),
        buttons(pad),
        id=f"column-{name}",
    )


def whole_table(
    scene: Scene, head: Html, card: Child, rolling: tuple[Child, Child] | None, *, covered: bool
) -> Screen:
    """A roll by the whole party takes the fight's column while it lasts."""
    state = scene.state
    if state.table.tab == PREP and not (covered or rolling):
        from tableside.ui.prep.tab import prep_screen  # A table starts without it.

        back = [_turner(e, "outline") for e in (PARTY, FIGHT)], _turner(EXPLORE, "main", "Run it")
        return prep_screen(scene, join(head, back), (owed_rows(state, with_attacks=True), card))
    nothing = None, None
    fight, next_step = rolling or (nothing if covered else fight_tab(scene))
    party, controls = nothing if covered else party_tab(scene)
    apart = bool(rolling or covered)
    columns = (
        _column(EXPLORE, *explore_tab(scene)),
        _column(
            FIGHT,
            (None if rolling else card, owed_rows(state, with_attacks=apart), fight),
            next_step,
        ),
        _column(PARTY, (None if apart else last_attacks(scene), party), controls),
    )
    prep = _turner(PREP, "outline")
    return Screen(
        join(head, prep), el("div.whole-table", columns, id="at-all"), side=_contents(state)
    )
