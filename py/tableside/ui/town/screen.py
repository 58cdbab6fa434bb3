"""Town's frame: the day, the last result, and what any game's character can do there."""

from tableside.play.campaigns import tables
from tableside.ui import dialogs, handlers
from tableside.ui.games import town_views
from tableside.ui.html import el, join
from tableside.ui.names import SCREENS, handler, screen
from tableside.ui.play.card import card_view
from tableside.ui.scene import Scene, Screen
from tableside.ui.sheet.pieces import listing
from tableside.ui.sheet.treasure import debts
from tableside.ui.shell.app import App
from tableside.ui.table.owed import reminders
from tableside.ui.town.calendar import day_row
from tableside.ui.widgets import button, link_row, shortened, title_button, undo_button

# In the form: the last step before Town was opened. An older card is Play's affair.
_SINCE = "screen since"


@handler("town")
def open_town(app: App) -> None:
    """A character's town is at their own table."""
    if (me := app.state.me) and not app.state.plays_here(me):
        app.run(tables.turn_to.does(app.state.table_of(me.id)))
    app.show("town")
    card = app.state.play.card
    app.view.form[_SINCE] = str(card.id if card else 0)


@screen("town")
def town(scene: Scene) -> Screen:
    state, me = scene.state, scene.state.me
    if me is None:
        return SCREENS["welcome"](scene)
    views, card = town_views(me.game), state.card("play")
    card = card if card and card.owner == me.id and card.id > int(scene.form(_SINCE, "0")) else None
    about = " · ".join(filter(None, ("In town", f"day {state.day_of(me):,}", views.about(me))))
    head = join(
        title_button(me.title, about, dialogs.menu.opens()),
        undo_button(scene, test_id=None if card else "undo"),
        button("Done", handlers.go.does("sheet"), "outline"),
    )
    stashed = shortened(me.stash.in_words(me.game), 60) if me.stash else "For what you don't carry"
    main = el(
        "div.page",
        card_view(scene, card, "play") if card else None,
        views.pending(scene, me),
        debts(me),
        reminders(state) if state.plays_here(me) else None,
        listing("", day_row(state, me)),
        listing(
            f"What {me.title} can do here",
            views.offers(scene, me),
            link_row("Stash", stashed, dialogs.stash.opens()),
        ),
        id=f"town-{me.id}",
    )
    return Screen(head, main)
