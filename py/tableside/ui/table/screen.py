"""The Table screen's frame: its name, its tabs, and whatever roll lies open."""

from collections.abc import Callable

from tableside.play.fighting.sides import foes_of
from tableside.play.journal import pages
from tableside.play.journal.pages import IDEA
from tableside.play.party import table as seating
from tableside.play.party.table import EXPLORE, FIGHT, PARTY, PREP, SHARES
from tableside.play.rolling import groups, rolls
from tableside.play.rolling.cards import Card
from tableside.play.rolling.random_tables import RESULT
from tableside.play.state import State
from tableside.ui import dialogs
from tableside.ui.html import Child, Html, el, join
from tableside.ui.names import screen
from tableside.ui.play.card import card_view, frame, heading
from tableside.ui.scene import Scene, Screen
from tableside.ui.table.explore import explore_tab
from tableside.ui.table.fight import attack_button, fight_tab, moment_of
from tableside.ui.table.group import group_controls, group_view, save_among_attacks
from tableside.ui.table.owed import owed_rows
from tableside.ui.table.party import party_tab
from tableside.ui.table.room import result_view
from tableside.ui.widgets import bullets, button, buttons, title_button, toggle, undo_button

# Any more would push the latest result out of sight, so they follow the page.
_OWED_ABOVE = 3
Tab = Callable[[Scene], tuple[Child, Child]]


def _prep_tab(scene: Scene) -> tuple[Child, Child]:
    from tableside.ui.prep.tab import prep_tab  # A table starts without it.

    return prep_tab(scene)


_TABS: dict[str, Tab] = {PARTY: party_tab, FIGHT: fight_tab, EXPLORE: explore_tab, PREP: _prep_tab}


def _about(state: State) -> str:
    if foes_of(state):
        return moment_of(state.table.fight)
    if found := state.room(state.table.room):
        clock = state.table.clock
        lit = max(
            (each.timer for each in clock.lights if each.timer), key=lambda e: e.left, default=None
        )
        turn = f"Turn {clock.turn}" * bool(clock.turn)
        return " · ".join(filter(None, (found[0].title, turn, f"light {lit.words}" if lit else "")))
    day = f" · day {state.table.day:,}" * bool(state.table.day)
    return f"{state.table_game.name} · session {state.play.session}{day}"


def _card(scene: Scene, card: Card) -> Html:
    if card.offer == RESULT and not card.hidden:
        return result_view(scene.state, card)
    if card.offer != IDEA:
        return card_view(scene, card, "table")
    top = heading(card.about or card.caption, card.title)
    acts = button("Keep", pages.keep.does(), "main"), button("Done", rolls.clear_table.does())
    return frame(top, bullets(card.lines), acts, "report", data_testid="report")


@screen("table")
def table(scene: Scene) -> Screen:
    state = scene.state
    head = join(
        title_button(state.table.title, _about(state), dialogs.table.opens(), "table-menu"),
        undo_button(scene),
        button("Roll", dialogs.table_rolls.opens(), "outline", data_testid="table-rolls"),
    )
    group = None if save_among_attacks(state) else state.table.group
    rolling: tuple[Child, Child] | None = None
    if group and groups.rows(state, group):
        standing = groups.standing(state, group)
        onward = buttons(attack_button(state, "")) if group.purpose else None
        rolling = (
            group_view(scene, group, standing),
            (group_controls(state, group, standing), onward),
        )
    card = state.card("table")
    # What a hidden result has done to the foes or the pot would give it away.
    covered = bool(card and card.hidden and (card.roll is None or card.landed))
    shown = _card(scene, card) if card else None
    if scene.wide:
        from tableside.ui.table.laptop import whole_table  # A phone has no need of it.

        return whole_table(scene, head, shown, rolling, covered=covered)
    if rolling:
        main = el("div.page", rolling[0], owed_rows(state, with_attacks=True))
        return Screen(head, main, join(rolling[1]))
    tab = PARTY if state.table.tab == SHARES else state.table.tab
    tab = tab if tab in _TABS else FIGHT if foes_of(state) else PARTY
    turners = (
        toggle(id.capitalize(), seating.turn_to_tab.does(id), id == tab, data_testid=f"table-{id}")
        for id in _TABS
    )
    owed = owed_rows(state, with_attacks=tab != FIGHT)
    page, pad = (None, None) if covered else _TABS[tab](scene)
    return Screen(
        join(head, el("div.tabs", turners, role="group", aria_label="Parts of the table")),
        el("div.page.table", owed[:_OWED_ABOVE], shown, page, owed[_OWED_ABOVE:], id=f"at-{tab}"),
        buttons(pad),
    )
