"""The calendar: the day, letting days pass, and reminders."""

from tableside.play.calls import ENTERED, Call, call
from tableside.play.downtime import calendar
from tableside.play.state import State
from tableside.rules.character import Character
from tableside.ui import dialogs, handlers
from tableside.ui.forms import fields, form, form_field, text_field
from tableside.ui.html import Html, el, join
from tableside.ui.names import dialog
from tableside.ui.scene import Dialog, Scene
from tableside.ui.widgets import button, buttons, icon_button, link_row, row, rows, then_clear


def _for(who: Character | None, does: Call) -> Call:
    return call(does, by=who.id) if who else does


def passing(who: Character | None, days: int, look: str = "") -> Html:
    days = min(days, calendar.MOST_AT_ONCE)
    label = {1: "A day passes", 7: "A week passes"}.get(days, f"{days:,} days pass")
    return button(label, _for(who, calendar.pass_days.does(days)), look)


def day_row(state: State, me: Character) -> Html:
    day, opens = state.day_of(me), dialogs.calendar.opens(True)
    title, about = f"Day {day:,}", "The calendar, and reminders"
    return link_row(title, about, opens, passing(me, 1, "outline"), data_testid="day", data_day=day)


@dialog("calendar")
def calendar_dialog(scene: Scene, mine: bool) -> Dialog:
    """The active character's, if it is `mine`, or else the table's."""
    state, who = scene.state, scene.state.me if mine else None
    today = state.day_of(who)
    listed = (
        row(
            each.text,
            f"Day {each.day:,}",
            icon_button("close", f"Remove: {each.text}", calendar.dismiss.does(place)),
        )
        for place, each in sorted(enumerate(state.table.reminders), key=lambda e: e[1].day)
    )
    remind = calendar.remind.does(scene.form("reminder"), scene.form("its day", str(today + 1)))
    reminding = fields(
        form_field(scene, "reminder", "Remind me of", maxlength=200),
        form_field(scene, "its day", "On day", "count", str(today + 1)),
    )
    body = join(
        buttons(passing(who, days, "outline") for days in (1, 7, 30)),
        text_field(
            scene, "Today is day", today, _for(who, calendar.correct.does(ENTERED)), "count"
        ),
        el("h3", "Reminders"),
        rows(listed),
        form(then_clear(remind, "reminder"), "Set a reminder", reminding, kind="stack"),
    )
    return Dialog(f"Day {today:,}", body, button("Done", handlers.close.does(), "main"))
