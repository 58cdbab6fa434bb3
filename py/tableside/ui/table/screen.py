"""The Table screen's frame: its name, its tabs, and whatever roll lies open."""

from collections.abc import Callable

from tableside.play import groups
from tableside.play import table as seating
from tableside.play.sides import foes_of
from tableside.play.state import State
from tableside.play.table import EXPLORE, FIGHT, PARTY, PREP, SHARES
from tableside.ui import dialogs
from tableside.ui.html import Child, el, join
from tableside.ui.names import screen
from tableside.ui.play.card import card_view
from tableside.ui.scene import Scene, Screen
from tableside.ui.table.explore import explore_tab
from tableside.ui.table.fight import attack_button, fight_tab, moment_of
from tableside.ui.table.group import group_controls, group_view
from tableside.ui.table.party import party_tab
from tableside.ui.table.prep import prep_tab
from tableside.ui.widgets import button, buttons, title_button, toggle, undo_button

Tab = Callable[[Scene], tuple[Child, Child]]
_TABS: dict[str, Tab] = {PARTY: party_tab, FIGHT: fight_tab, EXPLORE: explore_tab, PREP: prep_tab}


def _about(state: State) -> str:
    if foes_of(state):
        return moment_of(state.table.fight)
    if room := state.prep.room(state.table.room):
        return room.title
    return f"{state.table_game.name} · session {state.play.session}"


@screen("table")
def table(scene: Scene) -> Screen:
    state = scene.state
    head = join(
        title_button(state.table.name or "The table", _about(state), dialogs.table.opens()),
        undo_button(scene),
        button("Roll", dialogs.table_rolls.opens(), "outline", data_testid="table-rolls"),
    )
    if (group := state.table.group) and groups.rows(state, group):
        standing = groups.standing(state, group)
        onward = buttons(attack_button(state, "")) if group.purpose else None
        controls = join(group_controls(group, standing), onward)
        return Screen(head, group_view(scene, group, standing), controls)
    tab = PARTY if state.table.tab == SHARES else state.table.tab
    tab = tab if tab in _TABS else FIGHT if foes_of(state) else PARTY
    turners = (
        toggle(id.capitalize(), seating.turn_to_tab.does(id), id == tab, data_testid=f"table-{id}")
        for id in _TABS
    )
    page, pad = _TABS[tab](scene)
    card = state.card("table")
    return Screen(
        join(head, el("div.tabs", turners, role="group", aria_label="Parts of the table")),
        el(
            "div.page.table",
            card_view(scene, card, "table") if card else None,
            page,
            id=f"at-{tab}",
        ),
        buttons(pad),
    )
